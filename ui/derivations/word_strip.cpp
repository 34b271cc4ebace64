#include "ui/derivations/word_strip.h"

#include "ui/drawing/chip_text.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace sukima {
namespace {

constexpr double gap = 3;
constexpr int underlineLevels = 3;
constexpr double underlinePitch = 3;
constexpr double narrowestWord = 30;

double doubtPitch() {
    return Theme::scaled(17);
}

QFont wordFont() {
    return figureFont(Theme::scaled(16));
}

} // namespace

WordStrip::WordStrip() {
    described(called("wordStrip", this),
              tr("Drag over words to say that they are a unit, or with the right button to say that they are "
                 "not. From the keyboard: Shift and the arrows, then Y or N."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::IBeamCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void WordStrip::setSentence(std::vector<std::string> words, std::vector<bool> isUnknown,
                            std::vector<Constraint> answers) {
    if (words != words_) {
        anchor_ = cursor_ = 0;
    }
    words_ = std::move(words);
    isUnknown_ = std::move(isUnknown);
    answers_ = std::move(answers);
    isRightToLeft_ = ChipText::ofWords(words_).isRightToLeft();
    updateGeometry();
    update();
}

WordStrip::Doubt WordStrip::doubtOf(const Question& question) {
    const Constraint& first = question.options.front().answer;
    const std::uint32_t origin = first.isAttachment() ? first.span.begin : question.phrase.end - 1;
    Doubt doubt{.origin = origin, .reach = {origin, origin + 1}};
    for (const Question::Option& option : question.options) {
        const std::uint32_t word = option.answer.isAttachment() ? option.answer.head : option.target.end - 1;
        doubt.rivals.emplace_back(word, option.probability);
        doubt.reach = {std::min(doubt.reach.begin, word), std::max(doubt.reach.end, word + 1)};
    }
    return doubt;
}

void WordStrip::showQuestions(std::span<const Question> questions, std::uint32_t current) {
    constexpr double leastDoubt = 0.02;
    constexpr std::size_t wordsInLine = 24;
    const int levels = words_.size() > wordsInLine ? 2 : 3;
    doubts_.clear();
    highlighted_ = {};
    if (current < questions.size()) {
        doubts_.push_back(doubtOf(questions[current]));
        highlighted_ = questions[current].phrase;
    }
    for (std::uint32_t index = 0; index < questions.size(); ++index) {
        Doubt doubt = doubtOf(questions[index]);
        const auto collides = [&](const Doubt& drawn) {
            return drawn.level == doubt.level && drawn.reach.overlaps(doubt.reach);
        };
        while (std::ranges::any_of(doubts_, collides)) {
            ++doubt.level;
        }
        if (index != current && doubt.level < levels && questions[index].doubt() >= leastDoubt) {
            doubts_.push_back(std::move(doubt));
        }
    }
    updateGeometry();
    update();
}

double WordStrip::headroom() const {
    return doubts_.empty() ? 0
                           : (std::ranges::max(doubts_, {}, &Doubt::level).level + 1) * doubtPitch() + gap;
}

std::vector<QRectF> WordStrip::boxesFor(int width) const {
    std::vector<QRectF> boxes;
    const double above = headroom();
    QPointF corner(1, 1 + above);
    for (const std::string& word : words_) {
        const QSizeF size =
            (ChipText(qt(word)).size(wordFont()) + QSizeF(12, 5)).expandedTo({narrowestWord, 0});
        if (corner.x() > 1 && corner.x() + size.width() > width) {
            corner = {1, corner.y() + size.height() + (underlineLevels + 1) * underlinePitch + above};
        }
        boxes.emplace_back(isRightToLeft_ ? QPointF(width - corner.x() - size.width(), corner.y()) : corner,
                           size);
        corner.rx() += size.width() + gap;
    }
    return boxes;
}

int WordStrip::heightForWidth(int width) const {
    return words_.empty() ? 0
                          : qCeil(boxesFor(width).back().bottom() + (underlineLevels + 0.5) * underlinePitch);
}

std::uint32_t WordStrip::wordNear(QPointF point) const {
    const std::vector<QRectF> boxes = boxesFor(width());
    const auto distance = [&](const QRectF& box) {
        return std::max({0.0, box.left() - point.x(), point.x() - box.right()}) +
               100 * std::abs(box.center().y() - point.y());
    };
    return static_cast<std::uint32_t>(std::ranges::min_element(boxes, {}, distance) - boxes.begin());
}

void WordStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Palette& colours = Theme::palette();
    const std::vector<QRectF> boxes = boxesFor(width());
    for (std::uint32_t at = 0; at < boxes.size(); ++at) {
        const bool isLit = (isDragging_ || hasFocus() ? selection() : highlighted_).covers({at, at + 1});
        painter.setPen(colours(isLit ? Ink::Accent : Ink::Rule));
        painter.setBrush(colours(isLit ? Ink::AccentSoft : Ink::Surface));
        painter.drawRoundedRect(boxes[at], 5, 5);
        ChipText(qt(words_[at]), isUnknown_[at] ? ChipText::Style::Unknown : ChipText::Style::Plain)
            .paint(painter, boxes[at], wordFont(), colours, Qt::AlignHCenter);
    }
    paintDoubts(painter, boxes);
    paintAnswers(painter, boxes);
}

void WordStrip::paintDoubts(QPainter& painter, std::span<const QRectF> boxes) const {
    const Palette& colours = Theme::palette();
    const QFont font = figureFont(Theme::scaled(11));
    const auto over = [&](const Doubt& doubt, std::uint32_t word) {
        return QPointF(boxes[word].center().x(),
                       boxes[word].top() - gap - (doubt.level + 0.5) * doubtPitch());
    };
    const auto stem = [&](const Doubt& doubt, std::uint32_t word) {
        painter.drawLine(over(doubt, word), QPointF(boxes[word].center().x(), boxes[word].top()));
    };
    for (std::uint32_t index = 0; index < doubts_.size(); ++index) {
        const Doubt& doubt = doubts_[index];
        painter.setPen(QPen(colours(Ink::Series, index), index == 0 ? 2 : 1.2, Qt::SolidLine, Qt::FlatCap));
        // Word by word, so that it goes on in the next line.
        const QPointF onward(isRightToLeft_ ? -1 : 1, 0);
        for (std::uint32_t at = doubt.reach.begin; at < doubt.reach.end; ++at) {
            const QPointF half = onward * (boxes[at].width() + gap) / 2;
            painter.drawLine(over(doubt, at) - half * (at > doubt.reach.begin ? 1 : 0),
                             over(doubt, at) + half * (at + 1 < doubt.reach.end ? 1 : 0));
        }
        stem(doubt, doubt.origin);
        for (const auto& [word, probability] : doubt.rivals) {
            stem(doubt, word);
        }
    }
    for (std::uint32_t index = 0; index < doubts_.size(); ++index) {
        const Doubt& doubt = doubts_[index];
        painter.setPen(QPen(colours(Ink::Series, index), 1));
        painter.setBrush(colours(Ink::Series, index));
        painter.drawEllipse(over(doubt, doubt.origin), gap, gap);
        for (const auto& [word, probability] : doubt.rivals) {
            const int percent = std::clamp(qRound(100 * probability), 0, 99);
            const ChipText share(percent == 0 ? QStringLiteral("<1%") : QString::number(percent) + '%');
            QRectF pill(0, 0, share.size(font).width() + 2 * gap, doubtPitch() - 2);
            pill.moveCenter(over(doubt, word));
            painter.setPen(QPen(colours(Ink::Series, index), 1));
            painter.setBrush(colours(Ink::SeriesSoft, index));
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
            share.paint(painter, pill, font, colours, Qt::AlignHCenter);
        }
    }
}

void WordStrip::paintAnswers(QPainter& painter, std::span<const QRectF> boxes) const {
    const Palette& colours = Theme::palette();
    std::vector<int> levels(boxes.size());
    for (const Constraint& answer : answers_) {
        if (answer.isAttachment() || (!answer.rule.empty() && !answer.holds)) {
            continue;
        }
        const int level = std::ranges::max(slice(levels, answer.span));
        painter.setPen(QPen(colours(answer.holds ? Ink::Good : Ink::Bad), 2,
                            answer.holds ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        for (std::uint32_t at = answer.span.begin; at < answer.span.end; ++at) {
            const QRectF box = boxes[at]
                                   .adjusted(-gap / 2, 0, gap / 2, 0)
                                   .translated(0, (level % underlineLevels + 1) * underlinePitch);
            painter.drawLine(box.bottomLeft(), box.bottomRight());
            levels[at] = level + 1;
        }
    }
}

void WordStrip::keyPressEvent(QKeyEvent* event) {
    if (!words_.empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        cursor_ = (event->key() == Qt::Key_Right) != isRightToLeft_
                      ? std::min(cursor_ + 1, size32(words_) - 1)
                      : std::max(cursor_, 1U) - 1;
        anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : cursor_;
        update();
    } else if (!words_.empty() && (event->key() == Qt::Key_Y || event->key() == Qt::Key_N)) {
        Q_EMIT spanClaimed(selection(), event->key() == Qt::Key_Y);
    } else {
        event->ignore();
    }
}

void WordStrip::mousePressEvent(QMouseEvent* event) {
    isDragging_ = !words_.empty();
    hasMoved_ = false;
    pressedAt_ = event->position();
    anchor_ = cursor_ = wordNear(pressedAt_);
    update();
}

void WordStrip::mouseMoveEvent(QMouseEvent* event) {
    if (isDragging_) {
        hasMoved_ = hasMoved_ || (event->position() - pressedAt_).manhattanLength() > 5;
        cursor_ = wordNear(event->position());
        update();
    }
}

void WordStrip::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    // A stray click decides nothing.
    if (std::exchange(isDragging_, false) && hasMoved_) {
        Q_EMIT spanClaimed(selection(), event->button() == Qt::LeftButton &&
                                            !event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

} // namespace sukima
