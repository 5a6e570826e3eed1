#include "cli/baseline_folder.hpp"
#include "cli/junit.hpp"
#include "cli/progress_bar.hpp"
#include "cli/ranks.hpp"
#include "cli/sweep_files.hpp"
#include "lib/engine/verify.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/present/results_writer.hpp"
#include "lib/present/summary.hpp"

namespace exactinfo::cli {
namespace {

class VerifyRun {
 public:
  explicit VerifyRun(const Arguments& arguments) : arguments_(arguments), junit_(arguments.junit) {
    if (!arguments.baseline.empty()) baseline_.emplace(arguments);
  }

  Status run() {
    const auto cases = find_cases(arguments_.paths);
    Tree reports = Tree::list();
    const auto& shard = arguments_.options.shard;
    if (!shard) team_ = join_ranks(arguments_.options.threads);
    splits_cases_ = shard && (arguments_.paths.size() > 1 || is_folder(arguments_.paths[0]));
    if (splits_cases_ && shard->index > cases.size()) {
      throw InputError(fmt::format("shard {}/{} has no case to verify; use at most {} shards",
                                   shard->index, shard->count, cases.size()));
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!splits_cases_ || i % shard->count + 1 == shard->index) reports.push(attempt(cases[i]));
    }
    const std::size_t of_cases = failures_.size();
    for (const auto& note :
         baseline_ ? baseline_->find_lost(cases, failures_) : std::vector<std::string>()) {
      fmt::print(arguments_.json ? stderr : stdout, "note: {}\n", printable(note));
    }
    if (arguments_.json) print_json("cases", std::move(reports));
    junit_.add(arguments_.baseline, {}, failures_.since(of_cases));
    const Status status = failures_.finish(arguments_.json);
    junit_.write();
    return status;
  }

 private:
  /// One faulty case does not keep the others from being verified.
  Tree attempt(const Found& input) {
    const std::size_t earlier = failures_.size();
    std::vector<Result> results;
    Tree report = Tree::map();
    report.add("path", Tree::string(input.path));
    try {
      if (*arguments_.options.interrupt) {
        failures_.add({Status::undecided, input.path + ": interrupted before it was verified"});
      } else {
        verify_case(input, report, results);
      }
    } catch (const InputError& error) {
      failures_.add({Status::bad_input, error.what()});
    } catch (const std::bad_alloc&) {
      failures_.add({Status::bad_input, printable(input.path) + ": out of memory; split the case"});
    } catch (const std::exception& error) {
      failures_.add(
          {Status::bad_input, printable(fmt::format("{}: {}", input.path, error.what()))});
    }
    if (report.find("statements") == nullptr) {
      for (const auto* key : {"certificate", "recovered"}) report.add(key, {});
      report.add("instances", Tree::number(0));
      for (const auto* key : {"causes", "notes", "skipped", "statements"})
        report.add(key, Tree::list());
    }
    Tree& texts = report.add("failures", Tree::list());
    for (const auto& failure : failures_.since(earlier)) texts.push(Tree::string(failure.text));
    junit_.add(input.path, results, failures_.since(earlier));
    return report;
  }

  void verify_case(const Found& found, Tree& report, std::vector<Result>& results) {
    Case input = load_case(found.path, arguments_.overrides);
    const Family* family = input.instance.family.get();
    Options options = arguments_.options;
    options.team = team_.get();
    if (splits_cases_) options.shard.reset();
    if (options.shard && family == nullptr)
      Place{found.path}.fail("--shard splits a sweep or several cases, and this is one instance");
    if (options.shard && baseline_)
      throw InputError(
          "a shard of a sweep cannot be compared with a baseline; drop one of the two options");
    const std::string stem =
        fmt::format("{}{}{}", arguments_.out, arguments_.out.ends_with('/') ? "" : "/", found.name);
    const std::string path = stem + SweepFiles::suffix(options.shard) + ".json";
    const bool is_kept = baseline_ && baseline_->protects(path);
    std::optional<SweepFiles> files;
    if (family != nullptr && !is_kept)
      options = files.emplace(stem, *family, options.shard).resuming(options);

    const Verification result = verify(input, ProgressBar(found.name, options).options());
    results = result.conclusions.results;
    for (const auto& warning : result.warnings) fmt::print(stderr, "{}\n", warning);
    for (const auto& failure : result.failures) failures_.add(failure);
    input.notes.insert(input.notes.end(), result.notes.begin(), result.notes.end());
    if (baseline_) {
      for (auto& note : baseline_->compare(found, result.certificate, failures_))
        input.notes.push_back(std::move(note));
    }
    if (!is_kept) save_certificate(path, result.certificate);
    const auto examples =
        files ? files->write_counterexamples(result.conclusions) : std::vector<std::string>();
    if (files) files->tidy(result.conclusions);

    if (!arguments_.json) {
      fmt::print("{}  certificate: {}\n",
                 summarise(input.instance, result.conclusions, result.skipped, input.notes)
                     .text(found.name),
                 is_kept ? "not written, since --out is in the baseline" : printable(path));
      for (const auto& example : examples) fmt::print("  counterexample: {}\n", printable(example));
      std::fflush(stdout);
      return;
    }
    report.add("certificate", is_kept ? Tree() : Tree::string(path));
    Integer instances = family == nullptr ? 1 : family->size();
    if (options.shard) instances = options.shard->of(instances.small()).size();
    report.add("instances", Tree::of(Tree::Kind::literal, instances.text()));
    if (family != nullptr) report.add("counterexamples", Tree::strings(examples));
    report.add("recovered", *result.certificate.find("recovered"));
    if (const Tree* among = result.certificate.find("recovered_among"))
      report.add(among->key, *among);
    report.add("causes", write_causes(result.conclusions.causes, input.instance));
    if (const auto& own = result.conclusions.own_triple; !own.empty())
      report.add("own_triple",
                 write_values(own, input.instance.unit, options.digits.value_or(kDefaultDigits)));
    if (result.conclusions.caution)
      input.notes.insert(input.notes.begin(), *result.conclusions.caution);
    report.add("notes", Tree::strings(input.notes));
    Tree& skipped = report.add("skipped", Tree::list());
    for (const auto& [id, needs] : result.skipped) {
      Tree& entry = skipped.push(Tree::map());
      entry.add("id", Tree::string(id));
      entry.add("needs", Tree::string(needs));
    }
    report.add("statements",
               write_statements(results, input.instance, options.digits.value_or(kDefaultDigits)));
  }

  const Arguments& arguments_;
  JUnit junit_;
  std::optional<BaselineFolder> baseline_;
  RunFailures failures_;
  std::unique_ptr<Team> team_;
  bool splits_cases_ = false;
};

}  // namespace

Status run_verify(const Arguments& arguments) { return VerifyRun(arguments).run(); }

}  // namespace exactinfo::cli
