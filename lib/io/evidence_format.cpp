#include "lib/io/evidence_format.hpp"

#include "lib/io/case_reader.hpp"
#include "lib/io/case_writer.hpp"
#include "lib/io/plan_format.hpp"
#include "lib/io/table_reader.hpp"
#include "lib/io/tally_format.hpp"
#include "lib/model/family.hpp"
#include "lib/number/decimal.hpp"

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

Tree write_laws(const std::vector<Rational>& laws, std::size_t labels) {
  std::vector<Tree> entries;
  entries.reserve(laws.size());
  for (const auto& entry : laws) entries.push_back(Tree::string(entry.text()));
  return nested(std::move(entries), {laws.size() / labels, labels});
}

/// Signs and sums are for the verifier to judge.
std::vector<Rational> read_laws(const std::optional<Field>& field) {
  std::vector<Rational> laws;
  for (const auto& row : field ? field->items() : std::vector<Field>()) {
    for (const auto& entry : row.items()) laws.push_back(entry.rational());
  }
  return laws;
}

Tree write_encoder_evidence(const EncoderEvidence& found, const Instance& instance) {
  const std::size_t labels = instance.labels.size;
  Tree entry = Tree::map();
  entry.add("complete", Tree::boolean(found.complete));
  entry.add("encoder", found.encoder ? write_table(*found.encoder, {instance.inputs.size,
                                                                    instance.outputs.size, labels})
                                     : Tree());
  Tree& duals = entry.add("duals", Tree::list());
  for (const auto& dual : found.duals) {
    Tree& point = duals.push(Tree::map());
    point.add("kind", Tree::string(kDualKindNames.at(static_cast<std::size_t>(dual.kind))));
    if (dual.kind == Dual::Kind::loss)
      point.add("multiplier", Tree::string(dual.multiplier.text()));
    for (const auto& [key, laws] :
         {std::pair("a", &dual.a), {"b", &dual.b}, {"router", &dual.router}}) {
      if (!laws->empty() && laws->size() % labels == 0) point.add(key, write_laws(*laws, labels));
    }
  }
  return entry;
}

EncoderEvidence read_encoder_evidence(const Field& entry, const Instance& instance) {
  EncoderEvidence found;
  found.complete = entry.at("complete").is("true");
  if (const Field encoder = entry.at("encoder"); !encoder.is_null()) {
    if (!instance.source) encoder.fail("the instance has no encoders");
    Axis x = instance.inputs;
    Axis y = instance.outputs;
    Axis z = instance.labels;
    const auto is_dead = [&](std::size_t cell) {
      return !instance.source->is_live(cell / y.size, cell % y.size);
    };
    std::vector<std::string> notes;
    found.encoder = read_table(encoder,
                               {.dimensions = {{&x, "inputs"}, {&y, "outputs"}, {&z, "labels"}},
                                .is_dead = is_dead,
                                .keeps_weights = true},
                               notes)
                        .table;
  }
  for (const auto& point : entry.at("duals").items()) {
    Dual dual{static_cast<Dual::Kind>(point.at("kind").choice(kDualKindNames)), 0, {}, {}, {}};
    if (dual.kind == Dual::Kind::loss) dual.multiplier = point.at("multiplier").rational();
    if (dual.kind != Dual::Kind::none) {
      dual.a = read_laws(point.find("a"));
      dual.b = read_laws(point.find("b"));
      dual.router = read_laws(point.find("router"));
    }
    found.duals.push_back(std::move(dual));
  }
  return found;
}

Tree write_sweep(const SweepEvidence& sweep) {
  Tree entry = Tree::map();
  if (sweep.shard)
    entry.add("shard",
              nested({Tree::number(sweep.shard->index), Tree::number(sweep.shard->count)}, {2}));
  entry.add("tally", write_tally(sweep.tally));
  Tree& examples = entry.add("counterexamples", Tree::map());
  for (const auto& [id, instance] : sweep.counterexamples)
    examples.add(id, write_readable_instance(instance));
  return entry;
}

SweepEvidence read_sweep(const Field& entry) {
  SweepEvidence sweep{std::nullopt, read_tally(entry.at("tally")), {}};
  if (const auto shard = entry.find("shard")) {
    const auto parts = shard->items();
    if (parts.size() != 2) shard->fail("expected [I, N]");
    const std::uint64_t count = parts[1].whole_number(1, kMostInstances - 1);
    sweep.shard = {parts[0].whole_number(1, count), count};
  }
  for (const auto& example : entry.at("counterexamples").entries()) {
    sweep.counterexamples[example.key()] = read_case(example.tree(), example.place().file).instance;
  }
  return sweep;
}

}  // namespace

Tree write_evidence(const Evidence& evidence, const Instance& instance) {
  Tree root = Tree::map();
  if (!evidence.latents.empty()) {
    Tree& goals = root.add("latents", Tree::map());
    for (const auto& [goal, found] : evidence.latents) {
      Tree& entry = goals.add(goal, Tree::map());
      entry.add("complete", Tree::boolean(found.complete));
      entry.add("witness", found.witness ? write_labels(*found.witness, instance) : Tree());
      if (!found.plan.empty()) entry.add("plan", write_plan(found.plan));
    }
  }
  if (!evidence.encoders.empty()) {
    Tree& goals = root.add("encoders", Tree::map());
    for (const auto& [goal, found] : evidence.encoders)
      goals.add(name(goal), write_encoder_evidence(found, instance));
  }
  if (evidence.sweep) root.add("sweep", write_sweep(*evidence.sweep));
  if (!evidence.abandoned.empty())
    root.add("abandoned", Tree::strings({evidence.abandoned.begin(), evidence.abandoned.end()}));
  if (evidence.digits) root.add("digits", Tree::number(*evidence.digits));
  return root;
}

Evidence read_evidence(const Field& field, const Instance& instance) {
  Evidence evidence;
  const auto goals = field.find("latents");
  for (const auto& entry : goals ? goals->entries() : std::vector<Field>()) {
    LatentEvidence& found = evidence.latents[entry.key()];
    found.complete = entry.at("complete").is("true");
    if (const Field witness = entry.at("witness"); !witness.is_null())
      found.witness = read_labels(witness, instance);
    if (const auto plan = entry.find("plan")) found.plan = read_plan(*plan);
  }
  const auto encoder_goals = field.find("encoders");
  for (std::size_t goal = 0; goal < kEncoderGoalNames.size() && encoder_goals; ++goal) {
    if (const auto entry = encoder_goals->find(kEncoderGoalNames.at(goal))) {
      evidence.encoders[static_cast<EncoderGoal>(goal)] = read_encoder_evidence(*entry, instance);
    }
  }
  if (instance.family) evidence.sweep = read_sweep(field.at("sweep"));
  if (const auto names = field.find("abandoned")) {
    for (const auto& item : names->items()) evidence.abandoned.insert(item.text());
  }
  if (const auto digits = field.find("digits"))
    evidence.digits = digits->whole_number(1, kMostDigits);
  return evidence;
}

}  // namespace exactinfo
