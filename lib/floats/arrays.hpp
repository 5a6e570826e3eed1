#pragma once

// Correctly rounded divergences of each row of an array.

#include <functional>
#include <stdexcept>
#include <vector>

#include "lib/floats/float_row.hpp"
#include "lib/information/law.hpp"

namespace exactinfo {

/// A view of an array, in the manner of NumPy.
struct FloatArray {
  std::string name;  ///< For messages.
  const std::byte* data;
  std::vector<std::ptrdiff_t> shape;
  std::vector<std::ptrdiff_t> strides;  ///< In bytes.
  FloatType type;
  RowKind kind;
};

struct ArrayOptions {
  std::ptrdiff_t axis =
      -1;  ///< The one that a law lies along. If negative, it counts from the end.
  Unit unit = Unit::nats;
  FloatType result_type = FloatType::float64;
  /// Called between rows, after some milliseconds of work. It may throw to end the job.
  std::function<void()> poll;
};

struct RoundedArray {
  std::vector<std::ptrdiff_t> shape;  ///< That of the input, without the axis.
  std::vector<double> values;         ///< In row-major order.
};

/// A limit of precision or time came before an answer.
class UndecidedError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// For the entropy, pass one array as both. Throws InputError, which names the index of a faulty
/// entry or row, and UndecidedError for a value that cannot be told from a tie.
RoundedArray rounded_divergences(Divergence kind, const FloatArray& p, const FloatArray& q,
                                 const ArrayOptions& options = {});

}  // namespace exactinfo
