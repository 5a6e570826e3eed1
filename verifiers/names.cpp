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
  if (!reference.subscripts.empty()) throw InputError("this name takes no [...]");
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
  if (!reference.subscripts.empty()) throw InputError("this name takes no [...]");
  if (found->of_triple != nullptr) {
    return
        [compute = found->of_triple](Scope& scope) { return compute(subject_of(scope).triple()); };
  }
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
  if (is_entropy)
    return [=](Scope& scope) { return subject_of(scope).entropies().entropy(a, given); };
  const auto method = reference.name == "I" ? &Entropies::information : &Entropies::variation;
  return [=](Scope& scope) { return (subject_of(scope).entropies().*method)(a, b, given); };
}

Number Names::of_tables(const Reference& reference) {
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
