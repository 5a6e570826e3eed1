#pragma once

// Laws whose entries need not be rational. All work stays in the log domain, where a mask such as
// -1e38 is an ordinary number.

#include "lib/information/entropy.hpp"
#include "lib/information/law.hpp"

namespace exactinfo {

/// A list of natural logs, enclosed at any precision. It owns what it needs.
struct LogList {
  std::function<std::vector<Enclosure>(int bits)> enclose;

  /// Entry i is entry indices[i] of this list.
  LogList gathered(std::vector<std::size_t> indices) const;
  /// Entry indices[i] is entry i of this list, and any other is 0.
  LogList scattered(std::vector<std::size_t> indices, std::size_t size) const;
  /// Entry i is the log of the total weight of all entries in group groups[i].
  LogList pooled(std::vector<std::size_t> groups) const;

  /// The same, computed once for each precision.
  LogList remembered() const;

  friend LogList operator+(const LogList& a, const LogList& b);
  friend LogList operator-(const LogList& a);
  friend LogList operator-(const LogList& a, const LogList& b) { return a + -b; }
};

/// Each entry of each row in turn. A row or an entry that is absent gives 0.
LogList log_list(std::vector<Law> rows);
LogList log_list(const ShapedTable& table);

/// A joint law, given by its outcomes of positive probability.
class LogJoint final : public Entropies {
 public:
  /// `values` has, for each variable, its value at each outcome. The weights need not sum to 1.
  LogJoint(std::vector<std::vector<std::size_t>> values, const LogList& weights, Unit unit);

  /// Of a law in row-major order, with a variable for each axis.
  static LogJoint of(const std::vector<std::size_t>& shape, const Law& law, Unit unit);

  /// At each outcome, ln P(A|C).
  LogList conditional(Variables a, Variables given) const;

  /// The mean of a log at each outcome, in the law's unit.
  Real expectation(const LogList& logs) const;

  const Real& joint_entropy(Variables set) override;
  /// Exactly 0 where C determines A.
  Real entropy(Variables a, Variables given) override;

 private:
  /// Numbers the values that the set takes, in order of first appearance.
  std::vector<std::size_t> groups(Variables set) const;

  std::vector<std::vector<std::size_t>> values_;
  LogList logs_;
  Unit unit_;
  std::map<Variables, Real> known_;
};

}  // namespace exactinfo
