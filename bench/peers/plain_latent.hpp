#pragma once

// One hard latent's information and complexity in doubles, straight from the definitions.

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "bench/peers/case_file.hpp"

namespace bench {

struct Score {
  double information;
  double cost;
};

class PlainScorer {
 public:
  explicit PlainScorer(const nlohmann::json& file)
      : mu_(weights_of<std::vector<double>>(file, "mu")),
        p_(weights_of<WeightRows>(file, "p")),
        inputs_(p_.size()),
        outputs_(p_[0].size()),
        labels_(file.at("K")),
        measure_(measure_named(file.at("complexity"))),
        mass_(inputs_ * labels_),
        router_(inputs_ * labels_),
        decoder_(inputs_ * labels_ * outputs_) {
    const double mu_total = std::reduce(mu_.begin(), mu_.end());
    for (auto& weight : mu_) weight /= mu_total;
    for (int x = 0; x < inputs_; ++x) {
      totals_.push_back(std::reduce(p_[x].begin(), p_[x].end()));
      for (int other = x + 1; other < inputs_; ++other) {
        if (file.at("graph") == "complete" || other == x + 1) edges_.emplace_back(x, other);
      }
    }
  }

  /// `latent` holds the labels of the cells, input by input.
  Score operator()(const std::vector<int>& latent) {
    induce(latent);
    double information = 0;
    for (int x = 0; x < inputs_; ++x) {
      for (const double r : router(x)) {
        if (r > 0) information -= mu_[x] * r * std::log(r);
      }
    }
    return {information, cost(latent)};
  }

 private:
  enum class Measure { graph_tv, graph_l2, router_tv, modules, mdl, norm };
  using Row = std::span<const double>;

  static Measure measure_named(const std::string& name) {
    const std::map<std::string, Measure> measures{{"graph-tv", Measure::graph_tv},
                                                  {"graph-l2", Measure::graph_l2},
                                                  {"router-tv", Measure::router_tv},
                                                  {"modules", Measure::modules},
                                                  {"mdl", Measure::mdl},
                                                  {"norm", Measure::norm}};
    return measures.at(name);
  }

  static double total_variation(Row a, Row b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
    return sum / 2;
  }

  static double squared_distance(Row a, Row b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
  }

  bool live(int x, int z) const { return mass_[x * labels_ + z] > 0; }
  Row router(int x) const { return Row(router_).subspan(x * labels_, labels_); }
  Row row(int x, int z) const {
    return Row(decoder_).subspan((x * labels_ + z) * outputs_, outputs_);
  }

  /// Each entry is one division of exact integers, so equal rows get equal doubles.
  void induce(const std::vector<int>& latent) {
    std::ranges::fill(mass_, 0);
    for (int x = 0; x < inputs_; ++x) {
      for (int y = 0; y < outputs_; ++y) mass_[x * labels_ + latent[x * outputs_ + y]] += p_[x][y];
      for (int z = 0; z < labels_; ++z) {
        router_[x * labels_ + z] = static_cast<double>(mass_[x * labels_ + z]) / totals_[x];
      }
    }
    if (measure_ == Measure::router_tv) return;
    std::ranges::fill(decoder_, 0);
    for (int x = 0; x < inputs_; ++x) {
      for (int y = 0; y < outputs_; ++y) {
        const int branch = x * labels_ + latent[x * outputs_ + y];
        decoder_[branch * outputs_ + y] = static_cast<double>(p_[x][y]) / mass_[branch];
      }
    }
  }

  template <class Distance>
  double sum_over_edges(Distance distance) const {
    double sum = 0;
    for (const auto& [x, other] : edges_) {
      for (int z = 0; z < labels_; ++z) {
        if (live(x, z) && live(other, z)) sum += distance(row(x, z), row(other, z));
      }
    }
    return sum;
  }

  template <class Price>
  double sum_over_distinct_rows(Price price) const {
    double sum = 0;
    for (int z = 0; z < labels_; ++z) {
      for (int x = 0; x < inputs_; ++x) {
        bool fresh = live(x, z);
        for (int earlier = 0; fresh && earlier < x; ++earlier) {
          fresh = !std::ranges::equal(row(x, z), row(earlier, z));
        }
        if (fresh) sum += price(x, z);
      }
    }
    return sum;
  }

  double description_length(const std::vector<int>& latent, int x, int z) const {
    std::int64_t divisor = 0;
    int support = 0;
    for (int y = 0; y < outputs_; ++y) {
      if (latent[x * outputs_ + y] != z) continue;
      divisor = std::gcd(divisor, p_[x][y]);
      ++support;
    }
    const std::uint64_t denominator = mass_[x * labels_ + z] / divisor;
    const int floor_log = std::bit_width(denominator) - 1;
    const int ceil_log = std::bit_width(denominator - 1);
    return outputs_ + 2 * floor_log + 1 + (support - 1) * ceil_log;
  }

  double cost(const std::vector<int>& latent) const {
    double sum = 0;
    switch (measure_) {
      case Measure::graph_tv:
        return sum_over_edges([](Row a, Row b) { return total_variation(a, b); });
      case Measure::graph_l2:
        return sum_over_edges([](Row a, Row b) { return squared_distance(a, b); });
      case Measure::modules:
        return sum_over_distinct_rows([](int, int) { return 1; });
      case Measure::mdl:
        return sum_over_distinct_rows(
            [&](int x, int z) { return description_length(latent, x, z); });
      case Measure::router_tv:
        for (const auto& [x, other] : edges_) sum += total_variation(router(x), router(other));
        break;
      case Measure::norm:
        sum = std::transform_reduce(decoder_.begin(), decoder_.end(), decoder_.begin(), 0.0);
        break;
    }
    return sum;
  }

  std::vector<double> mu_;
  WeightRows p_;
  int inputs_, outputs_, labels_;
  Measure measure_;
  std::vector<std::pair<int, int>> edges_;
  Weights totals_, mass_;                 // [x] and [x][z], in the weights of p
  std::vector<double> router_, decoder_;  // [x][z] and [x][z][y]
};

}  // namespace bench
