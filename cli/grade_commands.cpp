// `vectors` and `grade`, and the file that goes from one to the other.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "cli/junit.hpp"
#include "cli/outcome.hpp"
#include "lib/case/float_text.hpp"
#include "lib/document/files.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/present/csv_writer.hpp"
#include "lib/table_file/csv_reader.hpp"

namespace exactinfo::cli {
namespace {

const std::vector<std::string>& columns() {
  static const std::vector<std::string> names{"function", "kind", "dtype", "family", "p", "q"};
  return names;
}

std::vector<double> read_row(const Field& cell, FloatType type) {
  std::vector<double> row;
  std::istringstream words(cell.text());
  for (Tree word = cell.tree(); words >> word.text;)
    row.push_back(read_float(Field(word, cell.place().file), type));
  return row;
}

struct FamilyGrade {
  std::string name;
  std::size_t inputs = 0;
  std::size_t failures = 0;
  int line = 0;  ///< Of the worst input.
  double got = 0;
  Grade worst{};

  void add(const Grade& grade, double result, int own_line) {
    if (inputs++ == 0 || std::pair(!grade.has_passed, grade.roundings) >
                             std::pair(!worst.has_passed, worst.roundings))
      std::tie(worst, got, line) = std::tie(grade, result, own_line);
    failures += grade.has_passed ? 0 : 1;
  }

  Tree json() const {
    Tree entry = Tree::map();
    entry.add("family", Tree::string(name));
    entry.add("inputs", Tree::number(inputs));
    entry.add("failures", Tree::number(failures));
    entry.add("line", Tree::number(line));
    for (const auto& [key, value] :
         {std::pair{"got", got}, {"truth", worst.truth}, {"roundings", worst.roundings}})
      entry.add(key, Tree::string(fmt::format("{}", value)));
    entry.add("cause", worst.cause ? Tree::string(exactinfo::name(worst.cause->kind)) : Tree());
    return entry;
  }

  std::string fault() const {
    return fmt::format("{} of {} inputs; line {} is {}, got {}", failures, inputs, line,
                       worst.truth, got);
  }

  void print() const {
    if (failures == 0) return fmt::print("passed  {}: {} inputs\n", printable(name), inputs);
    fmt::print("FAILED  {}: {}\n", printable(name), fault());
    if (worst.cause)
      fmt::print("        likely {}: {}\n", exactinfo::name(worst.cause->kind),
                 worst.cause->sentence);
  }
};

}  // namespace

Status run_vectors(const Arguments& arguments) {
  const auto& [function, kind, type] = arguments.signature;
  std::string text = csv_line(columns());
  for (const auto& [family, p, q] : hard_inputs(arguments.signature, arguments.seed)) {
    text += fmt::format("{},{},{},{},{},{}\n", kGradedNames.at(static_cast<std::size_t>(function)),
                        kRowKindNames.at(static_cast<std::size_t>(kind)), name(type), family,
                        fmt::join(p, " "), fmt::join(q, " "));
  }
  write_file(arguments.vectors, text);
  return Status::passed;
}

Status run_grade(const Arguments& arguments) {
  JUnit junit(arguments.junit);
  const auto vectors = read_csv(arguments.vectors);
  const auto answers = read_csv(arguments.answers);
  if (!std::ranges::equal(vectors[0].cells, columns(), {}, &Cell::text))
    Place{arguments.vectors, 1}.fail("this is not a file that `exactinfo vectors` wrote");
  if (answers.size() + 1 != vectors.size() || answers[0].cells.size() != 1) {
    Place{arguments.answers}.fail(
        fmt::format("expected one number on each of {} lines, with no header", vectors.size() - 1));
  }
  std::vector<FamilyGrade> families;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    Tree line = Tree::list();
    line.line = vectors[i + 1].line;
    for (const Cell& cell : vectors[i + 1].cells) line.push(cell.tree());
    const Field record(line, arguments.vectors);
    const auto cells = record.items();
    const Signature signature{static_cast<Divergence>(cells[0].choice(kGradedNames)),
                              static_cast<RowKind>(cells[1].choice(kRowKindNames)),
                              static_cast<FloatType>(cells[2].choice(kFloatTypeNames))};
    const HardInput input{cells[3].text(), read_row(cells[4], signature.type),
                          read_row(cells[5], signature.type)};
    const Tree typed = answers[i].cells[0].tree();
    const Field answer(typed, arguments.answers);
    if (!parse_non_finite(answer.text()) && !parse_decimal(answer.text()))
      answer.fail(in_quotes(answer.text()) + " is not a number; write a decimal, nan or inf");
    const double got = read_float(answer, signature.type);
    if (families.empty() || families.back().name != input.family)
      families.push_back({input.family});
    try {
      families.back().add(grade(signature, input, got, arguments.pass_mark), got,
                          record.tree().line);
    } catch (const InputError& error) {
      record.fail(error.what());
    }
  }
  Tree list = Tree::list();
  for (const auto& family : families)
    arguments.json ? void(list.push(family.json())) : family.print();
  if (arguments.json) print_json("families", std::move(list));
  for (const auto& family : families)
    junit.add(arguments.answers, family.name,
              family.failures == 0 ? std::nullopt
                                   : std::optional(Failure{Status::failed, family.fault()}));
  junit.write();
  return std::ranges::all_of(families,
                             [](const FamilyGrade& family) { return family.failures == 0; })
             ? Status::passed
             : Status::failed;
}

}  // namespace exactinfo::cli
