#include "ui/widgets/notices.h"

#include <QPainter>

namespace sukima {

Banner::Banner(const char* name)
    : button_(button("remedy", {}, [this] {
          Action(std::exchange(action_, {}))();
          hide();
      })) {
    styled(called(name, this), "banner");
    setLayout(row({{text_, 1}, button_, iconButton("close", tr("Dismiss"), [this] { hide(); })}));
    layout()->setContentsMargins(Theme::margin, 4, 4, 4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(const QString& text, const QString& buttonText, Action action) {
    text_->setText(text);
    button_->setText(buttonText);
    button_->setVisible(!buttonText.isEmpty());
    action_ = std::move(action);
    setVisible(!text.isEmpty());
}

Placeholder::Placeholder(const char* name, QLayout* content)
    : button_(styled(button("nextStep", {}, [this] { Action{action_}(); }), "primary")) {
    called(name, this);
    text_->setAlignment(Qt::AlignCenter);
    addWidget(boxed(row({{}, {column({{}, text_, row({{}, button_, {}}), {}}), 3}, {}})));
    addWidget(boxed(content));
    button_->hide();
}

void Placeholder::explain(const QString& text, const QString& buttonText, Action action) {
    text_->setText(text);
    button_->setText(buttonText);
    button_->setVisible(!buttonText.isEmpty());
    action_ = std::move(action);
    setCurrentIndex(0);
}

void ChipLabel::setText(ChipText text) {
    text_ = std::move(text);
    setAccessibleName(text_.plainText());
    updateGeometry();
    update();
}

void ChipLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    text_.paint(painter, rect(), textFont(), Theme::palette(), Qt::AlignLeft | Qt::AlignAbsolute);
}

} // namespace sukima
