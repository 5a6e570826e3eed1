#pragma once

#include <set>

#include "verifiers/needs.hpp"
#include "verifiers/subject.hpp"

namespace exactinfo {

/// The names of one instance. What it resolves is evaluated on a Subject.
class Names final : public Vocabulary {
 public:
  explicit Names(const Instance& instance) : instance_(instance) {}

  Unit unit() const override { return instance_.unit; }
  Number resolve(const Reference& reference) override;

  /// What the expressions so far have needed, and the quantities and tables that they named.
  Needs needed() const { return needed_; }
  bool has_named(const std::string& name) const { return named_.contains(name); }

 private:
  TripleChoice triple_choice(const Reference& reference);
  Number quantity(const Reference& reference);
  Number of_variables(const Reference& reference);
  Number of_tables(const Reference& reference);
  Variables variables(const std::vector<std::string>& names);
  void require(Needs needs, std::string_view name);

  const Instance& instance_;
  Needs needed_ = 0;
  std::set<std::string> named_;
};

}  // namespace exactinfo
