#include "lib/case/case_family.hpp"

#include <fmt/format.h>

#include "lib/document/field.hpp"
#include "lib/document/json.hpp"
#include "lib/model/family.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {
namespace {

bool is_list_of_scalars(const Tree& tree) {
  return tree.kind == Tree::Kind::list && std::ranges::all_of(tree.children, &Tree::is_scalar);
}

/// The parameters that are given as lists, in an order that does not depend on the file's.
std::vector<Tree*> listed_parameters(Tree& document) {
  constexpr std::array<std::string_view, 10> kKeys{"alpha",   "beta",     "budget", "complexity",
                                                   "delta",   "distance", "eta",    "lambda",
                                                   "samples", "unit"};
  std::vector<Tree*> lists;
  for (auto& child : document.children) {
    if (std::ranges::count(kKeys, child.key) > 0 && is_list_of_scalars(child))
      lists.push_back(&child);
    for (auto& parameter : child.children) {
      if (child.key == "params" && is_list_of_scalars(parameter)) lists.push_back(&parameter);
    }
  }
  std::ranges::sort(lists, {}, &Tree::key);
  return lists;
}

std::vector<SweptTable> read_swept_tables(const Field& root, const Field& sweep) {
  const Field over = sweep.at("over");
  const auto shared = sweep.find("denominator");
  std::vector<std::string> known;
  std::ranges::transform(kSweptNames, std::back_inserter(known),
                         [](std::string_view name) { return std::string(name); });
  if (const auto tables = root.find("tables")) {
    for (const auto& entry : tables->entries()) known.push_back(entry.key());
  }
  std::vector<SweptTable> swept;
  for (const auto& item : over.is_map()    ? over.entries()
                          : over.is_list() ? over.items()
                                           : std::vector{over}) {
    const std::string& name = over.is_map() ? item.key() : item.text();
    const std::size_t index = std::ranges::find(known, name) - known.begin();
    if (index == known.size() || name.empty()) {
      item.fail(
          fmt::format("cannot sweep {}; name mu, p, joint, strategy, q, r, g or one of 'tables', "
                      "or give a parameter a list of values{}",
                      in_quotes(name), suggestion(name, known)));
    }
    const SweptTable::Kind kind =
        index < kSweptNames.size() ? static_cast<SweptTable::Kind>(index) : SweptTable::Kind::named;
    if (std::ranges::any_of(swept, [&](const SweptTable& other) {
          return other.kind == kind && (kind != SweptTable::Kind::named || other.name == name);
        })) {
      item.fail(in_quotes(name) + " is repeated; keep one");
    }
    std::size_t denominator = 1;
    if (kind != SweptTable::Kind::strategy) {
      denominator = (over.is_map() && !item.is_null() ? item
                     : shared                         ? *shared
                                                      : sweep.at("denominator"))
                        .whole_number(1, kLargestDenominator);
    }
    swept.push_back({kind, kind == SweptTable::Kind::named ? name : "",
                     static_cast<std::int64_t>(denominator)});
  }
  if (shared && over.is_map() && std::ranges::none_of(over.entries(), &Field::is_null))
    shared->fail("every table in 'over' has a denominator of its own; change those");
  if (swept.empty()) over.fail("name at least one table");
  const auto has = [&](SweptTable::Kind kind) {
    return std::ranges::count(swept, kind, &SweptTable::kind) > 0;
  };
  if (has(SweptTable::Kind::joint) && (has(SweptTable::Kind::mu) || has(SweptTable::Kind::p)))
    over.fail("'joint' holds mu and p, so sweep it or them");
  std::ranges::sort(swept, {},
                    [](const SweptTable& table) { return std::tie(table.kind, table.name); });
  return swept;
}

}  // namespace

bool describes_family(const Tree& document) {
  return document.find("sweep") != nullptr ||
         !listed_parameters(const_cast<Tree&>(document)).empty();
}

Case read_family(Tree document, const std::string& path,
                 Case (*read_one)(const Tree&, const std::string&)) {
  const Tree original = document;
  const Field root(original, path);
  auto family = std::make_shared<Family>();

  if (const auto sweep = root.find("sweep")) {
    sweep->allow_only({"over", "denominator", "random", "seed"});
    family->tables = read_swept_tables(root, *sweep);
    if (const auto draws = sweep->find("random"))
      family->draws = draws->whole_number(1, kMostInstances / kMostBases);
    if (const auto seed = sweep->find("seed")) {
      if (!family->draws) seed->fail("a seed needs 'random', the number of draws");
      family->seed = seed->whole_number(0, kMostInstances - 1);
    }
    add_placeholders(root, family->tables, document);
  }

  const std::vector<Tree*> slots = listed_parameters(document);
  std::vector<Tree> lists;
  std::size_t count = 1;
  for (const Tree* slot : slots) {
    count *= lists.emplace_back(*slot).children.size();
    if (count == 0 || count > kMostBases || count * document.size() > kMostBaseValues) {
      Field(*slot, path, slot->key)
          .fail(fmt::format(
              "lists of parameters must give from 1 to {} combinations, and fewer for large tables",
              kMostBases));
    }
  }
  std::optional<Case> first;
  for (std::size_t base = 0; base < count; ++base) {
    for (std::size_t i = lists.size(), rest = base; i-- > 0; rest /= lists[i].children.size()) {
      *slots[i] = lists[i].children[rest % lists[i].children.size()];
      slots[i]->key = lists[i].key;
    }
    Case read = read_one(document, path);
    if (read.instance.with_logits)
      root.at(read.instance.with_logits->logits.begin()->first)
          .fail("lists of parameters need rational tables; use `eval --over`");
    family->bases.push_back(read.instance);
    if (!first) first = std::move(read);
  }
  if (first->instance.classes && first->instance.classes->has_free_decoders())
    root.at("decoders")
        .fail(
            "a sweep cannot cover free decoders; list them, or use `eval --over` or one case at a "
            "time");
  if (first->instance.classes && first->instance.classes->encoder_class == EncoderClass::all) {
    root.at("encoders")
        .fail(
            "a sweep cannot cover all encoders; use 'hard' or a list, or verify one case at a "
            "time");
  }
  if (!family->tables.empty() && first->instance.sampling.observed)
    root.at("observed")
        .fail("an observed sample belongs to one instance, not to a sweep over tables");
  if (const auto joint = root.find("joint"); joint && first->instance.source) {
    for (const auto& swept : family->tables) {
      if (swept.kind == SweptTable::Kind::mu || swept.kind == SweptTable::Kind::p)
        joint->fail("to sweep 'mu' or 'p' alone, give those two keys in place of 'joint'");
    }
  }
  first->instance.family = std::move(family);
  return std::move(*first);
}

}  // namespace exactinfo
