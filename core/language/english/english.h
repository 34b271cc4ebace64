#pragma once

#include "core/language/rules.h"

namespace sukima {

/// English treebanks divide "didn't" and "drawing-room", so such words are parsed in pieces and then put
/// together again.
class English final : public LanguageRules {
public:
    void analyse(const Analyser& analyser, std::span<SentenceSyntax> sentences, Rivals rivals) const override;
    [[nodiscard]] Analyser learn(std::span<const SentenceRecord> treebank, const Company& company,
                                 ParserSettings settings, Progress& progress) const override;
    [[nodiscard]] std::vector<Clue> wordClues(std::span<const Word> words) const override;
    /// "Walter" for Sir Walter.
    [[nodiscard]] std::string nounAt(const SentenceSyntax& sentence, std::uint32_t at) const override;
    [[nodiscard]] std::string activeVerbAt(const SentenceSyntax& sentence, std::uint32_t at) const override;
    /// A capital marks a name.
    [[nodiscard]] NounKind kindOfNoun(std::string_view noun) const override;
    [[nodiscard]] std::vector<std::string> dictionaryForms(const std::string& verb) const override;
    /// "It" is none, since it is often a dummy.
    [[nodiscard]] bool isPersonalPronoun(std::string_view lemma) const override;
};

/// Whether the English analyser knows nearly all the words. This serves for text too short for
/// proposeLanguage().
bool readsAsEnglish(std::span<const Word> words);

/// The bytes of the n't, 's, 'll or the like that ends a longer word; 0 if none does.
std::size_t englishCliticLength(std::string_view word);

/// Irregular forms, and words that only look inflected. Many are rare in a treebank and common in a novel.
std::vector<Word> irregularEnglishWords();

} // namespace sukima
