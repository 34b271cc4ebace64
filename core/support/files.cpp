#include "core/support/files.h"

#include "core/support/error.h"
#include "core/support/hashing.h"
#include "core/support/limits.h"

#include <algorithm>
#include <fstream>
#include <locale>
#include <random>

namespace sukima {

std::string readBytes(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) {
        throw Error(Message::tr("%1: there is no such file.").arg(toUtf8(path)));
    }
    const auto checkSize = [&](std::uintmax_t size) {
        if (size > limits::fileBytes) {
            throw Error(
                Message::tr("%1: the file is larger than the limit of %2 MB. Divide it and import the parts.")
                    .arg(toUtf8(path))
                    .arg(limits::fileBytes >> 20U));
        }
    };
    std::string bytes;
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error) {
        checkSize(size);
        bytes.reserve(size);
    }
    std::ifstream file(path, std::ios::binary);
    // In pieces, since a pipe has no size to ask for.
    for (std::string piece(1U << 16U, '\0'); file;) {
        file.read(piece.data(), static_cast<std::streamsize>(piece.size()));
        bytes.append(piece, 0, static_cast<std::size_t>(file.gcount()));
        checkSize(bytes.size());
    }
    if (!file.eof()) {
        throw Error(
            Message::tr("%1: the file cannot be read. Check that it is a file and that you may open it.")
                .arg(toUtf8(path)));
    }
    return bytes;
}

void replaceFile(const std::filesystem::path& path,
                 const std::function<bool(const std::filesystem::path&)>& write) {
    const std::filesystem::path draft =
        path.parent_path() / (".sukima-" + std::to_string(std::random_device()()) + ".part");
    std::error_code error;
    bool isWritten = false;
    try {
        isWritten = write(draft);
    } catch (...) {
        std::filesystem::remove(draft, error);
        throw;
    }
    if (isWritten) {
        std::filesystem::rename(draft, path, error);
    }
    if (!isWritten || error) {
        std::filesystem::remove(draft, error);
        throw Error(Message::tr("%1: the file cannot be written. Check that the folder exists, that you may "
                                "write to it and that the disk has room.")
                        .arg(toUtf8(path)));
    }
}

void writeBytes(const std::filesystem::path& path, std::string_view bytes) {
    replaceFile(path, [&](const std::filesystem::path& draft) {
        std::ofstream file(draft, std::ios::binary);
        file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        file.close();
        return file.good();
    });
}

std::uint64_t placeHash(const std::filesystem::path& path) {
    std::error_code error;
    return hashText(toUtf8(std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error)));
}

std::string fileEnding(const std::filesystem::path& path) {
    std::string ending = toUtf8(path.extension());
    std::ranges::transform(ending, ending.begin(),
                           [](char letter) { return std::tolower(letter, std::locale::classic()); });
    return ending;
}

} // namespace sukima
