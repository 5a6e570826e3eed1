#include <fmt/format.h>

#include "lib/document/json.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/number_text/exact_text.hpp"
#include "lib/output/json_writer.hpp"
#include "lib/present/csv_writer.hpp"
#include "lib/present/summary.hpp"
#include "lib/report/documents.hpp"

namespace exactinfo {
namespace {

constexpr int kLatexDigits = 10;
constexpr std::size_t kLongestLatexForm = 120;

std::string in_latex(std::string_view text) {
  static const std::map<char, std::string_view> names{
      {'\\', "textbackslash"}, {'^', "textasciicircum"}, {'~', "textasciitilde"},
      {'<', "textless"},       {'>', "textgreater"},     {'|', "textbar"}};
  std::string result;
  for (const char letter : as_utf8(printable(text))) {
    if (names.contains(letter)) {
      result += fmt::format("\\{}{{}}", names.at(letter));
    } else if (std::string_view("#$%&_{}").find(letter) != std::string::npos) {
      result += {'\\', letter};
    } else {
      result += letter;
    }
  }
  // The braces keep a leading [ or * from being read as an option of the line break before it.
  return "{" + result + "}";
}

std::string latex_number(const std::string& decimal) {
  if (decimal.ends_with("inf")) return decimal.starts_with('-') ? "-\\infty" : "\\infty";
  const std::size_t mark = decimal.find('e');
  return mark == std::string::npos ? decimal
                                   : fmt::format("{} \\cdot 10^{{{}}}", decimal.substr(0, mark),
                                                 decimal.substr(mark + 1));
}

std::string latex_value(const Real& value) {
  if (value.is_undefined()) return "undefined";
  const Decimals decimals = to_decimals(value, kLatexDigits);
  if (decimals.is_complete) return fmt::format("${}$", latex_number(*decimals.nearest));
  return fmt::format("$[{}, {}]$", latex_number(decimals.lower), latex_number(decimals.upper));
}

}  // namespace

std::string to_csv(std::span<const Study> studies) {
  std::string text = csv_line(
      {"case", "statement", "verdict", "name", "decimal", "lower", "upper", "exact", "scope"});
  for (const Study& study : studies) {
    for (const auto& [id, finding, counts] : study.conclusions.results) {
      const std::string verdict(name(finding.verdict()));
      const std::string scope = partial_scope(finding);
      if (finding.values().empty())
        text += csv_line({study.name, id, verdict, "", "", "", "", "", scope});
      for (const auto& [key, value] : finding.values()) {
        const Decimals decimals =
            to_decimals(value, study.conclusions.evidence.digits.value_or(kDefaultDigits));
        text +=
            csv_line({study.name, id, verdict, key, decimals.nearest.value_or(""), decimals.lower,
                      decimals.upper, exact_text(value, study.instance.unit).value_or(""), scope});
      }
    }
  }
  return text;
}

std::string to_latex(std::span<const Study> studies) {
  std::string text = "% Needs \\usepackage{longtable}. Decimals are correctly rounded.\n";
  for (const Study& study : studies) {
    text += fmt::format("\\begin{{longtable}}{{lll}}\n\\caption{{{}}} \\\\\n",
                        in_latex(study.instance.title.empty() ? study.name : study.instance.title));
    for (const auto& [id, finding, counts] : study.conclusions.results) {
      const std::string scope = partial_scope(finding);
      text +=
          fmt::format("\\hline\n\\multicolumn{{3}}{{l}}{{\\textbf{}: {}{}}} \\\\\n", in_latex(id),
                      name(finding.verdict()), scope.empty() ? "" : ", checked " + scope);
      for (const auto& [key, value] : finding.values()) {
        const std::string exact = exact_text(value, study.instance.unit).value_or("");
        text += fmt::format(
            "{} & {} & \\parbox[t]{{0.32\\linewidth}}{{\\raggedright\\footnotesize\\texttt{}}} "
            "\\\\\n",
            in_latex(key), latex_value(value),
            in_latex(exact.size() <= kLongestLatexForm ? exact : ""));
      }
    }
    text += "\\hline\n\\end{longtable}\n";
  }
  return text;
}

}  // namespace exactinfo
