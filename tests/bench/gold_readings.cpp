#include "tests/bench/gold_readings.h"

#include "core/language/japanese/bunsetsu.h"
#include "core/language/typed_text.h"
#include "core/project/operations.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

constexpr std::uint32_t mostWords = 40;
constexpr std::uint32_t mostAnswers = 40;

bool isExact(const BracketScore& score) {
    return score.matched == score.gold && score.matched == score.proposed;
}

/// A treebank's tree, laid over Sukima's own words for the sentence.
class GoldTree {
public:
    GoldTree(const Corpus& project, const SentenceRecord& record, const std::string& language)
        : tree_(record.tree.dependencies),
          words_(language == "ja"
                     ? taggedAsCorpus(project, nullptr, divideAsCorpus(project, record.written.text))
                     : wordsAsTyped(project, join(formsOf(record.words)))),
          goldWordsOf_(overlapsOf(solidEnds(words_), solidEnds(record.words))),
          ownWordsOf_(overlapsOf(solidEnds(record.words), solidEnds(words_))) {
        std::vector<bool> isUnit;
        for (std::size_t at = 0; at < tree_.size(); ++at) {
            isUnit.push_back(rulesFor(language).headsPhrase(record.words[at], tree_[at].relation));
        }
        units_ = ContentWords(isUnit);
        spans_ = record.tree.spans();
        brackets_ = units_.brackets(spans_);
    }

    [[nodiscard]] const Sentence& words() const { return words_; }

    [[nodiscard]] bool isProjective() const {
        const auto arcAt = [&](std::uint32_t word) {
            const std::uint32_t head = numberedHead(tree_[word].head);
            return Span{std::min(word + 1, head), std::max(word + 1, head)};
        };
        const std::vector<std::uint32_t> all = indices(tree_.size());
        return std::ranges::none_of(all, [&](std::uint32_t one) {
            return std::ranges::any_of(all,
                                       [&](std::uint32_t other) { return arcAt(one).crosses(arcAt(other)); });
        });
    }

    /// The treebank's words that begin in these of Sukima's.
    [[nodiscard]] Span goldSpan(Span words) const {
        const auto before = [&](std::uint32_t word) {
            return static_cast<std::uint32_t>(
                std::ranges::count_if(ownWordsOf_, [&](Span own) { return own.begin < word; }));
        };
        return {before(words.begin), before(words.end)};
    }

    [[nodiscard]] std::vector<Span> bracketsOf(std::vector<Span> spans) const {
        std::ranges::transform(spans, spans.begin(), [&](Span span) { return goldSpan(span); });
        return units_.brackets(spans);
    }

    [[nodiscard]] BracketScore score(const Derivation& derivation) const {
        return BracketScore::of(bracketsOf(derivation.slotSpans()), brackets_);
    }

    /// A treebank does not mark scope, so those brackets are left out. What was dragged counts: it may divide
    /// a unit that the analyser took for one.
    [[nodiscard]] BracketScore score(const Bracketing& reading, const Attachments& attachments,
                                     std::span<const Constraint> answers = {}) const {
        std::vector<Span> spans = phrasesOf(reading, attachments);
        std::ranges::copy(demandedSpans(answers), std::back_inserter(spans));
        return BracketScore::of(bracketsOf(std::move(spans)), brackets_);
    }

    [[nodiscard]] std::vector<Constraint> answer(const Question& question,
                                                 const Attachments& attachments) const {
        for (const Question::Option& option : question.options) {
            if (holds(option.answer, attachments)) {
                return {option.answer};
            }
        }
        return question.denials();
    }

    /// Drags over the smallest bracket that is missing, or else strikes out one that is wrong.
    [[nodiscard]] std::optional<Constraint> drag(const Bracketing& reading, const Attachments& attachments,
                                                 std::span<const Constraint> given) const {
        const std::vector<Span> phrases = phrasesOf(reading, attachments);
        std::vector<Constraint> wishes;
        for (const Span bracket : brackets_) {
            if (!contains(bracketsOf(phrases), bracket)) {
                wishes.push_back({{ownWordsOf_[bracket.begin].begin, ownWordsOf_[bracket.end - 1].end}});
            }
        }
        std::ranges::stable_sort(wishes, {}, [](const Constraint& wish) { return wish.span.size(); });
        for (const Span phrase : phrases) {
            if (const std::vector<Span> own = bracketsOf({phrase});
                !own.empty() && !contains(brackets_, own.front())) {
                wishes.push_back({phrase, {}, false});
            }
        }
        std::erase_if(wishes, [&](const Constraint& wish) { return contains(given, wish); });
        return wishes.empty() ? std::nullopt : std::optional(wishes.front());
    }

private:
    static std::vector<Span> phrasesOf(const Bracketing& reading, const Attachments& attachments) {
        const ReadingLayout layout(attachments, reading);
        std::vector<Span> phrases = reading.phrases();
        std::ranges::transform(phrases, phrases.begin(), [&](Span units) { return layout.wordsOf(units); });
        return phrases;
    }

    /// Goes up the treebank's tree to the first word that belongs to another of Sukima's units.
    [[nodiscard]] bool holds(const Constraint& claim, const Attachments& attachments) const {
        const std::uint32_t unit = attachments.unitOf(claim.span.begin);
        const auto unitAt = [&](std::uint32_t goldWord) {
            return attachments.unitOf(ownWordsOf_[goldWord].begin);
        };
        std::uint32_t above = goldWordsOf_[claim.span.begin].begin;
        above = tree_[above].head;
        while (above != noIndex && unitAt(above) == unit) {
            above = tree_[above].head;
        }
        return attachments.unitOf(claim.head) == (above == noIndex ? unit : unitAt(above));
    }

    std::vector<Dependency> tree_;
    Sentence words_;
    std::vector<Span> goldWordsOf_;
    std::vector<Span> ownWordsOf_;
    ContentWords units_;
    std::vector<Span> spans_;
    std::vector<Span> brackets_;
};

struct Outcome {
    BracketScore firstRow;
    BracketScore firstReading;
    bool isFirst = false;
    bool isInFirstTen = false;
    bool hasExactRow = false; ///< One of the first ten best derivations has just the treebank's brackets.
    double firstProbability = 0;
    bool isProjective = false;
    std::optional<std::uint32_t> answers; ///< Until the right reading came first, if it did.
    bool neededDragging = false;
};

/// Always takes the first question that the treebank can answer, and drags only when there is none.
void simulateUser(const Parser& parser, const GoldTree& gold, Outcome& outcome) {
    const Shared<Attachments> attachments = parser.attachments(gold.words());
    Decision decision{gold.words()};
    for (std::uint32_t given = 0; given <= mostAnswers; ++given) {
        const ReadingForest forest = reconcile(attachments, *parser.learnt, decision.answers).forest;
        const Bracketing first = forest.best();
        if (isExact(gold.score(first, *attachments, decision.answers))) {
            outcome.answers = given;
            return;
        }
        std::vector<Question> questions = findQuestions(forest, ReadingLayout(*attachments, first));
        std::erase_if(questions, [](const Question& question) { return question.kind == Tie::Kind::Scope; });
        std::vector<Constraint> answers;
        if (!questions.empty() && !outcome.neededDragging) {
            answers = gold.answer(questions.front(), *attachments);
        }
        if (answers.empty() || contains(decision.answers, answers.front())) {
            const std::optional<Constraint> dragged = gold.drag(first, *attachments, decision.answers);
            if (!dragged) {
                return;
            }
            answers = {*dragged};
            outcome.neededDragging = true;
        }
        for (const Constraint& answer : answers) {
            addAnswer(decision, answer);
        }
    }
}

Outcome tryOne(const Parser& parser, const GoldTree& gold, Progress& progress) {
    Outcome outcome{.isProjective = gold.isProjective()};
    const Analysis analysis = analyse(parser, {.decision = {gold.words()}, .depth = 1}, progress);
    outcome.firstRow = gold.score(analysis.groups.front().shown().derivation);
    outcome.hasExactRow = std::ranges::any_of(analysis.groups, [&](const Analysis::Group& group) {
        return isExact(gold.score(group.shown().derivation));
    });
    const ReadingForest forest = parser.readings(gold.words());
    const std::vector<RankedReading> ten = forest.first(10);
    const auto isRight = [&](const RankedReading& reading) {
        return isExact(gold.score(reading.bracketing, forest.attachments()));
    };
    outcome.firstReading = gold.score(ten.front().bracketing, forest.attachments());
    outcome.isFirst = isRight(ten.front());
    outcome.isInFirstTen = std::ranges::any_of(ten, isRight);
    outcome.firstProbability = ten.front().probability;
    if (outcome.isProjective) {
        simulateUser(parser, gold, outcome);
    }
    return outcome;
}

} // namespace

std::vector<std::pair<std::string, double>> scoreReadings(const Snapshot& project,
                                                          const std::string& treebank, Progress& progress) {
    const Reading file = readSentencesLike(*project.corpus, treebank, {}, progress);
    const Corpus& test = file.corpus;
    std::vector<std::uint32_t> chosen = indices(test.sentences.size());
    std::erase_if(chosen, [&](std::uint32_t index) {
        return test.sentences[index].size() > mostWords || !test.trees.hasDependencies(index);
    });
    const Parser parser = project.parser();
    const std::vector<Outcome> outcomes = mapEach(chosen.size(), [&](std::uint32_t at) {
        return tryOne(
            parser,
            GoldTree(*project.corpus, test.record(chosen[at]), project.corpus->sources.front().language),
            progress);
    });
    BracketScore firstRows;
    BracketScore firstReadings;
    double foreseen = 0;
    std::vector<std::uint32_t> answers;
    std::uint32_t withoutDragging = 0;
    for (const Outcome& outcome : outcomes) {
        firstRows += outcome.firstRow;
        firstReadings += outcome.firstReading;
        foreseen += outcome.firstProbability;
        if (outcome.isProjective) {
            answers.push_back(outcome.answers.value_or(noIndex));
            withoutDragging += outcome.answers && !outcome.neededDragging ? 1 : 0;
        }
    }
    std::ranges::sort(answers);
    const auto percent = [&](bool Outcome::* flag) {
        return 100 * ratio(std::ranges::count(outcomes, true, flag), outcomes.size());
    };
    return {{"sentences", real(outcomes.size())},
            {"first_row_f1", 100 * firstRows.f1()},
            {"first_reading_f1", 100 * firstReadings.f1()},
            {"gold_first", percent(&Outcome::isFirst)},
            {"mean_probability_of_first", 100 * foreseen / real(outcomes.size())},
            {"gold_in_ten", percent(&Outcome::isInFirstTen)},
            {"exact_row_in_ten", percent(&Outcome::hasExactRow)},
            {"reached", 100 - 100 * ratio(std::ranges::count(answers, noIndex), answers.size())},
            {"reached_without_dragging", 100 * ratio(withoutDragging, answers.size())},
            {"answers_median", answers.at(answers.size() / 2)},
            {"answers_ninetieth_percentile", answers.at(answers.size() * 9 / 10)}};
}

} // namespace sukima
