#include "core/project/sentence_edit.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// For each word of `before`, its place in `after` if it is in their longest common subsequence.
std::vector<std::uint32_t> commonWords(const Sentence& before, const Sentence& after) {
    std::vector<std::uint32_t> places(before.size(), noIndex);
    std::uint32_t first = 0;
    std::uint32_t oldEnd = size32(before);
    std::uint32_t newEnd = size32(after);
    for (; first < std::min(oldEnd, newEnd) && before[first].form == after[first].form; ++first) {
        places[first] = first;
    }
    for (; first < std::min(oldEnd, newEnd) && before[oldEnd - 1].form == after[newEnd - 1].form;
         --oldEnd, --newEnd) {
        places[oldEnd - 1] = newEnd - 1;
    }

    const std::size_t width = newEnd - first + 1;
    std::vector<std::uint16_t> lengths((oldEnd - first + 1) * width);
    const auto lengthFrom = [&](std::uint32_t old, std::uint32_t now) -> std::uint16_t& {
        return lengths[(old - first) * width + now - first];
    };
    for (std::uint32_t old = oldEnd; old-- > first;) {
        for (std::uint32_t now = newEnd; now-- > first;) {
            lengthFrom(old, now) = before[old].form == after[now].form
                                       ? static_cast<std::uint16_t>(lengthFrom(old + 1, now + 1) + 1)
                                       : std::max(lengthFrom(old + 1, now), lengthFrom(old, now + 1));
        }
    }
    for (std::uint32_t old = first, now = first; old < oldEnd && now < newEnd;) {
        if (before[old].form == after[now].form) {
            places[old++] = now++;
        } else if (lengthFrom(old + 1, now) >= lengthFrom(old, now + 1)) {
            ++old;
        } else {
            ++now;
        }
    }
    return places;
}

/// In a script without spaces, a triple's word may be a compound that ends in the word, or a verb with する.
bool isPartOf(const Word& word, std::string_view tripleWord) {
    if (!isUnspaced(lastCharacter(tripleWord))) {
        return word.lemma == tripleWord || word.form == tripleWord;
    }
    return isContent(word.tag) && (tripleWord.ends_with(word.form) || tripleWord.starts_with(word.lemma));
}

} // namespace

SentenceEdit::SentenceEdit(Sentence before, Sentence typed)
    : before_(std::move(before)), after_(std::move(typed)), places_(commonWords(before_, after_)) {
    Span old;
    Span now;
    for (; old.end < before_.size(); ++old.end) {
        if (const std::uint32_t place = places_[old.end]; place != noIndex) {
            after_[place] = before_[old.end];
            pairGap(old, {now.begin, place});
            old.begin = old.end + 1;
            now.begin = place + 1;
        }
    }
    pairGap(old, {now.begin, size32(after_)});
}

void SentenceEdit::pairGap(Span old, Span now) {
    if (old.size() == now.size()) {
        std::iota(places_.begin() + old.begin, places_.begin() + old.end, now.begin);
    }
}

bool SentenceEdit::keepsPositions() const {
    return places_ == indices(after_.size());
}

WrittenText SentenceEdit::carry(const WrittenText& old, std::string_view language) const {
    const std::vector<std::string> forms = formsOf(after_);
    if (forms == formsOf(before_)) {
        return old;
    }
    if (join(forms, "") == join(formsOf(before_), "")) {
        if (std::optional<WrittenText> aligned = alignWords(old.text, forms)) {
            return std::move(*aligned);
        }
    }
    std::vector<std::uint32_t> origins(after_.size(), noIndex);
    for (std::uint32_t word = 0; word < places_.size(); ++word) {
        if (places_[word] != noIndex) {
            origins[places_[word]] = word;
        }
    }
    const WrittenWords was(old, formsOf(before_));
    const WrittenWords usual = WrittenWords::joined(forms, language);
    const auto isUntouched = [&](std::uint32_t at) {
        return origins[at] != noIndex && before_[origins[at]].form == forms[at];
    };
    const auto followsAsBefore = [&](std::uint32_t at) {
        return at > 0 && origins[at] != noIndex && origins[at - 1] != noIndex &&
               origins[at - 1] + 1 == origins[at];
    };
    WrittenText written;
    for (Span run; run.end < forms.size();) {
        run = {run.end, run.end + 1};
        const std::uint32_t first = origins[run.begin];
        const bool isSpaced =
            followsAsBefore(run.begin) ? was.isSpacedBefore(first) : usual.isSpacedBefore(run.begin);
        while (isUntouched(run.begin) && run.end < forms.size() && isUntouched(run.end) &&
               followsAsBefore(run.end)) {
            ++run.end;
        }
        const std::optional<WrittenText> kept =
            isUntouched(run.begin) ? was.part({first, first + run.size()}) : std::nullopt;
        written.append(kept ? *kept : joinWords(slice(forms, run), language), isSpaced);
    }
    return written;
}

std::uint32_t SentenceEdit::boundaryAt(std::uint32_t old) const {
    for (std::uint32_t at = std::min(old, size32(places_)); at-- > 0;) {
        if (places_[at] != noIndex) {
            return places_[at] + 1;
        }
    }
    return 0;
}

std::optional<std::string> SentenceEdit::carry(const std::string& tripleWord) const {
    const auto holds = [&](const Word& word) { return isPartOf(word, tripleWord); };
    const auto origin = std::ranges::find_if(before_, holds);
    if (origin == before_.end() || std::ranges::any_of(after_, holds)) {
        return tripleWord;
    }
    const std::uint32_t place = places_[static_cast<std::size_t>(origin - before_.begin())];
    const bool wasWholeWord = origin->lemma == tripleWord || origin->form == tripleWord;
    if (place == noIndex || !wasWholeWord) {
        return std::nullopt;
    }
    return after_[place].lemma;
}

std::vector<TripleText> SentenceEdit::carry(const std::vector<TripleText>& triples) const {
    std::vector<TripleText> kept;
    for (const TripleText& triple : triples) {
        const std::optional<std::string> subject = carry(triple.subject);
        const std::optional<std::string> verb = carry(triple.verb);
        const std::optional<std::string> object = carry(triple.object);
        if (subject && verb && object) {
            kept.push_back({*subject, *verb, *object, triple.subjectIsTopic});
        }
    }
    return kept;
}

void SentenceEdit::carry(HitMarks& marks, SentenceId id, const CorpusView& edited, const Query& query,
                         Progress& progress) const {
    const auto first = marks.lower_bound({id, 0});
    const auto last = marks.lower_bound({id + 1, 0});
    if (first == last) {
        return;
    }
    const HitMarks old(first, last);
    marks.erase(first, last);
    std::vector<std::uint32_t> unmarked;
    const Concordance found = findHits(edited, query, {}, progress);
    for (const Hit& hit : found.hits) {
        if (edited.corpus.origins[hit.sentence].id == id) {
            unmarked.push_back(hit.start);
        }
    }
    // The pairs of a mark and a hit, the nearest first.
    std::vector<std::tuple<std::uint32_t, HitKey, std::uint32_t>> pairs;
    const auto expectedPlace = [&](HitKey key) {
        const bool isKept = key.firstWord < places_.size() && places_[key.firstWord] != noIndex;
        return query.isInsideSentences() && isKept ? places_[key.firstWord] : boundaryAt(key.firstWord);
    };
    for (const auto& [key, mark] : old) {
        for (const std::uint32_t begin : unmarked) {
            const std::uint32_t expected = expectedPlace(key);
            pairs.emplace_back(std::max(begin, expected) - std::min(begin, expected), key, begin);
        }
    }
    std::ranges::sort(pairs);
    // Within a sentence a hit further off than its own length is another hit, which was never marked.
    const std::size_t reach = query.isInsideSentences() ? query.pattern.elements.size() : 1;
    std::map<HitKey, std::uint32_t> moved;
    for (const auto& [distance, key, begin] : pairs) {
        if (distance < reach && !moved.contains(key) && contains(unmarked, begin)) {
            moved[key] = begin;
            std::erase(unmarked, begin);
        }
    }
    for (const bool wasMoved : {true, false}) {
        for (auto [key, mark] : old) {
            if (moved.contains(key) != wasMoved) {
                continue;
            }
            for (Span& filler : mark.fillers) {
                filler = {boundaryAt(filler.begin), boundaryAt(filler.end)};
            }
            if (std::ranges::any_of(mark.fillers, [](Span filler) { return filler.size() == 0; })) {
                mark.fillers.clear();
            }
            marks.emplace(HitKey{id, wasMoved ? moved[key] : expectedPlace(key)}, std::move(mark));
        }
    }
}

} // namespace sukima
