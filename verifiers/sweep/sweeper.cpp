#include "verifiers/sweep/sweeper.hpp"

#include "lib/base/cancellation.hpp"
#include "lib/number/compare.hpp"

namespace exactinfo {
namespace {

constexpr std::uint64_t kPiecesPerThread = 32;
constexpr std::uint64_t kLookEvery = 64;

/// Follows an inequality through the instances, keeping its least slack.
class SlackWatch final : public InequalityWatch {
 public:
  void see(const Real& lower, const Real& upper, Order order) override {
    if (!lower.is_finite() || !upper.is_finite() || !order.is_decided()) return;
    is_equality = order.equal;
    // The signs alone settle most instances.
    const int sign = int{order.less} - int{order.greater};
    if (least && (sign > least_sign_ || (sign == 0 && least_sign_ == 0))) return;
    Real slack = upper - lower;
    if (least && sign == least_sign_ && !less(slack, *least).is_true()) return;
    least = std::move(slack);
    least_sign_ = sign;
    is_new_least = true;
  }

  std::optional<Real> least;
  bool is_equality = false;
  bool is_new_least = false;

 private:
  int least_sign_ = 0;
};

}  // namespace

Verdict highest(const StatementTally& tally) {
  std::size_t index = tally.counts.size() - 1;
  while (index > 0 && tally.counts[index] == 0) --index;
  return static_cast<Verdict>(index);
}

/// One thread's instance, with all that has been worked out about its tables.
class Sweeper::Worker {
 public:
  Worker(const Family& family, const Control& control)
      : family_(family),
        base_size_(at_most_instances(family.size_of_base())),
        shared_control_(control) {}

  /// Nothing if it was stopped, since a verdict might then be owed to the clock.
  std::optional<Tally> examine(Range range, std::size_t statements) {
    Tally tally{range, std::vector<StatementTally>(statements)};
    std::vector<Watched> watched(statements);
    for (std::uint64_t number = range.begin, base_end = number; number < range.end; ++number) {
      if (number == base_end) {
        seek(number);
        base_end = (number / base_size_ + 1) * base_size_;
        for (auto& entry : watched) entry.memo = {};
      } else {
        state_->facts.forget(state_->advance());
      }
      for (std::size_t i = 0; i < statements; ++i)
        record(state_->agenda.checks[i], number, watched[i], tally.statements[i]);
      if (number % kLookEvery == 0 && control_.stopped()) return std::nullopt;
    }
    return control_.stopped() ? std::nullopt : std::optional(std::move(tally));
  }

  std::optional<Real> slack(std::size_t statement, std::uint64_t number) {
    seek(number);
    SlackWatch watch;
    state_->judge(statement, Judgement::Detail::terse, &watch);
    return watch.least;
  }

 private:
  struct State : FamilyCursor, Examination {
    State(const Family& family, std::size_t index, const Control& control)
        : FamilyCursor(family, index),
          Examination(instance(), control, cache_keys()),
          base(index) {}
    std::size_t base;
  };
  struct Examined {
    Verdict verdict;
    bool is_equality;
    bool is_undefined;
  };
  struct Watched {
    SlackWatch watch;
    Memo<Examined> memo;
    std::optional<Verdict> highest;
  };

  void seek(std::uint64_t number) {
    control_.is_stopped = shared_control_.is_stopped;
    if (!state_ || state_->base != number / base_size_)
      state_.emplace(family_, number / base_size_, control_);
    state_->facts.forget(state_->seek(number % base_size_));
  }

  void record(const Check& check, std::uint64_t number, Watched& watched, StatementTally& tally) {
    const auto [verdict, is_equality, is_undefined] =
        watched.memo.get(state_->cache_keys(), check.depends, [&] {
          SlackWatch& watch = watched.watch;
          watch.is_equality = watch.is_new_least = false;
          Judgement judgement(Judgement::Detail::terse, &watch);
          check.judge(state_->facts, judgement);
          if (watch.is_new_least) tally.tightest = number;
          // Instances that share this result add nothing to the scope.
          if (judgement.scope != Scope() && judgement.verdict == Verdict::holds)
            tally.details->scope.include(judgement.scope);
          return Examined{judgement.verdict, watch.is_equality, judgement.is_undefined()};
        });
    ++tally.counts[static_cast<std::size_t>(verdict)];
    tally.equalities += is_equality ? 1 : 0;
    if (is_undefined) tally.details->append({1, number, {}});

    const std::uint64_t intricacy = verdict == Verdict::refuted ? state_->intricacy() : 0;
    if (verdict > watched.highest || (verdict == watched.highest && intricacy < tally.intricacy)) {
      watched.highest = verdict;
      tally.example = number;
      tally.intricacy = intricacy;
    }
  }

  const Family& family_;
  std::uint64_t base_size_;
  const Control& shared_control_;
  Control control_;
  std::optional<State> state_;
};

Sweeper::Sweeper(const Family& family, const Control& control)
    : family_(family), control_(control), workers_(control.threads) {
  Names names(family.bases[0]);
  ids_ = Agenda(family.bases[0], names).ids();
}

Sweeper::~Sweeper() = default;

Sweeper::Worker& Sweeper::worker(unsigned index) {
  if (!workers_[index]) workers_[index] = std::make_unique<Worker>(family_, control_);
  return *workers_[index];
}

Tally Sweeper::examine(Range range) {
  const std::uint64_t pieces = std::min<std::uint64_t>(
      range.size(), control_.threads == 1 ? 1 : kPiecesPerThread * control_.threads);
  std::vector<std::optional<Tally>> parts(pieces);
  control_.for_each(pieces, control_.threads, [&](std::size_t piece, unsigned thread) {
    const Range part = Shard{piece + 1, pieces}.of(range.size());
    const CancellationScope scope([&](std::size_t /*bytes*/) { return control_.stopped(); });
    try {
      parts[piece] =
          worker(thread).examine({range.begin + part.begin, range.begin + part.end}, ids_.size());
    } catch (const Cancelled&) {
      workers_[thread].reset();  // Its instance was left half examined.
      if (!control_.stopped()) throw;
    }
  });
  Tally tally = nothing_at(range.begin);
  for (const auto& part : parts) {
    if (!part) break;
    append(tally, *part);
  }
  return tally;
}

void Sweeper::append(Tally& tally, const Tally& next) {
  for (std::size_t i = 0; i < ids_.size() && next.range.size() > 0; ++i) {
    StatementTally& own = tally.statements[i];
    const StatementTally& other = next.statements[i];
    if (tally.range.size() == 0 || highest(other) > highest(own) ||
        (highest(other) == highest(own) && other.intricacy < own.intricacy)) {
      own.example = other.example;
      own.intricacy = other.intricacy;
    }
    for (std::size_t verdict = 0; verdict < own.counts.size(); ++verdict)
      own.counts[verdict] += other.counts[verdict];
    own.equalities += other.equalities;
    own.details->append(other.details.value());
    if (own.tightest && other.tightest) {
      const auto slack = [&](std::uint64_t number) {
        return worker(0).slack(i, number).value_or(Real::infinity());
      };
      const Real earlier = slack(*own.tightest);
      if (!less(slack(*other.tightest), earlier).is_true()) continue;
    }
    if (other.tightest) own.tightest = other.tightest;
  }
  tally.range.end = next.range.end;
}

}  // namespace exactinfo
