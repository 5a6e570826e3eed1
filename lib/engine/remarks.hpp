#pragma once

// What a reader must be told beside a result, so as not to take it for the answer to another
// question.

#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"
#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// Sets `own_triple`; or `caution`, if the case's own triple beats a strategy that is recovered
/// among hard latents.
/// `searching` finds `min_loss` if the conclusions lack it.
void remark_on_own_triple(const Instance& instance, Conclusions& conclusions,
                          Facts* searching = nullptr);

/// Why some values are known only by bounds, if any is. `limit` names one that was met, if any.
std::vector<std::string> shortfalls(Facts& facts, std::string_view limit);

}  // namespace exactinfo
