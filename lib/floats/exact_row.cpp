#include "lib/floats/exact_row.hpp"

#include <fmt/format.h>

#include "lib/number/double_double.hpp"

namespace exactinfo {
namespace {

bool are_identical(const FloatRow& p, const FloatRow& q) {
  for (std::size_t i = 0; i < p.size; ++i) {
    if (p[i] != q[i]) return false;
  }
  return p.holds_logs() == q.holds_logs();
}

}  // namespace

std::vector<Logit> to_logits(const FloatRow& row) {
  std::vector<Logit> logits(row.size);
  for (std::size_t i = 0; i < row.size; ++i) {
    if (std::isfinite(row[i])) logits[i] = Rational::from_double(row[i]);
  }
  return logits;
}

Law to_law(const FloatRow& row) {
  if (row.holds_logs()) return Law(to_logits(row));
  std::vector<Rational> entries(row.size);
  for (std::size_t i = 0; i < row.size; ++i) entries[i] = Rational::from_double(row[i]);
  return Law(Table(row.size, to_weights(entries))[0]);
}

std::optional<RowFault> find_fault(const FloatRow& row) {
  const bool logs = row.holds_logs();
  const double nothing = row.nothing();
  bool has_support = false;
  DoubleDouble sum;
  for (std::size_t i = 0; i < row.size; ++i) {
    const double entry = row[i];
    if (!(entry >= nothing && entry < INFINITY)) {
      return RowFault{i, fmt::format("is {}; {}", entry,
                                     logs ? "a log must be finite or -inf"
                                          : "a probability or weight must be finite and not "
                                            "negative")};
    }
    has_support |= entry > nothing;
    const double weight = logs ? std::exp(entry) : entry;
    sum = std::isinf(sum.high + weight) ? DoubleDouble{INFINITY, 0} : sum + DoubleDouble{weight, 0};
  }
  if (!has_support) return RowFault{{}, fmt::format("has no entry above {}", nothing)};
  if (row.may_sum_to(sum.high)) return std::nullopt;
  return RowFault{{},
                  fmt::format("{} to {}, not 1; correct it, or have it normalised as kind '{}'",
                              logs ? "has exponentials that sum" : "sums", sum.high,
                              logs ? "logits" : "weights")};
}

Real divergence(Divergence kind, const FloatRow& p, const FloatRow& q, Unit unit) {
  if ((kind == Divergence::kl || kind == Divergence::js) && are_identical(p, q)) return {};
  const Law first = to_law(p);
  return divergence(kind, first, kind == Divergence::entropy ? first : to_law(q), unit);
}

}  // namespace exactinfo
