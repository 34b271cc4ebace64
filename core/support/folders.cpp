#include "core/support/folders.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include <cstdlib>

namespace sukima {
namespace {

std::filesystem::path folderNamedBy(const char* variable) {
    const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): Sukima sets no variable.
    return value == nullptr ? "" : value;
}

} // namespace

std::filesystem::path programFolder() {
    static const std::filesystem::path folder = [] {
        std::error_code error;
        return boost::dll::program_location(error).parent_path();
    }();
    return folder;
}

std::filesystem::path userDataFolder() {
#ifdef _WIN32
    return folderNamedBy("APPDATA") / "Sukima";
#else
    const std::filesystem::path data = folderNamedBy("XDG_DATA_HOME");
    return (data.empty() ? folderNamedBy("HOME") / ".local/share" : data) / "sukima";
#endif
}

} // namespace sukima
