#include "ui/widgets/figure_frame.h"

#include "core/publish/tree_exports.h"
#include "core/support/files.h"
#include "ui/widgets/exporting.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QMimeData>

namespace sukima {

FigureFrame::FigureFrame(const char* name, const QString& title) : tools_(boxed(row({}))) {
    styled(called(name, this), "card");
    setAccessibleName(title);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 90);
    tools_->setParent(this);
    tools_->layout()->setSpacing(0);
    addTool(iconButton("export", tr("Copy or export the figure"),
                       [this] { showMenu(tools_->mapToGlobal(tools_->rect().bottomLeft())); }));
    addShortcut(this, QKeySequence::Copy, [this] { copy(); });
}

void FigureFrame::addTool(QToolButton* tool) {
    tool->setFocusPolicy(Qt::NoFocus);
    tool->setIconSize({17, 17});
    static_cast<QBoxLayout*>(tools_->layout())->insertWidget(0, tool);
}

void FigureFrame::resizeEvent(QResizeEvent* /*event*/) {
    tools_->adjustSize();
    tools_->move(width() - tools_->width() - 3, 3);
    tools_->raise();
}

void FigureFrame::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void FigureFrame::showMenu(QPoint where) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy the figure"), this, [this] { copy(); });
    menu->addAction(tr("Export the figure…"), this, [this] { exportAs(Colouring::Colour); });
    menu->addAction(tr("Export in greyscale…"), this, [this] { exportAs(Colouring::Greyscale); });
    if (treeWriter_) {
        menu->addSeparator();
        for (const auto& [text, notation] : {std::pair(tr("Copy as LaTeX forest"), TreeNotation::LatexForest),
                                             std::pair(tr("Copy for RSyntaxTree"), TreeNotation::RSyntaxTree),
                                             std::pair(tr("Copy as Penn brackets"), TreeNotation::Penn)}) {
            menu->addAction(text, this, [writer = treeWriter_, wanted = notation] {
                QApplication::clipboard()->setText(qt(writer(wanted)));
            });
        }
    }
    menu->popup(where);
}

void FigureFrame::copy() {
    const Drawing picture = drawing();
    auto* contents = new QMimeData;
    contents->setImageData(toImage(picture, Colouring::Colour));
    contents->setData(QStringLiteral("image/svg+xml"), toSvg(picture, Colouring::Colour));
    QApplication::clipboard()->setMimeData(contents);
}

void FigureFrame::exportAs(Colouring colouring) {
    QStringList filters{tr("SVG, for Word and the web (*.svg)"), tr("PDF, for LaTeX (*.pdf)"),
                        tr("PNG image (*.png)")};
    if (treeWriter_) {
        filters << tr("LaTeX forest (*.tex)") << tr("RSyntaxTree (*.txt)") << tr("Penn brackets (*.mrg)");
    }
    if (paintsAnywhere()) {
        exportFile(this, tr("Export the figure"), filters,
                   [colouring, picture = drawing(), writer = treeWriter_](const std::filesystem::path& path,
                                                                          Progress&) {
                       if (const std::optional<TreeNotation> notation = notationFor(path);
                           notation && writer) {
                           writeBytes(path, writer(*notation));
                       } else {
                           saveDrawing(picture, path, colouring);
                       }
                   });
        return;
    }
    askFiles(this, FileWish::NewFile, tr("Export the figure"), filters,
             [this, colouring](const QStringList& files, int) {
                 try {
                     overwriteCheckFor(this)(pathOf(files.front()));
                     saveDrawing(drawing(), pathOf(files.front()), colouring);
                 } catch (const Error& error) {
                     Q_EMIT Background::instance().failed(translated(error.message()));
                 }
             });
}

} // namespace sukima
