#pragma once

#include <string_view>
#include <vector>

namespace exactinfo {

struct CatalogueEntry {
  std::string_view name;
  std::string_view definition;
  std::string_view beware = {};
};

struct CatalogueSection {
  std::string_view title;
  std::vector<CatalogueEntry> entries;
};

/// Every statement, quantity and measure, with its definition.
std::vector<CatalogueSection> catalogue();

}  // namespace exactinfo
