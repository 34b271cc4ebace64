#include "core/parsing/forest_builder.h"

#include "core/support/limits.h"

namespace sukima {
namespace {

/// A set of word positions below 128.
class Positions {
public:
    Positions() = default;

    static Positions from(std::uint32_t first) {
        return {bitsFrom(first), bitsFrom(first > 64 ? first - 64 : 0)};
    }
    static Positions below(std::uint32_t end) { return {~from(end).low_, ~from(end).high_}; }
    static Positions only(std::uint32_t position) { return from(position) & below(position + 1); }

    [[nodiscard]] bool empty() const { return (low_ | high_) == 0; }
    [[nodiscard]] bool has(std::uint32_t position) const {
        return (((position < 64 ? low_ : high_) >> (position % 64)) & 1U) != 0;
    }
    [[nodiscard]] std::uint32_t first() const {
        return static_cast<std::uint32_t>(low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_));
    }
    [[nodiscard]] std::uint32_t last() const {
        return static_cast<std::uint32_t>(high_ != 0 ? 127 - std::countl_zero(high_)
                                                     : 63 - std::countl_zero(low_));
    }

    [[nodiscard]] Positions shiftedDown(std::uint32_t by) const {
        if (by == 0) {
            return *this;
        }
        return by < 64 ? Positions((low_ >> by) | (high_ << (64 - by)), high_ >> by)
                       : Positions(high_ >> (by - 64), 0);
    }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (Positions rest = *this; !rest.empty();) {
            visit(rest.first());
            std::uint64_t& word = rest.low_ != 0 ? rest.low_ : rest.high_;
            word &= word - 1;
        }
    }

    friend Positions operator&(Positions a, Positions b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
    Positions& operator|=(Positions other) { return *this = {low_ | other.low_, high_ | other.high_}; }
    bool operator==(const Positions&) const = default;

private:
    Positions(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
    static std::uint64_t bitsFrom(std::uint32_t first) { return first < 64 ? UINT64_MAX << first : 0; }

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

/// Works out from the top which spans and prefixes any derivation uses, on sets of positions, and then builds
/// just those from the bottom.
class ForestBuilder {
public:
    ForestBuilder(const Grammar& grammar, Symbols sentence)
        : length_(size32(sentence)), wantedEnds_(length_ + 1), spanNodes_(length_) {
        grammar.index().find(grammar.tree().asAnchors(sentence), SchemaIndex::Start::Anywhere, paths_);
        for (const SchemaPaths::Run& run : paths_.runs) {
            Positions& ends = runEnds_.emplace_back();
            for (const std::uint32_t end : paths_.endsOf(run)) {
                ends |= Positions::only(end);
            }
        }
        for (SchemaPaths::Prefix& prefix : paths_.prefixes) {
            prefix.schema = grammar.isBanned(prefix.schema) ? noIndex : prefix.schema;
        }
        localIndex_.resize(paths_.prefixes.size());
    }

    std::optional<Forest> build(std::uint32_t mostEdges) {
        wantedEnds_[0] = Positions::only(length_);
        for (std::uint32_t begin = 0; begin < length_; ++begin) {
            plan(begin);
        }
        for (std::uint32_t begin = length_; begin-- > 0;) {
            addNodes(begin);
            if (forest_.edgeCount() > mostEdges) {
                return std::nullopt;
            }
        }
        return std::move(forest_);
    }

private:
    /// A prefix that starts at one given word.
    struct Placed {
        std::uint32_t prefix;
        std::uint32_t parent; ///< Among those with the same start.
        std::uint32_t runLength;
        Positions possibleEnds;
        Positions usefulEnds;
    };

    void place(std::uint32_t begin) {
        placed_.clear();
        for (std::uint32_t index = 0; index < paths_.prefixes.size(); ++index) {
            const SchemaPaths::Prefix& prefix = paths_.prefixes[index];
            const std::uint32_t runLength = paths_.runs[prefix.run].length;
            const std::uint32_t parent = prefix.parent == noIndex ? noIndex : localIndex_[prefix.parent];
            localIndex_[index] = noIndex;
            if (prefix.parent != noIndex && parent == noIndex) {
                continue;
            }
            const std::uint32_t start = parent == noIndex ? begin : placed_[parent].possibleEnds.first();
            const Positions ends =
                runEnds_[prefix.run] & (prefix.category == noIndex ? Positions::only(start + runLength)
                                                                   : Positions::from(start + 1 + runLength));
            if (!ends.empty()) {
                localIndex_[index] = size32(placed_);
                placed_.push_back({index, parent, runLength, ends, {}});
            }
        }
    }

    /// Keeps the ends that lead to a wanted span, and wants the fillers of their slots in turn.
    void markUseful(std::uint32_t begin) {
        for (std::size_t index = placed_.size(); index-- > 0;) {
            Placed& item = placed_[index];
            const SchemaPaths::Prefix& prefix = paths_.prefixes[item.prefix];
            if (prefix.schema != noIndex) {
                item.usefulEnds |= item.possibleEnds & wantedEnds_[begin];
            }
            if (item.usefulEnds.empty() || prefix.category == noIndex) {
                continue;
            }
            const Positions fillerEnds = item.usefulEnds.shiftedDown(item.runLength);
            if (item.parent == noIndex) {
                wantedEnds_[begin] |= fillerEnds;
                continue;
            }
            const Positions fillerStarts =
                placed_[item.parent].possibleEnds & Positions::below(fillerEnds.last());
            placed_[item.parent].usefulEnds |= fillerStarts;
            fillerStarts.forEach(
                [&](std::uint32_t start) { wantedEnds_[start] |= fillerEnds & Positions::from(start + 1); });
        }
    }

    void plan(std::uint32_t begin) {
        if (!wantedEnds_[begin].empty()) {
            place(begin);
            // A schema that opens with a slot wants more spans with this same start.
            for (Positions before; before != wantedEnds_[begin];) {
                before = wantedEnds_[begin];
                markUseful(begin);
            }
            for (Placed& item : placed_) {
                if (!item.usefulEnds.empty()) {
                    item.parent = item.parent == noIndex ? noIndex : localIndex_[placed_[item.parent].prefix];
                    localIndex_[item.prefix] = plans_.openRowSize();
                    plans_.push(item);
                }
            }
        }
        plans_.closeRow();
    }

    NodeId addPrefixNode(std::span<const Placed> plan, const Placed& item, Span words) {
        const CategoryId category = paths_.prefixes[item.prefix].category;
        const std::uint32_t fillerEnd = words.end - item.runLength;
        if (category == noIndex) {
            forest_.edges.push({});
        } else if (item.parent == noIndex) {
            forest_.edges.push({0, spanNodes_[{words.begin, fillerEnd}], category});
        } else {
            (plan[item.parent].usefulEnds & Positions::below(fillerEnd)).forEach([&](std::uint32_t start) {
                forest_.edges.push({prefixNodes_[item.parent * (length_ + 1) + start],
                                    spanNodes_[{start, fillerEnd}], category});
            });
        }
        return forest_.close({static_cast<std::uint8_t>(words.begin), static_cast<std::uint8_t>(words.end)});
    }

    void addNodes(std::uint32_t begin) {
        const std::span<const Placed> plan = plans_[begin];
        prefixNodes_.resize(std::max(prefixNodes_.size(), plan.size() * (length_ + 1)));
        for (std::uint32_t end = begin + 1; end <= length_; ++end) {
            rules_.assign(1, {0, 0, flatRule});
            for (std::uint32_t index = 0; index < plan.size(); ++index) {
                if (!plan[index].usefulEnds.has(end)) {
                    continue;
                }
                const NodeId node = addPrefixNode(plan, plan[index], {begin, end});
                prefixNodes_[index * (length_ + 1) + end] = node;
                if (const SchemaId schema = paths_.prefixes[plan[index].prefix].schema; schema != noIndex) {
                    rules_.push_back({node, 0, schema});
                }
            }
            if (wantedEnds_[begin].has(end)) {
                for (const Forest::Edge& rule : rules_) {
                    forest_.edges.push(rule);
                }
                spanNodes_[{begin, end}] =
                    forest_.close({static_cast<std::uint8_t>(begin), static_cast<std::uint8_t>(end), true});
            }
        }
    }

    std::uint32_t length_;
    SchemaPaths paths_;
    std::vector<Positions> runEnds_;
    std::vector<Positions> wantedEnds_; ///< By start: the spans that some derivation has.
    std::vector<std::uint32_t> localIndex_;
    std::vector<Placed> placed_;
    Jagged<Placed> plans_; ///< By start.
    std::vector<NodeId> prefixNodes_;
    std::vector<Forest::Edge> rules_;
    SpanTable<NodeId> spanNodes_;
    Forest forest_;
};

} // namespace

std::optional<Forest> tryBuildForest(const Grammar& grammar, Symbols sentence, std::uint32_t mostEdges) {
    return ForestBuilder(grammar, sentence).build(mostEdges);
}

void requireParsable(std::size_t words) {
    if (words == 0) {
        throw Error(Message::tr("The sentence has no words."));
    }
    if (words > limits::parsedWords) {
        throw Error(
            Message::tr(
                "The sentence has %1 words, and parsing takes at most %2. Divide it into shorter ones.")
                .arg(words)
                .arg(limits::parsedWords));
    }
}

Forest buildForest(const Grammar& grammar, Symbols sentence) {
    requireParsable(sentence.size());
    std::optional<Forest> forest = tryBuildForest(grammar, sentence, mostForestEdges);
    if (!forest) {
        throw Error(Message::tr(
            "The schemas fit this sentence in too many ways to hold in memory. Try a shorter one."));
    }
    return std::move(*forest);
}

} // namespace sukima
