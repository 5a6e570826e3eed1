#include "cli/shard_cover.hpp"

#include <fmt/core.h>

#include "lib/io/json.hpp"
#include "lib/model/family.hpp"

namespace exactinfo::cli {

void ShardCover::add(std::size_t position, const Checked& checked) {
  const auto& sweep = checked.conclusions.evidence.sweep;
  if (!sweep || !sweep->shard) return;
  const auto& family = checked.instance.family;
  auto set = std::ranges::find_if(sets_, [&](const Set& known) {
    return !difference(parse_json(known.family->document, ""), parse_json(family->document, ""));
  });
  if (set == sets_.end()) set = sets_.insert(set, {family, {}});
  set->parts.push_back({sweep->tally.range, position});
}

std::string ShardCover::fault_of(Set set) {
  std::ranges::sort(set.parts, {},
                    [](const Part& part) { return std::pair(part.range.begin, part.range.end); });
  const std::uint64_t size = set.family->size().small();
  set.parts.push_back({{size, size}, 0});
  std::uint64_t covered = 0;
  for (const auto& [range, position] : set.parts) {
    if (range.begin > covered)
      return fmt::format("no valid shard of its family covers instances {} to {}; give all of them",
                         covered, range.begin - 1);
    if (range.begin < covered)
      return fmt::format("two shards of its family cover instance {}; give each once", range.begin);
    covered = range.end;
  }
  return "";
}

std::map<std::size_t, std::string> ShardCover::faults() const {
  std::map<std::size_t, std::string> result;
  for (const auto& set : sets_) {
    const std::string fault = fault_of(set);
    for (const auto& part : set.parts) {
      if (!fault.empty()) result[part.position] = fault;
    }
  }
  return result;
}

}  // namespace exactinfo::cli
