// calcium-elbo CASE.json: proves the ELBO decomposition in Calcium's exact real numbers.

#include <fmt/format.h>

#include "bench/peers/elbo_difference.hpp"
#include "bench/timing.hpp"

// Last, since FLINT defines macros with common names.
#include "bench/peers/calcium.hpp"

namespace {

ca_ctx_t context;

class Exact {
 public:
  Exact() { ca_init(value_, context); }
  explicit Exact(std::int64_t integer) : Exact() { ca_set_si(value_, integer, context); }
  explicit Exact(double exact) : Exact() { ca_set_d(value_, exact, context); }
  Exact(Exact&& other) noexcept : Exact() { ca_swap(value_, other.value_, context); }
  ~Exact() { ca_clear(value_, context); }

  void operator+=(const Exact& other) { ca_add(value_, value_, other.value_, context); }
  void operator-=(const Exact& other) { ca_sub(value_, value_, other.value_, context); }
  Exact operator+(const Exact& other) const { return apply(ca_add, other); }
  Exact operator-(const Exact& other) const { return apply(ca_sub, other); }
  Exact operator*(const Exact& other) const { return apply(ca_mul, other); }
  Exact operator/(const Exact& other) const { return apply(ca_div, other); }

  friend Exact log(const Exact& argument) {
    Exact result;
    ca_log(result.value_, argument.value_, context);
    return result;
  }

  truth_t is_zero() const { return ca_check_is_zero(value_, context); }

 private:
  template <class Operation>
  Exact apply(Operation operation, const Exact& other) const {
    Exact result;
    operation(result.value_, value_, other.value_, context);
    return result;
  }

  ca_t value_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "usage: calcium-elbo CASE.json\n");
    return 2;
  }
  const bench::ElboCase tables(bench::read_case(argv[1]));
  nlohmann::json line;
  truth_t zero = T_UNKNOWN;
  line["seconds"] = bench::best_seconds([&] {
    ca_ctx_init(context);  // afresh, since a context remembers the relations it has found
    zero = bench::elbo_difference<Exact>(tables).is_zero();
    ca_ctx_clear(context);
  });
  line["verdict"] = zero == T_TRUE ? "holds" : zero == T_FALSE ? "refuted" : "undecided";
  fmt::print("{}\n", line.dump());
}
