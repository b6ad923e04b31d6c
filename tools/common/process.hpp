#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::tools {

/// Runs a program from PATH, with no shell, and waits for it. True if it succeeded. If the program is
/// missing, the command ends with advice to install the Debian `package`. What it prints goes to
/// the file `output`, if one is named.
bool runProgram(std::vector<std::string> arguments, std::string_view package, const std::string& output = {});

/// Ends this program with the status of another. Where the system can, that takes this one's place, and so
/// gets its signals.
[[noreturn]] void becomeProgram(std::vector<std::string> arguments, std::string_view package);

/// Sets a variable of this program's environment, which the programs that it runs inherit.
void setEnvironment(const char* name, const std::string& value);

/// Calls `work` for each index below `count` on all cores, then throws the first failure, if any.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace skiff::tools
