#include "lib/prove/decoders/box_solver.hpp"

#include <bit>

namespace exactinfo {

namespace {

constexpr int kMostBoxSteps = 40;
/// A box that cannot be closed is solved until its bound could gain only this share of the rest.
constexpr double kSlackShare = 0.15;
/// A cut is worth its steps if it takes this share of a span.
constexpr double kLeastCut = 0.25;
/// Rounding the dual point of an open box may widen what its bound misses by this share.
constexpr double kRoundingShare = 0.05;
constexpr int kBisections = 5;
constexpr int kMostBits = 52;

/// The point of a span at this share of it, with few binary digits.
std::int64_t point_in(Span span, double share) {
  const std::int64_t width = span.high - span.low;
  const std::int64_t grain =
      std::max<std::int64_t>(1, std::bit_floor(static_cast<std::uint64_t>(width)) >> 8U);
  const auto point = span.low + static_cast<std::int64_t>(share * static_cast<double>(width));
  return std::clamp(point / grain * grain, span.low + 1, span.high - 1);
}

}  // namespace

std::vector<MassRange<double>> BoxSolver::ranges_of(const EncoderBox& box) {
  std::vector<MassRange<double>> ranges;
  ranges.reserve(box.spans().size());
  for (const Span& span : box.spans()) {
    const std::size_t variable = ranges.size();
    const auto [at_low, at_high] = relaxation_.minorant().line_below(variable / programme_.labels,
                                                                     span, box.is_binary(variable));
    const double width = to_probability(span.high - span.low);
    ranges.push_back({to_probability(span.low), to_probability(span.high),
                      width > 0 ? (at_high - at_low) / width : 0, at_low});
  }
  return ranges;
}

double BoxSolver::bound_of(const std::vector<double>& dual, const EncoderBox& box) {
  nu_ = dual[DualLayout::kOfDistance];
  const double bound = relaxation_.minorant().take(dual) ? current_bound(box) : NAN;
  return std::isfinite(bound) ? bound : -INFINITY;
}

/// Steps until the box is closed, or plainly will not be.
double BoxSolver::optimise(const BoxPart& part, const Control& control) {
  double bound = -INFINITY;

  const auto converges = [&](double gap, const WarmStart<double>& warm, int most_steps) {
    relaxation_.start(ranges_of(part.box), goal_.delta, gap, warm);
    for (int step = 0; step < most_steps && !control.stopped() && relaxation_.step(); ++step) {
      bound = bound_of(relaxation_.dual([](double entry, bool /*upwards*/) { return entry; }),
                       part.box);
      const double missing = goal_.target - bound;
      const double shortfall =
          relaxation_.nu() * std::max(0.0, goal_.delta - relaxation_.distance());
      const double doubt = std::abs(relaxation_.relaxed_loss() - bound) + shortfall;
      if (missing < 0) return true;
      if (relaxation_.infeasibility() < std::min(0.05, 10 * missing) &&
          std::max(doubt, part.bound - bound) < kSlackShare * missing)
        return true;
    }
    return false;
  };
  const double expected_rise = std::clamp(30 * (goal_.target - part.bound), 0.03, 1.0);
  if (!converges(expected_rise, part.warm, kMostBoxSteps / 2)) converges(4, {}, kMostBoxSteps);
  return bound;
}

/// With as few bits as keep most of the bound, or keep a closed box closed.
std::optional<BoxDual> BoxSolver::rounded_dual(const EncoderBox& box, double& bound) {
  // A box of one encoder has no multiplier for the distance, and is closed by one if it is good.
  const double nearness = goal_.delta - relaxation_.distance();
  const bool is_good_point = relaxation_.nu() == 0 && nearness > 0 && bound < goal_.target;
  const double wanted = is_good_point || bound >= goal_.target
                            ? goal_.target
                            : bound - (kRoundingShare * (goal_.target - bound));
  const double spare = is_good_point ? nearness : std::max(bound - wanted, 1e-15);
  if (!std::isfinite(spare)) return std::nullopt;
  for (int bits = std::clamp(5 - std::ilogb(spare), 8, kMostBits);;
       bits = std::min(bits + 5, kMostBits)) {
    const double scale = std::ldexp(1, bits);
    auto entries = relaxation_.dual([&](double entry, bool upwards) {
      return (upwards ? std::ceil(entry * scale) : std::rint(entry * scale)) / scale;
    });
    if (is_good_point)
      entries[DualLayout::kOfDistance] =
          std::ceil(2 * (goal_.target - std::max(bound, 0.0) + 1) / nearness);
    const double reached = bound_of(entries, box);
    if (reached < wanted && bits < kMostBits) continue;
    if (!relaxation_.has_clear_t(entries) || reached == -INFINITY) return std::nullopt;
    bound = reached;
    BoxDual dual{bits, {}};
    dual.entries.reserve(entries.size());
    for (const double entry : entries)
      dual.entries.push_back(std::abs(entry) < 0x1p9
                                 ? std::llround(entry * scale)
                                 : Rational::from_double(entry * scale).floor());
    return dual;
  }
}

/// Each term is concave, so the parts that a dual point closes lie towards the ends of a span.
void BoxSolver::cut_off_closed_parts(EncoderBox& box, SolvedBox& result) {
  const std::size_t labels = programme_.labels;
  auto& minorant = relaxation_.minorant();
  std::vector<Span> trial(labels);
  double missing = goal_.target - current_bound(box);
  for (std::size_t variable = 0; variable < box.spans().size() && missing > 0; ++variable) {
    const std::size_t group = variable / labels;
    const Span span = box.spans()[variable];
    const bool is_binary = box.is_binary(variable);
    if (span.high - span.low < 2 || (labels == 2 && variable % 2 == 1)) continue;
    const double before = minorant.of_group(group, box.group(group), is_binary);
    for (const bool cuts_upper : {true, false}) {
      const auto split_at = [&](double share) {
        return point_in(span, cuts_upper ? 1 - share : share);
      };
      const auto is_closed = [&](double share) {
        std::ranges::copy(box.group(group), trial.begin());
        Span& own = trial[variable % labels];
        (cuts_upper ? own.low : own.high) = !is_binary   ? split_at(share)
                                            : cuts_upper ? own.high
                                                         : own.low;
        return !narrow_to_law(trial) ||
               minorant.of_group(group, trial, is_binary) - before > missing;
      };
      if (!is_closed(kLeastCut)) continue;
      // The part that is left shrinks geometrically, since it may be tiny.
      double closed = std::log(1 - kLeastCut);
      double open = -12;
      for (int step = 0; step < kBisections + 2 && !is_binary; ++step) {
        const double middle = (closed + open) / 2;
        (is_closed(1 - std::exp(middle)) ? closed : open) = middle;
      }
      const std::int64_t at = split_at(1 - std::exp(closed));
      if (!is_closed(1 - std::exp(closed))) continue;
      result.steps.push_back({CoverStep::Kind::split, variable, at});
      if (cuts_upper) ++result.late_ends;
      if (!cuts_upper) result.steps.push_back({CoverStep::Kind::end});
      box.restrict(variable, cuts_upper ? Span{.high = at} : Span{.low = at});
      missing = goal_.target - current_bound(box);
      break;
    }
  }
}

/// The variable whose line is farthest below its curve at the relaxation's encoder.
std::optional<CoverStep> BoxSolver::choose_split(const EncoderBox& box) {
  const auto& minorant = relaxation_.minorant();
  std::optional<CoverStep> best;
  double largest = -INFINITY;
  for (std::size_t variable = 0; variable < box.spans().size(); ++variable) {
    const Span span = box.spans()[variable];
    if (span.high - span.low < 256) continue;
    const std::size_t group = variable / programme_.labels;
    const double low = to_probability(span.low);
    const double width = to_probability(span.high - span.low);
    const double share = std::clamp((relaxation_.masses()[variable] - low) / width, 0.001, 0.999);
    const double value = low + (share * width);
    const auto [at_low, at_high] = minorant.line_below(group, span, false);
    double error =
        -(minorant.curvature(group) * value * std::log(value)) - std::lerp(at_low, at_high, share);
    if (box.is_binary(variable)) error = -value * std::log(value);
    error *= minorant.coefficients().weights[group];
    if (error <= largest) continue;
    largest = error;
    best = {CoverStep::Kind::split, variable, point_in(span, std::lerp(share, 0.5, 0.5))};
  }
  return best;
}

/// Of the labels that are alike in the box, all but one are kept below a half in this group.
void BoxSolver::break_symmetry(EncoderBox& box, std::size_t variable, SolvedBox& result) const {
  const std::size_t labels = programme_.labels;
  const std::size_t first = variable - (variable % labels);
  for (std::size_t b = labels; b-- > 1;) {
    for (std::size_t a = 0; a < b && box.spans()[first + b].high > Span::kCertain / 2; ++a) {
      if (!box.is_symmetric(a, b)) continue;
      result.steps.push_back({CoverStep::Kind::order, first + b, static_cast<std::int64_t>(a)});
      box.restrict(first + b, {.high = Span::kCertain / 2});
    }
  }
}

SolvedBox BoxSolver::solve(BoxPart part, const BoxGoal& goal, const Control& control) {
  goal_ = goal;
  SolvedBox result;
  const auto& weights = relaxation_.minorant().coefficients().weights;
  std::optional<std::size_t> heaviest;
  for (std::size_t cell = 0; cell < programme_.cells.size(); ++cell) {
    const auto spans = part.box.group(cell);
    const bool is_open = std::ranges::count(spans, Span()) > 1;
    if (is_open && (!heaviest || weights[cell] > weights[*heaviest])) heaviest = cell;
  }
  if (heaviest) break_symmetry(part.box, *heaviest * programme_.labels, result);
  result.bound = part.box.is_empty() ? INFINITY : part.bound;
  if (part.box.is_empty()) return result;

  double bound = optimise(part, control);
  result.masses = relaxation_.masses();
  result.loss = relaxation_.loss() + relaxation_.excess_cost();
  result.distance = relaxation_.distance();
  auto dual = rounded_dual(part.box, bound);
  const bool has_dual = dual && bound > part.bound - (0.25 * (goal.target - part.bound));
  if (has_dual) {
    result.steps.push_back({.kind = CoverStep::Kind::dual, .dual = std::move(*dual)});
    if (bound < goal.target && programme_.setting.beta <= 1) cut_off_closed_parts(part.box, result);
    result.bound = current_bound(part.box);
  }
  if (result.bound >= goal.target) return result;
  if (has_dual) part.warm = relaxation_.warm_start();
  const auto split = choose_split(part.box);
  const auto cuts = std::ranges::count(result.steps, CoverStep::Kind::split, &CoverStep::kind);
  if (cuts > 0 && !split) result.parts.push_back({std::move(part.box), result.bound, part.warm});
  if (!split) return result;
  result.steps.push_back(*split);
  for (const Span half : {Span{.high = split->at}, Span{.low = split->at}}) {
    BoxPart& own = result.parts.emplace_back(part);
    own.box.restrict(split->variable, half);
    own.bound = has_dual || own.box.is_empty() ? current_bound(own.box) : part.bound;
  }
  return result;
}

}  // namespace exactinfo
