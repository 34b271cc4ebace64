#include "core/project/rebuilding.h"

#include "core/project/class_names.h"
#include "core/project/operations.h"

namespace sukima {
namespace {

/// Why the work failed; empty if it did not. Cancelling is not caught.
Message attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message::tr("There is not enough memory.");
    }
}

Snapshot refit(const Snapshot& project, const FitRecipe& recipe, Progress& progress) {
    Snapshot next = project;
    if (recipe.query) {
        SlotFit fit = fitSlotClasses(project, project.concordance(*recipe.query, progress), recipe.part,
                                     recipe.settings, progress);
        fit.first = recipe.first;
        next.slotFits[recipe.id] = share(std::move(fit));
    } else {
        next.frameFits[recipe.id] = share(fitFrames(project, recipe.verbs, recipe.settings, progress));
    }
    Notebook notebook = *project.notebook;
    passNames(notebook, recipe.id, recipe.id, *next.classFit(recipe.id), Inheritance::TakeAll);
    return next.with(std::move(notebook), progress);
}

} // namespace

Snapshot rebuild(Snapshot project, const MissingModels& missing, std::vector<Message>& news,
                 Progress& progress) {
    if (missing.tree) {
        const Message failure =
            attempt([&] { project = grow(project, project.growthSettings.value(), progress); });
        news.push_back(failure.empty()
                           ? Message::tr("The schema tree was grown again from the corpus as it is now.")
                           : Message::tr("The schema tree could not be grown again: %1").arg(failure));
    } else if (project.growth && (missing.taught || missing.ranking)) {
        const Message failure = attempt([&] {
            project = missing.taught ? relearnAll(project, progress) : relearnDecisions(project, progress);
        });
        if (!failure.empty()) {
            news.push_back(Message::tr("The ranking could not be learnt again: %1").arg(failure));
        }
    }
    for (const FitRecipe& recipe : missing.fits) {
        const Message failure = attempt([&] { project = refit(project, recipe, progress); });
        news.push_back(
            failure.empty()
                ? Message::tr("The classes of fit %1 were found again.").arg(recipe.id)
                : Message::tr("The classes of fit %1 could not be found again, but their names are "
                              "kept for a later fit: %2")
                      .arg(recipe.id)
                      .arg(failure));
    }
    return project;
}

} // namespace sukima
