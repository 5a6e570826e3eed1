#pragma once

#include <variant>

#include "cli/commands.hpp"

namespace exactinfo::cli {

/// The name of the command, with `arguments` filled in; or how the run ends, if help or an error
/// has been printed.
std::variant<std::string, Status> parse_command_line(int argc, char** argv, Arguments& arguments);

}  // namespace exactinfo::cli
