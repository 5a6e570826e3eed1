#include "lib/engine/search_advisor.hpp"

#include "lib/search/rivals.hpp"

namespace exactinfo {

LatentHint SearchAdvisor::advise(GoalKind /*goal*/) { return {likely_rivals(instance_)}; }

}  // namespace exactinfo
