#include "cli/baseline_folder.hpp"
#include "cli/checking.hpp"
#include "cli/outcome.hpp"
#include "lib/present/certificate_writer.hpp"

namespace exactinfo::cli {

Status run_upgrade(const Arguments& arguments) {
  RunFailures failures;
  for (const CheckedFile& file : check_all(arguments, Purpose::report)) {
    const Checked& checked = file.checked;
    if (checked.failure) {
      failures.add(*checked.failure);
    } else if (checked.is_of_older_format) {
      save_certificate(checked.path, write_certificate(checked.instance, checked.conclusions));
      fmt::print("{}: upgraded\n", printable(checked.path));
    } else {
      fmt::print("{}: up to date\n", printable(checked.path));
    }
  }
  return failures.finish(false);
}

}  // namespace exactinfo::cli
