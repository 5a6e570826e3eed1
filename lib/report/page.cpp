#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lib/case/case_writer.hpp"
#include "lib/case/yaml.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/present/summary.hpp"
#include "lib/present/value_text.hpp"
#include "lib/report/documents.hpp"
#include "lib/report/drawing.hpp"
#include "lib/report/figures.hpp"

namespace exactinfo {
namespace {

constexpr std::size_t kLongestFormInPage = 300;
constexpr std::size_t kLongestListing = 20'000;

// It has no character that XML escapes, since HTML would not unescape one here.
constexpr std::string_view kStyle = R"(
body { font: 15px/1.5 Helvetica, Arial, sans-serif; color: #1a1a1a; background: white; max-width: 1020px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; line-height: 1.25; margin: 0 }
h2 { font-size: 1.15rem; margin: 2rem 0 .6rem; border-bottom: 1px solid #ddd }
h3 { font-size: 1rem; margin: 0 0 .2rem }
article + article { margin-top: 4rem }
p { margin: .2rem 0 }
pre, code { font: 13px/1.5 Menlo, Consolas, monospace; white-space: pre-wrap; margin: 0 }
table { border-collapse: collapse; margin: .3rem 0 }
th, td { text-align: left; vertical-align: baseline; padding: 0 1rem 0 0 }
th { font-weight: normal; color: #555; white-space: nowrap }
header table { margin-top: 1rem }
figure { margin: 0; width: 490px; max-width: 100%; break-inside: avoid }
figure svg:first-of-type { max-width: 100%; height: auto }
figcaption, footer, .aside { font-size: 13px; color: #555 }
footer { margin-top: 2rem }
.figures { display: flex; flex-wrap: wrap; gap: 1.6rem 2rem; margin-top: 1.8rem }
.wide { width: 100% }
.statement { margin-bottom: 1rem; break-inside: avoid }
.verdict { font-size: 12px; padding: 1px 7px; margin-left: .6rem; border-radius: 3px; background: #e4e4e4 }
.holds { background: #c9ecdf }
.refuted { background: #f7d0b6 }
.undecided { background: #fbf3a6 }
)";

void add_listing(const Element& parent, const Instance& instance) {
  const Tree tree = instance.family ? write_instance(instance) : write_readable_instance(instance);
  parent.add("pre", {}, shortened(to_yaml(tree, false), kLongestListing));
}

void add_row(const Element& table, std::string_view label, std::string_view text) {
  const Element row = table.add("tr");
  row.add("th", {}, label);
  row.add("td").add("code", {}, text);
}

void add_answer(const Element& article, const Study& study) {
  Summary summary = summarise(study.instance, study.conclusions);
  const Element header = article.add("header");
  header.add("p", {{"class", "aside"}},
             study.instance.title.empty()
                 ? study.name
                 : fmt::format("{}: {}", study.name, study.instance.title));
  summary.answer[0] =
      static_cast<char>(std::toupper(static_cast<unsigned char>(summary.answer[0])));
  header.add("h1", {}, summary.answer);
  header.add("p", {{"class", "aside"}}, summary.setting);
  const Element table = header.add("table", {}, "");
  for (const auto& [label, text] : summary.lines) add_row(table, label, text);
}

void add_figures(const Element& article, const Study& study) {
  const Element figures = article.add("div", {{"class", "figures"}}, "");
  for (const auto& [name, title, draw] : kFigures) {
    const auto drawn = study.instance.family ? std::nullopt : draw(study);
    if (!drawn) continue;
    const bool is_wide = name == "rival" && study.instance.outputs.size > 4;
    const Element figure =
        figures.add("figure", {{"class", fmt::format("{}{}", name, is_wide ? " wide" : "")}});
    figure.add("h3", {}, title);
    figure.add_copy(drawn->svg);
    figure.add("figcaption", {}, drawn->caption);
  }
}

std::string wording_of(const Study& study, const std::string& id) {
  const Instance& instance = study.instance;
  if (const auto claim = std::ranges::find(instance.questions.claims, id, &Claim::id);
      claim != instance.questions.claims.end())
    return claim->condition.text;
  const auto own = std::ranges::find(instance.questions.crosschecks, id, &Crosscheck::id);
  if (own == instance.questions.crosschecks.end()) return study.wording.at(id);
  return fmt::format(
      "The {} given for {} is within {} ulps{} of the truth.", name(own->type),
      own->expression.text, brief_text(own->ulps),
      own->absolute_tolerance.is_zero() ? "" : " or " + brief_text(own->absolute_tolerance));
}

void add_statement(const Element& article, const Study& study, const Result& result) {
  const auto& [id, finding, counts] = result;
  const Element section = article.add("section", {{"class", "statement"}});
  const std::string scope = partial_scope(finding);
  section.add("h3", {}, id)
      .add(
          "span", {{"class", fmt::format("verdict {}", name(finding.verdict()))}},
          fmt::format("{}{}{}", name(finding.verdict()), scope.empty() ? "" : ", checked ", scope));
  section.add("p", {}, wording_of(study, id));
  for (const std::string& remark : {finding.reason(), finding.method()}) {
    if (!remark.empty()) section.add("p", {{"class", "aside"}}, remark);
  }
  const Element table = section.add("table", {}, "");
  for (std::size_t verdict = 0; counts && verdict < counts->size(); ++verdict)
    add_row(table, kVerdictNames.at(verdict), counts->at(verdict).text() + " instances");
  const int digits = study.conclusions.evidence.digits.value_or(kDefaultDigits);
  for (const auto& [key, value] : finding.values())
    add_row(table, key, full_text(value, study.instance.unit, digits, kLongestFormInPage));
  for (const auto& [role, object] : finding.exhibits()) {
    const auto* example = std::get_if<ShownInstance>(&object);
    if (example == nullptr || role != "counterexample") continue;
    section.add("p", {}, "A counterexample:");
    add_listing(section, *example->instance);
  }
}

}  // namespace

std::string to_html(std::span<const Study> studies) {
  const Element page("html", {{"lang", "en"}});
  const Element head = page.add("head");
  head.add("meta", {{"charset", "utf-8"}});
  head.add("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
  head.add("meta", {{"http-equiv", "Content-Security-Policy"},
                    {"content", "default-src 'none'; style-src 'unsafe-inline'"}});
  head.add("title", {},
           studies.size() == 1 ? studies[0].name : fmt::format("{} certificates", studies.size()));
  head.add("style", {}, kStyle);
  const Element body = page.add("body");
  for (const Study& study : studies) {
    const Element article = body.add("article");
    add_answer(article, study);
    add_figures(article, study);
    article.add("h2", {}, "Statements");
    for (const Result& result : study.conclusions.results) add_statement(article, study, result);
    article.add("h2", {}, "The instance");
    add_listing(article, study.instance);
  }
  body.add(
      "footer", {},
      "Made by exactinfo from certificates that it had just checked. Decimals are correctly "
      "rounded, and ~ marks one in a sentence. "
      "A sampled curve, and the likely cause of a floating-point error, are in no certificate.");
  return "<!DOCTYPE html>\n" + page.text();
}

std::string to_svg(const Study& study, std::string_view figure) {
  const auto* kind = std::ranges::find(kFigures, figure, &FigureKind::name);
  if (kind == kFigures.end()) {
    std::vector<std::string_view> names;
    std::ranges::transform(kFigures, std::back_inserter(names), &FigureKind::name);
    throw InputError(fmt::format("there is no figure {}; the figures are {}", in_quotes(figure),
                                 fmt::join(names, ", ")));
  }
  const auto drawn = study.instance.family ? std::nullopt : kind->draw(study);
  if (!drawn)
    Place{study.name}.fail(
        fmt::format("it has no data for the figure {}; its HTML page shows those that it has",
                    in_quotes(figure)));
  drawn->svg.add("title", {}, kind->title);
  drawn->svg.add("desc", {}, drawn->caption);
  return drawn->svg.text();
}

}  // namespace exactinfo
