#include "core/language/japanese/phrasing.h"

#include "core/language/japanese/bunsetsu.h"
#include "core/language/japanese/mecab_analyser.h"
#include "core/language/japanese/units.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

bool isComma(std::string_view surface) {
    return surface == "、" || surface == "，" || surface == ",";
}

/// Sources differ in the width of their marks.
std::string_view usualMark(std::string_view surface) {
    if (isComma(surface)) {
        return "、";
    }
    return surface == "．" ? "。" : surface;
}

int scriptOf(char32_t character) {
    enum Script : std::uint8_t { Spaced, Hiragana, Katakana, Kanji };
    if (isKana(character)) {
        return character < U'ァ' ? Hiragana : Katakana;
    }
    return isUnspaced(character) ? Kanji : Spaced;
}

/// The outermost pairs of round brackets that follow some word.
std::vector<Span> asidesIn(std::span<const Word> words) {
    std::vector<Span> asides;
    std::vector<std::uint32_t> open;
    for (std::uint32_t at = 1; at < words.size(); ++at) {
        if (words[at].form == "（" || words[at].form == "(") {
            open.push_back(at);
        } else if ((words[at].form == "）" || words[at].form == ")") && !open.empty()) {
            while (!asides.empty() && asides.back().begin > open.back()) {
                asides.pop_back();
            }
            asides.push_back({open.back(), at + 1});
            open.pop_back();
        }
    }
    return asides;
}

} // namespace

Morphology::Morphology(std::span<const Word> words) : words_(words) {
    // No morpheme crosses a space, and MeCab still weighs its neighbours across one.
    for (const Word& word : words) {
        text_.append(text_.empty() ? "" : " ").append(word.form);
    }
    const std::vector<Morpheme> found = MecabAnalyser::forDictionary({}).analyse(text_);
    auto next = found.begin();
    const char* end = text_.data();
    for (const Word& word : words) {
        const std::uint32_t first = size32(morphemes_);
        for (end += word.form.size(); next != found.end() && next->surface.data() < end; ++next) {
            morphemes_.push_back(*next);
        }
        if (morphemes_.size() == first) {
            morphemes_.push_back({word.form, word.form, MorphemeKind::Sign});
        }
        morphemesOfWord_.push_back({first, size32(morphemes_)});
        ++end;
    }
    for (const Morpheme& morpheme : morphemes_) {
        enum Feature : std::uint8_t { Tag, Subtag, ThirdTag, FourthTag, Conjugation, Inflection };
        const std::array features = leadingFeatures(morpheme.features);
        const bool isMark = morpheme.kind == MorphemeKind::Punctuation || morpheme.kind == MorphemeKind::Sign;
        const bool isNumber = morpheme.kind == MorphemeKind::Number;
        const Clue roughTag =
            isMark ? clueOf("mark", morpheme.kind) : clueOf(features[Tag], hashText(features[Subtag]));
        traits_.push_back(
            {.lemma = hashText(isNumber ? "0" : usualMark(morpheme.lemma)),
             .surface = hashText(isNumber ? "0" : usualMark(morpheme.surface)),
             .roughTag = roughTag,
             .tag = isMark ? roughTag : clueOf(features[ThirdTag], roughTag, hashText(features[FourthTag])),
             .conjugation = hashText(features[Conjugation]),
             .inflection = hashText(features[Inflection])});
    }
}

Word Morphology::word(std::uint32_t at) const {
    return japaneseWord(morphemes_, morphemesOfWord_[at]);
}

std::vector<Clue> Morphology::wordClues() const {
    std::vector<Clue> clues;
    std::ranges::transform(traits_, std::back_inserter(clues), &Traits::lemma);
    return clues;
}

std::vector<Clue> Morphology::cluesToGap(std::span<const std::uint32_t> sequence, std::size_t at) const {
    static constexpr Traits nothing;
    const Traits& farLeft = at > 1 ? traits_[sequence[at - 2]] : nothing;
    const Traits& left = traits_[sequence[at - 1]];
    const Traits& right = traits_[sequence[at]];
    const Traits& farRight = at + 1 < sequence.size() ? traits_[sequence[at + 1]] : nothing;
    const char32_t before = lastCharacter(morphemes_[sequence[at - 1]].surface);
    const char32_t after = firstCharacter(morphemes_[sequence[at]].surface);
    return {clueOf("l", left.surface, left.roughTag),
            clueOf("r", right.lemma, right.roughTag),
            clueOf("L", left.tag, left.inflection),
            clueOf("R", right.tag),
            clueOf("lr", left.surface, right.lemma),
            clueOf("lR", left.surface, right.roughTag),
            clueOf("Lr", left.roughTag, left.inflection, right.lemma),
            clueOf("LR", left.tag, left.inflection, right.tag),
            clueOf("LLR", farLeft.roughTag, left.roughTag, right.roughTag),
            clueOf("LRR", left.roughTag, right.roughTag, farRight.roughTag),
            clueOf("Llr", farLeft.roughTag, left.surface, right.lemma),
            clueOf("llR", farLeft.surface, left.surface, right.roughTag),
            clueOf("rr", right.surface, farRight.surface),
            clueOf("LRr", left.roughTag, right.roughTag, farRight.surface),
            clueOf("scripts", scriptOf(before), scriptOf(after), left.roughTag),
            clueOf("marks", isOpeningMark(before), isClosingMark(before), isOpeningMark(after),
                   isClosingMark(after), right.roughTag)};
}

BunsetsuTraits Morphology::traitsOf(std::span<const std::uint32_t> fromHead) const {
    const Traits& head = traits_[fromHead.front()];
    BunsetsuTraits traits{.lemma = head.lemma,
                          .tag = head.tag,
                          .lastLetter = lastCharacter(morphemes_[fromHead.front()].lemma),
                          .part = morphemeTag(morphemes_, fromHead.front()),
                          .closing = clueOf("bare", head.roughTag, head.inflection),
                          .endsInComma = isComma(morphemes_[fromHead.back()].surface)};
    const MorphemeKind kind = morphemes_[fromHead.front()].kind;
    traits.isTime = kind == MorphemeKind::AdverbialNoun || kind == MorphemeKind::AdverbialSuffix;
    const bool isDate =
        kind == MorphemeKind::Counter && contains(std::u32string_view(U"年月日時分"), traits.lastLetter);
    traits.isAdverbial =
        isDate || morphemes_[fromHead.front()].features.find("副詞可能") != std::string_view::npos;
    bool hasOnlyParticles = true;
    for (const std::uint32_t at : fromHead.subspan(1)) {
        const Morpheme& morpheme = morphemes_[at];
        if (morpheme.kind == MorphemeKind::Punctuation) {
            continue;
        }
        traits.markers = extendHash(traits.markers, traits_[at].surface);
        traits.closing = clueOf("closed", traits_[at].surface, traits_[at].roughTag, traits_[at].inflection);
        traits.voice += morpheme.kind == MorphemeKind::VoiceSuffix ? traits_[at].lemma : 0;
        traits.showsCase = morpheme.surface == "が" || morpheme.surface == "を";
        traits.isTopic = morpheme.surface == "は" || morpheme.surface == "も";
        hasOnlyParticles = hasOnlyParticles && morphemeTag(morphemes_, at) == PartOfSpeech::Adposition;
    }
    traits.isNounWithParticles = isNominal(traits.part) && traits.markers != 0 && hasOnlyParticles;
    return traits;
}

void Morphology::addBunsetsu(std::span<const std::uint32_t> members, Phrasing& phrasing) const {
    constexpr std::size_t mostModifiers = 3;
    constexpr std::size_t mostMarkers = 8;
    std::vector<BunsetsuMember> kinds;
    for (const std::uint32_t at : members) {
        kinds.push_back({morphemeTag(morphemes_, at), morphemes_[at].surface == morphemes_[at].lemma});
    }
    const std::size_t place = headOfBunsetsu(kinds);
    const BunsetsuTraits& own = phrasing.traits.emplace_back(traitsOf(members.subspan(place)));
    const Morpheme& head = morphemes_[members[place]];
    UnitRun& run = phrasing.runs.back();
    for (const Clue clue :
         {own.lemma, clueOf("tag", own.tag), clueOf("part", own.part),
          clueOf("conjugation", traits_[members[place]].conjugation), clueOf("last letter", own.lastLetter),
          clueOf("first letter", firstCharacter(head.lemma)),
          clueOf("script", scriptOf(lastCharacter(head.surface)), std::min(place, mostModifiers)),
          clueOf("opening", traits_[members.front()].tag,
                 isOpeningMark(firstCharacter(morphemes_[members.front()].surface))),
          clueOf("markers", own.markers, own.part), own.closing,
          clueOf("comma", own.closing, own.endsInComma)}) {
        run.clues.push(clue);
    }
    for (std::size_t at = place - std::min(place, mostModifiers); at < place; ++at) {
        run.clues.push(clueOf("modifier", traits_[members[at]].lemma));
    }
    Clue inflection = traits_[members[place]].inflection;
    for (std::size_t at = std::max(place + 1, members.size() - std::min(members.size(), mostMarkers));
         at < members.size(); ++at) {
        const Traits& marker = traits_[members[at]];
        run.clues.push(clueOf("marker", marker.lemma, marker.roughTag));
        inflection = kinds[at].tag == PartOfSpeech::Punctuation ? inflection : marker.inflection;
    }
    run.clues.push(clueOf("inflection", inflection));
    if (own.endsInComma) {
        run.pauses.push_back(run.clues.size());
    }
    run.clues.closeRow();
}

std::vector<std::vector<std::uint32_t>> Morphology::sequences(Phrasing& phrasing) const {
    std::vector<std::vector<std::uint32_t>> found(1);
    const auto add = [&](Span words, std::vector<std::uint32_t>& sequence) {
        for (const Span morphemes : slice(morphemesOfWord_, words)) {
            for (std::uint32_t at = morphemes.begin; at < morphemes.end; ++at) {
                sequence.push_back(at);
            }
        }
    };
    std::uint32_t begin = 0;
    for (const Span aside : asidesIn(words_)) {
        add({begin, aside.begin}, found.front());
        add(aside, found.emplace_back());
        phrasing.wordBeforeAside.push_back(aside.begin > begin ? aside.begin - 1
                                                               : phrasing.wordBeforeAside.back());
        begin = aside.end;
    }
    add({begin, size32(words_)}, found.front());
    return found;
}

Phrasing Morphology::phrase(const Classifier& boundaries) const {
    Phrasing phrasing;
    std::vector<std::uint32_t> unitOf(morphemes_.size());
    std::uint32_t units = 0;
    for (const std::vector<std::uint32_t>& sequence : sequences(phrasing)) {
        phrasing.runs.emplace_back();
        std::uint32_t begin = 0;
        for (std::uint32_t end = 1; end <= sequence.size(); ++end) {
            unitOf[sequence[end - 1]] = units;
            if (end == sequence.size() || greatestAt(boundaries.weigh(cluesToGap(sequence, end), 2)) == 1) {
                addBunsetsu(slice(sequence, {begin, end}), phrasing);
                begin = end;
                ++units;
            }
        }
    }
    for (const Span morphemes : morphemesOfWord_) {
        phrasing.unitsOfWord.push_back({unitOf[morphemes.begin], unitOf[morphemes.end - 1] + 1});
    }
    return phrasing;
}

Phrasing Morphology::phraseAt(const std::vector<bool>& startsBunsetsu) const {
    Phrasing phrasing{{UnitRun()}};
    const std::vector<std::uint32_t> all = indices(morphemes_.size());
    std::uint32_t begin = 0;
    for (std::uint32_t at = 0; at < words_.size(); ++at) {
        phrasing.unitsOfWord.push_back({size32(phrasing.traits), size32(phrasing.traits) + 1});
        if (at + 1 == words_.size() || startsBunsetsu[at + 1]) {
            addBunsetsu(slice(all, {begin, morphemesOfWord_[at].end}), phrasing);
            begin = morphemesOfWord_[at].end;
        }
    }
    return phrasing;
}

void Morphology::addBoundaryLessons(const std::vector<bool>& startsBunsetsu,
                                    ClassifierLessons& lessons) const {
    const std::vector<std::uint32_t> all = indices(morphemes_.size());
    for (std::size_t at = 1; at < words_.size(); ++at) {
        lessons.clues.addRow(cluesToGap(all, morphemesOfWord_[at].begin));
        lessons.answers.push_back({startsBunsetsu[at] ? 1U : 0U, 2});
    }
}

} // namespace sukima
