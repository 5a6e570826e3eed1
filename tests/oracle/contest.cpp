#include "tests/oracle/contest.hpp"

#include <algorithm>

#include "tests/oracle/latents.hpp"

namespace exactinfo::oracle {
namespace {

std::vector<std::pair<int, int>> live_cells(const Problem& problem) {
  std::vector<std::pair<int, int>> cells;
  for (int x = 0; x < problem.inputs; ++x) {
    for (int y = 0; y < problem.outputs; ++y) {
      if (problem.is_live(x, y)) cells.emplace_back(x, y);
    }
  }
  return cells;
}

Contest with_no_contenders(const Problem& problem) {
  Contest contest;
  for (const auto& [x, y] : live_cells(problem))
    contest.law.emplace_back(problem.mu[x] * problem.p[x][y]);
  return contest;
}

Precise loss_on_cell(const Problem& base, const ListedTriple& triple, int x, int y) {
  Precise loss = Fraction(base.lambda * triple.cost);
  for (int z = 0; z < base.labels; ++z) {
    const Fraction& q = triple.q[x][y][z];
    if (q == 0) continue;
    if (triple.g[x][z][y] == 0 || (base.beta > 0 && triple.r[x][z] == 0))
      return Precise::infinity();
    loss += -base.log(triple.g[x][z][y]) * q;
    if (base.beta > 0) loss += base.log(q / triple.r[x][z]) * Fraction(base.beta * q);
  }
  return loss;
}

}  // namespace

Precise Contest::mean(const Contender& contender) const {
  Precise total;
  for (std::size_t cell = 0; cell < law.size(); ++cell) total += contender.losses[cell] * law[cell];
  return total;
}

Precise Contest::gap() const {
  Precise least = Precise::infinity();
  for (const auto& contender : contenders) {
    if (!contender.is_good) least = std::min(least, mean(contender));
  }
  return least - mean(contenders.front());
}

Precise Contest::half_range() const {
  Precise widest;
  for (const auto& [losses, is_good] : contenders) {
    const auto [low, high] = std::minmax_element(losses.begin(), losses.end());
    if (high->is_infinite()) return *high;
    widest = std::max(widest, *high - *low);
  }
  return widest / 2;
}

Contest latent_contest(const Problem& problem) {
  Contest contest = with_no_contenders(problem);
  for (const auto& latent : distinct_latents(problem)) {
    Contender contender{{}, contest.contenders.empty()};
    for (const auto& [x, y] : live_cells(problem)) {
      Fraction branch;
      for (int other = 0; other < problem.outputs; ++other) {
        if (latent.labels[x][other] == latent.labels[x][y]) branch += problem.p[x][other];
      }
      contender.losses.push_back(-problem.log(problem.p[x][y] / branch) -
                                 (problem.log(branch) * problem.beta) +
                                 Fraction(problem.lambda * latent.cost));
    }
    contest.contenders.push_back(contender);
  }
  return contest;
}

Contest triple_contest(const ProfiledProblem& problem) {
  Contest contest = with_no_contenders(problem.base);
  auto& all = contest.contenders;
  for (const auto& triple : list_triples(problem)) {
    Contender contender{{}, triple.is_good};
    for (const auto& [x, y] : live_cells(problem.base))
      contender.losses.push_back(loss_on_cell(problem.base, triple, x, y));
    all.push_back(contender);
    if (triple.is_strategy && contest.mean(contender) < contest.mean(all.front()))
      std::swap(all.front(), all.back());
  }
  return contest;
}

}  // namespace exactinfo::oracle
