#include "verifiers/certificate/instance_reader.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "lib/model/case_keys.hpp"
#include "lib/model/family.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {
namespace {

using Shape = std::vector<std::size_t>;

template <class Read>
auto read_if(const Field& holder, std::string_view key, Read read) {
  const auto field = holder.find(key);
  return field ? std::optional(std::invoke(read, *field)) : std::nullopt;
}

std::vector<Field> entries_of(const Field& holder, std::string_view key) {
  return read_if(holder, key, &Field::entries).value_or(std::vector<Field>());
}

std::vector<Field> items_of(const Field& holder, std::string_view key) {
  return read_if(holder, key, &Field::items).value_or(std::vector<Field>());
}

std::vector<std::string> read_distinct(const Field& list) {
  std::vector<std::string> names;
  for (const Field& item : list.items()) names.push_back(item.text());
  if (std::set(names.begin(), names.end()).size() != names.size()) list.fail("a name is repeated");
  return names;
}

Axis read_symbols(const Field& field) {
  if (!field.is_list()) return {field.whole_number(1, kMostSymbols), {}};
  return {field.items().size(), read_distinct(field)};
}

/// Symbols are named if the axis has names, and else numbered.
std::vector<std::size_t> read_positions(const std::vector<Field>& symbols, const Axis& axis) {
  std::map<std::string_view, std::size_t> by_name;
  for (const std::string& name : axis.names) by_name.emplace(name, by_name.size());
  std::vector<std::size_t> positions;
  for (const Field& symbol : symbols) {
    if (!axis.names.empty() && !by_name.contains(symbol.text())) symbol.fail("no such symbol");
    positions.push_back(axis.names.empty() ? symbol.whole_number(0, axis.size - 1)
                                           : by_name.at(symbol.text()));
  }
  return positions;
}

Latent read_latent(const Field& lists, const Instance& instance) {
  const auto labels = read_positions(
      read_entries(lists, Shape{instance.inputs.size, instance.outputs.size}), instance.labels);
  return {labels.begin(), labels.end()};
}

Shape shape_of(const Field& table) {
  Shape shape;
  const Tree* level = table.tree().children.data();
  for (const Tree& child : table.tree().children) {
    if (child.kind == Tree::Kind::list) level = &child;
  }
  for (; level != nullptr && level->kind == Tree::Kind::list; level = level->children.data())
    shape.push_back(level->children.size());
  if (shape.empty() || shape.back() == 0) table.fail("expected a table");
  return shape;
}

/// `columns` is the length of a law: the last axis, or the whole of a joint law.
ShapedTable read_law(const Field& table, const Shape& shape, bool is_joint = false) {
  table.allow_only({"weights", "logits", "probs", "normalize", "cost"});
  const bool is_normalised = read_if(table, "normalize", &Field::boolean).value_or(true);
  const std::string_view kind = table.find("logits") ? "logits"
                                : is_normalised      ? "weights"
                                                     : "probs";
  const auto entries = read_entries(table.at(kind), shape);
  const std::size_t columns = is_joint ? entries.size() : shape.back();
  if (kind == "logits") {
    LogitRows logits{columns, {}};
    for (const Field& entry : entries)
      logits.entries.push_back(entry.is("-inf") ? Logit() : entry.rational());
    return {shape, std::move(logits), is_normalised};
  }
  Table laws(entries.size() / columns, columns);
  for (std::size_t row = 0; row < laws.rows(); ++row) {
    std::vector<Rational> weights;
    for (const Field& entry : std::span(entries).subspan(row * columns, columns))
      weights.push_back(is_normalised ? read_natural(entry) : entry.non_negative());
    weights.emplace_back(1);  // It becomes the common denominator.
    const auto scaled = to_weights(weights);
    laws.set_row(row, std::span(scaled).first(columns));
    if (!is_normalised) laws.set_sum(row, scaled.back());
  }
  return {shape, std::move(laws), is_normalised};
}

/// One of the instance's own laws, which may hold logits.
CostedTable read_own_law(const Field& table, const Shape& shape, GivenLaws& laws) {
  const ShapedTable law = read_law(table, shape, table.key() == "joint");
  if (!law.is_normalised) table.fail("only an entry of 'tables' may be left unnormalised");
  if (law.logits() != nullptr) laws.logits[table.key()] = law;
  return {law.support(), read_if(table, "cost", &Field::non_negative)};
}

void read_source_and_triple(const Field& root, Instance& instance, GivenLaws& laws) {
  instance.inputs = read_symbols(root.at("inputs"));
  instance.outputs = read_symbols(root.at("outputs"));
  instance.labels = read_symbols(root.at("K"));
  const std::size_t x = instance.inputs.size;
  const std::size_t y = instance.outputs.size;
  const std::size_t z = instance.labels.size;
  if (z > kMostLabels) root.at("K").fail("there are too many labels");
  if (const auto joint = root.find("joint")) {
    const Table law = read_own_law(*joint, {x, y}, laws).table;
    laws.source_support = Source::from_joint({y, {law.weights().begin(), law.weights().end()}});
  } else {
    Table mu = read_own_law(root.at("mu"), {x}, laws).table;
    laws.source_support = {std::move(mu), read_own_law(root.at("p"), {x, y}, laws).table};
  }
  if (const auto strategy = root.find("strategy"))
    instance.strategy = read_latent(*strategy, instance);
  if (const auto q = root.find("q"))
    laws.triple_support.q = read_own_law(*q, {x, y, z}, laws).table;
  if (const auto r = root.find("r")) laws.triple_support.r = read_own_law(*r, {x, z}, laws);
  if (const auto g = root.find("g")) laws.triple_support.g = read_own_law(*g, {x, z, y}, laws);
}

Graph read_task_graph(const Field& field, const Axis& inputs) {
  constexpr std::array<std::string_view, 3> kShapes{"complete", "path", "ring"};
  if (field.is_scalar()) return {static_cast<Graph::Shape>(field.choice(kShapes)), 0, {}};
  if (field.is_map()) {
    const auto sides = read_entries(field.at("grid"), Shape{2});
    const std::size_t columns = sides[1].whole_number(1, inputs.size);
    if (sides[0].whole_number(1, inputs.size) * columns != inputs.size)
      field.fail("it does not fit");
    return {Graph::Shape::grid, columns, {}};
  }
  const auto parts = read_entries(field, Shape{field.tree().children.size(), 3});
  std::vector<Field> ends;
  for (std::size_t i = 0; i < parts.size(); i += 3)
    ends.insert(ends.end(), {parts[i], parts[i + 1]});
  const auto positions = read_positions(ends, inputs);
  Graph graph{Graph::Shape::listed, 0, {}};
  for (std::size_t i = 0; 2 * i < positions.size(); ++i)
    graph.listed.push_back(
        {positions[2 * i], positions[(2 * i) + 1], parts[(3 * i) + 2].non_negative()});
  return graph;
}

void read_costs(const Field& root, Instance& instance) {
  for (const Field& entry : entries_of(root, "complexity")) {
    const Tree name = Tree::string(entry.key());
    WeightedMeasure measure{
        static_cast<MeasureKind>(entry.standing_for(name).choice(kMeasureNames)), 1};
    if (measure.is_users()) {
      measure.expression = entry.source();
    } else {
      measure.weight = entry.non_negative();
    }
    instance.pricing.measures.push_back(std::move(measure));
  }
  if (const auto graph = root.find("graph"))
    instance.pricing.graph = read_task_graph(*graph, instance.inputs);
  for (const Field& entry : entries_of(root, "latents")) {
    entry.allow_only({"labels", "cost"});
    instance.latents.listed.push_back({entry.key(), read_latent(entry.at("labels"), instance),
                                       read_if(entry, "cost", &Field::non_negative),
                                       entry.key_place()});
  }
}

/// A member may be `own`, the key of the instance's own table of its kind.
std::vector<NamedTable> read_class(const Field& list, std::string_view own, const Shape& shape) {
  std::vector<NamedTable> members;
  for (const Field& entry : list.entries()) {
    members.push_back({entry.key(), std::nullopt, read_if(entry, "cost", &Field::non_negative)});
    if (!entry.is(own)) members.back().table = read_weights(entry, shape);
  }
  return members;
}

Classes read_classes_of(const Field& root, const Instance& instance) {
  const std::size_t x = instance.inputs.size;
  const std::size_t y = instance.outputs.size;
  const std::size_t z = instance.labels.size;
  Classes classes;
  if (const Field encoders = root.at("encoders"); encoders.is_scalar()) {
    classes.encoder_class = static_cast<EncoderClass>(encoders.choice(kEncoderClassNames));
  } else {
    classes.encoders = read_class(encoders, "q", {x, y, z});
  }
  classes.has_all_routers = root.at("routers").is("all");
  if (!classes.has_all_routers) classes.routers = read_class(root.at("routers"), "r", {x, z});
  if (const Field decoders = root.at("decoders"); decoders.is_scalar()) {
    classes.decoder_class = static_cast<DecoderClass>(decoders.choice(kDecoderClassNames));
  } else {
    classes.decoders = read_class(decoders, "g", {x, z, y});
  }
  classes.max_cost = read_if(root, "max_cost", &Field::non_negative);
  for (const Field& entry : entries_of(root, "induced_pairs")) {
    classes.induced_pairs.push_back(
        {entry.key(), entry.is_null() ? std::nullopt : std::optional(entry.non_negative())});
  }
  for (const Field& item : items_of(root, "pair_costs")) {
    item.allow_only({"router", "decoder", "cost"});
    classes.pair_costs.push_back({read_if(item, "router", &Field::text).value_or(""),
                                  item.at("decoder").text(), item.at("cost").non_negative()});
  }
  return classes;
}

void read_numbers(const Field& root, Instance& instance) {
  instance.beta = root.at("beta").non_negative();
  instance.lambda = root.at("lambda").non_negative();
  instance.latents.budget = read_if(root, "budget", &Field::non_negative);
  instance.tolerance.delta = read_if(root, "delta", &Field::non_negative);
  instance.sampling.eta = read_if(root, "eta", &Field::non_negative);
  instance.sampling.variance_proxy = read_if(root, "variance_proxy", &Field::non_negative);
  instance.questions.frontier = read_if(root, "frontier", &Field::boolean);
  instance.tolerance.distance = static_cast<Distance>(root.at("distance").choice(kDistanceNames));
  if (const auto samples = root.find("samples"))
    instance.sampling.samples = samples->whole_number(1, kMostSamples);
  if (const auto observed = root.find("observed")) {
    instance.sampling.observed.emplace();
    for (const Field& count :
         read_entries(*observed, Shape{instance.inputs.size, instance.outputs.size}))
      instance.sampling.observed->push_back(count.whole_number(0, kMostSamples));
  }
  for (const Field& entry : entries_of(root, "params"))
    instance.params[entry.key()] = entry.rational();
}

Crosscheck read_crosscheck(const Field& entry, std::size_t number) {
  entry.allow_only({"expr", "got", "dtype", "ulps", "atol"});
  const Field got = entry.at("got");
  Crosscheck crosscheck{"crosscheck-" + std::to_string(number),
                        entry.at("expr").source(),
                        {},
                        got.is_list(),
                        static_cast<FloatType>(entry.at("dtype").choice(kFloatTypeNames)),
                        entry.at("ulps").non_negative(),
                        entry.at("atol").non_negative()};
  for (const Field& value : got.is_list() ? got.items() : std::vector{got}) {
    crosscheck.got.push_back(value.is("nan")    ? NAN
                             : value.is("inf")  ? INFINITY
                             : value.is("-inf") ? -INFINITY
                                                : round_to(value.rational(), crosscheck.type));
  }
  if (crosscheck.got.empty()) got.fail("the list is empty");
  return crosscheck;
}

void forbid_keys_of_source(const Field& root) {
  for (const unsigned trait : {kDescribesTriple, kNeedsSource, kDescribesClasses}) {
    for (const auto& key : case_keys(trait)) {
      if (root.find(key)) root.at(key).fail("this needs 'inputs'");
    }
  }
  if (root.find("graph")) root.at("graph").fail("this needs 'inputs'");
}

Instance read_single(const Field& root) {
  static const auto keys = case_keys(0, kNotInCertificates);
  root.allow_only(keys);
  root.at("version").whole_number(1, 1);
  Instance instance;
  instance.title = read_if(root, "title", &Field::text).value_or("");
  instance.unit = static_cast<Unit>(root.at("unit").choice(kUnitNames));
  GivenLaws laws;
  if (const auto variables = root.find("variables")) {
    const Field joint = root.at("joint");
    instance.joint = {read_distinct(*variables), read_law(joint, shape_of(joint), true)};
    if (instance.joint->law.logits() != nullptr) laws.logits["joint"] = instance.joint->law;
  }
  if (root.find("inputs")) read_source_and_triple(root, instance, laws);
  instance.set_laws(std::move(laws));
  if (!instance.source_support()) forbid_keys_of_source(root);
  if (!instance.source_support()) instance.labels.size = 1;
  read_costs(root, instance);
  if (root.find("decoders")) instance.classes = read_classes_of(root, instance);
  read_numbers(root, instance);
  for (const Field& entry : entries_of(root, "tables"))
    instance.tables[entry.key()] = read_law(entry, shape_of(entry));
  for (const Field& entry : items_of(root, "crosscheck"))
    instance.questions.crosschecks.push_back(
        read_crosscheck(entry, instance.questions.crosschecks.size() + 1));
  if (root.find("check")) instance.questions.check.emplace();
  for (const Field& id : items_of(root, "check")) instance.questions.check->push_back(id.source());
  for (const Field& claim : entries_of(root, "claims"))
    instance.questions.claims.push_back({claim.key(), claim.source()});
  return instance;
}

/// The first base, with some of its keys replaced.
Instance read_base(const Field& root, const Field& setting) {
  Tree base = Tree::map();
  for (const Field& entry : root.entries()) {
    if (entry.key() != "sweep" && !setting.find(entry.key())) base.push(entry.tree());
  }
  for (const Field& entry : setting.entries()) {
    const bool may_vary = root.find(entry.key()) || entry.key() == "graph";
    if (!may_vary || std::ranges::count(case_keys(kSameInEverySetting), entry.key()) > 0)
      entry.fail("this may not vary");
    base.push(entry.tree());
  }
  return read_single(root.standing_for(base));
}

Family read_swept_family(const Field& root, const Field& sweep) {
  sweep.allow_only({"over", "random", "seed", "settings"});
  Family family;
  for (const Field& swept : sweep.at("over").items()) {
    swept.allow_only({"table", "name", "denominator"});
    const auto name = read_if(swept, "name", &Field::text);
    const auto kind = name ? SweptTable::Kind::named
                           : static_cast<SweptTable::Kind>(swept.at("table").choice(kSweptNames));
    const auto denominator =
        static_cast<std::int64_t>(swept.at("denominator").whole_number(1, kLargestDenominator));
    family.tables.push_back({kind, name.value_or(""), denominator});
  }
  if (const auto draws = sweep.find("random")) {
    family.draws = draws->whole_number(1, kMostInstances / kMostBases);
    family.seed = sweep.at("seed").whole_number(0, kMostInstances - 1);
  }
  const auto settings = sweep.at("settings").items();
  if (settings.empty() || settings.size() > kMostBases || !settings[0].entries().empty())
    sweep.fail("it needs from 1 to 10,000 settings, of which the first is empty");
  if (settings.size() * (root.tree().size() - sweep.tree().size()) > 10 * kMostBaseValues)
    sweep.fail("it is too large");
  for (const Field& setting : settings) family.bases.push_back(read_base(root, setting));
  return family;
}

void gather_entries(const Field& list, std::span<const std::size_t> shape,
                    std::vector<Field>& entries) {
  if (shape.empty()) return entries.push_back(list);
  const auto items = list.items();
  if (items.size() != shape[0]) list.fail("expected a list of " + std::to_string(shape[0]));
  for (const Field& item : items) gather_entries(item, shape.subspan(1), entries);
}

}  // namespace

Integer read_natural(const Field& field) {
  const std::string& digits = field.text();
  if (digits.empty() || digits.size() > kMostNumberBits ||
      digits.find_first_not_of("0123456789") != std::string::npos)
    field.fail(in_quotes(digits) + " is not a whole number in decimal digits");
  return Integer::from_digits(digits);
}

std::vector<Field> read_entries(const Field& lists, std::span<const std::size_t> shape) {
  std::vector<Field> entries;
  gather_entries(lists, shape, entries);
  return entries;
}

Table read_weights(const Field& table, const Shape& shape) {
  table.allow_only({"weights", "cost"});
  return read_law(table, shape).weights();
}

Instance read_instance(const Field& root) {
  Instance instance = read_single(root);
  if (const auto sweep = root.find("sweep"))
    instance.family = std::make_shared<const Family>(read_swept_family(root, *sweep));
  require_well_formed(instance, root.place());
  return instance;
}

}  // namespace exactinfo
