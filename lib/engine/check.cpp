#include "lib/engine/check.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "lib/engine/limits.hpp"
#include "lib/engine/stored_advisor.hpp"
#include "lib/io/case_writer.hpp"
#include "lib/io/certificate.hpp"
#include "lib/io/json.hpp"
#include "lib/io/results_writer.hpp"
#include "lib/number/decimal.hpp"
#include "verifiers/agenda.hpp"
#include "verifiers/sweep/sweep_conclusions.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {

namespace {

Tree* child_of(Tree* tree, std::string_view key) {
  return tree == nullptr ? nullptr : const_cast<Tree*>(tree->find(key));
}

/// Version 0.2 put the distance of one witness among the values of `profiled-recovery`. It must
/// still be that, and is then set aside.
void set_aside_witness_distance(Tree& stored, Subject& subject, int digits) {
  Tree* statements = child_of(&stored, "statements");
  if (statements == nullptr || !subject.instance().classes) return;
  for (Tree& statement : statements->children) {
    const Tree* id = statement.find("id");
    Tree* values = child_of(&statement, "values");
    const Tree* given = child_of(values, "minimiser_distance");
    if (given == nullptr || id == nullptr || id->text != "profiled-recovery") continue;
    const Tree own =
        write_value(subject.classes().witness_distance(), subject.instance().unit, digits);
    if (!difference(*given, own)) values->remove("minimiser_distance");
  }
}

/// Version 0.2 did not count the undefined instances of a sweep.
void forget_uncounted(Tree& derived, const Tally& stored) {
  Tree* rows =
      child_of(child_of(child_of(child_of(&derived, "evidence"), "sweep"), "tally"), "statements");
  if (std::ranges::any_of(stored.statements, &StatementTally::undefined)) return;
  for (Tree& row : rows->children) row.children.resize(8);
}

Conclusions derive(const Instance& instance, const Agenda& agenda, const Evidence& evidence,
                   const Control& control, Tree& stored) {
  StoredAdvisor advisor(evidence);
  Subject subject(instance, control, advisor);
  bool has_skipped = false;
  Conclusions conclusions = examine(agenda, subject, [&](const std::string& job, const auto& step) {
    const bool is_attempted = advisor.attempts(job);
    if (is_attempted) step();
    has_skipped = has_skipped || !is_attempted;
    return is_attempted;
  });
  set_aside_witness_distance(stored, subject, evidence.digits.value_or(kDefaultDigits));
  // What was found on the way to an abandoned statement is stored too, and nothing rests on it.
  if (has_skipped) stored.remove("evidence");
  return conclusions;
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
    Limits limits(control);
    const bool is_derived = limits.attempt([&] {
      result.conclusions =
          result.instance.family
              ? derive_sweep(*result.instance.family, *premises.evidence.sweep, control)
              : derive(result.instance, agenda, premises.evidence, control, stored);
    });

    std::optional<std::string> first;
    if (is_derived) {
      Tree derived = write_certificate(result.instance, result.conclusions);
      if (premises.evidence.sweep) forget_uncounted(derived, premises.evidence.sweep->tally);
      if (stored.find("evidence") == nullptr) derived.remove("evidence");
      for (Tree* document : {&stored, &derived}) document->remove("instance");
      first = difference(stored, derived);
    }
    if (first && !control.stopped()) Place{path}.fail(*first);
    if (first || !is_derived) {
      result.failure = {Status::undecided,
                        fmt::format("{}: stopped before it was re-established; raise {}", path,
                                    control.stopped() ? "--time-limit" : "--memory-limit")};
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
