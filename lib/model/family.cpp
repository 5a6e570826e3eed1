#include "lib/model/family.hpp"

namespace exactinfo {

Depends SweptTable::part() const {
  constexpr std::array kParts{on::kSource,  on::kSource, on::kSource, on::kStrategy,
                              on::kEncoder, on::kTables, on::kRouter, on::kDecoder};
  return kParts.at(static_cast<std::size_t>(kind));
}

Table* SweptTable::in_place(Instance& instance) const {
  switch (kind) {
    case Kind::mu:
      return &instance.source->mu;
    case Kind::p:
      return &instance.source->p;
    case Kind::joint:
      return instance.joint ? &std::get<Table>(instance.joint->law.laws) : nullptr;
    case Kind::q:
      return &*instance.triple.q;
    case Kind::named:
      return &std::get<Table>(instance.tables.at(name).laws);
    case Kind::r:
      return &instance.triple.r->table;
    case Kind::g:
      return &instance.triple.g->table;
    case Kind::strategy:
      break;
  }
  return nullptr;
}

Table SweptTable::read(const Instance& instance) const {
  if (const Table* table = in_place(const_cast<Instance&>(instance))) return *table;
  if (kind == Kind::strategy) return one_hot(*instance.strategy, instance.labels.size);
  const Source& source = *instance.source;
  std::vector<Rational> masses(source.cells());
  for (const std::size_t cell : source.live_cells()) masses[cell] = source.mass(cell);
  return {masses.size(), to_weights(masses)};
}

void SweptTable::write(Instance& instance, Table rows) const {
  if (Table* table = in_place(instance)) {
    *table = std::move(rows);
  } else if (kind == Kind::strategy) {
    instance.strategy->resize(rows.rows());
    for (std::size_t cell = 0; cell < rows.rows(); ++cell) {
      const auto weights = rows[cell].weights;
      (*instance.strategy)[cell] =
          static_cast<Label>(std::ranges::max_element(weights) - weights.begin());
    }
  } else {
    *instance.source =
        Source::from_joint({instance.outputs.size, {rows.weights().begin(), rows.weights().end()}});
  }
}

Integer Family::size_of_base() const {
  if (draws) return *draws;
  Integer size = 1;
  for (const auto& swept : tables) {
    const Table table = swept.read(bases[0]);
    size *= power(count_compositions(swept.denominator, table.columns()), table.rows());
  }
  return size;
}

Integer count_compositions(std::int64_t total, std::size_t parts) {
  const auto bars = static_cast<std::int64_t>(parts) - 1;
  Integer count = 1;
  for (std::int64_t i = 1; i <= std::min(total, bars); ++i)
    count = count * (std::max(total, bars) + i) / i;
  return count;
}

std::uint64_t intricacy(const Table& table) {
  std::uint64_t total = 0;
  for (std::size_t index = 0; index < table.rows(); ++index) {
    const Row row = table[index];
    if (!row.exists()) continue;
    Integer common;
    for (const auto& weight : row.weights) common = gcd(common, weight);
    total += (at_most_instances(row.sum / common) & 0xFFFFFFFFFFU) + row.support();
  }
  return total;
}

}  // namespace exactinfo
