#pragma once

#include <span>

#include "lib/report/study.hpp"

namespace exactinfo {

/// One HTML page that needs no other file.
std::string to_html(std::span<const Study> studies);

/// One figure. Throws InputError if there is none of this name, or the study has no data for it.
std::string to_svg(const Study& study, std::string_view figure);

/// Every value of every statement, one a line.
std::string to_csv(std::span<const Study> studies);
std::string to_latex(std::span<const Study> studies);

}  // namespace exactinfo
