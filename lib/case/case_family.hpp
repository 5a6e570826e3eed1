#pragma once

#include "lib/case/case.hpp"
#include "lib/document/field.hpp"
#include "lib/model/family.hpp"

namespace exactinfo {

/// Whether a case has a `sweep`, or a list in place of a scalar parameter.
bool describes_family(const Tree& document);

/// Reads such a case, calling `read_one` on the document of each base. The result is the first
/// base, with the family attached.
Case read_family(Tree document, const std::string& path,
                 Case (*read_one)(const Tree&, const std::string&));

/// Gives each swept table that `root` leaves out a uniform value of the right shape, in `document`.
void add_placeholders(const Field& root, const std::vector<SweptTable>& tables, Tree& document);

}  // namespace exactinfo
