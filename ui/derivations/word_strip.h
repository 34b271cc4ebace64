#pragma once

#include "core/ranking/questions.h"
#include "ui/drawing/strings.h"

#include <QWidget>

namespace sukima {

/// A sentence word by word, in as many lines as it needs, with its ambiguities over it and the answers so far
/// under it. Dragging over words, or Shift and the arrows and then Y, demands that span; dragging with the
/// right button, or N, forbids it.
class WordStrip : public QWidget {
    Q_OBJECT

public:
    WordStrip();

    void setSentence(std::vector<std::string> words, std::vector<bool> isUnknown,
                     std::vector<Constraint> answers);
    /// Draws lines from the phrase of the current question, and of the next most doubtful ones, to its rival
    /// heads.
    void showQuestions(std::span<const Question> questions, std::uint32_t current);

    /// One for each word.
    [[nodiscard]] std::vector<QRectF> boxesFor(int width) const;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

Q_SIGNALS:
    void spanClaimed(sukima::Span span, bool holds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A question as it is drawn.
    struct Doubt {
        std::uint32_t origin = 0;
        std::vector<std::pair<std::uint32_t, double>> rivals; ///< Words, with their probabilities.
        Span reach;
        int level = 0;
    };

    static Doubt doubtOf(const Question& question);
    [[nodiscard]] double headroom() const;
    void paintDoubts(QPainter& painter, std::span<const QRectF> boxes) const;
    void paintAnswers(QPainter& painter, std::span<const QRectF> boxes) const;
    [[nodiscard]] std::uint32_t wordNear(QPointF point) const;
    [[nodiscard]] Span selection() const {
        return {std::min(anchor_, cursor_), std::max(anchor_, cursor_) + 1};
    }

    std::vector<std::string> words_;
    std::vector<bool> isUnknown_;
    std::vector<Constraint> answers_;
    bool isRightToLeft_ = false;
    std::vector<Doubt> doubts_; ///< The current question first.
    Span highlighted_;
    std::uint32_t anchor_ = 0;
    std::uint32_t cursor_ = 0;
    bool isDragging_ = false;
    bool hasMoved_ = false;
    QPointF pressedAt_;
};

} // namespace sukima
