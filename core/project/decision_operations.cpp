#include "core/project/decision_operations.h"

#include "core/language/typed_text.h"
#include "core/project/corpus_operations.h"
#include "core/project/syntax_operations.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

void learnTreebank(Snapshot& project, const Treebank& treebank, Progress& progress) {
    Parser parser = project.parser();
    parser.learnt = project.taught;
    // The corpus may hold these very trees, and nothing is learnt from a sentence whose answer is known.
    parser.syntaxOf = [&](Sentence words) {
        const std::string language = languageOfTyped(*project.corpus, words);
        return rivalSyntax(language, std::move(words), {});
    };
    project.taught = share(learnFromTreebank(parser, treebank.sentences, treebank.seed, progress));
}

Snapshot withDecisionsLearnt(Snapshot project, const DecidedExamples& earlier, Progress& progress) {
    Parser parser = project.parser();
    parser.learnt = project.taught;
    project.examples = share(examplesFrom(parser, *project.decisions, earlier, progress));
    project.ranking = share(learnFromDecisions(*project.taught, *project.examples, progress));
    return project;
}

} // namespace

Snapshot decide(const Snapshot& project, Decision decision, WordIdentity identity, Progress& progress) {
    if (!fitsItsWords(decision)) {
        throw Error(
            Message::tr("That derivation or answer belongs to another sentence, so it was not saved."));
    }
    respellRules(decision, identity, project.identity());
    project.requireTree();
    std::vector<Decision> decisions = *project.decisions;
    decision.replaced = {};
    if (const Decision* earlier = project.decisionFor(decision.words)) {
        decision.replaced = earlier->replaced;
        decisions.erase(decisions.begin() + (earlier - project.decisions->data()));
    }
    Snapshot next = withDecidedSyntax(project, decision, progress);
    if (!decision.isBlank()) {
        decisions.push_back(std::move(decision));
    }
    next.decisions = share(std::move(decisions));
    return withDecisionsLearnt(std::move(next), *project.examples, progress);
}

void DecisionChange::applyTo(Decision& decision) const {
    if (startsOver) {
        startOver(decision);
    }
    for (const Constraint& answer : takenBack) {
        std::erase(decision.answers, answer);
    }
    for (const Constraint& answer : answers) {
        addAnswer(decision, answer);
    }
    if (verdict) {
        decision.verdict = *verdict;
        decision.accepted = accepted;
    }
    decision.note = note.value_or(decision.note);
}

Snapshot changeDecision(const Snapshot& project, const Sentence& words, const DecisionChange& change,
                        WordIdentity identity, Progress& progress) {
    Decision decision = project.decisionOn(words);
    respellRules(decision, project.identity(), identity);
    change.applyTo(decision);
    return decide(project, std::move(decision), identity, progress);
}

std::vector<GoldSentence> goldSentences(const Reading& treebank) {
    std::vector<GoldSentence> sentences;
    for (std::uint32_t index = 0; index < treebank.trees.size(); ++index) {
        if (!treebank.trees[index].empty()) {
            sentences.push_back({treebank.corpus.sentence(index), treebank.trees[index]});
        }
    }
    return sentences;
}

Snapshot teach(const Snapshot& project, const Reading& treebank, std::uint32_t limit, std::uint64_t seed,
               Progress& progress) {
    Treebank kept{treebank.source.name, treebank.source.file, readingOptionsOf(treebank.source), seed,
                  goldSentences(treebank)};
    std::erase_if(kept.sentences, [](const GoldSentence& gold) { return !isTeachable(gold.words.size()); });
    if (kept.sentences.empty()) {
        throw Error(Message::tr("%1: there are no trees of 3 to 60 words to learn from. Use a CoNLL-U, "
                                "Penn-style, KNP or CaboCha file.")
                        .arg(treebank.source.name));
    }
    if (limit > 0) {
        keepFirst(kept.sentences, limit);
        kept.options["limit"] = std::to_string(limit);
    }
    Snapshot next = project;
    learnTreebank(next, kept, progress);
    next.treebanks.push_back(share(std::move(kept)));
    next.hasLostTreebank = false;
    return relearnDecisions(std::move(next), progress);
}

Message teachingProblem(const Snapshot& project) {
    if (!project.hasLostTreebank) {
        return {};
    }
    return Message::tr("What the ranking learnt from a treebank no longer applies, and Sukima 0.1.0 did not "
                       "keep the treebank. Choose that file again (“teach” on the command line).");
}

Snapshot relearnDecisions(Snapshot project, Progress& progress) {
    return withDecisionsLearnt(std::move(project), {}, progress);
}

Snapshot relearnAll(Snapshot project, Progress& progress) {
    project.taught = share(FeatureWeights());
    for (const Shared<Treebank>& treebank : project.treebanks) {
        learnTreebank(project, *treebank, progress);
    }
    return relearnDecisions(std::move(project), progress);
}

Verdict verdictOn(const Snapshot& project, std::span<const Word> words) {
    const Decision* decision = project.decisionFor(words);
    return decision == nullptr ? Verdict::Open : decision->verdict;
}

std::vector<UncertainSentence> rankQueue(const Snapshot& project, std::uint32_t longest, Progress& progress) {
    const Corpus& corpus = *project.corpus;
    std::vector<std::uint32_t> sentences =
        Random(project.decisions->size()).permutation(corpus.sentences.size());
    std::erase_if(sentences, [&](std::uint32_t index) { return corpus.sentences[index].size() > longest; });
    keepFirst(sentences, mostQueued);
    return rankByUncertainty(project.parser(), corpus, sentences, progress);
}

} // namespace sukima
