#pragma once

#include "lib/document/field.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// Reads an instance in canonical form. Throws InputError unless it is well formed.
Instance read_instance(const Field& root);

/// A whole number of any size, in decimal digits alone.
Integer read_natural(const Field& field);
/// The entries of nested lists of exactly this shape, in row-major order.
std::vector<Field> read_entries(const Field& lists, std::span<const std::size_t> shape);
/// `{"weights": LISTS}`, with rows along the last axis.
Table read_weights(const Field& table, const std::vector<std::size_t>& shape);

}  // namespace exactinfo
