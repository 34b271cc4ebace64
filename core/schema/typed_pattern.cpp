#include "core/schema/typed_pattern.h"

#include "core/language/typed_text.h"
#include "core/schema/headwords.h"
#include "core/support/parallel.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>

namespace sukima {
namespace {

using Division = std::vector<WordId>;

/// The sequence of corpus words that most often spells `text`; empty if none does.
Division commonestDivision(std::string_view text, const Corpus& corpus) {
    const Lexicon& lexicon = corpus.lexicon;
    std::vector<std::uint8_t> startsText(lexicon.size());
    for (WordId id = 0; id < lexicon.size(); ++id) {
        startsText[id] = text.starts_with(lexicon.form(id)) ? 1 : 0;
    }
    using Tally = std::map<Division, std::uint32_t>;
    const std::vector<Tally> tallies =
        mapChunks(corpus.sentences.size(), 16384, [&](std::uint32_t begin, std::uint32_t end) {
            Tally tally;
            Division division;
            for (std::uint32_t index = begin; index < end; ++index) {
                const std::span<const WordId> words = corpus.sentences[index];
                for (std::size_t first = 0; first < words.size(); ++first) {
                    if (startsText[words[first]] == 0) {
                        continue;
                    }
                    std::string_view rest = text;
                    division.clear();
                    for (std::size_t at = first;
                         at < words.size() && rest.starts_with(lexicon.form(words[at])); ++at) {
                        rest.remove_prefix(lexicon.form(words[at]).size());
                        division.push_back(words[at]);
                    }
                    if (rest.empty()) {
                        ++tally[division];
                    }
                }
            }
            return tally;
        });
    Tally total;
    for (const Tally& tally : tallies) {
        for (const auto& [division, count] : tally) {
            total[division] += count;
        }
    }
    const auto best = std::ranges::max_element(total, {}, &Tally::value_type::second);
    return best == total.end() ? Division() : best->first;
}

/// Long units join a Japanese name to its title. The one such word that the corpus has for the name, if any.
std::optional<WordId> nameWithTitle(const std::string& name, const Lexicon& lexicon) {
    std::vector<WordId> found;
    for (const std::string_view title : nameList("さん", "氏", "様", "さま", "君", "くん", "ちゃん")) {
        if (const std::optional<WordId> word = lexicon.commonest(name + std::string(title))) {
            found.push_back(*word);
        }
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

Sentence divide(const std::string& piece, bool spacesWereTyped, const Corpus& corpus) {
    if (foldedKey(piece) == anyPossessive && !corpus.lexicon.commonest(piece)) {
        return {Word::plain(piece)};
    }
    const std::optional<WordId> known = corpus.lexicon.commonest(piece);
    if (known && (spacesWereTyped || characterCount(piece) == 1)) {
        return {corpus.lexicon.word(*known)};
    }
    Sentence words;
    for (const WordId id : commonestDivision(piece, corpus)) {
        words.push_back(corpus.lexicon.word(id));
    }
    if (const std::optional<WordId> titled =
            words.empty() ? nameWithTitle(piece, corpus.lexicon) : std::nullopt) {
        return {corpus.lexicon.word(*titled)};
    }
    // Letters of a spaced script that happen to spell a word in pieces, as "a" and "long" do, are no
    // evidence.
    const bool isSpacedWord = !anyCharacter(
        piece, [](char32_t character) { return isUnspaced(character) || !isLetterOrDigit(character); });
    if (words.empty() || (isSpacedWord && words.size() > 1)) {
        words = divideAsCorpus(corpus, piece);
        tagFromLexicon(corpus.lexicon, words);
    }
    return words;
}

} // namespace

std::string withKindsAsSlots(std::string_view text) {
    const auto isLatin = [](char byte) {
        return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '\\' || byte == ':';
    };
    std::string slotted;
    for (std::size_t at = 0; at < text.size();) {
        const auto end =
            static_cast<std::size_t>(std::find_if_not(text.begin() + at, text.end(), isLatin) - text.begin());
        const std::string_view piece = text.substr(at, std::max<std::size_t>(1, end - at));
        slotted += named<SlotKind>(piece) ? "X" : piece;
        at += piece.size();
    }
    return slotted;
}

Pattern readTypedPattern(std::string_view text, const Corpus& corpus, WordIdentity identity) {
    const std::string clean(trim(cleanText(text)));
    const bool spacesWereTyped = clean.find(' ') != std::string::npos;
    const Pattern scanned = scanPattern(
        clean, [&](std::string_view piece) { return spacesWereTyped && corpus.lexicon.commonest(piece); });
    const SymbolTable keys =
        identity == WordIdentity() ? SymbolTable() : SymbolTable(corpus.lexicon, identity);
    Pattern pattern;
    for (const PatternElement& element : scanned.elements) {
        if (element.isSlot()) {
            pattern.elements.push_back(element);
        } else if (const std::string key = identity.key(element.word, element.word);
                   spacesWereTyped && keys.spellings.find(key) != noIndex) {
            pattern.elements.push_back({key});
        } else {
            for (const Word& word : divide(element.word, spacesWereTyped, corpus)) {
                pattern.elements.push_back({identity.key(word)});
            }
        }
    }
    return Pattern::fromText(pattern.text());
}

} // namespace sukima
