#pragma once

// A lane type for double_double.hpp: several of the compiler's vectors, worked on in step. One
// vector alone would leave the processor waiting on the long chains of `log` and `exp`.

#include <cstddef>
#include <utility>

#include "lib/number/double_double.hpp"

namespace exactinfo {

template <class Vector, std::size_t kParts>
struct Bundle {
  static constexpr std::size_t kPartWidth = sizeof(Vector) / sizeof(double);
  Vector parts[kParts];

  auto operator[](std::size_t lane) const { return parts[lane / kPartWidth][lane % kPartWidth]; }
};

namespace bundles {

/// The number of parts, or 0 for a scalar.
template <class T>
constexpr std::size_t kPartsOf = 0;
template <class Vector, std::size_t kParts>
constexpr std::size_t kPartsOf<Bundle<Vector, kParts>> = kParts;

template <std::size_t kPart, class T>
auto part(const T& operand) {
  if constexpr (kPartsOf<T> == 0) {
    return operand;
  } else {
    return operand.parts[kPart];
  }
}

/// Applies a function to each part of its operands. A scalar goes to every call.
template <class Function, class... Operands>
auto each(Function function, const Operands&... operands) {
  constexpr std::size_t kParts = (kPartsOf<Operands> | ...);
  const auto apply = [&]<std::size_t kPart>(std::integral_constant<std::size_t, kPart>) {
    return function(part<kPart>(operands)...);
  };
  return [&]<std::size_t... kPart>(std::index_sequence<kPart...>) {
    return Bundle<decltype(function(part<0>(operands)...)), kParts>{
        {apply(std::integral_constant<std::size_t, kPart>())...}};
  }(std::make_index_sequence<kParts>());
}

}  // namespace bundles

// A comparison gives a mask: a bundle of integers, each -1 or 0.
#define EXACTINFO_BUNDLE_OPERATOR(op)                                  \
  template <class A, class B>                                          \
    requires(bundles::kPartsOf<A> + bundles::kPartsOf<B> > 0)          \
  auto operator op(const A& a, const B& b) {                           \
    return bundles::each([](auto x, auto y) { return x op y; }, a, b); \
  }
EXACTINFO_BUNDLE_OPERATOR(+)
EXACTINFO_BUNDLE_OPERATOR(-)
EXACTINFO_BUNDLE_OPERATOR(*)
EXACTINFO_BUNDLE_OPERATOR(/)
EXACTINFO_BUNDLE_OPERATOR(&)
EXACTINFO_BUNDLE_OPERATOR(|)
EXACTINFO_BUNDLE_OPERATOR(<<)
EXACTINFO_BUNDLE_OPERATOR(>>)
EXACTINFO_BUNDLE_OPERATOR(<)
EXACTINFO_BUNDLE_OPERATOR(<=)
EXACTINFO_BUNDLE_OPERATOR(>)
EXACTINFO_BUNDLE_OPERATOR(>=)
#undef EXACTINFO_BUNDLE_OPERATOR

template <class Vector, std::size_t kParts>
auto operator-(const Bundle<Vector, kParts>& a) {
  return bundles::each([](Vector x) { return -x; }, a);
}
template <class Vector, std::size_t kParts>
auto operator~(const Bundle<Vector, kParts>& a) {
  return bundles::each([](Vector x) { return ~x; }, a);
}

/// `Lanes<Vector>` need only give `fused`. It may also give `look_up`, for a table of 16.
template <class Vector, std::size_t kParts>
struct Lanes<Bundle<Vector, kParts>> {
  using V = Bundle<Vector, kParts>;
  using Bits = decltype(V{} < V{});
  static constexpr std::size_t kWidth = V::kPartWidth * kParts;

  static V broadcast(double value) { return value - V{}; }
  static V fused(const V& a, const V& b, const V& c) {
    return bundles::each([](auto... parts) { return Lanes<Vector>::fused(parts...); }, a, b, c);
  }

  static V max(const V& a, const V& b) {
    return bundles::each([](Vector x, Vector y) { return x > y ? x : y; }, a, b);
  }

  static V select(const Bits& mask, const V& a, const V& b) {
    return bundles::each([](auto m, Vector x, Vector y) { return m ? x : y; }, mask, a, b);
  }
  static V gather(const double* table, const Bits& index) {
    const auto gather_part = [&](auto indices) {
      return generate([&](std::size_t i) { return table[indices[i]]; });
    };
    return bundles::each(gather_part, index);
  }
  /// By the last four bits of each index.
  static V look_up(const std::array<double, 16>& table, const Bits& index) {
    if constexpr (requires { &Lanes<Vector>::look_up; }) {
      return bundles::each([&](auto part) { return Lanes<Vector>::look_up(table, part); }, index);
    } else {
      return gather(table.data(), index & 15);
    }
  }

  /// Within each part, exchanges the lanes whose numbers differ by this power of two.
  template <std::size_t kDistance>
  static V exchange(const V& x) {
    const auto exchange_part = [](Vector part) {
      return generate([&](std::size_t i) { return part[i ^ kDistance]; });
    };
    return bundles::each(exchange_part, x);
  }

 private:
  template <class Function>
  static Vector generate(Function lane) {
    return [&]<std::size_t... kLane>(std::index_sequence<kLane...>) {
      return Vector{lane(kLane)...};
    }(std::make_index_sequence<V::kPartWidth>());
  }
};

}  // namespace exactinfo
