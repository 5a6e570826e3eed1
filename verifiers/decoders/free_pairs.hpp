#pragma once

#include <deque>
#include <map>
#include "lib/information/complexity.hpp"
#include "lib/information/encoding.hpp"
#include "verifiers/decoders/programme.hpp"
#include "verifiers/encoders/pair_class.hpp"

namespace exactinfo {

class Prover;

/// A pair that is proved to be in the class, with its exact terms at one encoder.
struct PricedPair {
  FreePair tables;  ///< With a listed router written out.
  Rational cost;
  Real loss;
  Real surplus;  ///< dec_gap + beta·prior_gap + lambda·cost, computed apart from the loss.
};

/// What is proved of the pairs that are best for one encoder.
struct BestPair {
  /// The prover's pair, or the induced one if that is found to be better. Nothing if every loss is
  /// infinite.
  std::optional<PricedPair> shown;
  /// The least loss less that of `shown`. It is one unknown, which cancels wherever it recurs.
  Real saving;
  std::vector<Real> floors;  ///< For each router, a lower bound on the loss.
  PairEvidence evidence;
};

/// The quantities of a triple that depend on its pair.
enum class PairQuantity : std::uint8_t {
  reconstruction,
  rate,
  cost,
  loss,
  dec_gap,
  prior_gap,
  marginal_kl
};

/// The pairs of a class with free decoders. It refers to its arguments.
class FreePairs {
 public:
  /// Throws InputError if no pair is within `max_cost`.
  FreePairs(const PairClass& pairs, Prover& prover);

  /// With this router of the class; null if every pair with it costs too much.
  std::unique_ptr<FreeProgramme> programme(std::size_t router,
                                           std::optional<Distance> distance) const;
  /// The cost of a pair; nothing unless it is in the class.
  std::optional<Rational> cost_in_class(const FreePair& pair) const;

  /// The pair that an encoder induces, with its dead rows filled in, if it is in the class.
  std::optional<PricedPair> induced_pair(const Encoding& law) const;

  /// Asks the prover once for each encoder. Throws InputError for evidence that is not valid.
  const BestPair& best(const Encoding& law);
  /// Bounds on a quantity at every pair that is best.
  Real at_best(const Encoding& law, PairQuantity quantity);
  /// For each encoder that was asked about, by its live rows in lowest terms.
  std::vector<std::pair<Table, PairEvidence>> evidence() const;

 private:
  const Table& router_of(const FreePair& pair) const;
  Rational cost_of(const FreePair& pair) const;
  FreePair plainest_pair(std::size_t router) const;
  std::optional<PricedPair> priced(const Encoding& law, FreePair pair) const;

  Real floor_with(const Encoding& law, std::size_t router, const BoxDual* dual) const;

  const PairClass& pairs_;
  Prover& prover_;
  Complexity complexity_;
  std::int64_t bits_;
  std::map<std::vector<Integer>, BestPair> known_;
};

/// The rows of live cells in lowest terms, and zeros elsewhere: equal for equal encoders.
Table reduced_encoder(const Table& encoder, const Source& source);

}  // namespace exactinfo
