#pragma once

#include "core/syntax/classifier.h"
#include "core/syntax/company.h"
#include "core/syntax/lemmatiser.h"

namespace sukima {

/// Shares of the units that are right: of the words, punctuation included, or in Japanese of the bunsetsu
/// that depend on another. `labelled` needs the head and the relation, less its subtype, as in the CoNLL 2018
/// shared task. Tags and lemmas are missing where they cannot be compared.
struct SyntaxAccuracy {
    std::uint32_t sentences = 0;
    std::uint32_t units = 0;
    std::optional<double> tags;
    std::optional<double> lemmas;
    double heads = 0;
    double labelled = 0;
};

/// All that was learnt about one language's syntax. The language's rules put it to work.
struct Analyser {
    std::string language;
    std::string credit; ///< What it was trained on.
    SyntaxAccuracy heldOut;
    DependencyParser parser;
    Lemmatiser lemmatiser;
    // For a language that is parsed in phrases:
    Classifier boundaries; ///< Whether a phrase begins at a gap between words.
    Classifier cases;      ///< Finer relations than the parser's.
    Company company;

    /// The content of its file.
    [[nodiscard]] std::string bytes() const;
    /// Throws DamagedData for anything else, a file of another version included.
    static Analyser fromBytes(std::string_view bytes);
};

} // namespace sukima
