#include "verifiers/certificate/tally_reader.hpp"

#include "lib/model/family.hpp"

namespace exactinfo {

Scope read_scope(const Field& field) {
  field.allow_only({kPopulationNames.begin(), kPopulationNames.end()});
  Scope scope;
  for (std::size_t i = 0; i < kPopulationNames.size(); ++i) {
    if (const auto breadth = field.find(kPopulationNames.at(i)))
      scope.breadths.at(i) = static_cast<Breadth>(breadth->choice(kBreadthNames));
  }
  return scope;
}

Tally read_tally(const Field& field) {
  Tally tally;
  Range& range = tally.range;
  range.begin = field.at("begin").whole_number(0, kMostInstances - 1);
  range.end = field.at("end").whole_number(range.begin, kMostInstances - 1);
  for (const auto& row : field.at("statements").items()) {
    const auto items = row.items();
    if (items.size() != 8 && items.size() != 11) row.fail("expected 8 entries, or 11");
    StatementTally& statement = tally.statements.emplace_back();
    std::uint64_t left = range.size();
    for (std::size_t i = 0; i < statement.counts.size(); ++i) {
      statement.counts[i] = items[i].whole_number(0, left);
      left -= statement.counts[i];
    }
    if (left > 0) row.fail("the counts do not add up to the range");
    if (items.size() == 8) statement.details.reset();
    if (range.size() == 0) continue;
    statement.example = items[4].whole_number(range.begin, range.end - 1);
    statement.intricacy = items[5].whole_number(0, kMostInstances - 1);
    statement.equalities = items[6].whole_number(0, range.size());
    if (!items[7].is_null()) statement.tightest = items[7].whole_number(range.begin, range.end - 1);
    if (items.size() == 8) continue;
    statement.details = {items[8].whole_number(0, statement.counts[0]),
                         items[9].whole_number(0, range.end - 1), read_scope(items[10])};
  }
  return tally;
}

}  // namespace exactinfo
