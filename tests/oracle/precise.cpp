#include "tests/oracle/precise.hpp"

#include <array>
#include <map>
#include <stdexcept>

namespace exactinfo::oracle {
namespace {

constexpr mpfr_prec_t kBits = 512;
constexpr mpfr_exp_t kTieExponent = -400;

}  // namespace

Precise::Precise(int value) {
  mpfr_init2(value_, kBits);
  mpfr_set_si(value_, value, MPFR_RNDN);
}

Precise::Precise(const Fraction& value) : Precise() {
  mpfr_set_q(value_, value.get_mpq_t(), MPFR_RNDN);
}

Precise::Precise(const Precise& other) : Precise() { *this = other; }

Precise& Precise::operator=(const Precise& other) {
  if (this != &other) mpfr_set(value_, other.value_, MPFR_RNDN);
  return *this;
}

Precise::~Precise() { mpfr_clear(value_); }

Precise Precise::infinity() {
  Precise result;
  mpfr_set_inf(result.value_, 1);
  return result;
}

Precise Precise::undefined() {
  Precise result;
  mpfr_set_nan(result.value_);
  return result;
}

Precise Precise::parse(const std::string& text) {
  Precise result;
  if (mpfr_set_str(result.value_, text.c_str(), 10, MPFR_RNDN) != 0 || result.is_undefined()) {
    throw std::runtime_error("not a decimal: '" + text + "'");
  }
  return result;
}

Precise Precise::ln(const Fraction& value) {
  // An enumeration meets the same few probabilities again and again.
  static std::map<Fraction, Precise> known;
  const auto [entry, is_new] = known.try_emplace(value, value);
  if (is_new) mpfr_log(entry->second.value_, entry->second.value_, MPFR_RNDN);
  return entry->second;
}

bool Precise::is_undefined() const { return mpfr_nan_p(value_) != 0; }

bool Precise::is_infinite() const { return mpfr_inf_p(value_) != 0; }

bool Precise::rounds_to(const std::string& decimal, int digits) const {
  const Precise printed = parse(decimal);
  if (is_undefined() || is_infinite() || *this == 0) return printed == *this;
  Precise last_place;
  mpfr_abs(last_place.value_, value_, MPFR_RNDN);
  mpfr_log10(last_place.value_, last_place.value_, MPFR_RNDN);
  mpfr_floor(last_place.value_, last_place.value_);
  mpfr_sub_si(last_place.value_, last_place.value_, digits - 1, MPFR_RNDN);
  mpfr_exp10(last_place.value_, last_place.value_, MPFR_RNDN);
  const Precise half = last_place / 2;
  return *this - half <= printed && printed <= *this + half;
}

std::string Precise::text() const {
  std::array<char, 64> buffer{};
  mpfr_snprintf(buffer.data(), buffer.size(), "%.40Rg", value_);
  return buffer.data();
}

Precise Precise::operator+(const Precise& other) const { return Precise(*this) += other; }

Precise Precise::operator-(const Precise& other) const {
  Precise result;
  mpfr_sub(result.value_, value_, other.value_, MPFR_RNDN);
  return result;
}

Precise Precise::operator*(const Precise& other) const {
  Precise result;
  if (is_undefined() || other.is_undefined()) return undefined();
  if (mpfr_zero_p(value_) != 0 || mpfr_zero_p(other.value_) != 0) return result;
  mpfr_mul(result.value_, value_, other.value_, MPFR_RNDN);
  return result;
}

Precise Precise::operator/(const Precise& other) const {
  Precise result;
  mpfr_div(result.value_, value_, other.value_, MPFR_RNDN);
  return result;
}

Precise Precise::operator-() const { return Precise() - *this; }

Precise& Precise::operator+=(const Precise& other) {
  mpfr_add(value_, value_, other.value_, MPFR_RNDN);
  return *this;
}

std::partial_ordering Precise::operator<=>(const Precise& other) const {
  if (is_undefined() || other.is_undefined()) return std::partial_ordering::unordered;
  const int order = mpfr_cmp(value_, other.value_);
  if (order != 0 && !is_infinite() && !other.is_infinite()) {
    const Precise difference = *this - other;
    if (mpfr_get_exp(difference.value_) < kTieExponent) return std::partial_ordering::equivalent;
  }
  return order <=> 0;
}

}  // namespace exactinfo::oracle
