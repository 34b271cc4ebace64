#pragma once

#include "core/formats/reading.h"
#include "core/syntax/analyser.h"

/// Analysers, from files and on them. No project is involved.
namespace sukima {

struct TrainingFiles {
    std::vector<std::filesystem::path> treebanks;
    std::filesystem::path test;             ///< If empty, a tenth of the treebanks is held out.
    std::vector<std::filesystem::path> raw; ///< Files or folders of text in the same language.
    std::string language;                   ///< If empty, that of the first treebank.
    std::string credit;                     ///< If empty, the treebanks' names.
    std::uint32_t passes = 0;
    std::uint32_t networks = 1;
    std::uint64_t seed = defaultSeed;
};

/// With its held-out accuracy, measured as it will be once saved. Throws an Error for a file without trees,
/// in another language, or with too few sentences.
Analyser trainAnalyser(const TrainingFiles& files, Progress& progress);

/// The accuracy on a treebank of the analyser in use for `language` or, if that is empty, for the treebank's.
std::pair<std::string, SyntaxAccuracy> testAnalyser(const std::filesystem::path& treebank,
                                                    std::string language, Progress& progress);

} // namespace sukima
