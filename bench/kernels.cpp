// kernels TARGET LENGTH P [Q]: the entropy, or the KL, of each row of files of raw doubles, by the
// kernels of one instruction set. It prints nothing if this processor lacks that set.

#include <fmt/format.h>

#include <algorithm>

#include "bench/raw_doubles.hpp"
#include "bench/timing.hpp"
#include "lib/floats/estimate.hpp"

int main(int argc, char** argv) {
  using namespace exactinfo;
  if (argc != 4 && argc != 5) {
    fmt::print(stderr, "usage: kernels TARGET LENGTH P [Q]\n");
    return 2;
  }
  const auto target = std::ranges::find(vector_targets(), argv[1], &VectorTarget::name);
  if (target == vector_targets().end()) return 0;
  const std::size_t length = std::stoul(argv[2]);
  const auto p = bench::read_doubles(argv[3]);
  const auto q = bench::read_doubles(argv[argc - 1]);
  const auto row = [&](const double& first) {
    return FloatRow{reinterpret_cast<const std::byte*>(&first), length, sizeof(double),
                    FloatType::float64, RowKind::probs};
  };
  const double seconds = bench::best_seconds([&] {
    for (std::size_t first = 0; first < p.size(); first += length) {
      for (const Method method : kMethods) {
        const auto ball = estimate(method, argc == 5 ? Divergence::kl : Divergence::entropy,
                                   row(p[first]), row(q[first]), Unit::nats, *target);
        if (ball && round_to(*ball, FloatType::float64)) break;
      }
    }
  });
  fmt::print("{}\n", seconds);
}
