#include "verifiers/kernel/selector.hpp"

#include <fmt/format.h>

namespace exactinfo {

Selector::Selector(const std::vector<std::string>& subscripts, const Instance& instance,
                   const std::vector<BoundVariable>& variables) {
  for (const auto& name : subscripts) {
    const auto variable = std::ranges::find(variables, name, &BoundVariable::name);
    if (variable == variables.end()) {
      pick_member(name, instance,
                  subscripts.size() == 3 || std::ranges::count(subscripts, name) > 1);
      continue;
    }
    const std::array slots{&latent_, &latent_, &latent_, &encoder_, &router_, &decoder_};
    auto& slot = *slots.at(static_cast<std::size_t>(variable->domain));
    if (slot) throw InputError("name at most one encoder, one router and one decoder");
    slot = variable - variables.begin();
  }
  if ((encoder_ && choice_.encoder) || (router_ && choice_.router) ||
      (decoder_ && choice_.decoder)) {
    throw InputError("name at most one encoder, one router and one decoder");
  }
  if (takes_best_pair_ && !names_only_an_encoder())
    throw InputError("'best' is a router and a decoder, so name only an encoder beside it");
  if (latent_ && subscripts.size() > 1)
    throw InputError("a latent brings its own router and decoder, so name it alone");
}

/// A name goes to the first class that has it and has no member yet. Unless `picks_one`, a router
/// and a decoder of one name, such as an induced pair, are chosen together.
void Selector::pick_member(const std::string& name, const Instance& instance, bool picks_one) {
  if (!instance.classes) {
    throw InputError(fmt::format(
        "{} in [...] needs a class to be in; add 'decoders', or a quantifier", in_quotes(name)));
  }
  const Classes& classes = *instance.classes;
  const std::array members{classes.encoder_names(), classes.router_names(),
                           classes.decoder_names()};
  const std::array slots{&choice_.encoder, &choice_.router, &choice_.decoder};
  const std::array variables{encoder_, router_, decoder_};
  std::vector<std::size_t> owners;
  std::vector<std::string> known;
  for (std::size_t kind = 0; kind < slots.size(); ++kind) {
    if (*slots[kind] || variables[kind]) continue;
    known.insert(known.end(), members[kind].begin(), members[kind].end());
    if (std::ranges::count(members[kind], name) > 0) owners.push_back(kind);
  }
  if (owners.empty() && name == "best" && !std::exchange(takes_best_pair_, true)) return;
  if (owners.empty()) {
    throw InputError(fmt::format("{} names no further encoder, router or decoder{}",
                                 in_quotes(name), suggestion(name, known)));
  }
  if (picks_one || owners[0] == 0) owners.erase(owners.begin() + 1, owners.end());
  for (const std::size_t kind : owners)
    *slots[kind] = std::ranges::find(members[kind], name) - members[kind].begin();
}

}  // namespace exactinfo
