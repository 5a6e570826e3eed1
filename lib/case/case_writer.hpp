#pragma once

#include "lib/document/tree.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// The canonical form that certificates hold. Unless it is a sweep, it is also a valid case.
Tree write_instance(const Instance& instance);

Tree write_family(const Family& family);
/// The same as a person would write it: probabilities as fractions, and no key that has its
/// default.
Tree write_readable_instance(const Instance& instance);

/// A flat list of values as nested lists of the given shape.
Tree nested(std::vector<Tree> values, const std::vector<std::size_t>& shape);

Tree write_table(const Table& table, const std::vector<std::size_t>& shape,
                 const std::optional<Rational>& cost = std::nullopt);

}  // namespace exactinfo
