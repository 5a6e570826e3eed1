#include "lib/floats/row_cursor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include "lib/base/error.hpp"

namespace exactinfo {

std::string RowCursor::name(const FloatArray& array, std::optional<std::size_t> entry) const {
  std::vector<std::string> parts;
  for (const std::ptrdiff_t position : index_) parts.push_back(std::to_string(position));
  parts[axis_] = entry ? std::to_string(*entry) : ":";
  return fmt::format("{}[{}]", array.name, fmt::join(parts, ", "));
}

void RowCursor::require_law(const FloatArray& array) const {
  if (const auto fault = find_fault(row(array)))
    throw InputError(fmt::format("{} {}", name(array, fault->entry), fault->cause));
}

Law RowCursor::law(const FloatArray& array) const {
  require_law(array);
  return to_law(row(array));
}

std::size_t checked_axis(const FloatArray& p, const FloatArray& q, std::ptrdiff_t axis) {
  const auto describe = [](const FloatArray& array) {
    return fmt::format("{} has shape ({})", array.name, fmt::join(array.shape, ", "));
  };
  if (p.shape != q.shape) throw InputError(fmt::format("{}, but {}", describe(p), describe(q)));
  const auto rank = std::ssize(p.shape);
  if (axis < -rank || axis >= rank)
    throw InputError(fmt::format("{}, so it has no axis {}", describe(p), axis));
  const std::size_t result = (axis + rank) % rank;
  if (p.shape[result] == 0) throw InputError(fmt::format("{}, so its rows are empty", describe(p)));
  return result;
}

double rounded(const Real& value, FloatType type, std::string_view what) {
  if (const auto nearest = round_to(value, type)) return *nearest;
  throw UndecidedError(
      fmt::format("the value for {} is too near to a tie in {} to be rounded", what, name(type)));
}

}  // namespace exactinfo
