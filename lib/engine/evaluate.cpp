#include "lib/engine/evaluate.hpp"

#include "lib/present/glosses.hpp"
#include "lib/prove/search_prover.hpp"
#include "lib/resources/limits.hpp"
#include "verifiers/kernel/facts.hpp"
#include "verifiers/kernel/names.hpp"

namespace exactinfo {

std::vector<Answer> answer(const Instance& instance, const std::vector<std::string>& expressions,
                           const Options& options) {
  if (instance.family)
    throw InputError(
        "this case is a sweep, which has no single value; verify it, or if it only lists "
        "parameters, give each one value with --set or --over");
  Names names(instance);
  std::vector<Expression> compiled;
  compiled.reserve(expressions.size());
  for (const auto& text : expressions) compiled.emplace_back(SourceText{text, {}}, names);

  const Schedule control = options.start();
  SearchProver prover(instance, control, options.digits);
  Facts facts(instance, control, prover);
  Limits limits(control);
  std::vector<Answer> answers;
  for (std::size_t i = 0; i < compiled.size(); ++i) {
    const bool is_condition = compiled[i].formula().is_condition();
    Answer& found = answers.emplace_back(Answer{Real::unknown(), ""});
    if (is_condition) found.value = Truth(true, true, true);
    Trace trace;
    facts.trace = &trace;
    const bool is_done = limits.attempt([&] {
      if (is_condition) {
        found.value = compiled[i].condition(facts).truth;
      } else {
        found.value = compiled[i].number(facts);
      }
    });
    facts.trace = nullptr;
    if (!is_done) facts.recover_from_cancellation();
    const bool is_undefined =
        std::visit([](const auto& value) { return value.is_undefined(); }, found.value);
    found.remark =
        !is_done ? std::string(limits.remedy())
        : is_undefined && !trace.undefined_part.empty() && !trace.names_when_undefined.empty()
            ? why_undefined(std::string(trace.undefined_part), trace.names_when_undefined, instance)
            : gloss({expressions[i], {}}, instance);
  }
  return answers;
}

std::vector<Value> evaluate(const Instance& instance, const std::vector<std::string>& expressions,
                            const Options& options) {
  std::vector<Value> values;
  for (Answer& found : answer(instance, expressions, options))
    values.push_back(std::move(found.value));
  return values;
}

}  // namespace exactinfo
