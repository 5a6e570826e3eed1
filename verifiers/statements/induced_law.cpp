#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Bayes' rule, with the fractions cleared; and summing it over z.
void induced_law(Triple& triple, Finding& finding) {
  const Source& source = triple.source();
  const Encoding& law = triple.law();
  const Table& decoder = triple.induced_decoder();
  bool factors = true;
  bool sums_to_p = true;
  for (std::size_t x = 0; x < law.inputs(); ++x) {
    if (!source.is_live(x)) continue;
    const Row p = source.p[x];
    const Row r = law.induced_router()[x];
    // r(z|x)·g(y|x,z) is share[z]·g's weight, with share[z] = r(z|x)/g's sum.
    boost::container::small_vector<Rational, 8> shares(law.labels());
    Integer common = 1;
    for (std::size_t z = 0; z < law.labels(); ++z) {
      if (!r.is_positive(z)) continue;
      shares[z] = Rational(r.weights[z], decoder[law.branch(x, z)].sum) / r.sum;
      common = lcm(common, shares[z].denominator());
    }
    for (std::size_t y = 0; y < law.outputs(); ++y) {
      const Row q = triple.encoder()[source.cell(x, y)];
      const Integer q_sum = q.exists() ? q.sum : 1;
      Integer total;
      for (std::size_t z = 0; z < law.labels(); ++z) {
        const Integer joint = shares[z].numerator() * (common / shares[z].denominator()) *
                              decoder[law.branch(x, z)].weights[y];
        factors = factors && p.weights[y] * q.weights[z] * common == joint * (p.sum * q_sum);
        total += joint;
      }
      sums_to_p = sums_to_p && total * p.sum == p.weights[y] * common;
    }
  }
  finding.conclude(Truth::of(factors), "p(y|x) q(z|x,y) = q(z|x) q(y|x,z)");
  finding.conclude(Truth::of(sums_to_p), "the induced pair's marginal is p");
}

}  // namespace exactinfo
