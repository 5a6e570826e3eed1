#pragma once

#include <set>

#include "lib/information/law.hpp"
#include "verifiers/kernel/needs.hpp"
#include "verifiers/kernel/selector.hpp"

namespace exactinfo {

/// A divergence of two of the `tables`. An entropy names its table twice.
struct TableUse {
  Divergence kind;
  std::string first;
  std::string second;
};

/// The names of one instance. What it resolves is evaluated on a Facts.
class Names : public Vocabulary {
 public:
  /// Throws InputError if one of the `params` has a name that is taken.
  explicit Names(const Instance& instance);

  Unit unit() const override { return instance_.unit; }
  Meaning resolve(const Reference& reference) override;
  Members bind(const std::string& variable, const std::string& domain) override;
  void release() override { variables_.pop_back(); }

  /// The parts of the instance that the names since the last call depend on.
  Depends take_depends() { return with_origins(std::exchange(depends_, 0), instance_); }

  std::vector<TableUse> take_table_uses() { return std::exchange(table_uses_, {}); }

  /// What the expressions so far have needed, and the quantities and tables that they named.
  Needs needed() const { return needed_; }
  bool has_named(const std::string& name) const { return named_.contains(name); }

 protected:
  /// Throws InputError if the instance lacks what a name needs.
  virtual void require(Needs needs, std::string_view name);
  /// Whether a value of these parts is to be taken from tables of logits.
  virtual bool uses_logits(Depends parts) const { return rests_on_logits(parts, instance_); }
  void depend_on(Depends parts) { depends_ |= parts; }
  /// Begins the reach of a variable, and returns its slot among the bindings.
  std::size_t open(const std::string& variable, Domain domain);

 private:
  Selector select(const Reference& reference, Depends depends);
  Lookup of_latent(const Reference& reference, std::size_t slot);
  Meaning quantity(const Reference& reference);
  Lookup of_variables(const Reference& reference);
  Lookup of_tables(const Reference& reference);
  Variables variables(const std::vector<std::string>& names);

  const Instance& instance_;
  Needs needed_ = 0;
  Depends depends_ = 0;
  std::vector<BoundVariable> variables_;
  std::set<std::string> named_;
  std::vector<TableUse> table_uses_;
};

}  // namespace exactinfo
