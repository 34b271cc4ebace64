#pragma once

#include "core/text/symbols.h"

namespace sukima {

/// The anchor that any possessive pronoun matches.
inline constexpr std::string_view anyPossessive = "one's";

/// How schemas of phrases tell words apart: by lemma, whatever the case. A form has one headword wherever it
/// stands, that of its commonest reading, so a pattern means the same in any of its spellings.
class Headwords {
public:
    /// `table` has the symbols of the lexicon's words.
    /// Words that are merged have one headword.
    Headwords(const Lexicon& lexicon, const SymbolTable& table, const WordMerges& merges);

    /// The symbol that stands for all forms of this one: its dictionary form if the corpus has that.
    [[nodiscard]] Symbol of(Symbol symbol) const { return headwords_[symbol]; }
    /// foreignSymbol if the corpus has the word in no form.
    [[nodiscard]] Symbol of(std::string_view word, const SymbolTable& table) const;
    /// That of anyPossessive. It is just past the table if the corpus lacks that word.
    [[nodiscard]] Symbol possessive() const { return possessive_; }
    /// The same form, without a capital that it owes to its place.
    [[nodiscard]] Symbol uncapitalised(Symbol symbol, const SymbolTable& table) const;
    /// Folded. Empty for foreignSymbol.
    [[nodiscard]] std::string_view lemmaOf(Symbol symbol) const {
        return symbol == foreignSymbol ? "" : lemmas_[lemmaIds_[symbol]];
    }
    /// A headword for people to read: its lemma, with any capital that it has of its own.
    [[nodiscard]] std::string_view title(Symbol headword) const { return titles_[lemmaIds_[headword]]; }
    /// Of a headword. The corpus need not have this form, but of() leads back from it.
    [[nodiscard]] std::string_view dictionaryForm(Symbol headword, const SymbolTable& table) const;

    [[nodiscard]] bool isPersonalPronoun(Symbol symbol) const { return natures_[symbol] == Nature::Pronoun; }
    [[nodiscard]] bool isNameOrNumber(Symbol symbol) const {
        return natures_[symbol] == Nature::NameOrNumber;
    }
    [[nodiscard]] bool isCapitalised(Symbol symbol) const { return natures_[symbol] == Nature::Capitalised; }

    /// By symbol, and last for anyPossessive if the corpus lacks that word.
    [[nodiscard]] const std::vector<Symbol>& all() const { return headwords_; }

private:
    enum class Nature : std::uint8_t { Ordinary, Capitalised, NameOrNumber, Pronoun };

    /// What the user counts the lemma as.
    [[nodiscard]] std::string_view merged(std::string_view lemma) const;

    WordMerges merges_; ///< From folded lemmas.
    Vocabulary lemmas_;
    std::vector<std::uint32_t> lemmaIds_; ///< By symbol.
    std::vector<Symbol> ofLemma_;
    std::vector<std::string> titles_; ///< By lemma.
    std::vector<Symbol> headwords_;
    std::vector<Nature> natures_;
    Symbol possessive_;
};

} // namespace sukima
