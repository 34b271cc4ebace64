#include "core/store/project_file.h"

#include "core/project/removed_text.h"
#include "core/project/schema_operations.h"
#include "core/project/validation.h"
#include "core/store/backups.h"
#include "core/store/database.h"
#include "core/store/format.h"
#include "core/store/journal.h"
#include "core/store/overwriting.h"
#include "core/store/revisions.h"
#include "core/store/salvage.h"
#include "core/store/snapshot_tables.h"
#include "core/support/files.h"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace sukima {
namespace {

namespace fs = std::filesystem;

/// Points a user who cannot open a project to its latest backup.
Error refusal(Message reason, const fs::path& path) {
    const std::optional<Backup> sound = latestSoundBackup(path);
    if (!sound) {
        return Error(std::move(reason));
    }
    return Error(Message::tr("%1 Its latest backup is %2").arg(std::move(reason)).arg(toUtf8(sound->path)));
}

void requireNoBackup(const fs::path& path) {
    if (isBackup(path)) {
        throw Error(Message::tr("%1: this is a backup, and is never changed. Work on a copy of it.")
                        .arg(toUtf8(path)));
    }
}

void requireOpenable(const FileHeader& header, const fs::path& path, ProjectFile::Truncation truncation) {
    if (!header.isProject) {
        throw refusal(
            Message::tr(
                "%1: this is not a Sukima project. To use the text in a file, import it into a project.")
                .arg(toUtf8(path)),
            path);
    }
    if (header.formatVersion > currentFormatVersion) {
        throw Error(Message::tr("%1: the project was saved by a newer Sukima, in format %2; this one reads "
                                "up to format %3. Update Sukima to open it.")
                        .arg(toUtf8(path))
                        .arg(header.formatVersion)
                        .arg(currentFormatVersion));
    }
    if (header.isTruncated && truncation == ProjectFile::Truncation::Refuse) {
        throw refusal(
            Message::tr("%1: the project is truncated, as after a download or copy that did not finish. "
                        "Copy it again, or open what is left of it (“repair” on the command line).")
                .arg(toUtf8(path)),
            path);
    }
}

} // namespace

std::uint32_t ProjectFile::formatVersion() {
    return currentFormatVersion;
}

bool ProjectFile::exists(const fs::path& path) {
    std::error_code error;
    settleJournal(path);
    return fs::exists(path, error) && fs::file_size(path, error) != 0;
}

bool ProjectFile::isTruncated(const fs::path& path) {
    const FileHeader header = FileHeader::of(path);
    return header.isProject && header.isTruncated;
}

ProjectFile ProjectFile::create(const fs::path& path) {
    return ProjectFile(path);
}

ProjectFile ProjectFile::open(const fs::path& path, Progress& progress, Parts parts, Truncation truncation) {
    progress.begin(Message::tr("Opening %1").arg(toUtf8(path.filename())));
    if (!exists(path)) {
        throw refusal(
            Message::tr("%1: there is no such project, or the file is empty. Importing a file creates one.")
                .arg(toUtf8(path)),
            path);
    }
    if (std::error_code error; !fs::is_regular_file(path, error)) {
        requireOpenable({}, path, truncation);
    }
    ProjectFile file(path);
    explaining(path, [&] {
        const std::unique_ptr<SQLite::Database> database = connect(path, SQLITE_OPEN_READWRITE);
        if (truncation == Truncation::Salvage) {
            // This makes SQLite read a file that is shorter than its header says.
            sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
        }
        const Transaction reading(*database, "BEGIN");
        const bool isReadable = beginReading(*database);
        const FileHeader header = FileHeader::of(*database);
        requireOpenable(header, path, truncation);
        if (!isReadable || header.formatVersion == 0) {
            throw refusal(damagedMessage(path), path);
        }
        file.openedRevisions_ = revisionsOf(*database);
        file.stamp_ = {file.openedRevisions_.empty() ? 0 : file.openedRevisions_.back(), header.changeCount};
        file.openedVersion_ = header.formatVersion;
        if (header.isTruncated) {
            file.repairs_.push_back(Message::tr("The end of the file is missing."));
        }
        if (header.formatVersion < currentFormatVersion || header.isTruncated ||
            !file.loadDirectly(*database, parts, progress)) {
            file.recover(*database, header.formatVersion, progress);
        }
    });
    return file;
}

bool ProjectFile::loadDirectly(SQLite::Database& database, Parts parts, Progress& progress) {
    bool isWhole = false;
    survives([&] {
        if (!hasCurrentTables(database)) {
            return;
        }
        // The first connection's lock keeps the second's view the same.
        Repairs repairs;
        LoadedSnapshot loaded =
            loadSnapshot(database, connect(path_, SQLITE_OPEN_READONLY).get(), parts, repairs, progress);
        isWhole = repairs.empty() && !loaded.missing.any();
        saved_ = std::move(loaded.project);
    });
    state_ = State::Current;
    return isWhole;
}

void ProjectFile::recover(SQLite::Database& database, std::uint32_t formatVersion, Progress& progress) {
    Repairs repairs;
    std::unique_ptr<SQLite::Database> copy;
    try {
        requireIntact(survives([&] { copy = salvage(database, formatVersion, repairs, progress); }));
    } catch (const DamagedData&) {
        throw refusal(damagedMessage(path_), path_);
    }
    // Rebuilding may take long, and other programs must not wait for it.
    sqlite3_exec(database.getHandle(), "ROLLBACK", nullptr, nullptr, nullptr);
    LoadedSnapshot loaded = loadSnapshot(*copy, nullptr, {}, repairs, progress);
    copy.reset();
    saved_ = rebuild(std::move(loaded.project), loaded.missing, news_, progress);
    if (formatVersion == 1) {
        saved_ = inferAnywhere(saved_, progress);
    }
    saved_.treeHoldsRemovedText = grewFromAbsentText(saved_);
    std::ranges::move(repairs.report(), std::back_inserter(repairs_));
    state_ = repairs_.empty() ? State::Outdated : State::Damaged;
    if (state_ == State::Damaged) {
        return;
    }
    try {
        save(Snapshot(saved_), progress);
    } catch (const Error&) {
        return; // A file that cannot be written still opens. The next save tries again, and tells.
    }
}

ProjectFile ProjectFile::saveAs(const fs::path& path, const Snapshot& project, Progress& progress) {
    requireSound({}, project);
    requireNoSource(path, project);
    requireNoBackup(path);
    ProjectFile file(path);
    if (!exists(path)) {
        file.save(project, progress);
        return file;
    }
    if (FileHeader::of(path).isProject) {
        makeBackup(path, BackupKind::BeforeReplacing);
    }
    explaining(path, [&] { file.writeWhole(project, false, progress); });
    file.saved_ = project;
    file.state_ = State::Current;
    file.isBackedUp_ = false;
    return file;
}

ProjectFile::Standing ProjectFile::standingOf(SQLite::Database& database) const {
    const std::vector<std::uint64_t> revisions = revisionsOf(database);
    const std::uint64_t latest = revisions.empty() ? 0 : revisions.back();
    const FileHeader header = FileHeader::of(database);
    if (!header.isProject || (header.isTruncated && state_ != State::Damaged)) {
        return Standing::Diverged;
    }
    if (header.changeCount == stamp_.changeCount && (latest == stamp_.revision || state_ != State::Current)) {
        return Standing::Same;
    }
    return std::ranges::count(revisions, stamp_.revision) > 0 ? Standing::Advanced : Standing::Diverged;
}

ProjectFile::Standing ProjectFile::standing() const {
    if (state_ == State::Absent) {
        return exists(path_) ? Standing::Diverged : Standing::Same;
    }
    if (!exists(path_)) {
        return Standing::Missing;
    }
    return explaining(path_, [&] {
        const std::unique_ptr<SQLite::Database> database = connect(path_, SQLITE_OPEN_READWRITE);
        const Transaction reading(*database, "BEGIN");
        beginReading(*database);
        return standingOf(*database);
    });
}

Message ProjectFile::conflict(Standing standing) const {
    if (standing == Standing::Missing) {
        return Message::tr("%1: the file has been deleted or moved.").arg(toUtf8(path_));
    }
    return Message::tr("%1: another program has changed or replaced the file, so nothing was saved over it.")
        .arg(toUtf8(path_));
}

void ProjectFile::save(const Snapshot& project, Progress& progress) {
    requireSound(saved_, project);
    requireNoBackup(path_);
    if (const Standing found = standing(); found != Standing::Same) {
        throw Error(conflict(found));
    }
    explaining(path_, [&] {
        if (state_ == State::Absent) {
            writeFirst(project, progress);
        } else if (state_ == State::Current) {
            writeChanges(project, progress);
        } else {
            if (state_ == State::Damaged || openedVersion_ < currentFormatVersion) {
                makeBackup(path_,
                           state_ == State::Damaged ? BackupKind::BeforeRepair : BackupKind::BeforeUpgrade);
            }
            writeWhole(project, true, progress);
        }
    });
    saved_ = project;
    state_ = State::Current;
    isBackedUp_ = false;
}

void ProjectFile::writeFirst(const Snapshot& project, Progress& progress) {
    try {
        // SQLite discards a journal that lies beside an empty file.
        const std::unique_ptr<SQLite::Database> database =
            connect(path_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
        Transaction transaction(*database, "BEGIN IMMEDIATE");
        if (pragma(*database, "schema_version") != 0) {
            throw Error(conflict(Standing::Diverged));
        }
        migrate(*database);
        const std::uint64_t revision = addRevision(*database);
        saveSnapshot(*database, {}, project, progress);
        transaction.commit();
        stamp_ = {revision, 1};
    } catch (...) {
        if (std::error_code error; fs::file_size(path_, error) == 0) {
            fs::remove(path_, error);
        }
        throw;
    }
}

void ProjectFile::writeChanges(const Snapshot& project, Progress& progress) {
    const std::unique_ptr<SQLite::Database> database = connect(path_, SQLITE_OPEN_READWRITE);
    Transaction transaction(*database, "BEGIN IMMEDIATE");
    if (const Standing found = standingOf(*database); found != Standing::Same) {
        throw Error(conflict(found));
    }
    const std::uint64_t revision = addRevision(*database);
    saveSnapshot(*database, saved_, project, progress);
    transaction.commit();
    stamp_ = {revision, stamp_.changeCount + 1};
}

void ProjectFile::writeWhole(const Snapshot& project, bool isGuarded, Progress& progress) {
    const std::unique_ptr<SQLite::Database> fresh = connectToMemory();
    Transaction transaction(*fresh, "BEGIN");
    migrate(*fresh);
    inheritRevisions(*fresh, openedRevisions_);
    const std::uint64_t revision = addRevision(*fresh);
    saveSnapshot(*fresh, {}, project, progress);
    transaction.commit();

    // SQLite copies the pages in one transaction of the file's own, with its locks and its journal.
    const bool isCopied = survives([&] {
        const std::unique_ptr<SQLite::Database> database = connect(path_, SQLITE_OPEN_READWRITE);
        database->exec("PRAGMA cache_spill = OFF"); // So the header is written first; see settleJournal().
        SQLite::Backup copy(*database, *fresh);
        const bool isLocked = copy.executeStep(0) == SQLITE_OK;
        const std::uint32_t changeCount = FileHeader::of(*database).changeCount;
        if (isLocked && isGuarded && changeCount != stamp_.changeCount) {
            throw Error(conflict(Standing::Diverged));
        }
        if (!isLocked || copy.executeStep() != SQLITE_DONE) {
            throw SQLite::Exception("the file is locked", SQLITE_BUSY);
        }
        stamp_ = {revision, changeCount + 1};
    });
    if (!isCopied) {
        // What is there is no database, so it has no transactions to respect.
        replaceFile(path_, [&](const fs::path& draft) {
            ProjectFile whole(draft);
            whole.writeFirst(project, progress);
            stamp_ = whole.stamp_;
            std::error_code error;
            fs::remove(journalOf(path_), error);
            return true;
        });
    }
}

void ProjectFile::backUp() {
    try {
        if (!isBackedUp_ && standing() == Standing::Same) {
            makeBackup(path_, BackupKind::Routine);
            isBackedUp_ = true;
        }
    } catch (const Error&) {
        return;
    }
}

} // namespace sukima
