#pragma once

#include "core/language/noun_kind.h"
#include "core/syntax/analyser.h"
#include "core/syntax/parser_training.h"
#include "core/text/corpus.h"

namespace sukima {

struct SentenceSyntax {
    Sentence words;
    std::vector<Dependency> dependencies;   ///< One for each word, once it is analysed.
    std::vector<std::vector<Rival>> rivals; ///< Where they were weighed. A word with no choice has none.
};

/// The relation of an arc that a file gives without one, and that an analyser should label.
inline constexpr std::string_view unlabelled = "_";

/// Counts of what an analyser got right; see SyntaxAccuracy.
struct SyntaxTally {
    std::uint32_t units = 0;
    std::uint32_t heads = 0;
    std::uint32_t labelled = 0;
    std::uint32_t tagged = 0; ///< The words whose tags and lemmas were compared.
    std::uint32_t tags = 0;
    std::uint32_t lemmas = 0;
    std::uint32_t inflected = 0; ///< Without any, the treebank gives no lemmas.
};

/// All that depends on the language, once text is divided into words. This class itself serves a language
/// that Sukima knows nothing about: it is parsed word by word. Thread-safe.
class LanguageRules {
public:
    LanguageRules() = default;
    LanguageRules(const LanguageRules&) = delete;
    LanguageRules& operator=(const LanguageRules&) = delete;
    virtual ~LanguageRules() = default;

    /// Fills in the tags that are unknown and the lemmas that are empty, and gives each sentence a tree with
    /// one root. A sentence that has a tree keeps it, and gets the relations that it lacks. None is empty.
    /// Works on one core.
    virtual void analyse(const Analyser& analyser, std::span<SentenceSyntax> sentences, Rivals rivals) const;

    /// Every sentence of a treebank has dependencies.
    [[nodiscard]] virtual Analyser learn(std::span<const SentenceRecord> treebank, const Company& company,
                                         ParserSettings settings, Progress& progress) const;
    /// The sentence as companyIn() takes it.
    [[nodiscard]] virtual std::vector<Clue> wordClues(std::span<const Word> words) const;
    /// The analyser is given no tags, lemmas or trees.
    [[nodiscard]] virtual SyntaxTally score(const Analyser& analyser,
                                            std::span<const SentenceRecord> treebank) const;

    /// Whether a word with this relation is one of those that readings attach to one another.
    [[nodiscard]] virtual bool headsPhrase(const Word& word, std::string_view relation) const;

    /// The argument that a word heads, as a triple names it. Empty if it names nothing.
    [[nodiscard]] virtual std::string nounAt(const SentenceSyntax& sentence, std::uint32_t at) const;
    /// The same for a verb. Empty if the word is none, or its form shows that it is not active.
    [[nodiscard]] virtual std::string activeVerbAt(const SentenceSyntax& sentence, std::uint32_t at) const;
    [[nodiscard]] virtual bool isTopicAt(const SentenceSyntax& sentence, std::uint32_t at) const;

    /// The case or preposition that these words, which mark a noun, come to. It may be empty.
    [[nodiscard]] virtual std::string caseOf(std::span<const std::string> markers) const;
    /// From its spelling alone, as nounAt() gives it.
    [[nodiscard]] virtual NounKind kindOfNoun(std::string_view noun) const;
    /// The word that stands for all pronouns, or for all names of a kind.
    [[nodiscard]] virtual std::string_view poolFor(NounKind kind) const;

    /// What a typed verb may be a form of, the likeliest first.
    [[nodiscard]] virtual std::vector<std::string> dictionaryForms(const std::string& verb) const;
    /// 「父親が家庭を守る」 or "farmer keep bee": dictionary forms, in the language's order.
    [[nodiscard]] virtual std::string clause(std::string_view subject, std::string_view verb,
                                             std::string_view object) const;

    /// Whether a lemma, in lower case, is a pronoun that stands for a person. Schemas have a slot for those.
    [[nodiscard]] virtual bool isPersonalPronoun(std::string_view lemma) const;
    /// Whether an inflected form does other work than its lemma, so that schemas keep the two apart.
    [[nodiscard]] virtual bool isLexicalised(const Word& word) const;
    /// Whether a function word is a phrase that has set, and that is written as one word.
    [[nodiscard]] virtual bool isCompoundMarker(std::string_view form) const;
    /// What the usual spellings of some words have in common.
    [[nodiscard]] virtual std::string soundOf(const std::string& text) const;
};

const LanguageRules& rulesFor(std::string_view language);

/// For a word whose language is not recorded, as in a table of triples: Japanese or else English.
const LanguageRules& rulesForWord(std::string_view word);

} // namespace sukima
