#include "lib/engine/version_1.hpp"

#include <algorithm>

#include "lib/case/case_reader.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/output/tree_difference.hpp"
#include "lib/present/results_writer.hpp"
#include "verifiers/certificate/evidence_reader.hpp"
#include "verifiers/kernel/agenda.hpp"

namespace exactinfo {
namespace {

/// A statement that is added later must not be missed in these certificates.
constexpr std::array<std::string_view, 24> kStatementsOfVersion1{
    "induced-law",        "elbo-decomposition", "soft-score",         "gap-zero",
    "max-info",           "marginal-fidelity",  "distance-order",     "distance-zero",
    "hard-factorization", "hard-elbo",          "relabel-invariance", "budget-interval",
    "penalized-recovery", "slope-interval",     "hard-elbo-recovery", "weak-only",
    "profile-identity",   "profiled-recovery",  "fidelity-limit",     "zero-gap",
    "uniform-deviation",  "sample-bound",       "class-bounds",       "observed-sample"};

Instance read_as_case(const Field& field) {
  if (field.find("expect")) field.fail("an instance cannot have 'expect'");
  return read_case(field.tree(), field.place().file).instance;
}

void require_statements_of_its_time(const Field& root, const Certificate& certificate) {
  Names names(certificate.instance);
  for (const std::string& id : Agenda(certificate.instance, names).ids()) {
    if (std::ranges::count(kStatementsOfVersion1, id) >
        std::ranges::count(certificate.results, id, &StatedResult::id))
      root.fail("the statement " + in_quotes(id) + " is missing");
  }
}

/// `minimiser_distance` was the distance of the witness for `min_loss`, or else had no bounds.
bool is_distance_of_witness(const Field& value, const Tree& derived, const Instance& instance) {
  if (value.at("lower").is("-inf") && value.at("upper").is("inf") && !value.find("decimal"))
    return true;
  const Tree* part = &derived;
  for (const char* key : {"witness", "min_loss", "values",
                          instance.tolerance.distance == Distance::weak ? "d_weak" : "d_strong"}) {
    if (part != nullptr) part = part->find(key);
  }
  return part != nullptr && !difference(value.tree(), *part);
}

}  // namespace

bool is_version_1(const Field& root) {
  const auto format = root.find("format");
  const auto version = root.find("version");
  return format && format->is(kCertificateFormat) && version && version->is("1");
}

Certificate read_version_1(const Field& root) {
  root.allow_only({"format", "version", "instance", "recovered", "statements", "evidence"});
  Certificate certificate{read_as_case(root.at("instance")), {}, {}, {}};
  // The class was the one that the statements had asked about.
  if (!root.at("recovered").is_null())
    certificate.recovery.truth = Truth::of(root.at("recovered").boolean());
  for (const Field& statement : root.at("statements").items()) {
    statement.allow_only({"id", "verdict", "counts", "reason", "method", "values", "witness"});
    certificate.results.push_back(read_stated_result(statement));
  }
  certificate.evidence = read_evidence(root.at("evidence"), certificate.instance, read_as_case);
  require_statements_of_its_time(root, certificate);
  return certificate;
}

void reconcile_version_1(const Field& root, Certificate& certificate, const Conclusions& derived) {
  const Tree printed = write_statements(derived.results, certificate.instance,
                                        certificate.evidence.digits.value_or(kDefaultDigits));
  const auto statements = root.at("statements").items();
  for (std::size_t i = 0; i < statements.size(); ++i) {
    const Tree& own = printed.children.at(i);
    const auto witness = statements[i].find("witness");
    const bool is_skipped = certificate.results[i].verdict == Verdict::undecided &&
                            certificate.results[i].values.empty() && !certificate.instance.family;
    if (witness && statements[i].at("verdict").is(own.find("verdict")->text) && !is_skipped) {
      const Tree* expected = own.find("witness");
      if (const auto first =
              difference(witness->tree(), expected != nullptr ? *expected : Tree(), "witness"))
        statements[i].fail(*first);
    }
    std::erase_if(certificate.results[i].values, [&](const StatedValue& stated) {
      const Field value = statements[i].at("values").at(stated.name);
      if (certificate.results[i].id == "profiled-recovery" && stated.name == "minimiser_distance")
        return is_distance_of_witness(value, own, certificate.instance);
      const Tree* same = own.find("values")->find(stated.name);
      return same != nullptr && !difference(value.tree(), *same);
    });
  }
}

}  // namespace exactinfo
