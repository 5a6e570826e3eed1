#include "lib/information/entropy.hpp"

#include "lib/number/functions.hpp"

namespace exactinfo {

Real Entropies::entropy(Variables a, Variables given) {
  Real result = joint_entropy(a | given);
  return std::move(result -= joint_entropy(given));
}

Real Entropies::information(Variables a, Variables b, Variables given) {
  return entropy(a, given) - entropy(a, b | given);
}

Real Entropies::variation(Variables a, Variables b, Variables given) {
  return entropy(a, b | given) + entropy(b, a | given);
}

std::vector<Integer> marginal_at(const Encoding& law, const Latent* strategy, Variables set,
                                 std::size_t x) {
  const std::size_t y_size = (set & kY) != 0 ? law.outputs() : 1;
  const std::size_t z_size = (set & kZ) != 0 ? law.labels() : 1;
  const std::size_t s_size = (set & kS) != 0 ? law.labels() : 1;
  std::vector<Integer> masses(y_size * z_size * s_size);
  for (std::size_t y = 0; y < law.outputs(); ++y) {
    const std::size_t s = (set & kS) != 0 ? (*strategy)[law.source().cell(x, y)] : 0;
    const Masses cell = law.in_cell(x, y);
    for (std::size_t z = 0; z < z_size; ++z) {
      masses[((((y % y_size) * z_size) + z) * s_size) + s] +=
          (set & kZ) != 0 ? cell[z] : cell.total;
    }
  }
  return masses;
}

Table pooled_marginal(const Encoding& law, const Latent* strategy, Variables set) {
  Integer common = 1;
  for (std::size_t x = 0; x < law.inputs(); ++x) common = lcm(common, law.denominator(x));
  std::vector<Integer> pooled;
  for (const std::size_t x : law.source().live_inputs()) {
    const auto masses = marginal_at(law, strategy, set, x);
    const Integer scale = common / law.denominator(x);
    pooled.resize(masses.size());
    for (std::size_t i = 0; i < masses.size(); ++i) pooled[i].add_product(masses[i], scale);
  }
  const std::size_t columns = pooled.size();
  return {columns, std::move(pooled)};
}

Real entropy_given_input(const Encoding& law, const Latent* strategy, Variables set) {
  return law.expectation([&](LogSum& sum, std::size_t x) {
    if ((set & kY) != 0) {  // X and Y determine S, and P(y,z|x) is p(y|x)·q(z|x,y).
      law.add_log_source(sum, -1, x);
      if ((set & kZ) != 0) law.add_log_encoder(sum, -1, x);
    } else if (set == kZ) {
      add_expected_log(sum, -1, law.of_branches(x), law.induced_router()[x]);
    } else if (set != 0) {
      add_entropy(sum, marginal_at(law, strategy, set, x));
    }
    return true;
  });
}

Real pooled_entropy(const Encoding& law, const Latent* strategy, Variables set) {
  return set == 0 ? 0 : mean_entropy(pooled_marginal(law, strategy, set), law.unit());
}

Real most_information(const Source& source, std::size_t labels, Unit unit) {
  const Real capacity = log(labels, unit);
  Real total;
  for (const std::size_t x : source.live_inputs()) {
    LogSum sum;
    sum.over(source.p[x].sum);
    add_entropy(sum, source.p[x].weights);
    total.add(source.mu[0][x], min(capacity, Real(std::move(sum), unit)));
  }
  return total;
}

const Real& JointEntropies::joint_entropy(Variables set) {
  const auto [known, is_new] = known_.try_emplace(set);
  if (!is_new || set == 0) return known->second;

  // Sums out the other variables one at a time, from the last.
  std::vector<Integer> masses(law_.weights.begin(), law_.weights.end());
  std::size_t inner = 1;
  for (std::size_t variable = shape_.size(); variable-- > 0;) {
    const std::size_t size = shape_[variable];
    if ((set >> variable & 1) != 0) {
      inner *= size;
      continue;
    }
    std::size_t kept = 0;
    for (std::size_t begin = 0; begin < masses.size(); begin += size * inner) {
      for (std::size_t i = begin; i < begin + inner; ++i) {
        Integer total;
        for (std::size_t value = 0; value < size; ++value) total += masses[i + (value * inner)];
        masses[kept++] = std::move(total);
      }
    }
    masses.resize(kept);
  }
  LogSum sum;
  sum.over(law_.sum);
  add_entropy(sum, masses);
  return known->second = Real(std::move(sum), unit_);
}

}  // namespace exactinfo
