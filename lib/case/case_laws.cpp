#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lib/case/case_sections.hpp"
#include "lib/case/table_reader.hpp"
#include "lib/model/case_keys.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {
namespace {

std::vector<std::string> read_names(const Field& list) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const auto& item : list.items()) {
    if (!seen.insert(item.text()).second) {
      item.fail(fmt::format("the label {} is repeated; rename one", in_quotes(item.text())));
    }
    names.push_back(item.text());
  }
  if (names.empty()) list.fail("the list is empty; give at least one label");
  return names;
}

Axis read_axis(const std::optional<Field>& field, std::size_t most) {
  if (!field) return {};
  if (!field->is_list()) return {field->whole_number(1, most), {}};
  auto names = read_names(*field);
  if (names.size() > most) field->fail(fmt::format("there may be at most {} labels", most));
  return {names.size(), std::move(names)};
}

/// One of the case's own laws, which may be given as logits.
ReadTable read_own(const Field& field, TableSpec spec, GivenLaws& laws, Case& result) {
  spec.may_be_logits = true;
  ReadTable read = read_table(field, spec, result.notes);
  if (read.logits() != nullptr) laws.logits[field.key()] = read;
  return read;
}

void read_variables(const Field& root, const Field& variables, GivenLaws& laws, Case& result) {
  for (const auto& key : case_keys(kDescribesTriple)) {
    forbid(root, key, "cannot be given with 'variables', which describes a joint law alone");
  }
  JointLaw joint;
  std::vector<Axis> axes;
  if (variables.is_list() && !variables.items().empty() && variables.items()[0].is_scalar()) {
    joint.variables = read_names(variables);
    axes.resize(joint.variables.size());
  } else {
    for (const auto& variable : variables.entries()) {
      joint.variables.push_back(variable.key());
      axes.push_back(read_axis(variable, kMostSymbols));
    }
  }
  if (axes.empty() || axes.size() > kMostVariables) {
    variables.fail(fmt::format("give from 1 to {} variables", kMostVariables));
  }
  TableSpec spec{.dimensions = {}, .sums_as_whole = true};
  for (std::size_t i = 0; i < axes.size(); ++i)
    spec.dimensions.push_back({&axes[i], joint.variables[i]});
  joint.law = read_own(root.at("joint"), spec, laws, result);
  result.instance.joint = std::move(joint);
}

void forbid_beside_logits(const Field& root, const Instance& instance) {
  const std::string cause =
      fmt::format("needs rational tables, but '{}' holds logs; give it as 'probs' or 'weights'",
                  instance.with_logits->logits.begin()->first);
  const bool is_source = (instance.logit_parts() & on::kSource) != 0;
  // A trained model stands beside classes that do not list it.
  const auto decoders = root.find("decoders");
  const bool has_free_classes = !is_source && decoders && decoders->is_scalar();
  for (const auto& key : case_keys(kNeedsRationals)) {
    if (!has_free_classes || key == "sweep") forbid(root, key, cause);
  }
  const auto encoders = root.find("encoders");
  const auto routers = root.find("routers");
  if (has_free_classes && (!encoders || !encoders->is_scalar() || (routers && !routers->is("all"))))
    decoders->fail("beside logits, write 'encoders: all' or 'hard', and leave out 'routers'");
  if (is_source) forbid(root, "complexity", cause);
  if (is_source) forbid(root, "latents", cause);
}

void read_source(const Field& root, GivenLaws& laws, Case& result) {
  Instance& instance = result.instance;
  const Dimension x{&instance.inputs, "inputs"};
  const Dimension y{&instance.outputs, "outputs"};
  if (const auto joint = root.find("joint")) {
    for (const auto* key : {"mu", "p"})
      forbid(root, key, "cannot be given with 'joint', which holds it");
    const Table law = read_own(*joint, {{x, y}, true}, laws, result).support();
    laws.source_support =
        Source::from_joint({y.axis->size, {law.weights().begin(), law.weights().end()}});
  } else if (const auto p = root.find("p")) {
    std::optional<Table> mu;
    if (const auto field = root.find("mu")) mu = read_own(*field, {{x}}, laws, result).support();
    const auto is_dead = [&](std::size_t row) {
      return mu && !(*mu)[0].is_positive(row) && !root.find("sweep");
    };
    Table law = read_own(*p, {.dimensions = {x, y}, .is_dead = is_dead}, laws, result).support();
    laws.source_support = {mu ? std::move(*mu) : Table::uniform(1, x.axis->size), std::move(law)};
  } else {
    for (const auto& key : case_keys(kNeedsSource)) {
      forbid(root, key, "needs the key 'p' (or 'joint'); add it");
    }
  }
}

}  // namespace

CostedTable read_part(const Field& field, char kind, GivenLaws* own, Case& result) {
  Instance& instance = result.instance;
  const Source& source = own != nullptr ? *own->source_support : *instance.source;
  const Dimension x{&instance.inputs, "inputs"};
  const Dimension y{&instance.outputs, "outputs"};
  const Dimension z{&instance.labels, "labels"};
  TableSpec spec{{x, z}, false, kind != 'q', [&](std::size_t row) { return !source.is_live(row); }};
  if (kind == 'q') {
    spec.dimensions = {x, y, z};
    spec.is_dead = [&](std::size_t cell) {
      return !source.is_live(cell / y.axis->size, cell % y.axis->size);
    };
  } else if (kind == 'g') {
    spec.dimensions = {x, z, y};
    spec.is_dead = [&](std::size_t row) { return !source.is_live(row / z.axis->size); };
  }
  if (result.keys.contains("sweep")) spec.is_dead = nullptr;  // A sweep may bring any row to life.
  ReadTable read =
      own != nullptr ? read_own(field, spec, *own, result) : read_table(field, spec, result.notes);
  if (z.axis->size > kMostLabels)
    field.fail(fmt::format("there may be at most {} labels", kMostLabels));
  return {read.support(), std::move(read.cost)};
}

void read_laws(const Field& root, Case& result) {
  Instance& instance = result.instance;
  instance.inputs = read_axis(root.find("inputs"), kMostSymbols);
  instance.outputs = read_axis(root.find("outputs"), kMostSymbols);
  instance.labels = read_axis(root.find("K"), kMostLabels);
  GivenLaws laws;
  if (const auto variables = root.find("variables")) {
    read_variables(root, *variables, laws, result);
    forbid(root, "latents", "cannot be given with 'variables'");
  } else {
    read_source(root, laws, result);
  }
  if (const auto q = root.find("q"))
    laws.triple_support.q = read_part(*q, 'q', &laws, result).table;
  if (const auto r = root.find("r")) laws.triple_support.r = read_part(*r, 'r', &laws, result);
  if (const auto g = root.find("g")) laws.triple_support.g = read_part(*g, 'g', &laws, result);

  instance.set_laws(std::move(laws));
  if (instance.with_logits) forbid_beside_logits(root, instance);

  const auto tables = root.find("tables");
  for (const auto& field : tables ? tables->entries() : std::vector<Field>()) {
    const std::string& name = field.key();
    const bool is_variable = instance.joint
                                 ? std::ranges::count(instance.joint->variables, name) > 0
                                 : instance.source_support() && name.size() == 1 &&
                                       std::string_view("XYZS").find(name) != std::string::npos;
    if (is_variable) field.fail("this is the name of a random variable; rename the table");
    instance.tables[name] = read_table(
        field,
        {.dimensions = {}, .may_be_logits = !root.find("sweep"), .may_be_unnormalised = true},
        result.notes);
  }
}

}  // namespace exactinfo
