#include "core/project/corpus_operations.h"

#include "core/formats/name_fields.h"
#include "core/language/corpus_syntax.h"
#include "core/language/retyping.h"
#include "core/language/typed_text.h"
#include "core/project/recounting.h"
#include "core/project/removed_text.h"
#include "core/project/sentence_edit.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

Reading readListedFile(const ListedFile& file, const ImportOptions& options, Progress& progress) {
    Input input = Input::fromFile(file.path);
    input.name = file.title;
    Reading reading = previewInput(input, options, progress);
    requireContent(reading);
    reading.folder = file.folders().front();
    return reading;
}

void addPlaceFields(std::span<const ListedFile> files, std::span<Reading> readings) {
    const std::vector<Fields> fields = placeFields(files);
    for (std::size_t index = 0; index < readings.size(); ++index) {
        addMissingFields(readings[index].source.fields, fields[index]);
    }
}

std::set<std::uint64_t> unspacedSentences(const Corpus& corpus, Span sentences) {
    std::set<std::uint64_t> hashes;
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        hashes.insert(hashText(join(corpus.forms(index), "")));
    }
    return hashes;
}

/// A source from format 1 was divided by other rules, so its file is known by its name and most of its
/// sentences.
bool isEarlierReading(const Corpus& corpus, const Source& source, const Reading& reading) {
    constexpr double leastShared = 0.6;
    if (source.file != FileIdentity() || reading.source.file == FileIdentity() ||
        splitAt(reading.source.name, '/').back() != source.name) {
        return false;
    }
    const std::set<std::uint64_t> old = unspacedSentences(corpus, corpus.sentencesOf(source.id));
    const std::set<std::uint64_t> now =
        unspacedSentences(reading.corpus, {0, reading.corpus.sentences.size()});
    const auto shared = std::ranges::count_if(now, [&](std::uint64_t hash) { return old.contains(hash); });
    return ratio(shared, std::max(old.size(), now.size())) >= leastShared;
}

} // namespace

Snapshot withCorpus(const Snapshot& project, Corpus corpus, Progress& progress) {
    Snapshot next = project;
    next.corpus = share(std::move(corpus));
    if (next.corpus->lexicon.size() == project.corpus->lexicon.size() &&
        next.corpus->sentences == project.corpus->sentences) {
        // A copy, since what depends on trees and fields is refreshed when the text is another.
        next.text = share(EncodedCorpus(*project.text));
    } else {
        next.encodeAs(project.identity());
    }
    next.examples = share(DecidedExamples());
    if (project.growth) {
        next.matches = share(matchesAfter(project, next, progress));
    }
    next.derive(project, progress);
    return next;
}

Error goneFromCorpus() {
    return Error(Message::tr("That is no longer in the corpus, so nothing was changed."));
}

std::uint32_t indexToEdit(const Corpus& corpus, SentenceId id) {
    const std::optional<std::uint32_t> index = corpus.indexOf(id);
    if (!index) {
        throw goneFromCorpus();
    }
    return *index;
}

void requireSources(const Corpus& corpus, const std::set<SourceId>& ids) {
    if (!std::ranges::includes(corpus.sources, ids, {}, &Source::id)) {
        throw goneFromCorpus();
    }
}

namespace {

void requireSentenceSize(const Sentence& words, std::size_t bytes) {
    if (words.empty() || words.size() > limits::sentenceWords || bytes > limits::sentenceBytes) {
        throw Error(Message::tr("A sentence has 1 to %1 words.").arg(limits::sentenceWords));
    }
}

Snapshot withEdit(const Snapshot& project, std::uint32_t index, const SentenceEdit& edit,
                  const WrittenText& written, Progress& progress) {
    Corpus corpus = *project.corpus;
    const SentenceId id = corpus.origins[index].id;
    const TreeOrigin origin = corpus.trees.origin(index);
    const bool keepsTree = edit.keepsPositions() && corpus.trees.has(index);
    const SyntaxTree tree = keepsTree ? corpus.trees[index]
                                      : SyntaxTree{.origin = isAnalysers(origin) ? origin : TreeOrigin::File};
    corpus.replaceSentence(index, edit.words(), written, tree, edit.carry(corpus.triplesOf(index)));
    if (tree.dependencies.empty() || isAnalysers(origin)) {
        analyseAgain(corpus, index);
    }
    const Snapshot edited = withCorpus(project, std::move(corpus), progress);
    Notebook notebook = *project.notebook;
    for (auto& [key, marks] : notebook.hitMarks) {
        edit.carry(marks, id, edited.view(), key.query(), progress);
    }
    return forgetRemovedText(project, edited.with(std::move(notebook), progress), progress);
}

} // namespace

ImportOptions importDefaults(const Corpus& corpus) {
    ImportOptions options;
    const Segmenter spaced = segmenterFor(corpus, "a");
    options.otherLanguages = spaced.kind;
    options.japanese = segmenterFor(corpus, "あ");
    if (options.japanese.keptWhole.empty()) {
        options.japanese.keptWhole = spaced.keptWhole;
    }
    return options;
}

std::map<std::string, std::string> readingOptionsOf(const Source& source) {
    std::map<std::string, std::string> options = source.options;
    options["format"] = source.format;
    if (!source.encoding.empty()) {
        options["encoding"] = source.encoding;
    }
    const Segmenter& segmenter = source.segmenter;
    if (contains(
            nameList("text", "docx", "html", "aozora", "table", "concordance", "tei", "elan", "subtitles"),
            source.format)) {
        const std::string_view units = segmenter.usesMecab() ? nameOf(segmenter.kind) : "long";
        options["words"] = source.cameSplit ? "spaces" : units;
    }
    if (!segmenter.dictionary.empty()) {
        options["dictionary"] = segmenter.dictionary;
    }
    if (!segmenter.keptWhole.empty()) {
        options["keep"] = join(segmenter.keptWhole, ",");
    }
    return options;
}

std::vector<Reading> readFiles(std::span<const std::filesystem::path> paths, const ImportOptions& options,
                               std::vector<SetAside>& setAside, Progress& progress) {
    std::vector<Reading> readings;
    std::vector<ListedFile> places;
    for (const ListedFile& file : listFiles(paths)) {
        if (file.isFromFolder && describesCorpus(file.path)) {
            setAside.push_back({file.title, 0,
                                Message::tr("%1 looks like a README or a licence, so it was left out. To "
                                            "import it, name the file itself.")
                                    .arg(file.title)});
            continue;
        }
        try {
            readings.push_back(readListedFile(file, options, progress));
            places.push_back(file);
        } catch (const Error& error) {
            if (!file.isFromFolder) {
                throw;
            }
            setAside.push_back({file.title, 0, error.message()});
        }
    }
    addPlaceFields(places, readings);
    if (readings.empty() && !setAside.empty()) {
        throw Error(setAside.front().reason);
    }
    return readings;
}

std::vector<Reading> readListedFiles(std::span<const ListedFile> files, const ImportOptions& options,
                                     Progress& progress) {
    std::vector<Reading> readings;
    for (const ListedFile& file : files) {
        readings.push_back(readListedFile(file, options, progress));
    }
    addPlaceFields(files, readings);
    return readings;
}

const Source* findTwin(const Corpus& corpus, const Reading& reading) {
    const auto twin = std::ranges::find_if(corpus.sources, [&](const Source& source) {
        return source.checksum == reading.source.checksum || isEarlierReading(corpus, source, reading);
    });
    return twin == corpus.sources.end() ? nullptr : &*twin;
}

Snapshot addReadings(const Snapshot& project, std::vector<Reading> readings, bool allowsRepeats,
                     ImportReport& report, Progress& progress) {
    Corpus corpus = *project.corpus;
    corpus.lastSourceId = project.lastIds.source;
    corpus.lastSentenceId = project.lastIds.sentence;
    for (Reading& stored : readings) {
        progress.check();
        Reading reading = std::move(stored);
        if (const Source* twin = allowsRepeats ? nullptr : findTwin(corpus, reading)) {
            report.setAside.push_back(
                {reading.source.name, 0,
                 Message::tr("%1 was already imported, as %2, so nothing was added. To have it twice, import "
                             "it as a repeat (--again on the command line).")
                     .arg(reading.source.name)
                     .arg(twin->name)});
            continue;
        }
        if (!reading.folder.empty() &&
            std::ranges::count(corpus.sources, reading.source.name, &Source::name) > 0 &&
            findTwin(corpus, reading) == nullptr) {
            reading.source.name = reading.folder + '/' + reading.source.name;
        }
        corpus.addSource(reading.source);
        corpus.sources.back().setAside = share(reading.setAside);
        corpus.append(reading.corpus);
        report.sources.push_back(corpus.sources.back());
        report.sentences += reading.corpus.sentences.size();
        report.words += reading.corpus.wordCount();
        report.setAside.insert(report.setAside.end(), reading.setAside.begin(), reading.setAside.end());
    }
    if (report.sources.empty() && !report.setAside.empty()) {
        throw Error(report.setAside.back().reason);
    }
    std::set<SourceId> added;
    std::ranges::transform(report.sources, std::inserter(added, added.end()), &Source::id);
    report.withoutSyntax = analyseSources(corpus, added, EarlierAnalysis::Kept, progress);
    corpus.dropUnusedWordsSince(project.corpus->lexicon, project.corpus->sentences.size());
    for (Source& source : report.sources) {
        source = corpus.source(source.id);
    }
    return withCorpus(project, std::move(corpus), progress);
}

Snapshot removeSentences(const Snapshot& project, const std::set<SentenceId>& ids, Progress& progress) {
    Corpus corpus = *project.corpus;
    corpus.removeSentences(
        [&](std::uint32_t index) { return ids.contains(project.corpus->origins[index].id); });
    if (corpus.sentences.size() == project.corpus->sentences.size()) {
        throw goneFromCorpus();
    }
    return forgetRemovedText(project, withCorpus(project, std::move(corpus), progress), progress);
}

Snapshot removeSources(const Snapshot& project, const std::set<SourceId>& ids, Progress& progress) {
    requireSources(*project.corpus, ids);
    Corpus corpus = *project.corpus;
    corpus.removeSources(ids);
    return forgetRemovedText(project, withCorpus(project, std::move(corpus), progress), progress);
}

Snapshot removeSource(const Snapshot& project, SourceId id, Progress& progress) {
    return removeSources(project, {id}, progress);
}

Snapshot editSentence(const Snapshot& project, SentenceId id, const Sentence& typed, Progress& progress) {
    const Corpus& corpus = *project.corpus;
    const std::uint32_t index = indexToEdit(corpus, id);
    requireSentenceSize(typed, join(formsOf(typed), "").size());
    const SentenceEdit edit(corpus.sentence(index), typed);
    const std::string& language = corpus.source(corpus.origins[index].source).language;
    return withEdit(project, index, edit, edit.carry(corpus.texts.written(index), language), progress);
}

Snapshot retypeSentence(const Snapshot& project, SentenceId id, const std::string& text, Progress& progress) {
    const Corpus& corpus = *project.corpus;
    const std::uint32_t index = indexToEdit(corpus, id);
    const DividedSentence retyped = divideRetyped(corpus, index, text);
    requireSentenceSize(retyped.words, retyped.written.text.size());
    return withEdit(project, index, {corpus.sentence(index), retyped.words}, retyped.written, progress);
}

} // namespace sukima
