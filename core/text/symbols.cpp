#include "core/text/symbols.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {

std::string WordIdentity::key(std::string_view form, std::string_view lemma) const {
    const std::string_view chosen = byLemma ? lemma : form;
    return ignoringCase ? foldCase(chosen) : std::string(chosen);
}

SymbolTable::SymbolTable(WordIdentity wordIdentity) : identity(wordIdentity) {
    add("", 0); // No word is empty, so none can be taken for the slot.
}

SymbolTable::SymbolTable(const Lexicon& lexicon, WordIdentity wordIdentity) : SymbolTable(wordIdentity) {
    Vocabulary keys;
    std::vector<std::uint32_t> totals;
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.count(id) > 0) {
            const std::uint32_t key = keys.add(identity.key(lexicon.form(id), lexicon.lemma(id)));
            totals.resize(keys.size());
            totals[key] += lexicon.count(id);
        }
    }
    // Ties go by spelling, so that the numbering does not depend on the corpus's editing history.
    std::vector<std::uint32_t> order = indices(keys.size());
    std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) {
        return totals[a] != totals[b] ? totals[a] > totals[b] : keys[a] < keys[b];
    });
    for (const std::uint32_t key : order) {
        add(keys[key], totals[key]);
    }
}

Symbol SymbolTable::add(std::string_view key, std::uint32_t count) {
    const Symbol symbol = spellings.add(key);
    counts.resize(size(), count);
    return symbol;
}

std::vector<Symbol> SymbolTable::encode(std::span<const Word> words) const {
    std::vector<Symbol> symbols;
    symbols.reserve(words.size());
    for (const Word& word : words) {
        symbols.push_back(spellings.find(identity.key(word)));
    }
    return symbols;
}

Jagged<Symbol> SymbolTable::encode(const Corpus& corpus) const {
    std::vector<Symbol> symbolOfWord(corpus.lexicon.size());
    for (WordId id = 0; id < symbolOfWord.size(); ++id) {
        symbolOfWord[id] = spellings.find(identity.key(corpus.lexicon.form(id), corpus.lexicon.lemma(id)));
    }
    Jagged<Symbol> encoded = corpus.sentences;
    for (Symbol& symbol : encoded.values()) {
        symbol = symbolOfWord[symbol];
    }
    return encoded;
}

std::vector<std::string> SymbolTable::spell(Symbols symbols) const {
    std::vector<std::string> words;
    words.reserve(symbols.size());
    for (const Symbol symbol : symbols) {
        words.emplace_back(spellings[symbol]);
    }
    return words;
}

EncodedCorpus::EncodedCorpus(const Corpus& corpus, WordIdentity identity, WordMerges wordMerges)
    : table(corpus.lexicon, identity), sentences(table.encode(corpus)), finalPunctuation(table),
      merges(std::move(wordMerges)), checksum(corpus.checksum()) {
    for (const auto& [word, into] : merges) {
        if (word != into) {
            checksum = extendHash(extendHash(checksum, hashText(word)), hashText(into));
        }
    }
}

FinalPunctuation::FinalPunctuation(const SymbolTable& table) : roles_(table.size(), Role::None) {
    for (Symbol symbol = 1; symbol < table.size(); ++symbol) {
        const std::string_view word = table.spellings[symbol];
        if (isPunctuation(word)) {
            const bool closes = isClosingMark(firstCharacter(word)) || word == "\"" || word == "'" ||
                                word == "''" || word == "--" || word == "—";
            roles_[symbol] = endsSentence(word) ? Role::Stop : (closes ? Role::Closer : Role::None);
        }
    }
}

std::uint32_t FinalPunctuation::bodyLength(Symbols sentence) const {
    std::uint32_t length = size32(sentence);
    for (std::uint32_t at = length; at > 0 && role(sentence[at - 1]) != Role::None; --at) {
        if (role(sentence[at - 1]) == Role::Stop) {
            length = at - 1;
        }
    }
    return length;
}

} // namespace sukima
