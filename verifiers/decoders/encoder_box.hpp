#pragma once

#include <memory>
#include "verifiers/decoders/programme.hpp"

namespace exactinfo {

/// An interval of probabilities, in units of 1/kCertain.
struct Span {
  static constexpr int kBits = 44;
  static constexpr std::int64_t kCertain = std::int64_t{1} << kBits;

  std::int64_t low = 0;
  std::int64_t high = kCertain;

  bool operator==(const Span&) const = default;
};

/// Narrows the spans of one law to what the others leave of 1. Returns false if none is left.
bool narrow_to_law(std::span<Span> law);

/// A set of encoders, by a span for each label of each group of a programme. The variables are
/// numbered by group and then by label. It refers to the programme.
class EncoderBox {
 public:
  /// All encoders of finite loss, or all such hard ones.
  EncoderBox(const FreeProgramme& programme, bool is_hard);

  bool is_empty() const { return is_empty_; }
  const std::vector<Span>& spans() const { return spans_; }
  std::span<const Span> group(std::size_t index) const {
    return std::span(spans_).subspan(index * programme_->labels, programme_->labels);
  }
  /// Whether a variable is only ever 0 or 1.
  bool is_binary(std::size_t variable) const {
    return is_hard_ && variable < programme_->cells.size() * programme_->labels;
  }

  /// Keeps the encoders at which the variable is in this span too.
  void restrict(std::size_t variable, Span span);
  /// Whether exchanging two labels maps the box, the class and the loss to themselves.
  bool is_symmetric(std::size_t a, std::size_t b) const;

 private:
  void narrow_group(std::size_t group);
  void narrow_shares(std::size_t site);

  const FreeProgramme* programme_;
  bool is_hard_;
  bool is_empty_ = false;
  std::shared_ptr<const std::vector<std::int64_t>> floors_;  ///< Of p(y|x) in units, by cell.
  std::vector<Span> spans_;
};

}  // namespace exactinfo
