#pragma once

#include "lib/base/control.hpp"
#include "verifiers/latents/link_matrix.hpp"

namespace exactinfo {

/// A box of latents with a message for each value at each end of each link, and the means to
/// improve them. The messages are always such that the verifier derives one end's from the other's.
class Relaxation {
 public:
  Relaxation(const LatentTables& tables, const Domains& domains, const Control& control);
  /// The same messages on a smaller box.
  Relaxation restricted_to(const Domains& domains) const;

  /// Each value with all that is charged to it.
  std::vector<Candidates> charged() const;
  const std::vector<Candidates>& box() const { return box_; }
  /// The number of pairs of values on all links.
  std::size_t pairs() const;
  /// The number of messages that a plan holds for it.
  std::size_t message_count() const;
  /// The messages as a plan holds them.
  std::vector<std::int32_t> held_messages() const;

  /// Updates each link once, by the handshake of MPLP++ (Tourani, Shekhovtsov, Rother and
  /// Savchynskyy, ECCV 2018), for the score worth·I - C with I and C in the units of the tables.
  /// On a sparse graph, two sequential sweeps first carry the news from end to end.
  void pass(double worth);
  /// Frees the matrices, which the next pass builds again.
  void release() { matrices_.clear(); }

  /// Picks a value for each site in turn, by its belief given those already picked.
  std::vector<std::uint32_t> decode(double worth) const;

 private:
  using Messages = std::vector<std::int32_t>;

  LinkMatrix matrix(std::size_t link) const;
  void build_matrices();
  void sweep(bool is_forward, std::vector<Messages>& beliefs);
  void update(std::size_t link, const LinkMatrix& costs, std::vector<Messages>& beliefs);

  const LatentTables& tables_;
  const Control& control_;
  int coarse_bits_;
  unsigned threads_;  ///< As many as can each hold a matrix.
  std::vector<Candidates> box_;
  std::vector<std::array<Messages, 2>> messages_;
  std::vector<std::optional<LinkMatrix>> matrices_;
  bool goes_forward_ = true;
};

}  // namespace exactinfo
