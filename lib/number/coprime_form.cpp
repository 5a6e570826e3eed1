#include "lib/number/coprime_form.hpp"

#include <algorithm>

namespace exactinfo {

LogForm flatten(const LogSum& sum) {
  LogForm form;
  for (std::size_t block = 0; block < sum.blocks(); ++block) {
    for (const auto& [coefficient, atom, sign] : sum.terms(block)) {
      form[atom] += Rational(coefficient * sign, sum.denominator(block));
    }
  }
  std::erase_if(form, [](const auto& term) { return term.second.is_zero(); });
  return form;
}

std::size_t remove_factor(Integer& value, const Integer& factor) {
  if (!(value % factor).is_zero()) return 0;
  // Squaring the factor keeps a high power from costing one division each.
  value = value / factor;
  const std::size_t count = 1 + (2 * remove_factor(value, factor * factor));
  if (!(value % factor).is_zero()) return count;
  value = value / factor;
  return count + 1;
}

LogForm over_coprime_atoms(const LogForm& form) {
  LogForm done;
  Integer multiple = 1;  // Of every atom in `done`: one gcd with it clears most newcomers.
  std::vector<std::pair<Integer, Rational>> pending(form.rbegin(), form.rend());
  while (!pending.empty()) {
    auto [atom, coefficient] = std::move(pending.back());
    pending.pop_back();
    if (atom.is_one() || coefficient.is_zero()) continue;

    const Integer shared = gcd(multiple, atom);
    const auto clash =
        shared.is_one() ? done.end() : std::find_if(done.begin(), done.end(), [&](auto& term) {
          return !gcd(term.first, shared).is_one();
        });
    if (clash == done.end()) {
      multiple *= atom / shared;
      done.emplace(std::move(atom), std::move(coefficient));
      continue;
    }
    // With a = g^i·a' and b = g^j·b', the product of all atoms shrinks, so this ends.
    auto other = done.extract(clash);
    Integer common = gcd(atom, other.key());
    Rational weight = coefficient * remove_factor(atom, common) +
                      other.mapped() * remove_factor(other.key(), common);
    pending.emplace_back(std::move(atom), std::move(coefficient));
    pending.emplace_back(std::move(other.key()), std::move(other.mapped()));
    pending.emplace_back(std::move(common), std::move(weight));
  }
  return done;
}

LogSum to_log_sum(const LogForm& form) {
  LogSum sum;
  for (const auto& [atom, coefficient] : form) {
    sum.over(coefficient.denominator());
    sum.add(1, coefficient.numerator(), atom);
  }
  return sum;
}

}  // namespace exactinfo
