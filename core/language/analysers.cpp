#include "core/language/analysers.h"

#include "core/support/files.h"
#include "core/support/folders.h"
#include "core/text/language.h"

#include <map>
#include <mutex>
#include <set>

namespace sukima {
namespace {

namespace fs = std::filesystem;

fs::path ownAnalysers() {
    return userDataFolder() / "analysers";
}

/// The user's own first.
std::array<fs::path, 3> analyserFolders() {
    return {ownAnalysers(), programFolder() / pathFromUtf8(SUKIMA_ANALYSERS_FROM_PROGRAM),
            pathFromUtf8(SUKIMA_ANALYSERS_INSTALLED)};
}

fs::path analyserIn(const fs::path& folder, const std::string& language) {
    return (folder / pathFromUtf8(language + std::string(analyserEnding))).lexically_normal();
}

bool isLanguageCode(const std::string& language) {
    return !language.empty() && language.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

/// Null if it cannot be read.
Shared<Analyser> readAnalyser(const fs::path& file, const std::string& language) {
    try {
        Analyser analyser = Analyser::fromBytes(readBytes(file));
        return analyser.language == language ? share(std::move(analyser)) : nullptr;
    } catch (const DamagedData&) {
        return nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

Shared<Analyser> cachedAnalyser(const fs::path& file, const std::string& language) {
    using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;
    static std::mutex mutex;
    static std::map<fs::path, std::pair<Stamp, Shared<Analyser>>> loaded;
    std::error_code error;
    const Stamp stamp{fs::last_write_time(file, error), fs::file_size(file, error)};
    const std::scoped_lock lock(mutex);
    auto& [seen, analyser] = loaded[file];
    if (seen != stamp) {
        analyser = readAnalyser(file, language);
        seen = stamp;
    }
    return analyser;
}

Message whyThereIsNone(const FoundAnalyser& found) {
    if (found.language.empty()) {
        return Message::tr("Text whose language is not known gets no tags, trees or triples. Give its source "
                           "a language (“sources --language” on the command line).");
    }
    if (found.isUsersOwn) {
        return Message::tr("The analyser for %1 is damaged or from another version, so such text gets no "
                           "trees or triples. Train it again, or remove it: %2")
            .arg(languageMessage(found.language))
            .arg(toUtf8(found.file));
    }
    if (found.language == "en" || found.language == "ja") {
        return Message::tr("The analyser for %1 that comes with Sukima is missing or damaged, so such text "
                           "gets no trees or triples. Install Sukima again.")
            .arg(languageMessage(found.language));
    }
    return Message::tr("There is no analyser for %1, so such text gets no tags, trees or triples. Train one "
                       "from a CoNLL-U treebank (“train” on the command line).")
        .arg(languageMessage(found.language));
}

} // namespace

FoundAnalyser findAnalyser(const std::string& language) {
    FoundAnalyser found{language};
    const std::array folders = analyserFolders();
    const auto folder = std::ranges::find_if(folders, [&](const fs::path& candidate) {
        std::error_code error;
        return isLanguageCode(language) && fs::exists(analyserIn(candidate, language), error);
    });
    if (folder != folders.end()) {
        found.file = analyserIn(*folder, language);
        found.isUsersOwn = folder == folders.begin();
        found.analyser = cachedAnalyser(found.file, language);
    }
    if (!found.analyser) {
        found.problem = whyThereIsNone(found);
    }
    return found;
}

std::vector<FoundAnalyser> allAnalysers() {
    std::set<std::string> languages;
    for (const fs::path& folder : analyserFolders()) {
        std::error_code error;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
            if (const std::string name = toUtf8(entry.path().stem());
                toUtf8(entry.path().extension()) == analyserEnding && isLanguageCode(name)) {
                languages.insert(name);
            }
        }
    }
    std::vector<FoundAnalyser> all;
    std::ranges::transform(languages, std::back_inserter(all), findAnalyser);
    return all;
}

fs::path installAnalyser(const Analyser& analyser) {
    std::error_code error;
    fs::create_directories(ownAnalysers(), error);
    fs::path file = analyserIn(ownAnalysers(), analyser.language);
    fs::copy_file(file, fs::path(file).concat(".previous"), fs::copy_options::overwrite_existing, error);
    writeBytes(file, analyser.bytes());
    return file;
}

void removeAnalyser(const std::string& language) {
    std::error_code error;
    if (!isLanguageCode(language) || !fs::remove(analyserIn(ownAnalysers(), language), error)) {
        throw Error(Message::tr("You have no analyser of your own for %1 that could be removed.")
                        .arg(languageMessage(language)));
    }
}

} // namespace sukima
