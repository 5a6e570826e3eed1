#pragma once

// The terms of the beta-ELBO, each from its own definition.
//
// A null decoder stands for the induced one, q(y|x,z). Its logs are then taken by Bayes' rule from
// those of p, q and q(z|x), whose atoms are short and shared with the other terms.

#include "lib/information/encoding.hpp"
#include "lib/model/setting.hpp"

namespace exactinfo {

/// E[-log g(Y|X,Z)].
Real reconstruction(const Encoding& law, const Table* decoder);
/// E KL(q(.|X,Y) || r(.|X)).
Real rate(const Encoding& law, const Table& router);
/// E KL(q(.|X,Z) || g(.|X,Z)).
Real dec_gap(const Encoding& law, const Table* decoder);
/// E KL(q(.|X) || r(.|X)).
Real prior_gap(const Encoding& law, const Table& router);

/// Σ_z q·[-log g + beta·log(q/r)] on one cell, whose encoder has the row `q`. With no router the
/// second term is left out.
Real cell_loss(const Setting& setting, std::size_t cell, const Row& q, const Table* router,
               const Table& decoder);

/// m(y|x) = Σ_z r(z|x)·g(y|x,z) at each live input. A branch with no row adds nothing, so a row of
/// m may sum to less than 1.
Table marginal(const Source& source, const Table& router, const Table& decoder);
/// E KL(p(.|X) || m(.|X)).
Real marginal_kl(const Source& source, const Table& marginal, Unit unit);
/// E KL(q(.|X,Y) || r·g/m).
Real posterior_gap(const Encoding& law, const Table& router, const Table* decoder,
                   const Table& marginal);

}  // namespace exactinfo
