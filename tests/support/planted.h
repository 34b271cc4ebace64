#pragma once

#include <cstdint>
#include <string>

namespace sukima::test {

enum class WordOrderOf : std::uint8_t { Grammar, Chance };

/// A model-written treebank in CoNLL-U: sentences such as "the N V the N P the N ." of made-up words drawn at
/// random, among which are planted
///
///     zib NP zab NP         paired markers
///     blick NP wug NP       a frame, as "blicks" and "blicked"; "wug" is an ordinary preposition too
///     gorp POSS snarf       an idiom, as "gorps" and "gorped", with "her" or "my"
///     flim up NP            a phrasal verb, also as "flim NP up"
///     pim dax fep NP        a complex preposition
///
/// and, to mislead, a name and a numbered notice. With Chance, the same words are dealt out over the same
/// trees at random.
std::string plantedTreebank(std::uint32_t sentences, std::uint64_t seed = 1,
                            WordOrderOf order = WordOrderOf::Grammar);

/// Projective trees of 2 to 12 words, over five content words, three function words and a comma.
std::string randomTreebank(std::uint32_t sentences, std::uint64_t seed);

} // namespace sukima::test
