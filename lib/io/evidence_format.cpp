#include "lib/io/evidence_format.hpp"

#include "lib/io/case_writer.hpp"

namespace exactinfo {
namespace {

Tree write_labels(const Latent& latent, const Instance& instance) {
  std::vector<Tree> labels;
  for (const Label label : latent) labels.push_back(Tree::number(label));
  return nested(std::move(labels), {instance.inputs.size, instance.outputs.size});
}

Latent read_labels(const Field& field, const Instance& instance) {
  Latent latent;
  for (const auto& row : field.items()) {
    for (const auto& label : row.items())
      latent.push_back(label.whole_number(0, instance.labels.size - 1));
  }
  if (latent.size() != instance.inputs.size * instance.outputs.size)
    field.fail("it must label every cell");
  return latent;
}

}  // namespace

Tree write_evidence(const Evidence& evidence, const Instance& instance) {
  Tree root = Tree::map();
  if (!evidence.latents.empty()) {
    Tree& goals = root.add("latents", Tree::map());
    for (const auto& [goal, found] : evidence.latents) {
      Tree& entry = goals.add(name(goal), Tree::map());
      entry.add("complete", Tree::boolean(found.complete));
      entry.add("witness", found.witness ? write_labels(*found.witness, instance) : Tree());
    }
  }
  return root;
}

Evidence read_evidence(const Field& field, const Instance& instance) {
  Evidence evidence;
  const auto goals = field.find("latents");
  for (const GoalKind goal : kGoalKinds) {
    const auto entry = goals ? goals->find(name(goal)) : std::nullopt;
    if (!entry) continue;
    LatentEvidence& found = evidence.latents[goal];
    found.complete = entry->at("complete").is("true");
    if (const Field witness = entry->at("witness"); !witness.is_null()) {
      found.witness = read_labels(witness, instance);
    }
  }
  return evidence;
}

}  // namespace exactinfo
