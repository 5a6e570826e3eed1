#include "lib/table_file/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <boost/algorithm/string/trim.hpp>
#include <memory>
#include <optional>
#include <span>

namespace exactinfo {
namespace {

std::optional<std::string> mapped(const std::string& text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, decltype(&std::free)> owner(result, std::free);
  return size < 0 ? std::nullopt
                  : std::optional(std::string(reinterpret_cast<const char*>(result), size));
}

}  // namespace

std::string composed(const std::string& text, const Place& place) {
  const auto result = mapped(text, UTF8PROC_COMPOSE);
  if (!result) place.fail("a label is not UTF-8 text; save the file as CSV in UTF-8");
  return *result;
}

std::string folded(const std::string& text) {
  std::string result =
      mapped(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE)
          .value_or(text);
  boost::trim(result);
  if (result.ends_with('.')) result.pop_back();
  return result;
}

std::string brief_labels(const std::vector<std::string>& labels) {
  constexpr std::size_t kMostShown = 8;
  if (labels.size() <= kMostShown) return printable(fmt::format("{}", fmt::join(labels, ", ")));
  return printable(fmt::format(
      "{}, ..., {}", fmt::join(std::span(labels).first(kMostShown - 2), ", "), labels.back()));
}

}  // namespace exactinfo
