#pragma once

#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

struct SummaryLine {
  std::string label;
  std::string text;
};

/// The result of one case in words: the answer first, and then what it rests on.
struct Summary {
  std::string answer;
  std::string setting;  ///< The parameters in force.
  std::vector<SummaryLine> lines = {};

  /// As `verify` prints it.
  std::string text(std::string_view case_name) const;
};

Summary summarise(const Instance& instance, const Conclusions& conclusions,
                  const std::vector<Skipped>& skipped = {},
                  const std::vector<std::string>& notes = {});

/// "15 hold, 1 vacuous".
std::string tally(const std::vector<Result>& results);

/// "only on some latents and samples" for a verdict of `holds` that is so; else empty.
std::string partial_scope(const Finding& finding);

/// The reason for a verdict, with the sides of a claim's deciding comparison.
std::string explanation(const Finding& finding, const Instance& instance);

/// The tables and parameters in which an instance may differ from others of its family.
std::string varied_parts(const Instance& instance, const Family& family);

}  // namespace exactinfo
