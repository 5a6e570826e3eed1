#include "lib/engine/sweep.hpp"

#include <fmt/format.h>

#include "lib/engine/team.hpp"
#include "lib/present/value_text.hpp"
#include "lib/prove/sweep/shrink.hpp"
#include "verifiers/sweep/sweep_rulings.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

using Seconds = std::chrono::duration<double>;

/// A round takes about this long, and is what a kill can lose.
constexpr Seconds kRound(0.5);
/// The pace is trusted after this long.
constexpr Seconds kTrial(0.4);
/// The first instances of a grid are not typical, so a family is given up only by a wide margin.
constexpr double kHopeless = 3;

std::string duration_text(const Rational& seconds) {
  constexpr std::array<std::pair<std::int64_t, const char*>, 4> kUnits{
      {{31'557'600, "years"}, {86'400, "days"}, {3600, "hours"}, {60, "minutes"}}};
  for (const auto& [length, name] : kUnits) {
    if (seconds >= 2 * length)
      return fmt::format("{} {}", count_text((seconds / length).floor(), 2), name);
  }
  return count_text(std::max<Integer>(seconds.floor() + 1, 2)) + " seconds";
}

class SweepRun {
 public:
  SweepRun(const Family& family, const Options& options)
      : family_(family),
        options_(options),
        control_(options.start()),
        sweeper_(family, control_),
        wanted_(wanted_range(family, options.shard)) {
    done_ = sweeper_.nothing_at(wanted_.begin);
  }

  SweepOutcome run() {
    const auto start = Clock::now();
    std::uint64_t piece = 16;
    for (resume(); done_.range.end < wanted_.end && !control_.stopped(); resume()) {
      const auto before = Clock::now();
      const std::uint64_t begin = done_.range.end;
      run_round(piece);
      const auto now = Clock::now();
      const std::uint64_t count = done_.range.end - begin;
      const double pace =
          Seconds(now - before).count() / static_cast<double>(std::max<std::uint64_t>(count, 1));
      piece = std::clamp<std::uint64_t>(
          static_cast<std::uint64_t>(kRound.count() / pace) / members(), 1, 4 * piece);
      control_.report(
          "sweep", static_cast<double>(done_.range.size()) / static_cast<double>(wanted_.size()));
      if (done_.range.end == wanted_.end || now - start < kTrial) continue;
      if (options_.on_checkpoint) options_.on_checkpoint(done_);
      if (count > 0 && is_hopeless(pace)) break;
    }
    if (resumed_ > 0)
      notes_.push_back(fmt::format(
          "took {} instances from earlier runs; `check` derives them again", count_text(resumed_)));
    if (done_.range.end < wanted_.end && control_.stopped())
      notes_.emplace_back("the sweep was stopped; run it again to resume");
    // Each instance that the conclusions show has been finished once already, so they need no
    // clock.
    return {conclude_sweep(family_, {options_.shard, done_, shrunk_counterexamples()}),
            std::move(notes_)};
  }

 private:
  std::size_t members() const { return 1 + (options_.team != nullptr ? options_.team->size() : 0); }
  bool is_usable(const Tally& earlier) const {
    return earlier.range.size() > 0 && earlier.range.end <= wanted_.end &&
           earlier.statements.size() == done_.statements.size() &&
           std::ranges::all_of(earlier.statements,
                               [](const auto& row) { return row.details.has_value(); });
  }

  /// Takes over whatever earlier runs have finished from here on.
  void resume() {
    const auto& finished = options_.finished;
    for (auto next = finished.begin(); next != finished.end();) {
      const bool follows = is_usable(*next) && next->range.begin == done_.range.end;
      if (follows) {
        resumed_ += next->range.size();
        sweeper_.append(done_, *next);
      }
      next = follows ? finished.begin() : next + 1;
    }
  }

  /// Gives each member of the team one piece, and keeps the results up to the first that is
  /// missing.
  void run_round(std::uint64_t piece) {
    std::uint64_t end = wanted_.end;
    for (const auto& earlier : options_.finished) {
      if (is_usable(earlier) && earlier.range.begin > done_.range.end)
        end = std::min(end, earlier.range.begin);
    }
    const std::uint64_t size = std::min(end - done_.range.end, piece * members());
    std::vector<Range> ranges;
    for (std::size_t member = 1; member <= members(); ++member) {
      const Range part = Shard{member, members()}.of(size);
      ranges.push_back({done_.range.end + part.begin, done_.range.end + part.end});
    }
    std::vector<Tally> results;
    const auto do_own = [&] { results.push_back(sweeper_.examine(ranges[0])); };
    if (options_.team == nullptr) {
      do_own();
    } else {
      const double seconds = Seconds(control_.deadline() - Clock::now()).count();
      for (auto& tally :
           options_.team->examine(family_, std::span(ranges).subspan(1), seconds, do_own))
        results.push_back(std::move(tally));
    }
    for (const auto& tally : results) {
      if (tally.range.begin == done_.range.end) sweeper_.append(done_, tally);
    }
  }

  bool is_hopeless(double pace) {
    const Integer size = options_.shard ? Integer(wanted_.size()) : family_.size();
    Integer left = size - done_.range.size();
    for (const auto& earlier : options_.finished) {
      if (is_usable(earlier) && earlier.range.begin >= done_.range.end)
        left -= earlier.range.size();
    }
    const Rational estimate = left * Rational::from_double(pace);
    if (estimate <= Rational::from_double(kHopeless * std::min(options_.time_limit, 1e9)))
      return false;
    notes_.push_back(fmt::format(
        "too large to finish: {} instances would take about {}, against a time limit of {:g} "
        "seconds; sample it with "
        "'random: N', split it into shards with --shard I/N or mpirun, or raise --time-limit",
        count_text(size), duration_text(estimate), options_.time_limit));
    return true;
  }

  std::map<std::string, Instance> shrunk_counterexamples() const {
    std::map<std::string, Instance> result;
    for (std::size_t i = 0; i < done_.statements.size(); ++i) {
      if (highest(done_.statements[i]) != Verdict::refuted) continue;
      const std::string& id = sweeper_.ids()[i];
      result[id] = shrink(restricted_to(instance_at(family_, done_.statements[i].example), id),
                          family_, control_, [&](const Instance& candidate) {
                            try {
                              return verdict_alone(candidate, control_) == Verdict::refuted;
                            } catch (const InputError&) {
                              return false;
                            }
                          });
    }
    return result;
  }

  const Family& family_;
  const Options& options_;
  Schedule control_;
  Sweeper sweeper_;
  Range wanted_;
  Tally done_;
  std::uint64_t resumed_ = 0;
  std::vector<std::string> notes_;
};

}  // namespace

SweepOutcome run_sweep(const Family& family, const Options& options) {
  return SweepRun(family, options).run();
}

}  // namespace exactinfo
