#include "lib/engine/report.hpp"

#include <filesystem>

#include "lib/diagnose/diagnosis.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/engine/remarks.hpp"
#include "lib/report/documents.hpp"
#include "verifiers/statements/statement.hpp"

namespace exactinfo {
namespace {

Study study_of(const Checked& checked, const Options& options) {
  if (checked.failure) throw InputError(checked.failure->text);
  Study study{std::filesystem::path(checked.path).stem().string(),
              checked.instance,
              checked.conclusions,
              {},
              {}};
  for (const auto& statement : statements()) study.wording.emplace(statement.id, statement.says);
  remark_on_own_triple(study.instance, study.conclusions);
  diagnose_floats(study.instance, checked.conclusions, study.conclusions.causes);
  study.sample = [&options](const Instance& changed, const std::string& quantity, double seconds) {
    Options brief = options;
    brief.time_limit = std::min(seconds, options.time_limit);
    return std::get<Real>(evaluate(changed, {quantity}, brief).front());
  };
  return study;
}

}  // namespace

std::string report(const std::vector<Checked>& certificates, ReportFormat format,
                   std::string_view figure, const Options& options) {
  if ((format == ReportFormat::svg) == figure.empty())
    throw InputError("an SVG needs the name of a figure, and a figure comes only as SVG");
  if (format == ReportFormat::svg && certificates.size() != 1)
    throw InputError("a figure is of one certificate; give just one");
  std::vector<Study> studies;
  for (const auto& checked : certificates) studies.push_back(study_of(checked, options));
  if (format == ReportFormat::html) return to_html(studies);
  if (format == ReportFormat::svg) return to_svg(studies[0], figure);
  return format == ReportFormat::csv ? to_csv(studies) : to_latex(studies);
}

}  // namespace exactinfo
