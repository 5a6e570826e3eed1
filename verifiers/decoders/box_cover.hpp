#pragma once

#include "verifiers/decoders/encoder_box.hpp"
#include "verifiers/encoders/dual_bound.hpp"

namespace exactinfo {

/// A lower bound on the question's quantity, L or -d, over all the encoders or all the hard ones,
/// with every pair of the programme. Throws InputError unless the steps cover them.
Real follow_cover(const Cover& cover, const FreeProgramme& programme, bool is_hard,
                  const EncoderQuestion& question);

}  // namespace exactinfo
