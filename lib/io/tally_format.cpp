#include "lib/io/tally_format.hpp"

#include "lib/model/family.hpp"

namespace exactinfo {

Tree write_tally(const Tally& tally) {
  Tree root = Tree::map();
  root.add("begin", Tree::number(tally.range.begin));
  root.add("end", Tree::number(tally.range.end));
  Tree& rows = root.add("statements", Tree::list());
  for (const auto& [counts, example, intricacy, equalities, tightest, undefined, first_undefined] :
       tally.statements) {
    Tree& row = rows.push(Tree::list());
    for (const std::uint64_t count : counts) row.push(Tree::number(count));
    for (const std::uint64_t number : {example, intricacy, equalities})
      row.push(Tree::number(number));
    row.push(tightest ? Tree::number(*tightest) : Tree());
    if (undefined == 0) continue;
    row.push(Tree::number(undefined));
    row.push(Tree::number(first_undefined));
  }
  return root;
}

Tally read_tally(const Field& field) {
  Tally tally;
  Range& range = tally.range;
  range.begin = field.at("begin").whole_number(0, kMostInstances - 1);
  range.end = field.at("end").whole_number(range.begin, kMostInstances - 1);
  for (const auto& row : field.at("statements").items()) {
    const auto items = row.items();
    if (items.size() != 8 && items.size() != 10) row.fail("expected 8 entries, or 10");
    StatementTally& statement = tally.statements.emplace_back();
    std::uint64_t left = range.size();
    for (std::size_t i = 0; i < statement.counts.size(); ++i)
      left -= statement.counts[i] = items[i].whole_number(0, left);
    if (left > 0) row.fail("the counts do not add up to the range");
    if (range.size() == 0) continue;
    statement.example = items[4].whole_number(range.begin, range.end - 1);
    statement.intricacy = items[5].whole_number(0, kMostInstances - 1);
    statement.equalities = items[6].whole_number(0, range.size());
    if (!items[7].is_null()) statement.tightest = items[7].whole_number(range.begin, range.end - 1);
    if (items.size() == 8) continue;
    statement.undefined = items[8].whole_number(1, statement.counts[0]);
    statement.first_undefined = items[9].whole_number(range.begin, range.end - 1);
  }
  return tally;
}

}  // namespace exactinfo
