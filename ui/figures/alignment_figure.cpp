#include "ui/figures/schema_figures.h"

namespace sukima {
namespace {

constexpr int alignedSize = 17;
constexpr double alignedPitch = 36;
constexpr double alignedGap = 7;

/// An anchor, or a gap: what each item has there.
struct AlignedColumn {
    std::array<Span, 2> words;
    bool isGap = false;
};

/// One for each element of the result.
std::vector<AlignedColumn> columnsOf(const AlignedPair& pair) {
    std::vector<AlignedColumn> columns;
    AnchorPair next;
    const auto addUpTo = [&](AnchorPair end, bool isGap) {
        if (end.inItem > next.inItem) {
            const std::vector<std::uint32_t>& upper = pair.items[0].bounds;
            const std::vector<std::uint32_t>& lower = pair.items[1].bounds;
            columns.push_back(
                {{Span{upper[next.inItem], upper[end.inItem]}, Span{lower[next.inOther], lower[end.inOther]}},
                 isGap});
        }
        next = end;
    };
    for (const AnchorPair anchor : pair.anchors) {
        addUpTo(anchor, true);
        addUpTo({anchor.inItem + 1, anchor.inOther + 1}, false);
    }
    addUpTo({size32(pair.items[0].bounds) - 1, size32(pair.items[1].bounds) - 1}, true);
    return columns;
}

/// In a phrase, a long filler loses its middle: its sentence is shown whole elsewhere.
ChipText stretchOf(const WrittenItem& item, Span words, ChipText::Style style) {
    constexpr std::uint32_t kept = 2;
    if (item.bounds.size() > item.words.size() || words.size() <= 2 * kept + 1) {
        return ChipText(Phrase::ofWritten(item.words, words, style));
    }
    return ChipText(Phrase::ofWritten(item.words, {words.begin, words.begin + kept}, style)
                        .add("…", ChipText::Style::Muted)
                        .addWritten(item.words, {words.end - kept, words.end}, style));
}

} // namespace

Figure alignmentFigure(const AlignedPair& pair, bool showsResult) {
    const auto whole = [&](std::size_t side) {
        return ChipText(Phrase::ofWritten(pair.items[side].words, pair.items[side].span()));
    };
    Figure figure;
    const bool isMirrored = whole(0).isRightToLeft();
    const double direction = isMirrored ? -1 : 1;
    if (!showsResult) {
        // The alignment would give the answer away.
        const Qt::Alignment side = isMirrored ? Qt::AlignRight : Qt::AlignLeft;
        figure.addText(whole(0), {0, 0}, side, alignedSize);
        figure.addText(whole(1), {0, alignedPitch}, side, alignedSize);
        figure.addText(ChipText(QStringLiteral("?"), ChipText::Style::Strong), {0, 2.3 * alignedPitch}, side,
                       alignedSize + 3, {Ink::Accent});
        return figure;
    }
    double x = 0;
    std::uint32_t slot = 0;
    const std::vector<AlignedColumn> columns = columnsOf(pair);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const AlignedColumn& column = columns[index];
        const PatternElement& element = pair.result.elements[index];
        const ChipText::Style style = column.isGap ? ChipText::Style::Plain : ChipText::Style::Strong;
        const ChipText upper = stretchOf(pair.items[0], column.words[0], style);
        const ChipText lower = stretchOf(pair.items[1], column.words[1], style);
        const ChipText result =
            columns.size() == 1
                ? ChipText(QStringLiteral("S"), ChipText::Style::Strong)
                : (column.isGap ? ChipText(qt(slotLabel(slot, element.kind)), ChipText::Style::Slot, slot)
                                : ChipText(qt(element.word), style));
        const double width =
            std::max({measure(upper, alignedSize).width(), measure(lower, alignedSize).width(),
                      measure(result, alignedSize).width()}) +
            (column.isGap ? 2 * alignedGap : 0);
        const double centre = direction * (x + width / 2);
        if (column.isGap) {
            figure.addBox({centre - width / 2, -alignedPitch / 2, width, 2 * alignedPitch}, 7, {},
                          {Ink::SeriesSoft, slot++});
        }
        figure.addText(upper, {centre, 0}, Qt::AlignHCenter, alignedSize);
        figure.addText(lower, {centre, alignedPitch}, Qt::AlignHCenter, alignedSize);
        figure.addText(result, {centre, 2.3 * alignedPitch}, Qt::AlignHCenter, alignedSize);
        x += width + alignedGap;
    }
    figure.addLine({0, 1.72 * alignedPitch}, {direction * (x - alignedGap), 1.72 * alignedPitch},
                   {{Ink::Line}, 1.2});
    return figure;
}

} // namespace sukima
