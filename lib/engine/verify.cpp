#include "lib/engine/verify.hpp"

#include <fmt/format.h>

#include "lib/diagnose/diagnosis.hpp"
#include "lib/engine/expectations.hpp"
#include "lib/engine/remarks.hpp"
#include "lib/engine/sweep.hpp"
#include "lib/model/well_formed.hpp"
#include "lib/present/certificate_writer.hpp"
#include "lib/prove/search_prover.hpp"
#include "lib/resources/limits.hpp"

namespace exactinfo {
namespace {

std::vector<std::string> unused_keys(const Case& input, const Agenda& agenda, const Names& names) {
  const Instance& instance = input.instance;
  const auto uses = [&](Needs part) { return ((agenda.needed | names.needed()) & part) == part; };
  const bool has_loss =
      uses(needs::kEncoder) || uses(needs::kCosts) || uses(needs::kClasses) || uses(needs::kLosses);
  const bool has_weights =
      has_loss || names.has_named("beta") || names.has_named("lambda") || names.has_named("alpha");
  const bool has_triple = uses(needs::kEncoder) || uses(needs::kStrategy);
  const std::map<std::string, bool> is_used{
      {"graph", instance.pricing.uses_graph()},
      {"frontier", std::ranges::count(agenda.checks, "slope-interval", &Check::id) > 0 ||
                       instance.questions.frontier == false},
      {"budget", uses(needs::kCosts) || uses(needs::kBudget)},
      {"complexity", has_loss},
      {"max_cost", !instance.pricing.measures.empty() ||
                       (instance.classes && !instance.classes->has_all_routers)},
      {"latents", uses(needs::kStrategy)},
      {"delta", uses(needs::kDelta) || uses(needs::kLosses)},
      {"eta", uses(needs::kEta) || (uses(needs::kLosses) && uses(needs::kSamples))},
      {"samples", uses(needs::kSamples)},
      {"observed", uses(needs::kObserved)},
      {"variance_proxy", uses(needs::kEta)},
      {"distance", uses(needs::kClasses)},
      {"beta", has_weights},
      {"lambda", has_weights},
      {"alpha", has_weights},
      {"q", has_triple},
      {"r", uses(needs::kEncoder) || uses(needs::kClasses)},
      {"g", uses(needs::kEncoder) || uses(needs::kClasses)},
      {"tables", std::ranges::any_of(instance.tables,
                                     [&](const auto& t) { return names.has_named(t.first); })},
  };
  std::vector<std::string> warnings;
  for (const auto& [key, place] : input.keys) {
    if (const auto found = is_used.find(key); found != is_used.end() && !found->second) {
      warnings.push_back(fmt::format("{}: warning: nothing used the key '{}'", place.text(), key));
    }
  }
  return warnings;
}

Verification run_agenda(const Agenda& agenda, const Expectations& expectations, Facts facts,
                        const Schedule& control, const Options& options) {
  const Instance& instance = facts.instance();
  Limits limits(control);
  Verification result;
  if (instance.family) {
    auto [conclusions, notes] = run_sweep(*instance.family, options);
    result.conclusions = std::move(conclusions);
    result.notes = std::move(notes);
  } else {
    result.conclusions =
        examine(agenda, facts, [&](const auto& step) { return limits.attempt(step); });
    const bool has_met_limit = control.stopped() || limits.has_run_out_of_memory();
    result.notes = shortfalls(facts, has_met_limit ? limits.remedy() : "");
    const bool is_diagnosed = limits.attempt([&] {
      remark_on_own_triple(instance, result.conclusions, &facts);
      result.conclusions.causes = diagnose(facts, result.conclusions, control);
    });
    if (!is_diagnosed) {
      facts.recover_from_cancellation();
      result.notes.push_back(fmt::format("causes of failure were not sought: {}", limits.remedy()));
    }
  }
  result.certificate = write_certificate(instance, result.conclusions);
  result.skipped = agenda.skipped;
  result.failures = expectations.failures(result.conclusions, facts, limits);
  return result;
}

}  // namespace

Verification verify(const Case& input, const Options& options) {
  const Instance& instance = input.instance;
  require_well_formed(instance, {input.path});
  Names names(instance);
  const Agenda agenda(instance, names);
  const Expectations expectations(input, agenda, names);
  if (agenda.checks.empty()) {
    Place{input.path, 1}.fail(
        !instance.with_logits
            ? "there is nothing to check; add 'claims', or 'p' with 'strategy' or 'q'"
            : "the built-in statements need rational tables; for logits, add 'claims' or a "
              "'crosscheck'");
  }

  const Schedule control = options.start();
  // Goals over free decoders are narrowed further only while something that names them is open.
  constexpr double kGrowth = 8;
  for (double work = 1;; work *= kGrowth) {
    const auto start = Clock::now();
    SearchProver prover(instance, control, options.digits);
    prover.is_named = [&](std::string_view goal) { return names.has_named(std::string(goal)); };
    prover.work_if_named = work;
    Verification result =
        run_agenda(agenda, expectations, {instance, control, prover}, control, options);
    const bool is_open =
        std::ranges::count(result.failures, Status::undecided, &Failure::status) > 0;
    const bool has_time = control.deadline() - Clock::now() > 3 * (Clock::now() - start);
    if (is_open && prover.is_short_of_work() && has_time && !control.stopped()) continue;
    result.warnings = unused_keys(input, agenda, names);
    return result;
  }
}

}  // namespace exactinfo
