#include "core/project/syntax_operations.h"

#include "core/language/analysers.h"
#include "core/language/arguments.h"
#include "core/language/typed_text.h"
#include "core/project/corpus_operations.h"
#include "core/project/respelling.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

bool hasWorkFor(const Corpus& corpus, const Source& source, EarlierAnalysis earlier) {
    const Span sentences = corpus.sentencesOf(source.id);
    for (std::uint32_t index = sentences.begin; index < sentences.end; ++index) {
        if (!corpus.trees.hasDependencies(index) ||
            (earlier == EarlierAnalysis::Discarded && corpus.trees.origin(index) != TreeOrigin::Corrected)) {
            return true;
        }
    }
    return false;
}

/// The project with its patterns spelled by form, which analysis does not change.
Snapshot spelledByForm(const Snapshot& project, Progress& progress) {
    Snapshot plain = project;
    plain.growthSettings.value().identity.byLemma = false;
    respellWork(project, plain, progress);
    Notebook notebook = *plain.notebook;
    for (FiledNote& filed : notebook.notes) {
        filed.first = {filed.query.pattern, plain.identity()};
    }
    plain.notebook = share(std::move(notebook));
    for (auto& [id, fit] : plain.slotFits) {
        SlotFit respelled = *fit;
        respelled.first = {fit->query.pattern, plain.identity()};
        fit = share(std::move(respelled));
    }
    return plain;
}

/// Sentences that were decided without tags get them too. Where words count by lemma, patterns follow the
/// new lemmas.
Snapshot withWorkCarriedOver(const Snapshot& before, const Snapshot& analysed, Progress& progress) {
    Snapshot work = before.identity().byLemma ? spelledByForm(before, progress) : before;
    std::vector<Decision> decisions = *work.decisions;
    for (Decision& decision : decisions) {
        progress.check();
        decision.words = taggedAsCorpus(*analysed.corpus, nullptr, std::move(decision.words));
    }
    work.decisions = share(std::move(decisions));
    Snapshot next = analysed;
    next.decisions = work.decisions;
    if (before.identity().byLemma) {
        work.corpus = analysed.corpus;
        work.encodeAs(work.identity());
        next.slotFits = work.slotFits;
        respellWork(work, next, progress);
        next.derive(analysed, progress);
    }
    return next;
}

bool liesUnder(std::span<const Dependency> tree, std::uint32_t word, std::uint32_t above) {
    while (word != noIndex && word != above) {
        word = tree[word].head;
    }
    return word == above;
}

void moveWord(std::span<Dependency> tree, std::uint32_t word, std::uint32_t head) {
    constexpr std::string_view unspecified = "dep";
    if (head == noIndex) {
        std::uint32_t root = word;
        while (tree[root].head != noIndex) {
            root = tree[root].head;
        }
        tree[root] = {word, std::string(unspecified)};
        tree[word] = {noIndex, "root"};
    } else if (liesUnder(tree, head, word)) {
        tree[head] = std::exchange(tree[word], {head, std::string(unspecified)});
    } else {
        tree[word] = {head, tree[word].head == noIndex ? std::string(unspecified) : tree[word].relation};
    }
}

std::string cleanLemma(const std::string& typed) {
    constexpr std::size_t longest = 200;
    std::string text(trim(cleanText(typed)));
    if (text.empty() || text.size() > longest || anyCharacter(text, isControl) ||
        text.find_first_of("\t\n") != std::string::npos) {
        throw Error(Message::tr("A lemma is one line of 1 to %1 bytes.").arg(longest));
    }
    return text;
}

void correctArc(std::span<Dependency> tree, const WordCorrection& correction) {
    if (tree.empty()) {
        throw Error(Message::tr("This sentence has no tree to correct."));
    }
    Dependency& arc = tree[correction.word];
    if (const std::uint32_t head = correction.head.value_or(arc.head); head != arc.head) {
        if (head == correction.word || (head != noIndex && head >= tree.size())) {
            throw Error(Message::tr("A word's head is another of the sentence's %1 words, or the root.")
                            .arg(tree.size()));
        }
        moveWord(tree, correction.word, head);
    }
    if (correction.relation) {
        const std::string relation = foldCase(trim(*correction.relation));
        if (relation.empty() || relation.starts_with(':') ||
            relation.find_first_not_of("abcdefghijklmnopqrstuvwxyz:") != std::string::npos) {
            throw Error(
                Message::tr("A relation is named as in Universal Dependencies, such as nsubj or acl:relcl."));
        }
        if ((relation == "root") != (arc.head == noIndex)) {
            throw Error(Message::tr(
                "A word has the relation “root” just when it has no head. Change its head first."));
        }
        arc.relation = relation;
    }
}

/// The triples of the corrected tree, with those from a file's annotation that neither it nor the old one
/// shows.
std::vector<TripleText> withAnnotated(std::vector<TripleText> after, std::span<const TripleText> before,
                                      std::vector<TripleText> stored) {
    std::erase_if(stored, [&](const TripleText& triple) {
        return contains(before, triple) || contains(after, triple);
    });
    after.insert(after.end(), stored.begin(), stored.end());
    return after;
}

/// The triples follow.
void putCorrected(Corpus& corpus, std::uint32_t index, const SentenceRecord& record) {
    std::vector<TripleText> triples = corpus.triplesOf(index);
    if (!record.tree.dependencies.empty()) {
        const Source& source = corpus.source(corpus.origins[index].source);
        const LanguageRules& rules = rulesFor(source.language);
        const bool isAnnotated = source.keepsTriples || source.format == "knp";
        triples = withAnnotated(triplesIn({record.words, record.tree.dependencies}, rules),
                                triplesIn({corpus.sentence(index), corpus.trees[index].dependencies}, rules),
                                isAnnotated ? triples : std::vector<TripleText>());
    }
    corpus.replaceSentence(index, record.words, record.written, record.tree, triples);
}

/// The tree nearest to `before` that agrees with the decision.
SyntaxTree decidedTree(const Snapshot& project, const Decision& decision, const SyntaxTree& before,
                       const std::string& language) {
    const auto attachments = share(Attachments(rivalSyntax(language, decision.words, before.dependencies),
                                               project.growth->tree.table, project.model->wordOrder));
    const Bracketing given{attachments->givenHeads()};
    // It differs from the given tree where that has crossing arcs, which no reading has.
    const Bracketing nearest = reconcile(attachments, {}, {}).forest.best();
    const auto areMet = [&](std::span<const Constraint> claims) {
        const auto allHoldIn = [&](const Bracketing& tree) {
            return std::ranges::all_of(
                claims, [&](const Constraint& claim) { return tree.agreesWith(claim, *attachments); });
        };
        return allHoldIn(given) || allHoldIn(nearest);
    };
    const std::vector<std::vector<Constraint>> alternatives = decision.claims();
    const bool answersLead = alternatives.size() > decision.accepted.size();
    if (std::ranges::any_of(std::span(alternatives).first(answersLead ? 1 : alternatives.size()), areMet)) {
        return before;
    }
    const std::vector<std::uint32_t> unchanged = attachments->wordHeads(nearest.heads);
    const std::vector<std::uint32_t> decided =
        attachments->wordHeads(reconcile(attachments, {}, alternatives.front()).forest.best().heads);
    if (decided == unchanged) {
        return before;
    }
    SyntaxTree mended = before;
    std::vector<std::uint32_t> heads;
    for (std::size_t word = 0; word < decided.size(); ++word) {
        heads.push_back(decided[word] == unchanged[word] ? before.dependencies[word].head : decided[word]);
        mended.dependencies[word].head = heads.back();
    }
    const bool isTree = mended.fits(size32(heads)) && std::ranges::count(heads, noIndex) == 1;
    return {reattached(language, {decision.words, before.dependencies}, isTree ? heads : decided),
            {},
            TreeOrigin::Corrected};
}

} // namespace

Snapshot analyseProject(const Snapshot& project, EarlierAnalysis earlier, Progress& progress) {
    Corpus corpus = *project.corpus;
    std::set<SourceId> sources;
    Message obstacle = Message::tr("There is nothing to analyse: each sentence has its tree already.");
    bool hasNewJapanese = false;
    for (const Source& source : corpus.sources) {
        if (!hasWorkFor(corpus, source, earlier)) {
            continue;
        }
        if (Message problem = findAnalyser(languageToAnalyse(corpus, source)).problem; !problem.empty()) {
            obstacle = std::move(problem);
            continue;
        }
        sources.insert(source.id);
        hasNewJapanese =
            hasNewJapanese || (source.language == "ja" && hasWorkFor(corpus, source, EarlierAnalysis::Kept));
    }
    if (sources.empty()) {
        throw Error(obstacle);
    }
    analyseSources(corpus, sources, earlier, progress);
    const Snapshot next =
        withWorkCarriedOver(project, withCorpus(project, std::move(corpus), progress), progress);
    // Release 0.1.0 left は-subjects out because it could not tell them from other topics.
    Notebook notebook = *next.notebook;
    notebook.triples.includesTopics = notebook.triples.includesTopics || hasNewJapanese;
    return next.with(std::move(notebook), progress);
}

Snapshot correctWord(const Snapshot& project, SentenceId id, const WordCorrection& correction,
                     Progress& progress) {
    const std::uint32_t index = indexToEdit(*project.corpus, id);
    SentenceRecord record = project.corpus->record(index);
    if (!correction.form.empty() &&
        (correction.word >= record.words.size() || record.words[correction.word].form != correction.form)) {
        throw goneFromCorpus();
    }
    if (correction.word >= record.words.size()) {
        throw Error(Message::tr("The sentence has only %1 words.").arg(record.words.size()));
    }
    Word& word = record.words[correction.word];
    word.tag = correction.tag.value_or(word.tag);
    word.lemma = correction.lemma ? cleanLemma(*correction.lemma) : word.lemma;
    SyntaxTree& tree = record.tree;
    if (correction.head || correction.relation) {
        const std::uint32_t oldHead =
            tree.dependencies.empty() ? noIndex : tree.dependencies[correction.word].head;
        correctArc(tree.dependencies, correction);
        if (tree.dependencies[correction.word].head != oldHead) {
            tree.constituents.clear(); // They would contradict it.
        }
    }
    if (!tree.dependencies.empty()) {
        tree.origin = TreeOrigin::Corrected;
    }
    Corpus corpus = *project.corpus;
    putCorrected(corpus, index, record);
    Snapshot next = withCorpus(project, std::move(corpus), progress);
    // Taking a decision back must not undo this.
    if (const Decision* decision = project.decisionFor(record.words);
        decision != nullptr && !decision->replaced.empty()) {
        std::vector<Decision> decisions = *project.decisions;
        decisions[static_cast<std::size_t>(decision - project.decisions->data())].replaced = {};
        next.decisions = share(std::move(decisions));
    }
    return next;
}

Snapshot withDecidedSyntax(const Snapshot& project, Decision& decision, Progress& progress) {
    const Corpus& stored = *project.corpus;
    std::vector<std::uint32_t> copies = indices(stored.sentences.size());
    std::erase_if(copies, [&](std::uint32_t index) {
        return !stored.hasForms(index, decision.words) || !stored.trees.hasDependencies(index);
    });
    const SyntaxTree replaced = std::exchange(decision.replaced, {});
    if (copies.empty()) {
        return project;
    }
    SyntaxTree current = stored.trees[copies.front()];
    current.constituents.clear();
    const SyntaxTree before =
        replaced.empty() || current.origin != TreeOrigin::Corrected ? current : replaced;
    const SyntaxTree wanted =
        decidedTree(project, decision, before, stored.source(stored.origins[copies.front()].source).language);
    if (wanted != before) {
        decision.replaced = before;
    }
    if (wanted == current) {
        return project;
    }
    Corpus corpus = stored;
    for (const std::uint32_t index : copies) {
        SentenceRecord record = stored.record(index);
        // A copy that has another tree from a file, or by hand, has it on its own account.
        if (record.tree.dependencies == current.dependencies || isAnalysers(record.tree.origin)) {
            record.tree.dependencies = wanted.dependencies;
            record.tree.origin = wanted.origin;
            putCorrected(corpus, index, record);
        }
    }
    return withCorpus(project, std::move(corpus), progress);
}

} // namespace sukima
