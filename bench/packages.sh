# shellcheck shell=bash
# The peers' packages. Source tools/common.sh first.

need_peer_packages() {
  need_packages libflint-dev python3-numpy python3-scipy python3-sympy python3-yaml time toulbar2
  # Arb and Calcium are part of FLINT from its version 3.
  has_header flint/arb.h || need_packages libflint-arb-dev libcalcium-dev libantic-dev
}
