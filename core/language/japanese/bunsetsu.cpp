#include "core/language/japanese/bunsetsu.h"

#include "core/language/japanese/units.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// The words of each bunsetsu, once those are joined that share a word or have only function words.
struct JoinedBunsetsu {
    std::vector<std::uint32_t> groupOfUnit;
    std::vector<std::vector<std::uint32_t>> words;
};

JoinedBunsetsu joinBunsetsu(std::span<const Word> words, std::span<const Span> unitsOfWord,
                            std::size_t units) {
    std::vector<bool> hasContent(units);
    for (std::size_t at = 0; at < words.size(); ++at) {
        hasContent[unitsOfWord[at].begin] =
            hasContent[unitsOfWord[at].begin] || !isFunctionWord(words[at].tag);
    }
    JoinedBunsetsu joined{std::vector(units, noIndex)};
    std::uint32_t group = noIndex;
    for (std::uint32_t at = 0; at < words.size(); ++at) {
        const Span own = unitsOfWord[at];
        if (joined.groupOfUnit[own.begin] != noIndex) {
            group = joined.groupOfUnit[own.begin];
        } else if (hasContent[own.begin] || at == 0) {
            group = size32(joined.words);
            joined.words.emplace_back();
        }
        std::fill_n(joined.groupOfUnit.begin() + own.begin, own.size(), group);
        joined.words[group].push_back(at);
    }
    // A file's bunsetsu may have held only spaces.
    for (std::size_t unit = 0; unit < units; ++unit) {
        if (joined.groupOfUnit[unit] == noIndex) {
            joined.groupOfUnit[unit] = unit == 0 ? 0 : joined.groupOfUnit[unit - 1];
        }
    }
    return joined;
}

} // namespace

void renameClauseOfNoun(std::string& relation) {
    if (withoutSubtype(relation) == "acl") {
        relation = "nmod";
    } else if (withoutSubtype(relation) == "advcl") {
        relation = "obl";
    }
}

std::string_view relationInside(const Word& word, const Word& head, bool isBeforeHead) {
    using enum PartOfSpeech;
    if (word.tag == Punctuation) {
        return "punct";
    }
    if (isBeforeHead) {
        return word.tag == Numeral ? "nummod" : "compound";
    }
    switch (word.tag) {
    case Adposition: return "case";
    case Subordinator:
    case Particle: return "mark";
    case Auxiliary:
    case Verb:
    case Adjective:
        return isNominal(head.tag) && contains(nameList("だ", "です", "である"), word.lemma) ? "cop" : "aux";
    default: return "compound";
    }
}

bool isInsideBunsetsu(std::string_view relation) {
    return contains(nameList("case", "compound", "punct", "aux", "mark", "nummod", "cop", "fixed"), relation);
}

std::vector<std::uint32_t> bunsetsuHeads(std::span<const Dependency> tree) {
    std::vector<std::uint32_t> heads = indices(tree.size());
    for (std::uint32_t& head : heads) {
        while (tree[head].head != noIndex && isInsideBunsetsu(tree[head].relation)) {
            head = tree[head].head;
        }
    }
    return heads;
}

std::uint32_t headOfBunsetsu(std::span<const BunsetsuMember> members) {
    using enum PartOfSpeech;
    std::uint32_t head = noIndex;
    for (std::uint32_t at = 0; at < members.size(); ++at) {
        const PartOfSpeech tag = members[at].tag;
        const bool followsPredicate =
            head != noIndex && members[head].tag == Verb && members[head].isUninflected;
        if (tag == Punctuation || (head == noIndex && isFunctionWord(tag))) {
            continue;
        }
        if (isFunctionWord(tag) || followsPredicate) {
            break;
        }
        head = head == noIndex || tag != PartOfSpeech::Symbol ? at : head;
    }
    return head == noIndex ? 0 : head;
}

std::uint32_t headOfBunsetsu(std::span<const Word> words) {
    std::vector<BunsetsuMember> members;
    std::ranges::transform(words, std::back_inserter(members), BunsetsuMember::of);
    return headOfBunsetsu(members);
}

ParsedRun treeOverWords(std::span<const Word> words, std::span<const Span> unitsOfWord,
                        std::span<const ParsedUnit> units) {
    const JoinedBunsetsu joined = joinBunsetsu(words, unitsOfWord, units.size());
    std::vector<std::uint32_t> heads;
    std::vector<bool> isNounWithParticles;
    std::vector<BunsetsuMember> members;
    for (const std::vector<std::uint32_t>& own : joined.words) {
        members.clear();
        std::ranges::transform(own, std::back_inserter(members),
                               [&](std::uint32_t at) { return BunsetsuMember::of(words[at]); });
        const auto has = [&](PartOfSpeech tag) {
            return std::ranges::count(members, tag, &BunsetsuMember::tag) > 0;
        };
        heads.push_back(own[headOfBunsetsu(members)]);
        isNounWithParticles.push_back(isNominal(words[heads.back()].tag) && has(PartOfSpeech::Adposition) &&
                                      !has(PartOfSpeech::Auxiliary));
    }
    std::vector<std::uint32_t> wordOfUnit;
    std::ranges::transform(joined.groupOfUnit, std::back_inserter(wordOfUnit),
                           [&](std::uint32_t group) { return heads[group]; });
    ParsedRun tree = regroup(units, wordOfUnit, size32(words));
    for (std::size_t group = 0; group < heads.size(); ++group) {
        const std::uint32_t head = heads[group];
        for (const std::uint32_t at : joined.words[group]) {
            if (at != head) {
                tree[at].dependency = {head, std::string(relationInside(words[at], words[head], at < head))};
            }
        }
        // An aside may lie inside the phrase that it explains, and an apposition follows its head.
        if (Dependency& arc = tree[head].dependency; arc.relation == "appos" && arc.head > head) {
            arc.relation = "nmod";
        }
        if (isNounWithParticles[group]) {
            renameClauseOfNoun(tree[head].dependency.relation);
        }
    }
    return tree;
}

std::vector<Span> overlapsOf(std::span<const std::uint32_t> ends, std::span<const std::uint32_t> otherEnds) {
    std::vector<Span> overlaps;
    std::uint32_t begin = 0;
    std::uint32_t first = 0;
    for (const std::uint32_t end : ends) {
        while (first + 1 < otherEnds.size() && otherEnds[first] <= begin) {
            ++first;
        }
        std::uint32_t last = first;
        while (last + 1 < otherEnds.size() && otherEnds[last] < end) {
            ++last;
        }
        overlaps.push_back({first, last + 1});
        begin = end;
    }
    return overlaps;
}

std::vector<std::uint32_t> solidEnds(std::span<const Word> words) {
    std::vector<std::uint32_t> ends;
    std::uint32_t end = 0;
    for (const Word& word : words) {
        end += size32(word.form) - static_cast<std::uint32_t>(std::ranges::count(word.form, ' '));
        ends.push_back(end);
    }
    return ends;
}

} // namespace sukima
