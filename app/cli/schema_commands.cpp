#include "app/cli/command.h"
#include "core/frames/similar_slots.h"
#include "core/project/tree_explorer.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"
#include "core/usage/schema_measures.h"

namespace sukima::cli {
namespace {

constexpr Parts textOnly{.triples = false, .history = false, .model = false, .fits = false};

Result growCommand(Invocation& call) {
    const GrowthSettings usual;
    const GrowthSettings settings{call.choice("--distance", usual.distance),
                                  call.number("--min-words", usual.minWords),
                                  call.number("--max-words", usual.maxWords),
                                  call.number("--rounds", 0),
                                  {call.has("--lemmas"), call.has("--ignore-case")}};
    Shared<Growth> earlier;
    const Snapshot project = call.change(textOnly, [&](const Snapshot& before) {
        earlier = before.growth;
        return grow(before, settings, call.progress);
    });
    const Growth& growth = *project.growth;
    Json summary{{"schemas", project.grammar->tree().size() - 1},
                 {"distinct_sentences", growth.usedSentences},
                 {"left_out", growth.leftOut},
                 {"rounds", Json::array()}};
    for (const RoundSummary& round : growth.rounds) {
        const Json sum = settings.distance == DistanceKind::Edit
                             ? Json(static_cast<std::uint64_t>(round.distanceSum))
                             : Json(round.distanceSum);
        summary["rounds"].push_back({{"size", round.size},
                                     {"distance_sum", sum},
                                     {"new_schemas", round.newSchemas},
                                     {"abstractness", round.abstractness},
                                     {"seconds", round.seconds}});
    }
    if (earlier) {
        const SchemaChanges changes = compareTrees(earlier->tree, growth.tree);
        summary["came"] = changes.came.size();
        summary["went"] = changes.went.size();
    }
    if (!project.decisions->empty()) {
        summary["decisions"] = Json::object();
        for (const ReplayOutcome outcome :
             replayOutcomes(project.parser(), *project.decisions, call.progress)) {
            summary["decisions"][std::string(nameOf(outcome))] =
                summary["decisions"].value(std::string(nameOf(outcome)), 0) + 1;
        }
    }
    return {summary};
}

Result schemas(Invocation& call) {
    const Snapshot project = call.load(textOnly);
    project.requireTree();
    const SchemaTree& tree = project.grammar->tree();
    const std::vector<double> telling = tellingScores(tree, *project.counts);
    std::vector<SchemaId> ids = indices(tree.size());
    ids.erase(ids.begin());
    const std::string order = call.text("--sort");
    if (call.has("--above") || call.has("--below")) {
        const std::vector<Symbol> symbols =
            project.pattern(call.text(call.has("--above") ? "--above" : "--below")).encode(tree.table);
        ids = call.has("--above") ? tree.generalisations(symbols) : tree.specialisations(symbols);
    } else if (call.has("--telling")) {
        ids = distinctlyTelling(tree, *project.counts, telling);
    }
    if (order == "matches" || order == "telling") {
        std::ranges::stable_sort(ids, std::greater(), [&](SchemaId id) {
            return order == "matches" ? (*project.counts)[id] : telling[id];
        });
    }
    keepFirst(ids, call.number("--top", UINT32_MAX));
    return {{{"older_than_corpus", project.isTreeStale()}}, "schemas", ids.size(), [=](std::size_t row) {
                const SchemaId id = ids[row];
                const SchemaTree::Node node = project.grammar->tree().nodes[id];
                const Pattern pattern = project.grammar->tree().pattern(id);
                const SchemaMeasures measures =
                    SchemaMeasures::of(pattern, (*project.counts)[id], project.corpus->sentences.size());
                const SchemaNote& note = project.notebook->note(pattern.text());
                return Json{{"id", id},
                            {"pattern", pattern.text()},
                            {"parent", node.parent == rootSchema ? Json() : Json(node.parent)},
                            {"matches", (*project.counts)[id]},
                            {"descendants", node.descendants},
                            {"complexity", measures.complexity},
                            {"schematicity", measures.schematicity},
                            {"conventionality", measures.conventionality},
                            {"telling", telling[id]},
                            {"name", note.name},
                            {"starred", note.isStarred},
                            {"banned", note.isBanned},
                            {"added", note.isAdded}};
            }};
}

Result note(Invocation& call) {
    std::string text;
    const Snapshot project = call.change(textOnly, [&](const Snapshot& before) {
        const Pattern pattern = before.pattern(call.text("PATTERN"));
        requireSchema(pattern);
        text = pattern.text();
        return editNotebook(
            before,
            [&](Notebook& notebook) {
                SchemaNote& entry = notebook.schemas[text];
                entry = call.has("--clear") ? SchemaNote() : entry;
                const auto textOr = [&](const std::string& option, const std::string& earlier) {
                    return call.has(option) ? call.text(option) : earlier;
                };
                entry = {textOr("--name", entry.name),        textOr("--meaning", entry.meaning),
                         textOr("--notes", entry.notes),      entry.isStarred || call.has("--star"),
                         entry.isBanned || call.has("--ban"), entry.isAdded || call.has("--add")};
            },
            call.progress);
    });
    const SchemaNote& entry = project.notebook->note(text);
    return {{{"pattern", text},
             {"name", entry.name},
             {"meaning", entry.meaning},
             {"notes", entry.notes},
             {"starred", entry.isStarred},
             {"banned", entry.isBanned},
             {"added", entry.isAdded}}};
}

/// Everything that `slots` can add about one concordance.
class SlotReport {
public:
    SlotReport(Invocation& call, const Snapshot& project)
        : call_(call), project_(project), concordance_(project.concordance(query("PATTERN"), call.progress)),
          part_(call.choice("--fillers", FillerPart::LastContentWord)),
          top_(call.number("--top", call.has("--json") ? UINT32_MAX : 15)) {}

    Json statistics() {
        Json summary{{"pattern", concordance_.query.pattern.text()},
                     {"count", concordance_.sentenceCount()},
                     {"slots", Json::array()}};
        if (concordance_.hits.empty()) {
            summary["reason"] = explainNoHits(project_.view(), concordance_.query, call_.progress).text();
        }
        for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
            const SlotFillers found = fillers(slot);
            std::vector<Collexeme> collexemes = simpleCollexemes(found, *project_.text, call_.progress);
            std::ranges::stable_sort(collexemes, std::greater(),
                                     [](const Collexeme& collexeme) { return collexeme.table.a; });
            Json entry{{"slot", slot + 1},
                       {"types", found.types.size()},
                       {"tokens", found.tokens},
                       {"hapaxes", found.hapaxes()},
                       {"entropy", found.entropyBits()},
                       {"productivity", found.productivity()},
                       {"fillers", rows(std::move(collexemes))}};
            addComparisons(entry, slot, found);
            summary["slots"].push_back(std::move(entry));
        }
        if (const std::vector<std::string> pair = call_.list("--covarying"); call_.has("--covarying")) {
            if (pair.size() != 2) {
                throw UsageError("--covarying takes two slot numbers, as in 1,2");
            }
            summary["covarying"] = rows(covaryingCollexemes(fillers(slotNumber(pair[0])),
                                                            fillers(slotNumber(pair[1])), call_.progress));
        }
        return summary;
    }

    [[nodiscard]] SlotFit fit() const {
        return fitSlotClasses(project_, concordance_, part_, fitSettings(call_), call_.progress);
    }

    void addClasses(Json& summary, const SlotFit& fitted) const {
        const std::vector<std::uint32_t> classOfHit = classifyHits(fitted, project_.view(), concordance_);
        summary["collapsed_classes"] = fitted.fit.collapsed;
        for (std::uint32_t index = 0; index < fitted.fit.classes.classCount(); ++index) {
            Json entry{{"id", index + 1},
                       {"probability", fitted.fit.classes.priors[index]},
                       {"instances", std::ranges::count(classOfHit, index)}};
            for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
                entry["slots"].push_back(typicalWordsJson(
                    fitted.fit, slot, index, call_.number("--top", call_.has("--json") ? 20 : 5)));
            }
            summary["classes"].push_back(std::move(entry));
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
        for (const BlankFiller& filler : fillBlank(fitted, fillerTuples(project_.view(), concordance_, part_),
                                                   given, blank, call_.number("--top", 15))) {
            summary["blank"].push_back({{"word", filler.word},
                                        {"probability", filler.probability},
                                        {"attested", filler.isAttested}});
        }
    }

    void addSimilar(Json& summary) const {
        project_.requireTree();
        const SlotAtlas atlas = project_.slotAtlas(call_.progress);
        for (std::uint32_t slot = 0; slot < concordance_.slotCount; ++slot) {
            Json& list = summary["slots"][slot]["similar"] = Json::array();
            for (const SlotAtlas::SimilarSlot& similar :
                 atlas.slotsLike(project_.view(), concordance_, slot, 10)) {
                const SlotAtlas::Slot& other = atlas.slots()[similar.index];
                list.push_back({{"pattern", other.pattern.text()},
                                {"slot", other.slot + 1},
                                {"similarity", similar.similarity},
                                {"shared", project_.text->table.spell(similar.sharedFillers)}});
            }
        }
        for (const SlotAtlas::SimilarSchema& similar : atlas.schemasLike(project_.view(), concordance_, 10)) {
            summary["similar_schemas"].push_back(
                {{"pattern", similar.pattern.text()}, {"similarity", similar.similarity}});
        }
    }

private:
    [[nodiscard]] Query query(const std::string& name) const {
        return {project_.pattern(call_.text(name)), call_.has("--anywhere")};
    }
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
        const auto found = std::ranges::find(project_.corpus->sources, name, &Source::name);
        if (found == project_.corpus->sources.end()) {
            throw Error(Message::tr("The project has no source named “%1”.").arg(name));
        }
        return found->id;
    }

    [[nodiscard]] Json rows(std::vector<Collexeme> collexemes) const {
        keepFirst(collexemes, top_);
        Json list = Json::array();
        for (const Collexeme& collexeme : collexemes) {
            const Contingency& table = collexeme.table;
            Json row{{"word", join(project_.text->table.spell(collexeme.filler))}};
            if (!collexeme.partner.empty()) {
                row["partner"] = join(project_.text->table.spell(collexeme.partner));
            }
            row.update({{"count", table.a},
                        {"expected", table.expected()},
                        {"log_likelihood", collexeme.logLikelihood},
                        {"fisher", collexeme.fisher},
                        {"table", {table.a, table.b, table.c, table.d}}});
            list.push_back(std::move(row));
        }
        return list;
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

Result slotsCommand(Invocation& call) {
    ProjectFile file = ProjectFile::open(call.path("PROJECT"));
    const bool fitsClasses = call.has("--classes") || call.has("--fill") || call.has("--save");
    const Snapshot project =
        file.load(call.progress,
                  {.triples = false, .history = false, .model = fitsClasses, .fits = call.has("--save")});
    SlotReport report(call, project);
    Json summary = report.statistics();
    if (call.has("--similar")) {
        report.addSimilar(summary);
    }
    if (fitsClasses) {
        SlotFit fit = report.fit();
        report.addClasses(summary, fit);
        if (call.has("--save")) {
            file.save(project, setSlotFit(project, std::move(fit)), call.progress);
        }
    }
    return {summary};
}

} // namespace

std::vector<Command> schemaCommands() {
    const Parameter pattern{"PATTERN", Parameter::Kind::Required, "Words and X slots"};
    return {
        {"grow",
         "Grow the schema tree and train the scorings",
         "news.sukima --distance relative",
         {Parameter::number("--rounds", "Stop after this many rounds", 1),
          Parameter::choice<DistanceKind>("--distance", "How neighbours are found; edit by default"),
          Parameter::number("--min-words", "Leave out shorter sentences; 3 by default", 1),
          Parameter::number("--max-words", "Leave out longer sentences; 60 by default, at most 120", 1),
          Parameter::flag("--lemmas", "Compare words by their lemmas"),
          Parameter::flag("--ignore-case", "Compare words whatever their letter case")},
         growCommand},
        {"schemas",
         "List the schemas; those without a parent hang under S",
         "news.sukima --telling --top 20",
         {Parameter::flag("--telling", "Only the most telling constructions, best first"),
          {"--sort",
           Parameter::Kind::Choice,
           "The order; by id by default",
           0,
           0,
           {"id", "matches", "telling"}},
          Parameter::number("--top", "List only this many", 1),
          Parameter::text("--above", "Only the generalisations of this pattern"),
          Parameter::text("--below", "Only the specialisations of this pattern")},
         schemas,
         {"starred", "banned", "added", "descendants", "complexity", "schematicity", "conventionality"}},
        {"note",
         "Add, ban, star or name a schema",
         "news.sukima 'kick X in the X' --add --star --name 'Body-part ascension'",
         {pattern, Parameter::flag("--add", "Let the parser use it"),
          Parameter::flag("--ban", "Keep the parser from using it"), Parameter::flag("--star", "Star it"),
          Parameter::text("--name", "Its name"), Parameter::text("--meaning", "Its meaning"),
          Parameter::text("--notes", "Notes on it"),
          Parameter::flag("--clear", "First forget all that was said about it")},
         note},
        {"slots", "Show what fills a pattern's slots, with collexemes and classes",
         "news.sukima 'XがXを守る' --anywhere --classes 3",
         withFitOptions(
             {pattern, Parameter::flag("--anywhere", "Match inside sentences"),
              Parameter::choice<FillerPart>(
                  "--fillers",
                  "Count each filler's last content word (the default), its first, or all of it"),
              Parameter::number("--top", "List this many fillers; 15 by default, and all with --json", 1),
              Parameter::text("--against", "Distinctive collexemes against this pattern, slot by slot"),
              Parameter::text("--sources",
                              "Distinctive collexemes between two source files, as in a.txt,b.txt"),
              Parameter::text("--covarying", "Covarying collexemes of two slots, as in 1,2"),
              Parameter::flag("--similar", "Slots and schemas like these"),
              Parameter::text("--fill", "Fill in the blank: a word, _ or ? for each slot, as in 'dog,_,?'"),
              Parameter::flag("--save", "Keep the classes in the project")}),
         slotsCommand}};
}

} // namespace sukima::cli
