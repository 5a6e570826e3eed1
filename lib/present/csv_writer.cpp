#include "lib/present/csv_writer.hpp"

#include <csv.h>

#include "lib/number_text/decimal.hpp"

namespace exactinfo {

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const auto& cell : cells) {
    const bool is_number = cell == "-inf" || parse_decimal(cell).has_value();
    const std::string text = !is_number && cell.find_first_of("=+-@\t\r") == 0 ? "'" + cell : cell;
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    line += text.find_first_of(",\"\r\n") == std::string::npos ? text : quoted;
    line += &cell == &cells.back() ? '\n' : ',';
  }
  return line;
}

}  // namespace exactinfo
