#include "ui/classes/map_page.h"

namespace sukima {

MapPage::MapPage(Document& document)
    : Panel("map", document), word_(field("mapSearch", tr("Find the classes of a word"))),
      map_(new FigureView("classMap", tr("Map of the classes"))) {
    found_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column({row({{word_, 1}, {found_, 2}}), {map_, 1}}));
    drawing_.showsIn({map_});
    connect(word_, &QLineEdit::textChanged, this, &MapPage::draw);
    connect(map_, &FigureView::spotClicked, this,
            [this](int, std::uint32_t index) { follow(Link::toClass({shown_.id, index})); });
}

void MapPage::showFit(NamedFit named, std::uint32_t selected) {
    shown_ = std::move(named);
    selected_ = selected;
    draw();
}

void MapPage::draw() {
    if (!shown_.frames) {
        drawing_.cancel();
        map_->setFigure({});
        return;
    }
    const QString typed = word_->text().trimmed();
    drawing_.run(
        [listed = project(), named = shown_, selected = selected_,
         word = typed.toStdString()](Progress& progress) {
            const std::vector<std::uint32_t> found =
                word.empty() ? std::vector<std::uint32_t>() : classesWith(listed, named.id, word, progress);
            return std::pair(classMapFigure(named, selected, found), found);
        },
        [this, typed](std::pair<Figure, std::vector<std::uint32_t>> result) {
            QStringList labels;
            for (const std::uint32_t index : result.second) {
                labels << shown_.longLabel(index);
            }
            const bool isMissing = labels.isEmpty() && !typed.isEmpty();
            found_->setText(isMissing ? tr("No class has “%1”.").arg(typed)
                                      : labels.join(QStringLiteral(";  ")));
            map_->setFigure(std::move(result.first));
        });
}

} // namespace sukima
