#include "core/store/backups.h"

#include "core/formats/reading.h"
#include "core/store/database.h"
#include "core/store/journal.h"
#include "core/support/files.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace sukima {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folderEnding = "-backups";
constexpr std::size_t keptOfEachKind = 5;
constexpr std::chrono::minutes routineInterval(10);

std::vector<Backup> backupsOfKind(const fs::path& project, BackupKind kind) {
    std::vector<Backup> backups = backupsOf(project);
    std::erase_if(backups, [&](const Backup& backup) { return backup.kind != kind; });
    return backups;
}

/// Under a read lock, so that no other program's change is caught half made.
bool copyBytes(const fs::path& from, const fs::path& to) {
    const std::unique_ptr<SQLite::Database> database = connect(from, SQLITE_OPEN_READWRITE);
    const Transaction reading(*database, "BEGIN");
    beginReading(*database);
    const bool isCopied = copyFile(*database, to);
    // A backup is no more public than its project.
    std::error_code error;
    fs::permissions(to, fs::status(from, error).permissions(), error);
    return isCopied;
}

} // namespace

fs::path backupFolder(const fs::path& project) {
    return fs::path(project).concat(folderEnding);
}

bool isBackup(const fs::path& path) {
    const fs::path file = fs::absolute(path);
    const std::string folder = toUtf8(file.parent_path());
    if (!folder.ends_with(folderEnding)) {
        return false;
    }
    const fs::path project = pathFromUtf8(folder.substr(0, folder.size() - folderEnding.size()));
    return std::ranges::any_of(backupsOf(project), [&](const Backup& backup) { return backup.path == file; });
}

std::vector<Backup> backupsOf(const fs::path& project) {
    std::vector<Backup> backups;
    std::error_code error;
    for (fs::directory_iterator entry(backupFolder(project), error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        // "12-routine.sukima"
        const std::string name = toUtf8(entry->path().stem());
        const std::size_t dash = name.find('-');
        const std::optional<std::uint32_t> number = wholeNumber(std::string_view(name).substr(0, dash));
        const std::optional<BackupKind> kind = named<BackupKind>(name.substr(dash + 1));
        if (std::error_code ignored; number && kind && entry->path().extension() == ".sukima") {
            backups.push_back({entry->path(), *kind, *number, entry->last_write_time(ignored)});
        }
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

std::optional<Backup> latestSoundBackup(const fs::path& project) {
    for (const Backup& backup : backupsOf(project)) {
        const FileHeader header = FileHeader::of(backup.path);
        if (backup.kind != BackupKind::BeforeRepair && header.isProject && !header.isTruncated) {
            return backup;
        }
    }
    return std::nullopt;
}

void makeBackup(const fs::path& project, BackupKind kind) {
    const std::vector<Backup> all = backupsOf(project);
    const std::uint32_t number = all.empty() ? 1 : all.front().number + 1;
    std::vector<Backup> earlier = backupsOfKind(project, kind);
    std::error_code error;
    fs::create_directory(backupFolder(project), error);
    replaceFile(backupFolder(project) / fmt::format("{}-{}.sukima", number, nameOf(kind)),
                [&](const fs::path& draft) {
                    return explaining(project, [&] { return copyBytes(project, draft); });
                });
    if (kind == BackupKind::Routine && earlier.size() > 1 &&
        earlier[0].time - earlier[1].time < routineInterval) {
        fs::remove(earlier.front().path, error);
        earlier.erase(earlier.begin());
    }
    for (; earlier.size() >= keptOfEachKind; earlier.pop_back()) {
        fs::remove(earlier.back().path, error);
    }
}

bool isBackupDue(const fs::path& project) {
    const std::vector<Backup> backups = backupsOfKind(project, BackupKind::Routine);
    return backups.empty() || fs::file_time_type::clock::now() - backups.front().time > routineInterval;
}

void deleteProject(const fs::path& project) {
    std::error_code error;
    for (const Backup& backup : backupsOf(project)) {
        fs::remove(backup.path, error);
    }
    for (const fs::path& path : {backupFolder(project), journalOf(project), project}) {
        fs::remove(path, error);
    }
}

} // namespace sukima
