#pragma once

#include "core/frames/tuple_table.h"
#include "core/support/error.h"
#include "core/text/corpus.h"

#include <set>

namespace sukima {

/// The columns of a table of triples.
enum TripleColumn : std::uint8_t { SubjectColumn, VerbColumn, ObjectColumn };

/// Which of a corpus's triples count.
struct TripleChoice {
    bool includesTopics = true;
    std::set<TripleText> excluded; ///< With subjectIsTopic unset.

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

/// The distinct triples that count, with these verbs or, if there are none, with any.
SpelledTuples selectTriples(const Corpus& corpus, const TripleChoice& choice,
                            std::span<const std::string> verbs = {});

/// All the triples that count. Throws an Error that says why if there are none.
SpelledTuples requireTriples(const Corpus& corpus, const TripleChoice& choice);

/// Why a corpus has no triples, and what to do about it.
Message explainNoTriples(const Corpus& corpus, const TripleChoice& choice);

} // namespace sukima
