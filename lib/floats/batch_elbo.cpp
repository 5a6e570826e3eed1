#include "lib/floats/batch_elbo.hpp"

#include <fmt/core.h>

#include <cmath>

#include "lib/floats/float_environment.hpp"
#include "lib/floats/row_cursor.hpp"
#include "lib/measure/example_elbo.hpp"

namespace exactinfo {
namespace {

Rational non_negative(double value, const std::string& name) {
  if (!(value >= 0 && value < INFINITY))
    throw InputError(fmt::format("{} is {}; it must be finite and not negative", name, value));
  return Rational::from_double(value);
}

/// The share of each example in the result.
std::vector<Rational> shares_of(const Batch& batch) {
  if (batch.q.shape.size() != 2 || std::ssize(batch.weights) != batch.q.shape[0])
    throw InputError("q must have shape (N, K), and weights shape (N)");
  std::vector<Rational> shares;
  Rational total;
  for (const double weight : batch.weights)
    total += shares.emplace_back(non_negative(weight, fmt::format("weights[{}]", shares.size())));
  if (batch.reduction != Reduction::mean) return shares;
  if (total.is_zero()) throw InputError("a mean needs an example of positive weight");
  for (auto& share : shares) share = share / total;
  return shares;
}

std::vector<Logit> log_likelihoods(const FloatArray& array, const RowCursor& cursor) {
  const FloatRow row = cursor.row(array);
  for (std::size_t z = 0; z < row.size; ++z) {
    if (!(row[z] < INFINITY))
      throw InputError(
          fmt::format("{} is {}; a log must be finite or -inf", cursor.name(array, z), row[z]));
  }
  return to_logits(row);
}

void add_gradients(const ExampleElbo& example, const Rational& share, std::size_t row,
                   FloatType type, RoundedElbo& result) {
  if (!example.loss().is_finite())
    throw InputError(fmt::format("the loss of example {} is infinite, so it has no gradient", row));
  const double size = Enclosure::of(share, next_precision(kFastBits)).estimate();
  const auto gradients = example.gradients();
  for (std::size_t i = 0; i < gradients.size(); ++i) {
    std::size_t index = row * gradients.at(i).size();
    for (const auto& [value, summands] : gradients.at(i)) {
      result.gradients.at(i).values[index] = rounded(scaled(share, value), type, "a gradient");
      result.gradients.at(i).summands[index++] = size * summands;
    }
  }
}

}  // namespace

RoundedElbo rounded_elbo(const Batch& batch, bool with_gradients, const ArrayOptions& options) {
  const DefaultFloatEnvironment environment;
  const auto shares = shares_of(batch);
  const Rational beta = non_negative(batch.beta, "beta");
  checked_axis(batch.q, batch.log_g, -1);
  RowCursor cursor(batch.q.shape, checked_axis(batch.q, batch.r, -1));
  RoundedElbo result;
  const std::vector<double> zeros(with_gradients ? shares.size() * batch.q.shape[1] : 0);
  result.gradients.fill({zeros, zeros});

  Real reconstruction;
  Real rate;
  const auto finish = [&] {
    const std::array terms{reconstruction + (beta * rate), reconstruction, rate};
    for (std::size_t i = 0; i < terms.size(); ++i)
      result.terms.at(i).push_back(rounded(terms.at(i), options.result_type, "a term of the ELBO"));
    reconstruction = rate = 0;
  };
  for (std::size_t row = 0; row < shares.size(); ++row, cursor.advance()) {
    if (options.poll) options.poll();
    if (!shares[row].is_zero()) {
      const ExampleElbo example(cursor.law(batch.q), cursor.law(batch.r),
                                log_likelihoods(batch.log_g, cursor), beta);
      reconstruction.add(shares[row], example.reconstruction());
      rate.add(shares[row], example.rate());
      if (with_gradients) add_gradients(example, shares[row], row, options.result_type, result);
    }
    if (batch.reduction == Reduction::none) finish();
  }
  if (batch.reduction != Reduction::none) finish();
  return result;
}

}  // namespace exactinfo
