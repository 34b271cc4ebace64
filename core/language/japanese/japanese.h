#pragma once

#include "core/language/rules.h"

namespace sukima {

/// Japanese is parsed in bunsetsu made of MeCab's morphemes, however its words are divided. MeCab gives the
/// tags and lemmas.
class Japanese final : public LanguageRules {
public:
    void analyse(const Analyser& analyser, std::span<SentenceSyntax> sentences, Rivals rivals) const override;

    /// If some sentences have their bunsetsu marked, as in KNP's format, the others teach only the parser.
    [[nodiscard]] Analyser learn(std::span<const SentenceRecord> treebank, const Company& company,
                                 ParserSettings settings, Progress& progress) const override;
    [[nodiscard]] std::vector<Clue> wordClues(std::span<const Word> words) const override;
    /// From the raw text. A bunsetsu is right if all its words that depend on something outside it, but for
    /// punctuation, depend on a word of its governor. Two that share one of MeCab's morphemes count as one.
    [[nodiscard]] SyntaxTally score(const Analyser& analyser,
                                    std::span<const SentenceRecord> treebank) const override;

    /// The head of each bunsetsu.
    [[nodiscard]] bool headsPhrase(const Word& word, std::string_view relation) const override;

    /// The whole compound. こと, もの and the like name nothing.
    [[nodiscard]] std::string nounAt(const SentenceSyntax& sentence, std::uint32_t at) const override;
    /// With its する, or with the verb before it in a compound.
    [[nodiscard]] std::string activeVerbAt(const SentenceSyntax& sentence, std::uint32_t at) const override;
    [[nodiscard]] bool isTopicAt(const SentenceSyntax& sentence, std::uint32_t at) const override;

    /// Without は, も and their like.
    [[nodiscard]] std::string caseOf(std::span<const std::string> markers) const override;
    /// By the dictionary's entry for its last part.
    [[nodiscard]] NounKind kindOfNoun(std::string_view noun) const override;
    [[nodiscard]] std::string_view poolFor(NounKind kind) const override;

    [[nodiscard]] std::vector<std::string> dictionaryForms(const std::string& verb) const override;
    [[nodiscard]] std::string clause(std::string_view subject, std::string_view verb,
                                     std::string_view object) const override;

    [[nodiscard]] bool isPersonalPronoun(std::string_view lemma) const override;
    /// The forms of た and だ that serve as particles, such as the conditionals.
    [[nodiscard]] bool isLexicalised(const Word& word) const override;
    /// A case particle with a verb form after it.
    [[nodiscard]] bool isCompoundMarker(std::string_view form) const override;
    /// Its reading, so that kanji and kana agree.
    [[nodiscard]] std::string soundOf(const std::string& text) const override;
};

} // namespace sukima
