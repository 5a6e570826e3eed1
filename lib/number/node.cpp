#include "lib/number/node.hpp"
#include "lib/number/log_domain.hpp"

namespace exactinfo {

// Each precision is remembered apart, so that a result never depends on what was asked before.
Enclosure Node::enclose(int bits) const {
  if (bits <= kFastBits) {
    if (cache_.load(std::memory_order_acquire) == Cache::full) return Enclosure(fast_);
    const Ball ball = compute(kFastBits).ball();
    auto expected = Cache::empty;
    if (cache_.compare_exchange_strong(expected, Cache::filling, std::memory_order_relaxed)) {
      fast_ = ball;
      cache_.store(Cache::full, std::memory_order_release);
    }
    return Enclosure(ball);
  }
  const std::scoped_lock lock(mutex_);
  if (!precise_) precise_ = std::make_unique<std::vector<Precise>>();
  for (const auto& known : *precise_) {
    if (known.bits == bits) return known.value;
  }
  precise_->push_back({bits, compute(bits)});
  return precise_->back().value;
}

Enclosure LogNode::compute(int bits) const {
  const Rational one = 1;
  const ScaledLogSum whole{&one, &sum};
  // MPFR's logs are slow enough that it pays to take each atom's once.
  const Enclosure nats =
      bits <= kFastBits ? sum.enclose(bits) : collect({&whole, 1}, Atoms::whole).enclose(bits);
  return in_unit(nats, unit, bits);
}

Enclosure FunctionNode::compute(int bits) const {
  const Enclosure argument = left.enclose(bits);
  switch (function) {
    case Function::product:
      return argument * right.enclose(bits);
    case Function::quotient:
      return argument / right.enclose(bits);
    case Function::power:
      return pow(argument, exponent());
    case Function::ln:
      return log(argument);
    case Function::exp:
      return exp(argument);
    case Function::sqrt:
      return sqrt(argument);
    case Function::abs:
      return abs(argument);
  }
  return Enclosure::whole();
}

}  // namespace exactinfo
