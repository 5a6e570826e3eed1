#include "lib/present/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/number/compare.hpp"
#include "lib/present/glosses.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {
namespace {

constexpr std::int64_t kLargestPrintedCount = 999'999'999'999;

std::string class_size(const Instance& instance) {
  if (!instance.latents.listed.empty())
    return fmt::format("{} listed latents", instance.latents.listed.size());
  const Integer count = count_latents(*instance.source, instance.labels.size, kLargestPrintedCount);
  if (count <= kLargestPrintedCount)
    return count.text() + (count.is_one() ? " latent" : " latents");
  return fmt::format("{}^{} labellings", instance.labels.size,
                     instance.source->live_cells().size());
}

/// The parameters in force.
std::string setting(const Instance& instance, bool names_alpha, bool has_latents) {
  std::vector<std::string> parts;
  if (instance.strategy || instance.triple_support().q) {
    parts = {fmt::format("K = {}", instance.labels.size), "beta = " + brief_text(instance.beta)};
    const auto alpha = instance.alpha();
    if (!names_alpha)
      parts.push_back(alpha ? "alpha = " + brief_text(*alpha)
                            : "lambda = " + brief_text(instance.lambda));
  }
  if (instance.pricing.uses_graph()) parts.push_back(instance.pricing.graph.name() + " graph");
  if (has_latents) parts.push_back(class_size(instance));
  if (const auto& classes = instance.classes) {
    const auto count = [](std::size_t number, std::string_view what) {
      return fmt::format("{} {}{}", number, what, number == 1 ? "" : "s");
    };
    parts.push_back(classes->encoder_class == EncoderClass::listed
                        ? count(classes->encoder_names().size(), "encoder")
                    : classes->encoder_class == EncoderClass::hard ? "hard encoders"
                                                                   : "all encoders");
    parts.push_back(classes->has_all_routers ? "all routers"
                                             : count(classes->router_names().size(), "router"));
    parts.push_back(classes->decoder_class == DecoderClass::listed
                        ? count(classes->decoder_names().size(), "decoder")
                    : classes->decoder_class == DecoderClass::all ? "all decoders"
                                                                  : "shared decoders");
  }
  if (instance.unit == Unit::bits) parts.emplace_back("in bits");
  return fmt::format("{}", fmt::join(parts, ", "));
}

void add_induced(SummaryLines& lines) {
  const Instance& instance = lines.instance();
  if (!instance.strategy && !instance.triple_support().q) return;
  const auto& classes = instance.classes;
  const bool has_r = instance.triple_support().r || (classes && !classes->has_all_routers);
  const bool has_g = instance.triple_support().g || classes;
  std::vector<std::string> parts;
  if (!instance.triple_support().q && !(classes && !classes->encoders.empty()))
    parts.emplace_back("q from the strategy");
  if (!has_r || !has_g)
    parts.push_back(std::string(has_r ? "g" : has_g ? "r" : "r and g") + " from q");
  if (!parts.empty()) lines.add("induced", fmt::format("{}", fmt::join(parts, "; ")));
}

void add_skipped(SummaryLines& lines, const std::vector<Skipped>& skipped) {
  std::map<std::string, std::vector<std::string>> by_key;
  for (const auto& [id, key] : skipped) by_key[key].push_back(id);
  std::vector<std::string> parts;
  for (const auto& [key, ids] : by_key) {
    parts.push_back(
        fmt::format("'{}' ({})", key, ids.size() == 1 ? ids[0] : std::to_string(ids.size())));
  }
  if (by_key.contains("p") && !lines.instance().questions.crosschecks.empty()) return;
  if (by_key.contains("p")) return lines.add("skipped", "the built-in statements, for want of 'p'");
  if (!parts.empty()) lines.add("skipped", fmt::format("for want of {}", fmt::join(parts, ", ")));
}

void add_partial_scopes(SummaryLines& lines) {
  std::map<std::string, std::vector<std::string>> by_scope;
  for (const Result& result : lines.conclusions().results)
    by_scope[partial_scope(result.finding)].push_back(result.id);
  by_scope.erase("");
  for (const auto& [scope, ids] : by_scope)
    lines.add("in part", fmt::format("checked {}: {}", scope, fmt::join(ids, ", ")));
}

Summary summarise_instance(SummaryLines& lines) {
  const Instance& instance = lines.instance();
  const Conclusions& conclusions = lines.conclusions();
  std::string answer = summarise_encoders(lines);
  if (answer.empty()) {
    answer = summarise_latents(lines);
  } else if (lines.value("Gamma") != nullptr) {
    SummaryLines hard(instance, conclusions);
    lines.add("latents", summarise_latents(hard));
    lines.append(hard, "   (among hard latents)");
  }
  if (conclusions.caution) lines.add("beware", *conclusions.caution);
  summarise_samples(lines);
  summarise_causes(lines, conclusions.causes);
  if (answer.empty()) {
    for (const auto* name : {"loss", "dec_gap", "prior_gap"}) {
      lines.add_value(name);
      if (lines.value(name) != nullptr) lines.add_remark(gloss({name, {}}, instance));
    }
  } else {
    lines.add("checked", tally(conclusions.results));
  }
  add_partial_scopes(lines);
  const std::size_t first_claim = conclusions.results.size() - instance.questions.claims.size();
  for (std::size_t i = 0; i < conclusions.results.size(); ++i) {
    const auto& [id, finding, counts] = conclusions.results[i];
    const auto crosscheck = std::ranges::find(instance.questions.crosschecks, id, &Crosscheck::id);
    if (crosscheck != instance.questions.crosschecks.end()) {
      summarise_crosscheck(lines, *crosscheck, finding);
    } else if (finding.verdict() != Verdict::holds) {
      lines.add(name(finding.verdict()), fmt::format("{}: {}", id, explanation(finding, instance)));
    } else if (i >= first_claim) {
      lines.add("holds", fmt::format("{}: {}", id,
                                     instance.questions.claims[i - first_claim].condition.text));
    }
    if (i >= first_claim)
      lines.add_remark(gloss(instance.questions.claims[i - first_claim].condition, instance));
    for (const auto& [role, object] : finding.exhibits()) {
      const auto* latent = std::get_if<ShownLatent>(&object);
      if (i < first_claim || role == "comparison") continue;
      if (latent != nullptr) lines.add_latent("", "is " + role, *latent);
      if (const auto* member = std::get_if<std::string>(&object))
        lines.add("", fmt::format("{} is {}", role, in_quotes(*member)));
      if (const auto* encoder = std::get_if<ShownEncoder>(&object))
        lines.add_encoder("", role + " is ", *encoder);
    }
  }
  return {answer.empty() ? tally(conclusions.results) : answer,
          setting(instance, answer.find("alpha = ") != std::string::npos,
                  !conclusions.evidence.latents.empty())};
}

}  // namespace

std::string tally(const std::vector<Result>& results) {
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::refuted, Verdict::undecided, Verdict::holds, Verdict::vacuous}) {
    const auto count = std::ranges::count_if(
        results, [&](const Result& r) { return r.finding.verdict() == verdict; });
    if (count == 0) continue;
    parts.push_back(fmt::format("{} {}", count,
                                verdict == Verdict::holds && count > 1 ? "hold" : name(verdict)));
  }
  const auto partial = std::ranges::count_if(
      results, [](const Result& r) { return !partial_scope(r.finding).empty(); });
  return fmt::format("{}{}", fmt::join(parts, ", "),
                     partial > 0 ? fmt::format("; {} checked in part", partial) : "");
}

std::string partial_scope(const Finding& finding) {
  std::vector<std::string_view> sampled;
  for (std::size_t i = 0; i < kPopulationNames.size(); ++i) {
    if (finding.scope().breadths.at(i) == Breadth::some) sampled.push_back(kPopulationNames.at(i));
  }
  if (finding.verdict() != Verdict::holds || sampled.empty()) return "";
  return fmt::format("only on some {}", fmt::join(sampled, " and "));
}

std::string explanation(const Finding& finding, const Instance& instance) {
  if (!finding.undefined_part().empty())
    return why_undefined(finding.undefined_part(), finding.names_when_undefined(), instance);
  const Exhibit* first = finding.exhibits().empty() ? nullptr : finding.exhibits().data();
  const auto* example = first != nullptr ? std::get_if<ShownInstance>(&first->object) : nullptr;
  const auto& values = example != nullptr ? example->values : finding.values();
  std::string text = finding.reason();
  if (values.size() >= 2 && values[0].name == "left") {
    const std::string left = brief_text(values[0].value);
    const std::string right = brief_text(values[1].value);
    std::string sides = fmt::format("left {}, right {}", left, right);
    if (left == right && left.starts_with('~')) {
      sides += ", left - right " + brief_text(simplified(values[0].value - values[1].value));
    }
    text = text.empty() ? sides : fmt::format("{} ({})", text, sides);
  }
  return text;
}

Summary summarise(const Instance& instance, const Conclusions& conclusions,
                  const std::vector<Skipped>& skipped, const std::vector<std::string>& notes) {
  SummaryLines lines(instance, conclusions);
  Summary summary = instance.family ? summarise_sweep(lines) : summarise_instance(lines);
  add_induced(lines);
  add_skipped(lines, skipped);
  for (const auto& note : notes) lines.add("note", note);
  summary.lines = lines.all();
  return summary;
}

std::string Summary::text(std::string_view case_name) const {
  std::string all = fmt::format("{}: {}{}\n", printable(case_name), answer,
                                setting.empty() ? "" : "   (" + setting + ")");
  for (const auto& line : lines) all += fmt::format("  {:<9} {}\n", line.label, line.text);
  return all;
}

}  // namespace exactinfo
