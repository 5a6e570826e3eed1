#include "tests/oracle/latents.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "tests/oracle/complexity.hpp"

namespace exactinfo::oracle {
namespace {

struct Scored {
  Precise information;
  Fraction cost;
};

Scored score(const Problem& problem, const ListedLatent& latent) {
  Pair pair{Matrix(problem.inputs, Row(problem.labels)),
            Cube(problem.inputs, Matrix(problem.labels))};
  Scored scored;
  for (int x = 0; x < problem.inputs; ++x) {
    if (!problem.is_live(x)) continue;
    for (int y = 0; y < problem.outputs; ++y) pair.r[x][latent.labels[x][y]] += problem.p[x][y];
    for (int z = 0; z < problem.labels; ++z) {
      const Fraction& branch = pair.r[x][z];
      if (branch == 0) continue;
      scored.information += problem.log(branch) * Fraction(-problem.mu[x] * branch);
      pair.g[x][z].resize(problem.outputs);
      for (int y = 0; y < problem.outputs; ++y) {
        if (latent.labels[x][y] == z) pair.g[x][z][y] = problem.p[x][y] / branch;
      }
    }
  }
  scored.cost = latent.cost ? *latent.cost : complexity(problem, pair);
  return scored;
}

/// Counts in base K. False once it has wrapped round to zero.
bool advance(Labels& labels, int base) {
  for (auto& row : labels) {
    for (int& label : row) {
      if (++label < base) return true;
      label = 0;
    }
  }
  return false;
}

void for_each_latent(const Problem& problem,
                     const std::function<void(const ListedLatent&)>& visit) {
  if (!problem.listed.empty()) {
    for (const auto& latent : problem.listed) visit(latent);
    return;
  }
  ListedLatent latent{Labels(problem.inputs, std::vector<int>(problem.outputs)), std::nullopt};
  for (bool more = true; more; more = advance(latent.labels, problem.labels)) visit(latent);
}

ListedLatent reference(const Problem& problem) {
  for (const auto& latent : problem.listed) {
    if (latent.labels == problem.strategy) return latent;
  }
  return {problem.strategy, std::nullopt};
}

/// For each live cell, the first live output of its input that has the same label.
std::vector<int> partition_of_each_input(const Problem& problem, const Labels& labels) {
  std::vector<int> leaders;
  for (int x = 0; x < problem.inputs; ++x) {
    std::map<int, int> first_output;
    for (int y = 0; y < problem.outputs; ++y) {
      if (problem.is_live(x, y))
        leaders.push_back(first_output.emplace(labels[x][y], y).first->second);
    }
  }
  return leaders;
}

void record_bad_latent(const Scored& bad, Survey& survey) {
  const Precise gain = bad.information - survey.I_star;
  const Fraction extra_cost = bad.cost - survey.C_star;
  survey.margin = std::min(survey.margin, survey.alpha * extra_cost - gain);
  if (gain >= 0) survey.B_bad = std::min(survey.B_bad, Precise(bad.cost));
  if (extra_cost > 0) survey.alpha_minus = std::max(survey.alpha_minus, gain / extra_cost);
  if (extra_cost < 0) survey.alpha_plus = std::min(survey.alpha_plus, gain / extra_cost);
  if (extra_cost == 0 && gain >= 0) survey.matched_at_equal_cost = true;
}

/// The hard loss less H(Y|X), which every latent shares.
Precise loss(const Problem& problem, const Scored& latent) {
  return latent.information * Fraction(problem.beta - 1) + Fraction(problem.lambda * latent.cost);
}

}  // namespace

bool are_equivalent(const Problem& problem, const Labels& left, const Labels& right) {
  std::vector<int> permutation(problem.labels);
  std::iota(permutation.begin(), permutation.end(), 0);
  for (bool more = true; more;
       more = std::next_permutation(permutation.begin(), permutation.end())) {
    bool agrees = true;
    for (int x = 0; x < problem.inputs && agrees; ++x) {
      for (int y = 0; y < problem.outputs && agrees; ++y) {
        agrees = !problem.is_live(x, y) || permutation[left[x][y]] == right[x][y];
      }
    }
    if (agrees) return true;
  }
  return false;
}

std::vector<ScoredLatent> distinct_latents(const Problem& problem) {
  std::vector<ScoredLatent> latents;
  std::set<std::vector<std::size_t>> seen;
  const auto add = [&](const ListedLatent& latent) {
    std::map<int, std::size_t> order;
    std::vector<std::size_t> renamed;
    for (int x = 0; x < problem.inputs; ++x) {
      for (int y = 0; y < problem.outputs; ++y) {
        if (problem.is_live(x, y))
          renamed.push_back(order.emplace(latent.labels[x][y], order.size()).first->second);
      }
    }
    if (!seen.insert(renamed).second) return;
    const Scored scored = score(problem, latent);
    latents.push_back({latent.labels, scored.information, scored.cost});
  };
  add(reference(problem));
  for_each_latent(problem, add);
  return latents;
}

Survey survey_latents(const Problem& problem) {
  const Scored strategy = score(problem, reference(problem));
  const Precise strategy_loss = loss(problem, strategy);
  Survey survey;
  survey.I_star = strategy.information;
  survey.C_star = strategy.cost;
  survey.alpha = survey.margin = Precise::undefined();
  if (problem.beta < 1) {
    survey.alpha = Fraction(problem.lambda / (1 - problem.beta));
    survey.margin = Precise::infinity();
  }

  std::map<std::vector<int>, Fraction> cost_of_partition;
  for_each_latent(problem, [&](const ListedLatent& latent) {
    const Scored scored = score(problem, latent);
    if (survey.cost_is_invariant_per_input) {
      const auto partition = partition_of_each_input(problem, latent.labels);
      survey.cost_is_invariant_per_input =
          cost_of_partition.emplace(partition, scored.cost).first->second == scored.cost;
    }
    if (are_equivalent(problem, latent.labels, problem.strategy)) return;
    record_bad_latent(scored, survey);
    if (loss(problem, scored) <= strategy_loss) survey.recovered = false;
  });
  return survey;
}

}  // namespace exactinfo::oracle
