#pragma once

#include "core/language/rules.h"

/// A bunsetsu is content words with the function words after them. In a tree over words, one of them is its
/// head, and the others depend on that.
namespace sukima {

bool isInsideBunsetsu(std::string_view relation);
/// Of a word to the head of its bunsetsu.
std::string_view relationInside(const Word& word, const Word& head, bool isBeforeHead);

/// Treebanks in bunsetsu take the ついて of について for a verb. Joined to its noun, it heads no clause.
void renameClauseOfNoun(std::string& relation);

/// For each word of a tree, the head of its bunsetsu.
std::vector<std::uint32_t> bunsetsuHeads(std::span<const Dependency> tree);

/// As much of a word or a morpheme as bears on which is the head.
struct BunsetsuMember {
    PartOfSpeech tag = PartOfSpeech::Unknown;
    bool isUninflected = false;

    static BunsetsuMember of(const Word& word) { return {word.tag, word.form == word.lemma}; }
};

/// The last content word before the function words. The こと of 読むことができる is one of those.
std::uint32_t headOfBunsetsu(std::span<const BunsetsuMember> members);
std::uint32_t headOfBunsetsu(std::span<const Word> words);

/// The tree of the words, from that of the bunsetsu. `unitsOfWord` has those that each word lies in; where
/// they are several, they become one.
ParsedRun treeOverWords(std::span<const Word> words, std::span<const Span> unitsOfWord,
                        std::span<const ParsedUnit> units);

/// For two divisions of one text, each given by where its parts end: for each part of the first, those of the
/// second that it overlaps, or else the nearest. The second has some.
std::vector<Span> overlapsOf(std::span<const std::uint32_t> ends, std::span<const std::uint32_t> otherEnds);

/// Where each word ends, in bytes other than spaces.
std::vector<std::uint32_t> solidEnds(std::span<const Word> words);

} // namespace sukima
