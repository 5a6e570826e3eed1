#pragma once

#include "lib/case/case_reader.hpp"
#include "lib/engine/grade.hpp"
#include "lib/engine/options.hpp"
#include "lib/number_text/decimal.hpp"

namespace exactinfo::cli {

/// Everything that the command line can say.
struct Arguments {
  std::vector<std::string> paths;
  std::vector<std::string> expressions;
  Options options;
  Overrides overrides;
  std::vector<std::string> series;  ///< Each KEY=V1,V2,...
  bool json = false;
  bool csv = false;
  std::string out = "certificates";
  std::string baseline;
  bool update_baseline = false;
  std::string case_path;
  bool needs_every_case = false;
  Signature signature{Divergence::kl, RowKind::probs, FloatType::float64};
  RowKind q_kind = RowKind::probs;
  bool has_q_kind = false;
  std::ptrdiff_t axis = -1;
  Unit unit = Unit::nats;
  std::uint64_t seed = 1;
  std::string junit;
  std::string file;  ///< What `report` or `init` writes.
  std::string figure;
  std::string vectors;
  std::string answers;
  double pass_mark = kDefaultPassMark;
};

Status run_verify(const Arguments& arguments);
Status run_check(const Arguments& arguments);
Status run_upgrade(const Arguments& arguments);
Status run_eval(const Arguments& arguments);
Status run_report(const Arguments& arguments);
Status run_init(const Arguments& arguments);
Status run_list(const Arguments& arguments);
Status run_reference(const Arguments& arguments);
Status run_vectors(const Arguments& arguments);
Status run_grade(const Arguments& arguments);

}  // namespace exactinfo::cli
