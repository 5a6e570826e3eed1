#include "lib/model/case_keys.hpp"

#include <algorithm>
#include <array>

namespace exactinfo {
namespace {

struct CaseKey {
  std::string_view name;
  unsigned traits = 0;
  std::string_view axes = {};
};

constexpr unsigned kPartOfTriple = kDescribesTriple | kNeedsSource;
constexpr unsigned kPartOfClasses = kDescribesClasses | kNeedsRationals;

constexpr auto kCaseKeys = std::to_array<CaseKey>({
    {"version"},
    {"title"},
    {"unit"},
    {"inputs", kDescribesTriple},
    {"outputs", kDescribesTriple},
    {"K", kDescribesTriple},
    {"mu", kPartOfTriple, "x"},
    {"p", kDescribesTriple, "xy"},
    {"joint", 0, "xy"},
    {"variables", kSameInEverySetting},
    {"strategy", kPartOfTriple, "xy"},
    {"complexity"},
    {"graph"},
    {"latents", kNeedsSource, "xy"},
    {"q", kPartOfTriple, "xyz"},
    {"r", kPartOfTriple, "xz"},
    {"g", kPartOfTriple, "xzy"},
    {"beta"},
    {"lambda"},
    {"alpha", kNotInCertificates},
    {"budget"},
    {"tables"},
    {"check", kSameInEverySetting},
    {"claims", kSameInEverySetting},
    {"expect", kNotInCertificates},
    {"encoders", kPartOfClasses, "xyz"},
    {"routers", kPartOfClasses, "xz"},
    {"decoders", kPartOfClasses, "xzy"},
    {"induced_pairs", kPartOfClasses},
    {"pair_costs", kPartOfClasses},
    {"max_cost", kPartOfClasses},
    {"delta", kNeedsRationals},
    {"distance"},
    {"params"},
    {"sweep", kNeedsRationals | kSameInEverySetting},
    {"eta"},
    {"samples"},
    {"observed", kNeedsSource, "xy"},
    {"variance_proxy"},
    {"frontier"},
    {"crosscheck"},
});

}  // namespace

std::vector<std::string> case_keys(unsigned with, unsigned without) {
  std::vector<std::string> names;
  for (const CaseKey& key : kCaseKeys) {
    if ((key.traits & (with | without)) == with) names.emplace_back(key.name);
  }
  return names;
}

std::string_view axes_under(std::string_view key) {
  const auto* found = std::ranges::find(kCaseKeys, key, &CaseKey::name);
  return found == kCaseKeys.end() ? "" : found->axes;
}

std::string_view key_of_axis(char axis) {
  return axis == 'x' ? "inputs" : axis == 'y' ? "outputs" : "K";
}

}  // namespace exactinfo
