// arb-rows LENGTH logits|weights P [Q]: encloses the entropy, or the KL, of each row of files of
// raw doubles.

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>

#include "bench/raw_doubles.hpp"
#include "bench/timing.hpp"

// Last, for its macros.
#include "bench/peers/arb_ball.hpp"

namespace {

using bench::Ball;
using Row = std::span<const double>;

/// With as few logs as the formula allows: the rows are normalised after the sum.
Ball divergence(Row p, Row q, bool are_logits) {
  Ball p_total;
  Ball q_total;
  Ball terms;
  for (std::size_t i = 0; i < p.size(); ++i) {
    const Ball weight = are_logits ? exp(Ball(p[i])) : Ball(p[i]);
    p_total += weight;
    if (q.empty()) {
      terms += weight * (are_logits ? Ball(p[i]) : log(weight));
      continue;
    }
    const Ball other = are_logits ? exp(Ball(q[i])) : Ball(q[i]);
    q_total += other;
    terms += weight * (are_logits ? Ball(q[i]) - Ball(p[i]) : log(other / weight));
  }
  return (q.empty() ? log(p_total) : log(q_total / p_total)) - (terms / p_total);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4 && argc != 5) {
    fmt::print(stderr, "usage: arb-rows LENGTH logits|weights P [Q]\n");
    return 2;
  }
  const std::size_t length = std::stoul(argv[1]);
  const auto p = bench::read_doubles(argv[3]);
  const auto q = argc == 5 ? bench::read_doubles(argv[4]) : std::vector<double>();
  std::vector<double> values(p.size() / length);
  nlohmann::json line;
  line["seconds"] = bench::best_seconds([&] {
    for (std::size_t row = 0; row < values.size(); ++row) {
      values[row] = divergence(Row(p).subspan(row * length, length),
                               q.empty() ? Row() : Row(q).subspan(row * length, length),
                               std::string_view(argv[2]) == "logits")
                        .middle();
    }
  });
  line["values"] = values;
  fmt::print("{}\n", line.dump());
}
