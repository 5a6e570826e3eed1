#include "lib/table_file/label_join.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lib/table_file/spelling.hpp"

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

std::vector<std::string> listed_labels(const Field& root, const std::string& role) {
  std::vector<std::string> labels;
  const auto given = role.empty() ? std::nullopt : declaration(root, role);
  for (const auto& name : given && given->is_list() ? given->items() : std::vector<Field>())
    labels.push_back(name.text());
  return labels;
}

bool LabelJoin::Labels::overlaps(const Use& use) const {
  return is_beside(use) && std::ranges::any_of(use.axis->labels, [&](const std::string& label) {
           return numbers.contains(composed(label, use.placed->file));
         });
}

LabelJoin::LabelJoin(const Field& root, const std::vector<const PlacedTable*>& tables) {
  std::vector<Use> uses;
  for (const PlacedTable* placed : tables) {
    const auto& [table, roles, lacks_last_axis, file] = *placed;
    if (!roles.empty() && roles.size() != table.axes.size())
      file.fail(fmt::format("this table needs {} axes, but has {}; give 'columns', one for each",
                            roles.size(), table.axes.size()));
    for (std::size_t i = 0; i < table.axes.size(); ++i) {
      if (table.axes[i].is_unlabelled) continue;
      uses.push_back({&table.axes[i], placed, roles.empty() ? "" : roles[i],
                      roles.empty() ? table.axes.size() - i + (lacks_last_axis ? 1 : 0) : 0});
    }
  }
  // A mere numbering counts as labels only if real labels use the same numbers. A first pass, over
  // the real ones, finds out.
  for (const auto& use : uses) take_declared(root, use);
  const std::deque<Labels> declared = labels_;
  for (const auto& use : uses) {
    if (!use.axis->is_numbering) join(use);
  }
  std::erase_if(uses, [&](const Use& use) {
    return use.axis->is_numbering && std::ranges::none_of(labels_, [&](const Labels& labels) {
             return labels.overlaps(use);
           });
  });
  labels_ = declared;
  for (const auto& use : uses) join(use);
  refuse_strangers();
  for (const PlacedTable* placed : tables) {
    for (std::size_t i = 0; i < placed->table.axes.size(); ++i) {
      const auto& axis = placed->table.axes[i];
      if (joined_.contains(&axis)) continue;
      require_settled_order(placed->roles.empty() ? "" : placed->roles[i], axis.labels.size(),
                            placed->file);
    }
  }
}

void LabelJoin::take_declared(const Field& root, const Use& use) {
  const auto listed = listed_labels(root, use.role);
  if (listed.empty() ||
      std::ranges::any_of(labels_, [&](const Labels& known) { return known.is_beside(use); }))
    return;
  Labels& labels = labels_.emplace_back(Labels{use, true});
  for (const auto& name : listed) {
    labels.numbers.emplace(composed(name, root.place()), labels.names.size());
    labels.names.push_back(name);
  }
}

void LabelJoin::join(const Use& use) {
  const Place& file = use.placed->file;
  const auto& own = use.axis->labels;
  std::set<std::string> distinct;
  for (const auto& label : own) distinct.insert(composed(label, file));
  if (!use.axis->is_long && distinct.size() < own.size())
    file.fail(
        "a label of a row or a column is repeated; rename it, or give 'columns' if the table is "
        "long");
  const auto known = std::ranges::find_if(labels_, [&](const Labels& other) {
    return use.role.empty() ? other.overlaps(use) : other.is_beside(use);
  });
  Labels& labels = known != labels_.end() ? *known : labels_.emplace_back(Labels{use});
  joined_[use.axis] = &labels;
  for (const auto& label : own) {
    if (!labels.numbers.emplace(composed(label, file), labels.names.size()).second) continue;
    if (labels.is_declared)
      file.fail(fmt::format("the label {} is not among the case's {}{}", in_quotes(label),
                            in_quotes(use.role), suggestion(label, labels.names)));
    const auto [twin, is_unlike] = labels.by_folding.emplace(folded(label), label);
    if (!is_unlike && !use.placed->table.may_have_similar_labels)
      file.fail(fmt::format(
          "the labels {} and {} may be one; spell them alike, or give 'similar_labels: true'",
          in_quotes(twin->second), in_quotes(label)));
    labels.names.push_back(label);
  }
  if (labels.is_declared || !use.axis->is_long ||
      !std::ranges::all_of(labels.names, is_whole_number))
    return;
  std::ranges::sort(labels.names, {}, [](const std::string& name) {
    return std::pair(name.size(), std::string_view(name));
  });
  for (std::size_t number = 0; number < labels.names.size(); ++number)
    labels.numbers[labels.names[number]] = number;
}

// An expression could pair two such axes, and would then do so by position.
void LabelJoin::refuse_strangers() const {
  for (const auto& labels : labels_) {
    const auto other = std::ranges::find_if(labels_, [&](const Labels& earlier) {
      return earlier.is_beside(labels.first) && earlier.names.size() == labels.names.size();
    });
    if (&*other == &labels) continue;
    labels.first.placed->file.fail(
        fmt::format("it has the label {} where {} has {}; spell them alike, or use separate cases",
                    in_quotes(labels.names[0]), printable(other->first.placed->file.file),
                    in_quotes(other->names[0])));
  }
}

StoredArray LabelJoin::arrange(const PlacedTable& placed) const {
  const LabelledTable& table = placed.table;
  const Place& file = placed.file;
  StoredArray array;
  std::size_t count = 1;
  for (const auto& axis : table.axes) {
    const auto& all = !joined_.contains(&axis) ? axis.labels : joined_.at(&axis)->names;
    if (!axis.is_long && all.size() > axis.labels.size()) {
      const auto absent = std::ranges::find_if(
          all, [&](const std::string& name) { return std::ranges::count(axis.labels, name) == 0; });
      file.fail(fmt::format("the label {} is missing, though the case has it elsewhere; add it",
                            in_quotes(*absent)));
    }
    require_few_entries(count *= array.shape.emplace_back(all.size()), file);
  }
  std::vector<std::vector<std::size_t>> places;
  for (const auto& axis : table.axes) {
    auto& own = places.emplace_back();
    for (const auto& label : axis.labels)
      own.push_back(joined_.contains(&axis) ? joined_.at(&axis)->numbers.at(composed(label, file))
                                            : own.size());
  }
  array.entries.resize(count);
  auto position = table.positions.begin();
  for (const auto& value : table.values) {
    std::size_t index = 0;
    for (std::size_t i = 0; i < places.size(); ++i)
      index = (index * array.shape[i]) + places[i][*position++];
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

const std::vector<std::string>* LabelJoin::labels_of(const LabelledTable::Axis& axis) const {
  return joined_.contains(&axis) ? &joined_.at(&axis)->names : nullptr;
}

void LabelJoin::require_settled_order(const std::string& role, std::size_t size,
                                      const Place& place) const {
  for (const auto& labels : labels_) {
    const bool is_paired =
        labels.first.role == role && (!role.empty() || labels.names.size() == size);
    const bool is_settled = labels.is_declared || !labels.first.axis->is_long ||
                            labels.names.size() == 1 ||
                            std::ranges::all_of(labels.names, is_whole_number);
    if (!is_paired || is_settled) continue;
    place.fail(fmt::format(
        "this is matched by position to {} of {} ({}), whose lines may be in any order; {}",
        labels.first.axis->source, printable(labels.first.placed->file.file),
        brief_labels(labels.names),
        role.empty() ? "give it as a CSV file with those labels"
                     : fmt::format("list them in '{}', in the order meant", role)));
  }
}

void LabelJoin::declare(Tree& document) const {
  for (const auto& labels : labels_) {
    if (labels.first.role.empty() || document.find("variables") != nullptr ||
        document.find(labels.first.role) != nullptr)
      continue;
    document.add(labels.first.role, Tree::strings(labels.names));
  }
}

}  // namespace exactinfo
