#pragma once

// The C++ interface, which docs/cpp.md describes.

#include "lib/case/case_reader.hpp"
#include "lib/case/yaml.hpp"
#include "lib/document/json.hpp"
#include "lib/engine/check.hpp"
#include "lib/engine/evaluate.hpp"
#include "lib/engine/report.hpp"
#include "lib/engine/shard_cover.hpp"
#include "lib/engine/verify.hpp"
#include "lib/floats/arrays.hpp"
#include "lib/number/compare.hpp"
#include "lib/number_text/decimal.hpp"
#include "lib/number_text/exact_text.hpp"
#include "lib/output/json_writer.hpp"
