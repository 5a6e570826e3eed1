#include "lib/engine/evaluate.hpp"

#include "lib/engine/search_advisor.hpp"
#include "verifiers/names.hpp"
#include "verifiers/subject.hpp"

namespace exactinfo {

std::vector<Value> evaluate(const Instance& instance, const std::vector<std::string>& expressions,
                            const Options& options) {
  if (instance.family)
    throw InputError(
        "this case is a sweep, which has no single value; verify it, or if it only lists "
        "parameters, give each one value with --set or --over");
  Names names(instance);
  std::vector<Expression> compiled;
  compiled.reserve(expressions.size());
  for (const auto& text : expressions) compiled.push_back(compile({text, {}}, names));

  const Control control = options.start();
  SearchAdvisor advisor(instance, control, options.digits);
  Subject subject(instance, control, advisor);
  std::vector<Value> values;
  values.reserve(compiled.size());
  for (const auto& [number, condition, is_inequality] : compiled) {
    values.push_back(number ? Value(number(subject)) : Value(condition(subject).truth));
  }
  return values;
}

}  // namespace exactinfo
