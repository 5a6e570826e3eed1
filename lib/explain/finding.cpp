#include "lib/explain/finding.hpp"

#include <fmt/format.h>
#include "lib/explain/frontier.hpp"
#include "lib/explain/lambda_path.hpp"
#include "verifiers/statements/each_member.hpp"
#include "verifiers/statements/relabelling.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kMostPathsShown = 16;
constexpr std::size_t kMostMinimisersShown = 8;

std::string reason_for(const Judgement& judgement) {
  const auto& [clause, truth, is_hypothesis] = judgement.snag;
  if (judgement.verdict == Verdict::holds) return "";
  if (clause.empty()) return "could not decide: time or memory ran out before it was checked";
  if (!is_hypothesis) {
    return (truth.is_false()       ? "false: "
            : truth.is_undefined() ? "a side is undefined: "
                                   : "could not decide: ") +
           clause;
  }
  if (truth.may_be_true()) return "could not decide the hypothesis: " + clause;
  return (truth.is_false()       ? "hypothesis not met: "
          : truth.is_undefined() ? "hypothesis undefined: "
                                 : "hypothesis not met, or undefined: ") +
         clause;
}

std::string examined(HardClass& latents) {
  if (latents.is_enumerable())
    return fmt::format("all {} {}latents", latents.members().size(),
                       latents.is_listed() ? "listed " : "");
  return latents.space().has_measure() ? "the strategy and each witness" : "the strategy";
}

std::string examined(ProfiledClass& classes) {
  const std::size_t count = classes.members().size();
  if (classes.encoder_class() == EncoderClass::listed) return fmt::format("all {} encoders", count);
  return count > 1 ? fmt::format("all {} hard encoders", count - classes.pairs().encoders().size())
                   : "the strategy";
}

std::string examined(const SampledClass& sampled) {
  const std::size_t count = sampled.table().candidates.size();
  const std::string_view members =
      kPopulationNames.at(static_cast<std::size_t>(sampled.population()));
  return sampled.is_whole() ? fmt::format("all {} {}", count, members)
                            : fmt::format("{} of the {}, with bounds for the rest", count, members);
}

class Explainer {
 public:
  Explainer(const Judgement& judgement, Facts& facts) : judgement_(judgement), facts_(facts) {}

  Explanation explain() && {
    result_.reason = reason_for(judgement_);
    // Of two variables with one name, the first here is the one that the values are of.
    for (const auto& [role, member] : judgement_.witnesses) {
      if (std::ranges::count(result_.exhibits, role, &Exhibit::role) > 0) continue;
      std::visit([&, &role = role](const auto& own) { show_witness(role, own); }, member);
    }
    for (const Cue& cue : judgement_.cues) follow(cue);
    return std::move(result_);
  }

 private:
  void follow(const Cue& cue) {
    using Answer = void (Explainer::*)();
    static const std::map<std::string_view, Answer> answers{
        {"triple", &Explainer::tell_triples},
        {"latent", &Explainer::tell_latents},
        {"encoder", &Explainer::tell_encoders},
        {"sampled class", nullptr},
        {"permutations", &Explainer::show_permutations},
        {"optimisers", &Explainer::tell_optimisers},
        {"frontier", &Explainer::show_frontier},
        {"alignment", &Explainer::show_alignment},
        {"lambda_path", &Explainer::show_lambda_paths},
        {"best_encoders", &Explainer::show_best_encoders},
        {"minimisers", &Explainer::tell_minimisers},
        {"survey", &Explainer::tell_survey},
        {"rademacher_average", &Explainer::tell_rademacher_average},
        {"failure_at_bound", &Explainer::tell_failure_at_bound},
        {"observed_minimisers", &Explainer::show_observed_minimisers},
        {"observed_class", &Explainer::tell_observed_class}};
    sampled_ = cue.sampled;
    if (const auto* goal = std::ranges::find(kGoalNames, cue.word); goal != kGoalNames.end()) {
      const auto& witness =
          facts_.latents().optimum(static_cast<GoalKind>(goal - kGoalNames.begin())).witness;
      if (witness) show_witness(std::string(cue.word), *witness);
    } else if (const Answer answer = answers.at(cue.word)) {
      (this->*answer)();
    }
  }

  template <class Object>
  void show(std::string role, Object object) {
    std::erase_if(result_.exhibits, [&](const Exhibit& known) { return known.role == role; });
    result_.exhibits.push_back({std::move(role), std::move(object)});
  }

  void show_witness(const std::string& role, const std::string& text) { show(role, text); }
  void show_witness(const std::string& role, const Member& latent) {
    show(role, shown_latent(facts_.latents().space(), latent));
  }
  void show_witness(const std::string& role, const NamedEncoder& encoder) {
    Profile profile(facts_.classes().pairs(), encoder.table);
    show(role, shown_encoder(encoder.name, profile, facts_.instance().tolerance.distance));
  }
  void show_witness(const std::string& role, const TripleChoice& choice) {
    const PairClass& pairs = facts_.classes().pairs();
    deciding_triple_ = choice;
    show(role, std::vector{
                   shown_pair(pairs, pairs.pair(*choice.router, *choice.decoder), choice.encoder)});
  }

  void tell_triples() {
    const std::size_t count = examined_triples(facts_.classes().pairs());
    result_.method = count == 0 ? "checked on the first triple of the classes"
                                : fmt::format("checked on all {} listed triples", count);
  }
  void tell_latents() { result_.method = "checked on " + examined(facts_.latents()); }
  void tell_encoders() { result_.method = "checked on " + examined(facts_.classes()); }

  void tell_optimisers() {
    result_.method = (facts_.latents().is_enumerable()
                          ? "optimisers found directly among "
                          : "follows from certified bounds over the class; checked on ") +
                     examined(facts_.latents());
  }

  void tell_minimisers() {
    result_.method =
        facts_.classes().is_enumerable() && !facts_.classes().pairs().has_free_decoders()
            ? "minimisers found directly among " + examined(facts_.classes())
            : "follows from certified bounds over the class; checked on the best encoder found";
  }

  void tell_survey() {
    const SampleSurvey& survey = sampled_->survey();
    result_.method = fmt::format("checked on {}{} samples and {}", survey.is_whole ? "all " : "",
                                 survey.samples, examined(*sampled_));
  }

  void tell_rademacher_average() {
    if (!sampled_->rademacher_average())
      result_.method += "; too many to check the bound on the mean deviation";
  }

  void tell_failure_at_bound() {
    const Real bound = sampled_->sample_bound();
    if (!bound.is_constant()) return;
    const Integer& samples = bound.constant().numerator();
    result_.method = sampled_->failure_probability(samples).is_constant()
                         ? "by the exact probability"
                     : sampled_->chernoff_bound(samples) ? "by the Chernoff bound"
                                                         : "by Hoeffding's bound";
    if (sampled_->has_valid_proxy().is_unknown())
      result_.method += "; variance_proxy is an assumption, on which the conclusion does not rest";
  }

  void tell_observed_class() { result_.method = "minimisers found among " + examined(*sampled_); }

  void show_permutations() {
    const Triple& triple = facts_.triple(deciding_triple_);
    if (const auto global = global_permutation(triple))
      return show("permutations", std::vector{Relabelling{std::nullopt, *global}});
    const auto by_input = permutations_by_input(triple);
    if (!by_input) return;
    std::vector<Relabelling> each;
    for (const std::size_t x : triple.source().live_inputs())
      each.push_back({x, by_input->at(each.size())});
    show("permutations", std::move(each));
  }

  void show_frontier() {
    const auto vertices =
        wants_frontier(facts_.instance()) ? find_frontier(facts_.latents()) : std::nullopt;
    if (!vertices) return;
    std::vector<ShownLatent> shown;
    for (const auto& [latent, least, most] : *vertices) {
      ShownLatent& vertex = shown.emplace_back(shown_latent(facts_.latents().space(), latent));
      vertex.values.insert(vertex.values.end(), {{"alpha_from", least}, {"alpha_to", most}});
      if (latent.good) vertex.name = kStrategyName;
    }
    show("frontier", std::move(shown));
  }

  void show_alignment() {
    if (judgement_.verdict != Verdict::vacuous) return;
    const auto example = probe_alignment(facts_.latents()).example;
    const auto with_cost = [&](const Latent& latent) {
      return ShownLatent{"", latent, {{"C", facts_.latents().space().measured_cost(latent)}}};
    };
    show("latent", with_cost(example.value().first));
    show("relabelled", with_cost(example->second));
  }

  /// Of the first few listed encoders, and of q*.
  void show_lambda_paths() {
    const PairClass& pairs = facts_.classes().pairs();
    std::vector<Record> pieces;
    for (std::size_t index = 0; index < pairs.encoders().size(); ++index) {
      if (index >= kMostPathsShown && index + 1 < pairs.encoders().size()) continue;
      Profile& profile = facts_.classes().listed(index);
      for (const auto& [from, to, pair] : lambda_path(profile).value_or(std::vector<PathPiece>())) {
        auto& values = pieces.emplace_back(shown_pair(pairs, pair, index)).values;
        values.insert(values.end(), {{"from", from},
                                     {"to", to},
                                     {"dec_gap", profile.dec_gap(pair)},
                                     {"prior_gap", profile.prior_gap(pair)}});
      }
    }
    if (!pieces.empty()) show("lambda_path", std::move(pieces));
  }

  void show_best_encoders() {
    ProfiledClass& classes = facts_.classes();
    for (const EncoderGoal goal :
         {margin_goal(facts_.instance().tolerance.distance), EncoderGoal::min_loss}) {
      const EncoderOptimum& found = classes.optimum(goal);
      const bool is_strategy = found.evidence && !found.evidence->encoder;
      if (found.encoder)
        show_witness(
            std::string(name(goal)),
            NamedEncoder{is_strategy ? std::string(kStrategyName) : found.name, *found.encoder});
    }
  }

  void show_observed_minimisers() {
    const auto& minimisers = sampled_->observed().minimisers;
    for (std::size_t i = 0; i < std::min(minimisers.size(), kMostMinimisersShown); ++i) {
      const std::string role = sampled_->name(fmt::format("minimiser_{}", i + 1));
      if (sampled_->population() == Population::latents) {
        show_witness(role, sampled_->latents()[minimisers[i]]);
        continue;
      }
      const auto& [encoder, pair] = sampled_->triples()[minimisers[i]];
      const Profile& profile = encoder->profile;
      show(role,
           ShownEncoder{
               encoder->name, profile.law().encoder(), {shown_pair(profile.pairs(), pair)}, {}});
    }
  }

  const Judgement& judgement_;
  Facts& facts_;
  SampledClass* sampled_ = nullptr;
  TripleChoice deciding_triple_;
  Explanation result_;
};

}  // namespace

Finding explain(const Judgement& judgement, Facts& facts) {
  return {judgement, Explainer(judgement, facts).explain()};
}

}  // namespace exactinfo
