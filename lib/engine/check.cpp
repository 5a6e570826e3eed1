#include "lib/engine/check.hpp"

#include <fmt/format.h>

#include "lib/case/case_writer.hpp"
#include "lib/document/json.hpp"
#include "lib/engine/version_1.hpp"
#include "lib/output/tree_difference.hpp"
#include "lib/resources/limits.hpp"
#include "verifiers/certificate/judge.hpp"

namespace exactinfo {
namespace {

/// A family has no findings yet.
Conclusions explained(const Instance& instance, const Derivation& derived,
                      std::vector<Finding> findings) {
  if (instance.family)
    return explain_sweep(*instance.family, derived.rulings, *derived.evidence.sweep);
  Conclusions conclusions{{}, derived.recovery, derived.evidence};
  for (std::size_t i = 0; i < findings.size(); ++i)
    conclusions.results.push_back({derived.rulings[i].id, std::move(findings[i])});
  return conclusions;
}

}  // namespace

Checked check(std::string_view certificate, const std::string& path, const Options& options) {
  Checked result;
  result.path = path;
  const Schedule schedule = options.start();
  Limits limits(schedule);
  bool is_finished = true;
  try {
    is_finished = limits.attempt([&] {
      const Tree tree = parse_json(certificate, path);
      const Field root(tree, path);
      result.is_of_older_format = is_version_1(root);
      Certificate stated =
          result.is_of_older_format ? read_version_1(root) : read_certificate(root);
      result.instance = stated.instance;
      std::vector<Finding> findings;
      const Derivation derived =
          derive(stated, schedule, [&](const Judgement& judgement, Facts& facts) {
            findings.push_back(explain(judgement, facts));
          });
      result.conclusions = explained(stated.instance, derived, std::move(findings));
      if (result.is_of_older_format) reconcile_version_1(root, stated, result.conclusions);
      require_follows(stated, derived);
    });
  } catch (const InputError& error) {
    // Once it is stopped, the rules prove less than they could.
    is_finished = !schedule.stopped() || result.conclusions.results.empty();
    const std::string_view cause = error.what();
    result.failure = {
        Status::failed,
        fmt::format("rejected: {}{}", cause.starts_with(path) ? "" : path + ": ", cause)};
  }
  if (!is_finished) {
    result.failure = {Status::undecided,
                      fmt::format("{}: stopped before it was re-established; raise {}", path,
                                  schedule.stopped() ? "--time-limit" : "--memory-limit")};
  }
  return result;
}

std::optional<std::string> instance_difference(const Instance& certified,
                                               const Instance& expected) {
  return difference(write_instance(certified), write_instance(expected), "instance");
}

}  // namespace exactinfo
