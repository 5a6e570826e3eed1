#pragma once

// XML, SVG and HTML. Every text and attribute goes through here, and so stays text.

#include <memory>
#include <string>
#include <vector>

namespace pugi {
class xml_document;
struct xml_node_struct;
}  // namespace pugi

namespace exactinfo {

struct Attribute {
  Attribute(const char* key, std::string_view text) : name(key), value(text) {}
  /// To a hundredth, which is finer than a figure shows.
  Attribute(const char* key, double number);

  const char* name;
  std::string value;
};

/// A part of a document, which it keeps alive.
class Element {
 public:
  /// The root of a new document.
  explicit Element(const char* name, const std::vector<Attribute>& attributes = {});

  /// Each appends a child, and returns it.
  Element add(const char* name, const std::vector<Attribute>& attributes = {}) const;
  Element add(const char* name, const std::vector<Attribute>& attributes,
              std::string_view text) const;
  void add_text(std::string_view text) const;
  void add_copy(const Element& other) const;

  /// The whole document. No element that was given a text is self-closing, as HTML needs.
  std::string text() const;

 private:
  Element(std::shared_ptr<pugi::xml_document> document, pugi::xml_node_struct* parent,
          const char* name, const std::vector<Attribute>& attributes);

  std::shared_ptr<pugi::xml_document> document_;
  pugi::xml_node_struct* node_;
};

}  // namespace exactinfo
