#include "core/publish/tables/classes.h"

#include "core/publish/tables/corpus.h"
#include "core/publish/tables/suggestions.h"
#include "core/publish/tables/verbs.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

struct ClassWord {
    std::uint32_t latentClass = 0;
    std::uint32_t column = 0;
    std::uint32_t word = 0;
};

/// `likelihoodKey` and `posteriorKey` name P(w | c) and P(c | w).
void addWordColumns(Table& table, const Shared<ClassFit>& fit, const Shared<std::vector<ClassWord>>& words,
                    const char* likelihoodKey, const char* posteriorKey) {
    table.add(words, "word", Message::tr("Word"), holds::text,
              [fit](ClassWord item) { return fit->words[item.column][item.word]; });
    table.add(words, "count", Message::tr("Count"), holds::count,
              [fit](ClassWord item) { return fit->classes.counts[item.column][item.word]; });
    table.add(words, likelihoodKey, Message::verbatim("P(w|c)"), holds::probability, [fit](ClassWord item) {
        return fit->classes.wordGivenClass(item.column, item.word)[item.latentClass];
    });
    table.add(words, posteriorKey, Message::verbatim("P(c|w)"), holds::probability, [fit](ClassWord item) {
        return fit->classes.classGivenWord(item.column, item.word)[item.latentClass];
    });
}

Shared<ClassFit> classFitOf(const Snapshot& project, FitId id) {
    const Shared<FrameFit>& frames = project.frameFits.at(id);
    return {frames, &frames->fit};
}

void addShare(Table& table, const Shared<ClassFit>& fit) {
    table
        .add("probability", Message::tr("Share"), holds::share,
             [fit](std::uint32_t row) { return fit->classes.priors[row]; })
        .explained(Message::verbatim("P(c)"));
}

} // namespace

std::string classCaption(const ClassFit& frames, const Notebook& notebook, ClassKey key) {
    const std::string name = notebook.className(key);
    return name.empty() ? typicalText(frames, ObjectColumn, key.index, 2) : name;
}

Phrase subConstructionPhrase(const SlotFit& fit, std::uint32_t latentClass, std::size_t fillersShown) {
    Phrase phrase;
    std::uint32_t slot = 0;
    for (const PatternElement& element : fit.query.pattern.elements) {
        if (element.isSlot()) {
            phrase.add(typicalText(fit.fit, slot, latentClass, fillersShown), Phrase::Style::Filler, slot);
            ++slot;
        } else {
            phrase.add(element.word);
        }
    }
    return phrase;
}

Message supportTitle(Support support) {
    switch (support) {
    case Support::TooFew: return Message::tr("too few examples");
    case Support::OneClass: return Message::tr("the only class");
    case Support::Untested: return Message::tr("not tested");
    case Support::Tentative: return Message::tr("tentative");
    case Support::Firm: return Message::tr("firm");
    }
    return {};
}

Message supportText(const FrameFit& frames) {
    const std::uint32_t classes = frames.fit.classes.classCount();
    const auto examples = std::llround(frames.exampleCount());
    const auto firm = std::ranges::count(indices(classes), Support::Firm,
                                         [&](std::uint32_t index) { return frames.supportOf(index); });
    switch (frames.support()) {
    case Support::TooFew:
        return Message::
            tr("Too few examples to tell senses apart. Clauses with an object: %1. At least %2 are needed.")
                .arg(examples)
                .arg(fewestExamples);
    case Support::OneClass:
        return frames.fit.settings.classes == 1
                   ? Message::tr("One class, as you asked, from %1 clauses with an object.").arg(examples)
                   : Message::tr("One class: the %1 clauses with an object show no division beyond chance.")
                         .arg(examples);
    case Support::Untested:
        return Message::tr("%1 classes, from %2 clauses with an object. With one run, they are not tested.")
            .arg(classes)
            .arg(examples);
    case Support::Tentative:
        return Message::tr("%1 classes, from %2 clauses with an object. The data supports them only weakly. "
                           "Firm classes: %3.")
            .arg(classes)
            .arg(examples)
            .arg(firm);
    case Support::Firm:
        return Message::tr(
                   "%1 classes, from %2 clauses with an object. The data supports them. Firm classes: %3.")
            .arg(classes)
            .arg(examples)
            .arg(firm);
    }
    return {};
}

Table senseTable(const Shared<Corpus>& corpus, const Shared<std::vector<Sense>>& senses) {
    Table table{size32(*senses)};
    table.add("id", Message::verbatim("#"), holds::count, [](std::uint32_t row) { return row + 1; });
    table.add(senses, "name", Message::tr("Name"), holds::text, &Sense::name);
    table.add(senses, "probability", Message::tr("Share"), holds::share, &Sense::share);
    table.add(senses, "support", Message::tr("Support"), holds::text, [](const Sense& sense) {
        return Cell(std::string(nameOf(sense.support)), Phrase(supportTitle(sense.support)));
    });
    const bool hasVerbs =
        std::ranges::any_of(*senses, [](const Sense& sense) { return sense.typical[VerbColumn].size() > 1; });
    for (const TripleColumn role : {ObjectColumn, SubjectColumn, VerbColumn}) {
        if (role != VerbColumn || hasVerbs) {
            table.add(senses, std::string(roleKeys[role]) + "s", rolesTitle(role), holds::text,
                      [role](const Sense& sense) { return join(sense.typical[role], ", "); });
        }
    }
    table.add(senses, "example", Message::tr("Example"), holds::text, [corpus](const Sense& sense) {
        return sense.example ? Cell(instancePhrase(*corpus, *sense.example)) : Cell();
    });
    return table;
}

Table fitTable(const Snapshot& project) {
    struct Fit {
        FitId id;
        std::string of;
        std::uint32_t classes;
    };
    std::vector<Fit> all;
    for (const auto& [id, frames] : project.frameFits) {
        all.push_back({id, frames->verbs.empty() ? "all verbs" : join(frames->verbs, ","),
                       frames->fit.classes.classCount()});
    }
    for (const auto& [id, slots] : project.slotFits) {
        all.push_back({id, slots->query.pattern.text(), slots->fit.classes.classCount()});
    }
    const auto fits = share(std::move(all));
    Table table{size32(*fits)};
    table.add(fits, "id", {}, holds::count, &Fit::id);
    table.add(fits, "of", {}, holds::text, &Fit::of);
    table.add(fits, "classes", {}, holds::count, &Fit::classes);
    return table;
}

Table frameTable(const Snapshot& project, FitId id) {
    const Shared<ClassFit> fit = classFitOf(project, id);
    const Shared<Notebook> notebook = project.notebook;
    const auto captions = share(mapEach(fit->classes.classCount(), [&](std::uint32_t index) {
        return classCaption(*fit, *notebook, {id, index});
    }));
    Table table{fit->classes.classCount()};
    table.add("id", Message::verbatim("#"), holds::count, [](std::uint32_t row) { return row + 1; });
    table
        .add("caption", Message::tr("Name"), holds::text,
             [=](std::uint32_t row) {
                 return Phrase((*captions)[row], notebook->className({id, row}).empty()
                                                     ? Phrase::Style::Muted
                                                     : Phrase::Style::Strong);
             })
        .only({Medium::Window})
        .stretched(1);
    table
        .add("name", Message::tr("Name"), holds::text,
             [=](std::uint32_t row) { return notebook->className({id, row}); })
        .only({Medium::Report, Medium::File, Medium::Json});
    addShare(table, fit);
    table
        .add("stability", Message::tr("Stability"), holds::decimal(2),
             [fit](std::uint32_t row) { return fit->stability.empty() ? Cell() : Cell(fit->stability[row]); })
        .explained(Message::tr(
            "How well the class comes back in other runs: for one verb, when a quarter of what is "
            "known about its objects is hidden; for several, from other starting points. Near 1, "
            "chance played no part."));
    for (const TripleColumn role : {SubjectColumn, VerbColumn, ObjectColumn}) {
        constexpr std::size_t wordsShown = 5;
        table
            .add(std::string(roleKeys[role]) + "s", rolesTitle(role), holds::text,
                 [fit, role](std::uint32_t row) { return typicalText(*fit, role, row, wordsShown); })
            .only({Medium::Report, Medium::File});
    }
    return table;
}

Table subConstructionTable(const Shared<SlotFit>& fit, const Shared<Notebook>& notebook, FitId id) {
    constexpr std::size_t fillersShown = 4;
    const auto fillers = share(mapEach(fit->fit.classes.classCount(), [&](std::uint32_t index) {
        return Cell(subConstructionText(*fit, index, fillersShown),
                    subConstructionPhrase(*fit, index, fillersShown));
    }));
    Table table{size32(*fillers)};
    table.add("id", Message::tr("Class"), holds::count, [](std::uint32_t row) { return row + 1; });
    table
        .add("name", Message::tr("Name"), holds::text,
             [=](std::uint32_t row) { return Phrase(notebook->className({id, row}), Phrase::Style::Strong); })
        .stretched(1);
    table.add(fillers, "fillers", Message::tr("Typical fillers"), holds::text, std::identity())
        .only({Medium::Window, Medium::File})
        .stretched(5);
    table
        .add(fillers, "fillers", Message::tr("Typical fillers"), holds::text,
             [](const Cell& cell) { return Cell(cell.value, {}); })
        .only({Medium::Report});
    addShare(table, {fit, &fit->fit});
    return table;
}

Table typicalWordTable(const Shared<ClassFit>& fit, std::uint32_t column, std::uint32_t latentClass,
                       std::size_t most) {
    std::vector<ClassWord> words;
    for (const std::uint32_t word : typicalWords(*fit, column, latentClass, most)) {
        words.push_back({latentClass, column, word});
    }
    std::ranges::stable_sort(words, std::greater(), [&](ClassWord item) {
        return fit->classes.wordGivenClass(column, item.word)[latentClass];
    });
    Table table{size32(words)};
    addWordColumns(table, fit, share(std::move(words)), "probability", "class_probability");
    return table;
}

Table classWordTable(const Snapshot& project, FitId id, std::size_t wordsEach) {
    const Shared<ClassFit> fit = classFitOf(project, id);
    std::vector<ClassWord> all;
    for (std::uint32_t index = 0; index < fit->classes.classCount(); ++index) {
        for (const TripleColumn role : {SubjectColumn, VerbColumn, ObjectColumn}) {
            for (const std::uint32_t word : typicalWords(*fit, role, index, wordsEach)) {
                all.push_back({index, role, word});
            }
        }
    }
    const auto words = share(std::move(all));
    Table table{size32(*words)};
    table.add(words, "class", Message::tr("Class"), holds::count,
              [](ClassWord item) { return item.latentClass + 1; });
    table.add(words, "name", Message::tr("Name"), holds::text,
              [notebook = project.notebook, id](ClassWord item) {
                  return notebook->className({id, item.latentClass});
              });
    table.add(words, "P(c)", {}, holds::share,
              [fit](ClassWord item) { return fit->classes.priors[item.latentClass]; });
    table.add(words, "role", {}, holds::text, [](ClassWord item) { return roleKeys[item.column]; });
    addWordColumns(table, fit, words, "P(w|c)", "P(c|w)");
    return table;
}

Table wordClassTable(const Snapshot& project, FitId id, TripleColumn column, std::uint32_t word) {
    const Shared<ClassFit> fit = classFitOf(project, id);
    const auto shares = share(fit->classes.classGivenWord(column, word));
    const auto order =
        share(orderByDescending(shares->size(), [&](std::uint32_t index) { return (*shares)[index]; }));
    const auto captions = share(mapEach(order->size(), [&](std::uint32_t rank) {
        return classCaption(*fit, *project.notebook, {id, (*order)[rank]});
    }));
    Table table{size32(*order)};
    table.add(order, "id", Message::verbatim("#"), holds::count,
              [](std::uint32_t index) { return index + 1; });
    table.add(captions, "class", Message::tr("Class"), holds::text, std::identity()).stretched(1);
    table
        .add(order, "probability", Message::verbatim("P(c|w)"), holds::share,
             [shares](std::uint32_t index) { return (*shares)[index]; })
        .explained(Message::verbatim("P(c) P(w|c) / P(w)"))
        .stretched(1);
    return table;
}

Table accuracyTable(const FrameFit& frames) {
    struct Measure {
        Message title;
        double value;
    };
    std::vector<Measure> all;
    if (const Disambiguation& test = frames.disambiguation; test.trials > 0) {
        all = {{Message::tr("Pseudo-disambiguation: these classes"), test.byClasses},
               {Message::tr("By verb-object counts alone"), test.byVerbCounts},
               {Message::tr("By subject-object counts alone"), test.bySubjectCounts},
               {Message::tr("By the object's frequency alone"), test.byFrequency}};
    }
    for (const SuggestionModel model : paperModels) {
        all.push_back({Message::tr("Reciprocal rank: %1")
                           .arg(suggestionModelTitle(model, frames.fit.words[VerbColumn].size() == 1)),
                       frames.reciprocalRanks[static_cast<std::size_t>(model)]});
    }
    const auto measures = share(std::move(all));
    Table table{size32(*measures)};
    table.add(measures, "measure", Message::tr("Measure"), holds::text, &Measure::title).stretched(1);
    table
        .add(measures, "value", Message::tr("Value"), holds::decimal(3),
             [](const Measure& measure) { return Cell::withBar(measure.value, measure.value); })
        .explained(Message::tr("Pseudo-disambiguation is the share of trials that the true object wins, "
                               "ties counting half. Reciprocal rank is the mean of 1 / its rank among all "
                               "objects."));
    return table;
}

Table evidenceTable(const Shared<ClassFit>& fit) {
    const Shared<std::vector<ClassCountEvidence>> points(fit, &fit->evidence);
    Table table{size32(*points)};
    table.add(points, "classes", Message::tr("Classes"), holds::count, &ClassCountEvidence::classCount);
    table.add(points, "held_out_gain", Message::tr("Held-out gain, bits"), holds::decimal(3),
              &ClassCountEvidence::gain);
    return table;
}

Table blankFillerTable(const Shared<std::vector<BlankFiller>>& fillers) {
    Table table{size32(*fillers)};
    table.add(fillers, "word", Message::tr("Filler"), holds::text, &BlankFiller::word).stretched(1);
    table
        .add(fillers, "probability", Message::tr("Probability"), holds::probability,
             [fillers](const BlankFiller& filler) {
                 return Cell::withBar(filler.probability,
                                      ratio(filler.probability, fillers->front().probability));
             })
        .explained(Message::tr("Σ P(class | the fillers given) × P(filler | class)"));
    table.add(fillers, "attested", Message::tr("In the corpus"), holds::flag,
              [](const BlankFiller& filler) { return attestedCell(filler.isAttested); });
    return table;
}

} // namespace sukima
