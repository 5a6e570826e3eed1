#pragma once

#include <algorithm>

#include "lib/explain/conclusions.hpp"
#include "lib/model/instance.hpp"
#include "lib/present/summary.hpp"

namespace exactinfo {

/// The indented lines of a summary, and the findings that they are drawn from.
class SummaryLines {
 public:
  SummaryLines(const Instance& instance, const Conclusions& conclusions)
      : instance_(instance), conclusions_(conclusions) {}

  const Instance& instance() const { return instance_; }
  const Conclusions& conclusions() const { return conclusions_; }
  const std::vector<SummaryLine>& all() const { return lines_; }

  /// The value, or the exhibit, of this name in a built-in statement; null if there is none.
  const Real* value(std::string_view name) const;
  const Exhibit* exhibit(std::string_view role) const;

  void add(std::string_view label, std::string_view text);
  /// A line under the last one, unless the text is empty.
  void add_remark(std::string_view text) {
    if (!text.empty()) add("", text);
  }
  /// Whether the case has both hard latents and classes, so that each line must say which it is of.
  bool has_two_classes() const;
  /// Takes over other lines, each labelled one ending in these words.
  void append(const SummaryLines& other, std::string_view ending);
  /// The value in full, if there is one of this name.
  void add_value(std::string_view name);
  void add_latent(std::string_view label, std::string_view verb, const ShownLatent& latent);

  void add_encoder(std::string_view label, const std::string& lead, const ShownEncoder& shown);

  /// A latent or an encoder. A latent that has been shown already is only referred to.
  void add_exhibit(std::string_view verb, const Exhibit& exhibit);

 private:
  std::span<const Result> built_in() const;

  const Instance& instance_;
  const Conclusions& conclusions_;
  std::vector<SummaryLine> lines_;
  std::vector<Latent> shown_;
};

/// Adds the margin, the slopes, the budgets and any rival, and returns the answer as a sentence.
/// Returns nothing if the case has no hard latents.
std::string summarise_latents(SummaryLines& lines);

/// The same for the profiled margin.
std::string summarise_encoders(SummaryLines& lines);

/// Adds the counts of each statement of a sweep, and returns the answer and the setting.
Summary summarise_sweep(SummaryLines& lines);

void summarise_crosscheck(SummaryLines& lines, const Crosscheck& crosscheck,
                          const Finding& finding);
void summarise_samples(SummaryLines& lines);
void summarise_causes(SummaryLines& lines, const std::vector<Cause>& causes);

}  // namespace exactinfo
