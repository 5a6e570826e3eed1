#include "tests/oracle/profiled.hpp"

#include <algorithm>

#include "tests/oracle/complexity.hpp"

namespace exactinfo::oracle {
namespace {

/// What one encoder achieves with its best pairs.
struct Profile {
  Precise loss = Precise::infinity();
  Precise cost = Precise::infinity();
  Precise score;
  Precise faithful_lambda;
  Precise weak;
  Precise strong;
  bool has_induced_pair = false;
  bool is_hard = true;
  bool has_best_pair_with_gaps = false;
  bool has_best_pair_without_gaps = false;
};

/// Rows that the encoder never reaches are all zero.
Pair induced_by(const Problem& base, const Cube& q) {
  Pair pair{Matrix(base.inputs, Row(base.labels)),
            Cube(base.inputs, Matrix(base.labels, Row(base.outputs)))};
  for (int x = 0; x < base.inputs; ++x) {
    for (int z = 0; z < base.labels && base.is_live(x); ++z) {
      for (int y = 0; y < base.outputs; ++y) pair.r[x][z] += base.p[x][y] * q[x][y][z];
      for (int y = 0; y < base.outputs && pair.r[x][z] > 0; ++y) {
        pair.g[x][z][y] = base.p[x][y] * q[x][y][z] / pair.r[x][z];
      }
    }
  }
  return pair;
}

std::vector<Cube> hard_encoders(const Problem& base) {
  std::vector<Labels> all = {base.strategy};
  for (int x = 0; x < base.inputs; ++x) {
    for (int y = 0; y < base.outputs; ++y) {
      std::vector<Labels> longer;
      for (Labels labels : all) {
        for (int z = 0; z < (base.is_live(x, y) ? base.labels : 1); ++z) {
          labels[x][y] = z;
          longer.push_back(labels);
        }
      }
      all = std::move(longer);
    }
  }
  std::vector<Cube> encoders;
  encoders.reserve(all.size());
  for (const auto& labels : all) encoders.push_back(one_hot(base, labels));
  return encoders;
}

class Profiler {
 public:
  explicit Profiler(ProfiledProblem problem) : problem_(std::move(problem)) {
    if (!problem_.induced_cost) return;
    const Pair pair = induced_by(problem_.base, one_hot(problem_.base, problem_.base.strategy));
    problem_.decoders.push_back(pair.g);
    problem_.decoder_costs.push_back(*problem_.induced_cost);
    if (problem_.routers.empty()) return;
    problem_.routers.push_back(pair.r);
    problem_.router_costs.emplace_back(0);
  }

  Profile profile(const Cube& q) {
    Problem base = problem_.base;
    base.q = q;
    const Pair induced = induced_by(base, q);
    // Of all routers the induced one is best, by Gibbs' inequality.
    const auto routers =
        problem_.routers.empty() ? std::vector<Matrix>{induced.r} : problem_.routers;

    Profile best;
    std::vector<std::pair<Precise, Fraction>> lines;
    std::optional<Fraction> induced_cost;
    for (int r = 0; r < std::ssize(routers); ++r) {
      for (int g = 0; g < std::ssize(problem_.decoders); ++g) {
        const auto [fit, gaps] = fit_and_gaps(q, induced, routers[r], problem_.decoders[g]);
        const Fraction price = pair_cost(r, g);
        best.loss = std::min(best.loss, fit + Fraction(base.lambda * price));
        best.cost = std::min(best.cost, gaps + Fraction(base.lambda * price));
        lines.emplace_back(gaps, price);
        if (agrees(induced, routers[r], problem_.decoders[g])) {
          induced_cost = std::min(induced_cost.value_or(price), price);
        }
      }
    }
    best.score = information(base, "Y", "Z", "X") - best.cost / Fraction(1 - base.beta);
    best.weak = entropy(base, "Z", "XS") + entropy(base, "S", "XZ");
    best.strong = entropy(base, "Z", "S") + entropy(base, "S", "Z");
    best.has_induced_pair = induced_cost.has_value();
    best.faithful_lambda = induced_cost ? Precise::infinity() : 0;
    for (const auto& [gaps, price] : lines) {
      if (gaps + Fraction(base.lambda * price) == best.cost)
        (gaps > 0 ? best.has_best_pair_with_gaps : best.has_best_pair_without_gaps) = true;
      if (!induced_cost || price >= *induced_cost) continue;
      best.faithful_lambda = std::min(best.faithful_lambda, gaps / Fraction(*induced_cost - price));
    }
    if (base.beta == 0) best.faithful_lambda = Precise::undefined();
    best.is_hard = entropy(base, "Z", "XY") == 0;
    return best;
  }

  void add_triples(const Cube& q, bool is_strategy, std::vector<ListedTriple>& triples) {
    const Profile own = profile(q);
    const bool is_good = (problem_.uses_weak_distance ? own.weak : own.strong) < problem_.delta;
    for (int g = 0; g < std::ssize(problem_.decoders); ++g) {
      Fraction least = pair_cost(0, g);
      for (int r = 0; r < std::ssize(problem_.routers); ++r) {
        least = std::min(least, pair_cost(r, g));
        if (problem_.base.beta == 0) continue;
        triples.push_back(
            {q, problem_.routers[r], problem_.decoders[g], pair_cost(r, g), is_strategy, is_good});
      }
      if (problem_.base.beta == 0)
        triples.push_back({q, {}, problem_.decoders[g], least, is_strategy, is_good});
    }
  }

 private:
  [[nodiscard]] Fraction pair_cost(int r, int g) const {
    const auto listed = problem_.pair_costs.find({r, g});
    if (listed != problem_.pair_costs.end()) return listed->second;
    return problem_.decoder_costs[g] + (problem_.routers.empty() ? 0 : problem_.router_costs[r]);
  }

  [[nodiscard]] bool agrees(const Pair& induced, const Matrix& r, const Cube& g) const {
    for (int x = 0; x < problem_.base.inputs; ++x) {
      for (int z = 0; z < problem_.base.labels; ++z) {
        if (induced.r[x][z] == 0) continue;
        if (r[x][z] != induced.r[x][z] || g[x][z] != induced.g[x][z]) return false;
      }
    }
    return true;
  }

  /// reconstruction + beta·rate, and dec_gap + beta·prior_gap.
  std::pair<Precise, Precise> fit_and_gaps(const Cube& q, const Pair& induced, const Matrix& r,
                                           const Cube& g) {
    const Problem& base = problem_.base;
    Precise fit;
    Precise gaps;
    for (int x = 0; x < base.inputs; ++x) {
      for (int y = 0; y < base.outputs; ++y) {
        for (int z = 0; z < base.labels; ++z) {
          const Fraction mass = base.mu[x] * base.p[x][y] * q[x][y][z];
          if (mass == 0) continue;
          fit += (log_ratio(1, g[x][z][y]) + log_ratio(q[x][y][z], r[x][z]) * base.beta) * mass;
          gaps += (log_ratio(induced.g[x][z][y], g[x][z][y]) +
                   log_ratio(induced.r[x][z], r[x][z]) * base.beta) *
                  mass;
        }
      }
    }
    return {fit, gaps};
  }

  Precise log_ratio(const Fraction& top, const Fraction& bottom) {
    if (bottom == 0) return Precise::infinity();
    const auto [entry, is_new] = logs_.try_emplace(top / bottom);
    if (is_new) entry->second = problem_.base.log(entry->first);
    return entry->second;
  }

  ProfiledProblem problem_;
  std::map<Fraction, Precise> logs_;
};

void add_member(const std::string& name, const Profile& profile, Quantities& values) {
  values["profiled_loss[" + name + "]"] = profile.loss;
  values["profiled_cost[" + name + "]"] = profile.cost;
  values["profiled_score[" + name + "]"] = profile.score;
  values["faithful_lambda[" + name + "]"] = profile.faithful_lambda;
}

Precise margin(const Profile& own, const std::vector<Profile>& all, Precise Profile::* distance,
               const Fraction& delta) {
  if (own.loss.is_infinite()) return Precise::undefined();
  Precise best = -Precise::infinity();
  for (const auto& other : all) {
    if (other.*distance >= delta) best = std::max(best, other.score);
  }
  return own.score - best;
}

}  // namespace

Cube one_hot(const Problem& problem, const Labels& labels) {
  Cube q(problem.inputs, Matrix(problem.outputs, Row(problem.labels)));
  for (int x = 0; x < problem.inputs; ++x) {
    for (int y = 0; y < problem.outputs; ++y) q[x][y][labels[x][y]] = 1;
  }
  return q;
}

std::vector<ListedTriple> list_triples(const ProfiledProblem& problem) {
  const Problem& base = problem.base;
  const Cube own = one_hot(base, base.strategy);
  Profiler profiler(problem);
  std::vector<ListedTriple> triples;
  profiler.add_triples(own, true, triples);
  for (const auto& q : problem.has_hard_encoders ? hard_encoders(base) : problem.encoders) {
    bool differs = false;
    for (int x = 0; x < base.inputs; ++x) {
      for (int y = 0; y < base.outputs; ++y) differs |= base.is_live(x, y) && q[x][y] != own[x][y];
    }
    if (differs) profiler.add_triples(q, false, triples);
  }
  return triples;
}

ProfiledExpectation profiled_expectation(const ProfiledProblem& problem) {
  ProfiledExpectation expected;
  Quantities& values = expected.values;
  Profiler profiler(problem);
  std::vector<Profile> all;
  for (const auto& q : problem.has_hard_encoders ? hard_encoders(problem.base) : problem.encoders) {
    all.push_back(profiler.profile(q));
  }
  for (std::size_t i = 0; i < problem.encoders.size(); ++i) {
    add_member("q" + std::to_string(i), all[i], values);
  }
  const Profile own = profiler.profile(one_hot(problem.base, problem.base.strategy));
  add_member("strategy", own, values);
  all.push_back(own);

  const auto distance = problem.uses_weak_distance ? &Profile::weak : &Profile::strong;
  Precise least = Precise::infinity();
  Precise farthest = 0;
  for (const auto& other : all) {
    least = std::min(least, other.loss);
    if (other.loss <= own.loss) farthest = std::max(farthest, other.*distance);
  }
  values["min_loss"] = least;
  values["least_delta"] = own.loss.is_infinite() ? Precise::undefined() : farthest;
  values["margin_weak"] = margin(own, all, &Profile::weak, problem.delta);
  values["margin_strong"] = margin(own, all, &Profile::strong, problem.delta);

  const auto any = [&](auto test) { return std::ranges::any_of(all, test); };
  const auto holds_if = [](bool hypotheses) { return hypotheses ? "holds" : "vacuous"; };
  expected.recovered =
      !any([&](const Profile& q) { return q.loss == least && q.*distance >= problem.delta; });
  expected.has_variational_gap = !own.has_best_pair_without_gaps || any([&](const Profile& q) {
    return q.*distance >= problem.delta && q.loss <= own.loss &&
           (!q.is_hard || q.has_best_pair_with_gaps);
  });
  expected.verdicts = {
      {"profile-identity", "holds"},
      {"profiled-recovery", holds_if(margin(own, all, distance, problem.delta) > 0)},
      {"fidelity-limit", holds_if(problem.base.beta > 0 && any(&Profile::has_induced_pair))},
      {"zero-gap",
       holds_if(any([](const Profile& q) { return q.is_hard && q.has_induced_pair; }))}};
  return expected;
}

}  // namespace exactinfo::oracle
