#include "core/project/analyser_files.h"

#include "core/language/analyser_training.h"
#include "core/language/analysers.h"
#include "core/project/corpus_operations.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// An empty `language` becomes the file's. With `isChosen`, it is believed whatever the file looks like.
std::vector<SentenceRecord> readTrees(const std::filesystem::path& path, std::string& language, bool isChosen,
                                      Progress& progress) {
    const Reading reading = readFile(path, {.language = isChosen ? language : ""}, progress);
    const Source& source = reading.source;
    std::vector<SentenceRecord> trees = treesIn(reading.corpus, progress);
    if (trees.empty()) {
        throw Error(Message::tr("%1: there are no dependency trees in it. Use a CoNLL-U file whose HEAD and "
                                "DEPREL columns are filled in.")
                        .arg(source.name));
    }
    if (language.empty() && source.language.empty()) {
        throw Error(Message::tr("%1: its language is not clear. Choose one (--language on the command line).")
                        .arg(source.name));
    }
    if (!language.empty() && !source.language.empty() && source.language != language) {
        throw Error(Message::tr("%1: it seems to be in %2, and the rest in %3. If they are one language, "
                                "choose it (--language on the command line).")
                        .arg(source.name)
                        .arg(languageMessage(source.language))
                        .arg(languageMessage(language)));
    }
    language = language.empty() ? source.language : language;
    return trees;
}

/// Takes every tenth sentence out.
std::vector<SentenceRecord> holdOut(std::vector<SentenceRecord>& treebank) {
    constexpr std::size_t every = 10;
    if (treebank.size() < every) {
        throw Error(Message::tr("A treebank needs at least %1 trees, so that some can be held out for "
                                "testing. This one has %2.")
                        .arg(every)
                        .arg(treebank.size()));
    }
    std::vector<SentenceRecord> kept;
    std::vector<SentenceRecord> heldOut;
    for (std::size_t index = 0; index < treebank.size(); ++index) {
        ((index + 1) % every == 0 ? heldOut : kept).push_back(std::move(treebank[index]));
    }
    treebank = std::move(kept);
    return heldOut;
}

Company companyInFiles(std::span<const std::filesystem::path> paths, const std::string& language,
                       Progress& progress) {
    Jagged<Clue> text;
    std::vector<SetAside> unread;
    for (const Reading& reading : readFiles(paths, {.language = language}, unread, progress)) {
        addRawText(reading.corpus, language, text, progress);
    }
    return companyIn(text, progress);
}

} // namespace

Analyser trainAnalyser(const TrainingFiles& files, Progress& progress) {
    std::string language = files.language;
    std::vector<SentenceRecord> treebank;
    std::vector<std::string> names;
    for (const std::filesystem::path& path : files.treebanks) {
        std::ranges::move(readTrees(path, language, !files.language.empty(), progress),
                          std::back_inserter(treebank));
        names.push_back(sourceName(path));
    }
    const std::vector<SentenceRecord> heldOut =
        files.test.empty() ? holdOut(treebank)
                           : readTrees(files.test, language, !files.language.empty(), progress);
    const Company company = files.raw.empty() ? Company() : companyInFiles(files.raw, language, progress);
    Analyser learnt = rulesFor(language).learn(
        treebank, company, {.passes = files.passes, .networks = files.networks, .seed = files.seed},
        progress);
    learnt.language = language;
    learnt.credit = files.credit.empty() ? join(names, ", ") : files.credit;
    Analyser analyser = Analyser::fromBytes(learnt.bytes());
    analyser.heldOut = scoreAnalyser(analyser, heldOut, progress);
    return analyser;
}

std::pair<std::string, SyntaxAccuracy> testAnalyser(const std::filesystem::path& treebank,
                                                    std::string language, Progress& progress) {
    const std::vector<SentenceRecord> trees = readTrees(treebank, language, !language.empty(), progress);
    const FoundAnalyser found = findAnalyser(language);
    if (!found.analyser) {
        throw Error(found.problem);
    }
    return {language, scoreAnalyser(*found.analyser, trees, progress)};
}

} // namespace sukima
