#pragma once

// The one rule about free decoders: a dual point bounds the loss on a box of encoders.

#include <cmath>
#include "lib/number/enclosure.hpp"
#include "verifiers/decoders/encoder_box.hpp"

namespace exactinfo {

/// The arithmetic of the rule. A search guides itself with the same formulas in plain numbers.
struct Enclosing {
  using Number = Enclosure;

  Enclosure of(const Rational& value) const { return Enclosure::of(value, bits); }
  static Enclosure exactly(double value) { return Enclosure(Ball{{value, 0}}); }
  static double estimate(const Enclosure& value) { return value.estimate(); }
  static bool is_positive(const Enclosure& value) { return value.sign().is_greater().is_true(); }

  int bits = kFastBits;
};

/// The numbers of a programme, in nats.
template <class Arithmetic>
struct Coefficients {
  using Number = Arithmetic::Number;

  Coefficients(const FreeProgramme& programme, const Arithmetic& arithmetic)
      : one(arithmetic.of(1)),
        beta(arithmetic.of(programme.setting.beta)),
        lambda(arithmetic.of(programme.setting.lambda)),
        fixed_cost(arithmetic.of(programme.fixed_cost)),
        max_cost(arithmetic.of(programme.max_cost.value_or(0))),
        norm(arithmetic.of(programme.norm)) {
    using std::log;
    const Setting& setting = programme.setting;
    if (setting.unit == Unit::bits) lambda = lambda * log(arithmetic.of(2));
    for (const auto& cell : programme.cells) {
      const Number& weight = weights.emplace_back(arithmetic.of(setting.source->mass(cell.index)));
      const Number own = one - log(weight);
      for (std::size_t z = 0; z < programme.labels; ++z) {
        const bool is_charged = programme.router != nullptr && setting.beta.sign() > 0 &&
                                programme.allows(cell.site, z);
        offsets.push_back(
            is_charged
                ? own - (beta *
                         log(arithmetic.of((*programme.router)[programme.inputs[cell.site]][z])))
                : own);
      }
    }
    for (std::size_t site = 0; site < programme.sites() && programme.has_free_router; ++site) {
      const Number& weight =
          weights.emplace_back(arithmetic.of(setting.source->mu[0][programme.inputs[site]]));
      offsets.insert(offsets.end(), programme.labels, beta * (one - log(beta * weight)));
    }
    for (const Edge& edge : programme.edges) {
      edges.push_back({arithmetic.of(edge.weight * programme.graph_tv / 2),
                       arithmetic.of(edge.weight * programme.graph_l2),
                       arithmetic.of(edge.weight * programme.router_tv / 2)});
    }
  }

  struct OfEdge {
    Number graph_tv;  ///< Of each absolute difference; likewise for the router.
    Number graph_l2;
    Number router_tv;
  };

  Number one, beta, lambda, fixed_cost, max_cost, norm;
  std::vector<Number> weights;  ///< By group: mu·p, or mu.
  std::vector<Number> offsets;  ///< By variable: the part of its slope that no dual point moves.
  std::vector<OfEdge> edges;
};

/// A lower bound on loss - nu·distance, in nats, for every pair of a programme at once.
///
/// Let m = mu·p·q, M = Σ_y m and s = M/mu. Then the loss is
///
///     -Σ m ln g + beta·Σ m ln q - beta·Σ M ln r + lambda·C.
///
/// A dual point bounds its parts in turn.
///
/// 1. With Lambda = lambda + gamma, lambda·C >= Lambda·C - gamma·max_cost. As |v| >= u·v for
///    |u| <= 1, and v² >= 2u·v - u² for any u, Lambda·C is at least <theta, g> + <phi, r> and a
///    constant.
/// 2. Rows sum to 1, so <theta, g> = <t, g> - Σ tau for t = theta + tau; likewise with rho for r.
///    A shared decoder lets any part of t be transferred from one site to another.
/// 3. If t > 0, then t·g - m ln g >= m·(1 + ln(t/m)); likewise with beta·M for r.
/// 4. By Gibbs' inequality the distance is at most -Σ m ln(a·b), for any laws a(z|s) and b(s|z).
/// 5. Σ kappa·(Σ_y m - M) = 0.
///
/// What is left is a constant, plus for each group its weight times Σ_z v·(slope - curvature·ln v).
/// Here v is q, with curvature 1 - beta; or s, with curvature beta. It refers to the programme.
template <class Arithmetic>
class Minorant {
 public:
  using Number = Arithmetic::Number;

  explicit Minorant(const FreeProgramme& programme, Arithmetic arithmetic = {})
      : programme_(programme), arithmetic_(arithmetic), given_(programme, arithmetic) {}

  /// Takes a dual point whose multipliers are in range. Returns false unless every t is positive.
  bool take(std::span<const Number> dual) {
    known_spans_.clear();
    take_cost(dual);
    take_row_sums(dual);
    const auto is_positive = [&](const Number& t) { return arithmetic_.is_positive(t); };
    if (!std::ranges::all_of(decoder_t_, is_positive) ||
        !std::ranges::all_of(router_t_, is_positive))
      return false;
    take_slopes(dual);
    return true;
  }

  /// Step 1 alone, which leaves theta and phi in place of the two kinds of t.
  void take_cost(std::span<const Number> dual) {
    const DualLayout& at = programme_.layout;
    const std::size_t labels = programme_.labels;
    const std::size_t row_entries = labels * programme_.outputs;
    const Number lambda = given_.lambda + dual[DualLayout::kOfMaxCost];
    constant_ = (lambda * given_.fixed_cost) - (dual[DualLayout::kOfMaxCost] * given_.max_cost);
    decoder_t_.assign(programme_.sites() * row_entries, Number());
    router_t_.assign(programme_.has_free_router ? programme_.sites() * labels : 0, Number());
    const auto pull = [](Number& first, Number& second, const Number& force) {
      first += force;
      second += -force;
    };
    const auto touch = [&](const Number& weight, const Number& point) {
      const Number half_slope = weight * point;
      constant_ += -(half_slope * point);
      return half_slope + half_slope;
    };
    for (std::size_t edge = 0; edge < given_.edges.size(); ++edge) {
      const std::size_t first = programme_.edges[edge].first;
      const std::size_t second = programme_.edges[edge].second;
      Number weight = lambda * given_.edges[edge].router_tv;
      for (std::size_t z = 0; z < labels && at.router_edges < at.decoder_edges; ++z)
        pull(router_t_[(first * labels) + z], router_t_[(second * labels) + z],
             weight * dual[at.router_edges + (edge * labels) + z]);
      weight = lambda * given_.edges[edge].graph_tv;
      for (std::size_t i = 0; i < row_entries && at.decoder_edges < at.tangent; ++i)
        pull(decoder_t_[(first * row_entries) + i], decoder_t_[(second * row_entries) + i],
             weight * dual[at.decoder_edges + (edge * row_entries) + i]);
      weight = lambda * given_.edges[edge].graph_l2;
      for (std::size_t i = 0; i < row_entries && !programme_.graph_l2.is_zero(); ++i) {
        const std::size_t a = (first * row_entries) + i;
        const std::size_t b = (second * row_entries) + i;
        pull(decoder_t_[a], decoder_t_[b],
             touch(weight, dual[at.tangent + a] - dual[at.tangent + b]));
      }
    }
    for (std::size_t i = 0; i < decoder_t_.size() && !programme_.norm.is_zero(); ++i)
      decoder_t_[i] += touch(lambda * given_.norm, dual[at.tangent + i]);
    for (std::size_t i = 0; i < at.size - at.transfers; ++i)
      pull(decoder_t_[row_entries + i], decoder_t_[i % row_entries], dual[at.transfers + i]);
  }

  /// The bound at one encoder that the programme allows, by its variables.
  Number at(const std::vector<Rational>& values) const {
    using std::log;
    Number total = constant_;

    for (std::size_t variable = 0; variable < values.size(); ++variable) {
      if (values[variable].is_zero()) continue;
      const std::size_t group = variable / programme_.labels;
      const Number value = arithmetic_.of(values[variable]);
      total +=
          given_.weights[group] * value * (slopes_[variable] - (curvature(group) * log(value)));
    }
    return total;
  }

  /// The bound on a box that is not empty. Groups whose spans are as last time are not redone.
  Number over(const EncoderBox& box) {
    const bool is_first = known_spans_.empty();
    known_bounds_.resize(programme_.groups());
    Number total = constant_;
    for (std::size_t group = 0; group < programme_.groups(); ++group) {
      const std::size_t first = group * programme_.labels;
      if (is_first ||
          !std::ranges::equal(box.group(group),
                              std::span(known_spans_).subspan(first, programme_.labels)))
        known_bounds_[group] = of_group(group, box.group(group), box.is_binary(first));
      total += known_bounds_[group];
    }
    known_spans_ = box.spans();
    return total;
  }

  /// A group's part of that bound. Each term lies above a line, which is least at an end of its
  /// span; and since the variables sum to 1, any `level` may be taken off all their slopes.
  Number of_group(std::size_t group, std::span<const Span> spans, bool is_binary) {
    using std::min;
    ends_.clear();
    for (std::size_t z = 0; z < spans.size(); ++z) {
      const Number& slope = slopes_[(group * spans.size()) + z];
      const auto [low, high] = line_below(group, spans[z], is_binary);
      ends_.emplace_back(low + (slope * value_of(spans[z].low)),
                         high + (slope * value_of(spans[z].high)));
    }
    const Number level = arithmetic_.exactly(best_level(spans));
    Number total = level;
    for (std::size_t z = 0; z < spans.size(); ++z)
      total += min(ends_[z].first - (level * value_of(spans[z].low)),
                   ends_[z].second - (level * value_of(spans[z].high)));
    return given_.weights[group] * total;
  }

  /// A line below -curvature·v·ln v on a span, by its values at the ends: the chord; or where the
  /// curvature is negative, and v takes other values too, the tangent at the middle.
  std::pair<Number, Number> line_below(std::size_t group, Span span, bool is_binary) const {
    using std::log;
    const Number low = value_of(span.low);
    const Number high = value_of(span.high);
    if (group < programme_.cells.size() && is_convex_ && !is_binary && span.high > 0) {
      const Number middle = (low + high) * arithmetic_.exactly(0.5);
      const Number slope = given_.one + log(middle);
      return {curvature(group) * (middle - (slope * low)),
              curvature(group) * (middle - (slope * high))};
    }
    const auto on_curve = [&](std::int64_t end, const Number& value) -> Number {
      return end == 0 || end == Span::kCertain ? Number()
                                               : -(curvature(group) * value * log(value));
    };
    return {on_curve(span.low, low), on_curve(span.high, high)};
  }

  Number curvature(std::size_t group) const {
    return group < programme_.cells.size() ? given_.one - given_.beta : given_.beta;
  }
  const Coefficients<Arithmetic>& coefficients() const { return given_; }
  /// By [site][z][y], and by [site][z].
  const std::vector<Number>& decoder_t() const { return decoder_t_; }
  const std::vector<Number>& router_t() const { return router_t_; }

 private:
  /// Exact, since a double has more bits than a span.
  Number value_of(std::int64_t units) const {
    return arithmetic_.exactly(static_cast<double>(units) / Span::kCertain);
  }

  void take_row_sums(std::span<const Number> dual) {
    const DualLayout& at = programme_.layout;
    for (std::size_t i = 0; i < router_t_.size(); ++i)
      router_t_[i] += dual[at.router_sums + (i / programme_.labels)];
    for (std::size_t i = 0; i < decoder_t_.size(); ++i)
      decoder_t_[i] += dual[at.decoder_sums + (i / programme_.outputs)];
    for (std::size_t i = at.router_sums; i < at.router_edges; ++i) constant_ += -dual[i];
  }

  /// nu·ln(a·b), by stratum and label. The two laws are the conditionals of the given weights.
  std::vector<Number> distance_slopes(std::span<const Number> dual) const {
    using std::log;
    const std::size_t labels = programme_.labels;
    const auto& parts = programme_.stratum_parts;
    const auto weights = dual.subspan(programme_.layout.strata, parts.size() * labels);
    std::vector<Number> of_stratum(parts.size());
    std::vector<Number> of_label(parts.empty() ? 0 : (parts.back() + 1) * labels);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      of_stratum[i / labels] += weights[i];
      of_label[(parts[i / labels] * labels) + (i % labels)] += weights[i];
    }
    std::vector<Number> slopes;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const Number a = weights[i] / of_stratum[i / labels];
      const Number b = weights[i] / of_label[(parts[i / labels] * labels) + (i % labels)];
      slopes.push_back(dual[DualLayout::kOfDistance] * log(a * b));
    }
    return slopes;
  }

  void take_slopes(std::span<const Number> dual) {
    using std::log;
    const std::size_t labels = programme_.labels;
    const auto kappa = dual.subspan(programme_.layout.shares);
    const std::vector<Number> of_distance = distance_slopes(dual);
    slopes_ = given_.offsets;
    auto slope = slopes_.begin();
    for (const auto& cell : programme_.cells) {
      for (std::size_t z = 0; z < labels; ++z, ++slope) {
        *slope += log(decoder_t_[programme_.entry(cell.site, z, cell.y)]);
        if (!of_distance.empty()) *slope += of_distance[(cell.stratum * labels) + z];
        if (programme_.has_free_router) *slope += kappa[(cell.site * labels) + z];
      }
    }
    for (std::size_t i = 0; i < router_t_.size(); ++i, ++slope)
      *slope += (given_.beta * log(router_t_[i])) - kappa[i];
  }

  /// The slope at which filling the spans, from the least steep, reaches 1. Nothing rests on it.
  double best_level(std::span<const Span> spans) {
    std::int64_t missing = Span::kCertain;
    steepness_.clear();
    for (std::size_t z = 0; z < spans.size(); ++z) {
      missing -= spans[z].low;
      const std::int64_t width = spans[z].high - spans[z].low;
      const double slope = arithmetic_.estimate(ends_[z].second - ends_[z].first) * Span::kCertain /
                           static_cast<double>(width);
      if (std::isfinite(slope) && width > 0) steepness_.emplace_back(slope, width);
    }
    std::ranges::sort(steepness_);
    for (const auto& [slope, width] : steepness_) {
      missing -= width;
      if (missing <= 0) return slope;
    }
    return 0;
  }

  const FreeProgramme& programme_;
  Arithmetic arithmetic_;
  Coefficients<Arithmetic> given_;
  bool is_convex_ = programme_.setting.beta > 1;
  Number constant_;
  std::vector<Number> decoder_t_;
  std::vector<Number> router_t_;
  std::vector<Number> slopes_;
  std::vector<Span> known_spans_;
  std::vector<Number> known_bounds_;
  std::vector<std::pair<Number, Number>> ends_;
  std::vector<std::pair<double, std::int64_t>> steepness_;
};

/// Throws InputError unless the dual point is valid.
void take_dual(Minorant<Enclosing>& minorant, const BoxDual& dual, const FreeProgramme& programme,
               int bits);

}  // namespace exactinfo
