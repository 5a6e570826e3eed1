#include "lib/information/entropy.hpp"
#include "verifiers/encoders/each_encoder.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

namespace {

constexpr std::size_t kMostPathsShown = 16;

/// Shows the lambda path of the first few listed encoders, and that of q*.
void show_paths(ProfiledClass& classes, Finding& finding) {
  const auto& encoders = classes.pairs().encoders();
  std::vector<Record> pieces;
  for (std::size_t index = 0; index < encoders.size(); ++index) {
    if (index >= kMostPathsShown && index + 1 < encoders.size()) continue;
    Profile& profile = classes.listed(index);
    for (const auto& [from, to, pair] : lambda_path(profile).value_or(std::vector<PathPiece>())) {
      Record& piece = pieces.emplace_back(classes.describe(pair));
      piece.texts.insert(piece.texts.begin(), {"encoder", encoders[index].name});
      piece.values.insert(piece.values.end(), {{"from", from},
                                               {"to", to},
                                               {"dec_gap", profile.dec_gap(pair)},
                                               {"prior_gap", profile.prior_gap(pair)}});
    }
  }
  if (!pieces.empty()) finding.exhibit({"lambda_path", std::move(pieces)});
}

}  // namespace

/// The decomposition holds for each pair, and only its last three terms depend on the pair.
void profile_identity(ProfiledClass& classes, Finding& finding) {
  const Rational keep = 1 - classes.instance().beta;
  const Real entropy = entropy_given_input(classes.reference().law(), nullptr, kY);
  check_each_encoder(classes, finding, [&](Profile& profile, Finding& result) {
    const Real& loss = result.show("profiled_loss", profile.loss().value);
    const Real& cost = result.show("profiled_cost", profile.cost().value);
    const Real score = result.show("profiled_score", profile.score());
    result.conclude(equal(loss, entropy - (keep * profile.information()) + cost),
                    "profiled_loss = H(Y|X) - (1-beta) I(Y;Z|X) + profiled_cost");
    result.conclude(equal(loss, entropy - (keep * score)),
                    "profiled_loss = H(Y|X) - (1-beta) profiled_score");
  });
  if (finding.is_full()) show_paths(classes, finding);
}

}  // namespace exactinfo
