#include "lib/information/elbo.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// Z tells no more than log K, nor more than there is to know about Y.
void max_info(Triple& triple, Finding& finding) {
  const Real& information = finding.show("I(Y;Z|X)", triple.latent_information());
  const Real& entropy = finding.show("H(Y|X)", triple.data_entropy());
  const Real residual = finding.show("H(Y|X,Z)", reconstruction(triple.law(), nullptr));
  const Real most = finding.show(
      "bound", most_information(triple.source(), triple.law().labels(), triple.law().unit()));

  const Table& decoder = triple.induced_decoder();
  bool point_masses = true;
  for (std::size_t row = 0; row < decoder.rows(); ++row) {
    point_masses = point_masses && decoder[row].support() <= 1;
  }
  finding.conclude(equal(information, entropy - residual), "I(Y;Z|X) = H(Y|X) - H(Y|X,Z)");
  finding.conclude_at_most(information, most, "I(Y;Z|X) <= E min(log K, H(Y|X=x))");
  finding.conclude(iff(compare(information, entropy).is_equal(), Truth::of(point_masses)),
                   "I(Y;Z|X) = H(Y|X) iff every live q(.|x,z) is a point mass");
}

}  // namespace exactinfo
