#include "verifiers/encoders/profile.hpp"

#include "lib/information/distance.hpp"
#include "lib/information/elbo.hpp"
#include "lib/information/entropy.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/functions.hpp"

namespace exactinfo {

Profile::Profile(const PairClass& pairs, const Table& encoder)
    : pairs_(pairs), law_(pairs.source(), encoder, pairs.setting().unit) {}

const Table& Profile::router(std::size_t index) const {
  const Table* table = pairs_.routers()[index].table;
  return table != nullptr ? *table : law_.induced_router();
}

void Profile::compute_gaps() {
  for (std::size_t g = dec_gaps_.size(); g < pairs_.decoders().size(); ++g)
    dec_gaps_.push_back(exactinfo::dec_gap(law_, pairs_.decoders()[g].table));
  for (std::size_t r = prior_gaps_.size(); r < pairs_.routers().size(); ++r)
    prior_gaps_.push_back(
        pairs_.routers()[r].table == nullptr ? 0 : exactinfo::prior_gap(law_, router(r)));
}

const Real& Profile::dec_gap(std::size_t pair) {
  compute_gaps();
  return dec_gaps_[pairs_.decoder_index(pair)];
}

const Real& Profile::prior_gap(std::size_t pair) {
  compute_gaps();
  return prior_gaps_[pairs_.router_index(pair)];
}

Real Profile::gaps(std::size_t pair) {
  return dec_gap(pair) + (pairs_.setting().beta * prior_gap(pair));
}

Real Profile::marginal_kl(std::size_t pair) {
  const Table mixture =
      marginal(law_.source(), router(pairs_.router_index(pair)), *pairs_.decoder(pair).table);
  return exactinfo::marginal_kl(law_.source(), mixture, law_.unit());
}

// A first pass in balls leaves only the pairs that may attain the minimum for exact comparison.
Least Profile::least(const std::vector<Real>& of_routers,
                     const std::vector<Real>& of_decoders) const {
  const Setting& setting = pairs_.setting();
  const Enclosure lambda = Enclosure::of(setting.lambda, kFastBits);
  std::vector<Ball> decoder_balls;
  for (const auto& term : of_decoders) {
    decoder_balls.push_back(pairs_.size() > 1 ? term.enclose(kFastBits).ball() : Ball::whole());
  }
  std::vector<std::pair<std::size_t, Ball>> finite;
  Ball lowest = Ball::whole();
  for (std::size_t r = 0; r < of_routers.size(); ++r) {
    const Real weighted = setting.beta * of_routers[r];
    if (weighted.is_infinite()) continue;
    const Ball router_ball = pairs_.size() > 1 ? weighted.enclose(kFastBits).ball() : Ball::whole();
    for (std::size_t g = 0; g < of_decoders.size(); ++g) {
      if (of_decoders[g].is_infinite()) continue;
      const std::size_t pair = pairs_.pair(r, g);
      const Ball ball = router_ball + decoder_balls[g] +
                        (lambda * Enclosure::of(pairs_.cost(pair), kFastBits)).ball();
      if (ball.middle.high + ball.radius < lowest.middle.high + lowest.radius) lowest = ball;
      if ((ball - lowest).sign().less) finite.emplace_back(pair, ball);
    }
  }

  Least best;
  for (const auto& [pair, ball] : finite) {
    if (!(ball - lowest).sign().less) continue;
    Real value = of_decoders[pairs_.decoder_index(pair)] + (setting.lambda * pairs_.cost(pair));
    value.add(setting.beta, of_routers[pairs_.router_index(pair)]);
    const Order order = compare(value, best.value, Expecting::tie);
    if (!order.is_decided()) return {Real::unknown(), {}};
    if (order.less) best = {std::move(value), {}};
    if (!order.greater) best.pairs.push_back(pair);
  }
  return best;
}

const Least& Profile::loss() {
  if (loss_) return *loss_;
  if (pairs_.has_free_decoders())
    return loss_.emplace(Least{pairs_.free().at_best(law_, PairQuantity::loss), {}});
  std::vector<Real> rates;
  std::vector<Real> reconstructions;
  for (std::size_t r = 0; r < pairs_.routers().size(); ++r) {
    rates.push_back(pairs_.setting().beta.is_zero() ? 0 : rate(law_, router(r)));
  }
  for (const auto& g : pairs_.decoders()) reconstructions.push_back(reconstruction(law_, g.table));
  return loss_.emplace(least(rates, reconstructions));
}

// By the ELBO decomposition, the best pair saves as much of the one as of the other.
const Least& Profile::cost() {
  if (pairs_.has_free_decoders() && !cost_) {
    const BestPair& best = best_pair();
    cost_ = Least{best.shown ? best.shown->surplus + best.saving : Real::infinity(), {}};
  }
  if (cost_) return *cost_;
  compute_gaps();
  return cost_.emplace(least(prior_gaps_, dec_gaps_));
}

Real Profile::information() const {
  const auto given_input = [&](Variables set) { return entropy_given_input(law_, nullptr, set); };
  return given_input(kY) + given_input(kZ) - given_input(kY | kZ);
}

Real Profile::score() {
  const Rational& beta = pairs_.setting().beta;
  return beta < 1 ? information() - (cost().value / (1 - beta)) : Real::undefined();
}

const Real& Profile::distance(Distance kind) {
  auto& known = distances_.at(static_cast<std::size_t>(kind));
  if (!known)
    known = (kind == Distance::weak ? d_weak : d_strong)(law_, *pairs_.setting().strategy);
  return *known;
}

std::optional<std::size_t> Profile::induced_pair() const {
  const Table induced = law_.induced_decoder();
  std::vector<std::size_t> decoders;
  for (std::size_t g = 0; g < pairs_.decoders().size(); ++g) {
    if (agrees_where_live(induced, *pairs_.decoders()[g].table)) decoders.push_back(g);
  }
  std::optional<std::size_t> cheapest;
  for (std::size_t r = 0; r < pairs_.routers().size() && !decoders.empty(); ++r) {
    if (!agrees_where_live(law_.induced_router(), router(r))) continue;
    for (const std::size_t g : decoders) {
      if (!cheapest || pairs_.cost(pairs_.pair(r, g)) < pairs_.cost(*cheapest))
        cheapest = pairs_.pair(r, g);
    }
  }
  return cheapest;
}

// A pair with gaps can tie the induced one only by being cheaper.
Real Profile::faithful_lambda() {
  if (pairs_.setting().beta.is_zero() || pairs_.has_free_decoders()) return Real::undefined();
  const auto induced = induced_pair();
  if (!induced) return 0;
  Real least = Real::infinity();
  for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
    const Rational saving = pairs_.cost(*induced) - pairs_.cost(pair);
    if (saving.sign() > 0) least = min(least, gaps(pair) / saving);
  }
  return least;
}

// Only one way of filling in dead rows is priced, and another may be within `max_cost`.
Truth Profile::has_induced_pair() const {
  if (induced_cost()) return Truth::of(true);
  const Classes& classes = pairs_.problem().classes;
  if (!classes.max_cost || classes.decoder_class != DecoderClass::all) return Truth::of(false);
  for (const std::size_t x : law_.source().live_inputs()) {
    if (law_.induced_router()[x].support() < law_.labels()) return Truth::unknown();
  }
  return Truth::of(false);
}

std::optional<Rational> Profile::induced_cost() const {
  if (pairs_.has_free_decoders()) {
    const auto induced = pairs_.free().induced_pair(law_);
    return induced ? std::optional(induced->cost) : std::nullopt;
  }
  const auto pair = induced_pair();
  return pair ? std::optional(pairs_.cost(*pair)) : std::nullopt;
}

Real Profile::at_pair(PairQuantity quantity, std::size_t pair) {
  switch (quantity) {
    case PairQuantity::reconstruction:
      return reconstruction(law_, pairs_.decoder(pair).table);
    case PairQuantity::rate:
      return rate(law_, router(pairs_.router_index(pair)));
    case PairQuantity::cost:
      return pairs_.cost(pair);
    case PairQuantity::dec_gap:
      return dec_gap(pair);
    case PairQuantity::prior_gap:
      return prior_gap(pair);
    default:
      return marginal_kl(pair);
  }
}

Real Profile::at_best(PairQuantity quantity) {
  if (quantity == PairQuantity::loss) return loss().value;
  if (pairs_.has_free_decoders()) return pairs_.free().at_best(law_, quantity);
  if (loss().pairs.empty()) return loss().value.is_infinite() ? Real::undefined() : Real::unknown();
  // At beta = 0 the loss ignores the router, so each of all routers is best.
  const bool is_of_router = quantity == PairQuantity::rate || quantity >= PairQuantity::prior_gap;
  if (is_of_router && pairs_.problem().classes.has_all_routers && pairs_.setting().beta.is_zero())
    return Real::between(0, Real::infinity());
  std::vector<Real> values;
  for (const std::size_t pair : loss().pairs) values.push_back(at_pair(quantity, pair));
  return hull(values);
}

}  // namespace exactinfo
