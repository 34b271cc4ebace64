#include "core/ranking/attachment_forest.h"

namespace sukima {
namespace {

/// A phrase is built from two halves: its head with all dependents on the left, and with all on the right.
class AttachmentForestBuilder {
public:
    AttachmentForestBuilder(const Attachments& attachments, const AttachmentLimits& limits)
        : attachments_(attachments), limits_(limits), size_(attachments.size()), phrases_(size_),
          lefts_(size_), rights_(size_) {}

    Forest build() {
        for (std::uint32_t width = 1; width <= size_; ++width) {
            for (Span span{0, width}; span.end <= size_; span = {span.begin + 1, span.end + 1}) {
                addHalves(span);
                addPhrases(span);
            }
        }
        if (size_ == 0) {
            forest_.edges.push({0, 0, noIndex});
        }
        for (const auto& [head, node] : phrases_[{0, size_}]) {
            if (limits_.arcs[attachments_.arc(head, head)] != Permission::Never) {
                forest_.edges.push({0, node, attachments_.arc(head, head)});
            }
        }
        forest_.close({0, static_cast<std::uint8_t>(size_)});
        return std::move(forest_);
    }

private:
    /// A node, or noIndex, for the ways to build it that stop at the edge of the head's scope site on the
    /// way, and one for the others.
    struct Half {
        NodeId throughSite = noIndex;
        NodeId other = noIndex;
    };

    struct HalfEdges {
        std::vector<Forest::Edge> throughSite;
        std::vector<Forest::Edge> other;
    };

    [[nodiscard]] bool mayAttach(std::uint32_t unit, Span phrase, std::uint32_t head) const {
        const Permission permission = limits_.arcs[attachments_.arc(unit, head)];
        if (permission == Permission::Never ||
            (permission == Permission::WithDependents && phrase.size() == 1)) {
            return false;
        }
        return std::ranges::all_of(limits_.demanded, [&](Span demanded) {
            if (!demanded.covers({unit, unit + 1})) {
                return true;
            }
            return demanded.covers({head, head + 1}) ? demanded.covers(phrase) : phrase.covers(demanded);
        });
    }

    [[nodiscard]] bool isDenied(Span span) const { return std::ranges::binary_search(limits_.denied, span); }

    [[nodiscard]] bool mayBeScope(Span span) const {
        return !isDenied(span) &&
               std::ranges::none_of(limits_.demanded, [&](Span demanded) { return demanded.crosses(span); });
    }

    /// noIndex if it has no edges.
    NodeId close(std::span<const Forest::Edge> edges, Span span, bool isPhrase) {
        return edges.empty() ? noIndex : forest_.addNode(edges, span, isPhrase);
    }

    /// Each way to put one more phrase at the outer edge of a smaller half.
    void attach(Span phrase, std::uint32_t head, Half inner, bool isAtSite, HalfEdges& edges) const {
        if (inner.throughSite == noIndex && inner.other == noIndex) {
            return;
        }
        for (const auto& [unit, node] : phrases_[phrase]) {
            if (!mayAttach(unit, phrase, head)) {
                continue;
            }
            const std::uint32_t choice = attachments_.arc(unit, head);
            if (inner.throughSite != noIndex) {
                edges.throughSite.push_back({inner.throughSite, node, choice});
            }
            if (inner.other != noIndex) {
                (isAtSite ? edges.throughSite : edges.other).push_back({inner.other, node, choice});
            }
        }
    }

    void addHalves(Span span) {
        if (span.size() == 1) {
            lefts_[span].other = 0;
            rights_[span].other = 0;
            return;
        }
        const std::uint32_t last = span.end - 1;
        const bool isNarrow = attachments_.scopeAt(last).value_or(ScopeSite()).narrow == span;
        const bool isWide = attachments_.scopeAt(span.begin).value_or(ScopeSite()).wide == span;
        HalfEdges left;
        HalfEdges right;
        for (std::uint32_t cut = span.begin + 1; cut < span.end; ++cut) {
            attach({span.begin, cut}, last, lefts_[{cut, span.end}], isNarrow, left);
            attach({cut, span.end}, span.begin, rights_[{span.begin, cut}], isWide, right);
        }
        lefts_[span] = {close(left.throughSite, span, false), close(left.other, span, false)};
        rights_[span] = {close(right.throughSite, span, false), close(right.other, span, false)};
    }

    /// One for each scope that the limits leave, or else one that chooses none.
    void addScopes(std::uint32_t head, NodeId left, NodeId right, std::vector<Forest::Edge>& edges) const {
        const ScopeSite site = attachments_.scopeAt(head).value_or(ScopeSite());
        if (mayBeScope(site.wide)) {
            edges.push_back({left, right, attachments_.wideScope(head)});
        }
        if (mayBeScope(site.narrow)) {
            edges.push_back({left, right, attachments_.narrowScope(head)});
        }
        if (edges.empty()) {
            edges.push_back({left, right, noIndex});
        }
    }

    void addPhrases(Span span) {
        std::vector<Forest::Edge> edges;
        for (std::uint32_t head = span.begin; head < span.end && !isDenied(span); ++head) {
            const Half left = lefts_[{span.begin, head + 1}];
            const Half right = rights_[{head, span.end}];
            edges.clear();
            if (left.throughSite != noIndex && right.throughSite != noIndex) {
                addScopes(head, left.throughSite, right.throughSite, edges);
            }
            for (const auto& [one, other] : {std::pair(left.other, right.other),
                                             {left.other, right.throughSite},
                                             {left.throughSite, right.other}}) {
                if (one != noIndex && other != noIndex) {
                    edges.push_back({one, other, noIndex});
                }
            }
            if (const NodeId node = close(edges, span, true); node != noIndex) {
                phrases_[span].emplace_back(head, node);
            }
        }
    }

    const Attachments& attachments_;
    const AttachmentLimits& limits_;
    std::uint32_t size_;
    SpanTable<std::vector<std::pair<std::uint32_t, NodeId>>> phrases_; ///< With their heads.
    SpanTable<Half> lefts_;                                            ///< The head is the last unit.
    SpanTable<Half> rights_;                                           ///< It is the first.
    Forest forest_;
};

} // namespace

Forest buildAttachmentForest(const Attachments& attachments, const AttachmentLimits& limits) {
    return AttachmentForestBuilder(attachments, limits).build();
}

} // namespace sukima
