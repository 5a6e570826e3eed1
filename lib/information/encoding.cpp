#include "lib/information/encoding.hpp"

namespace exactinfo {

Encoding::Encoding(const Source& source, const Table& encoder, Unit unit)
    : source_(source),
      encoder_(encoder),
      unit_(unit),
      denominators_(inputs(), 1),
      masses_(source.cells() * labels()),
      cell_masses_(source.cells()),
      router_(inputs(), labels()) {
  const Row mu = source.mu[0];
  boost::container::small_vector<Integer, 8> branches;
  for (std::size_t x = 0; x < inputs(); ++x) {
    if (!source.is_live(x)) continue;
    const Row p = source.p[x];
    Integer common = 1;
    for (std::size_t y = 0; y < outputs(); ++y) {
      if (p.is_positive(y)) common = lcm(common, encoder[source.cell(x, y)].sum);
    }
    denominators_[x] = mu.sum * p.sum * common;

    branches.assign(labels(), 0);
    for (std::size_t y = 0; y < outputs(); ++y) {
      if (!p.is_positive(y)) continue;
      const std::size_t cell = source.cell(x, y);
      const Row q = encoder[cell];
      Integer scale = mu.weights[x] * p.weights[y];
      if (common != q.sum) scale *= common / q.sum;
      cell_masses_[cell] = scale * q.sum;
      for (std::size_t z = 0; z < labels(); ++z) {
        branches[z] += masses_[(cell * labels()) + z] = scale * q.weights[z];
      }
    }
    router_.set_row(x, {branches.data(), labels()});
  }
}

Table Encoding::induced_decoder() const {
  Table decoder(inputs() * labels(), outputs());
  std::vector<Integer> row(outputs());
  for (std::size_t x = 0; x < inputs(); ++x) {
    for (std::size_t z = 0; z < labels(); ++z) {
      const Masses masses = in_branch(x, z);
      for (std::size_t y = 0; y < outputs(); ++y) row[y] = masses[y];
      decoder.set_row(branch(x, z), row, masses.total);
    }
  }
  return decoder;
}

void Encoding::add_log_source(LogSum& sum, int sign, std::size_t x) const {
  add_expected_log(sum, sign, of_cells(x), source_.p[x]);
}

void Encoding::add_log_encoder(LogSum& sum, int sign, std::size_t x) const {
  for (std::size_t y = 0; y < outputs(); ++y) {
    add_expected_log(sum, sign, in_cell(x, y), encoder_[source_.cell(x, y)]);
  }
}

}  // namespace exactinfo
