#include "cli/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "lib/base/error.hpp"

namespace exactinfo::cli {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(std::string name, Options options)
    : name_(std::move(name)), options_(std::move(options)) {
  options_.on_progress = [this](std::string_view stage, double fraction) {
    const std::scoped_lock lock(mutex_);
    stage_ = stage;
    fraction_ = std::clamp(fraction, 0.0, 1.0);
  };
  drawer_ = std::thread([this] { draw_until_done(); });
}

ProgressBar::~ProgressBar() {
  {
    const std::scoped_lock lock(mutex_);
    done_ = true;
  }
  wake_.notify_one();
  drawer_.join();
}

void ProgressBar::draw_until_done() {
  constexpr int kWidth = 20;
  constexpr const char* kClearLine = "\r\x1b[K";
  const bool is_terminal = isatty(STDERR_FILENO) != 0;
  const auto start = Clock::now();
  bool has_drawn = false;
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, is_terminal ? 400ms : 15s, [this] { return done_; })) {
    const auto filled = static_cast<int>(fraction_ * kWidth);
    const std::string line =
        fmt::format("{:.24}: {:.16} [{}{}] {:3.0f}%  {} s of {:g}", printable(name_), stage_,
                    std::string(filled, '#'), std::string(kWidth - filled, '.'), 100 * fraction_,
                    (Clock::now() - start) / 1s, options_.time_limit);
    std::fputs((is_terminal ? kClearLine + line : line + "\n").c_str(), stderr);
    has_drawn = true;
  }
  if (has_drawn && is_terminal) std::fputs(kClearLine, stderr);
}

}  // namespace exactinfo::cli
