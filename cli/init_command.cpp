#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/discovery.hpp"
#include "lib/document/files.hpp"
#include "lib/output/file_writer.hpp"

namespace exactinfo::cli {
namespace {

constexpr std::string_view kStarter =
    R"(# A case for exactinfo. `exactinfo list` shows every statement, quantity and measure.
title: Does minimising the ELBO recover my labelling?

# The law of the data: a row of p(y|x) for each input. Numbers are exact, so write 1/3 and not 0.333.
# For counts, write {weights: [[1, 1, 3, 1], ...]} or {weights: counts.csv}.
inputs: [first, second]
outputs: [a, b, c, d]
p:
  - [1/6, 1/6, 1/2, 1/6]
  - [1/3, 1/3, 1/6, 1/6]

# The labelling to recover: a label for each output, or a row of them for each input.
strategy: [left, left, right, right]

# The loss is reconstruction + beta*rate + lambda*cost, and this measure gives the cost.
complexity: graph-tv
beta: 1/2
lambda: 1/8

# Minimise over every encoder, router and decoder. The labelling is recovered if each minimiser is
# within delta of it, by the distance H(Z|S) + H(S|Z).
encoders: all
decoders: all
delta: 1/2

# Your own statements. A false one makes `verify` exit with 1.
claims:
  recovered: margin_strong > 0
  informative: I(Y;S|X) <= H(Y|X)

# Values or verdicts that must not change. A ~ asks only for the digits given.
expect:
  C_star: 1/4
  margin_strong: ~0.0318
)";

}  // namespace

Status run_init(const Arguments& arguments) {
  const std::string path = arguments.file.empty() ? "case.yaml" : arguments.file;
  if (exists(path)) Place{path}.fail("it exists, and was left alone; give another name");
  write_file(path, kStarter);
  fmt::print("wrote {0}; next, run: exactinfo verify {0}\n", printable(path));
  return Status::passed;
}

}  // namespace exactinfo::cli
