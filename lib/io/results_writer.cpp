#include "lib/io/results_writer.hpp"

#include "lib/io/case_writer.hpp"
#include "lib/number/exact_text.hpp"

namespace exactinfo {
namespace {

Tree write_values(const std::vector<NamedValue>& values, Unit unit) {
  Tree result = Tree::map();
  for (const auto& [name, value] : values) result.add(name, write_value(value, unit));
  return result;
}

/// Writes each kind of exhibit in the user's own labels.
struct ExhibitWriter {
  const Instance& instance;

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
    result.add("values", write_values(latent.values, instance.unit));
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

Tree write_statements(const std::vector<Result>& results, const Instance& instance) {
  Tree statements = Tree::list();
  for (const auto& [id, finding] : results) {
    Tree& statement = statements.push(Tree::map());
    statement.add("id", Tree::string(id));
    statement.add("verdict", Tree::string(name(finding.verdict())));
    if (!finding.reason().empty()) statement.add("reason", Tree::string(finding.reason()));
    if (!finding.method().empty()) statement.add("method", Tree::string(finding.method()));
    statement.add("values", write_values(finding.values(), instance.unit));
    if (finding.exhibits().empty()) continue;
    Tree& witness = statement.add("witness", Tree::map());
    for (const auto& [role, object] : finding.exhibits()) {
      witness.add(role, std::visit(ExhibitWriter{instance}, object));
    }
  }
  return statements;
}

}  // namespace exactinfo
