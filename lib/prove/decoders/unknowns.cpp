#include "lib/prove/decoders/unknowns.hpp"

#include <tuple>

namespace exactinfo {

Unknowns::Unknowns(const FreeProgramme& programme, bool has_masses)
    : decoder_laws((programme.is_shared ? 1 : programme.sites()) * programme.labels *
                   programme.outputs) {
  const std::size_t labels = programme.labels;
  const std::size_t outputs = programme.outputs;
  const std::size_t sites = programme.sites();
  const std::size_t shares = programme.has_free_router ? sites * labels : 0;
  // Edges join the sites of one output, and row sums the outputs of one site. On a narrow graph
  // the sites are taken in turn, and otherwise the outputs.
  std::size_t bandwidth = 0;
  for (const Edge& edge : programme.edges)
    bandwidth = std::max(bandwidth, edge.second - edge.first);
  const bool is_by_site = bandwidth * outputs < sites;

  using Key = std::tuple<std::size_t, std::size_t, std::size_t, std::size_t>;
  // With the encoder fixed, the rows of each label are a block apart.
  std::size_t block = 0;
  std::vector<std::pair<Key, std::size_t*>> places;
  const auto place = [&](std::size_t& unknown, std::size_t site, std::size_t y, std::size_t stage) {
    places.emplace_back(is_by_site ? Key(block, site, y, stage) : Key(block, y, stage, site),
                        &unknown);
  };
  of_law.resize(decoder_laws + shares);
  of_row_sum.resize(of_law.size());
  for (std::size_t law = 0; law < of_law.size(); ++law) {
    const bool is_router = law >= decoder_laws;
    const std::size_t site = is_router             ? (law - decoder_laws) / labels
                             : programme.is_shared ? sites
                                                   : law / (labels * outputs);
    if (!has_masses) block = is_router ? labels : law / outputs % labels;
    place(of_law[law], site, is_router ? outputs : law % outputs, 2);
    const bool starts_row = is_router ? (law - decoder_laws) % labels == 0 : law % outputs == 0;
    if (starts_row) place(of_row_sum[law], site, outputs, 3);
  }
  if (has_masses) {
    of_mass.resize(programme.groups() * labels);
    of_cell_sum.resize(programme.cells.size());
    of_share.resize(shares);
    of_stratum.resize(programme.stratum_parts.size() * labels);
    for (std::size_t cell = 0; cell < programme.cells.size(); ++cell) {
      const auto& own = programme.cells[cell];
      for (std::size_t z = 0; z < labels; ++z)
        place(of_mass[(cell * labels) + z], own.site, own.y, 0);
      place(of_cell_sum[cell], own.site, own.y, 1);
    }
    for (std::size_t i = 0; i < shares; ++i) {
      place(of_mass[(programme.cells.size() * labels) + i], i / labels, outputs, 0);
      place(of_share[i], i / labels, outputs, 4);
    }
    const bool has_parts = !of_stratum.empty() && programme.stratum_parts.back() > 0;
    for (std::size_t i = 0; i < of_stratum.size(); ++i)
      place(of_stratum[i], has_parts ? programme.stratum_parts[i / labels] : sites, outputs, 5);
  }
  block = labels;
  place(of_distance, sites, outputs, 6);
  place(of_max_cost, sites, outputs, 6);

  std::ranges::stable_sort(places, {}, [](const auto& own) { return own.first; });
  for (const auto& [key, unknown] : places) *unknown = count++;
  for (std::size_t law = 0; law < of_law.size(); ++law)
    of_row_sum[law] =
        of_row_sum[law - (law < decoder_laws ? law % outputs : (law - decoder_laws) % labels)];
}

}  // namespace exactinfo
