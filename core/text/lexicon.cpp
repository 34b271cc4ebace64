#include "core/text/lexicon.h"

namespace sukima {

WordId Lexicon::add(std::string_view form, std::string_view lemma, PartOfSpeech tag,
                    std::uint32_t occurrences) {
    const std::uint32_t formId = spellings_.add(form);
    const std::uint32_t lemmaId = lemma == form ? formId : spellings_.add(lemma);
    firstOfForm_.resize(spellings_.size(), noIndex);
    for (WordId id = firstOfForm_[formId]; id != noIndex; id = entries_[id].nextOfForm) {
        if (entries_[id].lemma == lemmaId && entries_[id].tag == tag) {
            entries_[id].count += occurrences;
            return id;
        }
    }
    entries_.push_back({formId, lemmaId, occurrences, firstOfForm_[formId], tag});
    return firstOfForm_[formId] = size() - 1;
}

WordId Lexicon::addUnused() {
    const std::uint32_t blank = spellings_.add("");
    firstOfForm_.resize(spellings_.size(), noIndex);
    entries_.push_back({blank, blank, 0, noIndex, PartOfSpeech::Unknown});
    return size() - 1;
}

std::optional<WordId> Lexicon::commonest(std::string_view form, std::optional<PartOfSpeech> wanted) const {
    const std::uint32_t formId = spellings_.find(form);
    std::optional<WordId> best;
    for (WordId id = formId == noIndex ? noIndex : firstOfForm_[formId]; id != noIndex;
         id = entries_[id].nextOfForm) {
        if (count(id) > 0 && wanted.value_or(tag(id)) == tag(id) && (!best || count(id) >= count(*best))) {
            best = id;
        }
    }
    return best;
}

} // namespace sukima
