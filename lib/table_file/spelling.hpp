#pragma once

// Ways to tell when two labels are one, and to show them.

#include <string>
#include <vector>

#include "lib/base/error.hpp"

namespace exactinfo {

/// The same for texts that differ only in how their accents are encoded (Unicode's NFC). Fails at
/// `place` if the text is not UTF-8.
std::string composed(const std::string& text, const Place& place);

/// Also the same if they differ in case, in the width of letters, in the spaces around them, or by
/// a last full stop.
std::string folded(const std::string& text);

/// For a message: all of a few labels, or the first and last of many.
std::string brief_labels(const std::vector<std::string>& labels);

}  // namespace exactinfo
