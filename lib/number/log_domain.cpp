#include "lib/number/log_domain.hpp"

#include "lib/base/cancellation.hpp"

namespace exactinfo {

// Any term may be factored out. About the largest keeps every exponential from overflowing, and
// log1p keeps the digits of a tiny rest.
Enclosure log_sum_exp(std::span<const Enclosure> logs, int bits) {
  const Enclosure* top = logs.data();
  for (const Enclosure& term : logs) {
    if ((term - *top).estimate() > 0) top = &term;
  }
  if (logs.size() == 1) return *top;
  Enclosure rest = Enclosure::of(0, bits);
  for (const Enclosure& term : logs) {
    heed_cancellation(bits / 4);
    if (&term != top) rest += exp(term - *top);
  }
  return *top + log1p(rest);
}

}  // namespace exactinfo
