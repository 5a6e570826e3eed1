#pragma once

#include "cli/discovery.hpp"
#include "cli/outcome.hpp"

namespace exactinfo::cli {

/// The certificates that `verify --baseline` compares with, or updates.
class BaselineFolder {
 public:
  explicit BaselineFolder(const Arguments& arguments);

  /// Whether a certificate may not be written to this path.
  bool protects(const std::string& path) const;
  /// Compares a case's fresh certificate with its baseline, and returns notes for the user.
  std::vector<std::string> compare(const Found& input, const Tree& fresh,
                                   RunFailures& failures) const;
  /// Deals with certificates whose cases are gone, and returns notes for the user.
  std::vector<std::string> find_lost(const std::vector<Found>& cases, RunFailures& failures) const;

 private:
  std::string folder_;
  bool updates_;
  bool has_folder_;
};

/// Writes a certificate, unless that would replace a file that is not one.
void save_certificate(const std::string& path, const Tree& certificate);

}  // namespace exactinfo::cli
