#pragma once

#include <set>

#include "verifiers/encoders/profiled_class.hpp"
#include "verifiers/kernel/scope.hpp"
#include "verifiers/latents/hard_class.hpp"
#include "verifiers/samples/chernoff.hpp"
#include "verifiers/samples/sample_view.hpp"

namespace exactinfo {

/// What is true of every sample of one size, or of some where there are too many.
struct SampleSurvey {
  std::size_t samples = 0;
  bool is_whole = false;
  /// An empirical minimiser's population loss is within twice the deviation of the reference's.
  Truth minimisers_stay_near = Truth::of(true);
  /// Every empirical minimiser is good where the deviation is below Gamma/2.
  Truth small_deviations_recover = Truth::of(true);
  /// deviation <= 2·s·TV(sample, population).
  Truth deviation_follows_distance = Truth::of(true);
  Real mean_deviation;  ///< If it is whole.
};

/// A class of latents, or of triples, as it fares on samples. Each value is found when first asked.
class SampledClass {
 public:
  /// Candidates are listed while they have at most this many losses in all.
  static constexpr std::size_t kMostLosses = 1 << 18;

  SampledClass(HardClass& latents, const Sampling& sampling, const Control& control,
               Prover& prover);
  SampledClass(ProfiledClass& classes, const Sampling& sampling, const Control& control,
               Prover& prover);
  SampledClass(const SampledClass&) = delete;
  SampledClass& operator=(const SampledClass&) = delete;

  const Sampling& sampling() const { return sampling_; }
  /// The name of one of its values, which for triples starts with "profiled_".
  std::string name(std::string_view value) const {
    return (is_of_triples_ ? "profiled_" : "") + std::string(value);
  }
  /// Why it has no table, if it has none.
  enum class Obstacle : std::uint8_t { none, too_many_for_beta, infinite_class, infinite_loss };
  Obstacle obstacle() const { return obstacle_; }
  const LossTable& table() const { return table_; }
  /// Whether the table is the whole class, and not just the reference and the witnesses.
  bool is_whole() const { return is_whole_; }
  Population population() const {
    return is_of_triples_ ? Population::triples : Population::latents;
  }
  /// What each candidate of the table is: a latent, or an encoder with a pair.
  const std::vector<Member>& latents() const { return latents_; }
  const auto& triples() const { return triples_; }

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
  Real failure_against_eta(const Integer& samples);
  /// The Chernoff bound on it; nothing unless the table is whole and Gamma > 0.
  std::optional<Real> chernoff_bound(const Integer& samples);
  /// These need finite losses, and are about samples of the case's size.
  const SampleSurvey& survey();
  /// Nothing if the class or its signed samples are too many.
  const std::optional<Real>& rademacher_average();
  /// These are about the case's observed sample.
  const SampleView& observed();
  Real observed_deviation();

  /// The names of the enumerations that were stopped.
  const std::set<std::string>& abandoned() const { return abandoned_; }

 private:
  Real least_samples(const Real& proxy, const Integer& events);
  Real failure_bounds(const Integer& samples);

  const Setting& setting_;
  const Sampling& sampling_;
  const Control& control_;
  Prover& prover_;
  bool is_of_triples_ = false;
  Obstacle obstacle_ = Obstacle::none;
  LossTable table_;
  bool is_whole_ = false;
  Integer size_;
  Real gap_ = Real::undefined();
  std::vector<Member> latents_;
  std::vector<std::pair<ProfiledClass::Member*, std::size_t>> triples_;
  std::optional<SampleSurvey> survey_;
  std::optional<std::optional<Real>> rademacher_average_;
  std::optional<SampleView> observed_;
  std::optional<Real> half_range_;
  std::optional<ChernoffRates> rates_;
  std::map<Integer, Real> failures_;
  std::set<std::string> abandoned_;
};

}  // namespace exactinfo
