#pragma once

#include "lib/io/tree.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// The instance as a self-contained case, which `read_case` reads back to the same instance.
Tree write_instance(const Instance& instance);

/// The same as a person would write it: probabilities as fractions, and no key that has its
/// default.
Tree write_readable_instance(const Instance& instance);

/// A flat list of values as nested lists of the given shape.
Tree nested(std::vector<Tree> values, const std::vector<std::size_t>& shape);

Tree write_table(const Table& table, const std::vector<std::size_t>& shape,
                 const std::optional<Rational>& cost = std::nullopt);

}  // namespace exactinfo
