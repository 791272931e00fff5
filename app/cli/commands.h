#pragma once

#include <QStringList>

#include <optional>

namespace tensorscope {

/// Runs a subcommand, `--help` or `--version`, and gives the exit status. Gives nothing if the
/// arguments ask for the window. Needs no display.
std::optional<int> runCommand(const QStringList& arguments);

} // namespace tensorscope
