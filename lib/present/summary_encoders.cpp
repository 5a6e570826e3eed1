#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/number/compare.hpp"
#include "lib/number_text/exact_text.hpp"
#include "lib/present/summary_lines.hpp"
#include "lib/present/value_text.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostShownRows = 12;

std::string pair_text(const Record& pair) {
  std::vector<std::string> parts;
  for (const auto& [role, name] : pair.texts) {
    if (role != "encoder") parts.push_back(fmt::format("{} {}", role, in_quotes(name)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string class_of_encoders(const Classes& classes) {
  constexpr std::array kWords{"hard", "all", "the listed"};
  return fmt::format(", among {} encoders with the listed decoders",
                     kWords.at(static_cast<std::size_t>(classes.encoder_class)));
}

void add_encoder(SummaryLines& lines, std::string_view label, EncoderGoal goal) {
  const Exhibit* exhibit = lines.exhibit(name(goal));
  if (exhibit == nullptr) return;
  lines.add_encoder(label, "", std::get<ShownEncoder>(exhibit->object));
}

/// The path of the first encoder, if the best pair changes along it.
void add_path(SummaryLines& lines) {
  const Exhibit* exhibit = lines.exhibit("lambda_path");
  if (exhibit == nullptr) return;
  const auto& pieces = std::get<std::vector<Record>>(exhibit->object);
  const std::string& encoder = pieces[0].texts[0].second;
  const auto count = static_cast<std::size_t>(std::ranges::count_if(
      pieces, [&](const Record& piece) { return piece.texts[0].second == encoder; }));
  if (count < 2) return;
  lines.add("path", fmt::format("the best pair for {} as lambda grows", in_quotes(encoder)));
  for (std::size_t i = 0; i < std::min(count, kMostShownRows); ++i) {
    const auto part = [&](std::string_view name) {
      return brief_text(std::ranges::find(pieces[i].values, name, &NamedValue::name)->value, 6);
    };
    lines.add("", fmt::format("from {}: {}, dec_gap = {}, prior_gap = {}", part("from"),
                              pair_text(pieces[i]), part("dec_gap"), part("prior_gap")));
  }
  if (count > kMostShownRows) lines.add("", "(shown in part; --json has all of it)");
}

}  // namespace

std::string summarise_encoders(SummaryLines& lines) {
  const Instance& instance = lines.instance();
  const EncoderGoal goal = margin_goal(instance.tolerance.distance);
  const Real* margin = lines.value(name(goal));
  if (margin == nullptr) {
    add_path(lines);
    return "";
  }
  const std::string_view distance =
      kDistanceNames.at(static_cast<std::size_t>(instance.tolerance.distance));
  lines.add_value(name(goal));
  const Real& least_delta = *lines.value("least_delta");
  const bool is_noise =
      !equal(least_delta, 0).is_true() && less(least_delta, pow(Rational(10), -12)).is_true();
  lines.add("deltas", fmt::format("the margin is positive for delta > {}",
                                  is_noise ? "1e-12" : bound_text(least_delta, true)));
  add_encoder(lines,
              exact_text(*lines.value("min_loss"), instance.unit) ? "minimiser" : "best seen",
              EncoderGoal::min_loss);
  const Truth recovered = lines.conclusions().recovery.truth;
  if (!less(0, *margin).is_true()) {
    add_encoder(lines, "rival", goal);
    if (recovered.is_true())
      lines.add("", "the theorem does not apply, but the minimiser beats every bad encoder");
  }
  add_path(lines);
  const std::string within =
      fmt::format("to within d_{} < {}", distance, brief_text(*instance.tolerance.delta));
  const std::string among = class_of_encoders(*instance.classes);
  if (margin->infinite_sign() > 0) {
    return fmt::format(
        "the strategy has no rival{}: every encoder with d_{} >= {} has infinite loss, or there is "
        "none",
        among, distance, brief_text(*instance.tolerance.delta));
  }
  if (recovered.is_unknown() && at_most(*margin, 0).is_true()) {
    return fmt::format("no guarantee of recovery {}{}: a bad encoder {} the strategy", within,
                       among, less(*margin, 0).is_true() ? "beats" : "ties or beats");
  }
  if (recovered.is_unknown())
    return "undecided whether the strategy can be recovered " + within + among;
  return fmt::format("the strategy is {}recovered {}{}", recovered.is_true() ? "" : "not ", within,
                     among);
}

void SummaryLines::add_encoder(std::string_view label, const std::string& lead,
                               const ShownEncoder& shown) {
  const auto latent =
      shown.name.empty() ? as_latent(shown.table, *instance().source) : std::nullopt;
  std::string text = !shown.name.empty() ? in_quotes(shown.name)
                     : latent            ? "this hard encoder"
                                         : "a soft encoder";
  if (!shown.pairs.empty()) text += " with " + pair_text(shown.pairs[0]);
  for (const auto& [name, value] : shown.values)
    text += fmt::format(", {} = {}", name, brief_text(value));
  add(label, lead + text);
  for (const auto& line : latent ? grid_lines(*latent, instance()) : std::vector<std::string>())
    add("", line);
}

}  // namespace exactinfo
