#include "lib/floats/batch_elbo.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lib/base/error.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/quick_example.hpp"
#include "lib/floats/row_cursor.hpp"
#include "lib/floats/shares.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kRowsBetweenPolls = 64;

/// Each result is tried in double-doubles, and only then exactly.
class BatchRounder {
 public:
  BatchRounder(const Batch& batch, bool with_gradients, const ArrayOptions& options)
      : batch_(batch),
        options_(options),
        with_gradients_(with_gradients),
        shares_(shares_of(batch.q, batch.weights, batch.reduction == Reduction::mean)),
        beta_(non_negative(batch.beta, "beta")),
        cursor_(batch.q.shape, checked_axis(batch.q, batch.r, -1)) {
    checked_axis(batch.q, batch.log_g, -1);
    const std::vector<double> zeros(with_gradients ? shares_.size() * batch.q.shape[1] : 0);
    result_.gradients.fill({zeros, zeros});
  }

  RoundedElbo run() {
    if (batch_.reduction != Reduction::none) add_up(0, shares_.size());
    for (std::size_t row = 0; batch_.reduction == Reduction::none && row < shares_.size(); ++row)
      add_up(row, row + 1);
    return std::move(result_);
  }

 private:
  void add_up(std::size_t begin, std::size_t end) {
    Ball reconstruction;
    Ball rate;
    for (std::size_t row = begin; row < end; ++row) {
      if (options_.poll && row % kRowsBetweenPolls == 0) options_.poll();
      if (shares_[row].is_zero()) continue;
      const Ball share = Enclosure::of(shares_[row], kFastBits).ball();
      auto example = read_quickly(row);
      if (!(batch_.beta <= kMostQuickFactor &&
            std::abs(share.middle.high) + share.radius <= kMostQuickFactor))
        example.reset();
      add_product(reconstruction, share, example ? example->reconstruction : Ball::whole());
      add_product(rate, share, example ? example->rate : Ball::whole());
      if (with_gradients_ && !(example && store_quickly(*example, share, row))) store_exactly(row);
    }
    Ball loss = reconstruction;
    add_product(loss, {{batch_.beta, 0}}, rate);
    std::optional<std::array<Real, 3>> exact;
    const std::array terms{loss, reconstruction, rate};
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const auto quick = round_to(terms.at(i), options_.result_type);
      if (!quick && !exact) exact = add_up_exactly(begin, end);
      result_.terms.at(i).push_back(
          quick ? *quick : rounded(exact->at(i), options_.result_type, "a term of the ELBO"));
    }
  }

  std::array<Real, 3> add_up_exactly(std::size_t begin, std::size_t end) {
    Real reconstruction;
    Real rate;
    for (std::size_t row = begin; row < end; ++row) {
      if (shares_[row].is_zero()) continue;
      const auto example = read_exactly(row);
      reconstruction.add(shares_[row], example.reconstruction);
      rate.add(shares_[row], example.rate);
    }
    return {reconstruction + (beta_ * rate), reconstruction, rate};
  }

  /// Throws InputError if a row has a fault.
  std::optional<Example<Ball>> read_quickly(std::size_t row) {
    cursor_.move_to(row);
    cursor_.require_law(batch_.q);
    cursor_.require_law(batch_.r);
    const FloatRow log_g = cursor_.row(batch_.log_g);
    for (std::size_t z = 0; z < log_g.size; ++z) {
      if (!(log_g[z] < INFINITY))
        throw InputError(fmt::format("{} is {}; a log must be finite or -inf",
                                     cursor_.name(batch_.log_g, z), log_g[z]));
    }
    return quick_example(cursor_.row(batch_.q), cursor_.row(batch_.r), log_g);
  }

  Example<Real> read_exactly(std::size_t row) {
    if (options_.poll) options_.poll();
    cursor_.move_to(row);
    return exact_example(cursor_.law(batch_.q), cursor_.law(batch_.r),
                         to_logits(cursor_.row(batch_.log_g)));
  }

  /// Stops at the first entry for which `round` gives nothing, and says whether there was none.
  template <class Number, class Round>
  bool store(const std::array<std::vector<Derivative<Number>>, 3>& found, double share,
             std::size_t row, Round round) {
    for (std::size_t i = 0; i < found.size(); ++i) {
      std::size_t index = row * found.at(i).size();
      for (const auto& [value, summands] : found.at(i)) {
        const std::optional<double> nearest = round(value);
        if (!nearest) return false;
        result_.gradients.at(i).values[index] = *nearest;
        result_.gradients.at(i).summands[index++] = share * summands;
      }
    }
    return true;
  }

  bool store_quickly(const Example<Ball>& example, const Ball& share, std::size_t row) {
    return store(gradients(example, batch_.beta), share.middle.high, row, [&](const Ball& value) {
      Ball product;
      add_product(product, share, value);
      return round_to(product, options_.result_type);
    });
  }

  void store_exactly(std::size_t row) {
    const auto example = read_exactly(row);
    if (!(example.reconstruction + (beta_ * example.rate)).is_finite())
      throw InputError(fmt::format("the value of row {} is infinite, so it has no gradient", row));
    store(gradients(example, batch_.beta),
          Enclosure::of(shares_[row], next_precision(kFastBits)).estimate(), row,
          [&](const Real& value) {
            return rounded(scaled(shares_[row], value), options_.result_type, "a gradient");
          });
  }

  const Batch& batch_;
  const ArrayOptions& options_;
  bool with_gradients_;
  std::vector<Rational> shares_;
  Rational beta_;
  RowCursor cursor_;
  RoundedElbo result_;
};

}  // namespace

RoundedElbo rounded_elbo(const Batch& batch, bool with_gradients, const ArrayOptions& options) {
  const DefaultFloatEnvironment environment;
  return BatchRounder(batch, with_gradients, options).run();
}

}  // namespace exactinfo
