#pragma once

// The peers read only the cases that the driver writes. Only arb-sweep is given weights of 0.

#include <cstdint>
#include <fstream>
#include <nlohmann/json.hpp>
#include <vector>

namespace bench {

using Weights = std::vector<std::int64_t>;
using WeightRows = std::vector<Weights>;

inline nlohmann::json read_case(const char* path) {
  return nlohmann::json::parse(std::ifstream(path));
}

template <class Table>
Table weights_of(const nlohmann::json& file, const char* key) {
  return file.at(key).at("weights").get<Table>();
}

}  // namespace bench
