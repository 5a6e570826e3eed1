#pragma once

#include <functional>
#include <span>

#include "lib/model/family.hpp"
#include "verifiers/sweep/tally.hpp"

namespace exactinfo {

/// Other processes that help with a sweep. A derived class only has to carry text to and from them.
class Team {
 public:
  virtual ~Team() = default;
  virtual std::size_t size() const = 0;

  /// Gives each helper one range and that many seconds, runs `meanwhile`, and gathers the tallies.
  std::vector<Tally> examine(const Family& family, std::span<const Range> ranges, double seconds,
                             const std::function<void()>& meanwhile);

 private:
  virtual void send(std::size_t helper, const std::string& request) = 0;
  virtual std::string receive(std::size_t helper) = 0;
};

/// A helper's side: answers requests until `next` returns an empty one.
void serve_team(unsigned threads, const std::function<std::string()>& next,
                const std::function<void(const std::string&)>& reply);

}  // namespace exactinfo
