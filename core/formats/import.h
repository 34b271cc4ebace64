#pragma once

#include "core/formats/file_list.h"
#include "core/formats/reading.h"
#include "core/formats/sheet.h"

namespace sukima {

/// A file's bytes, or pasted text, with the name to show. The name's ending is a hint at the format.
struct Input {
    std::string name;
    std::string bytes;
    FileIdentity file;

    static Input fromFile(const std::filesystem::path& path);
};

/// Reads one input in whatever format it has. The reading may hold nothing, as for a table whose columns need
/// assigning.
Reading previewInput(const Input& input, const ImportOptions& options, Progress& progress);

/// Throws an Error that says why, if the reading has neither sentences nor triples.
void requireContent(const Reading& reading);

/// previewInput() and requireContent() on a file.
Reading readFile(const std::filesystem::path& path, const ImportOptions& options, Progress& progress);

/// readFile() for sentences to parse or test on: untagged words are tagged as if they were typed into
/// `corpus`. Throws an Error if there are no sentences.
Reading readSentencesLike(const Corpus& corpus, const std::filesystem::path& path,
                          const ImportOptions& options, Progress& progress);

/// Any table: CSV, TSV or xlsx. An empty encoding is recognised.
Sheet readSheet(const Input& input, const std::string& encoding, Progress& progress);

} // namespace sukima
