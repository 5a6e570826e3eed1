#pragma once

// What a reader must be told beside a result, so as not to take it for the answer to another
// question.

#include "lib/evidence/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// If the case's own triple beats a strategy that is recovered among hard latents, a sentence that
/// says so.
std::optional<std::string> remark_on_own_triple(const Instance& instance,
                                                const Conclusions& conclusions);

}  // namespace exactinfo
