#include "lib/base/cancellation.hpp"

#include <utility>

namespace exactinfo {
namespace {

constexpr std::size_t kWorkBetweenQuestions = 1 << 15;

thread_local const CancellationScope* innermost_scope = nullptr;
thread_local std::size_t work_since_question = 0;

}  // namespace

CancellationScope::CancellationScope(Callback is_cancelled)
    : callback_(std::move(is_cancelled)), outer_(std::exchange(innermost_scope, this)) {}

CancellationScope::~CancellationScope() { innermost_scope = outer_; }

CancellationScope::Callback CancellationScope::current() {
  return [scope = innermost_scope](std::size_t bytes) {
    return scope != nullptr && scope->is_cancelled(bytes);
  };
}

bool CancellationScope::is_cancelled(std::size_t bytes) const {
  return callback_(bytes) || (outer_ != nullptr && outer_->is_cancelled(bytes));
}

void heed_cancellation(std::size_t work) {
  work_since_question += work;
  if (work_since_question < kWorkBetweenQuestions) return;
  work_since_question = 0;
  require_memory(0);
}

void require_memory(std::size_t bytes) {
  if (innermost_scope != nullptr && innermost_scope->is_cancelled(bytes)) throw Cancelled{};
}

}  // namespace exactinfo
