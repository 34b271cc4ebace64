#include "core/project/suggestions.h"

#include "core/formats/table_layout.h"
#include "core/frames/word_lookup.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

constexpr std::array allColumns{SubjectColumn, VerbColumn, ObjectColumn};

std::array<std::uint32_t, 3> wordsOf(const Triple& triple) {
    return {triple.subject, triple.verb, triple.object};
}

} // namespace

Suggester::Suggester(Snapshot project, FitId fit)
    : project_(std::move(project)), frames_(project_.frameFit(fit).second) {}

Suggester::Words Suggester::require(std::span<const std::string, 3> typed, TripleColumn blank) const {
    Words words{noIndex, noIndex, noIndex};
    for (const TripleColumn column : allColumns) {
        if (column != blank) {
            words[column] = requireWord(frames_->fit.words[column], frames_->fit.classes.counts[column],
                                        column, typed[column], project_.corpus->lexicon);
        }
    }
    return words;
}

std::vector<Suggestion> Suggester::suggest(Words given, TripleColumn blank, SuggestionModel model,
                                           std::size_t most, double leastCount) const {
    const ClassFit& fit = frames_->fit;
    const Corpus& corpus = *project_.corpus;
    Words inCorpus{};
    for (const TripleColumn column : allColumns) {
        inCorpus[column] =
            column == blank ? noIndex : corpus.tripleWords.find(fit.words[column][given[column]]);
    }
    const TripleFilter filter(corpus, project_.notebook->triples);
    KeyMap<std::uint64_t> attestations;
    for (const Triple& triple : corpus.triples) {
        Words words = wordsOf(triple);
        const std::uint32_t candidate = std::exchange(words[blank], noIndex);
        if (words == inCorpus && filter.admits(triple)) {
            attestations[candidate] += triple.count;
        }
    }
    std::vector<Suggestion> suggestions;
    for (const Prediction::Candidate& candidate :
         Prediction(fit.classes, given, blank, model).best(most, leastCount)) {
        given[blank] = candidate.word;
        const auto spelled = [&](TripleColumn column) {
            return std::string(fit.words[column][given[column]]);
        };
        suggestions.push_back(
            {{spelled(SubjectColumn), spelled(VerbColumn), spelled(ObjectColumn)},
             candidate.word,
             candidate.score,
             valueOr<std::uint64_t>(attestations, corpus.tripleWords.find(spelled(blank)), 0),
             static_cast<std::uint64_t>(fit.classes.counts[blank][candidate.word])});
    }
    return suggestions;
}

std::vector<std::optional<double>> Suggester::rate(std::span<const TripleText> rows, SuggestionModel model,
                                                   Progress& progress) const {
    std::vector<std::optional<double>> scores(rows.size());
    progress.begin(Message::tr("Rating"), rows.size());
    forEachChunk(rows.size(), 512, [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t row = begin; row < end; ++row) {
            const auto find = [&](TripleColumn column, const std::string& typed) {
                return findWord(frames_->fit.words[column], column, typed, project_.corpus->lexicon);
            };
            const Words words{find(SubjectColumn, rows[row].subject), find(VerbColumn, rows[row].verb),
                              find(ObjectColumn, rows[row].object)};
            if (!contains(words, noIndex)) {
                scores[row] =
                    Prediction(frames_->fit.classes, words, ObjectColumn, model).score(words[ObjectColumn]);
            }
        }
        progress.advance(end - begin);
    });
    return scores;
}

std::vector<TripleText> readStimuli(const Input& input, const ImportOptions& options, Progress& progress) {
    const Sheet sheet = readSheet(input, options.encoding, progress);
    ImportOptions asTriples = options;
    asTriples.format = Format::Triples;
    TableLayout layout = layoutOf(sheet, asTriples);
    if (!layout.holdsTriples() && !layout.hasHeader && options.columns.empty() && layout.roles.size() >= 3) {
        layout.roles = {ColumnRole::Subject, ColumnRole::Verb, ColumnRole::Object};
    }
    if (!layout.holdsTriples() || layout.firstDataRow() >= sheet.rowCount()) {
        throw Error(Message::tr("%1: there are no rows to rate. The table needs columns headed “subject”, "
                                "“verb” and “object”.")
                        .arg(input.name));
    }
    std::vector<TripleText> rows;
    for (std::uint32_t row = layout.firstDataRow(); row < sheet.rowCount(); ++row) {
        const auto cell = [&](ColumnRole role) { return std::string(sheet.cell(row, layout.column(role))); };
        rows.push_back({cell(ColumnRole::Subject), cell(ColumnRole::Verb), cell(ColumnRole::Object)});
    }
    return rows;
}

bool isStale(const Snapshot& project, const FrameFit& frames) {
    return selectTriples(*project.corpus, project.notebook->triples, frames.verbs).checksum() !=
           frames.fit.checksum;
}

std::vector<std::uint32_t> examplesOfClass(const Snapshot& project, const FrameFit& frames,
                                           std::uint32_t latentClass, std::size_t most, Progress& progress) {
    constexpr std::size_t mostConsidered = 300'000;
    const Corpus& corpus = *project.corpus;
    const TripleFilter filter(corpus, project.notebook->triples);
    std::vector<std::tuple<bool, double, std::uint32_t>> found;
    for (std::uint32_t index = 0; index < std::min(corpus.triples.size(), mostConsidered); ++index) {
        progress.check();
        const Triple& triple = corpus.triples[index];
        Suggester::Words words = wordsOf(triple);
        for (const TripleColumn column : allColumns) {
            words[column] = frames.fit.words[column].find(corpus.tripleWords[words[column]]);
        }
        if (contains(words, noIndex) || !filter.admits(triple)) {
            continue;
        }
        const std::vector<double> joint = frames.fit.classes.joint(words);
        if (std::ranges::max(joint) == joint[latentClass]) {
            found.emplace_back(triple.sentence == noIndex, -joint[latentClass], index);
        }
    }
    std::ranges::sort(found);
    keepFirst(found, most);
    std::vector<std::uint32_t> examples(found.size());
    std::ranges::transform(found, examples.begin(), [](const auto& entry) { return std::get<2>(entry); });
    return examples;
}

} // namespace sukima
