#pragma once

#include <array>
#include <variant>

#include "lib/formula/environment.hpp"
#include "lib/model/instance.hpp"
#include "lib/number/compare.hpp"
#include "verifiers/kernel/scope.hpp"

namespace exactinfo {

/// In rising rank: a statement checked many times takes the highest that occurs.
enum class Verdict : std::uint8_t { vacuous, holds, undecided, refuted };
constexpr std::array<std::string_view, 4> kVerdictNames{"vacuous", "holds", "undecided", "refuted"};
constexpr std::string_view name(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

/// A latent to show. `name` is empty unless it is listed.
struct ShownLatent {
  std::string name;
  Latent labels;
  std::vector<NamedValue> values = {};
};

/// For each input (or for all at once, with no input), the label that each strategy gets.
struct Relabelling {
  std::optional<std::size_t> input;
  std::vector<Label> image;
};

/// A few named texts and values.
struct Record {
  std::vector<std::pair<std::string, std::string>> texts;
  std::vector<NamedValue> values;
};

/// An encoder to show, with the pairs that are best for it. `name` is empty unless it is listed.
struct ShownEncoder {
  std::string name;
  Table table;
  std::vector<Record> pairs;
  std::vector<NamedValue> values;
};

/// One instance of a family, or a simpler one, with the values that a statement has there.
struct ShownInstance {
  std::shared_ptr<const Instance> instance;
  std::vector<NamedValue> values;
};

struct Exhibit {
  std::string role;
  std::variant<std::string, ShownLatent, ShownEncoder, ShownInstance, std::vector<ShownLatent>,
               std::vector<Relabelling>, std::vector<Record>>
      object;
};

/// Is told the sides of a statement's inequality.
class InequalityWatch {
 public:
  virtual ~InequalityWatch() = default;
  virtual void see(const Real& lower, const Real& upper, Order order) = 0;
};

/// The result of checking one statement, built up by its verifier.
///
/// A terse finding keeps only its verdict, so that checking millions of instances makes no text.
class Finding {
 public:
  enum class Detail : std::uint8_t { full, terse };
  explicit Finding(Detail detail = Detail::full, InequalityWatch* watch = nullptr)
      : detail_(detail), watch_(watch) {}

  /// Records a value under its name, and returns it.
  template <class Value>
  Value show(std::string_view name, Value&& value) {
    if (is_full()) record(name, value);
    return std::forward<Value>(value);
  }
  void exhibit(Exhibit exhibit);
  /// Says how the statement was checked, where there is more than one way.
  void explain(std::string_view method);
  /// Records that the verdict is about all of a population, or only about some of it.
  void cover(Population population, bool is_whole) {
    scope_.include(population, is_whole ? Breadth::all : Breadth::some);
  }
  void cover(const Scope& scope) { scope_.include(scope); }

  /// A hypothesis. Unless it is true, the statement is vacuous or undecided, and this returns
  /// false.
  bool assume(Truth hypothesis, std::string_view text) {
    return hypothesis.is_true() || fail_to_assume(hypothesis, text);
  }
  /// A conclusion, under the hypotheses assumed so far.
  void conclude(Truth conclusion, std::string_view text) {
    if (conclusion.is_true()) {
      raise(Verdict::holds, {}, {});
    } else {
      fail_to_conclude(conclusion, text);
    }
  }
  /// The conclusion that is the statement's inequality, if it has one.
  void conclude_at_most(const Real& lower, const Real& upper, std::string_view text) {
    const Order order = compare(lower, upper);
    if (watch_ != nullptr) watch_->see(lower, upper, order);
    conclude(!order.is_greater(), text);
  }
  /// A converse or a tightness clause: it can refute, but cannot make a statement hold.
  void require(Truth clause, std::string_view text);
  /// Takes over another check of the same statement if its verdict ranks higher, or came first,
  /// and says whether it did.
  bool absorb(Finding other);

  /// The verdict and its reason alone.
  Finding without_details() const;

  InequalityWatch* watch() const { return watch_; }
  bool is_full() const { return detail_ == Detail::full; }
  Detail detail() const { return detail_; }
  Verdict verdict() const { return verdict_; }
  const Scope& scope() const { return scope_; }
  /// Whether it is vacuous because its conclusion has no value.
  bool is_undefined() const { return is_undefined_ && verdict_ == Verdict::vacuous; }
  /// The part of a claim that has none, if that is known.
  const std::string& undefined_part() const { return undefined_part_; }
  void blame(std::string_view part) { undefined_part_ = part; }
  const std::string& reason() const { return reason_; }
  const std::string& method() const { return method_; }
  const std::vector<NamedValue>& values() const { return values_; }
  /// Null if there is none of this name.
  const Real* value(std::string_view name) const;
  const std::vector<Exhibit>& exhibits() const { return exhibits_; }

 private:
  void record(std::string_view name, const Real& value);
  bool fail_to_assume(Truth hypothesis, std::string_view text);
  void fail_to_conclude(Truth conclusion, std::string_view text);
  void raise(Verdict verdict, std::string_view lead, std::string_view text) {
    if (has_verdict_ && verdict <= verdict_) return;
    has_verdict_ = true;
    verdict_ = verdict;
    if (is_full()) reason_.assign(lead).append(text);
  }

  Detail detail_;
  InequalityWatch* watch_;
  bool has_verdict_ = false;
  bool is_undefined_ = false;
  Scope scope_;
  Verdict verdict_ = Verdict::vacuous;
  std::string reason_;
  std::string method_;
  std::string undefined_part_;
  std::vector<NamedValue> values_;
  std::vector<Exhibit> exhibits_;
};

}  // namespace exactinfo
