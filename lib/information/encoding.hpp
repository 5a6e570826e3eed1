#pragma once

#include "lib/base/cancellation.hpp"
#include "lib/information/divergence.hpp"

namespace exactinfo {

/// The joint law mu(x)·p(y|x)·q(z|x,y), as integer masses over one denominator for each input.
/// One denominator for all inputs would be as long as all of these together.
///
/// It refers to the source and the encoder, which must outlive it.
class Encoding {
 public:
  Encoding(const Source& source, const Table& encoder, Unit unit);

  const Source& source() const { return source_; }
  const Table& encoder() const { return encoder_; }
  Unit unit() const { return unit_; }
  std::size_t inputs() const { return source_.inputs(); }
  std::size_t outputs() const { return source_.outputs(); }
  std::size_t labels() const { return encoder_.columns(); }
  std::size_t branch(std::size_t x, std::size_t z) const { return (x * labels()) + z; }

  const Integer& denominator(std::size_t x) const { return denominators_[x]; }
  /// Over z, at one cell.
  Masses in_cell(std::size_t x, std::size_t y) const {
    return {&masses_[source_.cell(x, y) * labels()], 1, cell_masses_[source_.cell(x, y)]};
  }
  /// Over y, in one branch.
  Masses in_branch(std::size_t x, std::size_t z) const {
    return {&masses_[(source_.cell(x, 0) * labels()) + z], labels(), router_[x].weights[z]};
  }
  /// Over y, and over z, at one input.
  Masses of_cells(std::size_t x) const {
    return {&cell_masses_[source_.cell(x, 0)], 1, router_[x].sum};
  }
  Masses of_branches(std::size_t x) const { return Masses::of(router_[x]); }

  /// q(z|x), and q(y|x,z). Dead inputs and dead branches have no row.
  const Table& induced_router() const { return router_; }
  Table induced_decoder() const;

  /// Σ_x of what `add(sum, x)` adds over denominator(x) at each live input; +∞ if it returns false.
  template <class Add>
  Real expectation(Add add) const {
    LogSum sum;
    for (std::size_t x = 0; x < inputs(); ++x) {
      if (!source_.is_live(x)) continue;
      heed_cancellation(outputs() * labels());
      sum.over(denominator(x));
      if (!add(sum, x)) return Real::infinity();
    }
    return {std::move(sum), unit_};
  }

  /// Add sign·E log p(Y|x), and sign·E log q(Z|x,Y), at one input.
  void add_log_source(LogSum& sum, int sign, std::size_t x) const;
  void add_log_encoder(LogSum& sum, int sign, std::size_t x) const;

 private:
  const Source& source_;
  const Table& encoder_;
  Unit unit_;
  std::vector<Integer> denominators_;
  std::vector<Integer> masses_;
  std::vector<Integer> cell_masses_;
  Table router_;
};

}  // namespace exactinfo
