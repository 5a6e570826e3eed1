#include "lib/floats/vector_target.hpp"

#include <vector>

namespace exactinfo {

std::span<const VectorTarget> vector_targets() {
  static const std::vector<VectorTarget> targets = [] {
    std::vector<VectorTarget> found;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq"))
      found.push_back({"AVX-512", sum_rows_avx512});
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
      found.push_back({"AVX2", sum_rows_avx2});
#endif
    found.push_back({"portable", sum_rows_portable});
    return found;
  }();
  return targets;
}

}  // namespace exactinfo
