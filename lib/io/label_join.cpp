#include "lib/io/label_join.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace exactinfo {
namespace {

std::optional<Field> declaration(const Field& root, const std::string& role) {
  const auto variables = root.find("variables");
  if (!variables) return root.find(role);
  if (variables->is_list() && !variables->items().empty() && variables->items()[0].is_scalar())
    return std::nullopt;
  const auto entries = variables->entries();
  const auto found = std::ranges::find(entries, role, &Field::key);
  return found == entries.end() ? std::nullopt : std::optional(*found);
}

bool is_whole_number(const std::string& label) {
  return label.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

LabelJoin::Labels& LabelJoin::labels_for(const LabelledTable::Axis& axis, const std::string& role,
                                         std::size_t from_end) {
  const auto known = std::ranges::find_if(labels_, [&](const Labels& other) {
    const auto is_shared = [&](const std::string& label) { return other.numbers.contains(label); };
    return other.role == role && (!role.empty() || (other.from_end == from_end &&
                                                    std::ranges::any_of(axis.labels, is_shared)));
  });
  if (known != labels_.end()) return *known;
  const auto given = role.empty() ? std::nullopt : declaration(root_, role);
  Labels& labels = labels_.emplace_back(Labels{role, from_end, given && given->is_list(), {}});
  for (const auto& name : labels.is_declared ? given->items() : std::vector<Field>()) {
    labels.numbers.emplace(name.text(), labels.names.size());
    labels.names.push_back(name.text());
  }
  return labels;
}

void LabelJoin::add(const LabelledTable& table, const std::vector<std::string>& roles,
                    const Place& file) {
  if (!roles.empty() && roles.size() != table.axes.size())
    file.fail(fmt::format("this table needs {} axes, but has {}; give 'columns', one for each",
                          roles.size(), table.axes.size()));
  for (std::size_t i = 0; i < table.axes.size(); ++i) {
    const auto& axis = table.axes[i];
    if (axis.is_positional) continue;
    if (std::set(axis.labels.begin(), axis.labels.end()).size() < axis.labels.size())
      file.fail(
          "a label of a row or a column is repeated; rename it, or give 'columns' if the table is "
          "long");
    Labels& labels = labels_for(axis, roles.empty() ? "" : roles[i], table.axes.size() - i);
    joined_[&axis] = &labels;
    for (const auto& label : axis.labels) {
      if (!labels.numbers.emplace(label, labels.names.size()).second) continue;
      if (labels.is_declared)
        file.fail(fmt::format("the label {} is not among the case's {}{}", in_quotes(label),
                              in_quotes(labels.role), suggestion(label, labels.names)));
      labels.names.push_back(label);
    }
    if (labels.is_declared || !table.is_long || !std::ranges::all_of(labels.names, is_whole_number))
      continue;
    std::ranges::sort(labels.names, {}, [](const std::string& name) {
      return std::pair(name.size(), std::string_view(name));
    });
    for (std::size_t number = 0; number < labels.names.size(); ++number)
      labels.numbers[labels.names[number]] = number;
  }
}

StoredArray LabelJoin::arrange(const LabelledTable& table, const Place& file) const {
  StoredArray array;
  std::size_t count = 1;
  for (const auto& axis : table.axes) {
    const auto& all = axis.is_positional ? axis.labels : joined_.at(&axis)->names;
    if (!table.is_long && all.size() > axis.labels.size()) {
      const auto absent = std::ranges::find_if(
          all, [&](const std::string& name) { return std::ranges::count(axis.labels, name) == 0; });
      file.fail(fmt::format("the label {} is missing, though the case has it elsewhere; add it",
                            in_quotes(*absent)));
    }
    if ((count *= array.shape.emplace_back(all.size())) > kMostStoredEntries)
      file.fail(fmt::format("a table may have at most {} entries", kMostStoredEntries));
  }
  array.entries.resize(count);
  auto position = table.positions.begin();
  for (const auto& value : table.values) {
    std::size_t index = 0;
    for (std::size_t i = 0; i < table.axes.size(); ++i, ++position) {
      const auto& axis = table.axes[i];
      index =
          (index * array.shape[i]) +
          (axis.is_positional ? *position : joined_.at(&axis)->numbers.at(axis.labels[*position]));
    }
    Tree& entry = array.entries[index];
    if (!table.is_long) {
      entry = value;
      continue;
    }
    const Rational before = entry.is_scalar() ? Field(entry, file.file).rational() : 0;
    entry = Tree::string((before + Field(value, file.file).non_negative()).text());
  }
  for (auto& entry : array.entries) {
    if (!entry.is_scalar()) entry = Tree::string("0");
  }
  return array;
}

void LabelJoin::declare(Tree& document) const {
  for (const auto& labels : labels_) {
    if (labels.role.empty() || document.find("variables") != nullptr ||
        document.find(labels.role) != nullptr)
      continue;
    document.add(labels.role, Tree::strings(labels.names));
  }
}

}  // namespace exactinfo
