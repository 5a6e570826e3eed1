#include <sstream>

#include "cli/outcome.hpp"
#include "lib/engine/catalogue.hpp"
#include "lib/output/json_writer.hpp"

namespace exactinfo::cli {
namespace {

constexpr std::size_t kNameWidth = 24;
constexpr std::size_t kLineWidth = 100;

void print_wrapped(std::string_view name, const std::string& text) {
  std::string line = fmt::format("  {:<{}}", name, kNameWidth);
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (line.size() + 1 + word.size() > kLineWidth) {
      fmt::print("{}\n", std::exchange(line, std::string(kNameWidth + 2, ' ')));
    }
    line += " " + word;
  }
  fmt::print("{}\n", line);
}

}  // namespace

Status run_list(const Arguments& arguments) {
  Tree root = Tree::map();
  root.add("version", Tree::number(kJsonVersion));
  for (const auto& [title, entries] : catalogue()) {
    Tree& section = root.add(title, Tree::list());
    if (!arguments.json) fmt::print("{}{}:\n", root.children.size() > 2 ? "\n" : "", title);
    for (const auto& [name, definition, beware] : entries) {
      Tree& entry = section.push(Tree::map());
      entry.add("name", Tree::string(name));
      entry.add("definition", Tree::string(definition));
      if (!beware.empty()) entry.add("beware", Tree::string(beware));
      if (arguments.json) continue;
      print_wrapped(name, std::string(definition));
      if (!beware.empty()) print_wrapped("", fmt::format("Beware: {}", beware));
    }
  }
  if (arguments.json) fmt::print("{}\n", to_json(root));
  return Status::passed;
}

}  // namespace exactinfo::cli
