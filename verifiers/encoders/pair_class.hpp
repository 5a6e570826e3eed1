#pragma once

#include <deque>

#include <memory>
#include "lib/model/classes.hpp"

namespace exactinfo {

class FreePairs;
class Prover;

/// A member of a class. A router with no table is the class of all routers, whose best member for
/// any encoder is the one that it induces.
struct Choice {
  std::string name;
  const Table* table;
  std::optional<Rational> cost = std::nullopt;
};

/// The classes of an instance written out: its listed encoders, and R×G with the cost of each pair.
/// Pairs are numbered by router and then by decoder. It refers to the instance.
class PairClass {
 public:
  PairClass(const EncoderProblem& problem, Prover& prover);
  ~PairClass();
  PairClass(const PairClass&) = delete;
  PairClass& operator=(const PairClass&) = delete;

  const Setting& setting() const { return problem_.setting; }
  const EncoderProblem& problem() const { return problem_; }
  EncoderClass encoder_class() const { return problem_.classes.encoder_class; }
  const Source& source() const { return *setting().source; }
  std::size_t labels() const { return setting().labels.size; }
  /// Then there is no list of decoders, and so no pair has a number.
  bool has_free_decoders() const { return free_ != nullptr; }
  FreePairs& free() const { return *free_; }

  /// Those that are listed, and then q*.
  const std::vector<Choice>& encoders() const { return encoders_; }
  const std::vector<Choice>& routers() const { return routers_; }
  const std::vector<Choice>& decoders() const { return decoders_; }

  std::size_t size() const { return costs_.size(); }
  std::size_t pair(std::size_t router, std::size_t decoder) const {
    return (router * decoders_.size()) + decoder;
  }
  std::size_t router_index(std::size_t pair) const { return pair / decoders_.size(); }
  std::size_t decoder_index(std::size_t pair) const { return pair % decoders_.size(); }
  const Choice& router(std::size_t pair) const { return routers_[router_index(pair)]; }
  const Choice& decoder(std::size_t pair) const { return decoders_[decoder_index(pair)]; }
  const Rational& cost(std::size_t pair) const { return costs_[pair]; }
  /// Whether the loss is minimised over the router too, which at beta = 0 it ignores.
  bool optimises_router() const {
    return problem_.classes.has_all_routers && setting().beta.sign() > 0;
  }

  /// Whether a finite loss lets a live cell have label z.
  bool allows(std::size_t pair, std::size_t x, std::size_t y, std::size_t z) const;
  /// Whether every live cell has such a label.
  bool can_be_finite(std::size_t pair) const;
  /// ln g(y|x,z) + beta·ln r(z|x) at a live input, by [y][z], without the router if it is not
  /// fixed. Dead cells, and labels that are not allowed, have nothing.
  std::vector<std::optional<Enclosure>> log_scores(std::size_t pair, std::size_t x, int bits) const;

 private:
  void add_induced_pairs();
  void price_pairs();

  EncoderProblem problem_;
  std::deque<Table> owned_;
  std::vector<Choice> encoders_;
  std::vector<Choice> routers_;
  std::vector<Choice> decoders_;
  std::vector<Rational> costs_;
  std::unique_ptr<FreePairs> free_;
};

/// C(r, g) where no `pair_costs` entry gives it: the sum of the tables' own costs, if either has
/// one; else by the measure; else 0. `measure` is called only if it is needed.
Rational default_pair_cost(const Pricing& pricing, const std::optional<Rational>& router_cost,
                           const std::optional<Rational>& decoder_cost,
                           const std::function<Rational()>& measure);

}  // namespace exactinfo
