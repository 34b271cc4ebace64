#include "core/project/suggestions.h"

#include "core/formats/table_layout.h"
#include "core/frames/senses.h"
#include "core/project/clause_cache.h"
#include "core/project/senses_in_words.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

constexpr std::array wordsOfTriple{&TripleText::subject, &TripleText::verb, &TripleText::object};

} // namespace

const std::string& Suggestion::word(TripleColumn column) const {
    return triple.*wordsOfTriple[column];
}

Suggester::Suggester(Snapshot project, TripleColumn blank, FitWish wish, Progress& progress)
    : project_(std::move(project)), blank_(blank), wish_(wish),
      mixed_(mixedModelOf(project_, blank, progress)), clauses_(mixed_, &mixed_->clauses()) {
    if (wish_.isBinding) {
        wish_.id = project_.frameFit(wish_.id).first;
    }
}

Suggester::Query Suggester::ask(std::span<const std::string, 3> typed, Progress& progress) const {
    Query query;
    for (const TripleColumn column : tripleColumns) {
        if (column != blank_) {
            query.words[column] = clauses_->require(column, typed[column]);
        }
    }
    chooseFit(query, progress);
    findInFit(query);
    return query;
}

void Suggester::chooseFit(Query& query, Progress& progress) const {
    const std::uint32_t verb = query.words[VerbColumn];
    // Whether it has both words; whether it is the one wished for. Later fits win ties.
    std::pair best(false, false);
    for (const auto& [id, frames] : project_.frameFits) {
        const bool knowsVerb = verb == noIndex
                                   ? frames->fit.words[VerbColumn].size() > 1
                                   : wordInFit(*clauses_, frames->fit, VerbColumn, verb) != noIndex;
        Query tried{query.words, id, frames};
        findInFit(tried);
        const std::pair merit(obstacleTo(tried).empty(), id == wish_.id);
        if (wish_.isBinding ? id == wish_.id : knowsVerb && merit >= best) {
            query = std::move(tried);
            best = merit;
        }
    }
    if (query.frames || verb == noIndex) {
        return;
    }
    std::vector verbs{std::string(clauses_->verbs[verb])};
    SpelledTuples data = clauses_->tuples(verbs);
    if (data.words[SubjectColumn].size() > 0 && data.words[ObjectColumn].size() > 0) {
        query.frames = share(FrameFit{std::move(verbs),
                                      fitSenses(*clauses_, std::move(data), {.seed = wish_.seed}, progress)});
    }
}

void Suggester::findInFit(Query& query) const {
    for (const TripleColumn column : tripleColumns) {
        query.inFit[column] =
            query.frames ? wordInFit(*clauses_, query.frames->fit, column, query.words[column]) : noIndex;
    }
}

Message Suggester::obstacleTo(const Query& query) const {
    if (!query.frames) {
        return blank_ == VerbColumn
                   ? Message::tr("The paper's models need classes of several verbs to suggest one. Find the "
                                 "classes of all verbs first.")
                   : Message::tr("The verb has too few examples for classes, which the paper's models need.");
    }
    for (const TripleColumn column : {VerbColumn, SubjectColumn, ObjectColumn}) {
        if (column != blank_ && query.inFit[column] == noIndex) {
            return Message::tr("The classes do not have “%1” in that position, so the paper's models cannot "
                               "answer. The classes of all verbs may have it.")
                .arg(clauses_->wordsOf(column)[query.words[column]]);
        }
    }
    return {};
}

std::vector<double> Suggester::classLifts(const Query& query) const {
    // Classes smooth too much to be believed in full.
    constexpr double trust = 0.5;
    if (!obstacleTo(query).empty()) {
        return {};
    }
    const ClassFit& fit = query.frames->fit;
    Words pivotAlone = query.inFit;
    pivotAlone[mixed_->partner()] = noIndex;
    const Prediction with(fit.classes, query.inFit, blank_, SuggestionModel::Bayes);
    const Prediction without(fit.classes, pivotAlone, blank_, SuggestionModel::Bayes);
    std::vector<double> lifts(mixed_->counts().size(), 1);
    for (std::uint32_t word = 0; word < lifts.size(); ++word) {
        const std::uint32_t known =
            mixed_->counts()[word] > 0 ? wordInFit(*clauses_, fit, blank_, word) : noIndex;
        if (known != noIndex) {
            lifts[word] = 1 - trust + trust * ratio(with.score(known), without.score(known));
        }
    }
    return lifts;
}

bool Suggester::maySuggest(std::uint32_t word) const {
    if (blank_ == VerbColumn) {
        return true;
    }
    const std::uint32_t countsAs = clauses_->pools.countsAs[word];
    return countsAs != noIndex && (countsAs == word || !isPronoun(clauses_->pools.kinds[word])) &&
           !isPool(clauses_->nouns[word]);
}

std::uint32_t Suggester::leadingClass(const Query& query, SuggestionModel model,
                                      std::string_view word) const {
    const ClassFit& fit = query.frames->fit;
    const std::vector<double> terms =
        Prediction(fit.classes, query.inFit, blank_, model).contributions(fit.words[blank_].find(word));
    return static_cast<std::uint32_t>(std::ranges::max_element(terms) - terms.begin());
}

Message Suggester::mixedReason(const Query& query, const MixedModel::Candidate& candidate,
                               double lift) const {
    constexpr double notable = 1.2;
    const CountedWords& pivots = clauses_->wordsOf(mixed_->pivot());
    const std::string_view pivot = pivots[query.words[mixed_->pivot()]];
    const std::string_view partner = clauses_->nouns[query.words[mixed_->partner()]];
    if (candidate.together > 0) {
        return Message::tr("Seen with both words");
    }
    Message source = Message::tr("Common in this position");
    if (candidate.withPivot > 0) {
        source = Message::tr("Seen with “%1” (%2×)").arg(pivot).arg(std::llround(candidate.withPivot));
    } else if (candidate.similarPivot != noIndex) {
        source = Message::tr("Seen with the similar “%1”").arg(pivots[candidate.similarPivot]);
    }
    if (lift > std::max(notable, candidate.partnerFit)) {
        return Message::tr("%1; in a class that “%2” favours").arg(std::move(source)).arg(partner);
    }
    return candidate.partnerFit > notable
               ? Message::tr("%1; goes with words like “%2”").arg(std::move(source)).arg(partner)
               : source;
}

std::vector<Suggestion> Suggester::suggest(const Query& query, SuggestionModel model, std::size_t most,
                                           double leastCount) const {
    const bool isMixed = model == SuggestionModel::Mixed;
    if (Message obstacle = obstacleTo(query); !isMixed && !obstacle.empty()) {
        throw Error(std::move(obstacle));
    }
    const CountedWords& words = clauses_->wordsOf(blank_);
    const std::vector<double> lifts = isMixed ? classLifts(query) : std::vector<double>();
    std::vector<MixedModel::Candidate> candidates = mixed_->predict(query.words, lifts);
    if (!isMixed) {
        const Prediction prediction(query.frames->fit.classes, query.inFit, blank_, model);
        for (std::uint32_t word = 0; word < candidates.size(); ++word) {
            const std::uint32_t known = query.frames->fit.words[blank_].find(words[word]);
            candidates[word].probability = known == noIndex ? 0 : prediction.score(known);
        }
    }
    std::vector<Suggestion> suggestions;
    for (const std::uint32_t word : orderByDescending(
             candidates.size(), [&](std::uint32_t index) { return candidates[index].probability; })) {
        const MixedModel::Candidate& candidate = candidates[word];
        if (suggestions.size() == most || candidate.probability == 0) {
            break;
        }
        if (mixed_->counts()[word] < leastCount || !maySuggest(word)) {
            continue;
        }
        Clause clause{query.words};
        clause.words[blank_] = word;
        suggestions.push_back(
            {instanceOf(*clauses_, clause).words, candidate.probability,
             static_cast<std::uint64_t>(candidate.together),
             static_cast<std::uint64_t>(mixed_->counts()[word]),
             isMixed ? mixedReason(query, candidate, lifts.empty() ? 1 : lifts[word])
                     : Message::tr("Through class %1").arg(leadingClass(query, model, words[word]) + 1)});
    }
    return suggestions;
}

std::vector<std::optional<double>> Suggester::rate(std::span<const TripleText> rows, SuggestionModel model,
                                                   Progress& progress) const {
    // Rows that give the same two words share one prediction, and those with the same verb one fit.
    std::map<Words, std::vector<std::pair<std::uint32_t, std::uint32_t>>> asked;
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        progress.check();
        Words words{};
        for (const TripleColumn column : tripleColumns) {
            words[column] = clauses_->find(column, rows[row].*wordsOfTriple[column]);
        }
        if (!contains(words, noIndex)) {
            const std::uint32_t word = std::exchange(words[blank_], noIndex);
            asked[words].emplace_back(row, word);
        }
    }
    std::map<std::uint32_t, Query> ofVerb;
    std::vector<Query> queries;
    for (const auto& [words, answers] : asked) {
        const auto [known, isNew] = ofVerb.try_emplace(words[VerbColumn], Query{words});
        if (isNew && model != SuggestionModel::Mixed) {
            std::tie(known->second.fit, known->second.frames) = project_.frameFit(wish_.id);
        } else if (isNew) {
            chooseFit(known->second, progress);
        }
        findInFit(queries.emplace_back(Query{words, known->second.fit, known->second.frames}));
    }
    std::vector<std::optional<double>> scores(rows.size());
    progress.begin(Message::tr("Rating"), queries.size());
    forEachChunk(queries.size(), 1, [&](std::uint32_t index, std::uint32_t) {
        const Query& query = queries[index];
        const std::vector<MixedModel::Candidate> mixed = model == SuggestionModel::Mixed
                                                             ? mixed_->predict(query.words, classLifts(query))
                                                             : std::vector<MixedModel::Candidate>();
        for (const auto& [row, word] : asked.at(query.words)) {
            if (mixed.empty()) {
                scores[row] = paperScore(query, model, word);
            } else if (mixed[word].probability > 0) {
                scores[row] = mixed[word].probability;
            }
        }
        progress.advance();
    });
    return scores;
}

std::optional<double> Suggester::paperScore(const Query& query, SuggestionModel model,
                                            std::uint32_t word) const {
    const std::uint32_t known =
        obstacleTo(query).empty() ? wordInFit(*clauses_, query.frames->fit, blank_, word) : noIndex;
    if (known == noIndex) {
        return std::nullopt;
    }
    return Prediction(query.frames->fit.classes, query.inFit, blank_, model).score(known);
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

} // namespace sukima
