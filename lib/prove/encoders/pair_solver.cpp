#include "lib/prove/encoders/pair_solver.hpp"

#include "lib/number/functions.hpp"
#include "lib/prove/encoders/interior_point.hpp"

namespace exactinfo {
namespace {

constexpr int kSimpleBits = 12;

template <class T>
class PairSolver {
 public:
  PairSolver(const PairClass& pairs, std::size_t pair, const EncoderQuestion& question,
             Effort effort, const Control& control)
      : pairs_(pairs),
        pair_(pair),
        question_(question),
        control_(control),
        programme_(pairs, pair, question.distance, pairs.encoder_class() == EncoderClass::hard),
        tolerance_(to_scalar<T>(Rational::power_of_two(-effort.gap_bits))),
        noise_(to_scalar<T>(Rational::power_of_two(5 - Scalar<T>::bits()))) {}

  Proposal solve() {
    if (question_.goal == EncoderGoal::min_loss) return propose(run({}));
    return question_.goal == EncoderGoal::least_delta ? farthest_within_loss()
                                                      : best_beyond_delta();
  }

 private:
  bool is_linear() const { return programme_.beta == T(0); }

  T in_nats(const Real& value) const {
    return to_scalar<T>(pairs_.setting().unit == Unit::nats ? value : value * log(2, Unit::nats));
  }

  InteriorPoint<T> run(Task<T> task) const {
    InteriorPoint<T> solver(programme_, std::move(task));
    solver.run(tolerance_, control_);
    return solver;
  }

  // The level is moved inside the constraint by more than rounding could move the encoder out.
  // Where the constraint leaves no interior, it is eased instead: any dual point is still valid.
  Proposal best_beyond_delta() const {
    const T delta = in_nats(question_.delta);
    const T level = delta + (noise_ * std::min<T>(T(1), delta * T(64)) * (T(1) + delta));
    if (Iterate<T>(programme_).distance > level + tolerance_) return propose(run({false, level}));
    const InteriorPoint<T> farthest = run({true, std::nullopt});
    const T& reach = farthest.iterate().distance;
    if (reach + farthest.gap() + noise_ < delta) return {propose(farthest).dual, std::nullopt};
    if (reach > level + tolerance_) return propose(run({false, level}));
    const InteriorPoint<T> eased = run({false, reach - tolerance_});
    // Only an encoder with simple entries can have a distance that is exactly delta.
    Table simple = rational_encoder(eased.iterate(), false, kSimpleBits);
    const bool is_feasible = attained(pairs_, simple, question_).is_finite();
    return {propose(eased).dual, is_feasible ? std::move(simple) : propose(farthest).encoder};
  }

  Proposal farthest_within_loss() const {
    const T most =
        in_nats(question_.reference_loss - (pairs_.setting().lambda * pairs_.cost(pair_)));
    using std::abs;
    const T level = most - (noise_ * (T(1) + abs(most)));
    const InteriorPoint<T> best = run({});
    const T& least = best.iterate().loss;
    if (least - best.gap() > most + (most - level)) return {propose(best).dual, std::nullopt};
    if (least < level - tolerance_) return propose(run({true, level}));
    const InteriorPoint<T> eased = run({true, std::max<T>(least, most) + (tolerance_ / T(64))});
    return {propose(eased).dual,
            rational_encoder((is_linear() ? eased : best).iterate(), is_linear())};
  }

  Proposal propose(const InteriorPoint<T>& solver) const {
    using std::isfinite;
    const Iterate<T>& at = solver.iterate();
    if (!isfinite(at.loss + at.distance + solver.loss_weight() + solver.distance_weight()))
      return {};
    const std::size_t labels = programme_.labels;
    Dual dual;
    dual.kind = solver.loss_weight() > T(0) ? Dual::Kind::loss : Dual::Kind::reach;
    if (dual.kind == Dual::Kind::loss) {
      const T multiplier = solver.distance_weight() / solver.loss_weight();
      if (!isfinite(multiplier)) return {};
      dual.multiplier = Scalar<T>::exact(multiplier);
      for (std::size_t x = 0; x < programme_.inputs && programme_.has_free_router; ++x) {
        add_law(dual.router, &at.branch_mass[x * labels], 1, true);
      }
    }
    for (std::size_t group = 0; group < programme_.groups() && solver.distance_weight() > T(0);
         ++group) {
      const T* mass = &at.mass[group * programme_.square()];
      for (std::size_t i = 0; i < labels; ++i) {
        add_law(dual.a, mass + (i * labels), 1, false);
        add_law(dual.b, mass + i, labels, false);
      }
    }
    using std::sqrt;
    return {std::move(dual),
            rational_encoder(at, is_linear() && solver.distance_weight() < sqrt(tolerance_))};
  }

  /// Appends the masses as a law, rounded down to multiples of powers of 2 so that it sums to at
  /// most 1 and small entries keep their digits.
  void add_law(std::vector<Rational>& laws, const T* masses, std::size_t stride,
               bool must_be_positive) const {
    T total = 0;
    for (std::size_t i = 0; i < programme_.labels; ++i) total += masses[i * stride];
    const std::size_t first = laws.size();
    Rational sum;
    for (std::size_t i = 0; i < programme_.labels; ++i) {
      const T& mass = masses[i * stride];
      const T share = mass > T(0) ? mass / total : must_be_positive ? noise_ * noise_ : T(0);
      sum += laws.emplace_back(Scalar<T>::exact(share));
    }
    if (sum <= 1) return;
    const Rational unit = Rational::power_of_two(-Scalar<T>::bits());
    *std::max_element(laws.begin() + static_cast<std::ptrdiff_t>(first), laws.end()) -=
        (((sum - 1) / unit).floor() + 1) * unit;
  }

  /// Every row has the same sum, which keeps the encoder's joint law short. Snapping drops what the
  /// barrier left on losing labels, so that a tie in a linear loss comes out exact.
  Table rational_encoder(const Iterate<T>& at, bool snaps,
                         int bits = Scalar<T>::unit_bits()) const {
    using std::sqrt;
    const T least = snaps ? sqrt(tolerance_) : T(0);
    const std::size_t labels = programme_.labels;
    const Integer whole = shifted(1, bits);
    const int dropped = Scalar<T>::unit_bits() - bits;
    const Integer half = shifted(1, dropped - 1);
    Table encoder(pairs_.source().cells(), labels);
    for (std::size_t c = 0; c < programme_.cells.size(); ++c) {
      const T* row = &at.q[c * labels];
      const std::size_t cell = programme_.cells[c].index;
      for (std::size_t z = 0; z < labels; ++z) {
        if (row[z] > least)
          encoder.add(cell, z,
                      dropped == 0 ? Scalar<T>::in_units(row[z])
                                   : shifted(Scalar<T>::in_units(row[z]) + half, -dropped));
      }
      encoder.add(cell, std::max_element(row, row + labels) - row, whole - encoder[cell].sum);
    }
    return encoder;
  }

  const PairClass& pairs_;
  std::size_t pair_;
  const EncoderQuestion& question_;
  const Control& control_;
  Programme<T> programme_;
  T tolerance_;
  T noise_;
};

}  // namespace

Proposal solve_pair(const PairClass& pairs, std::size_t pair, const EncoderQuestion& question,
                    Effort effort, const Control& control) {
  if (!fits_solver(pairs.setting())) return {};
  if (effort.precision == 0)
    return PairSolver<double>(pairs, pair, question, effort, control).solve();
  Float::bits = effort.precision;
  return PairSolver<Float>(pairs, pair, question, effort, control).solve();
}

}  // namespace exactinfo
