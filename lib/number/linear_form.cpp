#include "lib/number/linear_form.hpp"

#include "lib/number/node.hpp"

namespace exactinfo {

std::optional<LinearForm> LinearForm::of(const Real& a, const Real& b, Atoms atoms) {
  if (!a.is_finite() || !b.is_finite()) return std::nullopt;
  boost::container::small_vector<ScaledLogSum, 12> sums;
  Unit unit = Unit::nats;
  for (const auto& [side, sign] : {std::pair(&a, 1), std::pair(&b, -1)}) {
    for (const auto& [weight, node] : side->parts()) {
      const LogNode* logs = as_logs(*node);
      if (logs == nullptr || (!sums.empty() && logs->unit != unit)) return std::nullopt;
      unit = logs->unit;
      sums.push_back({&weight, &logs->sum, sign});
    }
  }
  return LinearForm{a.constant() - b.constant(), collect({sums.data(), sums.size()}, atoms), unit};
}

void LinearForm::reduce() {
  LogForm form = flatten(sum);
  if (const auto two = form.find(2); unit == Unit::bits && two != form.end()) {
    constant += two->second;
    form.erase(two);
  }
  sum = to_log_sum(over_coprime_atoms(form));
}

Real compacted(const Real& value) {
  if (value.parts().empty()) return value;
  auto form = LinearForm::of(value, Atoms::split);
  return form ? Real(std::move(form->sum), form->unit) + form->constant : value;
}

}  // namespace exactinfo
