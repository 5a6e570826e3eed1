#include "lib/prove/decoders/rival_search.hpp"

#include "lib/information/distance.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/outward.hpp"
#include "lib/prove/decoders/pair_search.hpp"
#include "lib/prove/latents/rivals.hpp"

namespace exactinfo {
namespace {

/// What an encoder must have to spare, so that it still meets its constraint once it is rounded.
constexpr double kSafety = 2e-11;
constexpr double kFinestGap = 1e-12;
constexpr int kMostDescents = 40;
constexpr int kMostStepsToSolve = 50;

Latent likeliest_labels(const FreeProgramme& programme, const std::vector<double>& masses) {
  Latent latent(programme.setting.source->cells());
  for (std::size_t cell = 0; cell < programme.cells.size(); ++cell) {
    const auto row = std::span(masses).subspan(cell * programme.labels, programme.labels);
    latent[programme.cells[cell].index] =
        static_cast<Label>(std::ranges::max_element(row) - row.begin());
  }
  return latent;
}

void solve_to(FreeRelaxation<double>& relaxation, double gap, const Control& control) {
  for (int step = 0; step < kMostStepsToSolve && !control.stopped() && relaxation.step(); ++step) {
    if (relaxation.gap() < gap && relaxation.infeasibility() < 1e-6) return;
  }
}

}  // namespace

RivalSearch::RivalSearch(const PairClass& pairs, const EncoderQuestion& question,
                         const Control& control)
    : pairs_(pairs),
      question_(question),
      control_(control),
      is_hard_(pairs.encoder_class() == EncoderClass::hard),
      seeks_distance_(question.goal == EncoderGoal::least_delta),
      width_(
          in_nats(Rational::from_double(0.8 * kWidth) *
                  (question.delta > 0 && pairs.setting().beta < 1 ? 1 - pairs.setting().beta : 1))),
      strategy_loss_(question.reference_loss.is_finite()
                         ? in_nats(rounded_up(question.reference_loss, question.bits))
                         : INFINITY),
      delta_(seeks_distance_ ? width_ : in_nats(question.delta)) {
  if (question.goal == EncoderGoal::min_loss) least_loss_ = strategy_loss_;
}

double RivalSearch::in_nats(const Real& value) const {
  return to_scalar<double>(value) * (pairs_.setting().unit == Unit::bits ? std::log(2.0) : 1);
}

BoxGoal RivalSearch::goal() const {
  constexpr double kFarAbove = 20;
  if (seeks_distance_) return {delta_, strategy_loss_ + 1e-13};
  return {delta_, std::min(least_loss_ - width_,
                           std::isfinite(strategy_loss_) ? strategy_loss_ + kFarAbove : 1e6)};
}

bool RivalSearch::improves(double loss, double distance) const {
  if (seeks_distance_) return loss < strategy_loss_ - kSafety && distance > delta_ - (width_ / 2);
  return loss < least_loss_ - (width_ / 16) && distance >= delta_;
}

Real RivalSearch::distance_of(const Table& encoder) const {
  const Encoding law(pairs_.source(), encoder, pairs_.setting().unit);
  return (question_.distance == Distance::weak ? d_weak : d_strong)(law,
                                                                    *pairs_.setting().strategy);
}

void RivalSearch::accept(Table encoder, double loss, const Real& distance) {
  if (!at_most(question_.delta, distance).is_true() ||
      !improves(loss, seeks_distance_ ? in_nats(distance) : delta_))
    return;
  best_ = std::move(encoder);
  if (seeks_distance_) delta_ = in_nats(distance) + width_;
  if (!seeks_distance_) least_loss_ = loss;
}

void RivalSearch::offer(const FreeProgramme& programme, const std::vector<double>& masses,
                        double loss) {
  Table encoder(pairs_.source().cells(), programme.labels);
  for (std::size_t cell = 0; cell < programme.cells.size(); ++cell)
    encoder.set_row(
        programme.cells[cell].index,
        to_units(std::span(masses).subspan(cell * programme.labels, programme.labels), true));
  const Real distance = distance_of(encoder);
  accept(std::move(encoder), loss, distance);
}

void RivalSearch::offer_hard(const FreeProgramme& programme, BoxSolver& solver,
                             const Latent& latent) {
  Table encoder = one_hot(latent, programme.labels);
  if (!programme.allows(encoder) || !tried_.emplace(&programme, latent).second) return;
  const Real distance = distance_of(encoder);
  if (in_nats(distance) < delta_ - width_) return;
  auto& relaxation = solver.relaxation();
  relaxation.start(fixed_ranges<double>(variables_of(programme, encoder)), 0, 1);
  const double wanted = seeks_distance_ ? strategy_loss_ : least_loss_ + width_;
  for (const double gap : {1e-1, 1e-2, 1e-4, kFinestGap}) {
    if (relaxation.gap() > gap) solve_to(relaxation, gap, control_);
    if (relaxation.loss() - (2 * relaxation.gap()) > wanted) return;
  }
  // A hard encoder is preferred to a soft one that is all but as good.
  accept(std::move(encoder),
         relaxation.loss() + relaxation.excess_cost() - (seeks_distance_ ? 0 : width_ / 8),
         distance);
}

/// Replaces the concave terms by their tangents, and solves, over and over. When the distance is
/// sought, delta takes a Newton step each time towards where the loss is the strategy's.
void RivalSearch::descend(const FreeProgramme& programme, BoxSolver& solver,
                          std::vector<double> masses) {
  auto& relaxation = solver.relaxation();
  const EncoderBox whole(programme, false);
  double delta = delta_ + (delta_ > 0 ? kSafety : 0);
  double last = INFINITY;
  double progress = 1e-2;
  for (int round = 0; round < kMostDescents && !control_.stopped(); ++round) {
    std::vector<MassRange<double>> ranges;
    for (const Span& span : whole.spans()) {
      const double value = std::max(masses[ranges.size()], round == 0 ? 1e-3 : 1e-15);
      const double curvature = relaxation.minorant().curvature(ranges.size() / programme.labels);
      ranges.push_back({to_probability(span.low), to_probability(span.high),
                        -curvature * (1 + std::log(value))});
    }
    relaxation.start(std::move(ranges), delta, 1);
    solve_to(relaxation, std::max(kFinestGap, progress * 1e-3), control_);
    masses = relaxation.masses();
    const double loss = relaxation.loss() + relaxation.excess_cost();
    if (!std::isfinite(loss) || relaxation.infeasibility() > 1e-3) return;
    const double nu = relaxation.nu();
    if (improves(loss, relaxation.distance())) offer(programme, masses, loss);
    offer_hard(programme, solver, likeliest_labels(programme, masses));
    progress = std::min(std::abs(last - loss), 1.0);
    last = loss;
    const double wanted = seeks_distance_ ? strategy_loss_ - (4 * kSafety) : least_loss_;
    if (seeks_distance_ && best_) {
      delta = std::max(delta_, delta + std::min((wanted - loss) / std::max(nu, 1e-9), 0.2));
      progress = std::max(progress, std::min(std::abs(wanted - loss), 1e-2));
    }
    if (progress < kFinestGap * 4 || loss - (8 * progress) > wanted) return;
  }
}

void RivalSearch::try_likely_rivals(const FreeProgramme& programme, BoxSolver& solver) {
  for (const Latent& latent : likely_rivals(pairs_.setting()))
    offer_hard(programme, solver, latent);
  if (is_hard_ || pairs_.setting().beta > 1) return;
  std::vector<double> masses;
  for (const Rational& value : variables_of(programme, *pairs_.encoders().back().table))
    masses.push_back(Rough<double>::of(value));
  descend(programme, solver, std::move(masses));
}

void RivalSearch::consider(const FreeProgramme& programme, BoxSolver& solver, const SolvedBox& box,
                           bool insists) {
  if (box.masses.empty()) return;
  const bool is_better = improves(box.loss, box.distance);
  const bool is_left_open = box.parts.empty() && box.bound < goal().target;
  if (is_better || insists || is_left_open)
    offer_hard(programme, solver, likeliest_labels(programme, box.masses));
  if (is_hard_) return;
  if (is_better) offer(programme, box.masses, box.loss);
  if ((is_better || insists) && pairs_.setting().beta <= 1) descend(programme, solver, box.masses);
}

}  // namespace exactinfo
