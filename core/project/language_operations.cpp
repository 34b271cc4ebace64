#include "core/formats/dividing_again.h"
#include "core/language/corpus_syntax.h"
#include "core/project/corpus_operations.h"
#include "core/project/removed_text.h"
#include "core/project/source_operations.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// A word's place that outlasts dividing again: the number of bytes other than spaces before it in its
/// source.
class WordOffsets {
public:
    WordOffsets(const Corpus& corpus, Span sentences) : corpus_(corpus), sentences_(sentences) {
        for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
            starts_.push_back(starts_.back() + solidBytes(corpus.texts[index]));
        }
    }

    [[nodiscard]] std::size_t of(std::uint32_t index, std::uint32_t word) const {
        const std::uint32_t begin = corpus_.texts.place(index, {word, word}).begin;
        return starts_[index - sentences_.begin] + solidBytes(corpus_.texts[index].substr(0, begin));
    }

    /// The sentence's index and the word in it that the offset falls in.
    [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> wordAt(std::size_t offset) const {
        const auto later = std::upper_bound(starts_.begin(), starts_.end() - 1, offset);
        const std::uint32_t index =
            sentences_.begin + static_cast<std::uint32_t>(later - starts_.begin()) - 1;
        std::uint32_t word = 0;
        while (word + 1 < corpus_.sentences[index].size() && of(index, word + 1) <= offset) {
            ++word;
        }
        return {index, word};
    }

private:
    static std::size_t solidBytes(std::string_view text) {
        std::size_t bytes = 0;
        for (const std::string_view piece : splitAtSpaces(text)) {
            bytes += piece.size();
        }
        return bytes;
    }

    const Corpus& corpus_;
    Span sentences_;
    std::vector<std::size_t> starts_{0};
};

bool isDividedAlike(const Corpus& corpus, Span sentences, const Corpus& divided) {
    if (sentences.size() != divided.sentences.size()) {
        return false;
    }
    for (std::uint32_t at = 0; at < sentences.size(); ++at) {
        if (corpus.forms(sentences.begin + at) != divided.forms(at) ||
            !corpus.texts.isSame(sentences.begin + at, divided.texts, at)) {
            return false;
        }
    }
    return true;
}

/// One source's sentences and triples as a corpus of their own.
Corpus excerptOf(const Corpus& corpus, SourceId source, std::span<const Triple> triples) {
    const Span sentences = corpus.sentencesOf(source);
    Corpus part;
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        part.add(corpus.record(index));
    }
    for (const Triple& triple : triples) {
        const TripleText text = corpus.text(triple);
        part.addTripleRow(text.subject, text.verb, text.object, triple.count);
        part.triples.back().subjectIsTopic = triple.subjectIsTopic;
        if (const std::optional<std::uint32_t> index = corpus.indexOf(triple.sentence)) {
            part.triples.back().sentence = part.origins[*index - sentences.begin].id;
        }
    }
    return part;
}

/// Ids ascend through the corpus, so every sentence from the first new division on gets a new one.
void replaceDivisions(Corpus& corpus, const Corpus& old, const std::map<SourceId, Corpus>& divisions) {
    const SourceId first = divisions.begin()->first;
    std::map<SourceId, std::vector<Triple>> oldTriples;
    for (const Triple& triple : old.triples) {
        oldTriples[triple.source].push_back(triple);
    }
    corpus.removeSentences([&](std::uint32_t index) { return old.origins[index].source >= first; });
    std::erase_if(corpus.triples, [&](const Triple& triple) { return triple.source >= first; });
    const auto later = std::ranges::lower_bound(corpus.sources, first, {}, &Source::id);
    const std::vector<Source> sources(later, corpus.sources.end());
    corpus.sources.erase(later, corpus.sources.end());
    for (const Source& source : sources) {
        corpus.sources.push_back(source);
        if (const auto division = divisions.find(source.id); division != divisions.end()) {
            corpus.append(division->second);
        } else {
            corpus.append(excerptOf(old, source.id, oldTriples[source.id]));
        }
    }
}

Notebook withMarksMoved(const Notebook& notebook, const Corpus& old, const Corpus& now) {
    std::map<SourceId, std::pair<WordOffsets, WordOffsets>> offsets;
    Notebook moved = notebook;
    moved.hitMarks.clear();
    for (const auto& [key, marks] : notebook.hitMarks) {
        const Query query = key.query();
        for (auto [hit, mark] : marks) {
            const std::optional<std::uint32_t> was = old.indexOf(hit.sentence);
            if (!was || now.indexOf(hit.sentence)) {
                moved.addMark(query, hit, mark);
                continue;
            }
            const SourceId source = old.origins[*was].source;
            if (now.sentencesOf(source).size() == 0) {
                continue;
            }
            if (!offsets.contains(source)) {
                offsets.try_emplace(source, WordOffsets(old, old.sentencesOf(source)),
                                    WordOffsets(now, now.sentencesOf(source)));
            }
            const auto& [before, after] = offsets.at(source);
            const auto [index, word] = after.wordAt(before.of(*was, hit.firstWord));
            if (old.forms(*was) != now.forms(index)) {
                mark.fillers.clear();
            }
            moved.addMark(query, {now.origins[index].id, word}, mark);
        }
    }
    return moved;
}

ImportOptions optionsInLanguage(const Corpus& corpus, const Source& source, const std::string& language) {
    ImportOptions options = importDefaults(corpus);
    options.language = language;
    options.keepsEverything = true;
    if (source.segmenter.usesMecab()) {
        options.japanese = source.segmenter;
    } else {
        options.otherLanguages = source.segmenter.kind;
        options.japanese.keptWhole = source.segmenter.keptWhole;
    }
    return options;
}

/// A corrected sentence whose words are as before stays as the user left it.
void keepCorrections(const Corpus& old, Span sentences, Corpus& divided) {
    // Of several with the same words, each is paired with the next.
    std::multimap<std::uint64_t, std::uint32_t> unpaired;
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        unpaired.emplace(hashText(join(old.forms(index), "\n")), index);
    }
    for (std::uint32_t index = 0; index < divided.sentences.size(); ++index) {
        const auto [first, last] = unpaired.equal_range(hashText(join(divided.forms(index), "\n")));
        const std::uint32_t twin = first == last ? noIndex : unpaired.extract(first).mapped();
        if (twin != noIndex && old.trees.origin(twin) == TreeOrigin::Corrected) {
            divided.replaceSentence(index, old.sentence(twin), divided.texts.written(index), old.trees[twin],
                                    old.triplesOf(twin));
        }
    }
}

} // namespace

Snapshot changeLanguage(const Snapshot& project, const std::set<SourceId>& sources,
                        const std::string& language, Progress& progress) {
    const std::optional<std::string> code = language.empty() ? "" : languageCode(language);
    if (!code) {
        throw Error(Message::tr("“%1” is not a language. Give a code such as en, de or ja.").arg(language));
    }
    const Corpus& old = *project.corpus;
    requireSources(old, sources);
    Corpus corpus = old;
    corpus.lastSentenceId = project.lastIds.sentence;
    std::map<SourceId, Corpus> divisions;
    std::set<SourceId> changed;
    for (Source& source : corpus.sources) {
        if (!sources.contains(source.id) || source.language == *code) {
            continue;
        }
        // The recipe imports it as it was imported, and then changes its language.
        source.options.try_emplace("language", source.language.empty() ? "und" : source.language);
        Reading reading = divideAgain(old, source, optionsInLanguage(old, source, *code), progress);
        // MeCab's tags come with its dividing.
        const bool changesTags =
            !source.cameSplit && source.segmenter.usesMecab() != reading.source.segmenter.usesMecab();
        source = std::move(reading.source);
        changed.insert(source.id);
        if (changesTags || !isDividedAlike(old, old.sentencesOf(source.id), reading.corpus)) {
            keepCorrections(old, old.sentencesOf(source.id), reading.corpus);
            divisions.emplace(source.id, std::move(reading.corpus));
        }
    }
    if (!divisions.empty()) {
        replaceDivisions(corpus, old, divisions);
    }
    analyseSources(corpus, changed, EarlierAnalysis::Discarded, progress);
    Snapshot divided = withCorpus(project, std::move(corpus), progress);
    if (divisions.empty()) {
        return divided;
    }
    return forgetRemovedText(
        project, divided.with(withMarksMoved(*project.notebook, old, *divided.corpus), progress), progress);
}

} // namespace sukima
