#pragma once

// The readers of each part of a case. Each may rely on those declared before it.

#include "lib/case/case.hpp"
#include "lib/document/field.hpp"

namespace exactinfo {

/// A user can be asked what a doubtful case means. A stored one, as in a certificate, cannot
/// change.
enum class Author : std::uint8_t { user, program };

/// `inputs`, `outputs`, `K`, and every table.
void read_laws(const Field& root, Case& result);
/// An encoder, a router or a decoder, as `kind` is 'q', 'r' or 'g': one of the case's `own` laws,
/// or if that is null a member of a class.
CostedTable read_part(const Field& field, char kind, GivenLaws* own, Case& result);
/// `complexity` and `graph`.
void read_complexity(const Field& root, Instance& instance);
/// `encoders`, `routers`, `decoders`, `induced_pairs` and `pair_costs`.
void read_classes(const Field& root, Case& result);
/// `strategy` and `latents`. It settles K.
void read_latents(const Field& root, Author author, Case& result);

/// `eta`, `samples`, `variance_proxy` and `observed`.
void read_sampling(const Field& root, Instance& instance);

/// `crosscheck`.
void read_crosschecks(const Field& root, Instance& instance);

/// The indices of symbols on an axis: by name if every one is a name, and else by number.
std::vector<std::size_t> read_indices(const std::vector<Field>& symbols, const Axis& axis,
                                      std::string_view what);

/// Fails at `key`, if the case has it, saying that it `cause`.
void forbid(const Field& root, std::string_view key, std::string_view cause);

}  // namespace exactinfo
