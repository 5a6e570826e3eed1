// exactinfo._core. Documents cross as JSON text; exactinfo/*.py gives them their Python form.

#include <fmt/format.h>
#include <pybind11/stl.h>

#include <future>
#include <tuple>

#include "lib/base/error.hpp"
#include "lib/case/case_reader.hpp"
#include "lib/document/files.hpp"
#include "lib/document/json.hpp"
#include "lib/engine/check.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/engine/report.hpp"
#include "lib/engine/shard_cover.hpp"
#include "lib/engine/verify.hpp"
#include "lib/floats/arrays.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/output/json_writer.hpp"
#include "lib/present/results_writer.hpp"
#include "python/bindings.hpp"

namespace exactinfo {
namespace {

/// The threads, the time limit and the memory limit, each if given.
using CallLimits =
    std::tuple<std::optional<int>, std::optional<double>, std::optional<std::size_t>>;

/// Runs `job(options)` on a thread of its own, since only this one can see Ctrl-C.
template <class Job>
auto run_interruptibly(const CallLimits& limits, std::optional<int> digits, Job job) {
  constexpr std::chrono::milliseconds kPollInterval(50);
  std::atomic<bool> interrupt = false;
  Options options;
  const auto& [threads, seconds, bytes] = limits;
  options.threads = threads.value_or(options.threads);
  options.time_limit = seconds.value_or(options.time_limit);
  options.memory_limit = bytes.value_or(options.memory_limit);
  options.digits = digits;
  options.interrupt = &interrupt;
  if (options.threads == 0 || options.threads > kMostThreads)
    throw InputError(fmt::format("threads must be from 1 to {}", kMostThreads));
  if (!(options.time_limit >= 0)) throw InputError("time_limit must be at least 0");

  const py::gil_scoped_release released;
  auto outcome = std::async(std::launch::async, [&] {
    const DefaultFloatEnvironment environment;
    return job(options);
  });
  try {
    while (outcome.wait_for(kPollInterval) != std::future_status::ready) check_signals();
  } catch (...) {
    interrupt = true;  // The future's destructor waits for the job to stop.
    throw;
  }
  return outcome.get();
}

/// A name, and JSON text unless the name is that of a file to read.
using Document = std::pair<std::string, std::optional<std::string>>;

Case to_case(const Document& document) {
  const auto& [path, text] = document;
  return (text ? CaseFile(parse_json(*text, path), path) : CaseFile(path)).read();
}

std::string verify_document(const Document& document, const CallLimits& limits) {
  return run_interruptibly(limits, {}, [&](const Options& options) {
    const Case input = to_case(document);
    Verification result = verify(input, options);
    Tree report = Tree::map();
    report.add("certificate", std::move(result.certificate));
    Tree& failures = report.add("failures", Tree::list());
    for (const auto& failure : result.failures) failures.push(Tree::string(failure.text));
    Tree& skipped = report.add("skipped", Tree::map());
    for (const auto& [id, needs] : result.skipped) skipped.add(id, Tree::string(needs));
    report.add("own_triple",
               write_values(result.conclusions.own_triple, input.instance.unit, kDefaultDigits));
    Tree& notes = report.add("notes", Tree::list());
    if (result.conclusions.caution) notes.push(Tree::string(*result.conclusions.caution));
    for (const auto& texts : {input.notes, result.warnings, result.notes}) {
      for (const auto& text : texts) notes.push(Tree::string(text));
    }
    return to_json(report);
  });
}

std::vector<Checked> check_documents(const std::vector<Document>& documents,
                                     const Options& options) {
  std::vector<Checked> certificates;
  certificates.reserve(documents.size());
  for (const auto& [path, text] : documents)
    certificates.push_back(check(text ? *text : read_file(path), path, options));
  require_whole_families(certificates);
  return certificates;
}

std::string report_on(const std::vector<Document>& documents, std::size_t format,
                      const std::string& figure, const CallLimits& limits) {
  return run_interruptibly(limits, {}, [&](const Options& options) {
    return report(check_documents(documents, options), static_cast<ReportFormat>(format), figure,
                  options);
  });
}

std::optional<std::string> find_rejection(const Document& document, const CallLimits& limits) {
  const auto failure = run_interruptibly(limits, {}, [&](const Options& options) {
    return check_documents({document}, options).front().failure;
  });
  if (!failure) return std::nullopt;
  if (failure->status == Status::bad_input) throw InputError(failure->text);
  if (failure->status == Status::undecided) throw UndecidedError(failure->text);
  return failure->text;
}

std::string evaluate_document(const Document& document, const std::string& expression,
                              std::optional<int> digits, const CallLimits& limits) {
  if (digits && (*digits < 1 || *digits > kMostDigits))
    throw InputError(fmt::format("digits must be from 1 to {}", kMostDigits));
  return run_interruptibly(limits, digits, [&](const Options& options) {
    const Case input = to_case(document);
    const auto [value, remark] = answer(input.instance, {expression}, options).front();
    const auto* truth = std::get_if<Truth>(&value);
    if (truth != nullptr ? truth->is_undefined() : std::get<Real>(value).is_undefined())
      throw InputError(in_quotes(expression) + " is undefined here" +
                       (remark.empty() ? "" : "; " + remark));
    if (truth != nullptr && truth->is_unknown())
      throw UndecidedError(in_quotes(expression) + " is undecided");
    if (truth != nullptr) return to_json(Tree::boolean(truth->is_true()));
    Tree number =
        write_value(std::get<Real>(value), input.instance.unit, digits.value_or(kDefaultDigits));
    if (!remark.empty()) number.add("note", Tree::string(remark));
    return to_json(number);
  });
}

}  // namespace
}  // namespace exactinfo

PYBIND11_MODULE(_core, core) {
  using namespace exactinfo;
  py::register_exception<InputError>(core, "InputError", PyExc_ValueError);
  py::register_exception<UndecidedError>(core, "UndecidedError", PyExc_ArithmeticError);
  core.attr("version") = EXACTINFO_VERSION;
  bind_arrays(core);
  core.def("verify", verify_document);
  core.def("find_rejection", find_rejection);
  core.attr("report_formats") = kReportFormatNames;
  core.def("report", report_on);
  core.def("evaluate", evaluate_document);
}
