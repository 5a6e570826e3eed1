#include "verifiers/certificate/evidence_reader.hpp"

#include <algorithm>

#include "lib/model/family.hpp"
#include "lib/number/numeral.hpp"
#include "verifiers/certificate/instance_reader.hpp"
#include "verifiers/certificate/plan_reader.hpp"
#include "verifiers/certificate/tally_reader.hpp"

namespace exactinfo {
namespace {

Latent read_labels(const Field& field, const Instance& instance) {
  Latent latent;
  const std::array shape{instance.inputs.size, instance.outputs.size};
  if (!instance.strategy) field.fail("the instance has no latents");
  for (const Field& label : read_entries(field, shape))
    latent.push_back(label.whole_number(0, instance.labels.size - 1));
  return latent;
}

/// Signs and sums are for the verifier to judge.
std::vector<Rational> read_laws(const std::optional<Field>& field) {
  std::vector<Rational> laws;
  for (const auto& row : field ? field->items() : std::vector<Field>()) {
    for (const auto& entry : row.items()) laws.push_back(entry.rational());
  }
  return laws;
}

Table read_encoder(const Field& field, const Instance& instance) {
  if (!instance.classes) field.fail("the instance has no encoders");
  Table encoder =
      read_weights(field, {instance.inputs.size, instance.outputs.size, instance.labels.size});
  for (const std::size_t cell : instance.source->live_cells()) {
    if (!encoder[cell].exists()) field.fail("the weights of a live cell sum to zero");
  }
  return encoder;
}

std::pair<Table, PairEvidence> read_best_pair(const Field& entry, const Instance& instance) {
  entry.allow_only({"encoder", "router", "decoder", "duals"});
  Table encoder = read_encoder(entry.at("encoder"), instance);
  PairEvidence found;
  for (const Field& dual : entry.at("duals").items()) found.duals.push_back(read_box_dual(dual));
  if (const auto decoder = entry.find("decoder")) {
    const std::size_t x = instance.inputs.size;
    const std::size_t z = instance.labels.size;
    FreePair& pair = found.pair.emplace();
    pair.decoder = read_weights(*decoder, {x, z, instance.outputs.size});
    if (instance.classes->has_all_routers) {
      pair.router = read_weights(entry.at("router"), {x, z});
    } else {
      pair.router_index = entry.at("router").whole_number(0, instance.classes->routers.size() - 1);
    }
  }
  return {std::move(encoder), std::move(found)};
}

EncoderEvidence read_encoder_evidence(const Field& entry, const Instance& instance) {
  EncoderEvidence found;
  if (const Field encoder = entry.at("encoder"); !encoder.is_null())
    found.encoder = read_encoder(encoder, instance);
  if (instance.classes && instance.classes->has_free_decoders()) {
    entry.allow_only({"encoder", "covers"});
    for (const Field& cover : entry.at("covers").items()) found.covers.push_back(read_cover(cover));
    return found;
  }
  entry.allow_only({"complete", "encoder", "duals"});
  found.complete = entry.at("complete").boolean();
  for (const auto& point : entry.at("duals").items()) {
    point.allow_only({"kind", "multiplier", "a", "b", "router"});
    Dual dual{static_cast<Dual::Kind>(point.at("kind").choice(kDualKindNames)), 0, {}, {}, {}};
    if (dual.kind == Dual::Kind::loss) dual.multiplier = point.at("multiplier").rational();
    if (dual.kind != Dual::Kind::none) {
      dual.a = read_laws(point.find("a"));
      dual.b = read_laws(point.find("b"));
      dual.router = read_laws(point.find("router"));
    }
    found.duals.push_back(std::move(dual));
  }
  if (found.duals.empty()) entry.fail("there must be one dual point for each pair");
  return found;
}

SweepEvidence read_sweep(const Field& entry, InstanceReader read_counterexample) {
  entry.allow_only({"shard", "tally", "counterexamples"});
  SweepEvidence sweep{std::nullopt, read_tally(entry.at("tally")), {}};
  if (const auto shard = entry.find("shard")) {
    const auto parts = shard->items();
    if (parts.size() != 2) shard->fail("expected [I, N]");
    const std::uint64_t count = parts[1].whole_number(1, kMostInstances - 1);
    sweep.shard = {parts[0].whole_number(1, count), count};
  }
  for (const auto& example : entry.at("counterexamples").entries()) {
    sweep.counterexamples[example.key()] = read_counterexample(example);
  }
  return sweep;
}

}  // namespace

Evidence read_evidence(const Field& field, const Instance& instance,
                       InstanceReader read_counterexample) {
  field.allow_only({"latents", "encoders", "best_pairs", "sweep", "abandoned", "digits"});
  Evidence evidence;
  const auto goals = field.find("latents");
  for (const auto& entry : goals ? goals->entries() : std::vector<Field>()) {
    if (std::ranges::count(kGoalNames, entry.key()) == 0 && !entry.key().starts_with("frontier "))
      entry.fail("there is no such goal");
    entry.allow_only({"complete", "witness", "plan"});
    LatentEvidence& found = evidence.latents[entry.key()];
    found.complete = entry.at("complete").boolean();
    if (const Field witness = entry.at("witness"); !witness.is_null())
      found.witness = read_labels(witness, instance);
    if (const auto plan = entry.find("plan")) found.plan = read_plan(*plan);
  }
  const auto encoder_goals = field.find("encoders");
  if (encoder_goals)
    encoder_goals->allow_only({kEncoderGoalNames.begin(), kEncoderGoalNames.end()});
  for (std::size_t goal = 0; goal < kEncoderGoalNames.size() && encoder_goals; ++goal) {
    if (const auto entry = encoder_goals->find(kEncoderGoalNames.at(goal))) {
      evidence.encoders[static_cast<EncoderGoal>(goal)] = read_encoder_evidence(*entry, instance);
    }
  }
  if (const auto pairs = field.find("best_pairs")) {
    if (!instance.classes || !instance.classes->has_free_decoders())
      pairs->fail("the instance has no free decoders");
    for (const Field& entry : pairs->items())
      evidence.best_pairs.push_back(read_best_pair(entry, instance));
  }
  if (instance.family) evidence.sweep = read_sweep(field.at("sweep"), read_counterexample);
  if (const auto names = field.find("abandoned")) {
    for (const auto& item : names->items()) evidence.abandoned.insert(item.text());
  }
  if (const auto digits = field.find("digits"))
    evidence.digits = digits->whole_number(1, kMostDigits);
  return evidence;
}

}  // namespace exactinfo
