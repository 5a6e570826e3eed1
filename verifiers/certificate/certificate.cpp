#include "verifiers/certificate/certificate.hpp"

#include <fmt/format.h>

#include "verifiers/certificate/evidence_reader.hpp"
#include "verifiers/certificate/instance_reader.hpp"
#include "verifiers/certificate/tally_reader.hpp"

namespace exactinfo {
namespace {

Recovery read_recovery(const Field& root) {
  if (root.at("recovered").is_null()) {
    if (root.find("recovered_among")) root.fail("'recovered_among' needs an answer in 'recovered'");
    return {};
  }
  const Field among = root.at("recovered_among");
  const auto population = static_cast<Population>(among.choice(kPopulationNames));
  if (population != Population::latents && population != Population::encoders)
    among.fail("recovery is among latents or encoders");
  return {Truth::of(root.at("recovered").boolean()), population};
}

}  // namespace

StatedValue read_stated_value(const Field& value) {
  value.allow_only({"exact", "decimal", "lower", "upper"});
  StatedValue stated{value.key(), {}, {}, value.at("lower").text(), value.at("upper").text()};
  if (const auto exact = value.find("exact")) stated.exact = exact->text();
  if (const auto decimal = value.find("decimal")) stated.decimal = decimal->text();
  return stated;
}

StatedResult read_stated_result(const Field& statement) {
  StatedResult stated;
  stated.id = statement.at("id").text();
  stated.verdict = static_cast<Verdict>(statement.at("verdict").choice(kVerdictNames));
  if (const auto counts = statement.find("counts")) {
    counts->allow_only({kVerdictNames.begin(), kVerdictNames.end()});
    stated.counts.emplace();
    for (std::size_t i = 0; i < kVerdictNames.size(); ++i)
      stated.counts->at(i) = read_natural(counts->at(kVerdictNames.at(i)));
  }
  for (const Field& value : statement.at("values").entries())
    stated.values.push_back(read_stated_value(value));
  return stated;
}

Certificate read_certificate(const Field& root) {
  const auto format = root.find("format");
  if (!format || !format->is(kCertificateFormat)) root.fail("this is not an exactinfo certificate");
  if (root.at("version").non_negative() != kCertificateVersion) {
    root.fail(fmt::format("its version is {}, not {}; use `exactinfo upgrade` on an older one",
                          in_quotes(root.at("version").text()), kCertificateVersion));
  }
  root.allow_only(
      {"format", "version", "instance", "recovered", "recovered_among", "statements", "evidence"});
  Certificate certificate{read_instance(root.at("instance")), read_recovery(root), {}, {}};
  for (const Field& statement : root.at("statements").items()) {
    statement.allow_only({"id", "formula", "scope", "verdict", "counts", "values"});
    StatedResult& stated = certificate.results.emplace_back(read_stated_result(statement));
    stated.scope = read_scope(statement.at("scope"));
    if (const auto formula = statement.find("formula")) stated.formula = formula->text();
  }
  certificate.evidence = read_evidence(root.at("evidence"), certificate.instance, read_instance);
  return certificate;
}

}  // namespace exactinfo
