#include "tests/fuzz/targets.hpp"

#include <fmt/format.h>

#include "exactinfo.hpp"
#include "lib/case/case_writer.hpp"
#include "lib/case/float_text.hpp"
#include "lib/output/json_writer.hpp"
#include "tests/support/temp_folder.hpp"
#include "verifiers/certificate/instance_reader.hpp"
#include "verifiers/kernel/agenda.hpp"

namespace exactinfo::testing {
namespace {

Options briefly() {
  Options options;
  options.threads = 1;
  options.time_limit = 0.05;
  return options;
}

void require(bool condition, const std::string& what) {
  if (!condition) throw std::logic_error(what);
}

void exercise_number(const std::string& text) {
  const auto typed = parse_decimal(text);
  require(!typed || !parse_non_finite(text), "a number is both finite and not");
  const Rational value = evaluate_rational({text, {}});
  require(!typed || typed->value == value, "the two readers of decimals disagree");
  if (value.bits() < 10'000)
    require(evaluate_rational({value.text(), {}}) == value, "a number does not read back");
}

void exercise_expression(const std::string& text) {
  static const Case input = read_case(
      parse_yaml(
          "{p: [[1/2, 1/4, 1/4]], strategy: [0, 1, 1], complexity: norm, beta: 1/2, delta: 1/2, "
          "induced_pairs: strategy, params: {t: 1/3}, tables: {P: [1/4, 3/4], Q: {logits: [0, "
          "1]}}}",
          "case"),
      "case");
  const Value value = evaluate(input.instance, {text}, briefly()).front();
  const auto* number = std::get_if<Real>(&value);
  const auto exact =
      number != nullptr && number->is_finite() ? exact_text(*number, Unit::nats) : std::nullopt;
  if (exact)
    require(equal(evaluate_constant({*exact, {}}, Unit::nats), *number).may_be_true(),
            "an exact form does not read back");
}

void require_round_trip(const Instance& instance) {
  const std::string written = to_json(write_instance(instance));
  try {
    const std::string name = "written";
    const Tree tree = parse_json(written, name);
    require(!instance_difference(read_instance({tree, name}), instance),
            "it reads back as another instance: " + written);
    require(instance.family || !instance_difference(read_case(tree, name).instance, instance),
            "it reads back as another case: " + written);
  } catch (const InputError& error) {
    require(false, fmt::format("{}, in {}", error.what(), written));
  }
}

void exercise_case(const std::string& text) {
  const Case input = read_case(parse_yaml(text, "case"), "case");
  Names names(input.instance);
  const Agenda agenda(input.instance, names);
  require_round_trip(input.instance);
}

void exercise_array(const std::string& bytes) {
  static const TempFolder folder;
  const char* name = bytes.starts_with("\x93") ? "t.npy"
                     : bytes.starts_with("PK") ? "t.npz"
                                               : "t.csv";
  folder.write(name, bytes);
  folder.write("case.yaml", fmt::format("tables: {{T: {{weights: {}{}}}}}", name,
                                        bytes.starts_with("x,") ? ", columns: [x, y]" : ""));
  require_round_trip(load_case(folder.path("case.yaml")).instance);
}

// A forger could print whatever the evidence leads to. So that is judged, accepted or not, against
// a run that never sees the evidence.
void exercise_certificate(const std::string& text) {
  const Checked checked = check(text, "certificate", briefly());
  if (checked.conclusions.results.empty()) return;
  Case input;
  input.instance = checked.instance;
  const auto fresh = verify(input, briefly()).conclusions.results;
  const auto& sweep = checked.conclusions.evidence.sweep;
  for (std::size_t i = 0; i < fresh.size() && !(sweep && sweep->shard); ++i) {
    const auto own = std::ranges::find(checked.conclusions.results, fresh[i].id, &Result::id);
    if (own == checked.conclusions.results.end()) continue;
    const Finding& found = own->finding;
    const Finding& truth = fresh[i].finding;
    if (found.verdict() == Verdict::undecided || truth.verdict() == Verdict::undecided) continue;
    require(found.verdict() == truth.verdict(), "a false verdict on " + fresh[i].id);
    for (const char* name : {"margin", "B_bad", "alpha_minus", "alpha_plus", "margin_strong",
                             "margin_weak", "min_loss", "failure_probability"}) {
      if (found.value(name) != nullptr && truth.value(name) != nullptr)
        require(!equal(*found.value(name), *truth.value(name)).is_false(),
                fmt::format("a false {}", name));
    }
  }
}

}  // namespace

void exercise(std::string_view parser, std::string_view bytes) {
  static const std::map<std::string_view, void (*)(const std::string&)> targets{
      {"number", exercise_number},
      {"expression", exercise_expression},
      {"case", exercise_case},
      {"array", exercise_array},
      {"certificate", exercise_certificate}};
  try {
    targets.at(parser)(std::string(bytes));
  } catch (const InputError&) {
    return;
  }
}

}  // namespace exactinfo::testing
