// Runs the examples of README.md and docs/, each page in a folder of its own with a copy of cases/.
//
// A fenced block with title="NAME" is a file. In a `console` block, each `$ exactinfo ...` is
// followed by its standard output and then its standard error, where a line `...` stands for any
// lines. The exit code must be 0, unless the next command is `echo $?` and shows it.

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <span>
#include <sstream>

#include "tests/support/command.hpp"

namespace exactinfo::testing {
namespace {

using Lines = std::vector<std::string>;

struct Block {
  std::string info;  ///< What follows the opening fence.
  Lines lines;
};

struct Example {
  std::string command;
  Lines output;
};

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const auto& line : lines) text += line + "\n";
  return text;
}

std::vector<Block> blocks_of(const std::string& page) {
  std::vector<Block> blocks;
  bool is_open = false;
  for (const auto& line : lines_of(page)) {
    if (line.starts_with("```")) {
      is_open = !is_open;
      if (is_open) blocks.push_back({line.substr(3), {}});
    } else if (is_open) {
      blocks.back().lines.push_back(line);
    }
  }
  BOOST_TEST(!is_open, "a fenced block is not closed");
  return blocks;
}

std::vector<Example> examples_of(const Block& console) {
  std::vector<Example> examples;
  for (const auto& line : console.lines) {
    if (line.starts_with("$ ")) {
      examples.push_back({line.substr(2), {}});
    } else {
      BOOST_TEST_REQUIRE(!examples.empty(), "output before any command: " << line);
      examples.back().output.push_back(line);
    }
  }
  return examples;
}

/// Splits at spaces outside single quotes, which is all of the shell that the pages use.
Lines words_of(const std::string& command) {
  Lines words(1);
  bool is_quoted = false;
  for (const char letter : command) {
    if (letter == '\'') {
      is_quoted = !is_quoted;
    } else if (letter == ' ' && !is_quoted) {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  return words;
}

bool matches(std::span<const std::string> pattern, std::span<const std::string> lines) {
  if (pattern.empty()) return lines.empty();
  if (pattern[0] != "...") {
    return !lines.empty() && pattern[0] == lines[0] &&
           matches(pattern.subspan(1), lines.subspan(1));
  }
  for (std::size_t skipped = 0; skipped <= lines.size(); ++skipped) {
    if (matches(pattern.subspan(1), lines.subspan(skipped))) return true;
  }
  return false;
}

void run_console(const Block& console, const Workspace& workspace) {
  const auto examples = examples_of(console);
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Example& example = examples[i];
    const Lines words = words_of(example.command);
    BOOST_TEST_REQUIRE(words[0] == "exactinfo");
    const Outcome outcome = workspace.run({words.begin() + 1, words.end()});
    const std::string printed = outcome.out + outcome.err;
    BOOST_TEST(matches(example.output, lines_of(printed)), example.command << "\n" << printed);

    const bool shows_code = i + 1 < examples.size() && examples[i + 1].command == "echo $?";
    const int code = shows_code ? std::stoi(joined(examples[++i].output)) : 0;
    BOOST_TEST(exits(outcome, static_cast<Exit>(code)));
  }
}

/// Returns the number of console blocks.
int run_page(const std::string& page) {
  const Workspace workspace;
  std::filesystem::copy(source_path("cases"), workspace.path("cases"),
                        std::filesystem::copy_options::recursive);
  int consoles = 0;
  for (const auto& block : blocks_of(read_file(source_path(page)))) {
    if (block.info == "console") {
      run_console(block, workspace);
      ++consoles;
    } else if (block.info.find(" title=\"") != std::string::npos) {
      const std::size_t begin = block.info.find('"') + 1;
      workspace.write(block.info.substr(begin, block.info.rfind('"') - begin), joined(block.lines));
    }
  }
  return consoles;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(docs)

BOOST_AUTO_TEST_CASE(the_readme_prints_what_it_shows) { BOOST_TEST(run_page("README.md") > 0); }

BOOST_AUTO_TEST_CASE(every_page_prints_what_it_shows) {
  int consoles = 0;
  for (const auto& name : files_under(source_path("docs"))) {
    if (!name.ends_with(".md")) continue;
    BOOST_TEST_CONTEXT(name) { consoles += run_page("docs/" + name); }
  }
  BOOST_TEST(consoles > 0);
}

BOOST_AUTO_TEST_CASE(only_an_ellipsis_skips_lines) {
  BOOST_TEST(matches(Lines{"a", "...", "d"}, Lines{"a", "b", "c", "d"}));
  BOOST_TEST(!matches(Lines{"a", "...", "c"}, Lines{"a", "b", "c", "d"}));
  BOOST_TEST(!matches(Lines{"a", "c"}, Lines{"a", "b", "c"}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
