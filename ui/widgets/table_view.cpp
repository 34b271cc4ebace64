#include "ui/widgets/table_view.h"

#include "core/support/ordering.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace sukima {
namespace {

/// Letters are shortcuts here, not a search through a million rows.
class RowView : public QTableView {
public:
    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace

TableView::TableView(const char* name, const QString& title)
    : view_(new RowView), filter_(styled(field("filter", tr("Filter")), "filter")) {
    styled(called(name, this), "card");
    view_->setAccessibleName(title);
    view_->setModel(model_);
    view_->setItemDelegate(new ValueDelegate(this));
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setShowGrid(false);
    view_->setTabKeyNavigation(false);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view_->installEventFilter(this);
    view_->viewport()->installEventFilter(this);
    QHeaderView* header = view_->horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(16);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setTextElideMode(Qt::ElideRight);
    filter_->setClearButtonEnabled(true);
    setFocusProxy(view_);
    setLayout(
        column({{view_, 1}, row({{filter_, 1}, count_, iconButton("export", tr("Export the table…"), [this] {
                                     exportRows();
                                 })})}));
    layout()->setContentsMargins(4, 3, 4, 2);
    layout()->setSpacing(0);

    addRowAction(tr("Copy"), {QKeySequence::Copy}, [this] { copy(); });
    addRowAction(tr("Export the table…"), {}, [this] { exportRows(); });
    addShortcut(this, QKeySequence::Find, [this] { filter_->setFocus(); });
    connect(filter_, &QLineEdit::textChanged, this, [this] { arrange(latest_, Position::Top); });
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { arrange(latest_, Position::Top); });
    connect(view_, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        Q_EMIT activated(model_->rowAt(index.row()), index.column());
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::optional<std::uint32_t> current = currentRow(); current && !isSelectingSilently_) {
            Q_EMIT currentChanged(*current);
        }
    });
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == view_->verticalScrollBar()->maximum() && !isSelectingSilently_) {
            Q_EMIT endReached();
        }
    });
    connect(&Theme::instance(), &Theme::changed, this, &TableView::fitColumns);
}

void TableView::setData(TableData content, Position position) {
    if (!std::ranges::equal(content.columns, latest_->columns, {}, &Column::title, &Column::title)) {
        const QSignalBlocker quiet(view_->horizontalHeader());
        view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    }
    latest_ = std::make_shared<const TableData>(std::move(content));
    arrange(latest_, position);
}

void TableView::arrange(std::shared_ptr<const TableData> content, Position position) {
    const QHeaderView* header = view_->horizontalHeader();
    const auto work = [content, filter = filter_->text(), sorted = header->sortIndicatorSection(),
                       order = header->sortIndicatorOrder()](Progress& progress) {
        return content->arrange(filter, sorted, order, progress);
    };
    if (content->rowCount < 300 || (filter_->text().isEmpty() && header->sortIndicatorSection() < 0)) {
        arranging_.cancel();
        Progress unwatched;
        install(std::move(content), work(unwatched), position);
    } else {
        // Until then the old rows stay on show, but their numbers mean nothing in new content.
        view_->viewport()->setEnabled(content == model_->table());
        arranging_.run(
            work,
            [this, content, position](std::vector<std::uint32_t> rows) {
                install(content, std::move(rows), position);
            },
            [this, content](const QString&) { install(content, indices(content->rowCount), Position::Top); });
    }
}

void TableView::install(std::shared_ptr<const TableData> content, std::vector<std::uint32_t> rows,
                        Position position) {
    const int scrolled = view_->verticalScrollBar()->value();
    const int current = view_->selectionModel()->hasSelection() ? view_->currentIndex().row() : -1;
    const QScopedValueRollback silent(isSelectingSilently_, true);
    count_->setText(rows.size() == content->rowCount
                        ? countText(content->rowCount)
                        : tr("%1 of %2").arg(countText(real(rows.size())), countText(content->rowCount)));
    model_->reset(std::move(content), std::move(rows));
    view_->viewport()->setEnabled(true);
    fitColumns();
    view_->doItemsLayout();
    if (position == Position::Kept && current >= 0 && model_->rowCount() > 0) {
        view_->setCurrentIndex(model_->index(std::min(current, model_->rowCount() - 1), 0));
    }
    view_->verticalScrollBar()->setValue(position == Position::Kept ? scrolled : 0);
    if (const std::optional<std::uint32_t> wanted = std::exchange(wantedRow_, std::nullopt)) {
        select(*wanted);
    }
}

void TableView::fitColumns() {
    constexpr int narrowest = 70;
    const std::vector<Column>& columns = model_->table()->columns;
    const QFontMetrics titleMetrics = view_->horizontalHeader()->fontMetrics();
    const auto fixedWidth = [&](const Column& column) {
        return std::max(Theme::scaled(column.width), titleMetrics.horizontalAdvance(column.title) + 14);
    };
    int room = view_->viewport()->width();
    int shares = 0;
    for (const Column& column : columns) {
        room -= column.width >= 0 ? fixedWidth(column) : 0;
        shares -= std::min(column.width, 0);
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = columns[index];
        view_->setColumnWidth(static_cast<int>(index),
                              column.width >= 0
                                  ? fixedWidth(column)
                                  : std::max(Theme::scaled(narrowest), room * -column.width / shares));
    }
    view_->verticalHeader()->setDefaultSectionSize(ValueDelegate::rowHeight());
}

bool TableView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == view_->viewport() && event->type() == QEvent::Resize) {
        fitColumns();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (const std::optional<std::uint32_t> current =
            key == Qt::Key_Return || key == Qt::Key_Enter ? currentRow() : std::nullopt) {
        Q_EMIT activated(*current, view_->currentIndex().column());
        return true;
    }
    return false;
}

std::optional<std::uint32_t> TableView::currentRow() const {
    const QItemSelection selection = view_->selectionModel()->selection();
    if (selection.isEmpty() || model_->table() != latest_) {
        return std::nullopt;
    }
    return model_->rowAt(selection.contains(view_->currentIndex()) ? view_->currentIndex().row()
                                                                   : selection.back().top());
}

std::vector<std::uint32_t> TableView::selectedRows() const {
    std::vector<int> places;
    for (const QItemSelectionRange& range :
         model_->table() == latest_ ? view_->selectionModel()->selection() : QItemSelection()) {
        for (int place = range.top(); place <= range.bottom(); ++place) {
            places.push_back(place);
        }
    }
    sortUnique(places);
    std::vector<std::uint32_t> rows(places.size());
    std::ranges::transform(places, rows.begin(), [&](int place) { return model_->rowAt(place); });
    return rows;
}

void TableView::select(std::uint32_t row) {
    if (model_->table() != latest_) {
        wantedRow_ = row;
        return;
    }
    const QScopedValueRollback silent(isSelectingSilently_, true);
    const auto place = std::ranges::find(shownRows(), row);
    view_->setCurrentIndex(
        model_->index(place == shownRows().end() ? -1 : static_cast<int>(place - shownRows().begin()), 0));
}

void TableView::step(int rows) {
    if (model_->rowCount() > 0) {
        view_->setCurrentIndex(
            model_->index(std::clamp(view_->currentIndex().row() + rows, 0, model_->rowCount() - 1), 0));
    }
}

void TableView::addRowAction(const QString& text, const QList<QKeySequence>& keys, const Action& action) {
    QAction* entry = view_->addAction(text, this, action);
    entry->setShortcuts(keys);
    entry->setShortcutContext(Qt::WidgetShortcut);
    entry->setShortcutVisibleInContextMenu(true);
}

void TableView::copy() {
    const std::vector<std::uint32_t> selected = selectedRows();
    copying_.run([data = model_->table(), rows = selected.empty() ? shownRows() : selected](
                     Progress& progress) { return qt(delimitedText(data->tableOf(rows), '\t', progress)); },
                 [](const QString& text) { QApplication::clipboard()->setText(text); });
}

void TableView::exportRows() {
    askFiles(this, FileWish::NewFile, tr("Export the table"),
             {tr("Excel workbook (*.xlsx)"), tr("CSV for Excel (*.csv)"), tr("Tab-separated text (*.tsv)")},
             [this](const QStringList& files, int) {
                 runDetached([data = model_->table(), rows = shownRows(), path = pathOf(files.front())](
                                 Progress& progress) { writeTable(data->tableOf(rows), path, progress); });
             });
}

} // namespace sukima
