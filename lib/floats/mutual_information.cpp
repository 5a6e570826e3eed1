#include "lib/floats/mutual_information.hpp"

#include "lib/floats/float_environment.hpp"
#include "lib/floats/row_cursor.hpp"
#include "lib/measure/entropy.hpp"

namespace exactinfo {

std::vector<double> rounded_informations(const FloatArray& joints,
                                         const std::vector<std::size_t>& sizes,
                                         const ArrayOptions& options) {
  const DefaultFloatEnvironment environment;
  RowCursor cursor(joints.shape, checked_axis(joints, joints, 1));
  if (cursor.row(joints).holds_logs())
    throw InputError("a joint law must be of kind 'probs' or 'weights'");
  std::vector<double> values(joints.shape[0]);
  for (double& value : values) {
    if (options.poll) options.poll();
    const ShapedTable law{sizes, cursor.law(joints).weights()};
    value = rounded(JointEntropies(law, options.unit).information(1, 2, 4), options.result_type,
                    cursor.name(joints));
    cursor.advance();
  }
  return values;
}

}  // namespace exactinfo
