#include "cli/sweep_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "cli/discovery.hpp"
#include "lib/case/case_writer.hpp"
#include "lib/case/yaml.hpp"
#include "lib/document/files.hpp"
#include "lib/document/json.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/output/json_writer.hpp"
#include "lib/output/tree_difference.hpp"
#include "lib/present/evidence_writer.hpp"
#include "verifiers/certificate/tally_reader.hpp"

namespace exactinfo::cli {
namespace {

namespace fs = std::filesystem;

/// A claim's id as part of a file name.
std::string file_word(std::string id) {
  id.resize(std::min<std::size_t>(id.size(), 60));
  std::ranges::replace_if(
      id, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; }, '_');
  return id;
}

}  // namespace

SweepFiles::SweepFiles(std::string stem, const Family& family, const std::optional<Shard>& shard)
    : stem_(std::move(stem)),
      own_stem_(stem_ + suffix(shard)),
      progress_(own_stem_ + ".progress"),
      family_(family) {}

std::string SweepFiles::suffix(const std::optional<Shard>& shard) {
  return shard ? fmt::format(".shard-{}-of-{}", shard->index, shard->count) : "";
}

// Progress has the layout of a certificate, with only the parts that are read here.
Options SweepFiles::resuming(Options options) const {
  const Tree instance = write_family(family_);
  std::vector<std::string> paths{progress_};
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(fs::path(stem_).parent_path(), missing)) {
    const std::string name = entry.path().filename().string();
    if (!options.shard && name.starts_with(fs::path(stem_).filename().string() + ".shard-") &&
        name.ends_with(".json")) {
      paths.push_back(entry.path().string());
    }
  }
  for (const auto& path : paths) {
    try {
      const Tree tree = parse_json(read_file(path), path);
      const Field root(tree, path);
      if (!difference(root.at("instance").tree(), instance)) {
        options.finished.push_back(read_tally(root.at("evidence").at("sweep").at("tally")));
      }
    } catch (const InputError&) {
      continue;  // What cannot be read is done again.
    }
  }
  options.on_checkpoint = [this, instance](const Tally& tally) {
    Tree root = Tree::map();
    root.add("instance", instance);
    root.add("evidence", Tree::map()).add("sweep", Tree::map()).add("tally", write_tally(tally));
    write_file(progress_, to_json(root));
  };
  return options;
}

void SweepFiles::tidy(const Conclusions& conclusions) const {
  const SweepEvidence& sweep = *conclusions.evidence.sweep;
  const Integer size = family_.size();
  if (sweep.tally.range.end == (sweep.shard ? sweep.shard->of(size.small()).end : size))
    std::remove(progress_.c_str());
}

std::vector<std::string> SweepFiles::write_counterexamples(const Conclusions& conclusions) const {
  // Those of an earlier run may no longer be counterexamples to anything.
  for (const auto& result : conclusions.results) {
    std::remove(
        fmt::format("{}.{}{}", own_stem_, file_word(result.id), kCounterexampleEnding).c_str());
  }
  std::vector<std::string> paths;
  std::set<std::string> words;
  for (const auto& [id, instance] : conclusions.evidence.sweep->counterexamples) {
    std::string word = file_word(id);
    while (!words.insert(word).second) word += '_';
    paths.push_back(fmt::format("{}.{}{}", own_stem_, word, kCounterexampleEnding));
    write_file(paths.back(), to_yaml(write_readable_instance(instance), false));
  }
  return paths;
}

}  // namespace exactinfo::cli
