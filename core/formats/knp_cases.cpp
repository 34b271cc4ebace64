#include "core/formats/knp_cases.h"

#include "core/language/japanese/bunsetsu.h"
#include "core/language/japanese/case_relations.h"
#include "core/language/japanese/units.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

std::string_view attribute(std::string_view tag, std::string_view name) {
    const std::size_t at = tag.find(std::string(" ").append(name).append("=\""));
    const std::string_view rest =
        at == std::string_view::npos ? std::string_view() : tag.substr(at + name.size() + 3);
    return rest.substr(0, rest.find('"'));
}

CaseRole roleNamed(std::string_view type) {
    if (type == "ガ") {
        return CaseRole::Subject;
    }
    if (type == "ヲ") {
        return CaseRole::Object;
    }
    if (type == "ガ２") {
        return CaseRole::OuterSubject;
    }
    return contains(nameList("ニ", "ト", "デ", "カラ", "ヨリ", "ヘ", "マデ", "時間", "ニヨッテ", "ニオイテ"),
                    type)
               ? CaseRole::Oblique
               : CaseRole::None;
}

/// What fills one of a predicate's cases.
struct CaseFiller {
    CaseRole role = CaseRole::None;
    std::string_view name;
    std::uint32_t basic = noIndex; ///< If it is in this sentence.
};

class CaseAnnotation {
public:
    CaseAnnotation(std::span<const BasicPhrase> basics, std::string_view id, const AnalysedSentence& sentence)
        : basics_(basics), phrases_(sentence.phrases), fillers_(basics.size()),
          lastBasics_(phrases_.size(), noIndex) {
        constexpr std::size_t mostFillers = 24;
        for (std::uint32_t index = 0; index < basics.size(); ++index) {
            lastBasics_[basics[index].bunsetsu] = index;
            for (const std::string_view tag : splitAt(basics[index].features, '<')) {
                const std::uint32_t target = wholeNumber(attribute(tag, "id")).value_or(noIndex);
                const CaseFiller filler{roleNamed(attribute(tag, "type")), attribute(tag, "target"),
                                        attribute(tag, "sid") == id && target < basics.size() ? target
                                                                                              : noIndex};
                if (tag.starts_with("rel ") && filler.role != CaseRole::None && filler.name != "なし" &&
                    fillers_[index].size() < mostFillers) {
                    fillers_[index].push_back(filler);
                }
            }
        }
    }

    /// The bunsetsu has a governor.
    [[nodiscard]] AnnotatedArc arcFrom(std::uint32_t bunsetsu) const {
        const std::uint32_t governor = phrases_[bunsetsu].governor;
        return {phrases_[bunsetsu].isCoordinate, roleIn(governor, bunsetsu), roleIn(bunsetsu, governor),
                shareSubject(bunsetsu, governor), shareSubject(bunsetsu, phrases_[governor].governor)};
    }

    [[nodiscard]] std::vector<TripleText> triplesIn(const SentenceSyntax& sentence) const {
        const LanguageRules& rules = rulesFor("ja");
        const auto isNamed = [&](const CaseFiller& filler, CaseRole role) {
            return filler.role == role && filler.basic != noIndex && extentOf(filler.basic).size() > 0;
        };
        std::vector<TripleText> triples;
        for (std::uint32_t basic = 0; basic < basics_.size(); ++basic) {
            for (const CaseFiller& subject : fillers_[basic]) {
                for (const CaseFiller& object : fillers_[basic]) {
                    if (isNamed(subject, CaseRole::Subject) && isNamed(object, CaseRole::Object) &&
                        extentOf(basic).size() > 0) {
                        const std::uint32_t noun = headOf(subject.basic, sentence);
                        triples.push_back({rules.nounAt(sentence, noun),
                                           rules.activeVerbAt(sentence, headOf(basic, sentence)),
                                           rules.nounAt(sentence, headOf(object.basic, sentence)),
                                           rules.isTopicAt(sentence, noun)});
                    }
                }
            }
        }
        std::erase_if(triples, [](const TripleText& triple) {
            return triple.subject.empty() || triple.verb.empty() || triple.object.empty();
        });
        return triples;
    }

private:
    /// Those of its last basic phrase, which heads it.
    [[nodiscard]] std::span<const CaseFiller> fillersOf(std::uint32_t bunsetsu) const {
        const bool hasBasic = bunsetsu < lastBasics_.size() && lastBasics_[bunsetsu] != noIndex;
        return hasBasic ? std::span(fillers_[lastBasics_[bunsetsu]]) : std::span<const CaseFiller>();
    }

    [[nodiscard]] CaseRole roleIn(std::uint32_t predicate, std::uint32_t argument) const {
        CaseRole role = CaseRole::None;
        for (const CaseFiller& filler : fillersOf(predicate)) {
            if (filler.basic != noIndex && filler.basic == lastBasics_[argument] &&
                role != CaseRole::Subject && role != CaseRole::Object) {
                role = filler.role;
            }
        }
        return role;
    }

    [[nodiscard]] bool shareSubject(std::uint32_t one, std::uint32_t other) const {
        return std::ranges::any_of(fillersOf(one), [&](const CaseFiller& own) {
            return own.role == CaseRole::Subject &&
                   std::ranges::any_of(fillersOf(other), [&](const CaseFiller& its) {
                       return its.role == CaseRole::Subject && its.name == own.name;
                   });
        });
    }

    [[nodiscard]] Span extentOf(std::uint32_t basic) const {
        const std::uint32_t bunsetsu = basics_[basic].bunsetsu;
        return {basics_[basic].firstMorpheme, basic == lastBasics_[bunsetsu]
                                                  ? phrases_[bunsetsu].morphemes.end
                                                  : basics_[basic + 1].firstMorpheme};
    }

    [[nodiscard]] std::uint32_t headOf(std::uint32_t basic, const SentenceSyntax& sentence) const {
        return extentOf(basic).begin + headOfBunsetsu(slice(sentence.words, extentOf(basic)));
    }

    std::span<const BasicPhrase> basics_;
    std::span<const Bunsetsu> phrases_;
    std::vector<std::vector<CaseFiller>> fillers_; ///< For each basic phrase.
    std::vector<std::uint32_t> lastBasics_;        ///< For each bunsetsu.
};

} // namespace

std::vector<TripleText> applyCaseRelations(std::span<const BasicPhrase> basics, std::string_view id,
                                           AnalysedSentence& sentence) {
    const auto isAnnotated = [](const BasicPhrase& basic) {
        return basic.features.find("<rel ") != std::string_view::npos;
    };
    if (std::ranges::none_of(basics, isAnnotated) || sentence.morphemes.empty()) {
        return {};
    }
    const CaseAnnotation annotation(basics, id, sentence);
    SentenceSyntax syntax{japaneseWords(sentence.morphemes, Segmentation::JapaneseShort)};
    std::vector<Bunsetsu>& phrases = sentence.phrases;
    for (std::uint32_t index = 0; index < phrases.size(); ++index) {
        Bunsetsu& phrase = phrases[index];
        if (phrase.governor < phrases.size() && phrase.morphemes.size() > 0 &&
            phrases[phrase.governor].morphemes.size() > 0) {
            phrase.relation = relationBetween(slice(syntax.words, phrase.morphemes),
                                              slice(syntax.words, phrases[phrase.governor].morphemes),
                                              annotation.arcFrom(index));
        }
    }
    syntax.dependencies = sentence.treeOver(syntax.words).dependencies;
    return syntax.dependencies.empty() ? std::vector<TripleText>() : annotation.triplesIn(syntax);
}

} // namespace sukima
