#include "lib/information/triple.hpp"

#include <stdexcept>
#include "lib/information/distance.hpp"
#include "lib/information/elbo.hpp"
#include "lib/number/linear_form.hpp"

namespace exactinfo {

Triple::Triple(TripleParts parts)
    : parts_(std::move(parts)),
      cache_keys_(parts_.cache_keys != nullptr ? *parts_.cache_keys : CacheKeys::fixed()) {
  for (Depends own = 0; own <= on::kAll && parts_.cache_keys != nullptr; ++own)
    origins_[own] = with_origins(own, parts_.given);
}

void Triple::require_rational(Depends parts) const {
  if ((with_origins(parts, parts_.given) & parts_.in_logits) != 0)
    throw std::logic_error("an exact value was asked of a table of logits");
}

template <class T, class Compute>
const T& Triple::recall(Memo<T>& memo, Depends parts, Compute compute) {
  return memo.get(cache_keys_, origins_[parts], [&] {
    if constexpr (std::is_same_v<T, Real>) {
      require_rational(parts);
      if (cache_keys_.is_shared(origins_[parts])) return compacted(compute());
    }
    return compute();
  });
}

const Encoding& Triple::law() {
  return recall(law_, on::kLaw, [&] { return Encoding(source(), encoder(), setting().unit); });
}

const Table& Triple::router() {
  require_rational(on::kRouter);
  return parts_.router != nullptr ? *parts_.router : law().induced_router();
}

const Table& Triple::decoder() {
  require_rational(on::kDecoder);
  return parts_.decoder != nullptr ? *parts_.decoder : induced_decoder();
}

const Table& Triple::induced_decoder() {
  return recall(induced_decoder_, on::kLaw, [&] { return law().induced_decoder(); });
}

const Table& Triple::marginal() {
  return recall(marginal_, on::kPair,
                [&] { return exactinfo::marginal(source(), router(), decoder()); });
}

const Real& Triple::entropy_at_input(Variables set) {
  return recall(given_input_.at(set), on::variables(set),
                [&] { return entropy_given_input(law(), strategy(), set); });
}

const Real& Triple::joint_entropy(Variables set) {
  return recall(entropies_.at(set), on::variables(set), [&] {
    if (set == kX) return mean_entropy(source().mu, setting().unit);
    if ((set & kX) == 0) return pooled_entropy(law(), strategy(), set);
    return entropy_at_input(set & ~kX) + joint_entropy(kX);
  });
}

Real Triple::entropy(Variables a, Variables given) {
  if ((given & kX) == 0) return Entropies::entropy(a, given);
  const Real& both = entropy_at_input((a | given) & ~kX);
  return given == kX ? both : both - entropy_at_input(given & ~kX);
}

const Real& Triple::data_entropy() { return entropy_at_input(kY); }

const Real& Triple::latent_information() {
  return recall(latent_information_, on::kLaw, [&] { return information(kY, kZ, kX); });
}

const Real& Triple::reconstruction() {
  return recall(reconstruction_, on::kLawAndDecoder,
                [&] { return exactinfo::reconstruction(law(), parts_.decoder); });
}

const Real& Triple::rate() {
  return recall(rate_, on::kLawAndRouter, [&] { return exactinfo::rate(law(), router()); });
}

const Real& Triple::cost() {
  return recall(cost_, on::kPair, [&] { return Real(parts_.cost ? parts_.cost(*this) : 0); });
}

const Real& Triple::dec_gap() {
  return recall(dec_gap_, on::kLawAndDecoder,
                [&] { return exactinfo::dec_gap(law(), parts_.decoder); });
}

const Real& Triple::prior_gap() {
  return recall(prior_gap_, on::kLawAndRouter,
                [&] { return exactinfo::prior_gap(law(), router()); });
}

const Real& Triple::marginal_kl() {
  return recall(marginal_kl_, on::kPair,
                [&] { return exactinfo::marginal_kl(source(), marginal(), setting().unit); });
}

const Real& Triple::d_weak() {
  return recall(d_weak_, on::kLawAndStrategy,
                [&] { return exactinfo::d_weak(law(), *setting().strategy); });
}

const Real& Triple::d_strong() {
  return recall(d_strong_, on::kLawAndStrategy,
                [&] { return exactinfo::d_strong(law(), *setting().strategy); });
}

Real Triple::posterior_gap() {
  return exactinfo::posterior_gap(law(), router(), parts_.decoder, marginal());
}

Real Triple::loss() {
  Real total = reconstruction();
  total.add(setting().beta, rate());
  total.add(setting().lambda, cost());
  return total;
}

}  // namespace exactinfo
