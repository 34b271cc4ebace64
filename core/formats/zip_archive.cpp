#include "core/formats/zip_archive.h"

#include "core/support/limits.h"
#include "core/text/unicode.h"

#include <zip.h>

namespace sukima {
namespace {

std::string partKey(std::string_view part) {
    std::string key = foldCase(validUtf8(part));
    // Some Windows programs write paths their own way.
    std::ranges::replace(key, '\\', '/');
    return key;
}

} // namespace

bool isZipArchive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

ZipArchive::ZipArchive(std::string_view bytes, std::string fileName, Progress& progress)
    : fileName_(std::move(fileName)), progress_(progress), archive_(nullptr, &zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        zip_source_free(source);
        failDamaged();
    }
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        if (const char* name = zip_get_name(archive_.get(), index, 0)) {
            parts_.try_emplace(partKey(name), index);
        }
    }
}

bool ZipArchive::has(std::string_view part) const {
    return parts_.contains(partKey(part));
}

std::optional<std::string> ZipArchive::unpack(std::string_view part) {
    const auto found = parts_.find(partKey(part));
    if (found == parts_.end()) {
        return std::nullopt;
    }
    zip_stat_t stated{};
    zip_stat_index(archive_.get(), found->second, 0, &stated);
    checkUnpacked(unpacked_ + std::min<std::uint64_t>(stated.size, UINT32_MAX));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), found->second, 0), &zip_fclose);
    if (!file) {
        failDamaged();
    }
    // The stated size may lie, so what comes out is counted too.
    std::string bytes;
    std::string piece(1U << 14U, '\0');
    for (zip_int64_t size = 1; size > 0;) {
        progress_.check();
        size = zip_fread(file.get(), piece.data(), piece.size());
        if (size < 0) {
            failDamaged();
        }
        bytes.append(piece, 0, static_cast<std::size_t>(size));
        checkUnpacked(unpacked_ + bytes.size());
    }
    unpacked_ += bytes.size();
    return bytes;
}

void ZipArchive::failDamaged() const {
    throw Error(
        Message::tr("%1: the file is damaged. Open it in the program that made it, and save it again.")
            .arg(fileName_));
}

void ZipArchive::checkUnpacked(std::uint64_t size) const {
    if (size > limits::unpackedBytes) {
        throw Error(
            Message::tr("%1: the file unpacks to more than the limit of %2 MB. Save it as CSV or plain text.")
                .arg(fileName_)
                .arg(limits::unpackedBytes >> 20U));
    }
}

} // namespace sukima
