#pragma once

#include <variant>

#include "lib/engine/options.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// The value of an expression: a number, or the truth of a condition.
using Value = std::variant<Real, Truth>;

/// Evaluates expressions on an instance. Throws InputError for a faulty one, before any work.
std::vector<Value> evaluate(const Instance& instance, const std::vector<std::string>& expressions,
                            const Options& options = {});

struct Answer {
  Value value;
  std::string remark;  ///< What it is about, or why it has no value, where that needs saying.
};

/// The same, with a remark on each.
std::vector<Answer> answer(const Instance& instance, const std::vector<std::string>& expressions,
                           const Options& options = {});

}  // namespace exactinfo
