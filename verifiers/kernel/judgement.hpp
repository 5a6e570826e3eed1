#pragma once

#include <variant>
#include "lib/formula/environment.hpp"
#include "lib/number/compare.hpp"
#include "verifiers/kernel/scope.hpp"
#include "verifiers/latents/latent_space.hpp"

namespace exactinfo {

/// In rising rank: a statement checked many times takes the highest that occurs.
enum class Verdict : std::uint8_t { vacuous, holds, undecided, refuted };
constexpr std::array<std::string_view, 4> kVerdictNames{"vacuous", "holds", "undecided", "refuted"};
constexpr std::string_view name(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

/// A triple by the numbers of its members, as PairClass has them. Where one is not given, it is the
/// case's own table, or else the first of the class, or else q* or the induced one.
struct TripleChoice {
  std::optional<std::size_t> encoder;
  std::optional<std::size_t> router;
  std::optional<std::size_t> decoder;
  auto operator<=>(const TripleChoice&) const = default;
};

struct NamedEncoder {
  std::string name;  ///< Empty unless it is listed.
  Table table;
};

/// The member of a class at which a verdict was settled. A router or a decoder is given by name.
struct Witness {
  std::string role;
  std::variant<Member, NamedEncoder, TripleChoice, std::string> member;
};

/// A point that a statement reached, at which there is something to show a reader.
struct Cue {
  std::string_view word;
  class SampledClass* sampled;  ///< The class that it was about there, if any.
};

/// The hypothesis or conclusion that kept a statement from holding.
struct Snag {
  std::string clause = {};
  Truth truth = Truth::unknown();
  bool is_hypothesis = false;
};

/// What the rules make of one statement.
struct Judgement {
  /// A terse judgement has only a verdict and a scope, which is all that a sweep counts.
  enum class Detail : std::uint8_t { full, terse };

  explicit Judgement(Detail wanted = Detail::full, InequalityWatch* of_inequality = nullptr)
      : detail(wanted), watch(of_inequality) {}
  static Judgement undecided();

  bool is_full() const { return detail == Detail::full; }
  /// Whether it is vacuous because its conclusion has no value.
  bool is_undefined() const { return verdict == Verdict::vacuous && has_undefined_conclusion_; }
  /// Null if there is none of this name.
  const Real* value(std::string_view name) const;

  /// Records a value, in place of any other of that name.
  void show(std::string_view name, const Real& value);
  /// A hypothesis that is not known to be true, which leaves the statement vacuous or undecided.
  void fail_to_assume(Truth hypothesis, std::string_view clause);
  /// A conclusion, under hypotheses that are true.
  void conclude(Truth conclusion, std::string_view clause) {
    if (conclusion.is_true() && verdict == Verdict::vacuous) verdict = Verdict::holds;
    if (!conclusion.is_true()) fail_to_conclude(conclusion, clause);
  }
  /// A converse or a tightness clause: it can refute, but cannot make a statement hold.
  void require(Truth converse, std::string_view clause);
  /// Takes in the judgement of one member of a class.
  void include(Judgement member);

  Detail detail;
  InequalityWatch* watch;
  Verdict verdict = Verdict::vacuous;
  Scope scope;
  Snag snag;                   ///< Meaningless if it holds.
  std::string undefined_part;  ///< The part of a claim that has no value, if that is known.
  std::vector<NamedValue> names_when_undefined;
  std::vector<NamedValue> values;
  std::vector<Witness> witnesses;
  std::vector<Cue> cues;

 private:
  void fail_to_conclude(Truth conclusion, std::string_view clause);
  void raise(Verdict reached, std::string_view clause, Truth truth, bool is_hypothesis);

  bool has_undefined_conclusion_ = false;
};

/// A judgement under the id of its statement.
struct Ruling {
  std::string id;
  Judgement judgement;
  /// In a sweep, the number of instances by Verdict.
  std::optional<std::array<Integer, 4>> counts = std::nullopt;
};

}  // namespace exactinfo
