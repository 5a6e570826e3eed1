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
  constexpr std::array kDecoders{"every decoder", "every shared decoder", "the listed decoders"};
  return fmt::format(", among {} encoders with {}{}",
                     kWords.at(static_cast<std::size_t>(classes.encoder_class)),
                     kDecoders.at(static_cast<std::size_t>(classes.decoder_class)),
                     classes.max_cost ? " of cost at most " + brief_text(*classes.max_cost) : "");
}

std::string row_text(const Row& row) {
  constexpr int kScale = 10'000;
  std::vector<double> entries;
  for (std::size_t i = 0; i < row.size(); ++i)
    entries.push_back(static_cast<double>(((row[i] * kScale) + Rational(1, 2)).floor().small()) /
                      kScale);
  return fmt::format("~({})", fmt::join(entries, ", "));
}

/// The tables of a triple with a free pair, by input. A hard encoder has been shown already.
void add_tables(SummaryLines& lines, const ShownEncoder& shown) {
  const Instance& instance = lines.instance();
  const Source& source = *instance.source;
  const std::size_t labels = instance.labels.size;
  const auto& [index, router, decoder] = *shown.free_pair;
  const bool is_soft = !as_latent(shown.table, source);
  std::size_t rows = 0;
  const auto add = [&](const std::string& name, const Row& row) {
    if (row.size() > kMostShownRows || ++rows > 2 * kMostShownRows) {
      rows = 2 * kMostShownRows + 1;
    } else {
      lines.add("", fmt::format("{} = {}", printable(name), row_text(row)));
    }
  };
  for (const std::size_t x : source.live_inputs()) {
    const std::string input = instance.inputs.name(x);
    for (std::size_t y = 0; y < source.outputs() && is_soft; ++y) {
      if (source.is_live(x, y))
        add(fmt::format("q(z|{},{})", input, instance.outputs.name(y)),
            shown.table[source.cell(x, y)]);
    }
    add(fmt::format("r(z|{})", input), router[x]);
    for (std::size_t z = 0; z < labels; ++z)
      add(fmt::format("g(y|{},{})", input, instance.labels.name(z)), decoder[(x * labels) + z]);
  }
  if (rows > 2 * kMostShownRows) lines.add("", "(shown in part; the certificate has all of it)");
}

void add_encoder(SummaryLines& lines, std::string_view label, EncoderGoal goal, bool has_tables) {
  const Exhibit* exhibit = lines.exhibit(name(goal));
  if (exhibit == nullptr) return;
  const auto& shown = std::get<ShownEncoder>(exhibit->object);
  lines.add_encoder(label, "", shown);
  if (has_tables && shown.free_pair) add_tables(lines, shown);
}

/// How the answer over free decoders departs from that among hard latents, if it does.
std::string_view difference_from_latents(const SummaryLines& lines, const Real& margin) {
  const Real* gap = lines.value("Gamma");
  if (gap == nullptr || !lines.instance().classes->has_free_decoders()) return "";
  if (less(0, *gap).is_true() && less(margin, 0).is_true())
    return "the strategy wins among hard latents, but the rival's triple beats it once decoders "
           "are free";
  if (at_most(*gap, 0).is_true() && lines.conclusions().recovery.truth.is_true())
    return "the strategy is not recovered among hard latents, but it is once decoders are free";
  return "";
}

std::string positive_deltas(const SummaryLines& lines, const Real& margin) {
  const Instance& instance = lines.instance();
  const Real& least = *lines.value("least_delta");
  // The margin itself says more than loose bounds on the threshold do.
  if (less(0, margin).is_true() && !less(least, *instance.tolerance.delta).is_true())
    return ">= " + brief_text(*instance.tolerance.delta) + ", and perhaps for less";
  const int digits = instance.classes->has_free_decoders() ? 9 : 12;
  const bool is_noise =
      !equal(least, 0).is_true() && less(least, pow(Rational(10), -digits)).is_true();
  return "> " + (is_noise ? fmt::format("1e-{}", digits) : bound_text(least, true));
}

void add_own_triple(SummaryLines& lines) {
  std::vector<std::string> parts;
  for (const auto& [name, value] : lines.conclusions().own_triple)
    parts.push_back(fmt::format("{} = {}", name == "excess_loss" ? "loss - min_loss" : name,
                                brief_text(value)));
  if (parts.empty()) return;
  lines.add("yours", fmt::format("the case's own triple has {}", fmt::join(parts, ", ")));
  if (less(lines.conclusions().own_triple[1].value, 0).is_true())
    lines.add("",
              "it is outside the class; there, even a label that is not used has decoder rows, "
              "which may cost");
}

/// So that the answer among hard latents does not pass for one over free decoders.
std::string why_no_answer(const SummaryLines& lines) {
  const Instance& instance = lines.instance();
  if (!instance.classes || !instance.classes->has_free_decoders() ||
      lines.value("Gamma") == nullptr)
    return "";
  const Real* loss = lines.value("strategy_loss");
  return fmt::format("no answer on recovery{}: {}", class_of_encoders(*instance.classes),
                     !instance.tolerance.delta ? "it needs 'delta'"
                     : instance.beta >= 1      ? "it needs beta < 1"
                     : loss != nullptr && loss->is_infinite()
                         ? "the strategy has no finite loss with any pair"
                         : "profiled-recovery was not settled");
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
    add_own_triple(lines);
    add_path(lines);
    return why_no_answer(lines);
  }
  const std::string distance = distance_name(instance.tolerance.distance);
  lines.add_value(name(goal));
  lines.add("deltas", "the margin is positive for delta " + positive_deltas(lines, *margin));
  const std::string_view difference = difference_from_latents(lines, *margin);
  const bool is_beaten = less(*margin, 0).is_true();
  // Over free decoders two searches may each find the same rival.
  const bool is_rival_best =
      is_beaten && instance.classes->has_free_decoders() &&
      less(*lines.value("strategy_loss") + ((1 - instance.beta) * *margin) - pow(Rational(10), -8),
           *lines.value("min_loss"))
          .is_true();
  if (!is_rival_best)
    add_encoder(lines,
                exact_text(*lines.value("min_loss"), instance.unit) ? "minimiser" : "best seen",
                EncoderGoal::min_loss, !difference.empty() && !is_beaten);
  const Truth recovered = lines.conclusions().recovery.truth;
  if (!less(0, *margin).is_true()) {
    add_encoder(lines, at_most(*margin, 0).is_true() ? "rival" : "best bad", goal, is_beaten);
    if (recovered.is_true())
      lines.add("", "the theorem does not apply, but the minimiser beats every bad encoder");
  }
  if (!difference.empty()) lines.add("differs", difference);
  add_own_triple(lines);
  add_path(lines);
  const std::string within =
      fmt::format("to within {} < {}", distance, brief_text(*instance.tolerance.delta));
  const std::string among = class_of_encoders(*instance.classes);
  if (margin->infinite_sign() > 0) {
    return fmt::format(
        "the strategy has no rival{}: every encoder with {} >= {} has infinite loss, or there is "
        "none",
        among, distance, brief_text(*instance.tolerance.delta));
  }
  if (recovered.is_unknown() && at_most(*margin, 0).is_true()) {
    return fmt::format("no guarantee of recovery {}{}: a bad encoder {} the strategy", within,
                       among, is_beaten ? "beats" : "ties or beats");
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
