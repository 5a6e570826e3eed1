#include "verifiers/decoders/box_cover.hpp"

#include "lib/base/cancellation.hpp"
#include "lib/number/functions.hpp"
#include "lib/number/log_domain.hpp"
#include "lib/number/outward.hpp"
#include "verifiers/decoders/minorant.hpp"

namespace exactinfo {
namespace {

struct OpenBox {
  EncoderBox box;
  const BoxDual* dual = nullptr;
};

class CoverFollower {
 public:
  CoverFollower(const FreeProgramme& programme, const EncoderQuestion& question)
      : programme_(programme),
        minorant_(programme),
        seeks_distance_(question.goal == EncoderGoal::least_delta),
        delta_(Enclosure::of(question.delta, kFastBits)),
        reference_loss_(rounded_up(question.reference_loss, question.bits).enclose(kFastBits)) {}

  Real run(const Cover& cover, bool is_hard) {
    std::vector<OpenBox> open{{EncoderBox(programme_, is_hard)}};
    for (const CoverStep& step : cover) {
      require_of_evidence(!open.empty(), "its cover goes on after the class is covered");
      heed_cancellation(programme_.groups() * programme_.labels);
      if (step.kind == CoverStep::Kind::dual) {
        open.back().dual = &step.dual;
        take(step.dual);
      } else if (step.kind == CoverStep::Kind::split) {
        require_memory(0);
        open.push_back(split_off_lower(open.back(), step));
      } else if (step.kind == CoverStep::Kind::order) {
        order(open.back().box, step);
      } else {
        end(open.back());
        open.pop_back();
      }
    }
    require_of_evidence(open.empty(), "its cover leaves out a box");
    if (std::isinf(least_)) return Real::infinity(least_ > 0 ? 1 : -1);
    return Rational::from_double(least_);
  }

 private:
  static OpenBox split_off_lower(OpenBox& upper, const CoverStep& step) {
    require_of_evidence(
        step.variable < upper.box.spans().size() && step.at > 0 && step.at < Span::kCertain,
        "its cover splits outside the box");
    OpenBox lower = upper;
    lower.box.restrict(step.variable, {.high = step.at});
    upper.box.restrict(step.variable, {.low = step.at});
    return lower;
  }

  /// Each encoder has a mirror image in the box, and in one of the two the variable is the smaller
  /// of two probabilities of one law.
  void order(EncoderBox& box, const CoverStep& step) const {
    const std::size_t own = step.variable % programme_.labels;
    const auto other = static_cast<std::size_t>(step.at);
    require_of_evidence(step.variable < box.spans().size() && other < programme_.labels &&
                            other != own && box.is_symmetric(own, other),
                        "its cover uses a symmetry that the box does not have");
    box.restrict(step.variable, {.high = Span::kCertain / 2});
  }

  void take(const BoxDual& dual) {
    if (&dual != taken_) take_dual(minorant_, dual, programme_, kFastBits);
    taken_ = &dual;
  }

  void end(const OpenBox& open) {
    if (open.box.is_empty()) return;
    if (open.dual == nullptr) return lower_to(Enclosure::whole());
    take(*open.dual);
    // On this box L - nu·d >= level.
    const Enclosure level = in_unit(minorant_.over(open.box), programme_.setting.unit, kFastBits);
    const Enclosure nu =
        Enclosure::scaled(taken_->entries[DualLayout::kOfDistance], -taken_->bits, kFastBits);
    if (!seeks_distance_) return lower_to(level + (nu * delta_));
    const Enclosure excess = level - reference_loss_;
    if (!Enclosing::is_positive(excess)) lower_to(excess / nu);
  }

  void lower_to(const Enclosure& bound) { least_ = std::min(least_, bound.ball().lower_end()); }

  const FreeProgramme& programme_;
  Minorant<Enclosing> minorant_;
  bool seeks_distance_;
  Enclosure delta_;
  Enclosure reference_loss_;
  const BoxDual* taken_ = nullptr;
  double least_ = INFINITY;
};

}  // namespace

Real follow_cover(const Cover& cover, const FreeProgramme& programme, bool is_hard,
                  const EncoderQuestion& question) {
  return CoverFollower(programme, question).run(cover, is_hard);
}

}  // namespace exactinfo
