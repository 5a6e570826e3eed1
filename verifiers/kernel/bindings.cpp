#include "verifiers/kernel/bindings.hpp"

namespace exactinfo {
namespace {

class Quantifier {
 public:
  Quantifier(Facts& facts, std::size_t slot, const std::string& variable,
             const std::function<bool()>& visit)
      : facts_(facts), slot_(slot), variable_(variable), visit_(visit) {
    if (slot == 0) facts.visits_left = kMostVisits;
    if (facts.bindings.size() <= slot) facts.bindings.resize(slot + 1);
  }

  bool is_complete() const { return is_complete_; }

  void over_latents(Domain domain) {
    HardClass& latents = facts_.latents();
    const auto offer = [&](const Member& member) {
      if (domain != Domain::latents && member.good != (domain == Domain::good)) return true;
      return bind({.latent = &member}, [&] { return member; });
    };
    if (domain == Domain::good) {
      offer(latents.strategy());
    } else if (latents.is_enumerable()) {
      for (const Member& member : latents.members()) {
        if (!offer(member)) break;
      }
    } else if (offer(latents.strategy())) {
      const LatentSpace& space = latents.space();
      for_each_latent(space.source(), space.labels(), [&](const Latent& latent) {
        return space.is_good(latent) || offer({latent, space.point(latent), false});
      });
    }
  }

  void over_encoders() {
    ProfiledClass& classes = facts_.classes();
    const auto offer = [&](const std::string& name, Profile& profile) {
      return bind({.encoder = &profile},
                  [&] { return NamedEncoder{name, profile.law().encoder()}; });
    };
    const auto& listed = classes.pairs().encoders();
    for (std::size_t index = 0; index < listed.size(); ++index) {
      if (!offer(listed[index].name, classes.listed(index))) return;
    }
    const EncoderClass kind = classes.encoder_class();
    if (kind == EncoderClass::listed) return;
    // Among all encoders, the hard ones can still supply an example.
    is_complete_ = kind == EncoderClass::hard;
    const std::size_t labels = classes.pairs().labels();
    for_each_labelling(classes.pairs().source(), labels, [&](const Latent& latent) {
      const Table encoder = one_hot(latent, labels);
      Profile profile(classes.pairs(), encoder);
      return offer("", profile);
    });
  }

  void over_choices(const std::vector<Choice>& choices) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
      if (!bind({.index = index}, [&] { return choices[index].name; })) return;
    }
  }

 private:
  /// Returns false to end the loop: the body has its answer, or the work has run out.
  template <class Copy>
  bool bind(const Binding& binding, Copy member) {
    --facts_.visits_left;
    if (facts_.visits_left < 0 || (facts_.visits_left % 256 == 0 && facts_.control().stopped())) {
      facts_.visits_left = 0;
      return is_complete_ = false;
    }
    const std::size_t earlier = facts_.witnesses.size();
    facts_.bindings[slot_] = binding;
    if (visit_()) {
      facts_.witnesses.resize(earlier);
      return true;
    }
    if (facts_.trace != nullptr) facts_.witnesses.push_back({variable_, member()});
    return false;
  }

  Facts& facts_;
  std::size_t slot_;
  const std::string& variable_;
  const std::function<bool()>& visit_;
  bool is_complete_ = true;
};

}  // namespace

Members members_of(Domain domain, std::size_t slot, std::string variable) {
  return [=, variable = std::move(variable)](Environment& environment,
                                             const std::function<bool()>& visit) {
    Facts& facts = facts_of(environment);
    Quantifier quantifier(facts, slot, variable, visit);
    if (domain <= Domain::good) {
      quantifier.over_latents(domain);
    } else if (domain == Domain::encoders) {
      quantifier.over_encoders();
    } else {
      const PairClass& pairs = facts.classes().pairs();
      quantifier.over_choices(domain == Domain::routers ? pairs.routers() : pairs.decoders());
    }
    return quantifier.is_complete();
  };
}

}  // namespace exactinfo
