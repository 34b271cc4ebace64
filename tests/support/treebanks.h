#pragma once

#include <cstdint>
#include <string>

namespace sukima::test {

/// A model-written treebank in CoNLL-U, of a made-up language filed as Esperanto. The verb ends in -as and
/// comes anywhere; the object ends in -on and the subject in -o; "la" and an adjective precede their noun.
/// Each seed draws other sentences from the same few words.
std::string tinyTreebank(std::uint32_t sentences, std::uint64_t seed = 1);

/// From "form/lemma/TAG/head/relation" for each word, with " | " between sentences.
std::string conlluOf(const std::string& sentences);

} // namespace sukima::test
