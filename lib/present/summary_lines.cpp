#include "lib/present/summary_lines.hpp"

#include <fmt/format.h>

#include "lib/present/glosses.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kLongestExactForm = 72;

}  // namespace

std::span<const Result> SummaryLines::built_in() const {
  return {conclusions_.results.data(), conclusions_.results.size() -
                                           instance_.questions.claims.size() -
                                           instance_.questions.crosschecks.size()};
}

const Real* SummaryLines::value(std::string_view name) const {
  for (const auto& result : built_in()) {
    if (const Real* found = result.finding.value(name)) return found;
  }
  return nullptr;
}

const Exhibit* SummaryLines::exhibit(std::string_view role) const {
  for (const auto& result : built_in()) {
    const auto& exhibits = result.finding.exhibits();
    const auto found = std::ranges::find(exhibits, role, &Exhibit::role);
    if (found != exhibits.end()) return &*found;
  }
  return nullptr;
}

void SummaryLines::add(std::string_view label, std::string_view text) {
  lines_.push_back({printable(label), printable(on_one_line(text))});
}

bool SummaryLines::has_two_classes() const {
  return instance_.classes &&
         (!instance_.pricing.measures.empty() || !instance_.latents.listed.empty());
}

void SummaryLines::append(const SummaryLines& other, std::string_view ending) {
  for (const auto& [label, text] : other.lines_)
    lines_.push_back({label, label.empty() ? text : text + std::string(ending)});
}

void SummaryLines::add_value(std::string_view name) {
  if (const Real* found = value(name)) {
    add(name, full_text(*found, instance_.unit,
                        conclusions_.evidence.digits.value_or(kSummaryDigits), kLongestExactForm));
  }
}

void SummaryLines::add_latent(std::string_view label, std::string_view verb,
                              const ShownLatent& latent) {
  std::string text =
      fmt::format("{} {}", latent.name.empty() ? "this latent" : in_quotes(latent.name), verb);
  for (const auto& [name, number] : latent.values)
    text += fmt::format(", {} = {}", name, brief_text(number));
  add(label, text + " (* differs from the strategy)");
  shown_.push_back(latent.labels);
  for (const auto& line : grid_lines(latent.labels, instance_)) add("", line);
}

void SummaryLines::add_exhibit(std::string_view verb, const Exhibit& exhibit) {
  if (const auto* encoder = std::get_if<ShownEncoder>(&exhibit.object))
    return add_encoder("", "", *encoder);
  const auto& latent = std::get<ShownLatent>(exhibit.object);
  if (shown_.empty() || shown_.back() != latent.labels) return add_latent("", verb, latent);
  add("", fmt::format("the latent above {}", verb));
}

}  // namespace exactinfo
