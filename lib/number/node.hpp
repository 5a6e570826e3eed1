#pragma once

// What a Real is made of. Only lib/number includes this.

#include <atomic>
#include <mutex>

#include "lib/number/real.hpp"

namespace exactinfo {

/// An immutable value that remembers its enclosures. Threads may share it.
class Node {
 public:
  enum class Kind : std::uint8_t { logs, function, opaque };

  explicit Node(Kind kind) : kind_(kind) {}
  virtual ~Node() = default;
  Kind kind() const { return kind_; }
  Enclosure enclose(int bits) const;

 private:
  enum class Cache : std::uint8_t { empty, filling, full };
  struct Precise {
    int bits;
    Enclosure value;
  };
  virtual Enclosure compute(int bits) const = 0;

  Kind kind_;
  mutable std::atomic<Cache> cache_ = Cache::empty;
  mutable Ball fast_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<std::vector<Precise>> precise_;
};

class LogNode final : public Node {
 public:
  LogNode(LogSum terms, Unit base) : Node(Kind::logs), sum(std::move(terms)), unit(base) {}
  const LogSum sum;
  const Unit unit;

 private:
  Enclosure compute(int bits) const override;
};

/// A function of finite values inside its domain: a divisor is not zero, the argument of ln is
/// positive, and that of sqrt is not negative.
class FunctionNode final : public Node {
 public:
  enum class Function : std::uint8_t { product, quotient, power, ln, exp, sqrt, abs };

  FunctionNode(Function name, Real first, Real second)
      : Node(Kind::function), function(name), left(std::move(first)), right(std::move(second)) {}
  static Real make(Function function, const Real& left, const Real& right = {}) {
    return Real(std::make_shared<const FunctionNode>(function, left, right));
  }
  /// The exponent of a power, which is at least 2.
  std::int64_t exponent() const { return right.constant().numerator().small(); }

  const Function function;
  const Real left;
  const Real right;

 private:
  Enclosure compute(int bits) const override;
};

/// A value with no formula: all that is known of it is its enclosures.
class OpaqueNode final : public Node {
 public:
  explicit OpaqueNode(std::function<Enclosure(int)> enclose)
      : Node(Kind::opaque), enclose_(std::move(enclose)) {}

 private:
  Enclosure compute(int bits) const override { return enclose_(bits); }
  std::function<Enclosure(int)> enclose_;
};

inline const LogNode* as_logs(const Node& node) {
  return node.kind() == Node::Kind::logs ? static_cast<const LogNode*>(&node) : nullptr;
}
inline const FunctionNode* as_function(const Node& node) {
  return node.kind() == Node::Kind::function ? static_cast<const FunctionNode*>(&node) : nullptr;
}

}  // namespace exactinfo
