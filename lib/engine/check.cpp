#include "lib/engine/check.hpp"

#include <fmt/format.h>

#include "lib/engine/stored_advisor.hpp"
#include "lib/io/case_writer.hpp"
#include "lib/io/certificate.hpp"
#include "lib/io/json.hpp"
#include "verifiers/agenda.hpp"
#include "verifiers/sweep/sweep_conclusions.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {

namespace {

Conclusions derive(const Instance& instance, const Agenda& agenda, const Evidence& evidence,
                   const Control& control) {
  StoredAdvisor advisor(evidence);
  Subject subject(instance, control, advisor);
  return examine(agenda, subject);
}

/// Of the stored tally only the range is used: every instance in it is examined again.
Conclusions derive_sweep(const Family& family, SweepEvidence evidence, const Control& control) {
  constexpr std::uint64_t kSteps = 64;
  const Range range = evidence.tally.range;
  require_start_of(range, family, evidence.shard);
  Sweeper sweeper(family, control);
  evidence.tally = sweeper.nothing_at(range.begin);
  const std::uint64_t steps = std::clamp<std::uint64_t>(range.size() >> 16, 1, kSteps);
  for (std::uint64_t step = 1; step <= steps && !control.stopped(); ++step) {
    sweeper.append(evidence.tally,
                   sweeper.examine({evidence.tally.range.end,
                                    range.begin + Shard{step, steps}.of(range.size()).end}));
    control.report("sweep", static_cast<double>(step) / static_cast<double>(steps));
  }
  return conclude_sweep(family, std::move(evidence), {});
}

}  // namespace

Checked check(std::string_view certificate, const std::string& path, const Options& options) {
  Checked result;
  result.path = path;
  try {
    Tree stored = parse_json(certificate, path);
    Premises premises = read_premises(stored, path);
    result.instance = std::move(premises.instance);
    Names names(result.instance);
    const Agenda agenda(result.instance, names);
    if (agenda.checks.empty()) Place{path}.fail("it states nothing");

    const Control control = options.start();
    result.conclusions =
        result.instance.family
            ? derive_sweep(*result.instance.family, std::move(*premises.evidence.sweep), control)
            : derive(result.instance, agenda, premises.evidence, control);

    Tree derived = write_certificate(result.instance, result.conclusions);
    for (Tree* document : {&stored, &derived}) document->remove("instance");
    if (const auto first = difference(stored, derived)) {
      if (!control.stopped()) Place{path}.fail(*first);
      result.failure = {Status::undecided,
                        path + ": stopped before it was re-established; raise --time-limit"};
    }
  } catch (const InputError& error) {
    const std::string_view cause = error.what();
    result.failure = {
        Status::failed,
        fmt::format("rejected: {}{}", cause.starts_with(path) ? "" : path + ": ", cause)};
  }
  return result;
}

std::optional<std::string> instance_difference(const Instance& certified,
                                               const Instance& expected) {
  return difference(write_instance(certified), write_instance(expected), "instance");
}

}  // namespace exactinfo
