#include "lib/engine/check.hpp"

#include <fmt/format.h>

#include "lib/case/case_writer.hpp"
#include "lib/document/json.hpp"
#include "lib/engine/version_1.hpp"
#include "lib/resources/limits.hpp"
#include "verifiers/certificate/judge.hpp"

namespace exactinfo {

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
      result.conclusions = derive(stated, schedule);
      if (result.is_of_older_format) reconcile_version_1(root, stated, result.conclusions);
      require_follows(stated, result.conclusions);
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
