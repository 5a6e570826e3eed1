#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pybind11/stl.h>
#include <chrono>

#include "lib/base/cancellation.hpp"
#include "lib/engine/grade.hpp"
#include "lib/floats/batch_elbo.hpp"
#include "lib/floats/distances.hpp"
#include "lib/floats/mutual_information.hpp"
#include "python/bindings.hpp"
#include "python/buffers.hpp"

namespace exactinfo {
namespace {

template <class Enum, std::size_t kCount>
Enum choose(std::string_view what, std::string_view word,
            const std::array<std::string_view, kCount>& names) {
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) {
    throw InputError(fmt::format("{} is {}; it must be one of {}", what, in_quotes(word),
                                 fmt::join(names, ", ")));
  }
  return static_cast<Enum>(found - names.begin());
}

RowKind row_kind(std::string_view word) { return choose<RowKind>("kind", word, kRowKindNames); }

ArrayOptions options_for(std::ptrdiff_t axis, std::string_view unit, std::string_view out_dtype) {
  return {axis, choose<Unit>("unit", unit, kUnitNames),
          choose<FloatType>("out_dtype", out_dtype, kFloatTypeNames), check_signals};
}

template <class Job>
auto without_gil(Job job) {
  constexpr std::chrono::milliseconds kBetweenLooks(50);
  const py::gil_scoped_release released;
  // One long row on the exact path must heed Ctrl-C too.
  auto last_look = std::chrono::steady_clock::now();
  const CancellationScope scope([&](std::size_t /*bytes*/) {
    if (std::chrono::steady_clock::now() - last_look < kBetweenLooks) return false;
    check_signals();
    last_look = std::chrono::steady_clock::now();
    return false;
  });
  return job();
}

py::object divergences(std::string_view symbol, const py::buffer& p, const py::buffer& q,
                       std::string_view p_kind, std::string_view q_kind, std::ptrdiff_t axis,
                       std::string_view unit, std::string_view out_dtype) {
  const auto kind = choose<Divergence>("the divergence", symbol, kDivergenceNames);
  const BorrowedArray held_p(p);
  const BorrowedArray held_q(q);
  const FloatArray first = held_p.view("p", row_kind(p_kind));
  const FloatArray second = held_q.view("q", row_kind(q_kind));
  const ArrayOptions options = options_for(axis, unit, out_dtype);
  const RoundedArray result =
      without_gil([&] { return rounded_divergences(kind, first, second, options); });
  return to_array(result.values, options.result_type).attr("reshape")(result.shape);
}

py::object informations(const py::buffer& joints, const std::vector<std::size_t>& sizes,
                        std::string_view kind, std::string_view unit, std::string_view out_dtype) {
  const BorrowedArray held(joints);
  const FloatArray rows = held.view("joint", row_kind(kind));
  const ArrayOptions options = options_for(-1, unit, out_dtype);
  return to_array(without_gil([&] { return rounded_informations(rows, sizes, options); }),
                  options.result_type);
}

auto elbo(const py::buffer& q, const py::buffer& r, const py::buffer& log_g,
          const std::array<std::string, 2>& kinds, std::vector<double> weights, double beta,
          std::string_view reduction, bool with_gradients, std::string_view out_dtype) {
  const BorrowedArray held_q(q);
  const BorrowedArray held_r(r);
  const BorrowedArray held_log_g(log_g);
  const Batch batch{held_q.view("q", row_kind(kinds[0])),
                    held_r.view("r", row_kind(kinds[1])),
                    held_log_g.view("log_g", RowKind::logits),
                    std::move(weights),
                    beta,
                    choose<Reduction>("reduction", reduction, kReductionNames)};
  const ArrayOptions options = options_for(-1, "nats", out_dtype);
  const RoundedElbo result =
      without_gil([&] { return rounded_elbo(batch, with_gradients, options); });
  std::pair<py::list, py::list> arrays;
  for (const auto& term : result.terms) arrays.first.append(to_array(term, options.result_type));
  for (const auto& [values, summands] : result.gradients)
    arrays.second.append(py::make_tuple(to_array(values, options.result_type),
                                        to_array(summands, FloatType::float64)));
  return arrays;
}

py::object distances(const py::buffer& q, std::string_view kind,
                     std::vector<std::size_t> strategies, std::vector<std::size_t> inputs,
                     std::vector<double> weights, std::string_view unit,
                     std::string_view out_dtype) {
  const BorrowedArray held(q);
  const LabelledBatch batch{held.view("q", row_kind(kind)), std::move(strategies),
                            std::move(inputs), std::move(weights)};
  const ArrayOptions options = options_for(-1, unit, out_dtype);
  const auto both = without_gil([&] { return rounded_distances(batch, options); });
  return to_array({both.begin(), both.end()}, options.result_type);
}

/// The function, the kind and the type.
using Words = std::array<std::string, 3>;

Signature signature_of(const Words& words) {
  return {choose<Divergence>("the function", words[0], kGradedNames), row_kind(words[1]),
          choose<FloatType>("dtype", words[2], kFloatTypeNames)};
}

py::list inputs_for(const Words& words, std::uint64_t seed) {
  py::list inputs;
  for (const auto& [family, p, q] : hard_inputs(signature_of(words), seed))
    inputs.append(py::make_tuple(family, p, q));
  return inputs;
}

auto grade_one(const Words& words, std::vector<double> p, std::vector<double> q, double got,
               double mark) {
  const HardInput input{"", std::move(p), std::move(q)};
  const auto [has_passed, truth, roundings, cause] =
      without_gil([&] { return grade(signature_of(words), input, got, mark); });
  return std::tuple(has_passed, truth, roundings,
                    cause ? std::optional(name(cause->kind)) : std::nullopt);
}

/// The spacing at 1 and at 0, and the least number that rounds to infinity.
std::array<double, 3> resolution(std::string_view dtype) {
  const auto type = choose<FloatType>("dtype", dtype, kFloatTypeNames);
  return {epsilon(type), std::ldexp(epsilon(type), format_of(type).least_exponent),
          std::ldexp(2 - (epsilon(type) / 2), format_of(type).most_exponent)};
}

}  // namespace

void bind_arrays(py::module_& core) {
  core.attr("default_pass_mark") = kDefaultPassMark;
  core.def("divergences", divergences);
  core.def("informations", informations);
  core.def("elbo", elbo);
  core.def("distances", distances);
  core.def("hard_inputs", inputs_for);
  core.def("renormalised", [](std::vector<double> row, const Words& words) {
    return renormalised(std::move(row), signature_of(words));
  });
  core.def("grade", grade_one);
  core.def("resolution", resolution);
}

}  // namespace exactinfo
