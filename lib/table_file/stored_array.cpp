#include "lib/table_file/stored_array.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "lib/case/case_writer.hpp"
#include "lib/case/float_text.hpp"
#include "lib/table_file/npy_format.hpp"

namespace exactinfo {
namespace {

void flatten(const Field& list, std::size_t depth, StoredArray& array) {
  if (depth == array.shape.size()) return array.entries.push_back(list.tree());
  if (list.items().size() != array.shape[depth])
    list.fail("the table is ragged; give each list as many entries as the first");
  for (const auto& item : list.items()) flatten(item, depth + 1, array);
}

}  // namespace

void require_few_entries(std::size_t count, const Place& file) {
  if (count > kMostStoredEntries)
    file.fail(fmt::format("a table may have at most {} entries", kMostStoredEntries));
}

StoredArray transposed(StoredArray array, const std::vector<std::size_t>& order) {
  std::vector<std::size_t> strides(array.shape.size(), 1);
  for (std::size_t axis = strides.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * array.shape[axis];
  StoredArray result{{}, {}, array.type};
  for (const std::size_t axis : order) result.shape.push_back(array.shape[axis]);
  result.entries.reserve(array.entries.size());
  for (std::size_t index = 0; index < array.entries.size(); ++index) {
    std::size_t source = 0;
    for (std::size_t axis = order.size(), rest = index; axis-- > 0; rest /= result.shape[axis])
      source += (rest % result.shape[axis]) * strides[order[axis]];
    result.entries.push_back(std::move(array.entries[source]));
  }
  return result;
}

std::vector<std::size_t> axis_order(const Field& options, std::size_t count) {
  std::vector<std::size_t> order;
  const auto axes = options.find("axes");
  for (const auto& axis : axes ? axes->items() : std::vector<Field>())
    order.push_back(axis.whole_number(0, count - 1));
  if (axes && (order.size() != count || std::set(order.begin(), order.end()).size() != count))
    axes->fail(fmt::format("give each of its {} axes once, by its number from 0", count));
  while (order.size() < count) order.push_back(order.size());
  return order;
}

Tree to_tree(StoredArray& array, int line) {
  Tree data = nested(std::move(array.entries), array.shape);
  data.set_lines(line);
  return data;
}

Tree with_axes_in_order(const Field& data, const Field& options) {
  StoredArray array;
  for (const Tree* level = &data.tree(); !level->children.empty(); level = level->children.data())
    array.shape.push_back(level->children.size());
  flatten(data, 0, array);
  array = transposed(array, axis_order(options, array.shape.size()));
  return to_tree(array, data.tree().line);
}

StoredArray parse_npy(std::string_view bytes, const Place& file) {
  const NpyArray stored(bytes, file);
  require_few_entries(stored.count(), file);
  StoredArray array{stored.shape, {}, stored.type};
  array.entries.reserve(stored.count());
  for (std::size_t i = 0; i < stored.count(); ++i)
    array.entries.push_back(Tree::string(stored.type ? exact_float_text(stored.floating(i))
                                                     : stored.whole_number(i).text()));
  if (!stored.is_fortran) return array;
  std::ranges::reverse(array.shape);
  std::vector<std::size_t> order(array.shape.size());
  std::iota(order.rbegin(), order.rend(), 0);
  return transposed(std::move(array), order);
}

}  // namespace exactinfo
