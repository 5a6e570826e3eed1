#include "verifiers/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "verifiers/quantity_list.hpp"

namespace exactinfo {
namespace {

Subject& subject_of(Scope& scope) { return static_cast<Subject&>(scope); }

struct Divergence {
  std::string_view name;
  Real (*mean)(const Table&, const Table&, Unit);
};
constexpr std::array<Divergence, 3> kDivergences{
    {{"KL", mean_kl}, {"CE", mean_cross_entropy}, {"JS", mean_js}}};

}  // namespace

Number Names::resolve(const Reference& reference) {
  if (reference.groups.empty()) return quantity(reference);
  const bool of_one_table = reference.name == "H" && reference.groups.size() == 1 &&
                            instance_.tables.contains(reference.groups[0][0]);
  if (of_one_table || std::ranges::count(kDivergences, reference.name, &Divergence::name) > 0) {
    return of_tables(reference);
  }
  if (reference.name == "H" || reference.name == "I" || reference.name == "VI") {
    return of_variables(reference);
  }
  std::vector<std::string> known{"H", "I", "VI", "KL", "CE", "JS"};
  known.insert(known.end(), reserved_words().begin(), reserved_words().end());
  throw InputError(fmt::format("unknown function {}{}", in_quotes(reference.name),
                               suggestion(reference.name, known)));
}

void Names::require(Needs needs, std::string_view name) {
  if (const auto key = missing_key(needs, instance_); !key.empty()) {
    throw InputError(
        fmt::format("{} needs the key '{}'; add it to the case", in_quotes(name), key));
  }
  needed_ |= needs;
}

/// Each name in brackets goes to the first of the three classes that has it and has no name yet.
TripleChoice Names::triple_choice(const Reference& reference) {
  TripleChoice choice;
  if (reference.subscripts.empty()) return choice;
  require(needs::kClasses, reference.name + "[...]");
  const Classes& classes = *instance_.classes;
  const std::array members{classes.encoder_names(), classes.router_names(),
                           classes.decoder_names()};
  const std::array slots{&choice.encoder, &choice.router, &choice.decoder};
  for (const auto& name : reference.subscripts) {
    std::vector<std::size_t> owners;
    std::vector<std::string> known;
    for (std::size_t kind = 0; kind < slots.size(); ++kind) {
      if (*slots[kind]) continue;
      known.insert(known.end(), members[kind].begin(), members[kind].end());
      if (std::ranges::count(members[kind], name) > 0) owners.push_back(kind);
    }
    if (owners.empty()) {
      throw InputError(fmt::format("{} names no further encoder, router or decoder{}",
                                   in_quotes(name), suggestion(name, known)));
    }
    // A router and a decoder of one name, such as an induced pair, are chosen together.
    const bool is_repeated =
        std::ranges::count(reference.subscripts, name) > 1 || reference.subscripts.size() == 3;
    if (is_repeated || owners[0] == 0) owners.resize(1);
    for (const std::size_t kind : owners)
      *slots[kind] = std::ranges::find(members[kind], name) - members[kind].begin();
  }
  return choice;
}

Number Names::quantity(const Reference& reference) {
  const auto found = std::ranges::find(quantities(), reference.name, &Quantity::name);
  if (found == quantities().end()) {
    std::vector<std::string> known;
    for (const auto& quantity : quantities()) known.emplace_back(quantity.name);
    const std::string nearest = suggestion(reference.name, known);
    throw InputError(fmt::format("unknown name {}{}", in_quotes(reference.name),
                                 nearest.empty() ? "; `exactinfo list` shows the names" : nearest));
  }
  require(found->needs, found->name);
  named_.insert(reference.name);
  if (found->of_triple != nullptr) {
    return [compute = found->of_triple, choice = triple_choice(reference)](Scope& scope) {
      return compute(subject_of(scope).triple(choice));
    };
  }
  if (found->of_encoder != nullptr) {
    const TripleChoice choice = triple_choice(reference);
    if (choice.router || choice.decoder)
      throw InputError("this is a minimum over pairs, so name only an encoder");
    return [compute = found->of_encoder, index = choice.encoder.value_or(0)](Scope& scope) {
      return compute(subject_of(scope).classes().listed(index));
    };
  }
  if (!reference.subscripts.empty()) throw InputError("this name takes no [...]");
  return [compute = found->of_subject](Scope& scope) { return compute(subject_of(scope)); };
}

Variables Names::variables(const std::vector<std::string>& names) {
  static const std::vector<std::string> of_triple{"X", "Y", "Z", "S"};
  constexpr std::array kNeeds{needs::kSource, needs::kSource, needs::kEncoder, needs::kStrategy};
  const auto& known = instance_.joint ? instance_.joint->variables : of_triple;
  Variables set = 0;
  for (const auto& name : names) {
    const std::size_t index = std::ranges::find(known, name) - known.begin();
    if (index == known.size()) {
      throw InputError(fmt::format("unknown variable {}; the variables are {}", in_quotes(name),
                                   printable(fmt::format("{}", fmt::join(known, ", ")))));
    }
    if (!instance_.joint) require(kNeeds.at(index), name);
    set |= Variables{1} << index;
  }
  return set;
}

Number Names::of_variables(const Reference& reference) {
  const bool is_entropy = reference.name == "H";
  const std::string plain = is_entropy ? "" : ";";
  if (reference.separators != plain && reference.separators != plain + "|") {
    throw InputError(
        fmt::format("write {0}({1}) or {0}({1}|C), where each letter is a list of variables",
                    reference.name, is_entropy ? "A" : "A;B"));
  }
  const Variables a = variables(reference.groups[0]);
  const Variables b = is_entropy ? 0 : variables(reference.groups[1]);
  const Variables given = reference.separators == plain ? 0 : variables(reference.groups.back());
  const TripleChoice choice = triple_choice(reference);
  if (is_entropy)
    return [=](Scope& scope) { return subject_of(scope).entropies(choice).entropy(a, given); };
  const auto method = reference.name == "I" ? &Entropies::information : &Entropies::variation;
  return [=](Scope& scope) { return (subject_of(scope).entropies(choice).*method)(a, b, given); };
}

Number Names::of_tables(const Reference& reference) {
  if (!reference.subscripts.empty()) throw InputError("this name takes no [...]");
  const bool is_entropy = reference.name == "H";
  if (reference.separators != (is_entropy ? "" : "||") ||
      std::ranges::any_of(reference.groups, [](const auto& group) { return group.size() != 1; })) {
    throw InputError(fmt::format("write {}({}), with names from 'tables'", reference.name,
                                 is_entropy ? "P" : "P||Q"));
  }
  std::vector<std::string> known;
  for (const auto& [name, table] : instance_.tables) known.push_back(name);
  const std::string first = reference.groups.front()[0];
  const std::string second = reference.groups.back()[0];
  for (const auto& name : {first, second}) {
    if (!instance_.tables.contains(name)) {
      throw InputError(
          fmt::format("'tables' has no {}{}", in_quotes(name), suggestion(name, known)));
    }
    named_.insert(name);
  }
  const auto& first_shape = instance_.tables.at(first).shape;
  const auto& second_shape = instance_.tables.at(second).shape;
  if (first_shape != second_shape) {
    throw InputError(fmt::format("{} has shape {} and {} has shape {}; they must be the same",
                                 in_quotes(first), fmt::join(first_shape, "x"), in_quotes(second),
                                 fmt::join(second_shape, "x")));
  }
  // The entropy of a table is its cross-entropy with itself.
  const auto mean = is_entropy
                        ? mean_cross_entropy
                        : std::ranges::find(kDivergences, reference.name, &Divergence::name)->mean;
  return [=](Scope& scope) {
    const Instance& instance = subject_of(scope).instance();
    return mean(instance.tables.at(first).table, instance.tables.at(second).table, instance.unit);
  };
}

}  // namespace exactinfo
