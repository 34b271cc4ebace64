#include "core/publish/report.h"

#include "core/project/class_operations.h"
#include "core/project/network.h"
#include "core/publish/examples.h"
#include "core/publish/tables/classes.h"
#include "core/publish/tables/corpus.h"
#include "core/publish/tables/derivations.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

namespace sukima {
namespace {

constexpr std::string_view reportCss = R"css(
body { font: 16px/1.6 "Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", sans-serif; color: #1d2330; max-width: 58em; margin: 2em auto; padding: 0 1em }
h2 { border-bottom: 1px solid #d5d9e0; margin-top: 2em } h3 { margin-bottom: .2em } p, li { white-space: pre-line }
table { border-collapse: collapse } td, th { border-bottom: 1px solid #e4e7ec; padding: .3em 1em .3em 0; text-align: start; vertical-align: top }
svg { max-width: 100%; height: auto } pre { background: #f3f4f7; padding: 1em; white-space: pre-wrap } small { color: #5d6575 }
)css";

std::string escapeHtml(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        switch (byte) {
        case '&': result += "&amp;"; break;
        case '<': result += "&lt;"; break;
        case '>': result += "&gt;"; break;
        case '"': result += "&quot;"; break;
        default: result += byte;
        }
    }
    return result;
}

std::string shownText(const Column& column, const Cell& cell, const Translate& translate) {
    const std::optional<double> number = cell.number();
    if (!cell.shown.empty()) {
        return cell.shown.text(translate);
    }
    if (number && column.type.kind == ColumnType::Kind::Share) {
        return fmt::format("{:.1f}%", 100 * *number);
    }
    if (number && column.type.kind == ColumnType::Kind::Decimal) {
        return fmt::format("{:.{}f}", *number, column.type.decimals);
    }
    return valueText(cell, translate);
}

/// All text goes in through element(), which escapes it.
class ReportWriter {
public:
    ReportWriter(const Snapshot& project, const ReportMaker& maker, Progress& progress)
        : project_(project), maker_(maker), progress_(progress) {}

    std::string write(const std::string& title) {
        html_ = fmt::format(
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n<style>{}</style>\n",
            escapeHtml(maker_.language), reportCss);
        element("title", title);
        html_ += "</head>\n<body>\n";
        element("h1", title);
        element("p", Message::tr("Sentences: %1. Words: %2. Schemas: %3.")
                         .arg(project_.corpus->sentences.size())
                         .arg(project_.corpus->wordCount())
                         .arg(project_.grammar ? project_.grammar->tree().size() - 1 : 0));
        if (project_.growth) {
            element("h2", Message::tr("The schema tree"));
            figure(maker_.treeFigure());
        }
        writeSchemas();
        writeDecisions();
        writeClasses();
        writeRecipe();
        return html_ + "</body>\n</html>\n";
    }

private:
    void element(std::string_view tag, std::string_view text) {
        if (!text.empty()) {
            html_ += fmt::format("<{0} dir=\"auto\">{1}</{0}>\n", tag, escapeHtml(text));
        }
    }
    void element(std::string_view tag, const Message& message) { element(tag, maker_.translate(message)); }

    void table(const Table& defined) {
        const Table shown = defined.in(Medium::Report);
        // An empty element would be left out, and the cells after it would move up.
        const auto cell = [&](std::string_view tag, const std::string& text) {
            element(tag, text.empty() ? " " : text);
        };
        html_ += "<table>\n<tr>";
        for (const Column& column : shown.columns) {
            cell("th", column.heading(maker_.translate));
        }
        for (std::uint32_t row = 0; row < shown.rowCount; ++row) {
            html_ += "</tr>\n<tr>";
            for (const Column& column : shown.columns) {
                cell("td", shownText(column, column.cell(row), maker_.translate));
            }
        }
        html_ += "</tr>\n</table>\n";
    }

    void figure(const std::string& svg) {
        progress_.check();
        html_.append("<figure>").append(svg, std::min(svg.find("<svg"), svg.size())).append("</figure>\n");
    }

    void writeSchemas() {
        if (!project_.constructions->all().empty() || !project_.slotFits.empty()) {
            element("h2", Message::tr("Constructions"));
        }
        for (const auto& [text, construction] : project_.constructions->all()) {
            const SchemaNote& note = construction.note;
            const Concordance concordance = project_.concordance(construction.query, progress_);
            element("h3", (note.isStarred ? "★ " : "") + concordance.query.pattern.runningText() +
                              (note.name.empty() ? "" : " — " + note.name));
            element("small",
                    (construction.query.isAnywhere() ? Message::tr("Sentences that have it anywhere: %1.")
                                                     : Message::tr("Matches: %1."))
                        .arg(concordance.count()));
            if (const std::size_t excluded = concordance.hits.size() - concordance.hitCount(); excluded > 0) {
                element("small", Message::tr("Hits excluded: %1.").arg(excluded));
            }
            element("small", note.isBanned ? Message::tr("Banned from parsing.") : Message());
            element("p", note.meaning);
            element("p", note.notes);
            std::vector<std::uint32_t> hits = includedHits(concordance);
            keepFirst(hits, note.isStarred ? 5 : 0);
            element("p", numberedExamples(examplesOf(*project_.corpus, concordance, hits)));
        }
        for (const auto& [id, fit] : project_.slotFits) {
            element("h3", Message::tr("Sub-constructions of %1").arg(fit->query.pattern.runningText()));
            table(subConstructionTable(fit, project_.notebook, id));
            element("p", spareNamesNote(project_, id));
        }
        if (buildNetwork(project_).nodes.size() > 1) {
            figure(maker_.networkFigure());
        }
    }

    void writeDecisions() {
        if (project_.decisions->empty() || !project_.model) {
            return;
        }
        element("h2", Message::tr("Decisions"));
        const Parser parser = project_.parser();
        for (const Decision& decision : *project_.decisions) {
            element("h3", project_.corpus->written(decision.words).text());
            element("small", verdictTitle(decision.verdict));
            element("p", decision.note);
            if (!decision.accepted.empty()) {
                const Decision accepted{decision.words, {}, decision.verdict, decision.accepted};
                writeAccepted(analyse(parser, {.decision = accepted, .readings = 1, .depth = 1}, progress_));
            }
        }
    }

    void writeAccepted(const Analysis& analysis) {
        const Decision& decision = analysis.request.decision;
        for (const Analysis::Group& group : analysis.groups) {
            if (!group.accepted) {
                continue;
            }
            element("p", decision.accepted[*group.accepted].paraphrase);
            if (!group.chosenRow) {
                element("p", Message::tr("Today's tree no longer has the derivation that was chosen."));
            }
            figure(maker_.derivationFigure(group.shown().derivation, decision.words));
        }
    }

    void writeClasses() {
        for (const auto& [id, frames] : project_.frameFits) {
            element("h2", frames->verbs.empty()
                              ? Message::tr("Classes of fit %1: all verbs").arg(id)
                              : Message::tr("Classes of fit %1: %2").arg(id).arg(join(frames->verbs, ", ")));
            element("p", supportText(*frames));
            figure(maker_.classFigure(id));
            table(frameTable(project_, id));
            element("p", spareNamesNote(project_, id));
        }
    }

    void writeRecipe() {
        element("h2", Message::tr("Recipe"));
        element("p",
                Message::tr("Made with Sukima %1. The corpus's checksum is %2; “sukima-cli info” shows it.")
                    .arg(version())
                    .arg(fmt::format("{:016x}", project_.text->checksum)));
        table(sourceTable(project_.corpus, project_.corpus->sources, maker_.language));
        if (project_.isTreeStale()) {
            element("p", Message::tr("The tree was grown before the corpus last changed, so these commands "
                                     "will give another."));
        }
        element("pre", join(recipeCommands(project_), "\n"));
        element("small", Message::tr("Edits to sentences and their own fields, exclusions and decisions are "
                                     "kept in the project file, not in these commands."));
    }

    const Snapshot& project_;
    const ReportMaker& maker_;
    Progress& progress_;
    std::string html_;
};

} // namespace

std::string htmlReport(const Snapshot& project, const std::string& title, const ReportMaker& maker,
                       Progress& progress) {
    progress.begin(Message::tr("Writing the report"));
    return ReportWriter(project, maker, progress).write(title);
}

} // namespace sukima
