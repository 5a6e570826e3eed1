#include <fmt/format.h>

#include <set>

#include "lib/case/case_sections.hpp"
#include "lib/case/table_reader.hpp"
#include "lib/model/case_keys.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {
namespace {

/// `own` is the key of the case's single table of this kind, which an entry may name.
std::vector<NamedTable> read_members(const Field& root, const Field& field, std::string_view own,
                                     Case& result) {
  std::vector<NamedTable> members;
  for (const auto& entry : field.entries()) {
    if (entry.key().empty()) entry.fail("a name cannot be empty");
    if (entry.is(own)) {
      if (!root.find(own))
        entry.fail(fmt::format("the case has no '{}'; add it, or give a table here", own));
      members.push_back({entry.key(), std::nullopt, std::nullopt});
    } else {
      CostedTable read = read_part(entry, own[0], nullptr, result);
      members.push_back({entry.key(), std::move(read.table), std::move(read.cost)});
    }
  }
  return members;
}

void require_known(const Field& field, const std::string& name,
                   const std::vector<std::string>& known, std::string_view what) {
  if (std::ranges::count(known, name) > 0) return;
  field.fail(
      fmt::format("there is no {} named {}{}", what, in_quotes(name), suggestion(name, known)));
}

void read_encoders(const Field& root, Case& result, Classes& classes) {
  const auto field = root.find("encoders");
  if (!field) {
    if (root.find("q")) classes.encoders.push_back({"q", std::nullopt, std::nullopt});
  } else if (field->is_scalar()) {
    classes.encoder_class = static_cast<EncoderClass>(field->choice(kEncoderClassNames));
  } else {
    classes.encoders = read_members(root, *field, "q", result);
    if (std::ranges::count(classes.encoders, kStrategyName, &NamedTable::name) > 0) {
      field->fail(
          "the name 'strategy' is taken by the strategy's own encoder, which is always in the "
          "class");
    }
  }
}

void read_induced_pairs(const Field& field, Classes& classes) {
  const auto encoders = classes.encoder_names();
  for (const auto& entry : field.is_scalar() ? std::vector{field}
                           : field.is_map()  ? field.entries()
                                             : field.items()) {
    const Field item = entry.is_map() && entry.entries().size() == 1 ? entry.entries()[0] : entry;
    const bool has_cost = field.is_map() || entry.is_map();
    const InducedPairRequest request{
        has_cost ? item.key() : item.text(),
        has_cost && !item.is_null() ? std::optional(item.non_negative()) : std::nullopt};
    require_known(item, request.encoder, encoders, "encoder");
    if (std::ranges::count(classes.induced_pairs, request.encoder, &InducedPairRequest::encoder) +
            std::ranges::count(classes.routers, request.name(), &NamedTable::name) +
            std::ranges::count(classes.decoders, request.name(), &NamedTable::name) >
        0) {
      item.fail(fmt::format("the name {} is already in use", in_quotes(request.name())));
    }
    classes.induced_pairs.push_back(request);
  }
}

void read_pair_costs(const Field& field, Classes& classes) {
  const auto routers = classes.router_names();
  const auto decoders = classes.decoder_names();
  std::set<std::pair<std::string, std::string>> seen;
  for (const auto& item : field.items()) {
    item.allow_only({"router", "decoder", "cost"});
    if (classes.has_all_routers && item.find("router"))
      item.fail("a cost for one router needs a list of 'routers'");
    PairCost entry{classes.has_all_routers ? "" : item.at("router").text(),
                   item.at("decoder").text(), item.at("cost").non_negative()};
    if (!classes.has_all_routers) require_known(item, entry.router, routers, "router");
    require_known(item, entry.decoder, decoders, "decoder");
    if (!seen.emplace(entry.router, entry.decoder).second)
      item.fail("this pair already has a cost; keep one");
    classes.pair_costs.push_back(std::move(entry));
  }
}

void read_free_decoders(const Field& root, const Instance& instance, Classes& classes) {
  classes.decoder_class = static_cast<DecoderClass>(root.at("decoders").choice(kDecoderClassNames));
  if (const auto max_cost = root.find("max_cost")) classes.max_cost = max_cost->non_negative();
  forbid(root, "pair_costs", "needs a list of 'decoders'; with free ones, give 'complexity'");
  forbid(root, "induced_pairs",
         "needs a list of 'decoders'; free ones include the induced ones, so remove it");
  if (const auto g = root.find("g"); g && g->find("cost"))
    g->fail("beside free decoders its cost comes from 'complexity'; remove 'cost'");
  for (const WeightedMeasure& measure : instance.pricing.measures) {
    if (measure.is_convex()) continue;
    root.at("complexity")
        .fail(fmt::format("'{}' is not known to be convex, which free decoders need; use graph-tv, "
                          "graph-l2, router-tv or norm, or list 'decoders'",
                          kMeasureNames.at(static_cast<std::size_t>(measure.kind))));
  }
}

}  // namespace

void read_classes(const Field& root, Case& result) {
  bool is_given = root.find("delta") && root.find("g") && root.find("strategy");
  for (const auto& key : case_keys(kDescribesClasses)) {
    if (!root.find("strategy")) forbid(root, key, "needs the key 'strategy'; add it");
    is_given = is_given || root.find(key);
  }
  if (!is_given) return;

  Classes classes;
  read_encoders(root, result, classes);
  if (const auto routers = root.find("routers"); routers && routers->is_scalar()) {
    constexpr std::array<std::string_view, 2> kWords{"all", "induced"};
    classes.has_all_routers = routers->choice(kWords) == 0;
  } else if (routers) {
    classes.has_all_routers = false;
    classes.routers = read_members(root, *routers, "r", result);
  }
  if (const auto decoders = root.find("decoders"); decoders && decoders->is_scalar()) {
    read_free_decoders(root, result.instance, classes);
  } else if (decoders) {
    classes.decoders = read_members(root, *decoders, "g", result);
  } else if (root.find("g")) {
    classes.decoders.push_back({"g", std::nullopt, std::nullopt});
  }
  if (!classes.has_free_decoders())
    forbid(root, "max_cost", "needs 'decoders: all' or 'decoders: shared'");
  if (const auto induced = root.find("induced_pairs")) read_induced_pairs(*induced, classes);
  if (const auto costs = root.find("pair_costs")) read_pair_costs(*costs, classes);

  if (!classes.has_all_routers && classes.router_names().empty()) {
    root.at("routers").fail("there is no router; list one, or add 'induced_pairs'");
  }
  if (classes.decoder_names().empty() && !classes.has_free_decoders()) {
    for (const auto& key : case_keys(kDescribesClasses)) {
      forbid(root, key,
             "needs at least one decoder; add 'decoders: all', a list of 'decoders', or "
             "'induced_pairs: strategy'");
    }
  }
  if (classes.router_names().size() * classes.decoder_names().size() > kMostPairs) {
    root.at("routers").fail(
        fmt::format("there may be at most {} pairs of a router and a decoder", kMostPairs));
  }
  if (prices_free_routers(classes, result.instance.pricing.measures)) {
    root.at("complexity")
        .fail(
            "over all routers a pair's cost cannot depend on the router; list 'routers', or drop "
            "router-tv");
  }
  result.instance.classes = std::move(classes);
}

}  // namespace exactinfo
