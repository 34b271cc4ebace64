#include "ui/corpus/import_dialog.h"

#include "core/publish/tables/corpus.h"
#include "core/publish/tables/import_files.h"
#include "core/support/ordering.h"
#include "core/text/language.h"

namespace sukima {
namespace {

std::vector<Reading> readRequest(const ImportRequest& request, Progress& progress) {
    if (request.texts.empty()) {
        return readListedFiles(request.files, request.options, progress);
    }
    std::vector<Reading> readings;
    for (const Input& text : request.texts) {
        requireContent(readings.emplace_back(previewInput(text, request.options, progress)));
    }
    return readings;
}

/// "Plain text · UTF-8 · English · words by Unicode rules"
QString kindOf(const Reading& reading) {
    const Source& source = reading.source;
    QStringList parts{translated(formatTitle(named<Format>(source.format).value())), qt(source.encoding)};
    if (reading.workbook.names.size() > 1) {
        parts << ImportDialog::tr("sheet “%1”").arg(qt(reading.workbook.names[reading.workbook.chosen]));
    }
    if (!source.language.empty()) {
        parts << qt(languageTitle(source.language, QLocale().name().toStdString()));
    }
    parts << translated(wordsTitle(source));
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

void carryOut(Document& document, const ImportRequest& request, std::function<void()> then) {
    auto report = std::make_shared<ImportReport>();
    document.apply(
        ImportDialog::tr("Import"),
        [request, report](const Snapshot& project, Progress& progress) {
            return addReadings(project, readRequest(request, progress), request.allowsRepeats, *report,
                               progress);
        },
        [&document, grows = request.grows, growth = request.growth, report, then = std::move(then)] {
            Q_EMIT document.acted(QStringLiteral("imported"), countText(report->sentences));
            Q_EMIT document.linkFollowed(report->sentences > 0 ? Page::Sentences : Page::Triples);
            if (!grows || report->sentences == 0) {
                return;
            }
            document.grow(growth, [&document, then] {
                Q_EMIT document.linkFollowed(Page::Findings);
                if (then) {
                    then();
                }
            });
        });
}

ImportDialog::ImportDialog(QWidget* parent, ImportRequest request, Shared<Corpus> corpus)
    : QDialog(parent), request_(std::move(request)), corpus_(std::move(corpus)),
      form_(new ImportOptionsForm(request_.options)), files_(new TableView("files", tr("Files"))),
      content_(new TableView("preview", tr("Preview"))),
      setAside_(new TableView("setAside", tr("Set aside"))),
      pages_(tabs("previewPages", {{tr("Preview"), content_}, {{}, setAside_}})),
      repeats_(checkBox("repeats", tr("Import it again all the same"), [this] { showTotals(); })),
      grows_(checkBox("grows", tr("Then grow the schema tree"))) {
    connect(form_, &ImportOptionsForm::changed, this, &ImportDialog::readAgain);
    connect(files_, &TableView::currentChanged, this, &ImportDialog::showFile);
    files_->offerTicks(
        {[this](std::uint32_t index) { return index < previews_->size() && isTicked((*previews_)[index]); },
         [this](std::span<const std::uint32_t> indexes, bool ticks) { setTicked(indexes, ticks); }});
    grows_->setChecked(true);
    repeats_->hide();
    files_->hide();
    // What comes and goes stands beside or below the files, so that no row moves from under the pointer.
    QBoxLayout* previews = row({{files_, 2}, {column({problem_, {pages_, 1}}), 3}});
    accept_ = layOutDialog(this, tr("Import"),
                           column({summary_, form_, {previews, 1}, twins_, row({grows_, repeats_, {}})}),
                           tr("Import"));
    reading_.showsIn({files_, pages_});
    resize(Theme::scaled(1040), 640);
    readAgain();
}

ImportRequest ImportDialog::request() const {
    ImportRequest result{.texts = request_.texts,
                         .options = form_->options(),
                         .allowsRepeats = repeats_->isChecked(),
                         .grows = grows_->isChecked()};
    for (const ImportPreview& preview : *previews_) {
        if (result.texts.empty() && isTicked(preview)) {
            result.files.push_back(preview.file);
        }
    }
    return result;
}

void ImportDialog::readAgain() {
    accept_->setEnabled(false);
    summary_->setText(tr("Reading…"));
    reading_.run(
        [paths = request_.paths, texts = request_.texts, options = form_->options()](Progress& progress) {
            std::vector<ImportPreview> previews = previewFiles(listFiles(paths), options, progress);
            for (const Input& text : texts) {
                previews.push_back(previewText(text, options, progress));
            }
            return share(std::move(previews));
        },
        [this](const Shared<std::vector<ImportPreview>>& previews) { showPreviews(previews); },
        [this](const QString& message) {
            showPreviews(share(std::vector<ImportPreview>()));
            problem_->say(message);
        });
}

void ImportDialog::showPreviews(Shared<std::vector<ImportPreview>> previews) {
    if (previews->size() != previews_->size()) {
        const auto proposed = std::ranges::find(*previews, true, &ImportPreview::isProposed);
        shown_ = proposed == previews->end() ? 0 : static_cast<std::uint32_t>(proposed - previews->begin());
    }
    discardInBackground(std::exchange(previews_, std::move(previews)));
    form_->adaptTo(*previews_);
    files_->setData(importFileTable(previews_), TableView::Position::Kept);
    files_->setVisible(previews_->size() > 1 ||
                       (!previews_->empty() && previews_->front().file.isFromFolder));
    files_->select(shown_);
    showFile(shown_);
    showTotals();
}

void ImportDialog::showFile(std::uint32_t index) {
    shown_ = index;
    const Shared<ImportPreview> preview = index < previews_->size()
                                              ? Shared<ImportPreview>(previews_, &(*previews_)[index])
                                              : share(ImportPreview());
    const Reading& reading = preview->reading;
    problem_->say(translated(preview->problem));
    content_->setData(previewTable({preview, &reading.corpus}));
    setAside_->setData(setAsideTable({preview, &reading.setAside}));
    pages_->setTabText(1, tr("Set aside (%1)").arg(countText(real(reading.setAside.size()))));
}

bool ImportDialog::isTicked(const ImportPreview& preview) const {
    const auto chosen = ticksByUser_.find(preview.file.path);
    return preview.problem.empty() && (chosen == ticksByUser_.end() ? preview.isProposed : chosen->second);
}

void ImportDialog::setTicked(std::span<const std::uint32_t> indexes, bool ticks) {
    for (const std::uint32_t index : indexes) {
        ticksByUser_[(*previews_)[index].file.path] = ticks;
    }
    if (indexes.size() == 1) {
        files_->select(indexes.front());
        showFile(indexes.front());
    }
    showTotals();
}

void ImportDialog::showTotals() {
    constexpr int mostKinds = 3;
    constexpr int mostTwins = 5;
    if (reading_.isRunning()) {
        return;
    }
    double sentences = 0;
    double words = 0;
    double triples = 0;
    qsizetype ticked = 0;
    QStringList kinds;
    QStringList twins;
    for (const ImportPreview& preview : *previews_) {
        if (preview.isProposed) {
            kinds << kindOf(preview.reading);
        }
        if (!isTicked(preview)) {
            continue;
        }
        ++ticked;
        sentences += preview.reading.corpus.sentences.size();
        words += preview.reading.corpus.wordCount();
        triples += real(preview.reading.corpus.triples.size());
        if (const Source* twin = findTwin(*corpus_, preview.reading)) {
            twins << qt(twin->name);
        }
    }
    kinds.removeDuplicates();
    const QString name =
        previews_->size() == 1
            ? qt(previews_->front().file.title)
            : tr("%1 of %2 files").arg(countText(real(ticked)), countText(real(previews_->size())));
    // The triples of sentences are found only once they are imported.
    const QString sizes =
        triples > 0 ? tr("%1 — sentences: %2, words: %3, triples: %4")
                          .arg(name, countText(sentences), countText(words), countText(triples))
                    : tr("%1 — sentences: %2, words: %3").arg(name, countText(sentences), countText(words));
    summary_->setText(previews_->empty() ? QString() : sizes + '\n' + kinds.mid(0, mostKinds).join('\n'));
    twins_->say(
        twins.isEmpty()
            ? QString()
            : tr("The project already has this text, as %1. It will not be added twice unless you say so.")
                  .arg(twins.mid(0, mostTwins).join(", ")));
    repeats_->setVisible(!twins.isEmpty());
    grows_->setEnabled(sentences > 0);
    accept_->setEnabled(ticked > (repeats_->isChecked() ? 0 : twins.size()));
}

} // namespace sukima
