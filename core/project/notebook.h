#pragma once

#include "core/frames/triple_set.h"
#include "core/support/limits.h"
#include "core/usage/concordance.h"

namespace sukima {

struct SchemaNote {
    std::string name;
    std::string meaning;
    std::string notes;
    bool isStarred = false;
    bool isBanned = false;
    bool isAdded = false;

    [[nodiscard]] bool hasText() const { return !name.empty() || !meaning.empty() || !notes.empty(); }
    bool operator==(const SchemaNote&) const = default;
};

/// A note under the query that it was made on. Several may be about one schema; see Constructions.
struct FiledNote {
    Query query;
    FirstSpelling first;
    SchemaNote note;

    bool operator==(const FiledNote&) const = default;
};

/// A fit of frames or of slot classes. Both kinds are numbered together, from 1.
using FitId = std::uint32_t;

/// A class is numbered from 0 here, and from 1 wherever it is shown.
struct ClassKey {
    /// From here on, a key holds a spare name: one that no class of the fit is like enough to bear.
    static constexpr std::uint32_t firstSpare = limits::classes;

    FitId fit = 0;
    std::uint32_t index = 0;

    [[nodiscard]] bool isSpare() const { return index >= firstSpare; }
    auto operator<=>(const ClassKey&) const = default;
};

/// A class's name, with the words by which the class is recognised in a later fit.
struct ClassName {
    struct Word {
        std::uint32_t column = 0;
        std::string spelling;
        double probability = 0; ///< P(word | class)

        bool operator==(const Word&) const = default;
    };

    std::string text;
    std::vector<Word> words;

    bool operator==(const ClassName&) const = default;
};

/// What marks on hits are filed under. A search of whole sentences has the same key with or without its final
/// stop, and one of anywhere however its anchors are cased. For phrases, see Snapshot::filedAs().
struct MarksKey {
    std::string pattern;
    Scope scope = Scope::Whole;

    static MarksKey of(const Query& query);
    [[nodiscard]] Query query() const { return {Pattern::fromText(pattern), scope}; }
    auto operator<=>(const MarksKey&) const = default;
};

/// A stop that is its only anchor stays.
Pattern withoutStop(Pattern pattern);
/// The pattern, then the pattern with each stop that can end a sentence.
std::vector<Pattern> withAndWithoutStops(const Pattern& pattern);

/// A place in the construction network.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

/// The linguist's own work, apart from the text and what was decided and taught about derivations. Nothing in
/// it refers to a schema's number, so all of it survives regrowth.
struct Notebook {
    std::vector<FiledNote> notes; ///< The oldest first.
    std::map<MarksKey, HitMarks> hitMarks;
    std::map<ClassKey, ClassName> classNames;
    TripleChoice triples;
    WordMerges merges;
    /// In the construction network, whose nodes NetworkNode::keys names.
    std::map<std::string, Position> nodePositions;
    std::set<std::pair<std::string, std::string>> extensionLinks;

    [[nodiscard]] const HitMarks& marks(const Query& query) const;
    /// Joins the mark to any that the hit has, losing neither.
    void addMark(const Query& query, HitKey hit, const HitMark& mark);
    [[nodiscard]] std::string className(ClassKey key) const;
    [[nodiscard]] std::vector<std::string> spareNames(FitId fit) const;

    /// Drops the entries that say nothing, so that equal notebooks compare equal.
    void tidy();
    bool operator==(const Notebook&) const = default;
};

/// Puts `more` after `text`, unless it is empty or the same.
void appendDistinct(std::string& text, std::string_view more, std::string_view separator);

} // namespace sukima
