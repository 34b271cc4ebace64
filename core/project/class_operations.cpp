#include "core/project/class_operations.h"

#include "core/project/class_names.h"
#include "core/project/clause_cache.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// The names whose fit could not be rebuilt wait for any fit that has their classes.
void adoptOrphans(const Snapshot& project, Notebook& notebook, FitId id) {
    std::set<FitId> gone;
    for (const auto& [key, name] : notebook.classNames) {
        if (project.classFit(key.fit) == nullptr) {
            gone.insert(key.fit);
        }
    }
    for (const FitId from : gone) {
        passNames(notebook, from, id, *project.classFit(id), Inheritance::TakeWhatFits);
    }
}

} // namespace

Snapshot countTopics(const Snapshot& project, bool includesTopics, Progress& progress) {
    Notebook notebook = *project.notebook;
    notebook.triples.includesTopics = includesTopics;
    return project.with(std::move(notebook), progress);
}

Snapshot poolWords(const Snapshot& project, Pooling pronouns, Pooling names, Progress& progress) {
    Notebook notebook = *project.notebook;
    notebook.triples.pronouns = pronouns;
    notebook.triples.names = names;
    return project.with(std::move(notebook), progress);
}

Snapshot excludeTriples(const Snapshot& project, std::span<const TripleText> triples, bool excludes,
                        Progress& progress) {
    Notebook notebook = *project.notebook;
    for (TripleText triple : triples) {
        triple.subjectIsTopic = false;
        if (excludes) {
            notebook.triples.excluded.insert(std::move(triple));
        } else {
            notebook.triples.excluded.erase(triple);
        }
    }
    return project.with(std::move(notebook), progress);
}

FrameFit fitFrames(const Snapshot& project, std::vector<std::string> verbs, const FitSettings& settings,
                   Progress& progress, const StepListener& listener) {
    return fitFrames(*clausesOf(project, progress), std::move(verbs), settings, progress, listener);
}

Snapshot addFrameFit(const Snapshot& project, FrameFit fit, Progress& progress) {
    const FitId id = project.lastIds.fit + 1;
    FitId earlier = 0;
    for (const auto& [other, frames] : project.frameFits) {
        if (std::ranges::is_permutation(frames->verbs, fit.verbs)) {
            earlier = other;
        }
    }
    Notebook notebook = *project.notebook;
    passNames(notebook, earlier, id, fit.fit, Inheritance::Copy);
    Snapshot next = project;
    next.frameFits[id] = share(std::move(fit));
    adoptOrphans(next, notebook, id);
    return next.with(std::move(notebook), progress);
}

SlotFit fitSlotClasses(const Snapshot& project, const Concordance& concordance, FillerPart part,
                       const FitSettings& settings, Progress& progress) {
    const auto classOf = [&](std::string_view word) -> std::optional<std::uint32_t> {
        // The classes of a smaller corpus are mostly chance.
        constexpr std::uint32_t fewestWords = 100'000;
        if (!project.model || project.corpus->wordCount() < fewestWords) {
            return std::nullopt;
        }
        const NormalisedModel& model = project.model->normalised;
        const Symbol symbol = project.growth->tree.table.spellings.find(word);
        return symbol < model.tokens.unknown() ? std::optional(model.speller->wordClass(symbol))
                                               : std::nullopt;
    };
    SlotFit fit = fitSlotClasses(project.view(), concordance, part, settings, *clausesOf(project, progress),
                                 classOf, progress);
    fit.first = {concordance.query.pattern, project.identity()};
    return fit;
}

Snapshot setSlotFit(const Snapshot& project, SlotFit fit, Progress& progress) {
    const FitId earlier = project.slotFitFor(fit.query);
    const FitId id = project.lastIds.fit + 1;
    Notebook notebook = *project.notebook;
    passNames(notebook, earlier, id, fit.fit, Inheritance::TakeAll);
    Snapshot next = project;
    next.slotFits.erase(earlier);
    next.slotFits[id] = share(std::move(fit));
    adoptOrphans(next, notebook, id);
    return next.with(std::move(notebook), progress);
}

Snapshot removeFit(const Snapshot& project, FitId id, Progress& progress) {
    if (project.classFit(id) == nullptr) {
        throw Error(Message::tr("The project has no fit numbered %1.").arg(id));
    }
    Notebook notebook = *project.notebook;
    for (const auto& [key, name] : project.notebook->classNames) {
        if (key.fit == id) {
            eraseName(notebook, key);
        }
    }
    Snapshot next = project;
    next.frameFits.erase(id);
    next.slotFits.erase(id);
    return next.with(std::move(notebook), progress);
}

Snapshot nameClass(const Snapshot& project, ClassKey key, const std::string& name, Progress& progress) {
    const ClassFit* fit = project.classFit(key.fit);
    if (fit == nullptr) {
        throw Error(Message::tr("The project has no fit numbered %1.").arg(key.fit));
    }
    if (key.index >= fit->classes.classCount()) {
        throw Error(Message::tr("The fit has classes 1 to %1.").arg(fit->classes.classCount()));
    }
    Notebook notebook = *project.notebook;
    for (const auto& [other, spare] : project.notebook->classNames) {
        if (other.fit == key.fit && other.isSpare() && spare.text == name) {
            moveName(notebook, other, key);
        }
    }
    notebook.classNames[key] = {name, wordsOfClass(*fit, key.index)};
    return project.with(std::move(notebook), progress);
}

Snapshot dropSpareNames(const Snapshot& project, FitId id, Progress& progress) {
    Notebook notebook = *project.notebook;
    for (const auto& [key, name] : project.notebook->classNames) {
        if (key.fit == id && key.isSpare()) {
            eraseName(notebook, key);
        }
    }
    return project.with(std::move(notebook), progress);
}

Message spareNamesNote(const Snapshot& project, FitId id) {
    const std::vector<std::string> names = project.notebook->spareNames(id);
    if (names.empty()) {
        return {};
    }
    return Message::tr(
               "No class of this fit is like the one that you called: %1. The names are kept for a later "
               "fit, or for you to give again.")
        .arg(join(names, ", "));
}

} // namespace sukima
