#include <yaml.h>

#include <stdexcept>

#include "lib/case/yaml.hpp"

namespace exactinfo {
namespace {

int checked(int result) {
  if (result == 0) throw std::runtime_error("cannot write YAML");
  return result;
}

int add_text(yaml_document_t& document, const std::string& text, bool is_null) {
  const bool reads_as_null = text.empty() || text == "~" || text == "null";
  return checked(yaml_document_add_scalar(
      &document, nullptr, reinterpret_cast<const yaml_char_t*>(text.data()),
      static_cast<int>(text.size()),
      reads_as_null && !is_null ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE));
}

int add(yaml_document_t& document, const Tree& tree, bool is_flat) {
  if (tree.kind == Tree::Kind::null) return add_text(document, "null", true);
  if (tree.is_scalar()) return add_text(document, tree.text, false);
  const bool is_map = tree.kind == Tree::Kind::map;
  const int node = checked(
      is_map ? yaml_document_add_mapping(
                   &document, nullptr, is_flat ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE)
             : yaml_document_add_sequence(&document, nullptr, YAML_FLOW_SEQUENCE_STYLE));
  for (const auto& child : tree.children) {
    const int value = add(document, child, true);
    checked(is_map ? yaml_document_append_mapping_pair(&document, node,
                                                       add_text(document, child.key, false), value)
                   : yaml_document_append_sequence_item(&document, node, value));
  }
  return node;
}

}  // namespace

std::string to_yaml(const Tree& tree, bool is_flat) {
  yaml_document_t document;
  checked(yaml_document_initialize(&document, nullptr, nullptr, nullptr, 1, 1));
  add(document, tree, is_flat);

  std::string text;
  yaml_emitter_t emitter;
  checked(yaml_emitter_initialize(&emitter));
  yaml_emitter_set_unicode(&emitter, 1);
  yaml_emitter_set_width(&emitter, -1);
  yaml_emitter_set_output(
      &emitter,
      [](void* target, unsigned char* bytes, std::size_t size) {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), size);
        return 1;
      },
      &text);
  const int result = yaml_emitter_dump(&emitter, &document);  // This frees the document.
  yaml_emitter_delete(&emitter);
  checked(result);
  return text;
}

}  // namespace exactinfo
