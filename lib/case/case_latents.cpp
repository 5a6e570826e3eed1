#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lib/case/case_sections.hpp"
#include "lib/model/well_formed.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/table_file/spelling.hpp"

namespace exactinfo {
namespace {

bool is_numeral(const Field& symbol) {
  return symbol.text().size() < 100 && symbol.text().find_first_of("eE_") == std::string::npos &&
         parse_decimal(symbol.text());
}

/// The label of each cell, from [x][y] or from one row for every input.
std::vector<Field> read_cells(const Field& field, const Source& source) {
  std::vector<Field> rows = field.items();
  if (rows.empty() || !rows[0].is_list()) rows.assign(source.inputs(), field);
  if (rows.size() != source.inputs()) {
    field.fail(fmt::format(
        "there are {} rows but {} inputs; give a row for each, or one flat list for all",
        rows.size(), source.inputs()));
  }
  std::vector<Field> cells;
  for (const auto& row : rows) {
    const auto labels = row.items();
    if (labels.size() != source.outputs()) {
      row.fail(fmt::format("there are {} labels but {} outputs; give one for each", labels.size(),
                           source.outputs()));
    }
    cells.insert(cells.end(), labels.begin(), labels.end());
  }
  return cells;
}

/// Takes the names of the labels from the strategy, in order of appearance.
void name_labels(const std::vector<Field>& strategy, Author author, Axis& labels) {
  std::map<std::string, std::string> by_folding;
  for (const auto& cell : strategy) {
    if (std::ranges::count(labels.names, cell.text()) > 0) continue;
    const auto [twin, is_unlike] = by_folding.emplace(folded(cell.text()), cell.text());
    if (!is_unlike && author == Author::user) {
      cell.fail(
          fmt::format("the labels {} and {} may be one; spell them alike, or list both in 'K'",
                      in_quotes(twin->second), in_quotes(cell.text())));
    }
    labels.names.push_back(cell.text());
    if (labels.names.size() > (labels.size == 0 ? kMostLabels : labels.size)) {
      cell.fail(
          fmt::format("the label {} is out of range: there is room for only {} names; raise K",
                      in_quotes(cell.text()), labels.names.size() - 1));
    }
  }
  for (std::size_t spare = 1; labels.names.size() < labels.size; ++spare) {
    const std::string name = fmt::format("spare-{}", spare);
    if (std::ranges::count(labels.names, name) == 0) labels.names.push_back(name);
  }
  labels.size = labels.names.size();
}

/// A number that no latent uses would be a label all the same, and would enlarge the class.
void refuse_skipped_label(const Field& strategy, const Instance& instance) {
  std::set<std::size_t> used(instance.strategy->begin(), instance.strategy->end());
  for (const auto& listed : instance.latents.listed)
    used.insert(listed.labels.begin(), listed.labels.end());
  std::size_t skipped = 0;
  while (used.contains(skipped)) ++skipped;
  if (skipped == instance.labels.size) return;
  strategy.fail(fmt::format(
      "the label {} is skipped; number the labels from 0 to {}, or give 'K: {}' to keep it",
      skipped, used.size() - 1, instance.labels.size));
}

}  // namespace

std::vector<std::size_t> read_indices(const std::vector<Field>& symbols, const Axis& axis,
                                      std::string_view what) {
  std::map<std::string_view, std::size_t> by_name;
  for (const auto& name : axis.names) by_name.emplace(name, by_name.size());
  const auto is_name = [&](const Field& symbol) { return by_name.contains(symbol.text()); };
  // Where names look like numbers, a mixture could be read either way, and so is refused.
  const bool by_number =
      std::ranges::none_of(symbols, is_name) && std::ranges::all_of(symbols, is_numeral);
  std::vector<std::size_t> indices;
  for (const auto& symbol : symbols) {
    if (!by_number && is_name(symbol)) {
      indices.push_back(by_name.at(symbol.text()));
    } else if (!by_number && (!axis.names.empty() || !is_numeral(symbol))) {
      symbol.fail(fmt::format(
          "unknown {} {}{}", what, in_quotes(symbol.text()),
          axis.names.empty() ? "; use numbers from 0" : suggestion(symbol.text(), axis.names)));
    } else {
      const Rational index = parse_decimal(symbol.text())->value;
      if (!index.is_integer() || index < 0 || index >= axis.size) {
        symbol.fail(fmt::format("the {} {} is out of range; use a whole number from 0 to {}{}",
                                what, symbol.text(), axis.size - 1,
                                axis.names.empty() ? "" : ", or names throughout"));
      }
      indices.push_back(index.numerator().small());
    }
  }
  return indices;
}

void read_latents(const Field& root, Author author, Case& result) {
  Instance& instance = result.instance;
  const auto strategy = root.find("strategy");
  const auto listed = root.find("latents");
  const bool is_listed = listed && !listed->is("all");
  Axis& labels = instance.labels;
  if (!strategy) {
    if (is_listed) forbid(root, "latents", "needs the key 'strategy'; add it");
    labels.size = std::max<std::size_t>(labels.size, 1);
    return;
  }

  const auto cells = read_cells(*strategy, *instance.source_support());
  if (labels.names.empty() && !std::ranges::all_of(cells, is_numeral))
    name_labels(cells, author, labels);
  const Axis allowed = labels.size == 0 ? Axis{kMostLabels, {}} : labels;
  const auto to_latent = [&](const std::vector<Field>& symbols) {
    const auto indices = read_indices(symbols, allowed, "label");
    labels.size = std::max(labels.size, std::ranges::max(indices) + 1);
    return Latent(indices.begin(), indices.end());
  };
  const bool counts_labels = labels.size == 0;
  instance.strategy = to_latent(cells);

  for (const auto& entry : is_listed ? listed->entries() : std::vector<Field>()) {
    if (entry.is_map()) entry.allow_only({"labels", "cost"});
    const auto cost = entry.find("cost");
    if (!cost && !root.find("complexity"))
      entry.fail("give it a 'cost', or give the case a 'complexity'");
    instance.latents.listed.push_back(
        {entry.key(),
         to_latent(
             read_cells(entry.is_map() ? entry.at("labels") : entry, *instance.source_support())),
         cost ? std::optional(cost->non_negative()) : std::nullopt, entry.key_place()});
  }
  if (is_listed && instance.latents.listed.empty())
    listed->fail("list at least the strategy, or write 'all'");
  if (counts_labels && author == Author::user) refuse_skipped_label(*strategy, instance);
  if (cells.size() * labels.size > kMostEncoderEntries) {
    strategy->fail(fmt::format("cells times labels may be at most {}", kMostEncoderEntries));
  }
}

}  // namespace exactinfo
