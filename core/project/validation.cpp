#include "core/project/validation.h"

namespace sukima {
namespace {

bool isReadable(const std::string& pattern) {
    try {
        return Pattern::fromText(pattern).text() == pattern;
    } catch (const Error&) {
        return false;
    }
}

bool isSound(const Corpus& corpus) {
    const auto hasSource = [&](SourceId id) {
        return std::ranges::binary_search(corpus.sources, id, {}, &Source::id);
    };
    if (corpus.texts.size() != corpus.sentences.size() || corpus.trees.size() != corpus.sentences.size()) {
        return false;
    }
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        const std::uint32_t length = size32(corpus.sentences[index]);
        if (length == 0 || length > limits::sentenceWords || !hasSource(corpus.origins[index].source) ||
            !corpus.texts.fits(index, length)) {
            return false;
        }
    }
    for (WordId id = 0; id < corpus.lexicon.size(); ++id) {
        if (corpus.lexicon.count(id) > 0 && corpus.lexicon.form(id).empty()) {
            return false;
        }
    }
    return std::ranges::all_of(corpus.triples, [&](const Triple& triple) {
        return triple.count > 0 && triple.count <= limits::tripleCount && hasSource(triple.source);
    });
}

bool isSound(const Notebook& notebook) {
    const auto areSound = [](const auto& marks) {
        return isReadable(marks.first.pattern) && std::ranges::all_of(marks.second, [](const auto& entry) {
                   return sukima::isSound(entry.first, entry.second);
               });
    };
    return std::ranges::all_of(notebook.notes,
                               [](const FiledNote& filed) { return sukima::isSound(filed); }) &&
           std::ranges::all_of(notebook.hitMarks, areSound) &&
           std::ranges::all_of(
               notebook.classNames,
               [](const auto& entry) { return sukima::isSound(entry.first, entry.second); }) &&
           std::ranges::all_of(notebook.nodePositions,
                               [](const auto& entry) { return sukima::isSound(entry.second); });
}

bool isSound(const Treebank& treebank) {
    return std::ranges::all_of(treebank.sentences,
                               [](const GoldSentence& gold) { return sukima::isSound(gold); });
}

} // namespace

bool isSound(const Pattern& pattern) {
    return isReadable(pattern.text());
}

bool isSound(const FiledNote& filed) {
    const Pattern& pattern = filed.query.pattern;
    return isSound(pattern) && isSound(filed.first.pattern) && !(pattern.isLimited() && filed.note.isAdded);
}

bool isSound(HitKey hit, const HitMark& mark) {
    return hit.firstWord <= limits::sentenceWords && std::ranges::all_of(mark.fillers, [](Span filler) {
               return filler.begin < filler.end && filler.end <= limits::sentenceWords;
           });
}

bool isSound(ClassKey key, const ClassName& name) {
    return key.fit > 0 && key.fit < noIndex / 2 &&
           std::ranges::all_of(
               name.words,
               [](const ClassName::Word& word) { return word.probability >= 0 && word.probability <= 1; });
}

bool isSound(Position position) {
    constexpr double farthest = 1e6;
    return std::abs(position.x) < farthest && std::abs(position.y) < farthest;
}

bool isSound(const GoldSentence& sentence) {
    return isTeachable(sentence.words.size()) &&
           std::ranges::none_of(sentence.words, [](const Word& word) { return word.form.empty(); }) &&
           std::ranges::all_of(sentence.spans, [&](Span span) {
               return span.begin < span.end && span.end <= sentence.words.size();
           });
}

void requireSound(const Snapshot& before, const Snapshot& after) {
    const auto isSoundTreebank = [](const Shared<Treebank>& treebank) { return isSound(*treebank); };
    const bool isAllSound =
        (before.corpus == after.corpus || isSound(*after.corpus)) &&
        (before.notebook == after.notebook || isSound(*after.notebook)) &&
        (before.decisions == after.decisions || std::ranges::all_of(*after.decisions, fitsItsWords)) &&
        (before.treebanks == after.treebanks || std::ranges::all_of(after.treebanks, isSoundTreebank));
    if (!isAllSound) {
        throw Error(Message::tr("This change would have damaged the project, so it was not made."));
    }
}

} // namespace sukima
