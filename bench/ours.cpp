// Times exactinfo from an instance in memory to its result, and prints one line of JSON.
//
//   ours statement CASE ID
//   ours values CASE THREADS EXPR...
//   ours certify CASE EXPR

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "bench/timing.hpp"
#include "lib/case/case_reader.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/prove/search_prover.hpp"
#include "verifiers/certificate/stored_prover.hpp"
#include "verifiers/kernel/agenda.hpp"

namespace {

using namespace exactinfo;

void time_statement(const Instance& instance, const std::string& id) {
  Names names(instance);
  const Agenda agenda(instance, names);
  const auto check = std::ranges::find(agenda.checks, id, &Check::id);
  if (check == agenda.checks.end()) agenda.fail_for_absent(id, {});
  const Control control;
  Prover plain_walks;
  Verdict verdict = Verdict::undecided;
  const double seconds = bench::best_seconds([&] {
    Facts facts(instance, control, plain_walks);
    Judgement judgement;
    check->judge(facts, judgement);
    verdict = judgement.verdict;
  });
  fmt::print("{{\"seconds\": {}, \"verdict\": \"{}\"}}\n", seconds, name(verdict));
}

void time_values(const Instance& instance, unsigned threads,
                 const std::vector<std::string>& expressions) {
  Options options;
  options.threads = threads;
  std::vector<std::string> decimals;
  const double seconds = bench::best_seconds([&] {
    decimals.clear();
    for (const auto& value : evaluate(instance, expressions, options)) {
      decimals.push_back(to_decimals(std::get<Real>(value)).nearest.value_or("nan"));
    }
  });
  fmt::print("{{\"seconds\": {}, \"values\": [\"{}\"]}}\n", seconds, fmt::join(decimals, "\", \""));
}

/// Search, verification, and verification again from the evidence alone.
void time_certifying(const Instance& instance, const std::string& expression) {
  Names names(instance);
  const Number number = compile_number({expression, {}}, names);
  const Schedule control;
  Decimals decimals;
  const double seconds = bench::best_seconds([&] {
    SearchProver search(instance, control, std::nullopt);
    Facts first(instance, control, search);
    const Decimals found = to_decimals(number(first));
    const Evidence evidence = first.evidence();
    StoredProver stored(evidence);
    Facts second(instance, control, stored);
    decimals = to_decimals(number(second));
    if (decimals.lower != found.lower || decimals.upper != found.upper)
      throw InputError("the check disagrees");
  });
  fmt::print("{{\"seconds\": {}, \"values\": [\"{}\", \"{}\"]}}\n", seconds, decimals.lower,
             decimals.upper);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const Case input = load_case(words.at(1));
  if (words[0] == "statement") {
    time_statement(input.instance, words.at(2));
  } else if (words[0] == "certify") {
    time_certifying(input.instance, words.at(2));
  } else {
    time_values(input.instance, std::stoi(words.at(2)), {words.begin() + 3, words.end()});
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
