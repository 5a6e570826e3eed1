#pragma once

#include "lib/measure/triple.hpp"
#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {

/// An instance under examination: all that statements and expressions may ask of it. Each part is
/// made when first asked for, and holds only verified values. It refers to its three arguments.
class Subject final : public Scope {
 public:
  Subject(const Instance& instance, const Control& control, Advisor& advisor);
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;

  const Instance& instance() const { return instance_; }
  /// The case's own triple: q or else q*, with r and g or else the pair that it induces.
  Triple& triple();
  HardClass& latents();
  /// Of X, Y, Z and S, or of the variables of a joint law.
  Entropies& entropies();

  /// What the verdicts so far have rested on.
  Evidence evidence() const;
  /// Why some values are known only by bounds, if any is.
  std::vector<std::string> shortfalls() const;

 private:
  Rational cost_of(Triple& triple);

  const Instance& instance_;
  const Control& control_;
  Advisor& advisor_;
  std::optional<Table> reference_encoder_;
  std::optional<Triple> triple_;
  std::optional<HardClass> latents_;
  std::optional<JointEntropies> joint_;
};

}  // namespace exactinfo
