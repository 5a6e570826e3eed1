#include "lib/io/certificate.hpp"

#include <fmt/format.h>

#include "lib/io/case_reader.hpp"
#include "lib/io/case_writer.hpp"
#include "lib/io/evidence_format.hpp"
#include "lib/io/results_writer.hpp"

namespace exactinfo {

Tree write_certificate(const Instance& instance, const Conclusions& conclusions) {
  Tree root = Tree::map();
  root.add("format", Tree::string(kCertificateFormat));
  root.add("version", Tree::number(kCertificateVersion));
  root.add("instance", write_instance(instance));
  const Truth recovered = conclusions.recovered;
  root.add("recovered", recovered.is_unknown() ? Tree() : Tree::boolean(recovered.is_true()));
  root.add("statements", write_statements(conclusions.results, instance,
                                          conclusions.evidence.digits.value_or(kDefaultDigits)));
  root.add("evidence", write_evidence(conclusions.evidence, instance));
  return root;
}

Premises read_premises(const Tree& certificate, const std::string& path) {
  const Field root(certificate, path);
  const auto format = root.find("format");
  if (!format || !format->is(kCertificateFormat)) root.fail("this is not an exactinfo certificate");
  if (root.at("version").non_negative() != kCertificateVersion) {
    root.fail(fmt::format("this exactinfo checks certificates of version {}, not {}",
                          kCertificateVersion, in_quotes(root.at("version").text())));
  }
  if (root.at("instance").find("expect")) root.fail("an instance cannot have 'expect'");
  Premises premises{read_case(root.at("instance").tree(), path).instance, {}};
  premises.evidence = read_evidence(root.at("evidence"), premises.instance);
  return premises;
}

bool looks_like_certificate(std::string_view text) {
  return text.find(fmt::format("\"{}\"", kCertificateFormat)) != std::string_view::npos;
}

}  // namespace exactinfo
