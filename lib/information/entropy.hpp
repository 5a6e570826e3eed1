#pragma once

// Entropies of sets of random variables. A set is a mask with one bit a variable.

#include <map>
#include "lib/information/encoding.hpp"
#include "lib/model/latent.hpp"

namespace exactinfo {

using Variables = std::uint32_t;
constexpr Variables kX = 1;
constexpr Variables kY = 2;
constexpr Variables kZ = 4;
constexpr Variables kS = 8;

/// Anything that has joint entropies, and so the quantities that they define.
class Entropies {
 public:
  virtual ~Entropies() = default;
  virtual const Real& joint_entropy(Variables set) = 0;

  /// H(A|C).
  virtual Real entropy(Variables a, Variables given);
  /// I(A;B|C).
  Real information(Variables a, Variables b, Variables given);
  /// H(A|B,C) + H(B|A,C).
  Real variation(Variables a, Variables b, Variables given = 0);
};

/// The masses of the values of `set`, without X, at one input and over its denominator. They are in
/// row-major order of Y, Z and S. The strategy is needed only if the set has S.
std::vector<Integer> marginal_at(const Encoding& law, const Latent* strategy, Variables set,
                                 std::size_t x);

/// The same summed over the inputs, as one row.
Table pooled_marginal(const Encoding& law, const Latent* strategy, Variables set);

/// H(set|X), and H(set), for a set without X.
Real entropy_given_input(const Encoding& law, const Latent* strategy, Variables set);
Real pooled_entropy(const Encoding& law, const Latent* strategy, Variables set);

/// E_x min(log K, H(Y|X=x)): the most that any encoder with K labels can say about Y.
Real most_information(const Source& source, std::size_t labels, Unit unit);

/// The entropies of a joint law of named variables. It refers to the law.
class JointEntropies final : public Entropies {
 public:
  JointEntropies(const std::vector<std::size_t>& shape, const Row& law, Unit unit)
      : shape_(shape), law_(law), unit_(unit) {}
  const Real& joint_entropy(Variables set) override;

 private:
  const std::vector<std::size_t>& shape_;
  Row law_;
  Unit unit_;
  std::map<Variables, Real> known_;
};

}  // namespace exactinfo
