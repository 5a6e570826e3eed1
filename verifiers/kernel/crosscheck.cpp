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
    const std::size_t rows = instance.tables.at(use.first).rows();
    if (rows == crosscheck.got.size()) continue;
    place.fail(fmt::format("'got' has {} numbers, but {} has {} row(s); give one for each row",
                           crosscheck.got.size(), in_quotes(use.first), rows));
  }
}

Real Crosschecker::truth_at(Facts& facts, std::size_t index) const {
  if (crosscheck_.is_by_row) facts.table_row = index;
  Real truth = truth_(facts);
  facts.table_row.reset();
  return truth;
}

void Crosschecker::operator()(Facts& facts, Judgement& judgement) const {
  std::size_t worst = 0;
  std::size_t refuted = 0;
  Real truth;
  for (std::size_t index = 0; index < crosscheck_.got.size(); ++index) {
    const Verdict before = judgement.verdict;
    Real own = truth_at(facts, index);
    const Truth is_close = matches(crosscheck_.got[index], own, crosscheck_);
    judgement.conclude(is_close, "|got - truth| <= tolerance");
    refuted += is_close.is_false() ? 1 : 0;
    if (index == 0 || judgement.verdict > before)
      std::tie(worst, truth) = std::pair(index, std::move(own));
  }
  if (!judgement.is_full()) return;
  judgement.show("truth", truth);
  if (crosscheck_.is_by_row) judgement.show("row", worst);
  if (const double got = crosscheck_.got[worst]; std::isfinite(got)) {
    const Real error = abs(Rational::from_double(got) - truth);
    judgement.show("error", error);
    if (truth.is_finite()) judgement.show("ulps", error / spacing(truth, crosscheck_.type));
  }
  if (crosscheck_.is_by_row) judgement.show("rows_refuted", refuted);
}

}  // namespace exactinfo
