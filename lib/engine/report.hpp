#pragma once

#include "lib/engine/check.hpp"

namespace exactinfo {

enum class ReportFormat : std::uint8_t { html, svg, csv, latex };

/// As files end.
constexpr std::array<std::string_view, 4> kReportFormatNames{"html", "svg", "csv", "tex"};

/// A document about valid certificates. `svg` is one figure of one certificate; otherwise `figure`
/// is empty. Throws InputError.
std::string report(const std::vector<Checked>& certificates, ReportFormat format,
                   std::string_view figure = "", const Options& options = {});

}  // namespace exactinfo
