#include "core/publish/tables/import_files.h"

#include <algorithm>

namespace sukima {

Table importFileTable(const Shared<std::vector<ImportPreview>>& files) {
    Table table{size32(*files)};
    table
        .add(files, "file", Message::tr("File"), holds::text,
             [](const ImportPreview& preview) { return preview.file.title; })
        .stretched(1);
    table.add(files, "words", Message::tr("Words"), holds::count, [](const ImportPreview& preview) {
        return preview.problem.empty() ? Cell(preview.reading.corpus.wordCount()) : Cell();
    });
    table.add(files, "format", Message::tr("Format"), holds::text, [](const ImportPreview& preview) {
        if (!preview.problem.empty()) {
            Cell cell = Cell::muted(Message::tr("Cannot be read"));
            cell.tip = preview.problem;
            return cell;
        }
        if (!preview.isProposed) {
            return Cell::muted(Message::tr("README or licence"));
        }
        return Cell(formatTitle(named<Format>(preview.reading.source.format).value()));
    });
    return table;
}

} // namespace sukima
