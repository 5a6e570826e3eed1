#include "verifiers/statements/statement_check.hpp"

#include "verifiers/kernel/names.hpp"
#include "verifiers/statements/each_member.hpp"
#include "verifiers/statements/terms.hpp"

namespace exactinfo {
namespace {

/// The names of a case, with each `let` so far, the terms, and the domain `rivals` before them. A
/// statement's own `needs` vouch for them, and it is skipped if it rests on logits.
class StatementNames final : public Names {
 public:
  using Names::Names;

  void define(const std::string& name, const Real* value, Depends depends) {
    defined_[name] = {value, depends};
  }

  Meaning resolve(const Reference& reference) override {
    if (!reference.groups.empty()) return Names::resolve(reference);
    if (const auto found = defined_.find(reference.name); found != defined_.end()) {
      depend_on(found->second.second);
      return Lookup(
          [value = found->second.first](Environment&, Real&) -> const Real& { return *value; });
    }
    const Term* term = find_term(reference.name);
    if (term == nullptr) return Names::resolve(reference);
    depend_on(term->depends);
    if (const auto* decide = std::get_if<Term::Decide>(&term->compute))
      return Condition(
          [decide](Environment& environment) { return (*decide)(facts_of(environment)); });
    return computed_by([compute = std::get<Term::Compute>(term->compute)](
                           Environment& environment) { return compute(facts_of(environment)); });
  }

  Members bind(const std::string& variable, const std::string& domain) override {
    if (domain != "rivals") return Names::bind(variable, domain);
    depend_on(on::kLatents);
    return [slot = open(variable, Domain::bad)](Environment& environment,
                                                const std::function<bool()>& visit) {
      Facts& facts = facts_of(environment);
      facts.bindings.resize(std::max(facts.bindings.size(), slot + 1));
      for (const Member& member : facts.latents().members()) {
        facts.bindings[slot].latent = &member;
        if (!member.good && !visit()) break;
      }
      return true;
    };
  }

 private:
  void require(Needs /*needs*/, std::string_view /*name*/) override {}
  bool uses_logits(Depends /*parts*/) const override { return false; }

  std::map<std::string, std::pair<const Real*, Depends>> defined_;
};

}  // namespace

StatementCheck::StatementCheck(const Statement& statement, const Instance& instance) {
  StatementNames names(instance);
  std::optional<Depends> of_class;
  for (const Step& step : statement.steps) {
    if (step.kind == Step::Kind::each && step.name == "triple" && !instance.classes) continue;
    Line& line = lines_.emplace_back(Line{&step});
    const bool is_number = step.kind == Step::Kind::let || step.kind == Step::Kind::show;
    if (!step.formula.empty()) {
      line.formula.emplace(SourceText{step.formula, {statement.id}}, names,
                           is_number ? Expression::Sort::number : Expression::Sort::condition);
    }
    if (!step.guard.empty())
      line.guard.emplace(SourceText{step.guard, {statement.id}}, names,
                         Expression::Sort::condition);
    if (step.kind == Step::Kind::each) of_class = origin_of_members(step.name);
    line.depends = of_class.value_or(names.take_depends());
    depends_ |= line.depends;
    if (step.kind != Step::Kind::let) continue;
    line.value = &values_.emplace_back();
    names.define(step.name, line.value, line.depends);
  }
  std::ranges::copy_if(lines_, std::back_inserter(terse_lines_), [](const Line& line) {
    return line.step->kind != Step::Kind::show && line.step->kind != Step::Kind::explain;
  });
}

void StatementCheck::judge(Facts& facts, Judgement& judgement) {
  facts.is_terse = !judgement.is_full();
  run(facts.is_terse ? terse_lines_ : lines_, facts, judgement);
}

// In a sweep, a clause that depends on fewer tables than its statement is decided once for them.
Truth StatementCheck::truth_of(Line& line, Facts& facts) const {
  const auto decide = [&] { return line.formula->condition(facts).truth; };
  const bool is_kept = line.depends != depends_ && facts.cache_keys().is_shared(line.depends);
  return is_kept ? line.truth.get(facts.cache_keys(), line.depends, decide) : decide();
}

/// Says whether the first line is true. If it is open, the hypotheses right after it may still show
/// that the statement is vacuous.
bool StatementCheck::assume(std::span<Line> lines, Facts& facts, Judgement& judgement) const {
  Truth truth = truth_of(lines[0], facts);
  if (truth.is_true()) return true;
  const Step* unmet = lines[0].step;
  for (Line& next : lines.subspan(1)) {
    if (next.step->kind != Step::Kind::assume || !truth.may_be_true()) break;
    if (const Truth own = truth_of(next, facts); !own.may_be_true())
      std::tie(truth, unmet) = std::pair(own, next.step);
  }
  judgement.fail_to_assume(truth, unmet->words);
  return false;
}

/// A step that decides nothing.
void StatementCheck::note(const Line& line, Facts& facts, Judgement& judgement) {
  const Step& step = *line.step;
  SampledClass* const sampled = facts.focus.sampled;
  const bool is_met = !line.guard || line.guard->condition(facts).truth.is_true();
  if (step.kind == Step::Kind::covers) {
    const auto* named = std::ranges::find(kPopulationNames, step.name);
    const Population population = step.name == "class"
                                      ? sampled->population()
                                      : static_cast<Population>(named - kPopulationNames.begin());
    judgement.scope.include(population, is_met ? Breadth::all : Breadth::some);
  } else if (is_met && step.kind == Step::Kind::show) {
    judgement.show(sampled != nullptr ? sampled->name(step.name) : step.name,
                   line.formula->number(facts));
  } else if (is_met) {
    judgement.cues.push_back({step.name, sampled});
  }
}

void StatementCheck::run(std::span<Line> lines, Facts& facts, Judgement& judgement) {
  for (; !lines.empty(); lines = lines.subspan(1)) {
    Line& line = lines[0];
    switch (line.step->kind) {
      case Step::Kind::let:
        *line.value = line.formula->number(facts);
        break;
      case Step::Kind::assume:
        if (!assume(lines, facts, judgement)) return;
        break;
      case Step::Kind::conclude:
        judgement.conclude(truth_of(line, facts), line.step->words);
        break;
      case Step::Kind::bound:
        facts.watch = judgement.watch;
        judgement.conclude(line.formula->condition(facts).truth, line.step->words);
        facts.watch = nullptr;
        break;
      case Step::Kind::require:
        run(lines.subspan(1), facts, judgement);
        return judgement.require(truth_of(line, facts), line.step->words);
      case Step::Kind::each:
        return judge_each_member(line.step->name, facts, judgement,
                                 [&](Judgement& own) { run(lines.subspan(1), facts, own); });
      default:
        note(line, facts, judgement);
    }
  }
}

}  // namespace exactinfo
