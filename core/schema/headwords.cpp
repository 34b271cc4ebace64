#include "core/schema/headwords.h"

#include "core/language/rules.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// How the corpus reads one symbol.
struct SymbolReadings {
    WordId commonest = noIndex;
    std::uint32_t names = 0;
    std::uint32_t numbers = 0;
};

std::vector<SymbolReadings> readingsOfSymbols(const Lexicon& lexicon, const SymbolTable& table) {
    std::vector<SymbolReadings> all(table.size());
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.count(id) == 0) {
            continue;
        }
        SymbolReadings& readings =
            all[table.spellings.find(table.identity.key(lexicon.form(id), lexicon.lemma(id)))];
        // Ties go by spelling, so that the result does not depend on the corpus's editing history.
        const auto rank = [&](WordId word) {
            return std::tuple(lexicon.count(word), lexicon.lemma(word), lexicon.tag(word));
        };
        if (readings.commonest == noIndex || rank(id) > rank(readings.commonest)) {
            readings.commonest = id;
        }
        readings.names += lexicon.tag(id) == PartOfSpeech::ProperNoun ? lexicon.count(id) : 0;
        readings.numbers += lexicon.tag(id) == PartOfSpeech::Numeral ? lexicon.count(id) : 0;
    }
    return all;
}

bool namesOrCounts(const SymbolReadings& readings, std::string_view spelling, std::uint32_t count) {
    // A numeral that is often something else, as "one" is, counts as a word.
    constexpr double mostlyNumeral = 0.85;
    return 2 * readings.names > count || ratio(readings.numbers, count) > mostlyNumeral ||
           anyCharacter(spelling, isDigit);
}

/// A lemma such as "do_not" is none.
bool isWord(std::string_view lemma) {
    return !lemma.empty() && !anyCharacter(lemma, [](char32_t character) {
        return character == U'_' || isWhiteSpace(character);
    });
}

/// As German does. A capital is then no sign of a name.
bool capitalisesNouns(const Lexicon& lexicon) {
    std::int64_t balance = 0;
    for (WordId id = 0; id < lexicon.size(); ++id) {
        if (lexicon.count(id) > 0 && lexicon.tag(id) == PartOfSpeech::Noun) {
            balance +=
                (isUpperCase(firstCharacter(lexicon.form(id))) ? 1 : -1) * std::int64_t{lexicon.count(id)};
        }
    }
    return balance > 0;
}

} // namespace

Headwords::Headwords(const Lexicon& lexicon, const SymbolTable& table, const WordMerges& merges)
    : lemmaIds_{lemmas_.add("")}, ofLemma_{slotSymbol}, titles_(1), natures_{Nature::Ordinary},
      possessive_(std::min(table.spellings.find(anyPossessive), table.size())) {
    for (const auto& [word, into] : merges) {
        merges_[foldedKey(word)] = into;
    }
    const std::vector<SymbolReadings> readings = readingsOfSymbols(lexicon, table);
    constexpr std::size_t longestPossessive = anyPossessive.size() + 2; // With a curly apostrophe.
    const bool capitalsMarkNames = !capitalisesNouns(lexicon);
    const auto addSymbol = [&](Symbol symbol, std::string_view spelling, const std::string& lemma) {
        const std::uint32_t id = lemmas_.add(lemma);
        lemmaIds_.push_back(id);
        ofLemma_.resize(lemmas_.size(), symbol);
        if (spelling == lemma) {
            ofLemma_[id] = symbol;
        }
    };
    for (Symbol symbol = 1; symbol < table.size(); ++symbol) {
        const std::string_view spelling = table.spellings[symbol];
        Word word = lexicon.word(readings[symbol].commonest);
        word.lemma = std::string(merged(word.lemma));
        const LanguageRules& rules = rulesForWord(word.form);
        const bool standsAlone =
            (spelling.size() <= longestPossessive && foldedKey(spelling) == anyPossessive) ||
            rules.isLexicalised(word);
        const std::string lemma = foldedKey(standsAlone ? spelling : word.lemma);
        addSymbol(symbol, spelling, lemma.empty() ? std::string(spelling) : lemma);
        titles_.resize(lemmas_.size(),
                       standsAlone || !isWord(word.lemma) ? std::string(spelling) : word.lemma);
        if (rules.isPersonalPronoun(lemma)) {
            natures_.push_back(Nature::Pronoun);
        } else if (namesOrCounts(readings[symbol], spelling, table.counts[symbol])) {
            natures_.push_back(Nature::NameOrNumber);
        } else if (capitalsMarkNames && isUpperCase(firstCharacter(spelling))) {
            // A noun that never has a small letter is a name that the analyser missed.
            const bool isName =
                word.tag == PartOfSpeech::Noun && table.spellings.find(foldCase(spelling)) == noIndex;
            natures_.push_back(isName ? Nature::NameOrNumber : Nature::Capitalised);
        } else {
            natures_.push_back(Nature::Ordinary);
        }
    }
    if (possessive_ == table.size()) {
        // If the corpus has it with another apostrophe, that stays its headword.
        addSymbol(possessive_, "", std::string(anyPossessive));
        titles_.resize(lemmas_.size(), std::string(anyPossessive));
        natures_.push_back(Nature::Ordinary);
    }
    for (const std::uint32_t id : lemmaIds_) {
        headwords_.push_back(ofLemma_[id]);
    }
    possessive_ = headwords_[possessive_];
}

std::string_view Headwords::merged(std::string_view lemma) const {
    const auto found = merges_.empty() ? merges_.end() : merges_.find(foldedKey(lemma));
    return found == merges_.end() ? lemma : found->second;
}

Symbol Headwords::uncapitalised(Symbol symbol, const SymbolTable& table) const {
    const Symbol small =
        isCapitalised(symbol) ? table.spellings.find(foldCase(table.spellings[symbol])) : symbol;
    return small != noIndex && of(small) == of(symbol) ? small : symbol;
}

std::string_view Headwords::dictionaryForm(Symbol headword, const SymbolTable& table) const {
    const std::string_view lemma = lemmaOf(headword);
    return headword == possessive_ || (isWord(lemma) && of(lemma, table) == headword)
               ? lemma
               : table.spellings[headword];
}

Symbol Headwords::of(std::string_view word, const SymbolTable& table) const {
    if (const Symbol symbol = table.spellings.find(word); symbol != noIndex) {
        return of(symbol);
    }
    const std::string folded = foldedKey(word);
    if (const Symbol symbol = table.spellings.find(folded); symbol != noIndex) {
        return of(symbol);
    }
    const std::uint32_t id = lemmas_.find(foldedKey(merged(word)));
    return id == noIndex ? foreignSymbol : ofLemma_[id];
}

} // namespace sukima
