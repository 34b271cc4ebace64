#pragma once

#include "core/frames/tuple_table.h"
#include "core/support/error.h"
#include "core/text/corpus.h"

#include <set>

namespace sukima {

/// The columns of a table of triples.
enum TripleColumn : std::uint8_t { SubjectColumn, VerbColumn, ObjectColumn };

inline constexpr std::array tripleColumns{SubjectColumn, VerbColumn, ObjectColumn};

/// What becomes of pronouns, or of names, in a verb's profile and classes. Of pronouns, only those for people
/// are pooled: the others say nothing, and are left out.
enum class Pooling : std::uint8_t { Pooled, LeftOut, Kept };

template <>
inline constexpr auto enumNames<Pooling> = nameList("pooled", "left-out", "kept");

/// Which of a corpus's triples count, and how.
struct TripleChoice {
    bool includesTopics = true;
    std::set<TripleText> excluded; ///< With subjectIsTopic unset.
    Pooling pronouns = Pooling::Pooled;
    Pooling names = Pooling::Pooled;

    bool operator==(const TripleChoice&) const = default;
};

/// Tuples with their words spelled out.
struct SpelledTuples {
    std::vector<Vocabulary> words; ///< For each column.
    TupleTable table;

    /// Of the words and counts.
    [[nodiscard]] std::uint64_t checksum() const;
};

/// Tells quickly whether a corpus's triple counts. The corpus must outlive it.
class TripleFilter {
public:
    TripleFilter(const Corpus& corpus, const TripleChoice& choice);

    [[nodiscard]] bool isExcluded(const Triple& triple) const {
        return excluded_.contains({triple.subject, triple.verb, triple.object});
    }
    [[nodiscard]] bool includesTopics() const { return includesTopics_; }
    [[nodiscard]] bool admits(const Triple& triple) const {
        return (includesTopics_ || !triple.subjectIsTopic) && !isExcluded(triple);
    }

private:
    bool includesTopics_;
    std::set<std::array<std::uint32_t, 3>> excluded_;
};

/// For TupleTable::Column::kin. Words with the same key are kin.
std::vector<std::uint32_t> numberKin(std::uint32_t wordCount,
                                     const std::function<std::uint64_t(std::uint32_t)>& keyOf);

/// The same triples with equal ones summed, and their words numbered anew in order of appearance.
SpelledTuples spellTriples(TupleTable triples, const Vocabulary& nouns, const Vocabulary& verbs);

/// The distinct triples that count, as they are spelled.
SpelledTuples selectTriples(const Corpus& corpus, const TripleChoice& choice);

/// All the triples that count. Throws an Error that says why if there are none.
SpelledTuples requireTriples(const Corpus& corpus, const TripleChoice& choice);

/// Why a corpus has no triples, and what to do about it.
Message explainNoTriples(const Corpus& corpus, const TripleChoice& choice);

} // namespace sukima
