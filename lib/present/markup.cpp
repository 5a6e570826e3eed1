#include "lib/present/markup.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "lib/base/error.hpp"
#include "lib/document/json.hpp"
#include "lib/output/json_writer.hpp"

namespace exactinfo {
namespace {

/// XML has no control characters but line breaks, nothing that is not Unicode, and neither
/// U+FFFE nor U+FFFF.
std::string legal(std::string_view text) {
  std::string result;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string::npos;
       text.remove_prefix(end + 1))
    result += printable(text.substr(0, end)) + '\n';
  result = as_utf8(result + printable(text));
  boost::replace_all(result, "\xEF\xBF\xBE", "\\ufffe");
  boost::replace_all(result, "\xEF\xBF\xBF", "\\uffff");
  return result;
}

}  // namespace

Attribute::Attribute(const char* key, double number)
    : name(key), value(fmt::format("{:.2f}", number)) {
  value.erase(value.find_last_not_of('0') + 1);
  if (value.ends_with('.')) value.pop_back();
}

Element::Element(const char* name, const std::vector<Attribute>& attributes)
    : Element(std::make_shared<pugi::xml_document>(), nullptr, name, attributes) {}

Element::Element(std::shared_ptr<pugi::xml_document> document, pugi::xml_node_struct* parent,
                 const char* name, const std::vector<Attribute>& attributes)
    : document_(std::move(document)) {
  pugi::xml_node node =
      (parent == nullptr ? document_->root() : pugi::xml_node(parent)).append_child(name);
  for (const auto& [key, value] : attributes) node.append_attribute(key) = legal(value).c_str();
  node_ = node.internal_object();
}

Element Element::add(const char* name, const std::vector<Attribute>& attributes) const {
  return {document_, node_, name, attributes};
}

Element Element::add(const char* name, const std::vector<Attribute>& attributes,
                     std::string_view text) const {
  Element child = add(name, attributes);
  child.add_text(text);
  return child;
}

void Element::add_text(std::string_view text) const {
  pugi::xml_node(node_).append_child(pugi::node_pcdata).set_value(legal(text).c_str());
}

void Element::add_copy(const Element& other) const {
  pugi::xml_node(node_).append_copy(pugi::xml_node(other.node_));
}

std::string Element::text() const {
  std::ostringstream stream;
  document_->save(stream, "", pugi::format_raw | pugi::format_no_declaration);
  return stream.str() + "\n";
}

}  // namespace exactinfo
