#include "core/schema/phrases.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

using Role = PhraseWord::Role;

Role roleOfRelation(std::string_view relation) {
    if (relation.ends_with(":poss")) {
        return Role::Possessor;
    }
    if (relation == "compound:prt") {
        return Role::Particle;
    }
    static const std::map<std::string_view, Role> roles{
        {"nsubj", Role::Subject},      {"csubj", Role::Subject},  {"expl", Role::Subject},
        {"dislocated", Role::Subject}, {"obj", Role::Object},     {"dobj", Role::Object},
        {"iobj", Role::Object},        {"obl", Role::Oblique},    {"nmod", Role::Modifier},
        {"amod", Role::Modifier},      {"acl", Role::Modifier},   {"advmod", Role::Degree},
        {"compound", Role::Piece},     {"flat", Role::Piece},     {"nummod", Role::Piece},
        {"goeswith", Role::Piece},     {"det", Role::Determiner}, {"case", Role::Marker},
        {"mark", Role::Marker},        {"aux", Role::Marker},     {"cop", Role::Marker},
        {"cc", Role::Marker},          {"fixed", Role::Marker},   {"punct", Role::Punctuation}};
    const auto found = roles.find(withoutSubtype(relation));
    return found == roles.end() ? Role::Other : found->second;
}

/// An analyser that joins two phrases calls one a piece of the other. A word with endings of its own is no
/// piece, and nor is a verb before a noun.
void freePhrasesFromCompounds(std::span<PhraseWord> words) {
    for (std::uint32_t at = 0; at + 1 < words.size(); ++at) {
        PhraseWord& word = words[at];
        const bool isClause = word.tag == PartOfSpeech::Verb && isNominal(words[word.head].tag);
        if (word.role == Role::Piece && (words[at + 1].role == Role::Marker || isClause)) {
            word.role =
                word.head < at && words[word.head].tag == PartOfSpeech::Verb ? Role::Marker : Role::Modifier;
        }
    }
}

void findHostsAndPhrases(std::span<PhraseWord> words) {
    const auto count = static_cast<std::uint16_t>(words.size());
    for (std::uint16_t at = 0; at < count; ++at) {
        std::uint16_t host = at;
        while (words[host].isFunctionWord() && words[host].head != host) {
            host = words[host].head;
        }
        words[at].host = host;
        // A phrase that already reaches this far lies within others that do.
        for (PhraseWord* above = &words[words[at].head]; at < above->begin || at >= above->end;
             above = &words[above->head]) {
            above->begin = std::min(above->begin, at);
            above->end = std::max(above->end, static_cast<std::uint16_t>(at + 1));
        }
    }
}

bool holds(Span span, std::uint32_t at) {
    return span.begin <= at && at < span.end;
}

} // namespace

bool SentencePhrases::isLinked(AnchorRange anchors, std::uint32_t next) const {
    const std::uint32_t host = words_[next].host;
    const std::uint32_t above = words_[host].head;
    const bool isAdjacent = next == anchors.last + 1;
    return std::ranges::any_of(std::array{anchors.first, anchors.last}, [&](std::uint32_t anchor) {
        const std::uint32_t other = words_[anchor].host;
        const std::uint32_t aboveOther = words_[other].head;
        return other == host || other == above || aboveOther == host || aboveOther == above ||
               (isAdjacent && (words_[above].head == other || words_[aboveOther].head == host));
    });
}

bool SentencePhrases::hasSubstance(Span filler) const {
    return std::ranges::any_of(slice(words_, filler), [](const PhraseWord& word) {
        return word.role != Role::Marker && !word.isPunctuation();
    });
}

/// A phrase that holds the anchor and part of the filler may leave out nothing but function words.
bool SentencePhrases::cuts(Span filler, std::uint32_t anchor) const {
    for (std::uint32_t at = anchor; !words_[at].phrase().covers(filler); at = words_[at].head) {
        const Span phrase = words_[at].phrase();
        const Span inside{std::max(phrase.begin, filler.begin), std::min(phrase.end, filler.end)};
        const Span outside =
            anchor < filler.begin ? Span{phrase.begin, filler.begin} : Span{filler.end, phrase.end};
        const Span rest =
            anchor < filler.begin ? Span{inside.end, filler.end} : Span{filler.begin, inside.begin};
        if (phrase.overlaps(filler) && hasSubstance(rest) &&
            !std::ranges::all_of(slice(words_, outside), &PhraseWord::isFunctionWord) &&
            !std::ranges::all_of(slice(words_, inside), &PhraseWord::isPunctuation)) {
            return true;
        }
        if (words_[at].head == at) {
            break;
        }
    }
    return false;
}

bool SentencePhrases::isWhole(Span filler) const {
    return hasSubstance(filler) && !cuts(filler, filler.begin - 1) && !cuts(filler, filler.end);
}

/// From a word beside the anchors up to the head of its phrase, which lies on that `side`. noIndex unless
/// that phrase belongs with the anchors.
std::uint32_t SentencePhrases::neighbourAt(AnchorRange anchors, std::uint32_t word, Span side) const {
    const std::uint32_t served = words_[word < anchors.first ? anchors.first : anchors.last].host;
    if (holds(side, served)) {
        return served;
    }
    const auto holdsAnchor = [&](std::uint32_t at) {
        return holds(words_[at].phrase(), anchors.first) || holds(words_[at].phrase(), anchors.last);
    };
    while (!holdsAnchor(word) && words_[word].head != word && holds(side, words_[word].head)) {
        word = words_[word].head;
    }
    const bool belongs =
        std::ranges::any_of(std::array{anchors.first, anchors.last}, [&](std::uint32_t anchor) {
            const std::uint32_t host = words_[anchor].host;
            const std::uint32_t above = words_[word].head;
            return host == word || words_[host].head == word || host == above || words_[host].head == above;
        });
    return belongs ? word : noIndex;
}

Span SentencePhrases::fillerBefore(AnchorRange anchors) const {
    const Span side{0, anchors.first};
    std::uint32_t next = side.end;
    while (next > 0 && words_[next - 1].isPunctuation()) {
        --next;
    }
    const std::uint32_t head = next == 0 ? noIndex : neighbourAt(anchors, next - 1, side);
    if (head == noIndex) {
        return {};
    }
    Span filler{words_[head].begin, side.end};
    // A word that the anchors merely modify comes with its function words, and not with its whole clause.
    if (holds(words_[head].phrase(), side.end) && words_[side.end].host != head) {
        filler.begin = head;
        while (filler.begin > 0 && words_[filler.begin - 1].host == head) {
            --filler.begin;
        }
    }
    // A mark that opens the filler stays only where another closes it.
    while (next == side.end && filler.size() > 1 && words_[filler.begin].isPunctuation()) {
        ++filler.begin;
    }
    return hasSubstance(filler) ? filler : Span();
}

Span SentencePhrases::fillerAfter(AnchorRange anchors) const {
    const Span side{anchors.last + 1, size()};
    std::uint32_t next = side.begin;
    while (next < size() && words_[next].isPunctuation()) {
        ++next;
    }
    const std::uint32_t head = next == size() ? noIndex : neighbourAt(anchors, next, side);
    if (head == noIndex) {
        return {};
    }
    Span filler{side.begin, words_[head].end};
    if (holds(words_[head].phrase(), anchors.last) && words_[anchors.last].host != head) {
        filler.end = head + 1;
        while (filler.end < size() && words_[filler.end].host == head) {
            ++filler.end;
        }
    }
    while (filler.size() > 1 && words_[filler.end - 1].isPunctuation()) {
        --filler.end;
    }
    return hasSubstance(filler) ? filler : Span();
}

std::uint32_t SentencePhrases::headOf(Span filler) const {
    std::uint32_t best = filler.begin;
    // A word whose phrase reaches outside the filler has an anchor under it.
    const auto rank = [&](std::uint32_t at) {
        const PhraseWord& word = words_[at];
        return std::tuple(!word.isPunctuation(), word.head == at || !holds(filler, word.head),
                          !word.isFunctionWord(), !filler.covers(word.phrase()), word.phrase().size());
    };
    for (std::uint32_t at = filler.begin + 1; at < filler.end; ++at) {
        best = rank(at) > rank(best) ? at : best;
    }
    return best;
}

bool SentencePhrases::isOnePhrase(Span filler) const {
    std::uint32_t tops = 0;
    for (std::uint32_t at = filler.begin; at < filler.end; ++at) {
        tops +=
            !words_[at].isPunctuation() && (words_[at].head == at || !holds(filler, words_[at].head)) ? 1 : 0;
    }
    return tops == 1;
}

SlotKind SentencePhrases::kindOf(Span filler) const {
    using enum PartOfSpeech;
    const std::uint32_t head = headOf(filler);
    const auto hasDependent = [&](Role role, std::optional<PartOfSpeech> tag) {
        return std::ranges::any_of(slice(words_, filler), [&](const PhraseWord& word) {
            return &word != &words_[head] && word.head == head && word.role == role &&
                   word.tag == tag.value_or(word.tag);
        });
    };
    const PhraseWord& word = words_[head];
    if (hasDependent(Role::Subject, {})) {
        return SlotKind::Clause;
    }
    if (word.tag == Verb || word.tag == Auxiliary) {
        return SlotKind::Verb;
    }
    if (word.role == Role::Possessor) {
        return SlotKind::Possessor;
    }
    if (word.role == Role::Determiner) {
        return SlotKind::Determiner;
    }
    if (word.tag == Adjective || word.tag == Adverb) {
        return word.tag == Adjective ? SlotKind::Adjective : SlotKind::Adverb;
    }
    if (!isNominal(word.tag)) {
        return SlotKind::Any;
    }
    return hasDependent(Role::Marker, Adposition) ? SlotKind::Adpositional : SlotKind::Noun;
}

PhraseText::PhraseText(const Corpus& corpus, const EncodedCorpus& text, const Headwords& headwords)
    : corpus_(corpus), text_(text), headwords_(headwords) {
    for (std::uint32_t relation = 0; relation < corpus.trees.relations().size(); ++relation) {
        roles_.push_back(roleOfRelation(corpus.trees.relations()[relation]));
    }
}

std::vector<Symbol> PhraseText::encode(const Pattern& pattern) const {
    std::vector<Symbol> symbols;
    symbols.reserve(pattern.elements.size());
    for (const PatternElement& element : pattern.elements) {
        symbols.push_back(headwords_.of(element.word, text_.table));
    }
    return symbols;
}

SentencePhrases PhraseText::read(std::uint32_t sentence, std::vector<PhraseWord>& room) const {
    const std::span<const SentenceTrees::Arc> arcs = corpus_.trees.arcs(sentence);
    room.resize(arcs.size());
    const auto count = static_cast<std::uint16_t>(arcs.size());
    for (std::uint16_t at = 0; at < count; ++at) {
        const Symbol symbol = text_.sentences[sentence][at];
        const PartOfSpeech tag = corpus_.lexicon.tag(corpus_.sentences[sentence][at]);
        const Role role = tag == PartOfSpeech::Punctuation ? Role::Punctuation : roles_[arcs[at].relation];
        const bool isPronoun = headwords_.isPersonalPronoun(symbol);
        const bool isCapitalisedInside =
            headwords_.isCapitalised(symbol) && at > 0 && !room[at - 1].isPunctuation();
        room[at] = {.symbol = symbol,
                    .headword = headwords_.of(symbol),
                    .head = arcs[at].head == 0 ? at : static_cast<std::uint16_t>(arcs[at].head - 1),
                    .begin = at,
                    .end = static_cast<std::uint16_t>(at + 1),
                    .tag = tag,
                    .role = role,
                    .isVariable = isPronoun || isCapitalisedInside || tag == PartOfSpeech::ProperNoun ||
                                  headwords_.isNameOrNumber(symbol),
                    .isPossessive = isPronoun && role == Role::Possessor};
    }
    freePhrasesFromCompounds(room);
    findHostsAndPhrases(room);
    return SentencePhrases(room);
}

} // namespace sukima
