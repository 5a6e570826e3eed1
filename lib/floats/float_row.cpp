#include "lib/floats/float_row.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace exactinfo {
namespace {

double from_float16(std::uint16_t bits) {
  const int exponent = (bits >> 10) & 31;
  const int fraction = bits & 1023;
  const double special = fraction == 0 ? INFINITY : NAN;
  const double finite =
      (exponent == 0 ? fraction * 2 : fraction + 1024) * 0x1p-25 * (1U << exponent);
  return (bits >> 15 == 0 ? 1 : -1) * (exponent == 31 ? special : finite);
}

double from_bfloat16(std::uint16_t bits) { return std::bit_cast<float>(std::uint32_t{bits} << 16); }

template <class Stored, class Widen>
void copy_as(const std::byte* data, std::ptrdiff_t stride, std::ptrdiff_t count, double* out,
             Widen widen) {
  const auto copy_with = [&](auto step) {
    for (std::ptrdiff_t i = 0; i < count; ++i) {
      Stored value;
      std::memcpy(&value, data + (i * step), sizeof value);
      out[i] = widen(value);
    }
  };
  // A constant step lets the compiler use vectors.
  constexpr std::integral_constant<std::ptrdiff_t, sizeof(Stored)> kDense;
  stride == kDense ? copy_with(kDense) : copy_with(stride);
}

}  // namespace

bool FloatRow::holds_logs() const { return exactinfo::holds_logs(kind); }

double FloatRow::nothing() const { return holds_logs() ? -INFINITY : 0; }

std::vector<double> FloatRow::values() const {
  std::vector<double> all(size);
  copy(0, size, all.data());
  return all;
}

double FloatRow::operator[](std::size_t i) const {
  double value = 0;
  copy(i, 1, &value);
  return value;
}

void FloatRow::copy(std::size_t first, std::size_t count, double* out) const {
  const auto stored = static_cast<std::ptrdiff_t>(std::min(count, size - first));
  const std::byte* start = data + (static_cast<std::ptrdiff_t>(first) * stride);
  const auto widen = [](double value) { return value; };
  std::fill(out + stored, out + count, nothing());
  switch (type) {
    case FloatType::float64:
      return copy_as<double>(start, stride, stored, out, widen);
    case FloatType::float32:
      return copy_as<float>(start, stride, stored, out, widen);
    case FloatType::float16:
      return copy_as<std::uint16_t>(start, stride, stored, out, from_float16);
    case FloatType::bfloat16:
      return copy_as<std::uint16_t>(start, stride, stored, out, from_bfloat16);
  }
}

bool FloatRow::may_sum_to(double sum) const {
  if (kind == RowKind::weights || kind == RowKind::logits) return true;
  return std::abs(sum - 1) <= rounding_of_sum(kind, type, size);
}

}  // namespace exactinfo
