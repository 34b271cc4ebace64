#include "ui/widgets/table_model.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sukima {
namespace {

constexpr std::size_t chunkSize = 2048;

/// So that 「XからX」 finds a pattern however either is spaced.
QString withoutSpaces(QString text) {
    return text.remove(' ');
}

} // namespace

std::vector<std::uint32_t> TableData::arrange(const QString& filter, int sortColumn, Qt::SortOrder order,
                                              Progress& progress) const {
    std::vector<std::uint32_t> rows = indices(rowCount);
    if (const QString wanted = withoutSpaces(filter.simplified()); !wanted.isEmpty()) {
        progress.begin(Message::tr("Filtering"), rowCount);
        std::vector<std::uint8_t> isKept(rowCount);
        forEachChunk(rowCount, chunkSize, [&](std::uint32_t begin, std::uint32_t end) {
            for (std::uint32_t row = begin; row < end; ++row) {
                isKept[row] = std::ranges::any_of(columns,
                                                  [&](const Column& column) {
                                                      return withoutSpaces(column.value(row).text.plainText())
                                                          .contains(wanted, Qt::CaseInsensitive);
                                                  })
                                  ? 1
                                  : 0;
            }
            progress.advance(end - begin);
        });
        std::erase_if(rows, [&](std::uint32_t row) { return isKept[row] == 0; });
    }
    if (sortColumn < 0 || sortColumn >= std::ssize(columns)) {
        return rows;
    }
    progress.begin(Message::tr("Sorting"), rows.size());
    std::vector<std::pair<double, std::string>> keys(rowCount);
    forEachChunk(rows.size(), chunkSize, [&](std::uint32_t begin, std::uint32_t end) {
        for (const std::uint32_t row : slice(rows, {begin, end})) {
            const Value value = columns[static_cast<std::size_t>(sortColumn)].value(row);
            keys[row] = value.number ? std::pair(*value.number, std::string())
                                     : std::pair(HUGE_VAL, sortKey(value.text.plainText().toStdString()));
        }
        progress.advance(end - begin);
    });
    std::ranges::stable_sort(rows, [&](std::uint32_t a, std::uint32_t b) {
        progress.check();
        return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
    return rows;
}

Table TableData::tableOf(std::vector<std::uint32_t> rows) const {
    if (isExcluded) {
        std::erase_if(rows, isExcluded);
    }
    Table table{{}, rows.size()};
    for (const Column& column : columns) {
        table.columns.push_back(column.title.toStdString());
    }
    table.row = [this, rows = std::move(rows)](std::size_t place) {
        std::vector<Cell> cells;
        for (const Column& column : columns) {
            const Value value = column.value(rows[place]);
            cells.push_back(value.number && std::isfinite(*value.number)
                                ? Cell(*value.number)
                                : Cell(value.text.plainText().toStdString()));
        }
        return cells;
    };
    return table;
}

void TableModel::reset(std::shared_ptr<const TableData> table, std::vector<std::uint32_t> rows) {
    beginResetModel();
    table_ = std::move(table);
    rows_ = std::move(rows);
    endResetModel();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !DrawnValue::serves(role)) {
        return {};
    }
    const Column& column = table_->columns[static_cast<std::size_t>(index.column())];
    const std::uint32_t row = rowAt(index.row());
    DrawnValue drawn{column.value(row), column.alignment, table_->isExcluded && table_->isExcluded(row)};
    if (drawn.value.number && drawn.value.tip.isEmpty()) {
        drawn.value.tip = column.tip;
    }
    return drawn.as(role);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = table_->columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole) {
        const bool isNumeric = !rows_.empty() && column.value(rows_.front()).number;
        return QVariant::fromValue((isNumeric ? Qt::AlignRight : column.alignment) | Qt::AlignVCenter);
    }
    if (role == Qt::ToolTipRole) {
        return plainTip(column.tip);
    }
    return role == Qt::DisplayRole ? QVariant(column.title) : QVariant();
}

QVariant DrawnValue::as(int wantedRole) const {
    if (wantedRole == role) {
        return QVariant::fromValue(*this);
    }
    return wantedRole == Qt::ToolTipRole ? plainTip(value.tip.isEmpty() ? value.text.plainText() : value.tip)
                                         : value.text.plainText();
}

int ValueDelegate::rowHeight() {
    return Theme::scaled(27);
}

QFont ValueDelegate::cellFont() {
    return figureFont(Theme::scaled(14));
}

void ValueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const auto drawn = index.data(DrawnValue::role).value<DrawnValue>();
    const Palette& palette = Theme::palette();
    const QRectF area = QRectF(option.rect).adjusted(6, 0, -6, 0);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, palette(Ink::AccentSoft));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (drawn.value.bar > 0) {
        const double length = std::max(1.0, area.width() * std::min(1.0, drawn.value.bar));
        painter->fillRect(QRectF(area.right() - length, area.bottom() - 4, length, 2.5),
                          palette({Ink::Accent, 0, 0.7}));
    }
    painter->setOpacity(drawn.isExcluded ? 0.45 : 1);
    drawn.value.text.paint(*painter, area, cellFont(), palette,
                           drawn.value.number ? Qt::AlignTrailing : drawn.alignment);
    if (drawn.isExcluded) {
        painter->setPen(palette(Ink::Text));
        painter->drawLine(option.rect.left(), option.rect.center().y(), option.rect.right() + 1,
                          option.rect.center().y());
    }
    painter->restore();
}

} // namespace sukima
