#include "lib/number/integer.hpp"

#include <atomic>
#include <bit>
#include <boost/multiprecision/gmp.hpp>
#include <cstring>

#include "lib/base/cancellation.hpp"
#include "lib/number/gmp_bridge.hpp"

namespace exactinfo {

static_assert(sizeof(mp_limb_t) == 8 && sizeof(long) == 8, "exactinfo needs a 64-bit platform");

struct Integer::Big {
  boost::multiprecision::mpz_int value;
  std::atomic<std::size_t> owners = 1;
  Big* next_spare = nullptr;

  mpz_ptr raw() { return value.backend().data(); }

  /// Each thread keeps some freed integers with their limbs, which saves two mallocs a result.
  struct Spares {
    Big* first;
    int room;
  };
  static constexpr int kMostSpares = 4096;
  static constexpr int kMostSpareLimbs = 256;
  static inline thread_local Spares spares{nullptr, 0};

  /// Opens this thread's list, and closes it for good when the thread ends.
  struct SpareKeeper {
    SpareKeeper() { spares.room = kMostSpares; }
    ~SpareKeeper() {
      while (spares.first != nullptr) delete std::exchange(spares.first, spares.first->next_spare);
      spares.room = 0;
    }
  };

  static Big* make() {
    if (spares.first == nullptr) {
      static thread_local const SpareKeeper keeper;
      return new Big;
    }
    ++spares.room;
    return std::exchange(spares.first, spares.first->next_spare);
  }

  void recycle() {
    if (spares.room == 0 || raw()->_mp_alloc > kMostSpareLimbs) {
      delete this;
      return;
    }
    owners.store(1, std::memory_order_relaxed);
    next_spare = std::exchange(spares.first, this);
    --spares.room;
  }
};

namespace {

std::uint64_t magnitude(std::int64_t value) {
  return value < 0 ? -static_cast<std::uint64_t>(value) : value;
}

template <class Operation>
Integer apply(Operation operation, const Integer& a, const Integer& b) {
  heed_cancellation(4 + ((a.bits() + b.bits()) / 32));
  GmpResult result;
  operation(result.get(), GmpView(a).get(), GmpView(b).get());
  return result.take();
}

}  // namespace

GmpView::GmpView(const Integer& value) {
  if (!value.is_small()) {
    pointer_ = value.big()->raw();
    return;
  }
  limb_ = magnitude(value.small());
  const mpz_t view = MPZ_ROINIT_N(&limb_, value.sign());
  small_[0] = view[0];
  pointer_ = small_;
}

GmpResult::GmpResult() { owner_.word_ = std::bit_cast<std::int64_t>(Integer::Big::make()) | 1; }

GmpResult::GmpResult(Integer&& value) {
  if (!value.is_small() && value.big()->owners.load(std::memory_order_acquire) == 1) {
    owner_ = std::move(value);
  } else {
    *this = GmpResult();
    mpz_set(get(), GmpView(value).get());
  }
}

mpz_ptr GmpResult::get() const { return owner_.big()->raw(); }

Integer GmpResult::take() {
  mpz_srcptr value = get();
  Integer small;
  if (mpz_size(value) <= 1 &&
      !__builtin_mul_overflow(mpz_getlimbn(value, 0), 2 * mpz_sgn(value), &small.word_)) {
    return small;
  }
  small.word_ = 0;
  return std::move(owner_);
}

Integer::Big* Integer::big() const { return std::bit_cast<Big*>(word_ - 1); }

void Integer::retain() const { big()->owners.fetch_add(1, std::memory_order_relaxed); }

void Integer::release() const {
  auto& owners = big()->owners;
  if (owners.load(std::memory_order_acquire) == 1 ||
      owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    big()->recycle();
  }
}

std::int64_t Integer::box(std::uint64_t pattern, bool negative) {
  GmpResult result;
  mpz_set_ui(result.get(), negative ? -pattern : pattern);
  if (negative) mpz_neg(result.get(), result.get());
  Integer value = result.take();
  return std::exchange(value.word_, 0);
}

void Integer::big_add_product(const Integer& a, const Integer& b) {
  if (is_zero()) {
    *this = b.is_one() ? a : apply(mpz_mul, a, b);
    return;
  }
  heed_cancellation(2 + ((a.bits() + b.bits()) / 64));
  // The views come first: a or b may be this very integer. GMP allows the overlap.
  const GmpView left(a);
  const GmpView right(b);
  const bool unit = b.is_one();
  const bool minus_unit = b == -1;
  GmpResult result(std::move(*this));
  if (unit) {
    mpz_add(result.get(), result.get(), left.get());
  } else if (minus_unit) {
    mpz_sub(result.get(), result.get(), left.get());
  } else {
    mpz_addmul(result.get(), left.get(), right.get());
  }
  *this = result.take();
}

Integer Integer::big_quotient(const Integer& a, const Integer& b) {
  return apply(mpz_tdiv_q, a, b);
}

Integer Integer::big_remainder(const Integer& a, const Integer& b) {
  return apply(mpz_tdiv_r, a, b);
}

int Integer::big_compare(const Integer& a, const Integer& b) {
  return mpz_cmp(GmpView(a).get(), GmpView(b).get());
}

int Integer::big_sign() const { return big()->value.sign(); }

std::uint64_t Integer::big_digest() const {
  mpz_srcptr value = big()->raw();
  const auto size = static_cast<mp_size_t>(mpz_size(value));
  return mpz_getlimbn(value, 0) + (31 * mpz_getlimbn(value, size - 1)) + size;
}

Integer Integer::from_digits(std::string_view digits) {
  GmpResult result;
  mpz_set_str(result.get(), std::string(digits).c_str(), 10);
  return result.take();
}

std::string Integer::text() const {
  return is_small() ? std::to_string(small()) : big()->value.str();
}

std::size_t Integer::bits() const {
  return is_small() ? std::bit_width(magnitude(small())) : mpz_sizeinbase(big()->raw(), 2);
}

std::size_t Integer::twos() const { return mpz_scan1(GmpView(*this).get(), 0); }

Integer gcd(const Integer& a, const Integer& b) {
  if (!a.is_small() || !b.is_small()) return apply(mpz_gcd, a, b);
  const mp_limb_t left = magnitude(a.small());
  const mp_limb_t right = magnitude(b.small());
  if (left == 0 || right == 0) return left + right;
  return left == 1 || right == 1 ? 1 : mpn_gcd_1(&left, 1, right);
}

Integer power(const Integer& base, std::size_t exponent) {
  GmpResult result;
  mpz_pow_ui(result.get(), GmpView(base).get(), exponent);
  return result.take();
}

Integer shifted(const Integer& value, std::int64_t count) {
  GmpResult result;
  (count < 0 ? mpz_fdiv_q_2exp : mpz_mul_2exp)(result.get(), GmpView(value).get(),
                                               magnitude(count));
  return result.take();
}

Integer isqrt(const Integer& value) {
  GmpResult result;
  mpz_sqrt(result.get(), GmpView(value).get());
  return result.take();
}

}  // namespace exactinfo
