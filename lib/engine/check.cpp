#include "lib/engine/check.hpp"

#include <fmt/core.h>

#include "lib/engine/stored_advisor.hpp"
#include "lib/io/case_writer.hpp"
#include "lib/io/certificate.hpp"
#include "lib/io/json.hpp"
#include "verifiers/agenda.hpp"

namespace exactinfo {

Checked check(std::string_view certificate, const std::string& path, const Options& options) {
  Checked result;
  try {
    Tree stored = parse_json(certificate, path);
    Premises premises = read_premises(stored, path);
    result.instance = std::move(premises.instance);
    Names names(result.instance);
    const Agenda agenda(result.instance, names);
    if (agenda.checks.empty()) Place{path}.fail("it states nothing");

    const Control control = options.start();
    StoredAdvisor advisor(premises.evidence);
    Subject subject(result.instance, control, advisor);
    result.conclusions = examine(agenda, subject);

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
