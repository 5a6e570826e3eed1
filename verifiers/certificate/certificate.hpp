#pragma once

// What a certificate states, as read from the format of docs/certificates.md.

#include "lib/document/field.hpp"
#include "lib/model/instance.hpp"
#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

constexpr std::string_view kCertificateFormat = "exactinfo-certificate";
constexpr std::size_t kCertificateVersion = 2;

/// What is said of a number. Each part is text, which is read only when it is judged.
struct StatedValue {
  std::string name;
  std::optional<std::string> exact;
  std::optional<std::string> decimal;
  std::string lower;
  std::string upper;
};

struct StatedResult {
  std::string id;
  std::optional<std::string> formula;
  Verdict verdict = Verdict::undecided;
  /// Nothing is no claim about the scope, which only an older format may leave out.
  std::optional<Scope> scope;
  std::optional<std::array<Integer, 4>> counts;
  std::vector<StatedValue> values;
};

struct Certificate {
  Instance instance;
  Recovery recovery;
  std::vector<StatedResult> results;
  Evidence evidence;
};

/// These throw InputError for anything that is not well formed.
Certificate read_certificate(const Field& root);
StatedValue read_stated_value(const Field& value);
/// Without its formula and its scope.
StatedResult read_stated_result(const Field& statement);

}  // namespace exactinfo
