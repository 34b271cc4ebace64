#include "core/ranking/questions.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/rivals.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

using Heads = std::vector<std::uint32_t>;

bool descendsFrom(const Heads& heads, std::uint32_t unit, std::uint32_t above) {
    for (std::size_t steps = 0; steps < heads.size() && unit != above; ++steps) {
        unit = heads[unit];
    }
    return unit == above;
}

std::vector<std::uint32_t> descendantsOf(const Heads& heads, std::uint32_t above) {
    std::vector<std::uint32_t> found = indices(heads.size());
    std::erase_if(found, [&](std::uint32_t unit) { return !descendsFrom(heads, unit, above); });
    return found;
}

/// Tries every head for every unit, and keeps the trees in which no phrase has a gap.
std::vector<Heads> everyTree(std::uint32_t units) {
    std::vector<Heads> trees;
    for (std::uint32_t code = 0; code < std::pow(units, units); ++code) {
        Heads heads;
        for (std::uint32_t rest = code; heads.size() < units; rest /= units) {
            heads.push_back(rest % units);
        }
        const auto isRoot = [&](std::uint32_t unit) {
            return heads[unit] == unit && descendantsOf(heads, unit).size() == units;
        };
        const auto isUnbroken = [&](std::uint32_t unit) {
            const std::vector<std::uint32_t> below = descendantsOf(heads, unit);
            return below.back() - below.front() + 1 == below.size();
        };
        if (std::ranges::any_of(indices(units), isRoot) && std::ranges::all_of(indices(units), isUnbroken)) {
            trees.push_back(heads);
        }
    }
    return trees;
}

/// Whether the span is one unit with whole phrases of its dependents: all of them, if `isWhole`.
bool hasGroup(const Heads& heads, Span span, bool isWhole) {
    for (std::uint32_t top = span.begin; top < span.end; ++top) {
        std::vector<std::uint32_t> members{top};
        for (std::uint32_t unit = 0; unit < heads.size(); ++unit) {
            if (unit != top && heads[unit] == top && (isWhole || span.covers({unit, unit + 1}))) {
                std::ranges::copy(descendantsOf(heads, unit), std::back_inserter(members));
            }
        }
        if (members.size() == span.size() && std::ranges::min(members) == span.begin &&
            std::ranges::max(members) + 1 == span.end) {
            return true;
        }
    }
    return false;
}

/// Every word is a unit.
bool obeys(const Heads& heads, const Constraint& claim) {
    if (claim.isAttachment()) {
        return (heads[claim.span.begin] == claim.head) == claim.holds;
    }
    return claim.holds ? hasGroup(heads, claim.span, false) : !hasGroup(heads, claim.span, true);
}

Constraint randomClaim(Random& random, std::uint32_t units) {
    const bool holds = random.below(2) == 0;
    if (random.below(2) == 0) {
        return Constraint::attaching(random.below(units), random.below(units), holds);
    }
    const std::uint32_t size = 2 + random.below(units - 2);
    const std::uint32_t begin = random.below(units - size + 1);
    return {{begin, begin + size}, {}, holds};
}

/// The analyser's probabilities to the power 0.5. Its guesses add too little to show.
double weightOf(const Heads& heads, const UnitRivals& rivals) {
    double weight = 1;
    for (std::uint32_t unit = 0; unit < heads.size(); ++unit) {
        weight *= std::pow(rivals[unit][heads[unit]].probability, 0.5);
    }
    return weight;
}

UnitRivals evenerRivals(std::uint32_t units, std::uint64_t seed) {
    UnitRivals rivals = randomRivals(units, seed);
    for (std::vector<Rival>& own : rivals) {
        for (Rival& rival : own) {
            rival.probability = 1000 * rival.probability + 10;
        }
    }
    return rivals;
}

Shared<Attachments> attachmentsOf(std::string_view sentence, const Heads& heads, const UnitRivals& rivals) {
    return share(
        Attachments(madeUpSyntax(wordsOf(sentence), heads, rivals), SymbolTable(), WordOrder::VerbEarly));
}

/// The definition in reading_forest.h, on a list of weighed trees.
std::map<Heads, double> readingsAmong(std::map<Heads, double> trees) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, double> ofArc;
    double total = 0;
    for (const auto& [heads, weight] : trees) {
        total += weight;
        for (std::uint32_t unit = 0; unit < heads.size(); ++unit) {
            ofArc[{unit, heads[unit]}] += weight;
        }
    }
    const Heads best = std::ranges::max_element(trees, {}, &std::pair<const Heads, double>::second)->first;
    std::erase_if(trees, [&](const auto& tree) {
        return std::ranges::any_of(indices(best.size()), [&](std::uint32_t unit) {
            const std::uint32_t head = tree.first[unit];
            const bool isAlone = descendantsOf(tree.first, unit).size() == 1;
            const bool isLesser = best[head] == unit || ofArc[{head, unit}] > ofArc[{unit, head}];
            return best[unit] != head && (ofArc[{unit, head}] < 0.001 * total || (isAlone && isLesser));
        });
    });
    total = 0;
    for (const auto& [heads, weight] : trees) {
        total += weight;
    }
    for (auto& [heads, weight] : trees) {
        weight /= total;
    }
    return trees;
}

void compareWithList(const ReadingForest& forest, const std::map<Heads, double>& expected) {
    QCOMPARE(forest.count(), std::to_string(expected.size()));
    const std::vector<RankedReading> listed = forest.first(size32(expected) + 1);
    QCOMPARE(listed.size(), expected.size());
    QVERIFY(std::ranges::is_sorted(listed, std::greater(), &RankedReading::probability));
    std::set<std::vector<Span>> bracketings;
    double entropy = 0;
    double withSpan = 0;
    for (const auto& [reading, probability] : listed) {
        COMPARE_CLOSE(probability, expected.at(reading.heads));
        COMPARE_CLOSE(forest.probabilityOf(reading), probability);
        bracketings.insert(reading.brackets());
        entropy -= probability * std::log2(probability);
        withSpan += hasGroup(reading.heads, {1, 4}, true) ? probability : 0;
    }
    QCOMPARE(bracketings.size(), listed.size());
    COMPARE_CLOSE(1 + forest.entropy(), 1 + entropy);
    COMPARE_CLOSE((forest.bracketProbabilities()[{1, 4}]), withSpan);
}

void compareQuestions(const ReadingForest& forest, const std::map<Heads, double>& expected) {
    for (const Question& question :
         findQuestions(forest, ReadingLayout(forest.attachments(), forest.best()))) {
        for (const Question::Option& option : question.options) {
            double mass = 0;
            for (const auto& [heads, probability] : expected) {
                mass += obeys(heads, option.answer) ? probability : 0;
            }
            COMPARE_CLOSE(option.probability, mass);
        }
    }
}

} // namespace

class ReadingForestTest : public QObject {
    Q_OBJECT

    const std::vector<Heads> trees_ = everyTree(5);

    [[nodiscard]] std::map<Heads, double> treesUnder(std::span<const Constraint> claims,
                                                     const UnitRivals& rivals) const {
        std::map<Heads, double> left;
        for (const Span one : demandedSpans(claims)) {
            if (std::ranges::any_of(demandedSpans(claims), [&](Span other) { return one.crosses(other); })) {
                return left;
            }
        }
        for (const Heads& heads : trees_) {
            if (std::ranges::all_of(claims, [&](const Constraint& claim) { return obeys(heads, claim); })) {
                left[heads] = weightOf(heads, rivals);
            }
        }
        return left;
    }

    /// Claims about one span differ only in the function words that they take in, and here there are none.
    static std::vector<Constraint> randomClaims(Random& random, std::uint32_t count) {
        Decision decision;
        while (decision.answers.size() < count) {
            addAnswer(decision, randomClaim(random, 5));
        }
        return decision.answers;
    }

private Q_SLOTS:
    void countsProbabilitiesAndConstraintsEqualEnumeration() {
        QCOMPARE(trees_.size(), 143U);
        Random random(17);
        int contradictions = 0;
        for (std::uint32_t trial = 0; trial < 200 && !QTest::currentTestFailed(); ++trial) {
            const UnitRivals rivals = evenerRivals(5, trial);
            const std::vector<Constraint> claims = randomClaims(random, trial % 4);
            const std::map<Heads, double> left = treesUnder(claims, rivals);
            const std::optional<ReadingForest> forest =
                ReadingForest::under(attachmentsOf("A B C D E", trees_.front(), rivals), {}, claims);
            QCOMPARE(forest.has_value(), !left.empty());
            if (forest) {
                compareWithList(*forest, readingsAmong(left));
                compareQuestions(*forest, readingsAmong(left));
            } else {
                ++contradictions;
            }
        }
        QVERIFY(contradictions >= 5);
    }

    /// However sure the analyser is of another.
    void everyTreeCanBeHadByDraggingOrByAnswering() {
        const auto attachments = parserWith({}, {1, 1, 1, 2, 2}).attachments(wordsOf("A B C D E"));
        for (const Heads& heads : trees_) {
            const Bracketing wanted{heads};
            QCOMPARE(ReadingForest::under(attachments, {}, wanted.claims(*attachments)).value().best().heads,
                     heads);
            std::vector<Constraint> drags;
            for (const Span bracket : wanted.brackets()) {
                drags.push_back({bracket});
            }
            const Heads found = ReadingForest::under(attachments, {}, drags).value().best().heads;
            QVERIFY(std::ranges::all_of(drags, [&](const Constraint& drag) { return obeys(found, drag); }));
        }
    }

    void aLongSentenceTakesAnyBracketing() {
        const Sentence words = wordsOf(QString("A ").repeated(60).toStdString());
        Heads chain = indices(60);
        std::ranges::rotate(chain, chain.begin() + 1);
        chain.back() = 59;
        const auto attachments = parserWith({}, chain).attachments(words);
        Random random(3);
        for (int trial = 0; trial < 3; ++trial) {
            std::vector<Constraint> drags{{{0, 60}}};
            for (std::size_t at = 0; at < drags.size(); ++at) {
                if (const Span span = drags[at].span; span.size() > 3) {
                    const std::uint32_t cut = span.begin + 1 + random.below(span.size() - 1);
                    drags.insert(drags.end(), {{{span.begin, cut}}, {{cut, span.end}}});
                }
            }
            const Heads found = ReadingForest::under(attachments, {}, drags).value().best().heads;
            QVERIFY(std::ranges::all_of(drags, [&](const Constraint& drag) { return obeys(found, drag); }));
        }
    }

    void conflictsAreSmallestAndTheLaterAnswersHold() {
        Random random(29);
        std::size_t conflicts = 0;
        for (std::uint32_t trial = 0; trial < 60; ++trial) {
            const UnitRivals rivals = evenerRivals(5, trial);
            const std::vector<Constraint> answers = randomClaims(random, 6);
            const Reconciled left =
                reconcile(attachmentsOf("A B C D E", trees_.front(), rivals), {}, answers);
            QCOMPARE(left.answers.size() + left.conflicts.size(), answers.size());
            QCOMPARE(left.answers.back(), answers.back());
            QVERIFY(treesUnder(left.answers, rivals).contains(left.forest.best().heads));
            for (const Conflict& conflict : left.conflicts) {
                std::vector<Constraint> named{answers[conflict.overruled]};
                std::ranges::transform(conflict.later, std::back_inserter(named),
                                       [&](std::uint32_t at) { return answers[at]; });
                QVERIFY(treesUnder(named, rivals).empty());
                for (std::size_t spared = 0; spared < named.size(); ++spared) {
                    std::vector<Constraint> fewer = named;
                    std::erase(fewer, named[spared]);
                    QVERIFY(!treesUnder(fewer, rivals).empty());
                }
            }
            conflicts += left.conflicts.size();
        }
        QVERIFY(conflicts >= 20);
    }

    /// "Old Men and Women Left": each tree that has the modifier and the conjunct on "Men" comes twice.
    void scopeDoublesTheReadingsThatHaveItsSite() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            UnitRivals rivals = evenerRivals(4, seed);
            RivalSyntax syntax = madeUpSyntax(wordsOf("Old Men and Women Left"), Heads{1, 3, 1, 3}, rivals);
            syntax.tree.words[2].tag = PartOfSpeech::Coordinator;
            syntax.tree.dependencies[0].relation = "amod";
            syntax.tree.dependencies[3].relation = "conj";
            const auto attachments = share(Attachments(syntax, SymbolTable(), WordOrder::VerbEarly));
            const ReadingForest forest =
                ReadingForest::under(attachments, {},
                                     std::array{Constraint::attaching(3, 1), Constraint::attaching(0, 1)})
                    .value();
            std::set<std::vector<Span>> bracketings;
            std::map<Heads, std::vector<Span>> scopes;
            const std::vector<RankedReading> all = forest.first(100);
            for (const RankedReading& reading : all) {
                bracketings.insert(reading.bracketing.brackets());
                std::ranges::copy(reading.bracketing.scopes,
                                  std::back_inserter(scopes[reading.bracketing.heads]));
            }
            QCOMPARE(bracketings.size(), all.size());
            for (auto& [heads, found] : scopes) {
                std::ranges::sort(found);
                const bool isConjunctAlone = heads[3] != 2;
                QCOMPARE(found, (isConjunctAlone ? std::vector<Span>{{0, 2}, {1, 3}} : std::vector<Span>()));
            }
        }
    }
};

const bool hasReadingForest = addSuite<ReadingForestTest>("reading_forest");

} // namespace sukima::test

#include "reading_forest_test.moc"
