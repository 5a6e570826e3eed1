#include "lib/engine/shard_cover.hpp"

#include <fmt/format.h>

#include "lib/case/case_writer.hpp"
#include "lib/document/json.hpp"
#include "lib/model/family.hpp"
#include "lib/output/tree_difference.hpp"

namespace exactinfo {
namespace {

struct Part {
  Range range;
  Checked* certificate;
};

struct Set {
  std::shared_ptr<const Family> family;
  std::vector<Part> parts;
};

std::string fault_of(Set set) {
  std::ranges::sort(set.parts, {},
                    [](const Part& part) { return std::pair(part.range.begin, part.range.end); });
  const std::uint64_t size = set.family->size().small();
  set.parts.push_back({{size, size}, nullptr});
  std::uint64_t covered = 0;
  for (const auto& [range, certificate] : set.parts) {
    if (range.begin > covered)
      return fmt::format("no valid shard of its family covers instances {} to {}; give all of them",
                         covered, range.begin - 1);
    if (range.begin < covered)
      return fmt::format("two shards of its family cover instance {}; give each once", range.begin);
    covered = range.end;
  }
  return "";
}

}  // namespace

void require_whole_families(std::vector<Checked>& certificates) {
  std::vector<Set> sets;
  for (Checked& checked : certificates) {
    const auto& sweep = checked.conclusions.evidence.sweep;
    if (checked.failure || !sweep || !sweep->shard) continue;
    const auto& family = checked.instance.family;
    auto set = std::ranges::find_if(sets, [&](const Set& known) {
      return !difference(write_family(*known.family), write_family(*family));
    });
    if (set == sets.end()) set = sets.insert(set, {family, {}});
    set->parts.push_back({sweep->tally.range, &checked});
  }
  for (const Set& set : sets) {
    const std::string fault = fault_of(set);
    for (const auto& [range, certificate] : set.parts) {
      if (!fault.empty())
        certificate->failure = {Status::failed,
                                fmt::format("rejected: {}: {}", certificate->path, fault)};
    }
  }
}

}  // namespace exactinfo
