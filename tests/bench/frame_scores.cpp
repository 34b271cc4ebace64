#include "tests/bench/frame_scores.h"

#include "core/project/class_operations.h"
#include "core/project/clause_cache.h"
#include "core/project/senses_in_words.h"
#include "core/project/suggestions.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <fstream>

namespace sukima {
namespace {

constexpr std::size_t listLength = 10;

using ObjectCounts = std::map<std::string, double>;

/// Where the tenth place is tied, the chance that a random order puts it in.
double chanceOfBeingListed(const ObjectCounts& counts, const std::string& object) {
    const auto own = counts.find(object);
    if (own == counts.end()) {
        return 0;
    }
    double above = 0;
    double level = 0;
    for (const auto& [other, count] : counts) {
        above += count > own->second ? 1 : 0;
        level += count == own->second ? 1 : 0;
    }
    return std::clamp((listLength - above) / level, 0.0, 1.0);
}

} // namespace

NamedScores scoreSuggestions(const Snapshot& project, const std::string& heldOut, Progress& progress) {
    const Shared<Clauses> clauses = clausesOf(project, progress);
    const auto merged = [&](TripleColumn column, const std::string& word) {
        const std::uint32_t id = clauses->wordsOf(column).spellings.find(word);
        return id == noIndex ? "" : std::string(clauses->wordsOf(column)[clauses->wordsOf(column).usual[id]]);
    };
    const auto mayBeListed = [&](const std::string& object) {
        return project.notebook->triples.pronouns == Pooling::Kept ||
               !isPronoun(clauses->pools.kinds[clauses->find(ObjectColumn, object)]);
    };
    std::map<std::string, ObjectCounts> asSpelled;
    std::map<std::string, ObjectCounts> asMerged;
    std::set<std::string> subjects;
    std::set<std::string> objects;
    for (const Triple& triple : project.corpus->triples) {
        const TripleText text = project.corpus->text(triple);
        subjects.insert(text.subject);
        if (mayBeListed(text.object)) {
            objects.insert(text.object);
            asSpelled[text.verb][text.object] += triple.count;
            asMerged[merged(VerbColumn, text.verb)][merged(ObjectColumn, text.object)] += triple.count;
        }
    }
    std::vector<TripleText> rows = readStimuli(Input::fromFile(heldOut), {}, progress);
    std::erase_if(rows, [&](const TripleText& row) {
        return !subjects.contains(row.subject) || !asSpelled.contains(row.verb) ||
               !objects.contains(row.object);
    });
    const Suggester suggester(project, ObjectColumn, {}, progress);
    const std::vector<std::array<double, 3>> hits = mapEach(rows.size(), [&](std::uint32_t index) {
        const TripleText& row = rows[index];
        const std::string object = merged(ObjectColumn, row.object);
        const std::vector<Suggestion> list =
            suggester.suggest(suggester.ask(std::array{row.subject, row.verb, row.object}, progress),
                              SuggestionModel::Mixed, listLength, 1);
        return std::array{
            real(std::ranges::count(list, object, [](const Suggestion& item) { return item.triple.object; })),
            chanceOfBeingListed(asSpelled.at(row.verb), row.object),
            chanceOfBeingListed(asMerged.at(merged(VerbColumn, row.verb)), object)};
    });
    NamedScores scores{
        {"suggested", 0}, {"commonest", 0}, {"commonest_merged", 0}, {"trials", real(rows.size())}};
    for (const std::array<double, 3>& hit : hits) {
        for (std::size_t kind = 0; kind < hit.size(); ++kind) {
            scores[kind].second += hit[kind] / real(rows.size());
        }
    }
    return scores;
}

NamedScores scoreContrasts(const Snapshot& project, const std::string& contrasts, Progress& progress) {
    const Shared<Clauses> clauses = clausesOf(project, progress);
    NamedScores scores;
    std::ifstream file(contrasts);
    for (std::string line; std::getline(file, line);) {
        const std::vector<std::string_view> words = splitAtSpaces(line);
        const ClassFit fit = fitFrames(project, {std::string(words.at(0))}, {}, progress).fit;
        const auto classOf = [&](std::string_view object) {
            const std::uint32_t word =
                wordInFit(*clauses, fit, ObjectColumn, clauses->find(ObjectColumn, object));
            if (word == noIndex) {
                return noIndex;
            }
            const std::vector<double> shares = fit.classes.classGivenWord(ObjectColumn, word);
            return static_cast<std::uint32_t>(std::ranges::max_element(shares) - shares.begin());
        };
        const std::array classes{classOf(words.at(1)), classOf(words.at(2)), classOf(words.at(3))};
        std::ranges::replace(line, ' ', ':');
        scores.emplace_back(
            line,
            !contains(classes, noIndex) && classes[0] == classes[1] && classes[0] != classes[2] ? 1 : 0);
    }
    return scores;
}

} // namespace sukima
