#pragma once

#include "lib/information/log_joint.hpp"
#include "lib/information/triple.hpp"
#include "lib/model/instance.hpp"

namespace exactinfo {

/// The quantities of an instance's own triple where some of its tables hold logits. Each is an
/// enclosure, unless the supports alone make it zero or infinite.
class LogitTriple {
 public:
  /// It refers to the instance.
  explicit LogitTriple(const Instance& instance);
  LogitTriple(const LogitTriple&) = delete;
  LogitTriple& operator=(const LogitTriple&) = delete;

  /// Of X, Y, Z and S.
  LogJoint& law() { return law_; }

  Real reconstruction();
  Real rate();
  Real cost();
  Real loss();
  Real dec_gap();
  Real prior_gap();
  Real marginal_kl();
  Real d_weak() { return law_.variation(kZ, kS, kX); }
  Real d_strong() { return law_.variation(kZ, kS); }

 private:
  /// Some triples (x, y, z), by their places in each kind of table.
  struct Places {
    std::vector<std::size_t> in_source, in_encoder, in_router, in_decoder;
  };

  Places places_where(
      const std::function<bool(std::size_t, std::size_t, std::size_t)>& is_wanted) const;
  LogList logs_of(const std::string& key, const Table& table) const;
  LogJoint make_law() const;
  LogList router();
  LogList decoder();
  Real unless_infinite(const Real& on_supports, const LogList& logs) const;

  const Instance& instance_;
  const OwnTriple& given_;
  Setting support_setting_;
  Table support_encoder_;
  Triple supports_;  ///< It tells which terms are infinite.
  Places outcomes_;
  LogJoint law_;
};

}  // namespace exactinfo
