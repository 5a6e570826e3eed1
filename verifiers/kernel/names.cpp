#include "verifiers/kernel/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "verifiers/kernel/quantity_list.hpp"

namespace exactinfo {
namespace {

template <class Compute>
Lookup on_triple(const Selector& selector, Compute compute) {
  if (selector.is_default()) {
    return [compute](Environment& environment, Real& scratch) -> const Real& {
      return compute(facts_of(environment).triple(), scratch);
    };
  }
  return [compute, selector](Environment& environment, Real& scratch) -> const Real& {
    return selector.on_triple(facts_of(environment), scratch, compute);
  };
}

}  // namespace

Names::Names(const Instance& instance) : instance_(instance) {
  for (const auto& [name, value] : instance.params) {
    if (std::ranges::count(quantities(), name, &Quantity::name) > 0) {
      instance.params_place.fail(fmt::format(
          "params: the name {} is taken by a built-in quantity; rename it", in_quotes(name)));
    }
  }
}

Meaning Names::resolve(const Reference& reference) {
  if (reference.groups.empty()) return quantity(reference);
  if (reference.name == "I" || reference.name == "C" || reference.name == "J") {
    const auto variable =
        std::ranges::find(variables_, reference.groups[0][0], &BoundVariable::name);
    if (variable != variables_.end()) return of_latent(reference, variable - variables_.begin());
    if (reference.name != "I")
      throw InputError("this needs a variable, as in 'forall phi in latents: C(phi) >= 0'");
  }
  const bool of_one_table = reference.name == "H" && reference.groups.size() == 1 &&
                            instance_.tables.contains(reference.groups[0][0]);
  if (of_one_table ||
      (reference.name != "H" && std::ranges::count(kDivergenceNames, reference.name) > 0)) {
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
    throw InputError(want_of(key, name));
  }
  needed_ |= needs;
}

Members Names::bind(const std::string& variable, const std::string& domain) {
  const auto* found = std::ranges::find(kDomainNames, domain);
  if (found == kDomainNames.end()) {
    throw InputError(fmt::format("a variable ranges over one of {}, not {}",
                                 fmt::join(kDomainNames, ", "), in_quotes(domain)));
  }
  if (std::ranges::count(variables_, variable, &BoundVariable::name) > 0 ||
      (variable.size() == 1 && std::string_view("XYZS").find(variable) != std::string::npos)) {
    throw InputError(
        fmt::format("the name {} is already in use; choose another", in_quotes(variable)));
  }
  const auto kind = static_cast<Domain>(found - kDomainNames.begin());
  require(kind <= Domain::good ? needs::kStrategy : needs::kClasses, domain);
  if (kind <= Domain::good && missing_key(needs::kCosts, instance_).empty())
    needed_ |= needs::kCosts;
  if (kind == Domain::routers && instance_.classes->has_all_routers)
    throw InputError("to range over routers, list them under 'routers'");
  if (kind == Domain::decoders && instance_.classes->has_free_decoders())
    throw InputError("to range over decoders, list them under 'decoders'");
  if (rests_on_logits(on::kLatents, instance_)) throw InputError(want_of(kRationalTables, domain));
  depends_ |= kind <= Domain::good ? on::kLatents : on::kAll;
  return members_of(kind, open(variable, kind), variable);
}

std::size_t Names::open(const std::string& variable, Domain domain) {
  variables_.push_back({variable, domain});
  return variables_.size() - 1;
}

Selector Names::select(const Reference& reference, Depends depends) {
  Selector selector(reference.subscripts, instance_, variables_);
  depends_ |= selector.is_default() ? depends : selector.names_a_latent() ? on::kLatents : on::kAll;
  if (!selector.is_default() && instance_.classes) needed_ |= needs::kClasses;
  if (selector.is_default() || selector.names_a_latent()) return selector;
  // The parts that the brackets leave to the case's own triple, whose logits they cannot reach.
  Depends left =
      selector.takes_best_pair() || depends == on::kAll ? on::kEncoder : depends | on::kEncoder;
  if (selector.names_an_encoder()) left &= ~on::kEncoder;
  if ((left & instance_.logit_parts()) != 0)
    throw InputError(want_of(kRationalTables, to_text(reference)));
  return selector;
}

Lookup Names::of_latent(const Reference& reference, std::size_t slot) {
  if (variables_[slot].domain > Domain::good || reference.groups.size() > 1 ||
      reference.groups[0].size() > 1 || !reference.subscripts.empty()) {
    throw InputError(
        "I, C and J take one variable that ranges over latents; for an encoder q, write "
        "I(Y;Z|X)[q]");
  }
  if (reference.name != "I") require(needs::kCosts, reference.name);
  return computed_by([slot, letter = reference.name[0]](Environment& environment) -> Real {
    const Point& point = facts_of(environment).bindings[slot].latent->point;
    if (letter != 'J') return letter == 'I' ? point.information : point.cost;
    const auto alpha = facts_of(environment).instance().alpha();
    return alpha ? point.score(*alpha) : Real::undefined();
  });
}

Meaning Names::quantity(const Reference& reference) {
  if (const auto given = instance_.params.find(reference.name);
      given != instance_.params.end() && reference.subscripts.empty()) {
    return Real(given->second);
  }
  const auto found = std::ranges::find(quantities(), reference.name, &Quantity::name);
  if (found == quantities().end()) {
    std::vector<std::string> known;
    for (const auto& quantity : quantities()) known.emplace_back(quantity.name);
    for (const auto& [name, value] : instance_.params) known.push_back(name);
    const std::string nearest = suggestion(reference.name, known);
    throw InputError(fmt::format("unknown name {}{}", in_quotes(reference.name),
                                 nearest.empty() ? "; `exactinfo list` shows the names" : nearest));
  }
  require(found->needs, found->name);
  named_.insert(reference.name);
  const auto* of_triple = std::get_if<Quantity::OfTriple>(&found->compute);
  const auto* of_encoder = std::get_if<Quantity::OfEncoder>(&found->compute);
  if (of_triple == nullptr && of_encoder == nullptr && !reference.subscripts.empty())
    throw InputError("this name takes no [...]");
  const Selector selector = select(reference, found->depends);
  // No class has a table of logits, though the encoder that is meant by default may be one.
  const bool is_of_classes = (found->needs & needs::kClasses) == needs::kClasses &&
                             (of_encoder == nullptr || instance_.logits_under("q") == nullptr);
  if (selector.is_default() && !is_of_classes && uses_logits(found->depends)) {
    if (of_triple == nullptr) throw InputError(want_of(kRationalTables, found->name));
    return computed_by([compute = of_triple->of_logits](Environment& environment) {
      return (facts_of(environment).logit_triple().*compute)();
    });
  }
  if (of_triple != nullptr && of_triple->of_pair && selector.takes_best_pair()) {
    return computed_by([quantity = *of_triple->of_pair, selector](Environment& environment) {
      return selector.profile(facts_of(environment)).at_best(quantity);
    });
  }
  if (of_triple != nullptr) return on_triple(selector, of_triple->exact);
  if (of_encoder != nullptr) {
    if (!selector.names_only_an_encoder())
      throw InputError("this is a minimum over pairs, so name only an encoder");
    return computed_by([compute = *of_encoder, selector](Environment& environment) {
      return compute(selector.profile(facts_of(environment)));
    });
  }
  if (const auto* constant = std::get_if<Quantity::OfInstance>(&found->compute))
    return (*constant)(instance_);
  return computed_by([compute = std::get<Quantity::OfFacts>(found->compute)](
                         Environment& environment) { return compute(facts_of(environment)); });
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

Lookup Names::of_variables(const Reference& reference) {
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
  const auto compute = [=, letter = reference.name[0]](Entropies& law) {
    if (letter == 'H') return law.entropy(a, given);
    return letter == 'I' ? law.information(a, b, given) : law.variation(a, b, given);
  };
  const Selector selector =
      select(reference, instance_.joint ? on::kSource : on::variables(a | b | given));
  if (instance_.joint) {
    return computed_by(
        [compute](Environment& environment) { return compute(facts_of(environment).joint()); });
  }
  if (selector.is_default() && uses_logits(on::variables(a | b | given))) {
    return computed_by([compute](Environment& environment) {
      return compute(facts_of(environment).logit_triple().law());
    });
  }
  // A triple keeps the two that the ELBO is made of.
  const bool is_of_outputs = a == kY && given == kX;
  const bool is_latent_information = is_of_outputs && b == kZ && reference.name == "I";
  return on_triple(selector, [=](Triple& triple, Real& scratch) -> const Real& {
    if (is_of_outputs && is_entropy) return triple.data_entropy();
    return is_latent_information ? triple.latent_information() : scratch = compute(triple);
  });
}

Lookup Names::of_tables(const Reference& reference) {
  if (!reference.subscripts.empty()) throw InputError("this name takes no [...]");
  const bool is_entropy = reference.name == "H";
  if (reference.separators != (is_entropy ? "" : "||") ||
      std::ranges::any_of(reference.groups, [](const auto& group) { return group.size() != 1; })) {
    throw InputError(fmt::format("write {}({}), with names from 'tables'", reference.name,
                                 is_entropy ? "P" : "P||Q"));
  }

  const std::string first = reference.groups.front()[0];
  const std::string second = reference.groups.back()[0];
  for (const auto& name : {first, second}) {
    if (!instance_.tables.contains(name)) {
      std::vector<std::string> known;
      for (const auto& [other, table] : instance_.tables) known.push_back(other);
      throw InputError(
          fmt::format("'tables' has no {}{}", in_quotes(name), suggestion(name, known)));
    }
    named_.insert(name);
  }
  depends_ |= on::kTables;
  const auto& first_shape = instance_.tables.at(first).shape;
  const auto& second_shape = instance_.tables.at(second).shape;
  if (first_shape != second_shape) {
    throw InputError(fmt::format("{} has shape {} and {} has shape {}; they must be the same",
                                 in_quotes(first), fmt::join(first_shape, "x"), in_quotes(second),
                                 fmt::join(second_shape, "x")));
  }
  const auto kind = static_cast<Divergence>(std::ranges::find(kDivergenceNames, reference.name) -
                                            kDivergenceNames.begin());
  table_uses_.push_back({kind, first, second});
  return computed_by([=](Environment& environment) {
    const Instance& instance = facts_of(environment).instance();
    const auto row = facts_of(environment).table_row;
    const ShapedTable& p = instance.tables.at(first);
    const ShapedTable& q = instance.tables.at(second);
    return row || p.logits() != nullptr || q.logits() != nullptr
               ? mean_divergence(kind, laws_of(p, row), laws_of(q, row), instance.unit)
               : mean_divergence(kind, p.weights(), q.weights(), instance.unit);
  });
}

}  // namespace exactinfo
