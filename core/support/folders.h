#pragma once

#include <filesystem>

namespace sukima {

/// Where the running program is; empty if that cannot be told.
std::filesystem::path programFolder();

/// Sukima's folder among the user's application data. It may not exist.
std::filesystem::path userDataFolder();

} // namespace sukima
