#include "verifiers/encoders/profiled_class.hpp"

#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/outward.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostEnumeratedTriples = 1 << 16;

/// Whether no encoder is bad. The uniform one maximises both H(Z|S) and H(S|Z), also given X.
bool is_out_of_reach(const PairClass& pairs, const EncoderQuestion& question) {
  const Table uniform = Table::uniform(pairs.source().cells(), pairs.labels());
  return less(Profile(pairs, uniform).distance(question.distance), question.delta).is_true();
}

}  // namespace

ProfiledClass::ProfiledClass(const EncoderProblem& problem, const Control& control, Prover& prover)
    : control_(control), prover_(prover), pairs_(problem, prover) {
  for (const auto& encoder : pairs_.encoders())
    members_.push_back({encoder.name, Profile(pairs_, *encoder.table)});
}

Profile& ProfiledClass::first() {
  if (!pairs_.problem().triple.q) return listed(0);
  return own_ ? *own_ : own_.emplace(pairs_, *pairs_.problem().triple.q);
}

bool ProfiledClass::is_tight(EncoderGoal goal) {
  const EncoderOptimum& found = optimum(goal);
  if (found.is_exact || (encoder_class() == EncoderClass::hard && !pairs_.has_free_decoders()))
    return found.is_exact;
  constexpr std::int64_t kBitsOfBoxes = 30;
  const std::int64_t bits = pairs_.has_free_decoders() ? kBitsOfBoxes : question(goal).width_bits;
  return at_most(found.upper, found.lower + Rational::power_of_two(1 - bits)).is_true();
}

bool ProfiledClass::has_few_hard_encoders() const {
  if (encoder_class() == EncoderClass::listed || pairs_.has_free_decoders()) return false;
  const Integer count =
      power(pairs_.labels(), std::min<std::size_t>(pairs_.source().live_cells().size(), 64));
  return count <= kMostEnumerated && count * pairs_.size() <= kMostEnumeratedTriples &&
         count * pairs_.source().cells() * pairs_.labels() <= kMostEnumeratedTriples;
}

bool ProfiledClass::is_enumerable() const {
  const EncoderClass kind = encoder_class();
  return kind == EncoderClass::listed || (kind == EncoderClass::hard && has_few_hard_encoders());
}

std::deque<ProfiledClass::Member>& ProfiledClass::members() {
  if (!hard_encoders_.empty() || !has_few_hard_encoders()) return members_;
  // Moving a deque keeps its elements in place. Nothing is kept if this is cancelled.
  std::deque<Table> encoders;
  std::vector<Member> added;
  for_each_labelling(pairs_.source(), pairs_.labels(), [&](const Latent& latent) {
    added.push_back({"", Profile(pairs_, encoders.emplace_back(one_hot(latent, pairs_.labels())))});
    return true;
  });
  for (Member& member : added) members_.push_back(std::move(member));
  hard_encoders_ = std::move(encoders);
  return members_;
}

EncoderQuestion ProfiledClass::question(EncoderGoal goal) {
  return {goal, pairs_.problem(), reference().loss().value, prover_.digits()};
}

const EncoderOptimum& ProfiledClass::optimum(EncoderGoal goal) {
  if (const auto known = optima_.find(goal); known != optima_.end()) return known->second;
  const EncoderQuestion asked = question(goal);
  const EncoderClass kind = encoder_class();
  if (kind == EncoderClass::listed) return optima_[goal] = optimum_of_listed(asked);
  if (pairs_.has_free_decoders() && is_out_of_reach(pairs_, asked))
    return optima_[goal] = {Real::infinity(), Real::infinity(), true, std::nullopt, "",
                            std::nullopt};
  EncoderEvidence hint = prover_.propose_for_encoders(goal);
  if (pairs_.has_free_decoders())
    return optima_[goal] = optimum_with_free_decoders(pairs_, asked, std::move(hint));
  if (hint.duals.empty()) hint.duals.resize(pairs_.size());
  return optima_[goal] = kind == EncoderClass::hard
                             ? optimum_of_hard(pairs_, asked, std::move(hint), control_)
                             : optimum_of_all(pairs_, asked, std::move(hint));
}

// With free decoders each loss is only enclosed, and so may leave an encoder's place in doubt.
EncoderOptimum ProfiledClass::bounds_of_listed(const EncoderQuestion& question) {
  EncoderOptimum best{Real::infinity(), Real::infinity(), false, std::nullopt, "", std::nullopt};
  for (auto& [name, profile] : members()) {
    const auto [is_feasible, value] = objective(profile, question);
    if (is_feasible.may_be_true()) best.lower = min(best.lower, rounded_down(value, question.bits));
    const Real upper = rounded_up(value, question.bits);
    if (is_feasible.is_true() && less(upper, best.upper).is_true())
      best = {best.lower, upper, false, profile.law().encoder(), name, std::nullopt};
  }
  best.is_exact = equal(best.lower, best.upper).is_true();
  return best;
}

EncoderOptimum ProfiledClass::optimum_of_listed(const EncoderQuestion& question) {
  if (pairs_.has_free_decoders()) return bounds_of_listed(question);
  EncoderOptimum best{Real::infinity(), Real::infinity(), true, std::nullopt, "", std::nullopt};
  for (auto& [name, profile] : members()) {
    const Real reached = attained(profile, question);
    const Truth is_better = less(reached, best.upper);
    if (is_better.is_unknown())
      return {Real::unknown(), Real::unknown(), true, std::nullopt, "", std::nullopt};
    if (is_better.is_true())
      best = {reached, reached, true, profile.law().encoder(), name, std::nullopt};
  }
  return best;
}

Real ProfiledClass::value(EncoderGoal goal, const std::function<Real(const Real&)>& transform,
                          bool is_decreasing) {
  const EncoderOptimum& found = optimum(goal);
  if (found.is_exact) return transform(found.lower);
  const std::int64_t bits = question(goal).bits;
  return Real::between(rounded_down(transform(is_decreasing ? found.upper : found.lower), bits),
                       rounded_up(transform(is_decreasing ? found.lower : found.upper), bits));
}

Real ProfiledClass::min_loss() { return value(EncoderGoal::min_loss, std::identity()); }

Real ProfiledClass::margin(Distance distance) {
  const Real& own = reference().loss().value;
  if (setting().beta >= 1 || own.is_infinite()) return Real::undefined();
  return value(margin_goal(distance),
               [&](const Real& loss) { return (loss - own) / (1 - setting().beta); });
}

Real ProfiledClass::least_delta() {
  if (setting().beta >= 1 || reference().loss().value.is_infinite()) return Real::undefined();
  return value(EncoderGoal::least_delta, std::negate(), true);
}

std::vector<std::size_t> ProfiledClass::pairs_that_may_attain_min_loss() {
  const EncoderOptimum& found = optimum(EncoderGoal::min_loss);
  const EncoderQuestion asked = question(EncoderGoal::min_loss);
  std::vector<std::size_t> left;
  for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
    const Real least = pair_bound(pairs_, pair, found.evidence->duals[pair], asked).least(asked);
    if (at_most(least, found.upper).may_be_true()) left.push_back(pair);
  }
  return left;
}

Real ProfiledClass::witness_distance() {
  const EncoderOptimum& found = optimum(EncoderGoal::min_loss);
  if (!is_tight(EncoderGoal::min_loss)) return Real::unknown();
  if (!found.encoder) return found.lower.is_infinite() ? Real::undefined() : Real::unknown();
  return Profile(pairs_, *found.encoder).distance(tolerance().distance);
}

// The minimum is attained, so some minimiser is bad just when the bad encoders reach it.
Truth ProfiledClass::recovers() {
  const EncoderOptimum& bad = optimum(margin_goal(tolerance().distance));
  const EncoderOptimum& any = optimum(EncoderGoal::min_loss);
  if (less(any.upper, bad.lower).is_true()) return Truth::of(true);
  if (at_most(bad.upper, any.lower).is_true()) return Truth::of(false);
  // Enclosed losses never meet, but in a list a bad encoder may be seen to beat each of the rest.
  const auto is_bad_or_beaten = [&](Member& member) {
    return at_most(*tolerance().delta, member.profile.distance(tolerance().distance)).is_true() ||
           less(bad.upper, member.profile.loss().value).is_true();
  };
  const bool is_lost =
      encoder_class() == EncoderClass::listed && std::ranges::all_of(members_, is_bad_or_beaten);
  return is_lost ? Truth::of(false) : Truth::unknown();
}

std::map<EncoderGoal, EncoderEvidence> ProfiledClass::evidence() const {
  std::map<EncoderGoal, EncoderEvidence> result;
  for (const auto& [goal, found] : optima_) {
    if (found.evidence) result[goal] = *found.evidence;
  }
  return result;
}

}  // namespace exactinfo
