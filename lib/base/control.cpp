#include "lib/base/control.hpp"

#include <algorithm>

namespace exactinfo {

unsigned Control::threads_for(std::size_t bytes) const {
  return std::clamp<std::size_t>(spare_memory / std::max<std::size_t>(bytes, 1), 1, threads);
}

void Control::for_each(std::size_t count, unsigned workers, const Task& task) const {
  if (run_tasks && workers > 1) return run_tasks(count, workers, task);
  for (std::size_t index = 0; index < count; ++index) task(index, 0);
}

}  // namespace exactinfo
