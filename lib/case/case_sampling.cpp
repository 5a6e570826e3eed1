#include <fmt/format.h>

#include "lib/case/case_sections.hpp"
#include "lib/model/well_formed.hpp"

namespace exactinfo {
namespace {

void read_observed(const Field& field, Instance& instance) {
  if (!instance.source_support()) field.fail("a sample needs the key 'p' (or 'joint'); add it");
  const Source& source = *instance.source_support();
  const auto rows = field.items();
  auto& counts = instance.sampling.observed.emplace();
  Integer total;
  for (const auto& row : rows) {
    if (rows.size() != source.inputs() || !row.is_list() ||
        row.items().size() != source.outputs()) {
      row.fail(fmt::format("expected {} rows of {} counts, one for each input and output",
                           source.inputs(), source.outputs()));
    }
    for (const auto& entry : row.items()) {
      const bool is_live =
          source.is_live(counts.size() / source.outputs(), counts.size() % source.outputs());
      total += counts.emplace_back(entry.whole_number(0, kMostSamples));
      if (!is_live && counts.back() > 0)
        entry.fail("this cell has probability 0, so it cannot have been drawn");
    }
  }
  if (total.is_zero() || total > kMostSamples)
    field.fail(fmt::format("the counts must add up to between 1 and {}", kMostSamples));
}

}  // namespace

void read_sampling(const Field& root, Instance& instance) {
  if (const auto eta = root.find("eta")) {
    instance.sampling.eta = eta->non_negative();
    if (instance.sampling.eta->is_zero() || *instance.sampling.eta >= 1)
      eta->fail("a failure probability must lie strictly between 0 and 1");
  }
  if (const auto samples = root.find("samples"))
    instance.sampling.samples = samples->whole_number(1, kMostSamples);
  if (const auto proxy = root.find("variance_proxy"))
    instance.sampling.variance_proxy = proxy->non_negative();
  if (const auto observed = root.find("observed")) read_observed(*observed, instance);
}

}  // namespace exactinfo
