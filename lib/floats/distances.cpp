#include "lib/floats/distances.hpp"

#include "lib/base/error.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/row_cursor.hpp"
#include "lib/floats/shares.hpp"
#include "lib/information/log_joint.hpp"

namespace exactinfo {

std::array<double, 2> rounded_distances(const LabelledBatch& batch, const ArrayOptions& options) {
  const DefaultFloatEnvironment environment;
  const auto shares = shares_of(batch.q, batch.weights, true);
  if (batch.strategies.size() != shares.size() || batch.inputs.size() != shares.size())
    throw InputError("q must have shape (N, K), and strategy and inputs shape (N)");
  RowCursor cursor(batch.q.shape, checked_axis(batch.q, batch.q, -1));
  std::vector<Law> rows;
  std::vector<std::size_t> entries;
  std::vector<std::vector<std::size_t>> values(4);  // X, the example in place of Y, Z and S.
  for (std::size_t example = 0; example < shares.size(); ++example, cursor.advance()) {
    if (shares[example].is_zero()) continue;
    if (options.poll && example % 1024 == 0) options.poll();
    const Law& row = rows.emplace_back(cursor.law(batch.q));
    for (std::size_t z = 0; z < row.size(); ++z) {
      if (!row.is_positive(z)) continue;
      entries.push_back(((rows.size() - 1) * row.size()) + z);
      const std::array outcome{batch.inputs[example], example, z, batch.strategies[example]};
      for (std::size_t i = 0; i < outcome.size(); ++i) values[i].push_back(outcome.at(i));
    }
  }
  const LogList weights =
      log_list(ShapedTable{{}, Table(shares.size(), to_weights(shares))}).gathered(values[1]) +
      log_list(std::move(rows)).gathered(std::move(entries));
  LogJoint law(std::move(values), weights.remembered(), options.unit);
  return {rounded(law.variation(kZ, kS, kX), options.result_type, "d_weak"),
          rounded(law.variation(kZ, kS), options.result_type, "d_strong")};
}

}  // namespace exactinfo
