#pragma once

#include "core/project/tree_explorer.h"
#include "core/publish/tree_notation.h"

/// A project's trees, derivations and grammar in the shapes that files take.
namespace sukima {

/// For pictures: a schema at each node, over its fillers.
LabelledTree schemaTreeOf(const Derivation& derivation, const WrittenWords& words);
/// For treebanks: a category at each node, over tagged words.
LabelledTree phraseTreeOf(const Derivation& derivation, std::span<const Word> words,
                          const WrittenWords& written);
LabelledTree labelledTreeOf(const TreeExcerpt& excerpt, const TreeExplorer& explorer);

/// .tex, .txt (RSyntaxTree), or .mrg, .penn and .ptb.
std::optional<TreeNotation> notationFor(const std::filesystem::path& path);
/// As a whole file: LaTeX as a document that compiles.
std::string treeFile(const LabelledTree& tree, TreeNotation notation);
std::string derivationFile(const Derivation& derivation, std::span<const Word> words,
                           const WrittenWords& written, TreeNotation notation);

/// Penn-style brackets, a tree a line, for each reading that was accepted. Throws an Error if
/// there is none.
std::string treebankText(const Snapshot& project);

/// The `published` grammar, a rule a line: category, arrow, body, a tab, count, a tab, score. Slots are their
/// categories' names and words are in quotes.
std::string grammarText(const Snapshot& project, Progress& progress);

} // namespace sukima
