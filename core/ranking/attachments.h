#pragma once

#include "core/language/rival_syntax.h"
#include "core/model/word_order.h"
#include "core/support/hashing.h"
#include "core/text/content_words.h"

namespace sukima {

/// What was learnt from decisions and treebanks. Features are hashes of words and tags, so they outlive the
/// tree.
using FeatureWeights = KeyMap<float>;

/// Coordinated nouns after a modifier, which may cover the first or all. Both have the same dependencies.
struct ScopeSite {
    Span narrow; ///< The modifier and the first conjunct, in units.
    Span wide;   ///< All the conjuncts.
};

/// The choices that make up a sentence's readings, and how likely each is.
///
/// The **units** are its content words or, in Japanese, the heads of its bunsetsu. Each depends on another,
/// but for one that heads the sentence and so counts as its own head. A **choice** is a unit's head, or the
/// scope at a site.
class Attachments {
public:
    /// Without dependencies, `syntax` has only the words, and heads are guessed from distance and word order.
    Attachments(RivalSyntax syntax, const SymbolTable& table, WordOrder order);

    [[nodiscard]] const Sentence& words() const { return tree_.words; }
    [[nodiscard]] bool isAnalysed() const { return isAnalysed_; }
    [[nodiscard]] const ContentWords& units() const { return units_; }
    [[nodiscard]] std::uint32_t size() const { return units_.size(); }
    /// The word's own unit, or the one that it leans on. There are some.
    [[nodiscard]] std::uint32_t unitOf(std::uint32_t word) const { return unitOfWord_[word]; }
    /// Each unit's head in the tree that was given.
    [[nodiscard]] std::vector<std::uint32_t> givenHeads() const;
    [[nodiscard]] bool isConjunct(std::uint32_t unit) const;
    /// By the first conjunct.
    [[nodiscard]] const std::optional<ScopeSite>& scopeAt(std::uint32_t unit) const { return sites_[unit]; }

    [[nodiscard]] std::uint32_t choiceCount() const { return size() * (size() + 2); }
    [[nodiscard]] std::uint32_t arc(std::uint32_t unit, std::uint32_t head) const {
        return unit * (size() + 2) + head;
    }
    [[nodiscard]] std::uint32_t narrowScope(std::uint32_t unit) const { return arc(unit, size()); }
    [[nodiscard]] std::uint32_t wideScope(std::uint32_t unit) const { return arc(unit, size() + 1); }
    [[nodiscard]] std::uint32_t unitOfChoice(std::uint32_t choice) const { return choice / (size() + 2); }

    static constexpr std::size_t featureCount = 10;
    [[nodiscard]] std::array<std::uint64_t, featureCount> features(std::uint32_t choice) const;
    /// The logarithm of a choice's weight. A reading weighs the product of its choices.
    [[nodiscard]] double score(std::uint32_t choice, const FeatureWeights& learnt) const;

    /// A head for every word, or noIndex, given each unit's. No arcs cross.
    [[nodiscard]] std::vector<std::uint32_t> wordHeads(std::span<const std::uint32_t> heads) const;

private:
    struct Traits {
        PartOfSpeech tag = PartOfSpeech::Unknown;
        Clue lemma = 0;
        Clue markers = 0;    ///< Its adpositions, conjunctions and particles.
        bool pauses = false; ///< Punctuation follows it.
        std::uint32_t verbsBefore = 0;
    };

    void guessTree();
    void findOwners();
    void describeUnits();
    void weighArcs();
    [[nodiscard]] double guess(std::uint32_t unit, std::uint32_t head) const;
    [[nodiscard]] std::optional<ScopeSite> findScopeSite(std::uint32_t unit,
                                                         std::span<const std::uint32_t> heads) const;
    [[nodiscard]] std::string_view relationOf(std::uint32_t unit) const;

    SentenceSyntax tree_;
    WordOrder order_;
    bool isAnalysed_;
    ContentWords units_;
    std::vector<std::uint32_t> unitOfWord_;
    std::vector<Traits> traits_;
    std::vector<double> priors_; ///< By choice.
    std::vector<std::optional<ScopeSite>> sites_;
};

} // namespace sukima
