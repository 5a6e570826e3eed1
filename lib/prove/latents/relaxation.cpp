#include "lib/prove/latents/relaxation.hpp"

#include <cmath>

#include "lib/base/cancellation.hpp"

namespace exactinfo {
namespace {

/// The most links a site, on average, of a sparse graph.
constexpr std::size_t kSparse = 3;
constexpr std::size_t kPairsWorthThreads = 1 << 21;
/// A value this far behind the best of its site is as good as gone.
constexpr double kFarBehind = 1 << 29;

std::array<std::size_t, 2> ends(const Link& link) { return {link.first, link.second}; }

}  // namespace

Relaxation::Relaxation(const LatentTables& tables, const Domains& domains, const Control& control)
    : tables_(tables),
      control_(control),
      coarse_bits_(LinkMatrix::coarse_bits(tables)),
      box_(candidates_of(tables, domains)) {
  threads_ = control.threads_for(LinkMatrix::most_bytes(tables, box_));
  for (const auto& link : tables.links()) {
    heed_cancellation(10 + box_[link.second].size());
    messages_.push_back({Messages(box_[link.first].size()), Messages(box_[link.second].size())});
  }
}

Relaxation Relaxation::restricted_to(const Domains& domains) const {
  Relaxation smaller(tables_, domains, control_);
  std::vector<std::vector<std::uint32_t>> origins(domains.size());
  for (std::size_t site = 0; site < domains.size(); ++site) {
    std::uint32_t origin = 0;
    for (const std::uint32_t value : domains[site]) {
      while (box_[site][origin].value != value) ++origin;
      origins[site].push_back(origin);
    }
  }
  for (std::size_t link = 0; link < messages_.size(); ++link) {
    for (const int end : {0, 1}) {
      std::ranges::transform(origins[ends(tables_.links()[link])[end]],
                             smaller.messages_[link][end].begin(),
                             [&](std::uint32_t origin) { return messages_[link][end][origin]; });
    }
  }
  return smaller;
}

std::vector<Candidates> Relaxation::charged() const {
  auto box = box_;
  for (std::size_t link = 0; link < messages_.size(); ++link) {
    for (const int end : {0, 1})
      charge(box[ends(tables_.links()[link])[end]], messages_[link][end], coarse_bits_);
  }
  return box;
}

std::size_t Relaxation::pairs() const {
  std::size_t count = 0;
  for (const auto& [first, second] : messages_) count += first.size() * second.size();
  return count;
}

std::size_t Relaxation::message_count() const {
  std::size_t count = 0;
  for (const auto& [first, second] : messages_) count += std::min(first.size(), second.size());
  return count;
}

std::vector<std::int32_t> Relaxation::held_messages() const {
  std::vector<std::int32_t> held;
  for (std::size_t i = 0; i < messages_.size(); ++i) {
    const Link& link = tables_.links()[i];
    const Messages& own = messages_[i][holds_first(box_[link.first], box_[link.second]) ? 0 : 1];
    if (own.size() > 1) held.insert(held.end(), own.begin(), own.end());
  }
  return held;
}

LinkMatrix Relaxation::matrix(std::size_t link) const {
  const Link& own = tables_.links()[link];
  return {tables_, own, box_[own.first], box_[own.second], coarse_bits_};
}

void Relaxation::build_matrices() {
  matrices_.resize(messages_.size());
  // A thread needs room for a matrix that is not kept, too.
  std::size_t bytes = threads_ * LinkMatrix::most_bytes(tables_, box_);
  std::size_t kept = 0;
  for (const Link& link : tables_.links()) {
    bytes += sizeof(LinkMatrix) + LinkMatrix::most_bytes(tables_, link, box_[link.first].size(),
                                                         box_[link.second].size());
    if (bytes > control_.spare_memory) break;
    ++kept;
  }
  control_.for_each(kept, pairs() < kPairsWorthThreads ? 1 : threads_,
                    [&](std::size_t link, unsigned) { matrices_[link].emplace(matrix(link)); });
}

void Relaxation::pass(double worth) {
  if (matrices_.empty()) build_matrices();
  const auto costs = charged();
  std::vector<Messages> beliefs(box_.size());
  std::vector<double> losses;
  for (std::size_t site = 0; site < box_.size(); ++site) {
    losses.clear();
    for (const auto& [cost, value] : costs[site]) {
      losses.push_back(
          std::ldexp(static_cast<double>(cost) -
                         (worth * static_cast<double>(tables_.sites()[site].information[value])),
                     -coarse_bits_));
    }
    const double least = std::ranges::min(losses);
    for (const double loss : losses)
      beliefs[site].push_back(static_cast<std::int32_t>(std::min(loss - least, kFarBehind)));
  }

  if (messages_.size() <= kSparse * box_.size()) {
    sweep(true, beliefs);
    sweep(false, beliefs);
  }

  // Links with no end in common are independent, so a run of them is updated side by side. The
  // runs do not depend on the number of threads, and so neither do the messages.
  const bool is_large = pairs() >= kPairsWorthThreads * messages_.size() / 8;
  std::vector<std::size_t> order(messages_.size());
  for (std::size_t i = 0; i < order.size(); ++i)
    order[i] = goes_forward_ ? i : order.size() - 1 - i;
  goes_forward_ = !goes_forward_;
  while (!order.empty()) {
    heed_cancellation(order.size());
    std::vector<std::size_t> run;
    std::vector<bool> is_busy(box_.size());
    std::erase_if(order, [&](std::size_t link) {
      const auto [first, second] = ends(tables_.links()[link]);
      if (is_large && (is_busy[first] || is_busy[second])) return false;
      is_busy[first] = is_busy[second] = true;
      run.push_back(link);
      return true;
    });
    control_.for_each(run.size(), is_large ? threads_ : 1, [&](std::size_t i, unsigned) {
      matrices_[run[i]] ? update(run[i], *matrices_[run[i]], beliefs)
                        : update(run[i], matrix(run[i]), beliefs);
    });
  }
}

// Each site takes all it can from the links behind it, and shares its belief among those ahead
// (Kolmogorov's TRW-S, PAMI 2006). On a path one sweep makes the bound exact.
void Relaxation::sweep(bool is_forward, std::vector<Messages>& beliefs) {
  const std::size_t near = is_forward ? 0 : 1;
  std::vector<std::array<std::vector<std::size_t>, 2>> links_at(box_.size());
  for (std::size_t link = 0; link < messages_.size(); ++link) {
    for (const int end : {0, 1}) links_at[ends(tables_.links()[link])[end]][end].push_back(link);
  }
  for (std::size_t step = 0; step < box_.size(); ++step) {
    const std::size_t site = is_forward ? step : box_.size() - 1 - step;
    const auto& behind = links_at[site][1 - near];
    const auto& ahead = links_at[site][near];
    Messages& belief = beliefs[site];
    for (const std::size_t link : behind) {
      Messages& own = messages_[link][1 - near];
      for (std::size_t i = 0; i < own.size(); ++i) belief[i] -= own[i];
      const auto pull = [&](const LinkMatrix& costs) {
        is_forward ? costs.least_for_second(messages_[link][0], own)
                   : costs.least_for_first(messages_[link][1], own);
      };
      matrices_[link] ? pull(*matrices_[link]) : pull(matrix(link));
      for (std::size_t i = 0; i < own.size(); ++i) belief[i] += own[i];
    }
    const auto shares = static_cast<std::int32_t>(std::max(behind.size(), ahead.size()));
    const std::int32_t least = std::ranges::min(belief);
    for (std::size_t i = 0; i < belief.size() && !ahead.empty(); ++i) {
      const std::int32_t share = (belief[i] -= least) / shares;
      for (const std::size_t link : ahead) messages_[link][near][i] -= share;
      belief[i] -= share * static_cast<std::int32_t>(ahead.size());
    }
  }
}

void Relaxation::update(std::size_t link, const LinkMatrix& costs, std::vector<Messages>& beliefs) {
  auto& [at_first, at_second] = messages_[link];
  const Link& own = tables_.links()[link];
  Messages& first = beliefs[own.first];
  Messages& second = beliefs[own.second];
  for (std::size_t i = 0; i < first.size(); ++i) first[i] -= at_first[i];
  for (std::size_t i = 0; i < second.size(); ++i) at_second[i] = -(second[i] -= at_second[i]);

  costs.least_for_first(at_second, at_first);
  for (std::size_t i = 0; i < first.size(); ++i) at_first[i] = (at_first[i] - first[i]) / 2;
  costs.least_for_second(at_first, at_second);
  costs.least_for_first(at_second, at_first);

  // A constant can pass between the ends. The end that a plan holds starts from 0.
  const std::int32_t shift = holds_first(box_[own.first], box_[own.second])
                                 ? std::ranges::min(at_first)
                                 : -std::ranges::min(at_second);
  for (std::size_t i = 0; i < first.size(); ++i) first[i] += at_first[i] -= shift;
  for (std::size_t i = 0; i < second.size(); ++i) second[i] += at_second[i] += shift;
}

std::vector<std::uint32_t> Relaxation::decode(double worth) const {
  auto box = charged();
  std::vector<std::uint32_t> values;
  std::vector<std::int64_t> scratch;
  for (std::size_t site = 0; site < box.size(); ++site) {
    heed_cancellation(messages_.size());
    const auto& information = tables_.sites()[site].information;
    values.push_back(std::ranges::min(box[site], {}, [&](const Candidate& one) {
                       return static_cast<double>(one.cost) -
                              (worth * static_cast<double>(information[one.value]));
                     }).value);
    for (std::size_t i = 0; i < messages_.size(); ++i) {
      const Link& link = tables_.links()[i];
      if (link.first != site) continue;
      Candidates& later = box[link.second];
      for (std::size_t j = 0; j < later.size(); ++j)
        later[j].cost -= std::int64_t{messages_[i][1][j]} << coarse_bits_;
      for (std::size_t z = 0; z < tables_.labels() && later.size() > 1; ++z) {
        const auto costs =
            tables_.link_costs(link, tables_.subsets(site, values.back())[z], scratch);
        for (auto& [cost, value] : later) cost += costs[tables_.subsets(link.second, value)[z]];
      }
    }
  }
  return values;
}

}  // namespace exactinfo
