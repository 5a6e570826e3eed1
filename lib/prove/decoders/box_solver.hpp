#pragma once

#include "lib/base/control.hpp"
#include "lib/prove/decoders/relaxation.hpp"

namespace exactinfo {

/// A box is closed once its bound on the loss, over encoders with distance >= delta, reaches
/// `target`. Both are in nats.
struct BoxGoal {
  double delta = 0;
  double target = 0;
};

struct BoxPart {
  EncoderBox box;
  double bound;
  WarmStart<double> warm = {};
};

/// What became of one box.
struct SolvedBox {
  /// A dual point, the parts that it cuts off, and a last split if there are two `parts`.
  std::vector<CoverStep> steps;
  /// How many of the parts that were cut off are upper ones, which end after all the rest.
  std::size_t late_ends = 0;
  double bound = 0;
  std::vector<BoxPart> parts;  ///< None; all that the cuts leave; or its lower and upper part.

  /// The relaxation's own encoder, which may be a good one.
  std::vector<double> masses;
  double loss = INFINITY;
  double distance = 0;
};

/// Bounds boxes of one programme, shrinks them and chooses their splits. It serves one thread.
class BoxSolver {
 public:
  explicit BoxSolver(const FreeProgramme& programme)
      : programme_(programme), relaxation_(programme, true) {}

  SolvedBox solve(BoxPart part, const BoxGoal& goal, const Control& control);
  FreeRelaxation<double>& relaxation() { return relaxation_; }

 private:
  std::vector<MassRange<double>> ranges_of(const EncoderBox& box);
  double bound_of(const std::vector<double>& dual, const EncoderBox& box);
  double optimise(const BoxPart& part, const Control& control);
  std::optional<BoxDual> rounded_dual(const EncoderBox& box, double& bound);
  void break_symmetry(EncoderBox& box, std::size_t variable, SolvedBox& result) const;
  void cut_off_closed_parts(EncoderBox& box, SolvedBox& result);
  std::optional<CoverStep> choose_split(const EncoderBox& box);
  double current_bound(const EncoderBox& box) {
    return box.is_empty() ? INFINITY : relaxation_.minorant().over(box) + (nu_ * goal_.delta);
  }

  const FreeProgramme& programme_;
  FreeRelaxation<double> relaxation_;
  BoxGoal goal_;
  double nu_ = 0;
};

inline double to_probability(std::int64_t units) {
  return static_cast<double>(units) / Span::kCertain;
}

}  // namespace exactinfo
