#include "core/frames/word_lookup.h"

#include "core/language/rules.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

std::vector<std::string> dictionaryForms(const std::string& verb, const Lexicon& lexicon) {
    std::vector<std::string> forms = rulesForWord(verb).dictionaryForms(verb);
    if (const std::optional<WordId> known = lexicon.commonest(verb)) {
        forms.emplace(forms.begin(), lexicon.lemma(*known));
    }
    return forms;
}

std::u32string charactersOf(std::string_view text) {
    const std::string folded = foldCase(text.substr(0, 200));
    std::u32string characters;
    for (std::size_t at = 0; at < folded.size();) {
        characters += nextCharacter(folded, at);
    }
    return characters;
}

/// Levenshtein's, as a share of the longer word.
double spellingDistance(std::u32string_view a, std::u32string_view b) {
    std::vector<std::uint32_t> row = indices(b.size() + 1);
    for (const char32_t character : a) {
        std::uint32_t diagonal = row[0]++;
        for (std::size_t at = 1; at <= b.size(); ++at) {
            diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1,
                                                        diagonal + (character == b[at - 1] ? 0 : 1)}));
        }
    }
    return ratio(row.back(), std::max(a.size(), b.size()));
}

} // namespace

std::uint32_t findWord(const Vocabulary& words, TripleColumn column, std::string_view typed,
                       const Lexicon& lexicon) {
    const std::string word(trim(cleanText(typed)));
    if (const std::uint32_t id = words.find(word); id != noIndex || word.empty()) {
        return id;
    }
    std::vector<std::string> candidates =
        column == VerbColumn ? dictionaryForms(word, lexicon) : std::vector<std::string>();
    candidates.insert(candidates.begin(), foldCase(word));
    candidates.push_back(capitalised(word));
    if (const std::optional<WordId> known = lexicon.commonest(word)) {
        candidates.emplace_back(lexicon.lemma(*known));
    }
    const auto found = std::ranges::find_if(
        candidates, [&](const std::string& candidate) { return words.find(candidate) != noIndex; });
    return found == candidates.end() ? noIndex : words.find(*found);
}

std::vector<std::string> nearSpellings(const Vocabulary& words, std::span<const double> counts,
                                       std::string_view typed, std::size_t most) {
    const std::u32string wanted = charactersOf(typed);
    std::vector<std::tuple<double, double, std::uint32_t>> ranked;
    ranked.reserve(words.size());
    for (std::uint32_t id = 0; id < words.size(); ++id) {
        ranked.emplace_back(spellingDistance(wanted, charactersOf(words[id])), -counts[id], id);
    }
    std::ranges::sort(ranked);
    keepFirst(ranked, most);
    std::vector<std::string> spellings;
    spellings.reserve(ranked.size());
    for (const auto& entry : ranked) {
        spellings.emplace_back(words[std::get<2>(entry)]);
    }
    return spellings;
}

std::uint32_t requireWord(const Vocabulary& words, std::span<const double> counts, TripleColumn column,
                          std::string_view typed, const Lexicon& lexicon) {
    if (const std::uint32_t id = findWord(words, column, typed, lexicon); id != noIndex) {
        return id;
    }
    std::array messages{
        Message::tr(
            "“%1” is an unknown subject: these triples do not have it. The nearest spellings are: %2."),
        Message::tr("“%1” is an unknown verb: these triples do not have it. The nearest spellings are: %2."),
        Message::tr(
            "“%1” is an unknown object: these triples do not have it. The nearest spellings are: %2.")};
    throw Error(
        std::move(messages[column]).arg(typed).arg(join(nearSpellings(words, counts, typed, 5), ", ")));
}

std::string_view asCounted(std::string_view word, const SlotFit& fit, const CorpusView& view) {
    if (!countsHeadwords(fit.query, fit.part)) {
        return word;
    }
    const Headwords& headwords = view.phrases().headwords();
    const Symbol headword = headwords.of(trim(word), view.text.table);
    return headword < view.text.table.size() ? headwords.title(headword) : word;
}

std::string tripleSentence(std::string_view subject, std::string_view verb, std::string_view object) {
    return rulesForWord(verb).clause(subject, verb, object);
}

} // namespace sukima
