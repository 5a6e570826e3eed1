#include "lib/case/case_writer.hpp"

#include "lib/case/case_reader.hpp"
#include "lib/case/float_text.hpp"
#include "lib/document/json.hpp"
#include "lib/model/family.hpp"
#include "lib/output/tree_difference.hpp"

namespace exactinfo {
namespace {

Tree number(const Rational& value) { return Tree::string(value.text()); }

Tree write_axis(const Axis& axis) {
  return axis.names.empty() ? Tree::number(axis.size) : Tree::strings(axis.names);
}

Tree symbol(const Axis& axis, std::size_t index) {
  return axis.names.empty() ? Tree::number(index) : Tree::string(axis.names[index]);
}

Tree write_latent(const Latent& latent, const Instance& instance) {
  std::vector<Tree> labels;
  for (const Label label : latent) labels.push_back(symbol(instance.labels, label));
  return nested(std::move(labels), {instance.inputs.size, instance.outputs.size});
}

/// Adds to a list of one-entry maps, whose order survives any tool that sorts JSON keys.
Tree& add_in_order(Tree& list, const std::string& name, Tree value) {
  return list.push(Tree::map()).add(name, std::move(value));
}

Tree write_graph(const Graph& graph, const Axis& inputs) {
  if (graph.shape == Graph::Shape::grid) {
    Tree result = Tree::map();
    result.add("grid", nested({Tree::number(inputs.size / graph.grid_columns),
                               Tree::number(graph.grid_columns)},
                              {2}));
    return result;
  }
  if (graph.shape != Graph::Shape::listed) return Tree::string(graph.name());
  Tree edges = Tree::list();
  for (const auto& [first, second, weight] : graph.listed) {
    edges.push(nested({symbol(inputs, first), symbol(inputs, second), number(weight)}, {3}));
  }
  return edges;
}

Tree write_law(const ShapedTable& law, const std::optional<Rational>& cost = std::nullopt) {
  const LogitRows* logits = law.logits();
  if (logits == nullptr && law.is_normalised) return write_table(law.weights(), law.shape, cost);
  std::vector<Tree> entries;
  if (logits != nullptr) {
    for (const Logit& logit : logits->entries)
      entries.push_back(logit ? number(*logit) : Tree::string("-inf"));
  } else {
    const Table& rows = law.weights();
    for (std::size_t i = 0; i < rows.weights().size(); ++i)
      entries.push_back(number(rows[i / rows.columns()][i % rows.columns()]));
  }
  Tree result = Tree::map();
  result.add(logits != nullptr ? "logits" : "probs", nested(std::move(entries), law.shape));
  if (!law.is_normalised) result.add("normalize", Tree::boolean(false));
  if (cost) result.add("cost", number(*cost));
  return result;
}

void write_source(const Instance& instance, Tree& root) {
  const std::size_t x = instance.inputs.size;
  const std::size_t y = instance.outputs.size;
  const std::size_t z = instance.labels.size;
  root.add("inputs", write_axis(instance.inputs));
  root.add("outputs", write_axis(instance.outputs));
  root.add("K", write_axis(instance.labels));
  const auto add = [&](const std::string& key, const Table& table,
                       const std::vector<std::size_t>& shape, const std::optional<Rational>& cost) {
    const ShapedTable* logits = instance.logits_under(key);
    root.add(key, logits != nullptr ? write_law(*logits, cost) : write_table(table, shape, cost));
  };
  if (instance.logits_under("joint") != nullptr) {
    add("joint", {}, {}, {});
  } else {
    add("mu", instance.source_support()->mu, {x}, {});
    add("p", instance.source_support()->p, {x, y}, {});
  }
  if (instance.strategy) root.add("strategy", write_latent(*instance.strategy, instance));
  const auto& [q, r, g] = instance.triple_support();
  if (q) add("q", *q, {x, y, z}, {});
  if (r) add("r", r->table, {x, z}, r->cost);
  if (g) add("g", g->table, {x, z, y}, g->cost);
}

void write_costs(const Instance& instance, Tree& root) {
  if (!instance.pricing.measures.empty()) {
    Tree& measures = root.add("complexity", Tree::map());
    for (const auto& given : instance.pricing.measures) {
      measures.add(kMeasureNames.at(static_cast<std::size_t>(given.kind)),
                   given.is_users() ? Tree::string(given.expression.text) : number(given.weight));
    }
  }
  if (instance.pricing.uses_graph())
    root.add("graph", write_graph(instance.pricing.graph, instance.inputs));
  if (instance.latents.listed.empty()) return;
  Tree& latents = root.add("latents", Tree::list());
  for (const auto& latent : instance.latents.listed) {
    Tree& entry = add_in_order(latents, latent.name, Tree::map());
    entry.add("labels", write_latent(latent.labels, instance));
    if (latent.cost) entry.add("cost", number(*latent.cost));
  }
}

void write_classes(const Instance& instance, Tree& root) {
  const Classes& classes = *instance.classes;
  const std::size_t x = instance.inputs.size;
  const std::size_t y = instance.outputs.size;
  const std::size_t z = instance.labels.size;
  const auto members = [](const std::vector<NamedTable>& listed, std::string_view own,
                          const std::vector<std::size_t>& shape) {
    Tree list = Tree::list();
    for (const auto& [name, table, cost] : listed)
      add_in_order(list, name, table ? write_table(*table, shape, cost) : Tree::string(own));
    return list;
  };
  root.add(
      "encoders",
      classes.encoder_class == EncoderClass::listed
          ? members(classes.encoders, "q", {x, y, z})
          : Tree::string(kEncoderClassNames.at(static_cast<std::size_t>(classes.encoder_class))));
  root.add("routers",
           classes.has_all_routers ? Tree::string("all") : members(classes.routers, "r", {x, z}));
  root.add(
      "decoders",
      classes.has_free_decoders()
          ? Tree::string(kDecoderClassNames.at(static_cast<std::size_t>(classes.decoder_class)))
          : members(classes.decoders, "g", {x, z, y}));
  if (classes.max_cost) root.add("max_cost", number(*classes.max_cost));
  if (!classes.induced_pairs.empty()) {
    Tree& list = root.add("induced_pairs", Tree::list());
    for (const auto& [encoder, cost] : classes.induced_pairs)
      add_in_order(list, encoder, cost ? number(*cost) : Tree());
  }
  if (classes.pair_costs.empty()) return;
  Tree& list = root.add("pair_costs", Tree::list());
  for (const auto& [router, decoder, cost] : classes.pair_costs) {
    Tree& entry = list.push(Tree::map());
    if (!classes.has_all_routers) entry.add("router", Tree::string(router));
    entry.add("decoder", Tree::string(decoder));
    entry.add("cost", number(cost));
  }
}

Tree write_crosscheck(const Crosscheck& crosscheck) {
  Tree got = Tree::list();
  for (const double value : crosscheck.got) got.push(Tree::string(exact_float_text(value)));
  Tree result = Tree::map();
  result.add("expr", Tree::string(crosscheck.expression.text));
  result.add("got", std::move(crosscheck.is_by_row ? got : got.children[0]));
  result.add("dtype", Tree::string(name(crosscheck.type)));
  result.add("ulps", number(crosscheck.ulps));
  result.add("atol", number(crosscheck.absolute_tolerance));
  return result;
}

}  // namespace

Tree nested(std::vector<Tree> values, const std::vector<std::size_t>& shape) {
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    std::vector<Tree> lists(values.size() / shape[axis], Tree::list());
    for (std::size_t i = 0; i < values.size(); ++i)
      lists[i / shape[axis]].push(std::move(values[i]));
    values = std::move(lists);
  }
  return std::move(values[0]);
}

/// The first base, and how the others differ from it.
Tree write_family(const Family& family) {
  Tree root = write_instance(family.bases[0]);
  Tree sweep = Tree::map();
  Tree& over = sweep.add("over", Tree::list());
  for (const auto& [kind, name, denominator] : family.tables) {
    Tree& entry = over.push(Tree::map());
    if (kind == SweptTable::Kind::named) {
      entry.add("name", Tree::string(name));
    } else {
      entry.add("table", Tree::string(kSweptNames.at(static_cast<std::size_t>(kind))));
    }
    entry.add("denominator", Tree::number(denominator));
  }
  if (family.draws) {
    sweep.add("random", number(*family.draws));
    sweep.add("seed", number(family.seed));
  }
  Tree& settings = sweep.add("settings", Tree::list());
  for (const Instance& base : family.bases) {
    Tree& setting = settings.push(write_instance(base));
    std::erase_if(setting.children, [&](const Tree& entry) {
      const Tree* first = root.find(entry.key);
      return first != nullptr && !difference(entry, *first);
    });
  }
  root.add("sweep", std::move(sweep));
  return root;
}

Tree write_instance(const Instance& instance) {
  if (instance.family) return write_family(*instance.family);
  Tree root = Tree::map();
  root.add("version", Tree::number(kCaseVersion));
  if (!instance.title.empty()) root.add("title", Tree::string(instance.title));
  root.add("unit", Tree::string(name(instance.unit)));
  if (instance.source_support()) write_source(instance, root);
  if (instance.joint) {
    root.add("variables", Tree::strings(instance.joint->variables));
    root.add("joint", write_law(instance.joint->law));
  }
  write_costs(instance, root);
  if (instance.classes) write_classes(instance, root);
  root.add("beta", number(instance.beta));
  root.add("lambda", number(instance.lambda));
  if (instance.latents.budget) root.add("budget", number(*instance.latents.budget));
  if (instance.tolerance.delta) root.add("delta", number(*instance.tolerance.delta));
  root.add("distance",
           Tree::string(kDistanceNames.at(static_cast<std::size_t>(instance.tolerance.distance))));
  if (instance.questions.frontier)
    root.add("frontier", Tree::boolean(*instance.questions.frontier));
  if (instance.sampling.eta) root.add("eta", number(*instance.sampling.eta));
  if (instance.sampling.samples) root.add("samples", number(*instance.sampling.samples));
  if (instance.sampling.variance_proxy)
    root.add("variance_proxy", number(*instance.sampling.variance_proxy));
  if (instance.sampling.observed) {
    std::vector<Tree> counts;
    std::ranges::transform(*instance.sampling.observed, std::back_inserter(counts), number);
    root.add("observed", nested(std::move(counts), {instance.inputs.size, instance.outputs.size}));
  }
  if (!instance.params.empty()) {
    Tree& params = root.add("params", Tree::map());
    for (const auto& [name, value] : instance.params) params.add(name, number(value));
  }
  if (!instance.tables.empty()) {
    Tree& tables = root.add("tables", Tree::map());
    for (const auto& [name, law] : instance.tables) tables.add(name, write_law(law));
  }
  if (!instance.questions.crosschecks.empty()) {
    Tree& list = root.add("crosscheck", Tree::list());
    for (const auto& crosscheck : instance.questions.crosschecks)
      list.push(write_crosscheck(crosscheck));
  }
  if (instance.questions.check) {
    Tree& ids = root.add("check", Tree::list());
    for (const auto& id : *instance.questions.check) ids.push(Tree::string(id.text));
  }
  if (!instance.questions.claims.empty()) {
    Tree& claims = root.add("claims", Tree::list());
    for (const auto& claim : instance.questions.claims)
      add_in_order(claims, claim.id, Tree::string(claim.condition.text));
  }
  return root;
}

Tree write_table(const Table& table, const std::vector<std::size_t>& shape,
                 const std::optional<Rational>& cost) {
  std::vector<Tree> weights;
  for (const auto& weight : table.weights()) weights.push_back(Tree::string(weight.text()));
  Tree result = Tree::map();
  result.add("weights", nested(std::move(weights), shape));
  if (cost) result.add("cost", number(*cost));
  return result;
}

}  // namespace exactinfo
