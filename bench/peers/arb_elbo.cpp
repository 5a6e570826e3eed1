// arb-elbo CASE.json: encloses the difference of the two sides of the ELBO decomposition.

#include <fmt/format.h>

#include "bench/peers/elbo_difference.hpp"
#include "bench/timing.hpp"

// Last, for its macros.
#include "bench/peers/arb_ball.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "usage: arb-elbo CASE.json\n");
    return 2;
  }
  const bench::ElboCase tables(bench::read_case(argv[1]));
  nlohmann::json line;
  bool contains_zero = false;
  double radius = 0;
  line["seconds"] = bench::best_seconds([&] {
    const auto difference = bench::elbo_difference<bench::Ball>(tables);
    contains_zero = difference.contains_zero();
    radius = difference.radius();
  });
  line["verdict"] = contains_zero ? "undecided" : "refuted";  // a ball cannot prove equality
  line["values"] = {fmt::format("{}", radius)};
  fmt::print("{}\n", line.dump());
}
