#pragma once

#include <memory>

#include "lib/base/control.hpp"
#include "verifiers/latents/goal.hpp"

namespace exactinfo {

/// A set of the live outputs of one input, one bit each.
using Subset = std::uint32_t;

/// For each site, the values that it may take, in rising order.
using Domains = std::vector<std::vector<std::uint32_t>>;

/// A live input. A *value* labels all its live outputs, and so gives each label a subset of them.
struct Site {
  static constexpr std::int32_t kNone = -1;

  std::size_t input = 0;
  std::vector<std::size_t> outputs;

  // By subset.
  std::vector<std::int64_t> distinct_cost;  ///< What its row pays if it is new to its label.
  std::vector<std::int32_t> row_id;         ///< Equal for equal rows, across all sites.
  std::vector<std::int32_t> last_seen;      ///< The last earlier site that has this row, or kNone.
  std::vector<double> share;                ///< r(z|x).
  std::vector<std::vector<double>> entry;   ///< g(y|x,z), by live output and then by subset.

  // By value.
  std::vector<Subset> subsets;  ///< One a label.
  std::vector<std::int64_t> information;
  std::vector<std::int64_t> cost;    ///< All that it pays whatever the other sites do.
  std::vector<Label> labels_needed;  ///< How many must be in use for the rest to appear in order.
  std::vector<Label> labels_used;    ///< Its largest label, plus 1.

  std::size_t subset_count() const { return std::size_t{1} << outputs.size(); }
  std::size_t value_count() const { return information.size(); }
};

/// An edge between two sites. Those of the tables have first < second.
struct Link {
  std::size_t first;
  std::size_t second;
  Rational weight;
  Rational ceiling;                      ///< The most that one label can pay on it.
  std::vector<std::int64_t> exact_part;  ///< Of the terms with no rough form, by the two subsets.
  std::vector<double> term_weights;      ///< Scaled; the decoder's terms, and then the router's.
  std::vector<std::int64_t> table;       ///< By the two subsets; empty if it is too large to keep.
};

/// I and C of every latent, as sums of small tables of rounded integers.
///
/// Both are sums over labels of terms that depend on a subset at one site, or on subsets at the two
/// ends of a link. A term of I is off by at most one unit, and a term of C by two.
class LatentTables {
 public:
  /// I is in units of 2^-kInformationBits.
  static constexpr int kInformationBits = 44;
  /// C is in units of 2^-cost_bits(), chosen so that no latent costs more than 2^kCostRange units.
  static constexpr int kCostRange = 40;
  /// A walk holds at most this many values of sites, over all its depths.
  static constexpr std::size_t kMostHeldValues = std::size_t{1} << 24;

  /// Null if the tables would be too large. They refer to the space.
  static std::unique_ptr<LatentTables> make(const LatentSpace& space, const Control& control = {});

  const LatentSpace& space() const { return space_; }
  /// K, or the number of live cells if that is less.
  std::size_t labels() const { return labels_; }
  /// Whether each site has only one value for each partition of its outputs. That covers the class
  /// if the measure ignores alignment, except that a good partition also has bad labellings.
  bool partitions_only() const { return partitions_only_; }
  const std::vector<Site>& sites() const { return sites_; }
  const std::vector<Link>& links() const { return links_; }
  std::size_t held_values() const { return held_values_; }
  std::span<const Subset> subsets(std::size_t site, std::size_t value) const {
    return {&sites_[site].subsets[value * labels_], labels_};
  }

  std::int64_t cost_bits() const { return cost_bits_; }
  /// Bounds on the error of a latent's I and C, in units.
  std::int64_t information_error() const {
    return static_cast<std::int64_t>(labels_ * sites_.size());
  }
  std::int64_t cost_error() const {
    return static_cast<std::int64_t>(labels_ * 2 * (sites_.size() + links_.size()));
  }
  /// An upper bound, in units, on the terms of C that involve two sites from `depth` on.
  std::int64_t coupling_ceiling(std::size_t depth) const { return coupling_ceilings_[depth]; }

  /// What one label pays on a link, for each subset at its second site. It may use `scratch`.
  std::span<const std::int64_t> link_costs(const Link& link, Subset first,
                                           std::vector<std::int64_t>& scratch) const;

  /// The link as seen from its other end.
  Link reversed(const Link& link) const;
  /// I and C of a latent, in units.
  std::pair<std::int64_t, std::int64_t> rounded_point(std::span<const std::uint32_t> values) const;
  /// Whether one of the first few sites, which have these values, gives label z this row.
  bool has_row(std::span<const std::uint32_t> values, std::size_t z, std::int32_t row_id) const;

  /// The weights of a subset, over all outputs, as one row.
  Table row(std::size_t site, Subset subset) const;
  Latent latent(std::span<const std::uint32_t> values) const;
  /// Writes the labels of one value into a latent.
  void label(std::size_t site, std::uint32_t value, Latent& latent) const;
  /// All values, or those that have the form that is wanted.
  Domains domains(const LatentFilter* wanted = nullptr) const;

 private:
  explicit LatentTables(const LatentSpace& space);
  /// The exact costs of one site's rows, by subset; empty for a kind of term that the measure
  /// lacks.
  struct RowCosts {
    std::vector<Rational> each;
    std::vector<Rational> distinct;
  };

  bool add_sites();
  /// By link, and then by the two subsets; empty if every term has a rough form.
  using LinkCosts = std::vector<std::vector<Rational>>;

  std::optional<LinkCosts> add_links(const Control& control);
  std::vector<Rational> exact_link_costs(const Link& link) const;
  RowCosts price_rows(std::size_t site) const;
  void fill_sites(const std::vector<RowCosts>& costs);
  void fill_links(LinkCosts exact);
  void fill_link_costs(const Link& link, Subset first, std::span<std::int64_t> out) const;
  std::int64_t round_cost(const Rational& cost) const;

  const LatentSpace& space_;
  std::size_t labels_;
  bool partitions_only_;
  std::size_t held_values_ = 0;
  std::int64_t cost_bits_ = 0;
  std::vector<Site> sites_;
  std::vector<Link> links_;
  std::vector<std::int64_t> coupling_ceilings_;
};

}  // namespace exactinfo
