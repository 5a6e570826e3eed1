#include "cli/baseline_folder.hpp"

#include <algorithm>

#include "lib/document/files.hpp"
#include "lib/engine/baseline.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/output/json_writer.hpp"
#include "lib/present/certificate_writer.hpp"

namespace exactinfo::cli {

BaselineFolder::BaselineFolder(const Arguments& arguments)
    : folder_(arguments.baseline),
      updates_(arguments.update_baseline),
      has_folder_(std::ranges::any_of(arguments.paths, is_folder)) {
  if (!updates_ && !is_folder(folder_)) {
    Place{folder_}.fail("there is no such baseline folder; make it with --update-baseline");
  }
}

bool BaselineFolder::protects(const std::string& path) const {
  return !updates_ && is_within(path, folder_);
}

std::vector<std::string> BaselineFolder::compare(const Found& input, const Tree& fresh,
                                                 RunFailures& failures) const {
  const std::string path = fmt::format("{}/{}.json", folder_, input.name);
  BaselineChanges changes;
  try {
    if (exists(path)) {
      changes = compare_with_baseline(fresh, parse_json(read_file(path), path), path);
    } else {
      changes.gains.emplace_back("this case is new to the baseline");
    }
  } catch (const InputError& error) {
    changes.losses.push_back(fmt::format("its baseline is damaged: {}", error.what()));
  }
  if (updates_) save_certificate(path, fresh);
  for (const auto& loss : changes.losses) {
    if (updates_) {
      changes.gains.push_back("baseline updated: " + loss);
    } else {
      failures.add({Status::failed, fmt::format("{}: {}", input.path, loss)});
    }
  }
  return changes.gains;
}

std::vector<std::string> BaselineFolder::find_lost(const std::vector<Found>& cases,
                                                   RunFailures& failures) const {
  std::vector<std::string> notes;
  // One file is a spot check, and only a whole folder can show that a case is gone for good.
  if (!is_folder(folder_) || (!has_folder_ && (updates_ || cases.size() == 1))) return notes;
  for (const auto& [path, name] : find_certificates({folder_})) {
    if (std::ranges::count(cases, name, &Found::name) > 0 ||
        !looks_like_certificate(read_file(path)))
      continue;
    if (!updates_) {
      failures.add(
          {Status::failed,
           fmt::format("{}: expected the case {} of this baseline, got none", path, name)});
    } else if (std::remove(path.c_str()) == 0) {
      notes.push_back(fmt::format("removed {}, whose case is gone", path));
    } else {
      failures.add({Status::bad_input, path + ": cannot remove it"});
    }
  }
  return notes;
}

void save_certificate(const std::string& path, const Tree& certificate) {
  const std::string text = to_json(certificate);
  if (!fits_limits(text))
    fmt::print(stderr, "{}: warning: it is too large for `check` to read; split the case\n",
               printable(path));
  if (exists(path) && !is_folder(path)) {
    const std::string old = read_file(path);
    if (old == text) return;
    if (!looks_like_certificate(old) && !text.starts_with(old)) {
      Place{path}.fail(
          "this file is not a certificate, so it was left alone; move it, or choose another --out");
    }
  }
  write_file(path, text);
}

}  // namespace exactinfo::cli
