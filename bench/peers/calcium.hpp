#pragma once

// Calcium, usable from C++.

#if __has_include(<flint/ca.h>)
#include <flint/ca.h>
#else
#include <flint/flint.h>

namespace bench {

/// The headers of Calcium 0.4 rely on C's implicit conversion from `void*`.
struct UntypedPointer {
  void* address;

  template <class Target>
  operator Target*() const {
    return static_cast<Target*>(address);
  }
};

}  // namespace bench

#define flint_malloc(size) (bench::UntypedPointer{flint_malloc(size)})
#define flint_realloc(address, size) (bench::UntypedPointer{flint_realloc(address, size)})
#include <calcium/ca.h>
#undef flint_malloc
#undef flint_realloc
#endif
