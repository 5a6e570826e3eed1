#pragma once

#include "lib/information/log_joint.hpp"
#include "lib/model/pricing.hpp"

namespace exactinfo {

/// A table whose entries need not be rational.
struct LogTable {
  LogList logs;
  Table support;
};

/// C(r, g) under convex measures. It owns what it needs.
Real cost_of_laws(const Setting& setting, const Pricing& pricing, LogTable router,
                  LogTable decoder);

}  // namespace exactinfo
