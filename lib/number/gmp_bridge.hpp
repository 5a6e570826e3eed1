#pragma once

// Passes Integers to and from GMP and MPFR. Only lib/number includes this.

#include <gmp.h>

#include "lib/number/integer.hpp"

namespace exactinfo {

/// An Integer as a read-only GMP integer, without a copy. The Integer must outlive it.
class GmpView {
 public:
  explicit GmpView(const Integer& value);
  GmpView(const GmpView&) = delete;
  GmpView& operator=(const GmpView&) = delete;
  mpz_srcptr get() const { return pointer_; }

 private:
  mp_limb_t limb_ = 0;
  mpz_t small_{};
  mpz_srcptr pointer_ = nullptr;
};

/// Storage that GMP writes to, and that then becomes an Integer.
class GmpResult {
 public:
  /// Starts with an unspecified value.
  GmpResult();
  /// Starts with `value`, and takes over its storage if nothing else shares it.
  explicit GmpResult(Integer&& value);
  mpz_ptr get() const;
  Integer take();

 private:
  Integer owner_;
};

}  // namespace exactinfo
