#pragma once

#include "core/project/network.h"
#include "core/project/tree_explorer.h"
#include "ui/figures/figure.h"

namespace sukima {

enum SchemaSpot : std::uint8_t {
    SchemaNodeSpot,     ///< id: the schema.
    SentenceSpot,       ///< id: the leaf.
    MoreSpot,           ///< id: the schema whose children are hidden.
    SubConstructionSpot ///< id: the class, among the focus's.
};

/// The tree from S outwards, in the direction of the text. Schemas show their matches and the user's names
/// for them; the focus also shows its named sub-constructions.
Figure schemaTreeFigure(const TreeExplorer& explorer, const TreeExcerpt& excerpt);

/// Two items aligned word by word and, if `showsResult`, the schema that they give.
Figure alignmentFigure(const AlignedPair& pair, bool showsResult);

/// Where each node of a network stands: where the user put it, or else in rows from the general down to the
/// specific.
std::vector<QPointF> networkPositions(const Network& network);
/// A spot's id is its node.
Figure networkFigure(const Network& network, std::span<const QPointF> positions,
                     std::optional<std::uint32_t> selected = {});

} // namespace sukima
