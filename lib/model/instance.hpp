#pragma once

#include "lib/model/cache_keys.hpp"
#include "lib/model/classes.hpp"
#include "lib/model/crosscheck.hpp"
#include "lib/model/shaped_table.hpp"

namespace exactinfo {

/// A joint law of named variables: one row, in row-major order of the variables.
struct JointLaw {
  std::vector<std::string> variables;
  ShapedTable law;
};

/// A case's own laws, as they were read.
struct GivenLaws {
  /// Those of mu, p, joint, q, r and g that are given as logits, by key.
  std::map<std::string, ShapedTable> logits;
  /// All of them, with the support of each of those in its place.
  std::optional<Source> source_support;
  OwnTriple triple_support;
};

struct Claim {
  std::string id;
  SourceText condition;
};

/// What is to be decided.
struct Questions {
  std::optional<std::vector<SourceText>> check;
  std::vector<Crosscheck> crosschecks;
  std::vector<Claim> claims;
  std::optional<bool> frontier;  ///< Whether to find the frontier, if the case says.
};

struct Family;

/// Everything that a certificate speaks about. A rule is given only the parts that it needs.
struct Instance : Setting {
  std::string title;
  OwnTriple triple;
  /// Set if some law holds logits. `source` and `triple` have no table for such a part.
  std::optional<GivenLaws> with_logits;
  std::optional<JointLaw> joint;
  std::map<std::string, ShapedTable> tables;

  Pricing pricing;
  LatentClass latents;
  std::optional<Classes> classes;
  Tolerance tolerance;
  Sampling sampling;

  Questions questions;
  Place params_place;
  /// For a sweep, all its instances; the rest of this one is then only the first base.
  std::shared_ptr<const Family> family;

  void set_laws(GivenLaws laws);
  /// For what is given and what is live, whether or not there are logits.
  const std::optional<Source>& source_support() const {
    return with_logits ? with_logits->source_support : source;
  }
  const OwnTriple& triple_support() const {
    return with_logits ? with_logits->triple_support : triple;
  }
  /// Null unless this key holds logits.
  const ShapedTable* logits_under(const std::string& key) const;
  Depends logit_parts() const;
  /// Which of q, r and g the case gives.
  Depends given_parts() const;

  operator LatentProblem() const { return {*this, pricing, latents}; }
  operator EncoderProblem() const { return {*this, pricing, classes.value(), triple, tolerance}; }
};

/// The same parts, with those from which the instance derives a table that it does not give.
Depends with_origins(Depends parts, const Instance& instance);

/// Whether the instance's own pair has a cost even if it holds logits: its own, or a continuous
/// one.
bool can_price_logits(const Instance& instance);

}  // namespace exactinfo
