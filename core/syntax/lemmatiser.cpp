#include "core/syntax/lemmatiser.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace sukima {
namespace {

constexpr char wholeWord = 'w';
constexpr char ending = 'e';
/// Present for a tag whose capitalised words mostly have capitalised lemmas.
constexpr char keepsCapitals = 'c';
constexpr std::size_t longestEnding = 6;
constexpr std::size_t shortestStem = 2;
constexpr std::size_t changesInCase = 3;
/// A change that fewer words make is an exception, or a misspelling that the treebank put right.
constexpr std::size_t leastWordsForRule = 4;

std::string caseOf(char kind, PartOfSpeech tag, std::string_view text) {
    return std::string{kind, static_cast<char>('A' + static_cast<int>(tag))}.append(text);
}

/// The longest first, down to the empty one.
std::vector<std::string_view> endingsOf(std::string_view word) {
    std::vector<std::string_view> endings;
    for (std::size_t at = word.size() - std::min(word.size(), longestEnding); at <= word.size(); ++at) {
        if (at >= shortestStem && isCharacterStart(word, at)) {
            endings.push_back(word.substr(at));
        }
    }
    return endings;
}

template <typename Value>
std::vector<Value> commonest(const std::map<Value, std::uint32_t>& tally, std::size_t most) {
    std::vector<Value> values;
    for (const auto& [value, count] : tally) {
        values.push_back(value);
    }
    std::ranges::stable_sort(values, std::greater(), [&](const Value& value) { return tally.at(value); });
    keepFirst(values, most);
    return values;
}

} // namespace

Lemmatiser::Lemmatiser(std::span<const Word> examples) {
    const auto changeFrom = [](std::string_view form, std::string_view lemma) {
        auto kept = static_cast<std::size_t>(std::ranges::mismatch(form, lemma).in1 - form.begin());
        while (!isCharacterStart(form, kept)) {
            --kept;
        }
        return Change{size32(form.substr(kept)), std::string(lemma.substr(kept))};
    };
    std::map<std::pair<PartOfSpeech, std::string>, std::map<std::string, std::uint32_t>> lemmas;
    for (const Word& word : examples) {
        ++lemmas[{word.tag, word.form}][word.lemma];
    }
    // Each different word has one vote, since the rare ones are most like those that are unknown.
    std::map<std::string, std::map<Change, std::uint32_t>> votes;
    std::map<PartOfSpeech, int> capitalsKept;
    std::map<std::pair<PartOfSpeech, Change>, std::set<std::string>> changedWords;
    for (const auto& [word, tally] : lemmas) {
        const auto& [tag, form] = word;
        const std::string lemma = commonest(tally, 1).front();
        ++votes[caseOf(wholeWord, tag, form)][changeFrom(form, lemma)];
        const std::string small = foldCase(form);
        if (small != form) {
            capitalsKept[tag] += foldCase(lemma) == lemma ? -1 : 1;
        }
        changedWords[{tag, changeFrom(small, foldCase(lemma))}].insert(small);
    }
    for (const auto& [rule, words] : changedWords) {
        const auto& [tag, change] = rule;
        if (words.size() < leastWordsForRule && change != Change()) {
            continue;
        }
        for (const std::string& word : words) {
            for (const std::string_view end : endingsOf(word)) {
                if (change.cut <= end.size()) {
                    ++votes[caseOf(ending, tag, end)][change];
                }
            }
        }
    }
    for (const auto& [tag, balance] : capitalsKept) {
        if (balance > 0) {
            ++votes[caseOf(keepsCapitals, tag, {})][{}];
        }
    }
    for (const auto& [key, tally] : votes) {
        cases_.add(key);
        changes_.addRow(commonest(tally, changesInCase));
    }
}

Lemmatiser::Lemmatiser(BlobReader& blob) {
    for (std::uint32_t left = blob.count(); left > 0; --left) {
        const std::string_view key = blob.text();
        requireIntact(key.size() >= 2 && cases_.add(key) == changes_.size());
        const std::string_view text = key.substr(2);
        for (std::uint32_t changes = blob.count(); changes > 0; --changes) {
            const Change change{blob.below(text.size() + 1), std::string(blob.text())};
            requireIntact(isValidUtf8(change.added) && isCharacterStart(text, text.size() - change.cut));
            changes_.push(change);
        }
        changes_.closeRow();
    }
}

void Lemmatiser::save(BlobWriter& blob) const {
    blob.number(changes_.size());
    for (std::uint32_t index = 0; index < changes_.size(); ++index) {
        blob.text(cases_[index]);
        blob.number(changes_[index].size());
        for (const Change& change : changes_[index]) {
            blob.number(change.cut);
            blob.text(change.added);
        }
    }
}

std::span<const Lemmatiser::Change> Lemmatiser::find(char kind, PartOfSpeech tag,
                                                     std::string_view text) const {
    const std::uint32_t index = cases_.find(caseOf(kind, tag, text));
    return index == noIndex ? std::span<const Change>() : changes_[index];
}

std::string Lemmatiser::lemmaOf(std::string_view form, PartOfSpeech tag,
                                const std::function<bool(std::string_view)>& exists) const {
    const auto changed = [&](std::string_view word, const Change& change) {
        const std::string lemma = std::string(word.substr(0, word.size() - change.cut)) + change.added;
        return lemma.empty() ? std::string(form) : lemma;
    };
    if (const std::span<const Change> known = find(wholeWord, tag, form); !known.empty()) {
        return changed(form, known.front());
    }
    const bool isName = !find(keepsCapitals, tag, {}).empty();
    std::string word = isName ? capitalised(form) : foldCase(form);
    if (const std::span<const Change> known = find(wholeWord, tag, word); !known.empty()) {
        return changed(word, known.front());
    }
    if (isName && anyCharacter(form, std::not_fn(isLowerCase))) {
        word = form; // McCoy, NATO, an address
    }
    std::optional<std::string> usual;
    for (const std::string_view end : endingsOf(word)) {
        for (const Change& change : find(ending, tag, end)) {
            std::string lemma = changed(word, change);
            // The word itself exists, which proves nothing.
            if (lemma == word ? !usual : lemma.size() > shortestStem && exists(lemma)) {
                return lemma;
            }
            usual = usual.value_or(std::move(lemma));
        }
    }
    // Most names that only look inflected, like Memphis, are not.
    return tag == PartOfSpeech::ProperNoun ? word : usual.value_or(word);
}

} // namespace sukima
