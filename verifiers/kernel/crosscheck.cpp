#include "verifiers/kernel/crosscheck.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lib/number/functions.hpp"

namespace exactinfo {

Truth matches(double got, const Real& truth, const Crosscheck& crosscheck) {
  if (std::isnan(got) || truth.is_undefined()) return Truth::of(false);
  if (std::isinf(got) || !truth.is_finite()) {
    const auto nearest = round_to(truth, crosscheck.type);
    if (!nearest || (std::isfinite(got) && !truth.is_infinite())) return Truth::unknown();
    return Truth::of(*nearest == got);
  }
  const Real allowed =
      max(crosscheck.absolute_tolerance, scaled(crosscheck.ulps, spacing(truth, crosscheck.type)));
  const Rational exact = Rational::from_double(got);
  return at_most(exact - allowed, truth) & at_most(truth, exact + allowed);
}

Crosschecker::Crosschecker(const Crosscheck& crosscheck, const Instance& instance, Names& names)
    : crosscheck_(crosscheck) {
  names.take_table_uses();
  truth_ = compile_number(crosscheck.expression, names);
  uses_ = names.take_table_uses();
  if (!crosscheck.is_by_row) return;
  const Place& place = crosscheck.expression.place;
  if (uses_.empty())
    place.fail("'got' is a list, but the expression names none of 'tables'; give one number");
  for (const auto& use : uses_) {
    const std::size_t rows = instance.tables.at(use.first).table.rows();
    if (rows == crosscheck.got.size()) continue;
    place.fail(fmt::format("'got' has {} numbers, but {} has {} row(s); give one for each row",
                           crosscheck.got.size(), in_quotes(use.first), rows));
  }
}

Finding Crosschecker::check_one(Facts& facts, std::size_t index, Finding::Detail detail) const {
  if (crosscheck_.is_by_row) facts.table_row = index;
  const Real truth = truth_(facts);
  facts.table_row.reset();
  const double got = crosscheck_.got[index];
  Finding finding(detail);
  if (finding.is_full()) {
    finding.show("truth", truth);
    if (crosscheck_.is_by_row) finding.show("row", Real(index));
    if (std::isfinite(got)) {
      const Real error = finding.show("error", abs(Rational::from_double(got) - truth));
      if (truth.is_finite()) finding.show("ulps", error / spacing(truth, crosscheck_.type));
    }
  }
  finding.conclude(matches(got, truth, crosscheck_), "|got - truth| <= tolerance");
  return finding;
}

void Crosschecker::operator()(Facts& facts, Finding& finding) const {
  std::size_t worst = 0;
  std::size_t refuted = 0;
  Verdict verdict = Verdict::holds;
  for (std::size_t index = 0; crosscheck_.is_by_row && index < crosscheck_.got.size(); ++index) {
    const Verdict own = check_one(facts, index, Finding::Detail::terse).verdict();
    refuted += own == Verdict::refuted ? 1 : 0;
    if (own > verdict) std::tie(verdict, worst) = std::pair(own, index);
  }
  finding.absorb(check_one(facts, worst, finding.detail()));
  if (crosscheck_.is_by_row) finding.show("rows_refuted", Real(refuted));
}

}  // namespace exactinfo
