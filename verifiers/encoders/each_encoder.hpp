#pragma once

#include "verifiers/encoders/profiled_class.hpp"

namespace exactinfo {

/// Checks a statement about one encoder on each member of the class, and keeps the first finding of
/// the highest rank, with the encoder that it is about.
inline void check_each_encoder(ProfiledClass& classes, Finding& finding,
                               const std::function<void(Profile&, Finding&)>& check) {
  if (!finding.assume(Truth::of(classes.instance().beta < 1), "beta < 1")) return;
  ProfiledClass::Member* deciding = nullptr;
  for (auto& member : classes.members()) {
    Finding own(finding.detail());
    check(member.profile, own);
    if (finding.absorb(std::move(own))) deciding = &member;
  }
  finding.cover(Population::encoders, classes.is_enumerable());
  if (!finding.is_full()) return;
  finding.explain("checked on " + classes.coverage());
  if (deciding != nullptr && finding.verdict() != Verdict::vacuous) {
    finding.exhibit(
        classes.exhibit("encoder", deciding->name, deciding->profile, classes.instance().distance));
  }
}

}  // namespace exactinfo
