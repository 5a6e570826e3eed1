#pragma once

#include "lib/document/tree.hpp"
#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// In the format of docs/certificates.md. Nothing rests on this, since `check` only reads.
Tree write_certificate(const Instance& instance, const Conclusions& conclusions);

/// Whether this text presents itself as a certificate, valid or not.
bool looks_like_certificate(std::string_view text);

}  // namespace exactinfo
