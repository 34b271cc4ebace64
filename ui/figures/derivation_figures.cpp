#include "ui/figures/derivation_figures.h"

#include "core/support/ordering.h"
#include "ui/figures/layout.h"

namespace sukima {
namespace {

constexpr int wordSize = 16;

bool flagAt(const std::vector<bool>& flags, std::size_t index) {
    return index < flags.size() && flags[index];
}

QString labelAt(const DrawnDerivation& drawn, std::uint32_t node) {
    return node < drawn.slotLabels.size() ? qt(drawn.slotLabels[node]) : QString();
}

QString ruleTip(const DrawnDerivation& drawn, std::uint32_t node) {
    const Derivation::Node& placed = drawn.derivation.nodes[node];
    if (placed.rule == plainRule) {
        return translated(Message::tr("A plain combination: no schema joins these parts."));
    }
    return qt(placed.rule == flatRule ? drawn.words.text(placed.span)
                                      : drawn.grammar->tree().pattern(placed.rule).runningText());
}

/// The centre of a node's n-th slot chip, from the left of its text.
double slotOffset(const ChipText& text, std::uint32_t slot) {
    const std::vector<QRectF> boxes = text.boxes(figureFont(wordSize));
    const auto found = std::ranges::find_if(text.pieces(), [&](const ChipText::Piece& piece) {
        return piece.style == ChipText::Style::Slot && piece.slot == slot;
    });
    return boxes[static_cast<std::size_t>(found - text.pieces().begin())].center().x();
}

/// Lays out nested boxes from the sentence's start, and returns how many levels a node has inside it.
class BoxLayout {
public:
    explicit BoxLayout(const DrawnDerivation& drawn)
        : drawn_(drawn), direction_(drawn.wordsOf(drawn.derivation.nodes[0].span).isRightToLeft() ? -1 : 1),
          boxes_(drawn.derivation.nodes.size()) {
        place(0);
    }

    Figure draw() const {
        Figure figure;
        for (std::uint32_t node = 0; node < boxes_.size(); ++node) {
            const std::uint32_t slot = drawn_.slotOf(node);
            const bool isMarked = flagAt(drawn_.isMarked, node);
            figure.addBox(boxes_[node], 7,
                          {isMarked ? Ink{Ink::Bad} : Ink{node == 0 ? Ink::Line : Ink::Series, slot},
                           isMarked ? 2.4 : 1.1, drawn_.derivation.nodes[node].rule == plainRule},
                          {node == 0 ? Ink::Surface : Ink::SeriesSoft, slot, 0.8});
            figure.addSpot({boxes_[node], 0, node, ruleTip(drawn_, node)});
        }
        for (const auto& [text, centre] : texts_) {
            figure.addText(text, {centre, 0}, Qt::AlignHCenter, wordSize);
        }
        return figure;
    }

private:
    static constexpr double padding = 6;

    void addWords(Span span) {
        if (span.size() > 0) {
            const double width = measure(drawn_.wordsOf(span), wordSize).width();
            texts_.emplace_back(drawn_.wordsOf(span), direction_ * (x_ + width / 2));
            x_ += width + padding;
        }
    }

    double place(std::uint32_t node) {
        const double start = x_;
        x_ += padding;
        double halfHeight = 16;
        Span rest = drawn_.derivation.nodes[node].span;
        for (const std::uint32_t child : drawn_.derivation.childrenOf(node)) {
            addWords({rest.begin, drawn_.derivation.nodes[child].span.begin});
            halfHeight = std::max(halfHeight, place(child) + padding);
            rest.begin = drawn_.derivation.nodes[child].span.end;
        }
        addWords(rest);
        boxes_[node] = QRectF(QPointF(direction_ * start, -halfHeight), QPointF(direction_ * x_, halfHeight))
                           .normalized();
        x_ += padding;
        return halfHeight;
    }

    const DrawnDerivation& drawn_;
    double direction_;
    double x_ = 0;
    std::vector<QRectF> boxes_;
    std::vector<std::pair<ChipText, double>> texts_;
};

} // namespace

ChipText DrawnDerivation::wordsOf(Span span) const {
    Phrase phrase;
    for (Span run{0, span.begin}; run.end < span.end;) {
        run = {run.end, run.end + 1};
        if (words.isOpenSlot(run.begin)) {
            phrase.add("?");
            continue;
        }
        const bool isMarkedUnknown = flagAt(isUnknown, run.begin);
        while (run.end < span.end && !words.isOpenSlot(run.end) &&
               flagAt(isUnknown, run.end) == isMarkedUnknown) {
            ++run.end;
        }
        phrase.addWritten(words, run, isMarkedUnknown ? Phrase::Style::Unknown : Phrase::Style::Plain);
    }
    return ChipText(phrase);
}

ChipText DrawnDerivation::text(std::uint32_t node) const {
    const Derivation::Node& placed = derivation.nodes[node];
    if (placed.rule == flatRule) {
        return wordsOf(placed.span);
    }
    return ChipText(Phrase::ofRule(derivation, node, words));
}

std::uint32_t DrawnDerivation::slotOf(std::uint32_t node) const {
    return static_cast<std::uint32_t>(std::ranges::count(
        std::span(derivation.nodes).first(node), derivation.nodes[node].parent, &Derivation::Node::parent));
}

Figure derivationTreeFigure(const DrawnDerivation& drawn) {
    constexpr double levelPitch = 68;
    constexpr double halfHeight = 16;
    constexpr double padding = 9;
    const std::vector<Derivation::Node>& nodes = drawn.derivation.nodes;
    std::vector<std::uint32_t> parents;
    std::vector<ChipText> texts;
    std::vector<double> breadths;
    std::vector<double> levels;
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        parents.push_back(nodes[node].parent);
        texts.push_back(drawn.text(node));
        breadths.push_back(std::max(measure(texts.back(), wordSize).width() + 2 * padding,
                                    measure(ChipText(labelAt(drawn, node)), Figure::smallSize).width()));
        levels.push_back(
            node == 0 ? 0 : levels[nodes[node].parent] + levelPitch + (drawn.slotLabels.empty() ? 0 : 10));
    }
    const double direction = drawn.wordsOf(nodes[0].span).isRightToLeft() ? -1 : 1;
    const std::vector<double> centres = tidyCentres(parents, breadths, 12);

    Figure figure;
    std::vector<QRectF> boxes;
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        const double width = measure(texts[node], wordSize).width() + 2 * padding;
        const QRectF box = boxes.emplace_back(direction * centres[node] - width / 2,
                                              levels[node] - halfHeight, width, 2 * halfHeight);
        const std::uint32_t slot = drawn.slotOf(node);
        QPointF top(box.center().x(), box.top());
        if (const QString label = labelAt(drawn, node); !label.isEmpty()) {
            top.setY(figure
                         .addText(ChipText(label), top - QPointF(0, 10), Qt::AlignHCenter, Figure::smallSize,
                                  {Ink::SeriesText, slot})
                         .top());
        }
        if (node > 0) {
            const QRectF& above = boxes[parents[node]];
            figure.addCurve({above.left() + padding + slotOffset(texts[parents[node]], slot), above.bottom()},
                            top, Qt::Vertical, {{Ink::Series, slot}, 1.6});
        }
        const bool isFiller = nodes[node].rule == flatRule && node > 0;
        Stroke outline = flagAt(drawn.isMarked, node) ? Stroke{{Ink::Bad}, 2.4}
                                                      : Stroke{{isFiller ? Ink::None : Ink::Line}, 1.1};
        outline.isDashed = nodes[node].rule == plainRule;
        figure.addBox(box, 7, outline, {isFiller ? Ink::SeriesSoft : Ink::Surface, slot});
        figure.addText(texts[node], box.center(), Qt::AlignHCenter, wordSize);
        figure.addSpot({box, 0, node, ruleTip(drawn, node)});
    }
    figure.addLine({0, -halfHeight}, {0, -halfHeight - 14}, {{Ink::Line}, 1.4});
    figure.addText(ChipText(QStringLiteral("S"), ChipText::Style::Strong), {0, -halfHeight - 27},
                   Qt::AlignHCenter, wordSize);
    figure.focus = boxes[0];
    return figure;
}

Figure derivationBoxesFigure(const DrawnDerivation& drawn) {
    return BoxLayout(drawn).draw();
}

Figure derivationSequenceFigure(const DrawnDerivation& drawn, std::uint32_t rules) {
    constexpr double linePitch = 34;
    const std::vector<Derivation::Node>& nodes = drawn.derivation.nodes;
    const bool isMirrored = drawn.wordsOf(nodes[0].span).isRightToLeft();
    Figure figure;
    figure.addText(ChipText(QStringLiteral("S"), ChipText::Style::Strong), {0, 0},
                   isMirrored ? Qt::AlignRight : Qt::AlignLeft, wordSize);
    for (std::uint32_t applied = 0; applied < std::min(rules, size32(nodes)); ++applied) {
        Phrase line;
        std::uint32_t waiting = applied + 1;
        for (std::uint32_t at = 0; at < drawn.words.size();) {
            while (waiting < nodes.size() && nodes[waiting].span.begin < at) {
                ++waiting;
            }
            if (waiting < nodes.size() && nodes[waiting].span.begin == at) {
                line.addSlotAt(drawn.words, at, drawn.slotOf(waiting));
                at = nodes[waiting].span.end;
            } else {
                line.addWritten(drawn.words, {at, at + 1},
                                nodes[applied].span.covers({at, at + 1}) ? ChipText::Style::Strong
                                                                         : ChipText::Style::Plain);
                ++at;
            }
        }
        const double y = (applied + 1) * linePitch;
        figure.addText(
            ChipText(isMirrored ? QStringLiteral("⇐") : QStringLiteral("⇒"), ChipText::Style::Muted),
            {isMirrored ? 20.0 : -20.0, y}, Qt::AlignHCenter);
        figure.focus =
            figure.addText(ChipText(line), {0, y}, isMirrored ? Qt::AlignRight : Qt::AlignLeft, wordSize);
        figure.addSpot({*figure.focus, 0, applied, ruleTip(drawn, applied)});
    }
    return figure;
}

Figure spanChartFigure(const WrittenWords& words, const SpanTable<double>& posteriors) {
    constexpr double leastShown = 0.03;
    constexpr std::size_t mostShown = 80;
    constexpr double barPitch = 23;
    const double direction = ChipText::ofWords(words.words()).isRightToLeft() ? -1 : 1;
    Figure figure;
    std::vector<double> edges{0};
    std::vector<Span> spans;
    for (std::uint32_t at = 0; at < words.size(); ++at) {
        const ChipText word(qt(words[at]));
        edges.push_back(edges.back() + std::max(measure(word, wordSize).width() + 10, 38.0));
        figure.addText(word, {direction * (edges[at] + edges[at + 1]) / 2, -barPitch - 4}, Qt::AlignHCenter,
                       wordSize);
        for (std::uint32_t end = at + 1; end <= words.size(); ++end) {
            if (posteriors[{at, end}] >= leastShown && end - at < words.size()) {
                spans.push_back({at, end});
            }
        }
    }
    std::ranges::stable_sort(spans, std::greater(), [&](Span span) { return posteriors[span]; });
    keepFirst(spans, mostShown);
    std::ranges::stable_sort(spans, {}, &Span::size);
    std::vector<std::vector<Span>> rows;
    for (const Span span : spans) {
        auto row = std::ranges::find_if(rows, [&](const std::vector<Span>& taken) {
            return std::ranges::none_of(taken, [&](Span other) { return other.overlaps(span); });
        });
        row = row == rows.end() ? rows.emplace(row) : row;
        row->push_back(span);
        const double mass = std::min(1.0, posteriors[span]);
        const double y = real(row - rows.begin()) * barPitch;
        const QRectF bar = QRectF(QPointF(direction * (edges[span.begin] + 1.5), y - 10),
                                  QPointF(direction * (edges[span.end] - 1.5), y + 10))
                               .normalized();
        figure.addBox(bar, 4, {}, {Ink::Accent, 0, 0.08 + 0.92 * mass});
        figure.addText(ChipText(QString::number(qRound(100 * mass)) + '%'), bar.center(), Qt::AlignHCenter,
                       Figure::smallSize, {mass > 0.6 ? Ink::OnAccent : Ink::Text});
        figure.addSpot(
            {bar, static_cast<int>(span.begin), span.end, qt(words.text(span)) + "  " + percentText(mass)});
    }
    return figure;
}

} // namespace sukima
