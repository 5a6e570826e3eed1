#include "lib/floats/hard_inputs.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace exactinfo {
namespace {

using Logs = std::vector<double>;

constexpr int kDrawsOfFamily = 8;
constexpr std::size_t kLongRow = 2000;

double stored(double value, FloatType type) {
  return std::isinf(value) ? value : round_to(Rational::from_double(value), type);
}

/// Turns logits into a row of the signature's kind, whose largest weight is about `scale`.
std::vector<double> expressed(Logs row, double scale, const Signature& signature) {
  const double most = std::ranges::max(row);
  double total = 0;
  for (const double value : row) total += std::exp(value - most);
  for (double& value : row) {
    if (signature.kind == RowKind::probs) value = std::exp(value - most) / total;
    if (signature.kind == RowKind::weights) value = std::exp(value - most) * scale;
    if (signature.kind == RowKind::log_probs) value = (value - most) - std::log(total);
    value = stored(value, signature.type);
  }
  return row;
}

/// Each family is made as a pair of rows of logits.
class Families {
 public:
  Families(const Signature& signature, std::uint64_t seed)
      : signature_(signature), format_(format_of(signature.type)), random_(seed) {}

  std::vector<HardInput> run() {
    const double vanishing = format_.least_exponent * std::numbers::ln2;
    const double precision = format_.digits * std::numbers::ln2;
    add("ordinary", [](Logs&, Logs&) {});
    add("equal", [](Logs& p, Logs& q) { q = p; });
    add("zeros", [&](Logs& p, Logs& q) {
      p[0] = -INFINITY;
      if (between(0, 1) < 0.5) q[0] = -INFINITY;
    });
    add("infinite", [](Logs&, Logs& q) { q[0] = -INFINITY; });
    add("masks", [&](Logs& p, Logs& q) {
      p[0] = q[0] = -std::min(std::pow(10, between(4, 38)), std::ldexp(1, format_.most_exponent));
    });
    if (holds_logs(signature_.kind))
      add("surprising", [&](Logs&, Logs& q) { q[0] = -between(1e4, 6e4); });
    add("subnormals", [&](Logs& p, Logs& q) {
      (between(0, 1) < 0.5 ? p : q)[0] = vanishing - between(0, precision / 2);
    });
    add("near-equal", [&](Logs& p, Logs& q) {
      const double distance = std::exp(-precision * between(0.3, 0.8));
      for (std::size_t i = 0; i < p.size(); ++i) q[i] = p[i] + (distance * between(-1, 1));
    });
    add("confident", [&](Logs& p, Logs& q) {
      p[0] += precision * between(0.5, 1.5);
      q[0] += precision * between(0.5, 1.5);
    });
    add("long", [&](Logs& p, Logs& q) { p = draw(kLongRow), q = draw(kLongRow); }, 2);
    if (signature_.kind != RowKind::weights && signature_.kind != RowKind::logits)
      return std::move(inputs_);
    scale_ = std::ldexp(1, format_.most_exponent);
    add("huge", [&](Logs& p, Logs& q) {
      for (Logs* row : {&p, &q})
        std::ranges::for_each(*row, [&](double& value) { value -= 2 * vanishing; });
    });
    return std::move(inputs_);
  }

 private:
  /// The standard's distributions differ between libraries, but its engines do not.
  double between(double low, double high) {
    return low + ((high - low) * static_cast<double>(random_() >> 11) * 0x1p-53);
  }
  Logs draw(std::size_t size) {
    Logs row(size);
    for (double& value : row) value = between(-2, 2);
    return row;
  }

  template <class Change>
  void add(const char* family, Change change, int draws = kDrawsOfFamily) {
    for (int i = 0; i < draws; ++i) {
      Logs p = draw(2 + (random_() % 7));
      Logs q = draw(p.size());
      change(p, q);
      inputs_.push_back(
          {family, expressed(p, scale_, signature_), expressed(q, scale_, signature_)});
    }
  }

  Signature signature_;
  FloatFormat format_;
  std::mt19937_64 random_;
  double scale_ = 1;
  std::vector<HardInput> inputs_;
};

}  // namespace

std::vector<HardInput> hard_inputs(const Signature& signature, std::uint64_t seed) {
  return Families(signature, seed).run();
}

std::optional<std::vector<double>> renormalised(std::vector<double> row,
                                                const Signature& signature) {
  if (row.empty() || std::ranges::max(row) == (holds_logs(signature.kind) ? -INFINITY : 0))
    return std::nullopt;
  if (signature.kind == RowKind::weights || signature.kind == RowKind::logits) return row;
  if (signature.kind == RowKind::probs)
    std::ranges::for_each(row, [](double& value) { value = std::log(value); });
  return expressed(std::move(row), 1, signature);
}

}  // namespace exactinfo
