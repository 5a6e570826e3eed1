#include <algorithm>

#include "cli/checking.hpp"
#include "cli/outcome.hpp"
#include "cli/progress_bar.hpp"
#include "lib/document/files.hpp"
#include "lib/engine/report.hpp"
#include "lib/output/file_writer.hpp"

namespace exactinfo::cli {

Status run_report(const Arguments& arguments) {
  const std::string ending = lowercase_extension(arguments.file);
  const auto* format = std::ranges::find(kReportFormatNames, ending.substr(ending.empty() ? 0 : 1));
  if (format == kReportFormatNames.end())
    throw InputError("--out must end in .html, .csv or .tex; or with --figure, in .svg");

  std::vector<Checked> certificates;
  for (auto& file : check_all(arguments, Purpose::report))
    certificates.push_back(std::move(file.checked));
  RunFailures failures;
  for (const auto& checked : certificates) {
    if (checked.failure) failures.add(*checked.failure);
  }
  if (failures.size() > 0) return failures.finish(false);
  const std::string text =
      report(certificates, static_cast<ReportFormat>(format - kReportFormatNames.begin()),
             arguments.figure, ProgressBar(arguments.file, arguments.options).options());
  if (*arguments.options.interrupt) return Status::undecided;
  write_file(arguments.file, text);
  fmt::print("report: {}\n", printable(arguments.file));
  return Status::passed;
}

}  // namespace exactinfo::cli
