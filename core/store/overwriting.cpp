#include "core/store/overwriting.h"

#include "core/formats/import.h"
#include "core/store/database.h"
#include "core/store/journal.h"
#include "core/support/files.h"

namespace sukima {

void requireNoSource(const std::filesystem::path& target, const Snapshot& project) {
    std::error_code error;
    // Projects are never sources, and reading one here would drop this program's locks on it.
    if (!std::filesystem::is_regular_file(target, error) || FileHeader::of(target).isProject) {
        return;
    }
    const bool isReadable = std::filesystem::file_size(target, error) <= limits::fileBytes;
    const FileIdentity found = isReadable ? Input::fromFile(target).file : FileIdentity{placeHash(target)};
    const auto check = [&](const std::string& name, FileIdentity file) {
        // Format 1 knows a source by its name alone.
        const bool isSame = file == FileIdentity() ? name == sourceName(target)
                                                   : file.place == found.place || file.bytes == found.bytes;
        if (isSame) {
            throw Error(Message::tr("%1: this file was imported into the project, so it was not overwritten. "
                                    "Choose another name.")
                            .arg(toUtf8(target)));
        }
    };
    for (const Source& source : project.corpus->sources) {
        check(source.name, source.file);
    }
    for (const Shared<Treebank>& treebank : project.treebanks) {
        check(treebank->name, treebank->file);
    }
}

void requireSafeExport(const std::filesystem::path& target, const Snapshot& project,
                       const std::filesystem::path& projectPath) {
    const std::uint64_t place = placeHash(target);
    if (place == placeHash(projectPath) || place == placeHash(journalOf(projectPath)) ||
        FileHeader::of(target).isProject) {
        throw Error(
            Message::tr("%1: this file is a Sukima project, so it was not overwritten. Choose another name.")
                .arg(toUtf8(target)));
    }
    requireNoSource(target, project);
}

} // namespace sukima
