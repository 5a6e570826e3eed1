// Classes far too large to enumerate: their plans, and what is known when a run is stopped.

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <csignal>
#include <functional>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>
#include <sstream>
#include <utility>

#include "tests/support/random.hpp"
#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

using Json = nlohmann::ordered_json;
using Words = std::vector<std::string>;
using Numbers = std::vector<int>;

constexpr int kInputs = 16;
constexpr int kLabels = 3;
/// With this many outputs the search has to branch, and lasts long enough to be stopped.
constexpr int kHardOutputs = 7;
constexpr double kAlpha = 1.0 / kInputs;
constexpr const char* kCertificate = "certificates/case.json";

/// Output y belongs to strategy y mod K. Each input mixes the strategies, with 30% noise.
std::vector<Numbers> mixture(int outputs) {
  Random random(6, outputs);
  Numbers form(outputs);
  for (int& weight : form) weight = random.between(20, 100);
  std::vector<Numbers> rows(kInputs);
  for (auto& row : rows) {
    std::array<int, kLabels> mix{};
    for (int& weight : mix) weight = random.between(20, 100);
    for (int y = 0; y < outputs; ++y)
      row.push_back(mix.at(y % kLabels) * form[y] * random.between(70, 130) / 1000);
  }
  return rows;
}

Numbers strategy(int outputs) {
  Numbers labels;
  for (int y = 0; y < outputs; ++y) labels.push_back(y % kLabels);
  return labels;
}

/// The mixture on a ring, asking for the margin alone.
Json margin_case(int outputs) {
  return {{"p", {{"weights", mixture(outputs)}}},
          {"strategy", strategy(outputs)},
          {"complexity", "graph-tv"},
          {"graph", "ring"},
          {"alpha", kAlpha},
          {"check", Json::array()},
          {"claims", {"margin > 0"}}};
}

PrintedValue margin_of(const Outcome& outcome) {
  return printed_case(outcome).statements.at("claim-1").values.at("margin");
}

/// The margin as a weighted constraint problem for toulbar2, from the definitions of I and
/// graph-tv.
class PeerProblem {
 public:
  static constexpr double kScale = 1e7;

  explicit PeerProblem(int outputs) : weights_(mixture(outputs)), values_{{}} {
    for (int y = 0; y < outputs; ++y) {
      for (const auto& shorter : std::exchange(values_, {})) {
        for (int z = 0; z < kLabels; ++z) values_.emplace_back(shorter).push_back(z);
      }
    }
    text_ << "margin " << kInputs << ' ' << values_.size() << ' ' << (2 * kInputs) + 1 << ' '
          << kForbidden << '\n';
    for (int x = 0; x < kInputs; ++x) text_ << values_.size() << ' ';
    for (int x = 0; x < kInputs; ++x) {
      add_input(x, strategy(outputs));
      add_edge(x, (x + 1) % kInputs, strategy(outputs));
    }
    forbid_renamings(strategy(outputs));
  }

  [[nodiscard]] std::string text() const { return text_.str(); }
  [[nodiscard]] double margin(double optimum) const {
    return (optimum - static_cast<double>(strategy_cost_)) / kScale;
  }

 private:
  static constexpr long kForbidden = 1'000'000'000;

  [[nodiscard]] std::array<double, kLabels> masses(int x, const Numbers& labels) const {
    std::array<double, kLabels> result{};
    for (std::size_t y = 0; y < labels.size(); ++y) result.at(labels[y]) += weights_[x][y];
    return result;
  }

  void add_cost(double cost, bool is_strategy) {
    const long rounded = std::lround(kScale * cost);
    if (is_strategy) strategy_cost_ += rounded;
    text_ << ' ' << rounded << '\n';
  }

  void add_input(int x, const Numbers& good) {
    const double total = std::accumulate(weights_[x].begin(), weights_[x].end(), 0.0);
    text_ << "1 " << x << " 0 " << values_.size() << '\n';
    for (std::size_t i = 0; i < values_.size(); ++i) {
      double shortfall = std::log(kLabels);
      for (const double mass : masses(x, values_[i]))
        shortfall += mass > 0 ? mass / total * std::log(mass / total) : 0;
      text_ << i;
      add_cost(shortfall / kInputs, values_[i] == good);
    }
  }

  [[nodiscard]] double distance(int a, const Numbers& at_a, int b, const Numbers& at_b) const {
    const auto of_a = masses(a, at_a);
    const auto of_b = masses(b, at_b);
    double total = 0;
    for (int z = 0; z < kLabels; ++z) {
      for (std::size_t y = 0; y < at_a.size() && of_a.at(z) > 0 && of_b.at(z) > 0; ++y) {
        total += std::abs((at_a[y] == z ? weights_[a][y] / of_a.at(z) : 0) -
                          (at_b[y] == z ? weights_[b][y] / of_b.at(z) : 0));
      }
    }
    return total / 2;
  }

  void add_edge(int a, int b, const Numbers& good) {
    text_ << "2 " << a << ' ' << b << " 0 " << values_.size() * values_.size() << '\n';
    for (std::size_t i = 0; i < values_.size(); ++i) {
      for (std::size_t j = 0; j < values_.size(); ++j) {
        text_ << i << ' ' << j;
        add_cost(kAlpha * distance(a, values_[i], b, values_[j]), i == j && values_[i] == good);
      }
    }
  }

  void forbid_renamings(const Numbers& good) {
    std::array<int, kLabels> names{0, 1, 2};
    text_ << kInputs;
    for (int x = 0; x < kInputs; ++x) text_ << ' ' << x;
    text_ << " 0 6\n";
    for (bool more = true; more; more = std::ranges::next_permutation(names).found) {
      int value = 0;
      for (const int label : good) value = (value * kLabels) + names.at(label);
      for (int x = 0; x < kInputs; ++x) text_ << value << ' ';
      text_ << kForbidden << '\n';
    }
  }

  std::vector<Numbers> weights_;
  std::vector<Numbers> values_;
  std::ostringstream text_;
  long strategy_cost_ = 0;
};

/// Boost reports a skipped test only at a log level that shows everything, so this says it too.
bool has_toulbar2(boost::unit_test::test_unit_id /*test*/) {
  const bool found = Process({"sh", "-c", "command -v toulbar2"}, ".").finish().exit_code == 0;
  if (!found) std::cout << "skipped the comparison with toulbar2: it is not installed\n";
  return found;
}

struct Large : Workspace {
  Outcome verify(const Json& instance, const std::string& threads = "1") const {
    write("case.json", instance.dump());
    Outcome outcome = run({"verify", "case.json", "--json", "--threads", threads});
    BOOST_TEST_REQUIRE(exits(outcome, kPassed));
    return outcome;
  }

  [[nodiscard]] Json margin_evidence() const {
    return Json::parse(read(kCertificate)).at("evidence").at("latents").at("margin");
  }

  /// Stops a run later and later until it finishes, so that no machine is too fast or too slow.
  void check_stopped_runs(const std::function<Outcome(const std::string&)>& run_for) const {
    const double truth =
        std::stod(margin_of(verify(margin_case(kHardOutputs))).decimal.value_or("none"));
    int stopped = 0;
    for (int milliseconds = 5;; milliseconds *= 2) {
      remove(kCertificate);
      const Outcome outcome = run_for(std::to_string(milliseconds / 1000.0));
      // It had no handler yet, or had not begun.
      if (outcome.exit_code == 128 + SIGINT || mentions(outcome.err, "before it was verified"))
        continue;
      BOOST_TEST_CONTEXT(outcome.command_line) {
        const double lower = std::stod(margin_of(outcome).lower);
        const double upper = std::stod(margin_of(outcome).upper);
        BOOST_TEST((std::isfinite(lower) && std::isfinite(upper)));
        BOOST_TEST(lower <= truth + 1e-15);
        BOOST_TEST(upper >= truth - 1e-15);
        BOOST_TEST(exits(outcome, lower > 0 ? kPassed : kUndecided));
        BOOST_TEST(exits(run({"check", kCertificate}), kPassed));
      }
      if (margin_evidence().at("complete").get<bool>()) break;
      ++stopped;
    }
    BOOST_TEST(stopped > 0);
  }
};

Words words_of(const std::string& line) {
  Words words;
  std::istringstream stream(line);
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

/// A valid certificate whose plan has messages and branches.
struct Planned : Large {
  Planned() {
    verify(margin_case(kHardOutputs));
    original = Json::parse(read(kCertificate));
    plan = margin_evidence().at("plan").get<Words>();
    split = static_cast<std::size_t>(
        std::ranges::find_if(plan, [](const auto& step) { return step.starts_with("split"); }) -
        plan.begin());
    BOOST_TEST_REQUIRE(plan.front().starts_with("bound"));
    BOOST_TEST_REQUIRE(split < plan.size());
    BOOST_TEST_REQUIRE(exits(check_with(margin_evidence()), kPassed));
  }

  [[nodiscard]] Outcome check_with(const Json& evidence, const char* seconds = "600") const {
    Json changed = original;
    changed["evidence"]["latents"]["margin"] = evidence;
    write("changed.json", changed.dump());
    return run({"check", "changed.json", "--time-limit", seconds});
  }

  void rejects_evidence(const Json& evidence, const std::string& reason = "") const {
    const Outcome outcome = check_with(evidence);
    BOOST_TEST(exits(outcome, kFailed));
    BOOST_TEST(mentions(outcome.out + outcome.err, reason.empty() ? "rejected" : reason));
  }

  void rejects_plan(const Words& steps, const std::string& reason = "") const {
    Json evidence = margin_evidence();
    evidence["plan"] = steps;
    BOOST_TEST_CONTEXT("a plan of " << steps.size() << " steps") {
      rejects_evidence(evidence, reason);
    }
  }

  void rejects_step(std::size_t index, const Words& words, const std::string& reason = "") const {
    Words steps = plan;
    steps[index] = words.front();
    for (std::size_t i = 1; i < words.size(); ++i) steps[index] += " " + words[i];
    BOOST_TEST_CONTEXT(steps[index].substr(0, 60)) { rejects_plan(steps, reason); }
  }

  void rejects_word(std::size_t index, std::size_t position, const std::string& word,
                    const std::string& reason) const {
    Words words = words_of(plan[index]);
    words.at(position) = word;
    rejects_step(index, words, reason);
  }

  Json original;
  Words plan;
  std::size_t split = 0;  ///< The first step that is one.
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_large, Large)

// The norm does not see how labels line up, so 6^15 - 1 bad latents tie with any one partition.
BOOST_AUTO_TEST_CASE(the_norm_is_decided_despite_its_ties) {
  Json instance = margin_case(6);
  instance["complexity"] = "norm";
  instance.erase("graph");
  instance.erase("check");
  instance.erase("claims");
  const PrintedCase printed = printed_case(verify(instance));
  BOOST_TEST(printed.recovered == "false");
  BOOST_TEST(printed.verdict("weak-only") == "holds");
  BOOST_TEST(margin_evidence().at("complete").get<bool>());
  BOOST_TEST(exits(run({"check", kCertificate}), kPassed));
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_a_certificate) {
  Json instance = margin_case(5);
  instance["claims"] = {"margin > 0", "alpha_minus >= 0", "alpha_plus > -1000"};
  verify(instance, "1");
  const std::string single = read(kCertificate);
  BOOST_TEST(margin_evidence().contains("plan"));
  remove(kCertificate);
  verify(instance, "2");
  BOOST_TEST((read(kCertificate) == single));
  for (const char* threads : {"1", "2"})
    BOOST_TEST(exits(run({"check", kCertificate, "--threads", threads}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_complete_graph_has_an_exact_alpha_plus) {
  Json instance = margin_case(5);
  instance["graph"] = "complete";
  instance["claims"] = {"alpha_plus > -1000"};
  verify(instance);
  Json certificate = Json::parse(read(kCertificate));
  Json& evidence = certificate["evidence"]["latents"]["alpha_plus"];
  BOOST_TEST(evidence.at("complete").get<bool>());
  BOOST_TEST(evidence.at("plan").back() == "nested");
  BOOST_TEST(exits(run({"check", kCertificate}), kPassed));

  evidence["witness"][0] = evidence["witness"][1] = {0, 0, 0, 0, 0};
  evidence["plan"] = {"nested"};
  write("changed.json", certificate.dump());
  BOOST_TEST(exits(run({"check", "changed.json"}), kFailed));
}

BOOST_AUTO_TEST_CASE(the_margin_agrees_with_toulbar2,
                     *boost::unit_test::precondition(has_toulbar2)) {
  constexpr int kOutputs = 5;
  const PrintedValue ours = margin_of(verify(margin_case(kOutputs)));
  const PeerProblem problem(kOutputs);
  write("margin.wcsp", problem.text());
  const std::string report = Process({"toulbar2", "margin.wcsp"}, path()).finish().out;
  const std::string heading = "\nOptimum: ";
  BOOST_TEST_REQUIRE(mentions(report, heading));
  const double peer =
      problem.margin(std::stod(report.substr(report.find(heading) + heading.size())));
  // Two latents, each with a rounded cost for every input and every edge.
  const double error = 2 * kInputs / PeerProblem::kScale;
  BOOST_TEST(std::abs(std::stod(ours.lower) - peer) <= error);
  BOOST_TEST(std::abs(std::stod(ours.upper) - peer) <= error);
}

BOOST_AUTO_TEST_CASE(the_time_limit_leaves_certified_bounds) {
  check_stopped_runs([&](const std::string& seconds) {
    return run({"verify", "case.json", "--json", "--time-limit", seconds});
  });
}

// Without --foreground, `timeout` would signal twice, and a second SIGINT ends the process.
BOOST_AUTO_TEST_CASE(an_interrupt_leaves_certified_bounds) {
  check_stopped_runs([&](const std::string& seconds) {
    return start({"verify", "case.json", "--json"},
                 {"timeout", "--foreground", "--preserve-status", "--signal=INT", seconds})
        .finish();
  });
}

BOOST_FIXTURE_TEST_CASE(a_plan_must_cover_every_branch, Planned) {
  rejects_plan({plan.begin(), plan.end() - 1}, "leaves out a branch");
  Words steps = plan;
  steps.resize(split + 1);
  rejects_plan(steps, "leaves out a branch");
  steps = plan;
  steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(split));
  rejects_plan(steps);
  steps = plan;
  steps.emplace_back("short");
  rejects_plan(steps, "goes on after");
}

// A walk may take any amount of work, so this evidence is not wrong: it is only of no use.
BOOST_FIXTURE_TEST_CASE(a_dropped_plan_leaves_the_whole_walk_to_do, Planned) {
  Json evidence = margin_evidence();
  evidence.erase("plan");
  BOOST_TEST(exits(check_with(evidence, "0"), kUndecided));
  evidence["complete"] = false;
  rejects_evidence(evidence, "statements[");
}

BOOST_FIXTURE_TEST_CASE(messages_must_fit_and_must_prove_their_bound, Planned) {
  Words root = words_of(plan.front());
  rejects_step(0, {root.begin(), root.end() - 1}, "too few messages");
  root.emplace_back("0");
  rejects_step(0, root, "too many messages");
  root.pop_back();
  std::fill(root.begin() + 2, root.end(), "0");
  rejects_step(0, root);

  rejects_word(0, 2, "-1", "out of range");
  rejects_word(0, 2, "2147483647", "out of range");
  rejects_word(0, 2, "99999999999999999999", "not a whole number");
  rejects_word(0, 1, "-1/2", "negative");
}

BOOST_FIXTURE_TEST_CASE(a_split_must_name_a_site_and_a_value_that_is_left, Planned) {
  rejects_word(split, 1, std::to_string(kInputs), "splits on");
  rejects_word(split, 2, "2187", "splits on");
  rejects_step(split, {"split", "0"}, "not a whole number");
}

BOOST_FIXTURE_TEST_CASE(an_open_box_is_not_a_complete_cover, Planned) {
  rejects_plan({"open"});
  Words steps = plan;
  steps.resize(split);
  steps.emplace_back("open");
  rejects_plan(steps);
}

BOOST_FIXTURE_TEST_CASE(a_worse_or_missing_witness_is_rejected, Planned) {
  Json evidence = margin_evidence();
  for (auto& label : evidence.at("witness").back()) label = 0;
  BOOST_TEST_REQUIRE((evidence != margin_evidence()));
  rejects_evidence(evidence);
  evidence["witness"] = nullptr;
  rejects_evidence(evidence);
  evidence["complete"] = false;
  evidence["plan"] = {plan.front(), "open"};
  rejects_evidence(evidence);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
