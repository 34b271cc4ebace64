#include "core/language/corpus_syntax.h"

#include "core/language/analysers.h"
#include "core/language/arguments.h"
#include "core/language/english/english.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/syntax_update.h"

namespace sukima {
namespace {

bool hasAnalysersLemmas(TreeOrigin origin) {
    return origin == TreeOrigin::AnalyserWithLemmas || origin == TreeOrigin::AnalyserWithTags;
}

bool hasGivenLemmas(const Corpus& corpus, Span sentences) {
    const auto differs = [&](WordId id) { return corpus.lexicon.form(id) != corpus.lexicon.lemma(id); };
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        const TreeOrigin origin = corpus.trees.origin(index);
        if ((origin == TreeOrigin::File || origin == TreeOrigin::Analyser) &&
            std::ranges::any_of(corpus.sentences[index], differs)) {
            return true;
        }
    }
    return false;
}

struct SourcePlan {
    Span sentences;
    const LanguageRules* rules = nullptr;
    Shared<Analyser> analyser;
    bool hasLemmas = false;
    bool isKnp = false;
    bool keepsTriples = false;
};

SourcePlan planFor(const Corpus& corpus, const Source& source, Shared<Analyser> analyser) {
    const Span sentences = corpus.sentencesOf(source.id);
    return {sentences,
            &rulesFor(source.language),
            std::move(analyser),
            hasGivenLemmas(corpus, sentences),
            source.format == "knp",
            source.keepsTriples};
}

struct Outcome {
    Sentence words;
    SyntaxTree tree;
    std::optional<std::vector<TripleText>> triples; ///< If they replace those that the sentence had.
};

/// As it was before the analyser saw it.
Outcome unanalysed(const Corpus& corpus, std::uint32_t index, EarlierAnalysis earlier) {
    Outcome outcome{corpus.sentence(index), corpus.trees[index]};
    if (earlier == EarlierAnalysis::Kept || !isAnalysers(outcome.tree.origin)) {
        return outcome;
    }
    for (Word& word : outcome.words) {
        if (hasAnalysersLemmas(outcome.tree.origin)) {
            word.lemma = word.form;
        }
        if (outcome.tree.origin == TreeOrigin::AnalyserWithTags) {
            word.tag = PartOfSpeech::Unknown;
        }
    }
    outcome.tree = {.constituents = std::move(outcome.tree.constituents)};
    outcome.triples.emplace();
    return outcome;
}

bool isUnlabelled(const SyntaxTree& tree) {
    return std::ranges::count(tree.dependencies, unlabelled, &Dependency::relation) > 0;
}

/// Whether the triples that it has are better than its tree would give: KNP's case annotation also names
/// arguments that stand far from their verbs.
bool hasBetterTriples(const SyntaxTree& tree, const SourcePlan& plan) {
    if (tree.dependencies.empty()) {
        return !plan.analyser;
    }
    return plan.isKnp && !isUnlabelled(tree);
}

bool needsAnalyser(const Outcome& outcome, const SourcePlan& plan) {
    return !plan.hasLemmas || outcome.tree.dependencies.empty() || isUnlabelled(outcome.tree) ||
           std::ranges::count(outcome.words, PartOfSpeech::Unknown, &Word::tag) == std::ssize(outcome.words);
}

/// Moves the words and dependencies out, and notes who is about to supply what.
SentenceSyntax handOver(Outcome& outcome, bool hasLemmas) {
    const bool hasTags = std::ranges::any_of(
        outcome.words, [](const Word& word) { return word.tag != PartOfSpeech::Unknown; });
    if (outcome.tree.dependencies.empty()) {
        const TreeOrigin withLemmas = hasTags ? TreeOrigin::AnalyserWithLemmas : TreeOrigin::AnalyserWithTags;
        outcome.tree.origin = hasLemmas ? TreeOrigin::Analyser : withLemmas;
    }
    for (Word& word : outcome.words) {
        if (word.lemma == word.form && (!hasLemmas || word.tag == PartOfSpeech::Unknown)) {
            word.lemma.clear();
        }
    }
    return {std::move(outcome.words), std::move(outcome.tree.dependencies)};
}

std::vector<Outcome> analyseSpan(const Corpus& corpus, Span sentences, const SourcePlan& plan,
                                 EarlierAnalysis earlier) {
    std::vector<Outcome> outcomes;
    std::vector<SentenceSyntax> wanted;
    std::vector<std::size_t> places;
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        Outcome& outcome = outcomes.emplace_back(unanalysed(corpus, index, earlier));
        const bool isUnseen = outcome.tree.origin == TreeOrigin::File;
        if (isUnseen && !hasBetterTriples(outcome.tree, plan)) {
            outcome.triples.emplace();
        }
        if (isUnseen && plan.analyser && needsAnalyser(outcome, plan)) {
            places.push_back(outcomes.size() - 1);
            wanted.push_back(
                handOver(outcome, plan.hasLemmas && !hasAnalysersLemmas(corpus.trees.origin(index))));
        }
    }
    if (!wanted.empty()) {
        plan.rules->analyse(*plan.analyser, wanted, Rivals::Omitted);
    }
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        outcomes[places[at]].words = std::move(wanted[at].words);
        outcomes[places[at]].tree.dependencies = std::move(wanted[at].dependencies);
    }
    for (Outcome& outcome : outcomes) {
        if (plan.keepsTriples) {
            outcome.triples.reset();
        } else if (outcome.triples) {
            outcome.triples = triplesIn({outcome.words, outcome.tree.dependencies}, *plan.rules);
        }
    }
    return outcomes;
}

/// Sentences that one core takes at once.
struct Task {
    const SourcePlan* plan = nullptr;
    Span sentences;
};

std::vector<Task> tasksFor(const Corpus& corpus, std::span<const SourcePlan> plans) {
    constexpr std::uint32_t wordsInTask = 8000;
    std::vector<Task> tasks;
    for (const SourcePlan& plan : plans) {
        std::uint32_t begin = plan.sentences.begin;
        for (std::uint32_t end = begin + 1; end <= plan.sentences.end; ++end) {
            if (end == plan.sentences.end ||
                corpus.sentences.start(end) - corpus.sentences.start(begin) >= wordsInTask) {
                tasks.push_back({&plan, {begin, end}});
                begin = end;
            }
        }
    }
    return tasks;
}

void runTasks(Corpus& corpus, std::span<const Task> tasks, EarlierAnalysis earlier, Progress& progress) {
    // Results are bulky until the corpus has taken them in.
    const std::size_t tasksInWave = std::size_t{16} * threadCount();
    SyntaxUpdate update(corpus);
    for (std::size_t first = 0; first < tasks.size(); first += tasksInWave) {
        const std::span<const Task> wave = tasks.subspan(first, std::min(tasksInWave, tasks.size() - first));
        const std::vector<std::vector<Outcome>> results = mapEach(wave.size(), [&](std::uint32_t at) {
            progress.advance(wave[at].sentences.size());
            return analyseSpan(corpus, wave[at].sentences, *wave[at].plan, earlier);
        });
        for (std::size_t at = 0; at < wave.size(); ++at) {
            std::uint32_t index = wave[at].sentences.begin;
            for (const Outcome& outcome : results[at]) {
                update.set(index++, outcome.words, outcome.tree, outcome.triples);
            }
        }
    }
    update.finish();
}

std::uint32_t countWithoutTrees(const Corpus& corpus, Span sentences) {
    std::uint32_t count = 0;
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        count += corpus.trees.hasDependencies(index) ? 0 : 1;
    }
    return count;
}

} // namespace

std::string languageToAnalyse(const Corpus& corpus, const Source& source) {
    constexpr std::uint32_t sampleSize = 50;
    if (!source.language.empty() || source.options.contains("language")) {
        return source.language;
    }
    const Span sentences = corpus.sentencesOf(source.id);
    Sentence sample;
    for (std::uint32_t index = sentences.begin; index < sentences.end;
         index += sentences.size() / sampleSize + 1) {
        std::ranges::move(corpus.sentence(index), std::back_inserter(sample));
    }
    return readsAsEnglish(sample) ? "en" : "";
}

std::vector<Message> analyseSources(Corpus& corpus, const std::set<SourceId>& sources,
                                    EarlierAnalysis earlier, Progress& progress) {
    std::map<std::string, FoundAnalyser> analysers;
    std::vector<SourcePlan> plans;
    std::size_t total = 0;
    for (Source& source : corpus.sources) {
        if (sources.contains(source.id) && corpus.sentencesOf(source.id).size() > 0) {
            source.language = languageToAnalyse(corpus, source);
            if (!analysers.contains(source.language)) {
                analysers[source.language] = findAnalyser(source.language);
            }
            plans.push_back(planFor(corpus, source, analysers[source.language].analyser));
            total += plans.back().sentences.size();
        }
    }
    progress.begin(Message::tr("Analysing the sentences"), total);
    runTasks(corpus, tasksFor(corpus, plans), earlier, progress);

    std::vector<Message> problems;
    for (const SourcePlan& plan : plans) {
        Message& problem =
            analysers[corpus.source(corpus.origins[plan.sentences.begin].source).language].problem;
        if (!problem.empty() && countWithoutTrees(corpus, plan.sentences) > 0) {
            problems.push_back(std::exchange(problem, {}));
        }
    }
    return problems;
}

void analyseAgain(Corpus& corpus, std::uint32_t index) {
    const Source& source = corpus.source(corpus.origins[index].source);
    SourcePlan plan = planFor(corpus, source, findAnalyser(source.language).analyser);
    plan.keepsTriples = plan.keepsTriples && !corpus.triplesOf(index).empty();
    if (plan.analyser) {
        const Outcome outcome =
            analyseSpan(corpus, {index, index + 1}, plan, EarlierAnalysis::Discarded).front();
        corpus.replaceSentence(index, outcome.words, corpus.texts.written(index), outcome.tree,
                               outcome.triples.value_or(corpus.triplesOf(index)));
    }
}

std::vector<SyntaxGap> syntaxGaps(const Corpus& corpus) {
    std::map<std::string, std::uint32_t> counts;
    for (const Source& source : corpus.sources) {
        if (const std::uint32_t count = countWithoutTrees(corpus, corpus.sentencesOf(source.id)); count > 0) {
            counts[languageToAnalyse(corpus, source)] += count;
        }
    }
    std::vector<SyntaxGap> gaps;
    for (const auto& [language, count] : counts) {
        gaps.push_back({language, count, findAnalyser(language).problem});
    }
    return gaps;
}

SentenceSyntax syntaxWithRivals(const Corpus& corpus, std::uint32_t index) {
    const std::string& language = corpus.source(corpus.origins[index].source).language;
    std::array<SentenceSyntax, 1> afresh{{{corpus.sentence(index)}}};
    if (const Shared<Analyser> analyser = findAnalyser(language).analyser;
        analyser && corpus.trees.hasDependencies(index)) {
        rulesFor(language).analyse(*analyser, afresh, Rivals::Weighed);
    }
    afresh.front().rivals.resize(corpus.sentences[index].size());
    for (std::size_t word = 0; word < afresh.front().dependencies.size(); ++word) {
        std::erase_if(afresh.front().rivals[word], [&](Rival rival) {
            constexpr double leastShown = 0.001;
            return rival.probability < leastShown && rival.head != afresh.front().dependencies[word].head;
        });
    }
    return {corpus.sentence(index), corpus.trees[index].dependencies, std::move(afresh.front().rivals)};
}

} // namespace sukima
