#pragma once

#include "lib/document/tree.hpp"
#include "lib/model/instance.hpp"
#include "verifiers/kernel/evidence.hpp"

namespace exactinfo {

Tree write_evidence(const Evidence& evidence, const Instance& instance);
Tree write_tally(const Tally& tally);
Tree write_scope(const Scope& scope);

}  // namespace exactinfo
