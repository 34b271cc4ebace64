#include "core/publish/tables/classes.h"
#include "core/publish/tables/schemas.h"
#include "core/support/ordering.h"
#include "ui/figures/layout.h"
#include "ui/figures/schema_figures.h"

#include <QCoreApplication>

namespace sukima {
namespace {

constexpr double nodeHeight = 30;
constexpr double nodePadding = 9;
constexpr double columnGap = 34;

struct Card {
    std::uint32_t parent = noIndex;
    ChipText text;
    QString caption;
    Figure::Spot spot;
    bool isFocus = false;
    bool isLoose = false;

    [[nodiscard]] bool isBoxed() const {
        return spot.kind == SchemaNodeSpot || spot.kind == SubConstructionSpot;
    }
    [[nodiscard]] double captionWidth() const {
        return caption.isEmpty() ? 0 : measure(ChipText(caption), Figure::smallSize).width() + nodePadding;
    }
};

class TreeCards {
    Q_DECLARE_TR_FUNCTIONS(sukima::TreeCards)

public:
    static std::vector<Card> of(const TreeExplorer& explorer, const TreeExcerpt& excerpt) {
        std::vector<Card> cards;
        for (const TreeExcerpt::Node& node : excerpt.nodes) {
            Card card{node.parent,  ChipText(itemPhrase(explorer, node.item)),
                      {},           {{}, node.item.isLeaf ? SentenceSpot : SchemaNodeSpot, node.item.index},
                      node.isFocus, node.isLoose};
            if (node.hidden > 0) {
                card.text = ChipText(tr("%1 more…").arg(countText(node.hidden)), ChipText::Style::Muted);
                card.spot.kind = MoreSpot;
            } else if (!node.item.isLeaf && node.item.index != rootSchema) {
                describe(card, explorer, node.item.index);
            }
            cards.push_back(std::move(card));
        }
        const auto focus = std::ranges::find_if(
            excerpt.nodes, [](const TreeExcerpt::Node& node) { return node.isFocus && !node.item.isLeaf; });
        if (focus != excerpt.nodes.end()) {
            addSubConstructions(cards, static_cast<std::uint32_t>(focus - excerpt.nodes.begin()),
                                explorer.project(), explorer.tree().pattern(focus->item.index));
        }
        return cards;
    }

private:
    static void describe(Card& card, const TreeExplorer& explorer, SchemaId schema) {
        const SchemaNote& note = explorer.project().constructions->note(explorer.tree().pattern(schema));
        const QString matches = countText((*explorer.project().counts)[schema]);
        card.caption = QStringList{note.isStarred ? QStringLiteral("★") : QString(), qt(note.name),
                                   note.isBanned ? tr("banned") : QString(), matches}
                           .join(' ')
                           .simplified();
        card.spot.tip = (explorer.tree().isOfPhrases()
                             ? tr("Instances: %1\nPhrases below it in the tree: %2")
                             : tr("Sentences that it matches: %1\nSentences below it in the tree: %2"))
                            .arg(matches, countText(explorer.tree().nodes[schema].descendants));
    }

    static void addSubConstructions(std::vector<Card>& cards, std::uint32_t parent, const Snapshot& project,
                                    const Pattern& schema) {
        for (const auto& [key, name] : project.notebook->classNames) {
            if (const auto fit = project.slotFits.find(key.fit);
                !key.isSpare() && fit != project.slotFits.end() && standsFor(fit->second->query, schema)) {
                cards.push_back({parent,
                                 ChipText(subConstructionPhrase(*fit->second, key.index, 2)),
                                 qt(name.text),
                                 {{}, SubConstructionSpot, key.index}});
            }
        }
    }
};

} // namespace

Figure schemaTreeFigure(const TreeExplorer& explorer, const TreeExcerpt& excerpt) {
    const std::vector<Card> cards = TreeCards::of(explorer, excerpt);
    const bool isMirrored =
        std::ranges::any_of(cards, [](const Card& card) { return card.text.isRightToLeft(); });
    const double direction = isMirrored ? -1 : 1;
    std::vector<std::uint32_t> parents;
    std::vector<std::size_t> depths;
    std::vector<double> widths;
    for (const Card& card : cards) {
        parents.push_back(card.parent);
        depths.push_back(card.parent == noIndex ? 0 : depths[card.parent] + 1);
        widths.push_back(measure(card.text).width() + card.captionWidth() + 2 * nodePadding);
    }
    // Each leaf has a row to itself, so a long one can run on under the columns after it.
    std::vector<double> columnStarts(std::ranges::max(depths) + 2);
    for (std::size_t depth = 0; depth + 1 < columnStarts.size(); ++depth) {
        for (std::size_t node = 1; node < cards.size(); ++node) {
            if (depths[node] == depth + 1) {
                columnStarts[depth + 1] = std::max(columnStarts[depth + 1],
                                                   columnStarts[depth] + widths[parents[node]] + columnGap);
            }
        }
    }
    const std::vector<double> rows = rowCentres(parents, nodeHeight + 5);

    Figure figure;
    const auto start = [&](std::size_t node) {
        return QPointF(direction * columnStarts[depths[node]], rows[node]);
    };
    const auto end = [&](std::size_t node) { return start(node) + QPointF(direction * widths[node], 0); };
    for (std::size_t node = 1; node < cards.size(); ++node) {
        const Stroke stroke{{cards[node].isFocus ? Ink::Accent : Ink::Line},
                            cards[node].isFocus ? 1.8 : 1.1,
                            cards[node].isLoose};
        const QPointF fork(start(node).x() - direction * columnGap, rows[parents[node]]);
        figure.addLine(end(parents[node]), fork, {{Ink::Line}, 1.1});
        figure.addCurve(fork, start(node), Qt::Horizontal, stroke);
    }
    for (std::size_t node = 0; node < cards.size(); ++node) {
        const Card& card = cards[node];
        const QRectF box =
            QRectF(start(node) - QPointF(0, nodeHeight / 2), end(node) + QPointF(0, nodeHeight / 2))
                .normalized();
        if (card.isBoxed() || card.isFocus) {
            figure.addBox(box, 7, {{card.isFocus ? Ink::Accent : Ink::Rule}, card.isFocus ? 2 : 1.2},
                          {card.isFocus ? Ink::Surface : Ink::Panel});
        }
        figure.addText(card.text, start(node) + QPointF(direction * nodePadding, 0),
                       isMirrored ? Qt::AlignRight : Qt::AlignLeft);
        figure.addCaption(card.caption, end(node) - QPointF(direction * nodePadding, 0),
                          isMirrored ? Qt::AlignLeft : Qt::AlignRight);
        figure.addSpot({box, card.spot.kind, card.spot.id, card.spot.tip});
        if (card.isFocus) {
            figure.focus = box.adjusted(isMirrored ? -260 : -60, 0, isMirrored ? 60 : 260, 0);
        }
    }
    return figure;
}

} // namespace sukima
