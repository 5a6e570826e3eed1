#include <fmt/format.h>

#include "lib/case/case_sections.hpp"
#include "lib/case/float_text.hpp"

namespace exactinfo {
namespace {

void read_results(const Field& got, Crosscheck& crosscheck) {
  if (got.is_list()) {
    for (const auto& item : got.items()) read_results(item, crosscheck);
    return;
  }
  crosscheck.got.push_back(read_float(got, crosscheck.type));
}

}  // namespace

void read_crosschecks(const Field& root, Instance& instance) {
  const auto list = root.find("crosscheck");
  if (!list) return;
  for (const auto& entry : list->is_map() ? std::vector{*list} : list->items()) {
    entry.allow_only({"expr", "got", "dtype", "ulps", "atol"});
    Crosscheck crosscheck;
    crosscheck.id = fmt::format("crosscheck-{}", instance.questions.crosschecks.size() + 1);
    crosscheck.expression = entry.at("expr").source();
    crosscheck.type = read_float_type(entry).value_or(crosscheck.type);
    if (const auto ulps = entry.find("ulps")) crosscheck.ulps = ulps->non_negative();
    if (const auto atol = entry.find("atol")) crosscheck.absolute_tolerance = atol->non_negative();
    const Field got = entry.at("got");
    crosscheck.is_by_row = got.is_list();
    read_results(got, crosscheck);
    if (crosscheck.got.empty()) got.fail("the list is empty; give one number for each row");
    instance.questions.crosschecks.push_back(std::move(crosscheck));
  }
}

}  // namespace exactinfo
