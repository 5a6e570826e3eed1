#pragma once

#include <filesystem>
#include <fstream>
#include <vector>

namespace bench {

inline std::vector<double> read_doubles(const char* path) {
  std::vector<double> values(std::filesystem::file_size(path) / sizeof(double));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(values.data()),
            std::ssize(values) * std::streamsize{sizeof(double)});
  return values;
}

}  // namespace bench
