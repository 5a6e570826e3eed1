#pragma once

// The C++ interface, which docs/cpp.md describes.

#include "lib/engine/check.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/engine/report.hpp"
#include "lib/engine/shard_cover.hpp"
#include "lib/engine/verify.hpp"
#include "lib/floats/arrays.hpp"
#include "lib/io/case_reader.hpp"
#include "lib/io/json.hpp"
#include "lib/io/yaml.hpp"
#include "lib/number/compare.hpp"
#include "lib/number/decimal.hpp"
#include "lib/number/exact_text.hpp"
