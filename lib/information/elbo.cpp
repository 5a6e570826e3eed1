#include "lib/information/elbo.hpp"

namespace exactinfo {
namespace {

/// Adds sign·E log q(Y|x,Z), where q(y|x,z) = p(y|x)·q(z|x,y)/q(z|x).
void add_log_posterior(LogSum& sum, int sign, const Encoding& law, std::size_t x) {
  law.add_log_source(sum, sign, x);
  law.add_log_encoder(sum, sign, x);
  add_expected_log(sum, -sign, law.of_branches(x), law.induced_router()[x]);
}

/// Adds -E log g(Y|x,Z).
bool add_surprise(LogSum& sum, const Encoding& law, const Table* decoder, std::size_t x) {
  if (decoder == nullptr) {
    add_log_posterior(sum, -1, law, x);
    return true;
  }
  for (std::size_t z = 0; z < law.labels(); ++z) {
    if (!add_expected_log(sum, -1, law.in_branch(x, z), (*decoder)[law.branch(x, z)])) return false;
  }
  return true;
}

}  // namespace

Real reconstruction(const Encoding& law, const Table* decoder) {
  return law.expectation(
      [&](LogSum& sum, std::size_t x) { return add_surprise(sum, law, decoder, x); });
}

Real rate(const Encoding& law, const Table& router) {
  return law.expectation([&](LogSum& sum, std::size_t x) {
    if (!add_expected_log(sum, -1, law.of_branches(x), router[x])) return false;
    law.add_log_encoder(sum, 1, x);
    return true;
  });
}

Real dec_gap(const Encoding& law, const Table* decoder) {
  return law.expectation([&](LogSum& sum, std::size_t x) {
    if (!add_surprise(sum, law, decoder, x)) return false;
    add_log_posterior(sum, 1, law, x);
    return true;
  });
}

Real prior_gap(const Encoding& law, const Table& router) {
  return law.expectation([&](LogSum& sum, std::size_t x) {
    return add_expected_log(sum, -1, law.of_branches(x), router[x]) &&
           add_expected_log(sum, 1, law.of_branches(x), law.induced_router()[x]);
  });
}

Real cell_loss(const Setting& setting, std::size_t cell, const Row& q, const Table* router,
               const Table& decoder) {
  const std::size_t x = cell / setting.outputs.size;
  const std::size_t y = cell % setting.outputs.size;
  LogSum surprise;
  surprise.over(q.sum);
  for (std::size_t z = 0; z < q.size(); ++z) {
    if (!q.is_positive(z)) continue;
    const Row g = decoder[(x * q.size()) + z];
    if (!g.is_positive(y)) return Real::infinity();
    surprise.add(-1, q.weights[z], g.weights[y]);
    surprise.add(1, q.weights[z], g.sum);
  }
  Real loss(std::move(surprise), setting.unit);
  if (router == nullptr || setting.beta.is_zero()) return loss;
  LogSum rate;
  rate.over(q.sum);
  if (!add_expected_log(rate, -1, Masses::of(q), (*router)[x])) return Real::infinity();
  add_expected_log(rate, 1, Masses::of(q), q);
  loss.add(setting.beta, Real(std::move(rate), setting.unit));
  return loss;
}

Table marginal(const Source& source, const Table& router, const Table& decoder) {
  const std::size_t labels = router.columns();
  Table result(source.inputs(), source.outputs());
  boost::container::small_vector<Rational, 8> shares(labels);
  boost::container::small_vector<Integer, 8> row;
  for (std::size_t x = 0; x < source.inputs(); ++x) {
    if (!source.is_live(x)) continue;
    Integer common = 1;
    for (std::size_t z = 0; z < labels; ++z) {
      const Row g = decoder[(x * labels) + z];
      shares[z] = g.exists() ? Rational(router[x].weights[z], g.sum) : 0;
      common = lcm(common, shares[z].denominator());
    }
    row.assign(source.outputs(), 0);
    for (std::size_t z = 0; z < labels; ++z) {
      const Integer scale = shares[z].numerator() * (common / shares[z].denominator());
      const Row g = decoder[(x * labels) + z];
      for (std::size_t y = 0; y < row.size(); ++y) row[y].add_product(scale, g.weights[y]);
    }
    const Integer sum = router[x].sum * common;
    const Row mixed{{row.data(), row.size()}, sum};
    // Where m is p, p's own weights let the logs cancel at sight.
    const Row& shortest = same_law(mixed, source.p[x]) ? source.p[x] : mixed;
    result.set_row(x, shortest.weights, shortest.sum);
  }
  return result;
}

Real marginal_kl(const Source& source, const Table& marginal, Unit unit) {
  LogSum sum;
  const Row mu = source.mu[0];
  boost::container::small_vector<Integer, 8> cells(source.outputs());
  for (std::size_t x = 0; x < source.inputs(); ++x) {
    if (!source.is_live(x)) continue;
    const Row p = source.p[x];
    for (std::size_t y = 0; y < cells.size(); ++y) cells[y] = mu.weights[x] * p.weights[y];
    const Integer total = mu.weights[x] * p.sum;
    const Masses masses{cells.data(), 1, total};
    sum.over(mu.sum * p.sum);
    if (!add_expected_log(sum, -1, masses, marginal[x])) return Real::infinity();
    add_expected_log(sum, 1, masses, p);
  }
  return {std::move(sum), unit};
}

Real posterior_gap(const Encoding& law, const Table& router, const Table* decoder,
                   const Table& marginal) {
  return law.expectation([&](LogSum& sum, std::size_t x) {
    law.add_log_encoder(sum, 1, x);
    return add_expected_log(sum, -1, law.of_branches(x), router[x]) &&
           add_surprise(sum, law, decoder, x) &&
           add_expected_log(sum, 1, law.of_cells(x), marginal[x]);
  });
}

}  // namespace exactinfo
