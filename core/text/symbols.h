#pragma once

#include "core/text/folded_words.h"
#include "core/text/word_merges.h"

namespace sukima {

/// A word as the algorithms see it, or the slot.
using Symbol = std::uint32_t;
using Symbols = std::span<const Symbol>;
inline constexpr Symbol slotSymbol = 0;
/// Stands for any word outside a vocabulary. It is no anchor of any schema.
inline constexpr Symbol foreignSymbol = noIndex;

/// When two words count as the same.
struct WordIdentity {
    bool byLemma = false;
    bool ignoringCase = false;

    [[nodiscard]] std::string key(std::string_view form, std::string_view lemma) const;
    [[nodiscard]] std::string key(const Word& word) const { return key(word.form, word.lemma); }
    bool operator==(const WordIdentity&) const = default;
};

/// The words that the algorithms tell apart. Symbol 0 is the slot; the rest are numbered from the commonest
/// down.
struct SymbolTable {
    WordIdentity identity;
    Vocabulary spellings;
    std::vector<std::uint32_t> counts;

    /// Holds the slot alone.
    explicit SymbolTable(WordIdentity wordIdentity = {});
    SymbolTable(const Lexicon& lexicon, WordIdentity wordIdentity);

    [[nodiscard]] std::uint32_t size() const { return spellings.size(); }
    Symbol add(std::string_view key, std::uint32_t count);
    [[nodiscard]] std::vector<Symbol> encode(std::span<const Word> words) const;
    [[nodiscard]] Jagged<Symbol> encode(const Corpus& corpus) const;
    [[nodiscard]] std::vector<std::string> spell(Symbols symbols) const;
};

/// For each symbol, its part in a sentence's final punctuation.
class FinalPunctuation {
public:
    explicit FinalPunctuation(const SymbolTable& table);

    /// The sentence's length without its final stops and the closing marks that follow them.
    [[nodiscard]] std::uint32_t bodyLength(Symbols sentence) const;

private:
    enum class Role : std::uint8_t { None, Stop, Closer };
    [[nodiscard]] Role role(Symbol symbol) const {
        return symbol < roles_.size() ? roles_[symbol] : Role::None;
    }

    std::vector<Role> roles_;
};

/// A corpus as symbols.
struct EncodedCorpus {
    SymbolTable table;
    Jagged<Symbol> sentences;
    FinalPunctuation finalPunctuation;
    WordMerges merges;      ///< For its headwords.
    std::uint64_t checksum; ///< Of the words, and of any merges.
    Shared<FoldingCache> folded = std::make_shared<FoldingCache>();

    EncodedCorpus(const Corpus& corpus, WordIdentity identity, WordMerges wordMerges = {});
};

} // namespace sukima
