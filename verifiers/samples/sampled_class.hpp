#pragma once

#include <set>

#include "verifiers/encoders/profiled_class.hpp"
#include "verifiers/latents/hard_class.hpp"
#include "verifiers/samples/chernoff.hpp"

namespace exactinfo {

/// A class of latents, or of triples, as it fares on samples. Each value is found when first asked.
class SampledClass {
 public:
  /// Candidates are listed while they have at most this many losses in all.
  static constexpr std::size_t kMostLosses = 1 << 18;

  SampledClass(HardClass& latents, const Control& control, Prover& prover);
  SampledClass(ProfiledClass& classes, const Control& control, Prover& prover);
  SampledClass(const SampledClass&) = delete;
  SampledClass& operator=(const SampledClass&) = delete;

  const Instance& instance() const { return instance_; }
  /// "" or "profiled_", which starts the names of its values.
  std::string name(std::string_view value) const { return std::string(prefix_).append(value); }
  /// A hypothesis without which it has no table; empty if it has one.
  std::string_view obstacle() const { return obstacle_; }
  const LossTable& table() const { return table_; }
  /// Whether the table is the whole class, and not just the reference and the witnesses.
  bool is_whole() const { return is_whole_; }
  std::string coverage() const;
  Population population() const {
    return prefix_.empty() ? Population::latents : Population::triples;
  }
  Exhibit exhibit(std::string role, std::size_t candidate) const {
    return exhibit_(std::move(role), candidate);
  }

  /// N, and Gamma.
  const Integer& size() const { return size_; }
  const Real& gap() const { return gap_; }
  /// s: half the widest range of a candidate's losses.
  const Real& half_range();
  /// Whether the case's variance proxy is one: true if it is at least s², false if it is below some
  /// variance, and otherwise unknown. True where the case has none.
  Truth has_valid_proxy();

  /// These three are undefined unless Gamma > 0. The first uses the case's proxy in place of s².
  Real sample_bound();
  Real certified_samples();
  /// The bound that holds for any class, by the number of live cells.
  Real cell_bound();

  /// Exact if the samples can be enumerated, and otherwise between two bounds.
  Real failure_probability(const Integer& samples);
  /// The same where only a verdict is wanted, and bounds may be enough to compare it with eta.
  Real failure_against_eta(const Integer& samples, const Finding& finding);
  /// The Chernoff bound on it; nothing unless the table is whole and Gamma > 0.
  std::optional<Real> chernoff_bound(const Integer& samples);
  /// The names of the enumerations that were stopped.
  const std::set<std::string>& abandoned() const { return abandoned_; }

 private:
  Real least_samples(const Real& proxy, const Integer& events);
  Real failure_bounds(const Integer& samples);

  const Instance& instance_;
  const Control& control_;
  Prover& prover_;
  std::string_view prefix_;
  std::string_view obstacle_;
  LossTable table_;
  bool is_whole_ = false;
  Integer size_;
  Real gap_ = Real::undefined();
  std::function<Exhibit(std::string, std::size_t)> exhibit_;
  std::optional<Real> half_range_;
  std::optional<ChernoffRates> rates_;
  std::map<Integer, Real> failures_;
  std::set<std::string> abandoned_;
};

}  // namespace exactinfo
