#pragma once

#include <deque>
#include "verifiers/kernel/facts.hpp"
#include "verifiers/statements/statement.hpp"

namespace exactinfo {

/// A built-in statement with its names resolved for one instance, which has all that it needs. It
/// refers to the statement, and serves one thread.
class StatementCheck {
 public:
  StatementCheck(const Statement& statement, const Instance& instance);
  StatementCheck(const StatementCheck&) = delete;
  StatementCheck& operator=(const StatementCheck&) = delete;

  Depends depends() const { return depends_; }
  void judge(Facts& facts, Judgement& judgement);

 private:
  struct Line {
    const Step* step;
    std::optional<Expression> formula = std::nullopt;
    std::optional<Expression> guard = std::nullopt;
    Depends depends = 0;
    Real* value = nullptr;  ///< Of a `let`.
    Memo<Truth> truth = {};
  };

  void run(std::span<Line> lines, Facts& facts, Judgement& judgement);
  Truth truth_of(Line& line, Facts& facts) const;
  bool assume(std::span<Line> lines, Facts& facts, Judgement& judgement) const;
  static void note(const Line& line, Facts& facts, Judgement& judgement);

  std::vector<Line> lines_;
  std::vector<Line> terse_lines_;  ///< Those that bear on the verdict or the scope.
  std::deque<Real> values_;
  Depends depends_ = 0;
};

}  // namespace exactinfo
