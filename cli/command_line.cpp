#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <charconv>

#include "lib/number_text/decimal.hpp"

namespace exactinfo::cli {
namespace {

/// In base ten, whatever its leading zeros. CLI11 alone would take 010 for eight.
std::optional<std::uint64_t> decimal(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

CLI::Validator in_base_ten() {
  return {[](std::string& text) -> std::string {
            const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
            const auto number = decimal(std::string_view(text).substr(sign));
            if (!number) return "it must be a whole number, in decimal";
            text.replace(sign, std::string::npos, std::to_string(*number));
            return "";
          },
          ""};
}

Shard read_shard(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto index = decimal(text.substr(0, slash));
  const auto count = decimal(text.substr(std::min(slash + 1, text.size())));
  if (index && count && *index >= 1 && *index <= *count && *count <= 1'000'000'000)
    return {*index, *count};
  throw CLI::ValidationError("--shard", "write I/N, with 1 <= I <= N");
}

/// An empty value is mostly a variable that was never set, and must not turn a guard off.
void refuse_empty_values(CLI::App& app) {
  for (CLI::App* command : app.get_subcommands({})) {
    for (CLI::Option* option : command->get_options()) {
      if (option->get_expected_max() == 0) continue;
      option->check([](const std::string& text) {
        return text.empty() ? "it is empty; give a value, or leave it out" : "";
      });
    }
  }
}

void add_work_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--threads", arguments.options.threads, "Threads to use (default: all cores)")
      ->transform(in_base_ten())
      ->check(CLI::Range(1, kMostThreads));
  command
      .add_option("--time-limit", arguments.options.time_limit,
                  "Seconds of search allowed for each file (default: 600)")
      ->check([](const std::string& text) {
        return std::strtod(text.c_str(), nullptr) >= 0
                   ? ""
                   : "it must be a number of seconds, at least 0";
      });
  const std::map<std::string, double> units{
      {"MB", 1e6}, {"GB", 1e9}, {"MiB", 0x1p20}, {"GiB", 0x1p30}};
  command
      .add_option_function<double>(
          "--memory-limit",
          [&](double bytes) { arguments.options.memory_limit = static_cast<std::size_t>(bytes); },
          "Memory allowed for each file, as 500MB or 4GB (default: half of what there is)")
      ->transform(CLI::AsNumberWithUnit(
          units, CLI::AsNumberWithUnit::Options(CLI::AsNumberWithUnit::CASE_INSENSITIVE |
                                                CLI::AsNumberWithUnit::UNIT_REQUIRED)))
      ->check(CLI::Range(1e6, 1e18));
  command.add_option("--set", arguments.overrides, "Override a scalar key of the case")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

template <class Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Enum& value,
                        std::span<const std::string_view> words, const std::string& help) {
  const auto choose = [&value, words](const std::string& word) {
    value = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  };
  return command.add_option_function<std::string>(name, choose, help)
      ->check(CLI::IsMember(std::vector<std::string>(words.begin(), words.end())));
}

void add_grading_commands(CLI::App& app, Arguments& arguments) {
  auto* reference = app.add_subcommand(
      "reference", "Print the correctly rounded value of each row of .npy arrays");
  add_choice(*reference, "function", arguments.signature.function, kGradedNames, "What to compute")
      ->required();
  reference->add_option("arrays", arguments.paths, "p, or p and q")->required();
  add_choice(*reference, "--kind", arguments.signature.kind, kRowKindNames,
             "What they hold (default: probs)");
  add_choice(*reference, "--q-kind", arguments.q_kind, kRowKindNames,
             "What q holds, if that differs")
      ->each([&](const std::string& /*word*/) { arguments.has_q_kind = true; });
  add_choice(*reference, "--dtype", arguments.signature.type, kFloatTypeNames,
             "The type to round to (default: float64)");
  add_choice(*reference, "--unit", arguments.unit, kUnitNames, "Of the results (default: nats)");
  reference->add_option("--axis", arguments.axis, "The axis that the laws lie along (default: -1)")
      ->transform(in_base_ten());

  auto* vectors =
      app.add_subcommand("vectors", "Write hard inputs for a floating-point implementation");
  add_choice(*vectors, "function", arguments.signature.function, kGradedNames, "What it computes")
      ->required();
  add_choice(*vectors, "--kind", arguments.signature.kind, kRowKindNames,
             "What it takes (default: probs)");
  add_choice(*vectors, "--dtype", arguments.signature.type, kFloatTypeNames,
             "Its type (default: float64)");
  vectors->add_option("--seed", arguments.seed, "Of the inputs (default: 1)")
      ->transform(in_base_ten());
  vectors->add_option("--out", arguments.vectors, "The CSV file to write")->required();

  auto* grade = app.add_subcommand("grade", "Grade an implementation's answers to those inputs");
  grade->add_option("vectors", arguments.vectors, "The file that `vectors` wrote")->required();
  grade->add_option("answers", arguments.answers, "A file with one number a line")->required();
  grade->add_option("--mark", arguments.pass_mark, "Roundings allowed (default: 16)")
      ->check(CLI::Range(0.0, 1e15));
  grade->add_flag("--json", arguments.json, "Print JSON");
}

}  // namespace

std::variant<std::string, Status> parse_command_line(int argc, char** argv, Arguments& arguments) {
  CLI::App app(
      "Proves facts about entropies, ELBO losses and recovery margins on finite instances.",
      "exactinfo");
  app.set_version_flag("--version", "exactinfo " EXACTINFO_VERSION);
  app.footer("Exit status: 0 passed, 1 refuted or rejected, 2 bad input, 3 undecided.");
  app.require_subcommand(1);

  auto* verify = app.add_subcommand(
      "verify", "Check every statement that a case has data for, and write its certificate");
  verify->add_option("cases", arguments.paths, "Case files, or folders of them")->required();
  verify->add_option("--out", arguments.out, "Folder for certificates (default: certificates)");
  auto* baseline = verify->add_option("--baseline", arguments.baseline,
                                      "Compare with the certificates in this folder");
  verify
      ->add_flag("--update-baseline", arguments.update_baseline, "Make the baseline match this run")
      ->needs(baseline);

  verify
      ->add_option_function<std::string>(
          "--shard", [&](const std::string& text) { arguments.options.shard = read_shard(text); },
          "Do part I of N: of one sweep's instances, or of several cases")
      ->type_name("I/N");

  auto* check = app.add_subcommand("check", "Re-establish certificates, with no search");
  check->add_option("certificates", arguments.paths, "Certificates, or folders of them")
      ->required();

  auto* upgrade = app.add_subcommand(
      "upgrade", "Check certificates, and rewrite older ones in the current format");
  upgrade->add_option("certificates", arguments.paths, "Certificates, or folders of them")
      ->required();

  auto* eval = app.add_subcommand("eval", "Print the values of expressions on a case");
  eval->add_option("case", arguments.case_path, "A case file")->required();
  eval->add_option("expressions", arguments.expressions,
                   "Expressions; put -- before one that starts with -")
      ->required();
  eval->add_option("--over", arguments.series,
                   "Repeat for each value of a scalar key or a parameter")
      ->type_name("KEY=V1,V2,...")
      ->allow_extra_args(false);
  auto* csv =
      eval->add_flag("--csv", arguments.csv, "Print CSV, with a row for each value of --over");
  for (auto* command : {verify, eval}) {
    command
        ->add_option_function<int>(
            "--digits", [&](int digits) { arguments.options.digits = digits; },
            "Significant digits (default: 17, and enclosures 1e-12 wide)")
        ->transform(in_base_ten())
        ->check(CLI::Range(1, kMostDigits));
  }

  auto* list = app.add_subcommand("list", "List the statements, quantities and measures");
  list->add_flag("--json", arguments.json, "Print JSON");
  auto* report = app.add_subcommand(
      "report", "Check certificates, and write them up as a page, a figure or a table");
  report->add_option("certificates", arguments.paths, "Certificates, or folders of them")
      ->required();
  report
      ->add_option("--out", arguments.file,
                   "The file to write: .html, .csv or .tex; with --figure, .svg")
      ->required();
  report->add_option("--figure", arguments.figure,
                     "One of frontier, margin, region, profiled, rival, elbo, failure and ulps");
  app.add_subcommand("init", "Write a commented case to start from")
      ->add_option("file", arguments.file, "Its name (default: case.yaml)");
  add_grading_commands(app, arguments);

  for (auto* command : {check, report})
    command->add_option("--case", arguments.case_path,
                        command == check
                            ? "Judge each by this case, or its case in this folder, as verify would"
                            : "Require each to belong to this case, or to its case in this folder");
  for (auto* command : {verify, check, upgrade, eval, report})
    add_work_options(*command, arguments);
  for (auto* command : {verify, check, eval})
    command->add_flag("--json", arguments.json, "Print JSON");
  for (auto* command : {verify, check, app.get_subcommand("grade")})
    command->add_option("--junit", arguments.junit,
                        "Also write the results to this JUnit .xml file");
  check
      ->add_flag("--every-case", arguments.needs_every_case,
                 "Also require a certificate for each case of --case")
      ->needs("--case");
  csv->excludes("--json");
  refuse_empty_values(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::passed : Status::bad_input;
  }
  return app.get_subcommands().front()->get_name();
}

}  // namespace exactinfo::cli
