#include "verifiers/sweep/sweep_conclusions.hpp"

#include <fmt/format.h>

#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

struct LastSlack final : InequalityWatch {
  void see(const Real& lower, const Real& upper, Order /*order*/) override {
    slack = upper - lower;
  }
  Real slack = Real::unknown();
};

Exhibit shown(std::string role, Instance instance, std::vector<NamedValue> values = {}) {
  return {std::move(role),
          ShownInstance{std::make_shared<const Instance>(std::move(instance)), std::move(values)}};
}

class Concluder {
 public:
  Concluder(const Family& family, const SweepEvidence& evidence, const Control& control)
      : family_(family), evidence_(evidence), control_(control) {
    const Range wanted = wanted_range(family, evidence.shard);
    missing_ =
        (evidence.shard ? Integer(wanted.size()) : family.size()) - evidence.tally.range.size();
  }

  Result result(const std::string& id, const StatementTally& tally) {
    Result result{id, finding(id, tally), std::array<Integer, 4>()};
    std::ranges::copy(tally.counts, result.counts->begin());
    result.finding.cover(tally.details.value().scope);
    result.counts->at(static_cast<std::size_t>(Verdict::undecided)) += missing_;
    if (tally.tightest && missing_.is_zero()) {
      Instance tightest = member(*tally.tightest, id);
      LastSlack watch;
      examine_alone(tightest, control_, Finding::Detail::terse, &watch);
      result.finding.show("equalities", Real(tally.equalities));
      result.finding.show("least_slack", watch.slack);
      result.finding.exhibit(shown("tightest", std::move(tightest)));
    }
    return result;
  }

  std::map<std::string, Instance> used;

 private:
  Instance member(std::uint64_t number, const std::string& id) const {
    return restricted_to(instance_at(family_, number), id);
  }

  Finding finding(const std::string& id, const StatementTally& tally) {
    const Verdict verdict = highest(tally);
    Finding finding;
    if (verdict == Verdict::refuted) return refutation(id, tally);
    if (!missing_.is_zero()) {
      finding.conclude(Truth::unknown(), "the instances that were not reached");
    } else if (evidence_.tally.range.size() == 0) {
      finding.assume(Truth::of(false), "the shard has an instance");
    } else if (verdict == Verdict::holds) {
      finding.conclude(Truth::of(true), "");
    } else {
      Instance example = member(tally.example, id);
      finding = examine_alone(example, control_, Finding::Detail::full).without_details();
      if (verdict == Verdict::undecided) finding.exhibit(shown("instance", std::move(example)));
    }
    return finding;
  }

  Finding refutation(const std::string& id, const StatementTally& tally) {
    const Instance original = member(tally.example, id);
    const auto offered = evidence_.counterexamples.find(id);
    Instance example = offered == evidence_.counterexamples.end() ? original : offered->second;
    example.check = original.check;
    example.claims = original.claims;
    if (example.family) throw InputError("invalid evidence: a counterexample must be one instance");
    Finding finding = examine_alone(example, control_, Finding::Detail::full);
    if (finding.verdict() != Verdict::refuted) {
      throw InputError(
          fmt::format("invalid evidence: the counterexample does not refute {}", in_quotes(id)));
    }
    const auto values = finding.values();
    finding = finding.without_details();
    finding.exhibit(shown("counterexample", example, values));
    used[id] = std::move(example);
    return finding;
  }

  const Family& family_;
  const SweepEvidence& evidence_;
  const Control& control_;
  Integer missing_;
};

}  // namespace

Range wanted_range(const Family& family, const std::optional<Shard>& shard) {
  const std::uint64_t size = std::min(at_most_instances(family.size()), kMostInstances - 1);
  if (!shard) return {0, size};
  if (family.size() != size)
    throw InputError(
        "this family is too large to number its instances; sample it with 'random: N'");
  return shard->of(size);
}

void require_start_of(Range range, const Family& family, const std::optional<Shard>& shard) {
  const Range wanted = wanted_range(family, shard);
  if (range.begin != wanted.begin || range.end > wanted.end) {
    throw InputError("invalid evidence: its range is not the start of the family or of its shard");
  }
}

Instance restricted_to(Instance instance, const std::string& id) {
  std::erase_if(instance.claims, [&](const Claim& claim) { return claim.id != id; });
  instance.check.emplace();
  if (instance.claims.empty()) instance.check->push_back({id, {}});
  instance.title.clear();
  return instance;
}

Finding examine_alone(const Instance& instance, const Control& control, Finding::Detail detail,
                      InequalityWatch* watch) {
  Names names(instance);
  const Agenda agenda(instance, names);
  Prover plain_walks;
  Facts facts(instance, control, plain_walks);
  Finding finding(detail, watch);
  agenda.checks.at(0).verify(facts, finding);
  return finding;
}

Conclusions conclude_sweep(const Family& family, SweepEvidence evidence, const Control& control) {
  const auto ids = Sweeper(family, control).ids();
  Concluder concluder(family, evidence, control);
  Conclusions conclusions;
  for (std::size_t i = 0; i < ids.size(); ++i)
    conclusions.results.push_back(concluder.result(ids[i], evidence.tally.statements.at(i)));
  evidence.counterexamples = std::move(concluder.used);
  conclusions.evidence.sweep = std::move(evidence);
  return conclusions;
}

}  // namespace exactinfo
