#include "lib/case/yaml.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "lib/base/error.hpp"

namespace exactinfo {
namespace {

std::string_view view(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// Replaces each `<<` by the entries of its maps. A map's own keys win, and then the earliest.
void expand_merge_keys(Tree& tree, const std::string& file) {
  for (Tree& child : tree.children) expand_merge_keys(child, file);
  if (tree.find("<<") == nullptr) return;
  std::set<std::string> taken;
  for (const Tree& child : tree.children) taken.insert(child.key);
  for (Tree& child : std::exchange(tree.children, {})) {
    if (child.key != "<<") {
      tree.push(std::move(child));
      continue;
    }
    const bool has_several = child.kind == Tree::Kind::list;
    for (Tree& merged : has_several ? std::span(child.children) : std::span(&child, 1)) {
      if (merged.kind != Tree::Kind::map)
        Place{file, child.key_line}.fail("'<<' merges maps; give it one, or a list of them");
      for (Tree& entry : merged.children) {
        if (taken.insert(entry.key).second) tree.push(std::move(entry));
      }
    }
  }
}

class YamlReader {
 public:
  YamlReader(std::string_view text, const std::string& file)
      : text_(text), file_(file), builder_(file) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Tree read() {
    while (advance()) handle(line());
    for (const auto& [name, anchor_line] : unused_anchors_) {
      Place{file_, anchor_line}.fail(fmt::format(
          "YAML takes {} for an anchor, which nothing uses; remove it, or put the value in quotes",
          in_quotes("&" + name)));
    }
    Tree document = builder_.take();
    expand_merge_keys(document, file_);
    return document;
  }

  /// Fails if there are too many values. An anchored one counts twice, as it is kept for aliases.
  void count() {
    std::map<std::string, std::size_t> sizes;
    std::vector<std::pair<std::string, std::size_t>> open;  // Each anchor, and the count before it.
    std::size_t nodes = 0;
    std::size_t kept = 0;
    while (advance() && open.size() <= kDeepestTree) {
      const auto type = event_.type;
      if (type == YAML_SCALAR_EVENT) {
        const std::size_t size = nodes_of_text(event_.data.scalar.length);
        if (!view(event_.data.scalar.anchor).empty())
          sizes[std::string(view(event_.data.scalar.anchor))] = size;
        nodes += size;
      } else if (type == YAML_ALIAS_EVENT) {
        nodes += sizes[std::string(view(event_.data.alias.anchor))];
      } else if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) {
        open.emplace_back(
            view(type == YAML_MAPPING_START_EVENT ? event_.data.mapping_start.anchor
                                                  : event_.data.sequence_start.anchor),
            nodes++);
      } else if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) {
        if (const auto& [anchor, before] = open.back(); !anchor.empty())
          kept += sizes[anchor] = nodes - before;
        open.pop_back();
      }
      if (nodes + kept > kMostTreeNodes) require_few_nodes(nodes + kept, {file_, line()});
    }
  }

 private:
  bool advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) fail();
    return event_.type != YAML_STREAM_END_EVENT;
  }

  int line() const { return static_cast<int>(event_.start_mark.line) + 1; }
  void handle(int line) {
    switch (event_.type) {
      case YAML_DOCUMENT_START_EVENT:
        if (std::exchange(has_document_, true)) {
          Place{file_, line}.fail("a second YAML document starts here; keep one case in a file");
        }
        break;
      case YAML_SCALAR_EVENT:
        scalar(line);
        break;
      case YAML_ALIAS_EVENT:
        alias(line);
        break;
      case YAML_SEQUENCE_START_EVENT:
        check_tag(view(event_.data.sequence_start.tag));
        open_anchors_.emplace_back(view(event_.data.sequence_start.anchor));
        builder_.open(Tree::Kind::list, line);
        break;
      case YAML_MAPPING_START_EVENT:
        check_tag(view(event_.data.mapping_start.tag));
        open_anchors_.emplace_back(view(event_.data.mapping_start.anchor));
        builder_.open(Tree::Kind::map, line);
        break;
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        remember(open_anchors_.back(), builder_.close());
        open_anchors_.pop_back();
        break;
      default:
        break;
    }
  }

  /// Only a tag that leaves the meaning of the text as it is can be passed over.
  void check_tag(std::string_view tag) const {
    constexpr std::string_view kCore = "tag:yaml.org,2002:";
    constexpr std::array<std::string_view, 8> kHarmless{"!!str",  "!!int", "!!float", "!!bool",
                                                        "!!null", "!!seq", "!!map",   "!!merge"};
    if (tag.empty()) return;
    const std::string typed =
        tag.starts_with(kCore) ? fmt::format("!!{}", tag.substr(kCore.size())) : std::string(tag);
    if (std::ranges::count(kHarmless, typed) > 0) return;
    Place{file_, line()}.fail(
        fmt::format("the YAML tag '{}' cannot be read; write a plain value such as 1/4, and 'not' "
                    "to negate a condition",
                    printable(typed)));
  }

  void scalar(int line) {
    const auto& data = event_.data.scalar;
    check_tag(view(data.tag));
    Tree tree = Tree::string({reinterpret_cast<const char*>(data.value), data.length});
    remember(view(data.anchor), tree);
    const bool is_plain = data.style == YAML_PLAIN_SCALAR_STYLE && view(data.tag) != YAML_STR_TAG;
    // Without quotes, the anchor may have been meant as the first word of the value.
    if (is_plain && data.anchor != nullptr) unused_anchors_.emplace(view(data.anchor), line);
    const bool is_null =
        view(data.tag) == YAML_NULL_TAG ||
        (is_plain && (tree.text.empty() || tree.text == "~" || tree.text == "null"));
    add(is_null && !builder_.expects_key() ? Tree() : std::move(tree), line);
  }

  void alias(int line) {
    const std::string name(view(event_.data.alias.anchor));
    const auto found = anchors_.find(name);
    if (found == anchors_.end()) {
      Place{file_, line}.fail(fmt::format("the alias {} has no anchor before it", in_quotes(name)));
    }
    unused_anchors_.erase(name);
    add(found->second, line);
  }

  void add(Tree tree, int line) {
    if (builder_.expects_key() && tree.is_scalar()) return builder_.key(std::move(tree.text), line);
    builder_.value(std::move(tree), line);
  }

  void remember(std::string_view anchor, const Tree& tree) {
    if (!anchor.empty()) anchors_[std::string(anchor)] = tree;
  }

  [[noreturn]] void fail() const {
    const std::string_view problem = parser_.problem != nullptr ? parser_.problem : "out of memory";
    if (parser_.error == YAML_READER_ERROR) {
      const auto line = std::ranges::count(text_.substr(0, parser_.problem_offset), '\n') + 1;
      Place{file_, static_cast<int>(line)}.fail(
          fmt::format("{}; save the file as UTF-8 text", problem));
    }
    const std::string context =
        parser_.context == nullptr
            ? ""
            : fmt::format(" {} from line {}", parser_.context, parser_.context_mark.line + 1);
    Place{file_, static_cast<int>(parser_.problem_mark.line) + 1}.fail(
        fmt::format("not valid YAML: {}{}; {}", problem, context,
                    text_.find("\u00a0") != std::string::npos
                        ? "the file has a no-break space, so type a plain one"
                        : "check brackets, quotes and indentation (spaces, not tabs)"));
  }

  std::string_view text_;
  const std::string& file_;
  TreeBuilder builder_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  bool has_document_ = false;
  std::map<std::string, Tree> anchors_;
  std::map<std::string, int> unused_anchors_;  ///< Those of plain scalars, with their lines.
  std::vector<std::string> open_anchors_;
};

}  // namespace

std::string json_as_yaml(std::string_view text) {
  constexpr int kPair = 12;
  std::string result;
  for (std::size_t at = 0; (at = text.find('\\')) != std::string::npos;) {
    unsigned high = 0;
    unsigned low = 0;
    int size = 0;
    std::sscanf(std::string(text.substr(at, kPair)).c_str(), "\\u%4x\\u%4x%n", &high, &low, &size);
    const bool is_pair = size == kPair && high >> 10 == 0x36 && low >> 10 == 0x37;
    result += text.substr(0, is_pair ? at : at + 2);
    if (is_pair)
      result += fmt::format("\\U{:08x}", 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF));
    text.remove_prefix(std::min(text.size(), at + (is_pair ? kPair : 2)));
  }
  return result.append(text);
}

Tree parse_yaml(std::string_view text, const std::string& file) {
  if (text.size() > kMostTreeNodes || text.find('&') != std::string::npos)
    YamlReader(text, file).count();
  return YamlReader(text.data() == nullptr ? "" : text, file).read();
}

}  // namespace exactinfo
