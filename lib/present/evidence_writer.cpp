#include "lib/present/evidence_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/case/case_writer.hpp"

namespace exactinfo {
namespace {

Tree write_labels(const Latent& latent, const Instance& instance) {
  std::vector<Tree> labels;
  for (const Label label : latent) labels.push_back(Tree::number(label));
  return nested(std::move(labels), {instance.inputs.size, instance.outputs.size});
}

Tree write_plan(const Plan& plan) {
  Tree lines = Tree::list();
  for (const auto& [kind, multiplier, messages, site, value] : plan) {
    std::string line(kStepNames.at(static_cast<std::size_t>(kind)));
    if (kind == PlanStep::Kind::split) line += fmt::format(" {} {}", site, value);
    if (kind == PlanStep::Kind::bound)
      line += fmt::format(" {}{}{}", multiplier.text(), messages.empty() ? "" : " ",
                          fmt::join(messages, " "));
    lines.push(Tree::string(line));
  }
  return lines;
}

Tree write_laws(const std::vector<Rational>& laws, std::size_t labels) {
  std::vector<Tree> entries;
  entries.reserve(laws.size());
  for (const auto& entry : laws) entries.push_back(Tree::string(entry.text()));
  return nested(std::move(entries), {laws.size() / labels, labels});
}

void append(std::string& line, const BoxDual& dual) {
  line += std::to_string(dual.bits);
  for (const Integer& entry : dual.entries)
    line.append(" ").append(entry.is_small() ? std::to_string(entry.small()) : entry.text());
}

/// Each dual point starts a line.
Tree write_cover(const Cover& cover) {
  Tree lines = Tree::list();
  for (const auto& [kind, variable, at, dual] : cover) {
    if (lines.children.empty() || kind == CoverStep::Kind::dual) lines.push(Tree::string(""));
    std::string& line = lines.children.back().text;
    line.append(line.empty() ? "" : " ").append(kCoverStepNames.at(static_cast<std::size_t>(kind)));
    if (kind == CoverStep::Kind::dual) append(line += ' ', dual);
    if (kind == CoverStep::Kind::split || kind == CoverStep::Kind::order)
      line += fmt::format(" {} {}", variable, at);
  }
  return lines;
}

Tree write_best_pair(const Table& encoder, const PairEvidence& found, const Instance& instance) {
  const std::size_t x = instance.inputs.size;
  const std::size_t y = instance.outputs.size;
  const std::size_t z = instance.labels.size;
  Tree entry = Tree::map();
  entry.add("encoder", write_table(encoder, {x, y, z}));
  if (const auto& pair = found.pair) {
    entry.add("router", instance.classes->has_all_routers ? write_table(pair->router, {x, z})
                                                          : Tree::number(pair->router_index));
    entry.add("decoder", write_table(pair->decoder, {x, z, y}));
  }
  Tree& duals = entry.add("duals", Tree::list());
  for (const BoxDual& dual : found.duals) {
    std::string& line = duals.push(Tree::string("")).text;
    if (!dual.entries.empty()) append(line, dual);
  }
  return entry;
}

Tree write_encoder_evidence(const EncoderEvidence& found, const Instance& instance) {
  const std::size_t labels = instance.labels.size;
  Tree entry = Tree::map();
  const bool is_free = instance.classes->has_free_decoders();
  if (!is_free) entry.add("complete", Tree::boolean(found.complete));
  entry.add("encoder", found.encoder ? write_table(*found.encoder, {instance.inputs.size,
                                                                    instance.outputs.size, labels})
                                     : Tree());
  Tree& duals = entry.add(is_free ? "covers" : "duals", Tree::list());
  for (const Cover& cover : found.covers) duals.push(write_cover(cover));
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

Tree write_sweep(const SweepEvidence& sweep) {
  Tree entry = Tree::map();
  if (sweep.shard)
    entry.add("shard",
              nested({Tree::number(sweep.shard->index), Tree::number(sweep.shard->count)}, {2}));
  entry.add("tally", write_tally(sweep.tally));
  Tree& examples = entry.add("counterexamples", Tree::map());
  for (const auto& [id, instance] : sweep.counterexamples)
    examples.add(id, write_instance(instance));
  return entry;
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
  if (!evidence.best_pairs.empty()) {
    Tree& pairs = root.add("best_pairs", Tree::list());
    for (const auto& [encoder, found] : evidence.best_pairs)
      pairs.push(write_best_pair(encoder, found, instance));
  }
  if (evidence.sweep) root.add("sweep", write_sweep(*evidence.sweep));
  if (!evidence.abandoned.empty())
    root.add("abandoned", Tree::strings({evidence.abandoned.begin(), evidence.abandoned.end()}));
  if (evidence.digits) root.add("digits", Tree::number(*evidence.digits));
  return root;
}

Tree write_tally(const Tally& tally) {
  Tree root = Tree::map();
  root.add("begin", Tree::number(tally.range.begin));
  root.add("end", Tree::number(tally.range.end));
  Tree& rows = root.add("statements", Tree::list());
  for (const auto& [counts, example, intricacy, equalities, tightest, details] : tally.statements) {
    Tree& row = rows.push(Tree::list());
    for (const std::uint64_t count : counts) row.push(Tree::number(count));
    for (const std::uint64_t number : {example, intricacy, equalities})
      row.push(Tree::number(number));
    row.push(tightest ? Tree::number(*tightest) : Tree());
    row.push(Tree::number(details.value().undefined));
    row.push(Tree::number(details->first_undefined));
    row.push(write_scope(details->scope));
  }
  return root;
}

Tree write_scope(const Scope& scope) {
  Tree result = Tree::map();
  for (std::size_t i = 0; i < kPopulationNames.size(); ++i) {
    const auto breadth = static_cast<std::size_t>(scope.breadths.at(i));
    if (breadth > 0) result.add(kPopulationNames.at(i), Tree::string(kBreadthNames.at(breadth)));
  }
  return result;
}

}  // namespace exactinfo
