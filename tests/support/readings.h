#pragma once

#include "tests/support/text_cases.h"

/// What was read, as one text to compare. Sentences and other items are parted by " | ".
namespace sukima::test {

/// The sentences as written.
QString writtenOf(const Reading& reading);
/// Each word as form/TAG, or form/lemma/TAG where the two differ.
QString analysisOf(const Reading& reading);
/// The same for one sentence of a corpus, with "/relation>head" after each word that has one.
QString treeOf(const Corpus& corpus, std::uint32_t index);
/// As a project has it once it is imported, and so analysed.
Shared<Corpus> asImported(const Reading& reading);
/// "subject verb object"
QString triplesOf(const Corpus& corpus);
QString triplesOf(const Reading& reading);
/// "reason: text"
QString asidesOf(const Reading& reading);
/// One sentence's fields, then its source's, as "name=value; name=value".
QString fieldsAt(const Reading& reading, std::uint32_t sentence);

std::uint32_t firstParagraphSize(const Corpus& corpus);

} // namespace sukima::test
