#include "lib/information/user_measure.hpp"

#include <fmt/format.h>

#include "lib/base/cancellation.hpp"
#include "lib/number/compare.hpp"

namespace exactinfo {
namespace {

struct Entries final : Environment {
  Real g;
  Real h;
};

class EntryNames final : public Vocabulary {
 public:
  EntryNames(bool has_pair, const Constants& constants)
      : has_pair_(has_pair), constants_(constants) {}
  Unit unit() const override { return Unit::nats; }

  Meaning resolve(const Reference& reference) override {
    const bool is_plain = reference.groups.empty() && reference.subscripts.empty();
    if (is_plain && (reference.name == "g" || (has_pair_ && reference.name == "h"))) {
      const auto entry = reference.name == "g" ? &Entries::g : &Entries::h;
      return Lookup([entry](Environment& environment, Real&) -> const Real& {
        return static_cast<Entries&>(environment).*entry;
      });
    }
    const auto found = constants_.find(reference.name);
    if (!is_plain || found == constants_.end()) {
      throw InputError(fmt::format("unknown name {}; this measure can use {} and 'params'",
                                   in_quotes(reference.name), has_pair_ ? "g, h" : "g"));
    }
    return Real(found->second);
  }

 private:
  bool has_pair_;
  const Constants& constants_;
};

/// Σ_y of the expression, over one row or two.
struct EntrySum {
  Number expression;
  SourceText source;
  bool has_pair;

  Rational at(const Rational& g, const Rational& h) const {
    Entries entries;
    entries.g = g;
    entries.h = h;
    const auto value = rational_value(expression(entries));
    if (!value) fail("has no rational value at " + where(g, h));
    return *value;
  }

  /// By its enclosure over all entries from 0 to 1.
  bool is_never_negative() const {
    Entries entries;
    entries.g = Real::between(0, 1);
    entries.h = Real::between(0, 1);
    return at_most(0, expression(entries)).is_true();
  }

  Rational operator()(const Row& a, const Row& b) const {
    heed_cancellation(50 * a.size());
    Rational total;
    for (std::size_t y = 0; y < a.size(); ++y) {
      const Rational g = a[y];
      const Rational h = b[y];
      const Rational term = at(g, h);
      if (g != h && term != at(h, g)) fail("changes when g and h are exchanged, at " + where(g, h));
      total += term;
    }
    if (total.sign() < 0)
      fail(fmt::format("adds up to {} on some rows, but a cost cannot be negative", total.text()));
    return total;
  }

  std::string where(const Rational& g, const Rational& h) const {
    return has_pair ? fmt::format("g = {}, h = {}", g.text(), h.text()) : "g = " + g.text();
  }
  [[noreturn]] void fail(const std::string& cause) const {
    source.place.fail(fmt::format("the measure {} {}", in_quotes(source.text), cause));
  }
};

}  // namespace

Measure user_measure(const WeightedMeasure& given, const Constants& constants) {
  const bool has_pair = given.kind == MeasureKind::edge;
  EntryNames names(has_pair, constants);
  const EntrySum sum{compile_number(given.expression, names), given.expression, has_pair};
  Measure terms;
  terms.is_never_negative = [sum] { return sum.is_never_negative(); };
  if (has_pair) {
    terms.decoder_edge = {sum, nullptr};
  } else {
    terms.row = [sum](const Row& row) { return sum(row, row); };
  }
  return terms;
}

}  // namespace exactinfo
