#include "lib/present/certificate_writer.hpp"

#include <fmt/format.h>

#include "lib/case/case_writer.hpp"
#include "lib/number/linear_form.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/present/evidence_writer.hpp"
#include "lib/present/results_writer.hpp"
#include "verifiers/certificate/judge.hpp"

namespace exactinfo {
namespace {

/// JSON readers refuse a number past the range of a double.
constexpr std::size_t kMostDigitsOfJsonNumber = 308;

/// Takes out what is true of a value but could not be confirmed, such as the exact form of a huge
/// power. The checker decides everything about a sum of logs.
void keep_what_follows(Tree& printed, const Real& value, Unit unit) {
  if (value.is_finite() && LinearForm::of(value, Atoms::whole)) return;
  const std::string no_file;
  while (const auto part = false_part(read_stated_value({printed, no_file}), value, unit)) {
    printed.remove(*part);
    if (part == "lower") printed.add(*part, Tree::string("-inf"));
    if (part == "upper") printed.add(*part, Tree::string("inf"));
  }
}

Tree write_stated_result(const Result& result, const Instance& instance, int digits) {
  Tree statement = Tree::map();
  statement.add("id", Tree::string(result.id));
  if (const auto formula = formula_of(result.id, instance))
    statement.add("formula", Tree::string(*formula));
  statement.add("scope", write_scope(result.finding.scope()));
  statement.add("verdict", Tree::string(name(result.finding.verdict())));
  if (result.counts) {
    for (Tree& count : statement.add("counts", write_counts(*result.counts)).children) {
      if (count.text.size() > kMostDigitsOfJsonNumber) count.kind = Tree::Kind::string;
    }
  }
  Tree& values = statement.add("values", Tree::map());
  for (const auto& [name, value] : result.finding.values())
    keep_what_follows(values.add(name, write_value(value, instance.unit, digits)), value,
                      instance.unit);
  return statement;
}

}  // namespace

Tree write_certificate(const Instance& instance, const Conclusions& conclusions) {
  Tree root = Tree::map();
  root.add("format", Tree::string(kCertificateFormat));
  root.add("version", Tree::number(kCertificateVersion));
  root.add("instance", write_instance(instance));
  const auto& [recovered, among] = conclusions.recovery;
  root.add("recovered", recovered.is_unknown() ? Tree() : Tree::boolean(recovered.is_true()));
  if (!recovered.is_unknown())
    root.add("recovered_among",
             Tree::string(kPopulationNames.at(static_cast<std::size_t>(among.value()))));
  Tree& statements = root.add("statements", Tree::list());
  for (const Result& result : conclusions.results)
    statements.push(write_stated_result(result, instance,
                                        conclusions.evidence.digits.value_or(kDefaultDigits)));
  root.add("evidence", write_evidence(conclusions.evidence, instance));
  return root;
}

bool looks_like_certificate(std::string_view text) {
  return text.find(fmt::format("\"{}\"", kCertificateFormat)) != std::string_view::npos;
}

}  // namespace exactinfo
