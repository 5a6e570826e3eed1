#include "lib/prove/sweep/fewer_symbols.hpp"

#include <numeric>

#include "lib/model/case_keys.hpp"

namespace exactinfo {
namespace {

using Shape = std::vector<std::size_t>;

struct Cut {
  std::size_t symbol;
  bool merges;  ///< Whether its weights go to a neighbour, where they are part of a row.
};

/// The table without one symbol of an axis. A row left with no weight gets a point mass.
Table without(const Table& table, const Shape& shape, std::size_t axis, Cut cut) {
  const std::size_t inner = std::accumulate(shape.begin() + static_cast<std::ptrdiff_t>(axis) + 1,
                                            shape.end(), std::size_t{1}, std::multiplies());
  const bool is_within_rows = inner < table.columns();
  std::vector<Integer> weights(table.weights().begin(), table.weights().end());
  std::vector<Integer> kept;
  for (std::size_t i = 0; i < weights.size() && cut.merges && is_within_rows; ++i) {
    if (i / inner % shape[axis] == cut.symbol)
      weights[cut.symbol == 0 ? i + inner : i - inner] += weights[i];
  }
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (i / inner % shape[axis] != cut.symbol) kept.push_back(weights[i]);
  }
  Table result(is_within_rows ? table.columns() / shape[axis] * (shape[axis] - 1) : table.columns(),
               std::move(kept));
  for (std::size_t row = 0; row < result.rows(); ++row) {
    if (!result[row].exists()) result.add(row, 0, 1);
  }
  return result;
}

class Cutter {
 public:
  Cutter(const Instance& instance, const Family& family,
         const std::function<bool(Instance)>& accept)
      : instance_(instance), family_(family), accept_(accept) {}

  bool run() const {
    for (const char axis : {'x', 'y', 'z'}) {
      if (is_free(axis) &&
          each_cut(size(instance_, axis), [&](Cut cut) { return cut_triple(axis, cut); }))
        return true;
    }
    for (const auto& swept : family_.tables) {
      const bool is_law = swept.kind == SweptTable::Kind::joint && instance_.joint;
      if (!is_law && swept.kind != SweptTable::Kind::named) continue;
      const Shape& shape =
          is_law ? instance_.joint->law.shape : instance_.tables.at(swept.name).shape;
      for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (each_cut(shape[axis], [&](Cut cut) { return cut_laws(is_law, shape, axis, cut); }))
          return true;
      }
    }
    return false;
  }

 private:
  template <class Make>
  bool each_cut(std::size_t size, Make make) const {
    for (std::size_t symbol = size; size > 1 && symbol-- > 0;) {
      for (const bool merges : {false, true}) {
        if (auto smaller = make(Cut{symbol, merges}); smaller && accept_(std::move(*smaller)))
          return true;
      }
    }
    return false;
  }

  static std::size_t size(const Instance& instance, char axis) {
    return (axis == 'x' ? instance.inputs : axis == 'y' ? instance.outputs : instance.labels).size;
  }
  static std::string_view axes(SweptTable::Kind kind) {
    // A swept strategy is held as its hard encoder.
    if (kind == SweptTable::Kind::strategy) return axes_under("q");
    return axes_under(kSweptNames.at(static_cast<std::size_t>(kind)));
  }
  bool is_swept(SweptTable::Kind kind) const {
    return std::ranges::count(family_.tables, kind, &SweptTable::kind) > 0;
  }

  bool is_free(char axis) const {
    if (!instance_.source || !instance_.latents.listed.empty()) return false;
    if (const auto& classes = instance_.classes) {
      for (const auto* members : {&classes->encoders, &classes->routers, &classes->decoders}) {
        if (std::ranges::any_of(*members,
                                [](const NamedTable& member) { return member.table.has_value(); }))
          return false;
      }
    }
    const auto is_fixed = [&](SweptTable::Kind kind, bool is_given) {
      return is_given && !is_swept(kind) && axes(kind).find(axis) != std::string_view::npos;
    };
    const bool has_plain_mu =
        same_law(instance_.source->mu[0], Table::uniform(1, instance_.inputs.size)[0]);
    return !(is_fixed(SweptTable::Kind::mu, !is_swept(SweptTable::Kind::joint) && !has_plain_mu) ||
             is_fixed(SweptTable::Kind::p, !is_swept(SweptTable::Kind::joint)) ||
             is_fixed(SweptTable::Kind::strategy, instance_.strategy.has_value()) ||
             is_fixed(SweptTable::Kind::q, instance_.triple.q.has_value()) ||
             is_fixed(SweptTable::Kind::r, instance_.triple.r.has_value()) ||
             is_fixed(SweptTable::Kind::g, instance_.triple.g.has_value()) ||
             (axis == 'x' && instance_.pricing.graph.shape >= Graph::Shape::grid));
  }

  std::optional<Instance> cut_triple(char axis, Cut cut) const {
    Instance smaller = instance_;
    Axis& symbols = axis == 'x' ? smaller.inputs : axis == 'y' ? smaller.outputs : smaller.labels;
    --symbols.size;
    if (!symbols.names.empty())
      symbols.names.erase(symbols.names.begin() + static_cast<std::ptrdiff_t>(cut.symbol));
    if (axis == 'x') smaller.source->mu = Table::uniform(1, symbols.size);
    for (const auto& swept : family_.tables) {
      const std::size_t position = axes(swept.kind).find(axis);
      if (position == std::string_view::npos) continue;
      Shape shape;
      for (const char letter : axes(swept.kind)) shape.push_back(size(instance_, letter));
      swept.write(smaller, without(swept.read(instance_), shape, position, cut));
    }
    return smaller;
  }

  /// Named tables of one shape may be compared with each other, so they are cut together.
  std::optional<Instance> cut_laws(bool is_joint, const Shape& shape, std::size_t axis,
                                   Cut cut) const {
    Instance smaller = instance_;
    const auto apply = [&](ShapedTable& law) {
      law.laws = without(law.weights(), shape, axis, cut);
      --law.shape[axis];
    };
    if (is_joint) apply(smaller.joint->law);
    for (auto& [name, law] : smaller.tables) {
      if (is_joint || law.shape != shape) continue;
      if (std::ranges::count(family_.tables, name, &SweptTable::name) == 0) return std::nullopt;
      apply(law);
    }
    return smaller;
  }

  const Instance& instance_;
  const Family& family_;
  const std::function<bool(Instance)>& accept_;
};

}  // namespace

bool for_each_smaller(const Instance& instance, const Family& family,
                      const std::function<bool(Instance)>& accept) {
  return Cutter(instance, family, accept).run();
}

}  // namespace exactinfo
