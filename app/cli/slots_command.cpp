#include "app/cli/command.h"
#include "core/publish/tables/classes.h"
#include "core/publish/tables/usage.h"
#include "core/support/ordering.h"

namespace sukima::cli {
namespace {

/// Everything that `slots` can add about one concordance.
class SlotReport {
public:
    SlotReport(Invocation& call, const Snapshot& project)
        : call_(call), project_(project), concordance_(project.concordance(query("PATTERN"), call.progress)),
          part_(call.choice("--fillers", FillerPart::Head)),
          top_(call.number("--top", call.has("--json") ? UINT32_MAX : 15)) {}

    Json statistics() {
        std::vector<SlotFillers> all;
        for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
            all.push_back(fillers(slot));
        }
        const auto slots = share(std::move(all));
        Json summary{{"pattern", concordance_.query.pattern.text()},
                     {"count", concordance_.count()},
                     {"slots", tableJson(slotTable(slots))}};
        if (concordance_.hits.empty()) {
            summary["reason"] = explainNoHits(project_.view(), concordance_.query, call_.progress).text();
        }
        for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
            const SlotFillers& found = (*slots)[slot];
            std::vector<Collexeme> collexemes = simpleCollexemes(found, *project_.text, call_.progress);
            std::ranges::stable_sort(collexemes, std::greater(),
                                     [](const Collexeme& collexeme) { return collexeme.table.a; });
            summary["slots"][slot]["fillers"] = rows(std::move(collexemes));
            addComparisons(summary["slots"][slot], slot, found);
        }
        if (const std::vector<std::string> pair = call_.list("--covarying"); call_.has("--covarying")) {
            if (pair.size() != 2) {
                throw UsageError("--covarying takes two slot numbers, as in 1,2");
            }
            summary["covarying"] = rows(covaryingCollexemes(fillers(slotNumber(pair[0])),
                                                            fillers(slotNumber(pair[1])), call_.progress),
                                        slotNumber(pair[1]));
        }
        return summary;
    }

    [[nodiscard]] SlotFit fit() const {
        return fitSlotClasses(project_, concordance_, part_, fitSettings(call_), call_.progress);
    }

    void addClasses(Json& summary, const Shared<SlotFit>& fitted, const Snapshot& named) const {
        const std::vector<std::uint32_t> classOfHit = classifyHits(*fitted, project_.view(), concordance_);
        summary["collapsed_classes"] = fitted->fit.collapsed;
        summary["classes"] =
            tableJson(subConstructionTable(fitted, named.notebook, named.slotFitFor(fitted->query)));
        const std::uint32_t most = call_.number("--top", call_.has("--json") ? 20 : 5);
        for (std::uint32_t index = 0; index < fitted->fit.classes.classCount(); ++index) {
            Json& entry = summary["classes"][index];
            entry["instances"] = std::ranges::count(classOfHit, index);
            for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
                entry["slots"].push_back(
                    tableJson(typicalWordTable({fitted, &fitted->fit}, slot, index, most)));
            }
        }
        if (!call_.has("--fill")) {
            return;
        }
        std::vector<std::string> given = call_.list("--fill");
        const auto blank = static_cast<std::size_t>(std::ranges::find(given, "?") - given.begin());
        if (given.size() != concordance_.slotCount || blank == given.size()) {
            throw UsageError("--fill takes a word, _ or ? for each slot, with one ?, as in 'dog,_,?'");
        }
        std::ranges::replace(given, "_", "");
        summary["blank"] = tableJson(blankFillerTable(
            share(fillBlank(*fitted, project_.view(), fillerTuples(project_.view(), concordance_, part_),
                            given, blank, call_.number("--top", 15)))));
    }

    void addSimilar(Json& summary) const {
        constexpr std::size_t mostListed = 10;
        const auto atlas = share(project_.slotAtlas(call_.progress));
        for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
            summary["slots"][slot]["similar"] = tableJson(
                similarSlotTable(project_.text, atlas,
                                 share(atlas->slotsLike(project_.view(), concordance_, slot, mostListed))));
        }
        summary["similar_schemas"] = tableJson(
            similarSchemaTable(share(atlas->schemasLike(project_.view(), concordance_, mostListed))));
    }

private:
    [[nodiscard]] Query query(const std::string& name) const { return call_.query(project_, name); }
    [[nodiscard]] SlotFillers fillers(std::uint32_t slot, std::optional<SourceId> source = {}) const {
        return {project_.view(), concordance_, slot, part_, source};
    }

    [[nodiscard]] std::uint32_t slotNumber(const std::string& text) const {
        const std::uint32_t slot = wholeNumber(text).value_or(0) - 1;
        if (slot >= concordance_.slotCount) {
            throw UsageError("the pattern has no slot " + text);
        }
        return slot;
    }

    [[nodiscard]] SourceId sourceNamed(const std::string& name) const {
        std::vector<SourceId> exact;
        std::vector<SourceId> inFolders;
        for (const Source& source : project_.corpus->sources) {
            if (source.name == name) {
                exact.push_back(source.id);
            } else if (source.name.ends_with('/' + name)) {
                inFolders.push_back(source.id);
            }
        }
        const std::vector<SourceId>& found = exact.empty() ? inFolders : exact;
        if (found.empty()) {
            throw Error(Message::tr("The project has no source named “%1”.").arg(name));
        }
        if (found.size() > 1) {
            throw Error(Message::tr("Several sources are named “%1”.").arg(name));
        }
        return found.front();
    }

    [[nodiscard]] Json rows(std::vector<Collexeme> collexemes,
                            std::optional<std::uint32_t> partnerSlot = {}) const {
        keepFirst(collexemes, top_);
        return tableJson(
            collexemeTable(project_.text, share(std::move(collexemes)), {.partnerSlot = partnerSlot}));
    }

    void addComparisons(Json& entry, std::uint32_t slot, const SlotFillers& own) {
        if (call_.has("--against")) {
            rival_ = rival_ ? rival_ : share(project_.concordance(query("--against"), call_.progress));
            if (slot < rival_->slotCount) {
                entry["distinctive"] = rows(distinctiveCollexemes(
                    own, SlotFillers(project_.view(), *rival_, slot, part_), call_.progress));
            }
        } else if (const std::vector<std::string> names = call_.list("--sources"); call_.has("--sources")) {
            if (names.size() != 2) {
                throw UsageError("--sources takes two file names, as in a.txt,b.txt");
            }
            entry["distinctive"] = rows(distinctiveCollexemes(
                fillers(slot, sourceNamed(names[0])), fillers(slot, sourceNamed(names[1])), call_.progress));
        }
    }

    Invocation& call_;
    const Snapshot& project_;
    Concordance concordance_;
    Shared<Concordance> rival_;
    FillerPart part_;
    std::uint32_t top_;
};

Result reportSlots(Invocation& call) {
    const bool fitsClasses = call.has("--classes") || call.has("--fill") || call.has("--save");
    ProjectFile file = call.open({.triples = fitsClasses,
                                  .history = false,
                                  .model = fitsClasses,
                                  .fits = fitsClasses,
                                  .treebanks = false});
    const Snapshot project = file.saved();
    SlotReport report(call, project);
    Json summary = report.statistics();
    if (call.has("--similar")) {
        report.addSimilar(summary);
    }
    if (fitsClasses) {
        const Snapshot fitted = setSlotFit(project, report.fit(), call.progress);
        report.addClasses(summary, fitted.slotFits.at(fitted.lastIds.fit), fitted);
        if (call.has("--save")) {
            call.save(file, fitted);
            call.notice(spareNamesNote(fitted, fitted.lastIds.fit));
        }
    }
    return {summary};
}

} // namespace

Command slotsCommand() {
    const Parameter pattern{"PATTERN", Parameter::Kind::Required, "Words and X slots"};
    return {
        "slots", "Show what fills a pattern's slots, with collexemes and classes",
        "news.sukima 'XがXを守る' --anywhere --classes 3",
        withFitOptions(
            {pattern, scopeOption(), Parameter::flag("--anywhere", "Short for --scope anywhere"),
             Parameter::choice<FillerPart>(
                 "--fillers", "Count each filler's head (the default), its first content word, or all of it"),
             Parameter::number("--top", "List this many fillers; 15 by default, and all with --json", 1),
             Parameter::text("--against", "Distinctive collexemes against this pattern, slot by slot"),
             Parameter::text("--sources",
                             "Distinctive collexemes between two source files, as in a.txt,b.txt"),
             Parameter::text("--covarying", "Covarying collexemes of two slots, as in 1,2"),
             Parameter::flag("--similar", "Slots and schemas like these"),
             Parameter::text("--fill", "Fill in the blank: a word, _ or ? for each slot, as in 'dog,_,?'"),
             Parameter::flag("--save", "Keep the classes in the project")}),
        reportSlots};
}

} // namespace sukima::cli
