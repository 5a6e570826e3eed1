#include "verifiers/statements/each_member.hpp"

#include "verifiers/kernel/needs.hpp"
#include "verifiers/latents/hard_triple.hpp"

namespace exactinfo {
namespace {

class EachMember {
 public:
  EachMember(Facts& facts, Judgement& judgement, const std::function<void(Judgement&)>& judge)
      : facts_(facts), judgement_(judgement), judge_(judge) {}

  void over_triples() {
    const PairClass& pairs = facts_.classes().pairs();
    const Classes& classes = *facts_.instance().classes;
    const std::size_t count = examined_triples(pairs);
    cover(Population::triples,
          count > 0 && classes.encoder_class == EncoderClass::listed && !classes.has_all_routers);
    offer({}, judgement_.watch);
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t pair = index % pairs.size();
      const TripleChoice choice{index / pairs.size(), pairs.router_index(pair),
                                pairs.decoder_index(pair)};
      if (offer({&facts_.triple(choice)})) witness_ = {"triple", choice};
    }
  }

  void over_latents() {
    cover(Population::latents, facts_.latents().is_enumerable());
    for (const Member& member : facts_.latents().members()) {
      HardTriple hard(facts_.instance(), member);
      if (offer({&hard.triple, &member}) && deciding_->verdict > Verdict::holds)
        witness_ = {"latent", member};
    }
  }

  void over_encoders() {
    cover(Population::encoders, facts_.classes().is_enumerable());
    for (auto& [name, profile] : facts_.classes().members()) {
      const Table& encoder = profile.law().encoder();
      Triple triple({facts_.instance(), &encoder});
      if (offer({&triple, nullptr, &profile}) && deciding_->verdict != Verdict::vacuous)
        witness_ = {"encoder", NamedEncoder{name, encoder}};
    }
  }

  /// Hard latents and triples, whichever the case has. Their values have different names.
  void over_sampled_classes() {
    keeps_all_values_ = true;
    if (missing_key(needs::kCosts, facts_.instance()).empty())
      offer({.sampled = &facts_.sampled_latents()});
    if (missing_key(needs::kClasses | needs::kDelta, facts_.instance()).empty())
      offer({.sampled = &facts_.sampled_triples()});
  }

  void conclude() && {
    judgement_.include(std::move(deciding_.value()));
    if (witness_) judgement_.witnesses.push_back(std::move(*witness_));
  }

 private:
  void cover(Population population, bool is_whole) {
    judgement_.scope.include(population, is_whole ? Breadth::all : Breadth::some);
  }

  /// Judges one member, and says whether it is the one that decides so far.
  bool offer(const Focus& member, InequalityWatch* watch = nullptr) {
    Judgement own(judgement_.detail, watch);
    facts_.focus = member;
    judge_(own);
    facts_.focus = {};
    judgement_.scope.include(own.scope);
    for (std::size_t i = 0; keeps_all_values_ && i < own.values.size(); ++i)
      judgement_.show(own.values[i].name, own.values[i].value);
    if (deciding_ && own.verdict <= deciding_->verdict) return false;
    deciding_ = std::move(own);
    return true;
  }

  Facts& facts_;
  Judgement& judgement_;
  const std::function<void(Judgement&)>& judge_;
  bool keeps_all_values_ = false;
  std::optional<Judgement> deciding_;
  std::optional<Witness> witness_;
};

}  // namespace

void judge_each_member(std::string_view kind, Facts& facts, Judgement& judgement,
                       const std::function<void(Judgement&)>& judge) {
  EachMember each(facts, judgement, judge);
  if (kind == "triple") each.over_triples();
  if (kind == "latent") each.over_latents();
  if (kind == "encoder") each.over_encoders();
  if (kind == "sampled class") each.over_sampled_classes();
  std::move(each).conclude();
  if (judgement.is_full()) judgement.cues.push_back({kind, nullptr});
}

std::optional<Depends> origin_of_members(std::string_view kind) {
  if (kind == "triple") return std::nullopt;
  return kind == "latent" ? on::kLatents : on::kAll;
}

std::size_t examined_triples(const PairClass& pairs) {
  constexpr std::size_t kMostEntries = 1 << 14;
  const std::size_t count = pairs.encoders().size() * pairs.size();
  return count * pairs.source().cells() * pairs.labels() <= kMostEntries ? count : 0;
}

}  // namespace exactinfo
