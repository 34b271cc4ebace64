#include "core/language/word_by_word.h"

#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Treebanks mostly have a typewriter's marks, and books a printer's.
std::string plainKey(std::string_view form) {
    if (contains(nameList("“", "”", "„", "«", "»", "``", "''"), form)) {
        return "\"";
    }
    return contains(nameList("—", "―", "——"), form) ? "--" : foldedKey(form);
}

char32_t kindOfCharacter(char32_t character) {
    if (isDigit(character)) {
        return U'0';
    }
    if (isLowerCase(character)) {
        return U'a';
    }
    if (isUpperCase(character)) {
        return U'A';
    }
    return isLetterOrDigit(character) ? U'x' : U'.';
}

/// "Aa" for Emma, "0.0" for 3.14.
Clue clueOfOutline(std::string_view form) {
    constexpr int longest = 4;
    Clue clue = hashText("outline");
    char32_t last = 0;
    int length = 0;
    for (std::size_t at = 0; at < form.size() && length < longest;) {
        if (const char32_t kind = kindOfCharacter(nextCharacter(form, at)); kind != last) {
            clue = extendHash(clue, kind);
            last = kind;
            ++length;
        }
    }
    return clue;
}

} // namespace

Clue clueOfWord(std::string_view form) {
    return hashText(plainKey(form));
}

bool knowsWord(const Analyser& analyser, std::string_view form) {
    return analyser.parser.clueRows.contains(clueOfWord(form));
}

void addWord(std::string_view form, UnitRun& run) {
    constexpr std::size_t longestBeginning = 3;
    constexpr std::size_t longestEnding = 4;
    const std::string spelling = plainKey(form);
    const std::string_view key = spelling;
    run.clues.push(hashText(key));
    run.clues.push(clueOfOutline(form));
    std::string_view beforeEnding = key;
    std::size_t beginning = 0;
    for (std::size_t length = 1; length <= longestEnding && !beforeEnding.empty(); ++length) {
        beforeEnding = withoutLastCharacter(beforeEnding);
        run.clues.push(extendHash(hashText("ending"), hashText(key.substr(beforeEnding.size()))));
        nextCharacter(key, beginning);
        if (length <= longestBeginning) {
            run.clues.push(extendHash(hashText("beginning"), hashText(key.substr(0, beginning))));
        }
    }
    if (!isLetterOrDigit(firstCharacter(form))) {
        run.pauses.push_back(run.clues.size());
    }
    run.clues.closeRow();
}

void describeWord(const Analyser& analyser, PartOfSpeech tag, Word& word) {
    if (word.tag == PartOfSpeech::Unknown) {
        word.tag = tag;
    }
    if (word.lemma.empty()) {
        word.lemma = analyser.lemmatiser.lemmaOf(
            word.form, word.tag, [&](std::string_view lemma) { return knowsWord(analyser, lemma); });
    }
}

void takeTree(ParsedRun words, SentenceSyntax& sentence) {
    sentence.dependencies.resize(words.size(), {noIndex, std::string(unlabelled)});
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (sentence.dependencies[at].relation == unlabelled) {
            sentence.dependencies[at] = std::move(words[at].dependency);
        }
        if (!words[at].rivals.empty()) {
            sentence.rivals.resize(words.size());
            sentence.rivals[at] = std::move(words[at].rivals);
        }
    }
}

Analyser learnWordByWord(std::span<const SentenceSyntax> examples, std::vector<Word> moreWords,
                         const Company& company, const ParserSettings& settings, Progress& progress) {
    std::vector<ParsingLesson> lessons;
    for (const SentenceSyntax& sentence : examples) {
        UnitRun run;
        std::vector<UnitAnswer> answers;
        for (std::size_t at = 0; at < sentence.words.size(); ++at) {
            const auto& [head, relation] = sentence.dependencies[at];
            addWord(sentence.words[at].form, run);
            answers.push_back({sentence.words[at].tag, head, relation == unlabelled ? "" : relation});
        }
        lessons.push_back({std::move(run.clues), std::move(answers)});
        moreWords.insert(moreWords.end(), sentence.words.begin(), sentence.words.end());
    }
    return {.parser = trainParser(lessons, company, settings, progress), .lemmatiser = Lemmatiser(moreWords)};
}

} // namespace sukima
