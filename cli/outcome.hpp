#pragma once

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "lib/document/json.hpp"
#include "lib/output/json_writer.hpp"

namespace exactinfo::cli {

constexpr std::size_t kJsonVersion = 1;

/// Prints {"version": 1, key: value}.
inline void print_json(std::string_view key, Tree value) {
  Tree root = Tree::map();
  root.add("version", Tree::number(kJsonVersion));
  root.add(key, std::move(value));
  fmt::print("{}\n", to_json(root));
}

/// The failures of a run, which it ends by listing: bad input on standard error, and the rest on
/// standard output unless that holds JSON.
class RunFailures {
 public:
  void add(Failure failure) { failures_.push_back(std::move(failure)); }
  std::size_t size() const { return failures_.size(); }

  std::span<const Failure> since(std::size_t first) const {
    return std::span(failures_).subspan(first);
  }

  Status finish(bool json) const {
    Status status = Status::passed;
    for (const auto& failure : failures_) {
      status = std::max(status, failure.status);
      std::fflush(stdout);
      fmt::print(json || failure.status == Status::bad_input ? stderr : stdout, "{}\n",
                 failure.text);
    }
    return status;
  }

 private:
  std::vector<Failure> failures_;
};

}  // namespace exactinfo::cli
