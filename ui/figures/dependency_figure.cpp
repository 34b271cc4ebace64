#include "ui/figures/dependency_figure.h"

#include "core/publish/syntax_terms.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

class ArcPainter {
public:
    ArcPainter(const SentenceSyntax& sentence, std::optional<std::uint32_t> chosen, bool showsDoubts)
        : sentence_(sentence), chosen_(chosen), showsDoubts_(showsDoubts) {
        placeWords();
    }

    Figure draw() {
        for (std::uint32_t at = 0; at < sentence_.words.size(); ++at) {
            addWord(at);
        }
        addArcs();
        return std::move(figure_);
    }

private:
    static constexpr int labelSize = 12;
    static constexpr double levelHeight = 18;
    static constexpr double arcFoot = -14;
    static constexpr double linePitch = 17;

    [[nodiscard]] QString lemmaText(std::uint32_t at) const {
        const Word& word = sentence_.words[at];
        return foldCase(word.lemma) == foldCase(word.form) ? QString() : qt(word.lemma);
    }

    /// The arcs of punctuation would only crowd the others.
    [[nodiscard]] bool isLeftOut(std::uint32_t word) const {
        return sentence_.dependencies[word].relation == "punct" && word != chosen_;
    }

    [[nodiscard]] double labelWidth(std::uint32_t at) const {
        return measure(ChipText(qt(sentence_.dependencies[at].relation)), labelSize).width();
    }

    /// Neighbours stand far enough apart for the label of an arc between them.
    void placeWords() {
        constexpr double gap = 12;
        constexpr double roomForBends = 22;
        const std::vector<Dependency>& tree = sentence_.dependencies;
        double centre = 0;
        for (std::uint32_t at = 0; at < sentence_.words.size(); ++at) {
            const Word& word = sentence_.words[at];
            const double width = std::max({measure(ChipText(qt(word.form))).width(),
                                           measure(ChipText(qt(nameOf(word.tag))), labelSize).width(),
                                           measure(ChipText(lemmaText(at)), Figure::smallSize).width()});
            double step = at == 0 ? 0 : (widths_.back() + width) / 2 + gap;
            if (at > 0 && !tree.empty() && (tree[at].head == at - 1 || tree[at - 1].head == at)) {
                step = std::max(step, labelWidth(tree[at].head == at - 1 ? at : at - 1) + roomForBends);
            }
            centre += step;
            centres_.push_back(centre);
            widths_.push_back(width);
        }
        if (isRightToLeft(join(formsOf(sentence_.words)))) {
            std::ranges::transform(centres_, centres_.begin(), std::negate());
        }
    }

    [[nodiscard]] std::optional<double> probabilityOf(std::uint32_t word, std::uint32_t head) const {
        const std::vector<Rival>& rivals = sentence_.rivals[word];
        const auto found = std::ranges::find(rivals, head, &Rival::head);
        return rivals.empty() ? std::nullopt : std::optional(found == rivals.end() ? 0 : found->probability);
    }

    void addWord(std::uint32_t at) {
        constexpr double leastShown = 0.01;
        const Word& word = sentence_.words[at];
        const double x = centres_[at];
        const QRectF area(x - widths_[at] / 2 - 4, -12, widths_[at] + 8, 2 * linePitch + 23);
        figure_.addBox(area.adjusted(0, 0, 0, linePitch), 0, {}, {}); // Room for a probability.
        if (at == chosen_) {
            figure_.addBox(area, 6, {}, {Ink::AccentSoft});
        }
        if (at == chosen_.value_or(0)) {
            figure_.focus = area;
        }
        figure_.addText(ChipText(qt(word.form)), {x, 0}, Qt::AlignHCenter);
        figure_.addText(ChipText(qt(nameOf(word.tag))), {x, linePitch + 1}, Qt::AlignHCenter, labelSize,
                        {Ink::Muted});
        figure_.addCaption(lemmaText(at), {x, 2 * linePitch}, Qt::AlignHCenter);
        if (const double share = chosen_ ? probabilityOf(*chosen_, at).value_or(0) : 0; share >= leastShown) {
            figure_.addText(ChipText(percentText(share), ChipText::Style::Strong), {x, 3 * linePitch + 2},
                            Qt::AlignHCenter, Figure::smallSize, {Ink::Accent});
        }
        QStringList tip{termWithTitle(nameOf(word.tag), tagTitle(word.tag))};
        if (!sentence_.dependencies.empty()) {
            tip << termWithTitle(sentence_.dependencies[at].relation,
                                 relationTitle(sentence_.dependencies[at].relation));
        }
        figure_.addSpot({area, 0, at, tip.join('\n')});
    }

    [[nodiscard]] Stroke strokeOf(std::uint32_t word) const {
        constexpr double sure = 0.8;
        const Dependency& arc = sentence_.dependencies[word];
        const bool isDoubted = showsDoubts_ && probabilityOf(word, arc.head).value_or(1) < sure;
        if (word == chosen_) {
            return {{Ink::Accent}, 1.8, isDoubted};
        }
        return {{isContent(sentence_.words[word].tag) ? Ink::Muted : Ink::Line}, 1.1, isDoubted};
    }

    void addArrowhead(std::uint32_t word) {
        const double x = centres_[word];
        QPainterPath head({x, arcFoot + 1});
        head.lineTo(x - 3, arcFoot - 5);
        head.lineTo(x + 3, arcFoot - 5);
        figure_.addPath(head, {}, strokeOf(word).ink);
    }

    void addLabel(std::uint32_t word, QPointF centre) {
        const double width = labelWidth(word) + 4;
        figure_.addBox({centre.x() - width / 2, centre.y() - 6, width, 12}, 3, {}, {Ink::Surface});
        const Ink::Role usual = isContent(sentence_.words[word].tag) ? Ink::Text : Ink::Muted;
        figure_.addText(ChipText(qt(sentence_.dependencies[word].relation)), centre, Qt::AlignHCenter,
                        labelSize, {word == chosen_ ? Ink::Accent : usual});
    }

    void addArc(std::uint32_t word, std::uint32_t level) {
        constexpr double bend = 6;
        const double to = centres_[word];
        const double top = arcFoot - level * levelHeight;
        const std::uint32_t head = sentence_.dependencies[word].head;
        QPainterPath path({to, arcFoot - 4});
        if (head == noIndex) {
            path.lineTo(to, top);
        } else {
            const double side = centres_[head] < to ? -1 : 1;
            const double from = centres_[head] - side * bend;
            path.lineTo(to, top + bend);
            path.quadTo(to, top, to + side * bend, top);
            path.lineTo(from - side * bend, top);
            path.quadTo(from, top, from, top + bend);
            path.lineTo(from, arcFoot);
        }
        figure_.addPath(path, strokeOf(word));
        addArrowhead(word);
    }

    /// Each arc lies just above those that it spans. A long one has its label near its word, where it is
    /// read.
    void addArcs() {
        const std::vector<Dependency>& tree = sentence_.dependencies;
        const auto gapsUnder = [&](std::uint32_t word) {
            const std::uint32_t head = tree[word].head;
            return head == noIndex ? Span{word == 0 ? 0 : word - 1, word + 1}
                                   : Span{std::min(word, head), std::max(word, head)};
        };
        std::vector<std::uint32_t> order = indices(tree.size());
        std::erase_if(order, [&](std::uint32_t word) { return isLeftOut(word); });
        std::ranges::stable_sort(order, {}, [&](std::uint32_t word) {
            return tree[word].head == noIndex ? noIndex : gapsUnder(word).size();
        });
        std::vector<std::uint32_t> heights(tree.size());
        std::vector<QPointF> labels(tree.size());
        for (const std::uint32_t word : order) {
            const std::span<std::uint32_t> under =
                std::span(heights).subspan(gapsUnder(word).begin, gapsUnder(word).size());
            const std::uint32_t level = std::ranges::max(under) + 1;
            std::ranges::fill(under, level);
            addArc(word, level);
            const double reach =
                tree[word].head == noIndex ? 0 : (centres_[tree[word].head] - centres_[word]) / 2;
            const double furthest = labelWidth(word) / 2 + 22;
            labels[word] = {centres_[word] + std::clamp(reach, -furthest, furthest),
                            arcFoot - level * levelHeight};
        }
        for (const std::uint32_t word : order) {
            addLabel(word, labels[word]);
        }
    }

    const SentenceSyntax& sentence_;
    std::optional<std::uint32_t> chosen_;
    bool showsDoubts_;
    std::vector<double> centres_;
    std::vector<double> widths_;
    Figure figure_;
};

} // namespace

Figure dependencyFigure(const SentenceSyntax& sentence, std::optional<std::uint32_t> chosen,
                        bool showsDoubts) {
    return ArcPainter(sentence, chosen, showsDoubts).draw();
}

QString termWithTitle(std::string_view name, const Message& title) {
    if (name.empty() || title.empty()) {
        return name.empty() ? translated(title) : qt(name);
    }
    return qt(name) + QStringLiteral(" — ") + translated(title);
}

} // namespace sukima
