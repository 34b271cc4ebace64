#include "core/schema/phrase_index.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

std::uint64_t anchorBit(Symbol anchor) {
    return std::uint64_t{1} << ((anchor * 0x9E3779B1U) >> 26U);
}

std::uint64_t edgeKey(std::uint32_t node, Symbol anchor, bool followsGap) {
    return pairKey(2 * node + (followsGap ? 1 : 0), anchor);
}

constexpr std::size_t opensWithFiller = 1;
constexpr std::size_t closesWithFiller = 2;

} // namespace

PhraseIndex::PhraseIndex(const Jagged<Symbol>& schemas, Symbol possessive)
    : nodes_(1), schemaCount_(schemas.size()), possessive_(possessive) {
    for (std::uint32_t id = 0; id < schemas.size(); ++id) {
        const Symbols schema = schemas[id];
        if (anchorCount(schema) == 0 || contains(schema, foreignSymbol)) {
            continue;
        }
        std::uint32_t node = 0;
        for (std::size_t at = 0; at < schema.size(); ++at) {
            if (schema[at] != slotSymbol) {
                const bool followsGap = node != 0 && schema[at - 1] == slotSymbol;
                (followsGap ? nodes_[node].pastGap : nodes_[node].adjacent) |= anchorBit(schema[at]);
                node = internKey(children_, edgeKey(node, schema[at], followsGap)) + 1;
                nodes_.resize(children_.size() + 1);
            }
        }
        std::uint32_t& first = nodes_[node].schemas[(schema.front() == slotSymbol ? opensWithFiller : 0) +
                                                    (schema.back() == slotSymbol ? closesWithFiller : 0)];
        if (first == noIndex) {
            first = id;
        } else {
            repeats_.emplace_back(id, first);
        }
    }
}

void PhraseIndex::shareCounts(std::span<std::uint32_t> counts) const {
    for (const auto& [repeat, first] : repeats_) {
        counts[repeat] = counts[first];
    }
}

void PhraseIndex::Search::everyAlignment(const SentencePhrases& words, std::uint32_t start,
                                         const Visit& visit) {
    words_ = &words;
    visit_ = &visit;
    start_ = start;
    ++stamp_;
    ends_.clear();
    enter(0, start, start);
}

void PhraseIndex::Search::hits(const SentencePhrases& words, const Visit& visit) {
    reportedAt_.resize(index_.schemaCount_);
    const Visit visitFirst = [&](const PhraseMatch& match) {
        if (std::exchange(reportedAt_[match.schema], stamp_) != stamp_) {
            visit(match);
        }
    };
    for (std::uint32_t start = 0; start < words.size(); ++start) {
        everyAlignment(words, start, visitFirst);
    }
}

/// Tries the word as the next anchor after a node, which was reached at `last`.
void PhraseIndex::Search::enter(std::uint32_t node, std::uint32_t last, std::uint32_t at) {
    const bool followsGap = at > last + 1;
    const PhraseWord& word = (*words_)[at];
    const std::uint64_t filter = followsGap ? index_.nodes_[node].pastGap : index_.nodes_[node].adjacent;
    for (const Symbol anchor : {word.headword, word.isPossessive ? index_.possessive_ : foreignSymbol}) {
        if (anchor == foreignSymbol || (filter & anchorBit(anchor)) == 0) {
            continue;
        }
        const std::uint32_t child = valueOr(index_.children_, edgeKey(node, anchor, followsGap), noIndex) + 1;
        if (child != 0 && (node == 0 || words_->continues({start_, last}, at))) {
            walkOn(child, at);
        }
    }
}

void PhraseIndex::Search::walkOn(std::uint32_t node, std::uint32_t last) {
    // What can follow depends only on the first and the last anchor, so a second way here adds nothing.
    Seen& seen = seenFrom_[node];
    seen = seen.stamp == stamp_ ? seen : Seen{stamp_};
    for (std::uint32_t entry = seen.latest; entry != noIndex; entry = ends_[entry].second) {
        if (ends_[entry].first == last) {
            return;
        }
    }
    ends_.emplace_back(last, std::exchange(seen.latest, size32(ends_)));
    report(node, last);

    const std::uint32_t reach = index_.nodes_[node].pastGap == 0 ? 0 : longestGap;
    for (std::uint32_t next = last + 1; next < words_->size() && next <= last + 1 + reach; ++next) {
        const bool followsGap = next > last + 1;
        if (followsGap) {
            gaps_.push_back({last + 1, next});
        }
        enter(node, last, next);
        if (followsGap) {
            gaps_.pop_back();
        }
    }
}

void PhraseIndex::Search::report(std::uint32_t node, std::uint32_t last) {
    for (std::size_t edges = 0; edges < index_.nodes_[node].schemas.size(); ++edges) {
        PhraseMatch match{index_.nodes_[node].schemas[edges], start_, {start_, last + 1}};
        if (match.schema == noIndex) {
            continue;
        }
        fillers_.clear();
        if ((edges & opensWithFiller) != 0) {
            fillers_.push_back(words_->fillerBefore({start_, last}));
            match.words.begin = fillers_.back().begin;
        }
        fillers_.insert(fillers_.end(), gaps_.begin(), gaps_.end());
        if ((edges & closesWithFiller) != 0) {
            fillers_.push_back(words_->fillerAfter({start_, last}));
            match.words.end = fillers_.back().end;
        }
        if (!contains(fillers_, Span())) {
            match.fillers = fillers_;
            (*visit_)(match);
        }
    }
}

} // namespace sukima
