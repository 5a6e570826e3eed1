#include "lib/measure/triple.hpp"

#include "lib/measure/distance.hpp"
#include "lib/measure/elbo.hpp"

namespace exactinfo {
namespace {

template <class T, class Compute>
const T& once(std::optional<T>& known, Compute compute) {
  if (!known) known.emplace(compute());
  return *known;
}

}  // namespace

const Encoding& Triple::law() {
  return once(law_, [&] { return Encoding(source(), encoder(), instance().unit); });
}

const Table& Triple::router() {
  return parts_.router != nullptr ? *parts_.router : law().induced_router();
}

const Table& Triple::decoder() {
  return parts_.decoder != nullptr ? *parts_.decoder : induced_decoder();
}

const Table& Triple::induced_decoder() {
  return once(induced_decoder_, [&] { return law().induced_decoder(); });
}

const Table& Triple::marginal() {
  return once(marginal_, [&] { return exactinfo::marginal(source(), router(), decoder()); });
}

const Real& Triple::joint_entropy(Variables set) {
  return once(entropies_.at(set), [&] {
    const Latent* strategy = instance().strategy ? &*instance().strategy : nullptr;
    if (set == kX) return mean_entropy(source().mu, instance().unit);
    if ((set & kX) == 0) return pooled_entropy(law(), strategy, set);
    return entropy_given_input(law(), strategy, set & ~kX) + joint_entropy(kX);
  });
}

const Real& Triple::data_entropy() {
  return once(data_entropy_, [&] { return entropy(kY, kX); });
}

const Real& Triple::latent_information() {
  return once(latent_information_, [&] { return information(kY, kZ, kX); });
}

const Real& Triple::reconstruction() {
  return once(reconstruction_, [&] { return exactinfo::reconstruction(law(), parts_.decoder); });
}

const Real& Triple::rate() {
  return once(rate_, [&] { return exactinfo::rate(law(), router()); });
}

const Real& Triple::cost() {
  return once(cost_, [&] { return Real(parts_.cost ? parts_.cost(*this) : 0); });
}

const Real& Triple::dec_gap() {
  return once(dec_gap_, [&] { return exactinfo::dec_gap(law(), parts_.decoder); });
}

const Real& Triple::prior_gap() {
  return once(prior_gap_, [&] { return exactinfo::prior_gap(law(), router()); });
}

const Real& Triple::marginal_kl() {
  return once(marginal_kl_,
              [&] { return exactinfo::marginal_kl(source(), marginal(), instance().unit); });
}

const Real& Triple::d_weak() {
  return once(d_weak_, [&] { return exactinfo::d_weak(law(), *instance().strategy); });
}

const Real& Triple::d_strong() {
  return once(d_strong_, [&] { return exactinfo::d_strong(law(), *instance().strategy); });
}

Real Triple::posterior_gap() {
  return exactinfo::posterior_gap(law(), router(), parts_.decoder, marginal());
}

Real Triple::loss() {
  Real total = reconstruction();
  total.add(instance().beta, rate());
  total.add(instance().lambda, cost());
  return total;
}

}  // namespace exactinfo
