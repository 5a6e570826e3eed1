#include "verifiers/samples/rounded_losses.hpp"

namespace exactinfo {

RoundedLosses::RoundedLosses(const LossTable& table, std::int64_t samples)
    : by_cell(table.cells()) {
  Integer most = 1;
  for (const auto& candidate : table.candidates) {
    for (const auto& loss : candidate.losses) {
      if (loss.is_finite()) most = std::max(most, units_below(loss, 0) + kError);
    }
  }
  infinite_loss = (most * samples) + 1;
  bits = 60 - static_cast<std::int64_t>(
                  ((table.is_finite() ? most : infinite_loss.numerator()) * samples).bits());
  for (const auto& candidate : table.candidates) {
    for (std::size_t cell = 0; cell < table.cells(); ++cell) {
      const Real& loss = candidate.losses[cell];
      by_cell[cell].push_back(units_below(loss.is_finite() ? loss : infinite_loss, bits).small());
    }
  }
}

}  // namespace exactinfo
