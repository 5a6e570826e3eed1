#pragma once

#include "lib/information/triple.hpp"
#include "verifiers/latents/hard_class.hpp"

namespace exactinfo {

/// The exact triple (q_phi, r_phi, g_phi) of a hard latent, with all three tables written out.
struct HardTriple {
  HardTriple(const Setting& setting, const Member& member)
      : encoder(one_hot(member.labels, setting.labels.size)),
        pair(*setting.source, member.labels, setting.labels.size),
        triple({setting, &encoder, &pair.router, &pair.decoder,
                [cost = member.point.cost](Triple&) { return cost; }}) {}
  HardTriple(const HardTriple&) = delete;
  HardTriple& operator=(const HardTriple&) = delete;

  Table encoder;
  InducedPair pair;
  Triple triple;
};

}  // namespace exactinfo
