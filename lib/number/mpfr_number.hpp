#pragma once

// Only lib/number includes this.

#include <cstdint>
// <cstdint> comes first, for MPFR's intmax_t functions.
#include <mpfr.h>

namespace exactinfo {

/// Owns one MPFR number. Every operation on it names its rounding direction.
class MpfrNumber {
 public:
  explicit MpfrNumber(mpfr_prec_t bits);
  MpfrNumber(const MpfrNumber&) = delete;
  MpfrNumber& operator=(const MpfrNumber&) = delete;
  ~MpfrNumber() { mpfr_clear(value_); }

  mpfr_ptr get() { return value_; }
  mpfr_srcptr get() const { return value_; }

 private:
  mpfr_t value_;
};

}  // namespace exactinfo
