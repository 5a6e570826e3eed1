#pragma once

#include <cstddef>
#include <functional>

namespace exactinfo {

/// Thrown from within a computation that its caller has called off.
struct Cancelled {};

/// While it lives, long computations on this thread ask a callback now and then whether to go on.
/// They ask the enclosing scopes too.
class CancellationScope {
 public:
  /// It is told how many bytes are about to be allocated, and any thread may call it.
  using Callback = std::function<bool(std::size_t)>;

  explicit CancellationScope(Callback is_cancelled);
  CancellationScope(const CancellationScope&) = delete;
  CancellationScope& operator=(const CancellationScope&) = delete;
  ~CancellationScope();

  /// The scopes of this thread as one callback, for a thread that it starts and waits for.
  static Callback current();

 private:
  friend void require_memory(std::size_t bytes);
  bool is_cancelled(std::size_t bytes) const;

  Callback callback_;
  const CancellationScope* outer_;
};

/// Counts work, in units of some ten nanoseconds, and asks the scopes after enough of it. Throws
/// Cancelled if one says so.
void heed_cancellation(std::size_t work);

/// Asks them at once, before a large allocation.
void require_memory(std::size_t bytes);

}  // namespace exactinfo
