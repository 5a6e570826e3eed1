#include <fmt/format.h>

#include "lib/number/outward.hpp"
#include "lib/present/glosses.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {

void summarise_samples(SummaryLines& lines) {
  const Instance& instance = lines.instance();
  if (instance.classes &&
      (instance.sampling.samples || instance.sampling.eta || instance.sampling.observed)) {
    const std::string_view obstacle = why_triples_are_not_sampled(instance);
    if (!obstacle.empty())
      lines.add("samples", fmt::format("over triples, undefined: {}", obstacle));
  }
  for (const std::string prefix : {"", "profiled_"}) {
    const auto value = [&](const char* name) { return lines.value(prefix + name); };
    const std::string of = !prefix.empty()            ? "over triples, "
                           : lines.instance().classes ? "among hard latents, "
                                                      : "";
    if (const Real* failure = value("failure_probability")) {
      lines.add("failure", fmt::format("{}probability {} with {} samples", of, brief_text(*failure),
                                       *lines.instance().sampling.samples));
    }
    if (const Real* certified = value("certified_samples");
        certified != nullptr && certified->is_finite()) {
      const Real* bound = value("sample_bound");
      lines.add("samples",
                fmt::format(
                    "{}{} suffice for eta = {}{}", of, rounded_up(*certified, 0).constant().text(),
                    brief_text(*lines.instance().sampling.eta),
                    bound != nullptr ? "; the theorem asks for " + brief_text(*bound) : ""));
    }
    const Real* deviation = value("deviation");
    if (deviation == nullptr) continue;
    const Real* gap = value("Gamma");
    const Truth is_covered = gap != nullptr ? less(2 * *deviation, *gap) : Truth::of(false);
    const Real* bad = value("bad_minimisers");
    lines.add("observed",
              fmt::format("{}deviation {}, which the theorem {}{}", of, brief_text(*deviation),
                          is_covered.is_true()      ? "covers"
                          : is_covered.is_unknown() ? "may not cover"
                                                    : "does not cover",
                          bad != nullptr
                              ? fmt::format("; minimisers: {} good, {} bad",
                                            brief_text(*value("good_minimisers")), brief_text(*bad))
                              : ""));
    const Exhibit* first = lines.exhibit(prefix + "minimiser_1");
    if (first != nullptr && value("good_minimisers")->constant().is_zero())
      lines.add_exhibit("minimises the observed loss", *first);
  }
}

void summarise_causes(SummaryLines& lines, const std::vector<Cause>& causes) {
  std::vector<std::string> remedies;
  for (const Cause& cause : causes) {
    if (!cause.statement.empty()) continue;
    const char* among = !lines.has_two_classes() ? ""
                        : cause.is_of_encoders   ? "   (among encoders)"
                                                 : "   (among hard latents)";
    lines.add("cause", fmt::format("{}: {}{}", name(cause.kind), cause.sentence, among));
    if (cause.witness) lines.add_exhibit("shows it", *cause.witness);
    const std::string remedy = fmt::format("{} (checked){}", cause.remedy, among);
    if (!cause.remedy.empty() && std::ranges::count(remedies, remedy) == 0)
      remedies.push_back(remedy);
  }
  for (const auto& remedy : remedies) lines.add("remedy", remedy);
}

}  // namespace exactinfo
