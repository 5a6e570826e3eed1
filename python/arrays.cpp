#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "lib/engine/grade.hpp"
#include "lib/floats/batch_elbo.hpp"
#include "lib/floats/distances.hpp"
#include "lib/floats/float_environment.hpp"
#include "lib/floats/mutual_information.hpp"
#include "python/bindings.hpp"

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

FloatArray view(const std::string& name, const py::array& array, std::string_view kind) {
  constexpr std::array<std::pair<const char*, FloatType>, 4> kCodes{{{"d", FloatType::float64},
                                                                     {"f", FloatType::float32},
                                                                     {"e", FloatType::float16},
                                                                     {"V2", FloatType::bfloat16}}};
  for (const auto& [code, type] : kCodes) {
    if (!array.dtype().equal(py::dtype(code))) continue;
    return {name,
            static_cast<const std::byte*>(array.data()),
            {array.shape(), array.shape() + array.ndim()},
            {array.strides(), array.strides() + array.ndim()},
            type,
            choose<RowKind>("kind", kind, kRowKindNames)};
  }
  throw InputError(
      fmt::format("{} has dtype {}; it must hold integers, float16, float32 or float64", name,
                  std::string(py::str(array.dtype()))));
}

ArrayOptions options_for(std::ptrdiff_t axis, std::string_view unit, std::string_view out_dtype) {
  return {axis, choose<Unit>("unit", unit, kUnitNames),
          choose<FloatType>("out_dtype", out_dtype, kFloatTypeNames), check_signals};
}

template <class Job>
auto without_gil(Job job) {
  const py::gil_scoped_release released;
  return job();
}

py::array to_array(const std::vector<double>& values, FloatType type) {
  py::array array = py::array_t<double>(std::ssize(values), values.data());
  if (type == FloatType::float64) return array;
  // NumPy has no bfloat16, and float32 holds its values. No cast rounds, or flushes a subnormal.
  const DefaultFloatEnvironment environment;
  return array.attr("astype")(type == FloatType::float16 ? "e" : "f");
}

py::array divergences(std::string_view symbol, const py::array& p, const py::array& q,
                      std::string_view p_kind, std::string_view q_kind, std::ptrdiff_t axis,
                      std::string_view unit, std::string_view out_dtype) {
  const auto kind = choose<Divergence>("the divergence", symbol, kDivergenceNames);
  const FloatArray first = view("p", p, p_kind);
  const FloatArray second = view("q", q, q_kind);
  const ArrayOptions options = options_for(axis, unit, out_dtype);
  const RoundedArray result =
      without_gil([&] { return rounded_divergences(kind, first, second, options); });
  return to_array(result.values, options.result_type).reshape(result.shape);
}

py::array informations(const py::array& joints, const std::vector<std::size_t>& sizes,
                       std::string_view kind, std::string_view unit, std::string_view out_dtype) {
  const FloatArray rows = view("joint", joints, kind);
  const ArrayOptions options = options_for(-1, unit, out_dtype);
  return to_array(without_gil([&] { return rounded_informations(rows, sizes, options); }),
                  options.result_type);
}

auto elbo(const py::array& q, const py::array& r, const py::array& log_g,
          const std::array<std::string, 2>& kinds, std::vector<double> weights, double beta,
          std::string_view reduction, bool with_gradients, std::string_view out_dtype) {
  const Batch batch{view("q", q, kinds[0]),
                    view("r", r, kinds[1]),
                    view("log_g", log_g, "logits"),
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

py::array distances(const py::array& q, std::string_view kind, std::vector<std::size_t> strategies,
                    std::vector<std::size_t> inputs, std::vector<double> weights,
                    std::string_view unit, std::string_view out_dtype) {
  const LabelledBatch batch{view("q", q, kind), std::move(strategies), std::move(inputs),
                            std::move(weights)};
  const ArrayOptions options = options_for(-1, unit, out_dtype);
  const auto both = without_gil([&] { return rounded_distances(batch, options); });
  return to_array({both.begin(), both.end()}, options.result_type);
}

/// The function, the kind and the type.
using Words = std::array<std::string, 3>;

Signature signature_of(const Words& words) {
  return {choose<Divergence>("the function", words[0], kGradedNames),
          choose<RowKind>("kind", words[1], kRowKindNames),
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
