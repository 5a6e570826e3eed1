// exactinfo-check: the trusted code alone, on one thread and with no clock.

#include <fmt/format.h>

#include <exception>
#include <span>

#include "lib/document/files.hpp"
#include "lib/document/json.hpp"
#include "verifiers/certificate/judge.hpp"

namespace exactinfo {
namespace {

enum ExitCode : std::uint8_t { kValid = 0, kRejected = 1, kBadUsage = 2 };

void print_results(const std::string& path, const Certificate& certificate) {
  const auto& sweep = certificate.evidence.sweep;
  const std::string range = sweep ? fmt::format(", on {} instances from number {}",
                                                sweep->tally.range.size(), sweep->tally.range.begin)
                                  : "";
  fmt::print("{}: valid{}\n", printable(path), range);
  if (const auto& [truth, among] = certificate.recovery; !truth.is_unknown()) {
    fmt::print("  the strategy is {}recovered among {}\n", truth.is_true() ? "" : "not ",
               kPopulationNames.at(static_cast<std::size_t>(among.value())));
  }
  for (const StatedResult& stated : certificate.results) {
    std::string scope;
    for (std::size_t i = 0; i < kPopulationNames.size(); ++i) {
      if (stated.scope->breadths.at(i) == Breadth::some)
        scope += fmt::format(", on some {}", kPopulationNames.at(i));
    }
    fmt::print("  {:<9} {}{}\n", name(stated.verdict), printable(stated.id), scope);
  }
}

ExitCode check_file(const std::string& path) {
  ExitCode on_error = kBadUsage;
  try {
    const std::string text = read_file(path);
    on_error = kRejected;
    const Tree tree = parse_json(text, path);
    const Certificate certificate = read_certificate({tree, path});
    require_follows(certificate, derive(certificate, {}));
    print_results(path, certificate);
    return kValid;
  } catch (const std::exception& error) {
    const std::string_view cause = error.what();
    fmt::print(stderr, "{}{}{}\n", on_error == kRejected ? "rejected: " : "",
               cause.starts_with(path) ? "" : printable(path) + ": ", cause);
    return on_error;
  }
}

}  // namespace
}  // namespace exactinfo

int main(int argc, char** argv) {
  using namespace exactinfo;
  if (argc < 2 || argv[1][0] == '-') {
    fmt::print(stderr,
               "usage: exactinfo-check CERT...\nExit status: 0 all valid, 1 one is rejected, 2 one "
               "cannot be read.\n");
    return kBadUsage;
  }
  ExitCode status = kValid;
  for (const char* path : std::span(argv + 1, argv + argc))
    status = std::max(status, check_file(path));
  return std::fflush(stdout) == 0 ? status : kBadUsage;
}
