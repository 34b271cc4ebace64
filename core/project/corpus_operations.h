#pragma once

#include "core/formats/import.h"
#include "core/project/snapshot.h"

namespace sukima {

struct ImportReport {
    std::vector<Source> sources;
    std::uint32_t sentences = 0;
    std::uint32_t words = 0;
    std::vector<SetAside> setAside;
    std::vector<Message> withoutSyntax; ///< Why some sentences got no tree.
};

/// What new text is divided with unless the user says otherwise: as the project's first text in that language
/// was.
ImportOptions importDefaults(const Corpus& corpus);

/// The command line's options that read a source again as it was read, by name.
std::map<std::string, std::string> readingOptionsOf(const Source& source);

/// Throws an Error for any file that cannot be read, except one found in a folder beside others that can,
/// which is set aside, as are a folder's README and licence. Folders and pieces of names become fields.
std::vector<Reading> readFiles(std::span<const std::filesystem::path> paths, const ImportOptions& options,
                               std::vector<SetAside>& setAside, Progress& progress);

/// Reads every one of them, or throws an Error.
std::vector<Reading> readListedFiles(std::span<const ListedFile> files, const ImportOptions& options,
                                     Progress& progress);

/// The source that has the same content as this reading, if there is one.
const Source* findTwin(const Corpus& corpus, const Reading& reading);

/// Readings that the project has already are set aside unless `allowsRepeats`; if all are, throws an Error.
/// A source whose name is taken gets its folder's before it. Sentences without a tree are analysed.
Snapshot addReadings(const Snapshot& project, std::vector<Reading> readings, bool allowsRepeats,
                     ImportReport& report, Progress& progress);

/// For operations: the project with another corpus, and its match counts kept true. Word ids must have kept
/// their meaning.
Snapshot withCorpus(const Snapshot& project, Corpus corpus, Progress& progress);
Error goneFromCorpus();
/// These throw goneFromCorpus() unless the corpus has what they name.
std::uint32_t indexToEdit(const Corpus& corpus, SentenceId id);
void requireSources(const Corpus& corpus, const std::set<SourceId>& ids);

// These throw an Error if what they name is no longer in the corpus.

Snapshot removeSentences(const Snapshot& project, const std::set<SentenceId>& ids, Progress& progress);
Snapshot removeSources(const Snapshot& project, const std::set<SourceId>& ids, Progress& progress);
Snapshot removeSource(const Snapshot& project, SourceId id, Progress& progress);
/// The sentence keeps its id, source and line, and the marks on its hits. Words that stay keep their tags and
/// how they were written, and triples follow their words. It is analysed again, but a tree from its file or
/// from the user stays unless words come, go or move.
Snapshot editSentence(const Snapshot& project, SentenceId id, const Sentence& typed, Progress& progress);
/// The same for a new text, which is kept as it is typed.
Snapshot retypeSentence(const Snapshot& project, SentenceId id, const std::string& text, Progress& progress);

} // namespace sukima
