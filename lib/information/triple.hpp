#pragma once

#include "lib/information/entropy.hpp"
#include "lib/model/cache_keys.hpp"
#include "lib/model/setting.hpp"

namespace exactinfo {

/// The tables that each quantity of a triple is a function of.
namespace on {
constexpr Depends kLaw = kSource | kEncoder;
constexpr Depends kLawAndRouter = kLaw | kRouter;
constexpr Depends kLawAndDecoder = kLaw | kDecoder;
constexpr Depends kLawAndStrategy = kLaw | kStrategy;
constexpr Depends kPair = kSource | kRouter | kDecoder;
constexpr Depends kTriple = kLaw | kPair;
constexpr Depends variables(Variables set) {
  return kSource | ((set & kZ) != 0 ? kEncoder : 0) | ((set & kS) != 0 ? kStrategy : 0);
}
}  // namespace on

/// q*. With no strategy, only X and Y can be asked about, and any encoder serves.
inline Table reference_encoder(const Setting& setting) {
  return one_hot(setting.strategy.value_or(Latent(setting.source.value().cells())),
                 setting.labels.size);
}

/// What a triple is made of. It all must outlive the triple.
struct TripleParts {
  const Setting& setting;
  const Table* encoder;
  const Table* router = nullptr;   ///< Null for the induced one.
  const Table* decoder = nullptr;  ///< Null for the induced one.
  /// C(r, g); asked for only when needed.
  std::function<Rational(class Triple&)> cost = nullptr;
  /// For the instance's own triple in a sweep, whose tables change in place.
  const CacheKeys* cache_keys = nullptr;
  Depends given = on::kAll;
  /// Parts that have no rational table. Asking for a quantity of one is a logic error.
  Depends in_logits = 0;
};

/// An encoder, a router and a decoder in a setting. Each quantity is computed when first asked
/// for, and kept for as long as the tables that it depends on may come round again.
class Triple final : public Entropies {
 public:
  explicit Triple(TripleParts parts);

  const Setting& setting() const { return parts_.setting; }
  const Source& source() const { return setting().source.value(); }
  const Encoding& law();
  const Table& encoder() const { return *parts_.encoder; }
  const Table& router();
  const Table& decoder();
  const Table& induced_decoder();
  const Table& marginal();

  const Real& joint_entropy(Variables set) override;
  Real entropy(Variables a, Variables given) override;

  /// H(Y|X), and I(Y;Z|X).
  const Real& data_entropy();
  const Real& latent_information();
  const Real& reconstruction();
  const Real& rate();
  const Real& cost();
  const Real& dec_gap();
  const Real& prior_gap();
  const Real& marginal_kl();
  const Real& d_weak();
  const Real& d_strong();
  Real posterior_gap();
  Real loss();

 private:
  static constexpr std::size_t kSets = 16;

  template <class T, class Compute>
  const T& recall(Memo<T>& memo, Depends parts, Compute compute);

  void require_rational(Depends parts) const;
  const Latent* strategy() const { return setting().strategy ? &*setting().strategy : nullptr; }
  /// H(set|X), for a set without X.
  const Real& entropy_at_input(Variables set);

  TripleParts parts_;
  const CacheKeys& cache_keys_;
  std::array<std::uint8_t, on::kAll + 1> origins_{};

  Memo<Encoding> law_;
  Memo<Table> induced_decoder_, marginal_;
  std::array<Memo<Real>, kSets> entropies_, given_input_;
  Memo<Real> reconstruction_, rate_, cost_, dec_gap_, prior_gap_, marginal_kl_, d_weak_, d_strong_,
      latent_information_;
};

}  // namespace exactinfo
