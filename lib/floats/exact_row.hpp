#pragma once

// Rows of floats on the exact path, which is slow and has no limits of range.

#include <optional>
#include <string>

#include "lib/floats/float_row.hpp"
#include "lib/information/law.hpp"

namespace exactinfo {

struct RowFault {
  std::optional<std::size_t> entry;  ///< Nothing if the fault is the whole row's.
  std::string cause;                 ///< It follows the name of the entry or the row.
};

/// Why the row is not a law of its kind, if it is not.
std::optional<RowFault> find_fault(const FloatRow& row);

/// Of a row that has no fault.
std::vector<Logit> to_logits(const FloatRow& row);
Law to_law(const FloatRow& row);

/// Of two rows of one size that have no fault.
Real divergence(Divergence kind, const FloatRow& p, const FloatRow& q, Unit unit);

}  // namespace exactinfo
