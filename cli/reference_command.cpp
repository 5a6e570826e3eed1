#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "lib/table_file/array_file.hpp"

namespace exactinfo::cli {

Status run_reference(const Arguments& arguments) {
  const auto& [function, kind, type] = arguments.signature;
  const bool is_entropy = function == Divergence::entropy;
  if (arguments.paths.size() != (is_entropy ? 1 : 2))
    throw InputError(is_entropy ? "an entropy takes one array"
                                : "this function takes two arrays, p and q");
  const ArrayFile p(arguments.paths[0], kind);
  std::optional<ArrayFile> q;
  if (!is_entropy) q.emplace(arguments.paths[1], arguments.has_q_kind ? arguments.q_kind : kind);
  try {
    const auto values = rounded_divergences(function, p.array(), (q ? *q : p).array(),
                                            {arguments.axis, arguments.unit, type, {}})
                            .values;
    fmt::print("{}\n", fmt::join(values, "\n"));
  } catch (const UndecidedError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return Status::undecided;
  }
  return Status::passed;
}

}  // namespace exactinfo::cli
