#pragma once

// A few words on what a name stands for in one case, where a reader could take it for more.

#include "lib/model/instance.hpp"

namespace exactinfo {

/// Which member of a class, which class, or how many rows each name in the formula is about, as in
/// "dec_gap is with decoder 'A'". Empty if none needs that.
std::string gloss(const SourceText& formula, const Instance& instance);
/// The same for a value that is taken row by row, not averaged.
std::string gloss_by_row(const SourceText& formula, const Instance& instance);

/// With a space for each line break, since a claim may be typed as a block of YAML.
std::string on_one_line(std::string_view text);

/// Why this part of a formula has no value, given the values of the names in it.
std::string why_undefined(const std::string& part, const std::vector<NamedValue>& names,
                          const Instance& instance);

/// Why the classes of the case give no quantities about samples; empty if they may.
std::string_view why_triples_are_not_sampled(const Instance& instance);

}  // namespace exactinfo
