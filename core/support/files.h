#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace sukima {

/// Throws an Error if the file is missing, unreadable or past the size limit.
std::string readBytes(const std::filesystem::path& path);

/// Has `write` make a file beside `path`, then puts it in place, so that a failure leaves any older file
/// whole.
void replaceFile(const std::filesystem::path& path,
                 const std::function<bool(const std::filesystem::path&)>& write);

void writeBytes(const std::filesystem::path& path, std::string_view bytes);

/// The same however the path is spelled, and whether or not the file exists.
std::uint64_t placeHash(const std::filesystem::path& path);

/// In lower case, with its dot.
std::string fileEnding(const std::filesystem::path& path);

} // namespace sukima
