#include "verifiers/decoders/encoder_box.hpp"

namespace exactinfo {

bool narrow_to_law(std::span<Span> law) {
  std::int64_t least = 0;
  std::int64_t most = 0;
  for (const auto& [low, high] : law) {
    if (low > high) return false;
    least += low;
    most += high;
  }
  for (Span& own : law) {
    own = {std::max(own.low, Span::kCertain - (most - own.high)),
           std::min(own.high, Span::kCertain - (least - own.low))};
  }
  return least <= Span::kCertain && Span::kCertain <= most;
}

EncoderBox::EncoderBox(const FreeProgramme& programme, bool is_hard)
    : programme_(&programme), is_hard_(is_hard), spans_(programme.groups() * programme.labels) {
  std::vector<std::int64_t> floors;
  for (const auto& cell : programme.cells) {
    const Row p = programme.setting.source->p[programme.inputs[cell.site]];
    floors.push_back((shifted(p.weights[cell.y], Span::kBits) / p.sum).small());
  }
  floors_ = std::make_shared<const std::vector<std::int64_t>>(std::move(floors));
  for (std::size_t variable = 0; variable < programme.cells.size() * programme.labels; ++variable) {
    if (!programme.allows(programme.cells[variable / programme.labels].site,
                          variable % programme.labels))
      spans_[variable].high = 0;
  }
  for (std::size_t group = 0; group < programme.groups(); ++group) narrow_group(group);
}

void EncoderBox::restrict(std::size_t variable, Span span) {
  if (is_binary(variable))
    span = {span.low > 0 ? Span::kCertain : 0, span.high < Span::kCertain ? 0 : Span::kCertain};
  Span& own = spans_[variable];
  own = {std::max(own.low, span.low), std::min(own.high, span.high)};
  const std::size_t group = variable / programme_->labels;
  narrow_group(group);
  if (group < programme_->cells.size() && programme_->has_free_router && !is_empty_)
    narrow_shares(programme_->cells[group].site);
}

void EncoderBox::narrow_group(std::size_t group) {
  is_empty_ = is_empty_ || !narrow_to_law(std::span(spans_).subspan(group * programme_->labels,
                                                                    programme_->labels));
}

// q(z|x) is the sum of p(y|x)·q(z|x,y). Each p lies within a unit above its floor.
void EncoderBox::narrow_shares(std::size_t site) {
  __extension__ using Wide = __int128;
  const std::size_t labels = programme_->labels;
  const std::size_t group = programme_->cells.size() + site;
  for (std::size_t z = 0; z < labels; ++z) {
    Wide least = 0;
    Wide most = Span::kCertain - 1;  // So that the division rounds up.
    for (std::size_t cell = programme_->first_cells[site]; cell < programme_->first_cells[site + 1];
         ++cell) {
      least += Wide{(*floors_)[cell]} * spans_[(cell * labels) + z].low;
      most += Wide{(*floors_)[cell] + 1} * spans_[(cell * labels) + z].high;
    }
    Span& share = spans_[(group * labels) + z];
    share.low = std::max(share.low, static_cast<std::int64_t>(least >> Span::kBits));
    share.high = std::min(share.high, static_cast<std::int64_t>(most >> Span::kBits));
  }
  narrow_group(group);
}

// No measure or distance tells labels apart, but a listed router may.
bool EncoderBox::is_symmetric(std::size_t a, std::size_t b) const {
  for (std::size_t index = 0; index < programme_->groups(); ++index) {
    if (group(index)[a] != group(index)[b]) return false;
  }
  return programme_->router == nullptr || programme_->setting.beta.is_zero();
}

}  // namespace exactinfo
