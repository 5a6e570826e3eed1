#include "lib/information/log_joint.hpp"

#include <algorithm>
#include <mutex>
#include "lib/number/log_domain.hpp"

namespace exactinfo {

using Enclosures = std::vector<Enclosure>;

LogList LogList::gathered(std::vector<std::size_t> indices) const {
  return {[source = enclose, indices = std::move(indices)](int bits) {
    const Enclosures all = source(bits);
    Enclosures result;
    result.reserve(indices.size());
    for (const std::size_t index : indices) result.push_back(all[index]);
    return result;
  }};
}

LogList LogList::scattered(std::vector<std::size_t> indices, std::size_t size) const {
  return {[source = enclose, indices = std::move(indices), size](int bits) {
    const Enclosures own = source(bits);
    Enclosures result(size);
    for (std::size_t i = 0; i < own.size(); ++i) result[indices[i]] = own[i];
    return result;
  }};
}

LogList LogList::pooled(std::vector<std::size_t> groups) const {
  const LogList totals{[source = enclose, groups](int bits) {
    std::vector<Enclosures> members(groups.empty() ? 0 : std::ranges::max(groups) + 1);
    for (std::size_t i = 0; Enclosure & own : source(bits))
      members[groups[i++]].push_back(std::move(own));
    Enclosures sums;
    for (const Enclosures& group : members)
      sums.push_back(group.empty() ? Enclosure() : log_sum_exp(group, bits));
    return sums;
  }};
  return totals.gathered(std::move(groups));
}

LogList operator+(const LogList& a, const LogList& b) {
  return {[a, b](int bits) {
    Enclosures sums = a.enclose(bits);
    std::ranges::transform(sums, b.enclose(bits), sums.begin(), std::plus());
    return sums;
  }};
}

LogList operator-(const LogList& a) {
  return {[a](int bits) {
    Enclosures logs = a.enclose(bits);
    std::ranges::transform(logs, logs.begin(), std::negate());
    return logs;
  }};
}

LogList log_list(const ShapedTable& table) { return log_list(laws_of(table, std::nullopt)); }

LogList log_list(std::vector<Law> rows) {
  return {[laws = std::make_shared<const std::vector<Law>>(std::move(rows))](int bits) {
    Enclosures all;
    for (const Law& law : *laws) std::ranges::move(law.logs(bits), std::back_inserter(all));
    return all;
  }};
}

LogJoint::LogJoint(std::vector<std::vector<std::size_t>> values, const LogList& weights, Unit unit)
    : values_(std::move(values)),
      logs_((weights - weights.pooled(groups(0))).remembered()),
      unit_(unit) {}

LogList LogList::remembered() const {
  struct Memory {
    std::mutex mutex;
    std::map<int, Enclosures> by_bits;
  };
  return {[source = enclose, memory = std::make_shared<Memory>()](int bits) {
    const std::scoped_lock lock(memory->mutex);
    if (!memory->by_bits.contains(bits)) memory->by_bits[bits] = source(bits);
    return memory->by_bits[bits];
  }};
}

LogJoint LogJoint::of(const std::vector<std::size_t>& shape, const Law& law, Unit unit) {
  std::vector<std::vector<std::size_t>> values(shape.size());
  std::vector<std::size_t> outcomes;
  for (std::size_t index = 0; index < law.size(); ++index) {
    if (!law.is_positive(index)) continue;
    outcomes.push_back(index);
    for (std::size_t axis = shape.size(), rest = index; axis-- > 0; rest /= shape[axis])
      values[axis].push_back(rest % shape[axis]);
  }
  return {std::move(values), log_list(std::vector{law}).gathered(std::move(outcomes)), unit};
}

std::vector<std::size_t> LogJoint::groups(Variables set) const {
  std::vector<std::size_t> numbers(values_[0].size());
  for (std::size_t variable = 0; variable < values_.size(); ++variable) {
    if ((set >> variable & 1) == 0) continue;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> seen;
    for (std::size_t i = 0; i < numbers.size(); ++i)
      numbers[i] = seen.try_emplace({numbers[i], values_[variable][i]}, seen.size()).first->second;
  }
  return numbers;
}

LogList LogJoint::conditional(Variables a, Variables given) const {
  return logs_.pooled(groups(a | given)) - logs_.pooled(groups(given));
}

Real LogJoint::expectation(const LogList& logs) const {
  return Real::computed([own = logs_, logs, unit = unit_](int bits) {
    const Enclosures masses = own.enclose(bits);
    const Enclosures terms = logs.enclose(bits);
    Enclosure nats;
    for (std::size_t i = 0; i < masses.size(); ++i) nats += exp(masses[i]) * terms[i];
    return in_unit(nats, unit, bits);
  });
}

const Real& LogJoint::joint_entropy(Variables set) {
  const auto [known, is_new] = known_.try_emplace(set);
  if (is_new && std::ranges::max(groups(set)) > 0)
    known->second = expectation(-logs_.pooled(groups(set)));
  return known->second;
}

Real LogJoint::entropy(Variables a, Variables given) {
  return groups(a | given) == groups(given) ? 0 : Entropies::entropy(a, given);
}

}  // namespace exactinfo
