#pragma once

// The certificate format, which docs/certificates.md describes.

#include "lib/evidence/conclusions.hpp"
#include "lib/io/tree.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

constexpr std::string_view kCertificateFormat = "exactinfo-certificate";
constexpr std::size_t kCertificateVersion = 1;

Tree write_certificate(const Instance& instance, const Conclusions& conclusions);

/// The parts of a certificate from which all the rest must follow.
struct Premises {
  Instance instance;
  Evidence evidence;
};

/// Throws InputError if the tree is not a well-formed certificate of a known version.
Premises read_premises(const Tree& certificate, const std::string& path);

/// Whether this text presents itself as a certificate, valid or not.
bool looks_like_certificate(std::string_view text);

}  // namespace exactinfo
