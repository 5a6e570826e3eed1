#pragma once

#include "lib/measure/entropy.hpp"

namespace exactinfo {

/// What a triple is made of. It all must outlive the triple.
struct TripleParts {
  const Instance& instance;
  const Table* encoder;
  const Table* router = nullptr;   ///< Null for the induced one.
  const Table* decoder = nullptr;  ///< Null for the induced one.
  /// C(r, g); asked for only when needed.
  std::function<Rational(class Triple&)> cost = nullptr;
};

/// An encoder, a router and a decoder on an instance. Each quantity is computed once, when asked.
class Triple final : public Entropies {
 public:
  explicit Triple(TripleParts parts) : parts_(std::move(parts)) {}

  const Instance& instance() const { return parts_.instance; }
  const Source& source() const { return *instance().source; }
  const Encoding& law();
  const Table& encoder() const { return *parts_.encoder; }
  const Table& router();
  const Table& decoder();
  const Table& induced_decoder();
  const Table& marginal();

  const Real& joint_entropy(Variables set) override;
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
  template <class T>
  using Known = std::optional<T>;

  TripleParts parts_;
  Known<Encoding> law_;
  Known<Table> induced_decoder_, marginal_;
  std::array<Known<Real>, kSets> entropies_;
  Known<Real> data_entropy_, latent_information_, reconstruction_, rate_, cost_, dec_gap_,
      prior_gap_, marginal_kl_, d_weak_, d_strong_;
};

}  // namespace exactinfo
