#include "lib/present/results_writer.hpp"

#include "lib/case/case_writer.hpp"
#include "lib/number_text/exact_text.hpp"
#include "lib/present/evidence_writer.hpp"

namespace exactinfo {
namespace {

/// A soft encoder is shown rounded, if it is small. The evidence has it exactly.
constexpr std::size_t kMostShownEntries = 1024;
constexpr int kShownDigits = 6;

/// Writes each kind of exhibit in the user's own labels.
struct ExhibitWriter {
  const Instance& instance;
  int digits;

  Tree operator()(const std::string& text) const { return Tree::string(text); }

  Tree operator()(const ShownLatent& latent) const {
    const Source& source = *instance.source;
    std::vector<Tree> labels(source.cells());
    for (const std::size_t cell : source.live_cells()) {
      labels[cell] = Tree::string(instance.labels.name(latent.labels[cell]));
    }
    Tree result = Tree::map();
    if (!latent.name.empty()) result.add("name", Tree::string(latent.name));
    if (!instance.inputs.names.empty()) result.add("inputs", Tree::strings(instance.inputs.names));
    if (!instance.outputs.names.empty())
      result.add("outputs", Tree::strings(instance.outputs.names));
    result.add("labels", nested(std::move(labels), {source.inputs(), source.outputs()}));
    result.add("values", write_values(latent.values, instance.unit, digits));
    return result;
  }

  Tree operator()(const std::vector<ShownLatent>& latents) const {
    Tree result = Tree::list();
    for (const auto& latent : latents) result.push((*this)(latent));
    return result;
  }

  Tree operator()(const ShownEncoder& encoder) const {
    const std::size_t inputs = instance.inputs.size;
    const std::size_t outputs = instance.outputs.size;
    const std::size_t labels = instance.labels.size;
    const auto latent = as_latent(encoder.table, *instance.source);
    Tree result =
        latent ? (*this)(ShownLatent{encoder.name, *latent, encoder.values}) : Tree::map();
    if (!latent) {
      if (!encoder.name.empty()) result.add("name", Tree::string(encoder.name));
      if (encoder.name.empty() && encoder.table.weights().size() <= kMostShownEntries)
        result.add("rounded", rounded(reduced_encoder(encoder.table, *instance.source),
                                      {inputs, outputs, labels}));
      result.add("values", write_values(encoder.values, instance.unit, digits));
    }
    result.add("pairs", (*this)(encoder.pairs));
    if (encoder.free_pair && encoder.table.weights().size() <= kMostShownEntries) {
      result.add("router", rounded(encoder.free_pair->router, {inputs, labels}));
      result.add("decoder", rounded(encoder.free_pair->decoder, {inputs, labels, outputs}));
    }
    return result;
  }

  Tree operator()(const ShownInstance& shown) const {
    Tree result = Tree::map();
    result.add("instance", write_readable_instance(*shown.instance));
    if (!shown.values.empty())
      result.add("values", write_values(shown.values, shown.instance->unit, digits));
    return result;
  }

  /// A row that is absent has nulls.
  static Tree rounded(const Table& table, const std::vector<std::size_t>& shape) {
    std::vector<Tree> entries(table.weights().size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (const Row row = table[i / table.columns()]; row.exists())
        entries[i] = Tree::string(*to_decimals(row[i % table.columns()], kShownDigits).nearest);
    }
    return nested(std::move(entries), shape);
  }

  Tree operator()(const std::vector<Record>& records) const {
    Tree result = Tree::list();
    for (const auto& [texts, values] : records) {
      Tree& entry = result.push(Tree::map());
      for (const auto& [key, text] : texts) entry.add(key, Tree::string(text));
      entry.add("values", write_values(values, instance.unit, digits));
    }
    return result;
  }

  Tree operator()(const std::vector<Relabelling>& relabellings) const {
    Tree result = Tree::list();
    for (const auto& [input, image] : relabellings) {
      Tree& entry = result.push(Tree::map());
      entry.add("input", input ? Tree::string(instance.inputs.name(*input)) : Tree());
      Tree& labels = entry.add("labels", Tree::map());
      for (std::size_t s = 0; s < image.size(); ++s) {
        labels.add(instance.labels.name(s), Tree::string(instance.labels.name(image[s])));
      }
    }
    return result;
  }
};

}  // namespace

Tree write_value(const Real& value, Unit unit, int digits) {
  Tree result = Tree::map();
  const Decimals decimals = to_decimals(value, digits);
  if (const auto exact = exact_text(value, unit)) result.add("exact", Tree::string(*exact));
  if (decimals.nearest) result.add("decimal", Tree::string(*decimals.nearest));
  result.add("lower", Tree::string(decimals.lower));
  result.add("upper", Tree::string(decimals.upper));
  return result;
}

Tree write_counts(const std::array<Integer, 4>& counts) {
  Tree by_verdict = Tree::map();
  for (std::size_t i = 0; i < counts.size(); ++i)
    by_verdict.add(kVerdictNames.at(i), Tree::of(Tree::Kind::literal, counts.at(i).text()));
  return by_verdict;
}

Tree write_statements(const std::vector<Result>& results, const Instance& instance, int digits) {
  Tree statements = Tree::list();
  for (const auto& [id, finding, counts] : results) {
    Tree& statement = statements.push(Tree::map());
    statement.add("id", Tree::string(id));
    statement.add("verdict", Tree::string(name(finding.verdict())));
    statement.add("scope", write_scope(finding.scope()));
    if (counts) statement.add("counts", write_counts(*counts));
    if (!finding.reason().empty()) statement.add("reason", Tree::string(finding.reason()));
    if (!finding.method().empty()) statement.add("method", Tree::string(finding.method()));
    statement.add("values", write_values(finding.values(), instance.unit, digits));
    if (finding.exhibits().empty()) continue;
    Tree& witness = statement.add("witness", Tree::map());
    for (const auto& [role, object] : finding.exhibits()) {
      witness.add(role, std::visit(ExhibitWriter{instance, digits}, object));
    }
  }
  return statements;
}

Tree write_causes(const std::vector<Cause>& causes, const Instance& instance) {
  Tree list = Tree::list();
  for (const auto& [kind, sentence, witness, remedy, statement, is_of_encoders] : causes) {
    Tree& entry = list.push(Tree::map());
    entry.add("id", Tree::string(name(kind)));
    if (!statement.empty()) entry.add("statement", Tree::string(statement));
    entry.add("sentence", Tree::string(sentence));
    if (witness)
      entry.add("witness", std::visit(ExhibitWriter{instance, kDefaultDigits}, witness->object));
    if (!remedy.empty()) entry.add("remedy", Tree::string(remedy));
  }
  return list;
}

Tree write_values(const std::vector<NamedValue>& values, Unit unit, int digits) {
  Tree result = Tree::map();
  for (const auto& [name, value] : values) result.add(name, write_value(value, unit, digits));
  return result;
}

}  // namespace exactinfo
