#pragma once

#include "lib/resources/schedule.hpp"
#include "verifiers/encoders/dual_bound.hpp"
#include "verifiers/kernel/prover.hpp"

namespace exactinfo {

/// How hard a goal over free decoders is worked on. Work is counted in boxes, not by the clock, in
/// units of about a second.
struct BoxEffort {
  double work = 1;       ///< To narrow the bounds.
  double sign_work = 0;  ///< To tell whether any encoder that counts beats the strategy.
  /// Of the time that is left. The rule needs the rest, and so do other goals.
  double time_share = 0.25;
};

struct BoxResult {
  /// A cover of the encoders for each router, and the best encoder found.
  EncoderEvidence evidence = {};
  bool is_short_of_work = false;
};

/// Unless it is stopped, the result does not depend on the number of threads.
BoxResult search_boxes(const PairClass& pairs, const EncoderQuestion& question,
                       const BoxEffort& effort, const Schedule& schedule);

}  // namespace exactinfo
