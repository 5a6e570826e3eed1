#include "lib/prove/encoders/hard_rounding.hpp"

#include "lib/base/random.hpp"
#include "lib/number/compare.hpp"

namespace exactinfo {
namespace {

constexpr int kDraws = 32;
constexpr std::size_t kMostEntriesRead = 1 << 20;

class Rounder {
 public:
  Rounder(const PairClass& pairs, std::size_t pair, const EncoderQuestion& question)
      : pairs_(pairs), pair_(pair), question_(question), cells_(pairs.source().live_cells()) {
    const std::size_t tables = pairs.routers().size() + pairs.decoders().size() + 4;
    offers_left_ = kDraws + (kMostEntriesRead / (cells_.size() * pairs.labels() * tables));
  }

  /// Hard encoders are nearer the strategy than soft ones of the same loss, so later draws spread
  /// more and more evenly over the allowed labels.
  void draw(const Table& soft, int index) {
    SplitMix random(0, index);
    const double spread = index * index / double{kDraws * kDraws};
    Latent latent(soft.rows());
    for (const std::size_t cell : cells_) {
      double earliest = INFINITY;
      for (std::size_t z = 0; z < pairs_.labels(); ++z) {
        if (!allows(cell, z)) continue;
        const double rate = spread + to_double(soft[cell].weights[z], soft[cell].sum) + 1e-300;
        const double arrival = (index == 0 ? 1 : -std::log1p(-random.unit())) / rate;
        if (arrival < earliest) latent[cell] = static_cast<Label>(z);
        earliest = std::min(earliest, arrival);
      }
    }
    offer(latent);
  }

  void improve() {
    for (bool has_improved = best_.has_value(); std::exchange(has_improved, false);) {
      for (const std::size_t cell : cells_) {
        for (std::size_t z = 0; z < pairs_.labels() && offers_left_ > 0; ++z) {
          if (z == (*best_)[cell] || !allows(cell, z)) continue;
          Latent changed = *best_;
          changed[cell] = static_cast<Label>(z);
          has_improved = offer(changed) || has_improved;
        }
      }
    }
  }

  const std::optional<Latent>& best() const { return best_; }

 private:
  bool allows(std::size_t cell, std::size_t z) const {
    return pairs_.allows(pair_, cell / pairs_.source().outputs(), cell % pairs_.source().outputs(),
                         z);
  }

  bool offer(const Latent& latent) {
    --offers_left_;
    Real value = attained(pairs_, one_hot(latent, pairs_.labels()), question_);
    if (!less(value, value_).is_true()) return false;
    value_ = std::move(value);
    best_ = latent;
    return true;
  }

  const PairClass& pairs_;
  std::size_t pair_;
  const EncoderQuestion& question_;
  std::vector<std::size_t> cells_;
  std::size_t offers_left_;
  std::optional<Latent> best_;
  Real value_ = Real::infinity();
};

}  // namespace

std::optional<Table> round_to_hard(const PairClass& pairs, std::size_t pair, const Table& soft,
                                   const EncoderQuestion& question) {
  Rounder rounder(pairs, pair, question);
  for (int index = 0; index < kDraws; ++index) rounder.draw(soft, index);
  rounder.improve();
  return rounder.best() ? std::optional(one_hot(*rounder.best(), pairs.labels())) : std::nullopt;
}

}  // namespace exactinfo
