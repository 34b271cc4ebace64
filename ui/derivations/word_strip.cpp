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

void WordStrip::highlight(Span span) {
    highlighted_ = span;
    update();
}

std::vector<QRectF> WordStrip::boxesFor(int width) const {
    std::vector<QRectF> boxes;
    QPointF corner(1, 1);
    for (const std::string& word : words_) {
        const QSizeF size = ChipText(qt(word)).size(wordFont()) + QSizeF(12, 5);
        if (corner.x() > 1 && corner.x() + size.width() > width) {
            corner = {1, corner.y() + size.height() + (underlineLevels + 1) * underlinePitch};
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
    std::vector<int> levels(boxes.size());
    for (const Constraint& answer : answers_) {
        if (!answer.rule.empty() && !answer.holds) {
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

bool WordStrip::event(QEvent* event) {
    // Y and N are about the selection here, not about the question in hand.
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && (key->key() == Qt::Key_Y || key->key() == Qt::Key_N) &&
        key->modifiers() == Qt::NoModifier) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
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
