#include "lib/number/mpfr_number.hpp"

#include <stdexcept>

namespace exactinfo {
namespace {

/// MPFR leaves it to each thread to free its caches before it ends.
struct ThreadCaches {
  ThreadCaches() {
    if (mpfr_buildopt_tls_p() == 0)
      throw std::runtime_error(
          "this MPFR is not safe in threads; use one built with --enable-thread-safe");
  }
  ThreadCaches(const ThreadCaches&) = delete;
  ThreadCaches& operator=(const ThreadCaches&) = delete;
  ~ThreadCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

}  // namespace

MpfrNumber::MpfrNumber(mpfr_prec_t bits) {
  static thread_local const ThreadCaches caches;
  mpfr_init2(value_, bits);
}

}  // namespace exactinfo
