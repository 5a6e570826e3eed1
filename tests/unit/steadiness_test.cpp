// Digits, threads, limits and hints may leave a statement undecided, but never change its verdict.

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>

#include "exactinfo.hpp"
#include "lib/base/cancellation.hpp"
#include "lib/output/json_writer.hpp"
#include "lib/prove/search_prover.hpp"
#include "tests/unit/random_instance.hpp"
#include "verifiers/kernel/agenda.hpp"

namespace exactinfo::testing {
namespace {

Table random_rows(Random& random, std::size_t rows, std::size_t columns) {
  Table table(rows, columns);
  for (std::size_t i = 0; i < rows * columns; ++i)
    table.add(i / columns, i % columns, random.between(1, 4));
  return table;
}

Instance with_random_classes(Instance instance, Random& random) {
  const std::size_t inputs = instance.inputs.size;
  const std::size_t labels = instance.labels.size;
  Classes& classes = instance.classes.emplace();
  classes.encoder_class = random.pick({EncoderClass::all, EncoderClass::all, EncoderClass::hard});
  classes.has_all_routers = random.one_in(3);
  if (!classes.has_all_routers)
    classes.routers.push_back({"r0", random_rows(random, inputs, labels), 0});
  for (const char* name : {"g0", "g1"})
    classes.decoders.push_back(
        {name, random_rows(random, inputs * labels, instance.outputs.size), 1});
  instance.beta = random.pick<Rational>({0, {1, 2}, {1, 2}});
  instance.tolerance.delta = random.pick<Rational>({{1, 4}, {3, 4}});
  return instance;
}

/// Claims that each quantity is above, and at least, its value to 12 digits. A value that leant on
/// a hint would fall on either side.
void add_close_claims(Instance& instance) {
  std::vector<std::string> names{"Gamma", "B_bad", "alpha_minus", "alpha_plus"};
  if (instance.classes) names = {"min_loss", "minimiser_distance", "least_delta", "margin_strong"};
  const auto values = evaluate(instance, names);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string near = to_decimals(std::get<Real>(values[i]), 12).nearest.value_or("1/2");
    for (const char* relation : {">", ">="}) {
      const std::string text = fmt::format("{} {} {}", names[i], relation, near);
      instance.questions.claims.push_back({text, {text, {}}});
    }
  }
}

/// Offers random rivals, and for encoders what a search finds at another precision, or nothing.
class ErraticProver final : public Prover {
 public:
  ErraticProver(const Instance& instance, const Schedule& control, Random& random)
      : instance_(instance), search_(instance, control, random.between(1, 20)), random_(random) {}

  void prove(LatentProof& proof) override {
    Latent rival(instance_.source->cells());
    for (int count = random_.below(4); count > 0; --count) {
      for (Label& label : rival) label = random_.below(static_cast<int>(instance_.labels.size));
      proof.offer(rival);
    }
    if (random_.one_in(4)) return;
    proof.follow({{PlanStep::Kind::short_walk}}, random_.pick({0, 1 << 20}), {});
  }
  EncoderEvidence propose_for_encoders(EncoderGoal goal) override {
    if (random_.one_in(4)) return Prover::propose_for_encoders(goal);
    EncoderEvidence hint = search_.propose_for_encoders(goal);
    if (random_.one_in(3)) hint.encoder.reset();
    return hint;
  }

 private:
  const Instance& instance_;
  SearchProver search_;
  Random& random_;
};

Options options_for(unsigned threads, std::optional<int> digits = std::nullopt,
                    double seconds = 600) {
  Options options;
  options.threads = threads;
  options.digits = digits;
  options.time_limit = seconds;
  return options;
}

class VerdictLedger {
 public:
  void enter(const Conclusions& conclusions) {
    for (const auto& [id, finding, counts] : conclusions.results) {
      if (finding.verdict() == Verdict::undecided) continue;
      const auto [first, is_new] = verdicts_.emplace(id, finding.verdict());
      BOOST_TEST(name(first->second) == name(finding.verdict()), id);
      compared += is_new ? 0 : 1;
    }
  }
  int compared = 0;

 private:
  std::map<std::string, Verdict> verdicts_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(steadiness)

BOOST_AUTO_TEST_CASE(no_verdict_flips_with_digits_threads_time_or_hints) {
  for (int trial = 0; trial < trials(40); ++trial) {
    Random random(1201, trial);
    Case input;
    input.instance = trial % 2 == 0 ? random_hard_instance(random, random.pick({6, 12, 16}))
                                    : with_random_classes(random_hard_instance(random, 3), random);
    add_close_claims(input.instance);
    BOOST_TEST_CONTEXT("trial " << trial) {
      VerdictLedger ledger;
      ledger.enter(verify(input).conclusions);
      ledger.enter(verify(input, options_for(1, 25)).conclusions);
      ledger.enter(verify(input, options_for(3, 3)).conclusions);
      ledger.enter(verify(input, options_for(2, {}, 0)).conclusions);

      const Schedule control = options_for(1).start();
      Names names(input.instance);
      ErraticProver prover(input.instance, control, random);
      Facts facts(input.instance, control, prover);
      ledger.enter(examine({input.instance, names}, facts, [](const auto& step) {
        step();
        return true;
      }));
      BOOST_TEST(ledger.compared > 30);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_run_that_is_cancelled_anywhere_leaves_a_valid_certificate) {
  int abandoned = 0;
  for (int trial = 0; trial < trials(30); ++trial) {
    Random random(1202, trial);
    Case input;
    input.instance = trial % 3 > 0 ? random_hard_instance(random, random.pick({8, 24}))
                                   : with_random_classes(random_hard_instance(random, 4), random);
    input.instance.sampling.samples = 3;
    input.instance.sampling.eta = Rational(1, 10);
    BOOST_TEST_CONTEXT("trial " << trial) {
      VerdictLedger ledger;
      ledger.enter(verify(input, options_for(1)).conclusions);
      std::optional<Verification> cut;
      try {
        const CancellationScope scope([&](std::size_t /*bytes*/) { return random.one_in(12); });
        cut = verify(input, options_for(1));
      } catch (const Cancelled&) {
        continue;  // Between statements, where no limit applies.
      }
      ledger.enter(cut->conclusions);
      abandoned += std::ranges::any_of(cut->conclusions.results, [](const Result& result) {
        return result.finding.verdict() == Verdict::undecided && result.finding.values().empty();
      });
      const Checked checked = check(to_json(cut->certificate), "cut.json");
      BOOST_TEST(!checked.failure, (checked.failure ? checked.failure->text : ""));
    }
  }
  BOOST_TEST(abandoned >= 5);
}

BOOST_AUTO_TEST_CASE(a_complete_graph_costs_what_the_list_of_its_edges_does) {
  for (int trial = 0; trial < trials(40); ++trial) {
    Random random(1203, trial);
    Instance whole = random_hard_instance(random, 48);
    whole.pricing.measures = {{static_cast<MeasureKind>(trial % 3), {2, 3}}};
    whole.pricing.graph.shape = Graph::Shape::complete;
    Instance listed = whole;
    listed.pricing.graph = {Graph::Shape::listed, 0, whole.pricing.graph.edges(whole.inputs.size)};
    BOOST_TEST(LatentSpace(whole).measured_cost(*whole.strategy).text() ==
               LatentSpace(listed).measured_cost(*whole.strategy).text());
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
