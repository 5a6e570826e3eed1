#include "tests/support/results.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace exactinfo::testing {
namespace {

using Json = nlohmann::json;

Json parse_output(const Outcome& outcome) {
  Json output = Json::parse(outcome.out, nullptr, /*allow_exceptions=*/false);
  if (!output.is_object() || output.value("version", 0) != 1) {
    throw std::runtime_error(outcome.command_line + " printed no JSON of version 1:\n" +
                             outcome.out + outcome.err);
  }
  return output;
}

std::optional<std::string> optional_text(const Json& object, const char* key) {
  if (!object.contains(key)) return std::nullopt;
  return object.at(key).get<std::string>();
}

PrintedValue read_value(const Json& value) {
  return {.exact = optional_text(value, "exact"),
          .decimal = optional_text(value, "decimal"),
          .lower = value.at("lower").get<std::string>(),
          .upper = value.at("upper").get<std::string>()};
}

PrintedStatement read_statement(const Json& json) {
  PrintedStatement statement;
  statement.verdict = json.at("verdict").get<std::string>();
  for (const auto& entry : json.at("values").items()) {
    statement.values[entry.key()] = read_value(entry.value());
  }
  statement.reason = optional_text(json, "reason").value_or("");
  statement.method = optional_text(json, "method").value_or("");
  if (json.contains("witness")) statement.witness = json.at("witness").dump();
  if (json.contains("counts")) json.at("counts").get_to(statement.counts);
  return statement;
}

PrintedCase read_case(const Json& json) {
  PrintedCase printed;
  printed.path = json.at("path").get<std::string>();
  printed.certificate = json.at("certificate").get<std::string>();
  printed.instances = json.at("instances").get<int>();
  printed.recovered = json.at("recovered").dump();
  printed.failures = json.at("failures").get<std::vector<std::string>>();
  if (json.contains("counterexamples")) json.at("counterexamples").get_to(printed.counterexamples);
  for (const auto& skip : json.at("skipped")) {
    printed.skipped[skip.at("id").get<std::string>()] = skip.at("needs").dump();
  }
  for (const auto& statement : json.at("statements")) {
    const auto id = statement.at("id").get<std::string>();
    if (!printed.statements.emplace(id, read_statement(statement)).second) {
      throw std::runtime_error(id + " is printed twice");
    }
  }
  for (const auto& cause : json.at("causes")) {
    printed.causes[cause.at("id").get<std::string>()] = {
        .sentence = cause.at("sentence").get<std::string>(),
        .witness = cause.contains("witness") ? cause.at("witness").dump() : "",
        .remedy = optional_text(cause, "remedy").value_or("")};
  }
  return printed;
}

}  // namespace

std::string PrintedCase::verdict(const std::string& id) const {
  const auto found = statements.find(id);
  return found == statements.end() ? "absent" : found->second.verdict;
}

std::vector<PrintedCase> printed_cases(const Outcome& outcome) {
  const Json output = parse_output(outcome);
  std::vector<PrintedCase> cases;
  for (const auto& entry : output.at("cases")) cases.push_back(read_case(entry));
  return cases;
}

PrintedCase printed_case(const Outcome& outcome) {
  const auto cases = printed_cases(outcome);
  if (cases.size() != 1) {
    throw std::runtime_error(outcome.command_line + " did not print one case:\n" + outcome.err);
  }
  return cases.front();
}

std::map<std::string, PrintedValue> printed_values(const Outcome& outcome) {
  const Json output = parse_output(outcome);
  std::map<std::string, PrintedValue> values;
  for (const auto& value : output.at("values")) {
    values[value.at("expr").get<std::string>()] = read_value(value);
  }
  return values;
}

}  // namespace exactinfo::testing
