#include "core/language/typed_text.h"

#include "core/language/analysers.h"
#include "core/language/dividing.h"
#include "core/language/english/english.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace sukima {
namespace {

const Source* sourceFor(const Corpus& corpus, std::string_view text) {
    const bool hasKana = anyCharacter(text, isKana);
    const bool mayBeJapanese = anyCharacter(text, isUnspaced);
    const auto found = std::ranges::find_if(corpus.sources, [&](const Source& source) {
        return source.format != "triples" && (source.segmenter.usesMecab() ? mayBeJapanese : !hasKana);
    });
    return found == corpus.sources.end() ? nullptr : &*found;
}

Sentence plainWords(std::string_view text) {
    Sentence words;
    for (const std::string_view form : splitAtSpaces(text)) {
        words.push_back(Word::plain(form));
    }
    return words;
}

std::string languageLike(const Source* source, std::span<const Word> words) {
    std::string language = source == nullptr ? "" : source->language;
    if (language.empty() && (source == nullptr || !source->options.contains("language"))) {
        language = readsAsEnglish(words) ? "en" : "";
        language = isJapanese(join(formsOf(words))) ? "ja" : language;
    }
    return language;
}

/// Empty if there is no analyser for the words.
SentenceSyntax analysedLike(const Source* source, Sentence words) {
    const std::string language = languageLike(source, words);
    const Shared<Analyser> analyser = findAnalyser(language).analyser;
    if (!analyser || words.empty()) {
        return {};
    }
    for (Word& word : words) {
        if (word.tag == PartOfSpeech::Unknown) {
            word.lemma.clear();
        }
    }
    std::array<SentenceSyntax, 1> sentence{{{std::move(words)}}};
    rulesFor(language).analyse(*analyser, sentence, Rivals::Omitted);
    return std::move(sentence.front());
}

} // namespace

std::string languageOfTyped(const Corpus& corpus, std::span<const Word> words) {
    return languageLike(sourceFor(corpus, join(formsOf(words))), words);
}

SentenceSyntax analyseTyped(const Corpus& corpus, Sentence words) {
    const Source* source = sourceFor(corpus, join(formsOf(words)));
    return analysedLike(source, std::move(words));
}

Sentence taggedAsCorpus(const Corpus& corpus, const Source* source, Sentence words) {
    const auto isUntagged = [](const Word& word) { return word.tag == PartOfSpeech::Unknown; };
    if (source != nullptr && source->cameSplit) {
        for (Word& word : words) {
            word = Word::plain(word.form);
        }
    }
    if (std::ranges::none_of(words, isUntagged)) {
        return words;
    }
    const Sentence analysed =
        analysedLike(source == nullptr ? sourceFor(corpus, join(formsOf(words))) : source, words).words;
    const Lexicon& lexicon = corpus.lexicon;
    for (std::size_t at = 0; at < analysed.size(); ++at) {
        if (isUntagged(words[at])) {
            // The corpus's own lemma if it has the word so tagged, or has it untagged.
            std::optional<WordId> known = lexicon.commonest(words[at].form, analysed[at].tag);
            known = known ? known : lexicon.commonest(words[at].form, PartOfSpeech::Unknown);
            words[at] = known ? lexicon.word(*known) : analysed[at];
        }
    }
    tagFromLexicon(lexicon, words);
    return words;
}

Segmenter segmenterFor(const Corpus& corpus, std::string_view text) {
    if (const Source* source = sourceFor(corpus, text)) {
        return source->segmenter;
    }
    return {isJapanese(text) ? Segmentation::JapaneseLong : Segmentation::Unicode};
}

Sentence divideAsCorpus(const Corpus& corpus, std::string_view text) {
    const Source* source = sourceFor(corpus, text);
    return divideSentence(segmenterFor(corpus, text), text, source == nullptr ? "" : source->language).words;
}

Sentence segmentTyped(const Corpus& corpus, std::string_view text) {
    std::string clean = cleanText(text);
    std::ranges::replace(clean, '\n', ' ');
    const std::string_view line = trim(clean);
    const Source* source = sourceFor(corpus, line);
    const Segmenter segmenter = segmenterFor(corpus, line);
    // Spaces alone prove nothing in English, where they are there anyway.
    const bool showsBoundaries =
        anyCharacter(line, isUnspaced) || std::ranges::any_of(splitAtSpaces(line), isPunctuation);
    if (showsBoundaries && looksSplit(std::span(&line, 1))) {
        return wordsAsTyped(corpus, line);
    }
    if (segmenter.usesMecab() || source == nullptr || !source->cameSplit) {
        return taggedAsCorpus(corpus, source, divideAsCorpus(corpus, line));
    }
    Sentence words;
    for (const std::string_view piece : splitAtSpaces(line)) {
        const bool isLast = piece.end() == line.end();
        if (corpus.lexicon.commonest(piece) && !(isLast && endsSentence(piece))) {
            words.push_back(Word::plain(piece));
        } else {
            std::ranges::move(divideSentence(segmenter, piece, source->language).words,
                              std::back_inserter(words));
        }
    }
    return taggedAsCorpus(corpus, source, std::move(words));
}

Sentence wordsAsTyped(const Corpus& corpus, std::string_view text) {
    return taggedAsCorpus(corpus, sourceFor(corpus, text), plainWords(cleanText(text)));
}

void tagFromLexicon(const Lexicon& lexicon, Sentence& words) {
    for (Word& word : words) {
        if (const std::optional<WordId> known = lexicon.commonest(word.form);
            known && word.tag == PartOfSpeech::Unknown) {
            word = lexicon.word(*known);
        }
    }
}

} // namespace sukima
