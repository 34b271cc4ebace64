#include "core/language/typed_text.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/rivals.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

Analysis everythingAbout(const Parser& parser, const std::string& sentence,
                         std::vector<Constraint> answers = {}) {
    return analyse(parser,
                   {.decision = {withCapitalsAsNouns(wordsOf(sentence)), std::move(answers)},
                    .readings = 1000,
                    .depth = 100'000},
                   unwatched());
}

/// The first reading's best derivation, then the schemas offered for it.
QString bestOf(const Parser& parser, const std::string& sentence, std::vector<Constraint> answers = {}) {
    const Analysis::Row row = everythingAbout(parser, sentence, std::move(answers)).groups.front().shown();
    std::string text = bracketText(row.derivation, formsOf(wordsOf(sentence)));
    for (const Analysis::Offer& offer : row.offers) {
        text += " | " + offer.schema.text();
    }
    return QString::fromStdString(text);
}

std::string withNouns(const std::string& text) {
    return QString::fromStdString(text).replace('c', 'C').replace('d', 'D').toStdString() + " C";
}

} // namespace

class FittingTest : public QObject {
    Q_OBJECT

    static Parser randomParser(std::uint64_t seed) {
        return parserWith({"X a X", "a X", "b X", "X b X a X", "X C", "D X", "X a b X", "b C"}, {}, seed);
    }

    static void checkRows(const Analysis::Group& group, const Decision& decision, const Grammar& grammar) {
        const ContentWords content(decision.words, SymbolTable());
        QCOMPARE(group.derivationCount, std::to_string(group.rows.size()));
        double sum = 0;
        for (const Analysis::Row& row : group.rows) {
            const std::vector<Constraint> nodes = constraintsFor(row.derivation, grammar);
            QVERIFY(fitsItsWords({decision.words, {}, Verdict::Chosen, {{nodes}}}));
            QVERIFY(derivationFrom(nodes, grammar).value().sameAs(row.derivation));
            QVERIFY(std::ranges::includes(content.brackets(row.derivation.slotSpans()), group.brackets));
            for (const Derivation::Node& node : row.derivation.nodes) {
                QVERIFY(node.rule != flatRule || content.count(node.span) < 2);
            }
            for (const Constraint& answer : decision.answers) {
                QVERIFY(std::ranges::count(nodes, answer.span, &Constraint::span) == 1);
            }
            sum += row.posterior;
        }
        COMPARE_CLOSE(sum, 1.0);
    }

private Q_SLOTS:
    /// With any stretch of words dragged over, or none.
    void everyDerivationHasItsReadingsBracketsAndNoOtherReading() {
        Random random(8);
        std::size_t rows = 0;
        for (std::uint32_t trial = 0; trial < 80 && !QTest::currentTestFailed(); ++trial) {
            const Parser parser = randomParser(trial);
            const std::string sentence = withNouns(randomSentence(random, 4, 3, 7));
            const std::uint32_t length = size32(wordsOf(sentence));
            const std::uint32_t begin = random.below(length);
            std::vector<Constraint> answers(trial % 2, {{begin, begin + 1 + random.below(length - begin)}});
            const Analysis analysis = everythingAbout(parser, sentence, answers);
            std::set<std::string> seen;
            std::size_t listed = 0;
            for (const Analysis::Group& group : analysis.groups) {
                checkRows(group, analysis.request.decision, *parser.grammar);
                listed += answers.empty() ? group.rows.size() : 0;
                for (const Analysis::Row& row : answers.empty() ? group.rows : std::vector<Analysis::Row>()) {
                    std::string key = bracketText(row.derivation, formsOf(wordsOf(sentence)));
                    for (const Derivation::Node& node : row.derivation.nodes) {
                        key += ' ' + std::to_string(node.rule);
                    }
                    seen.insert(key);
                }
            }
            QCOMPARE(seen.size(), listed);
            rows += listed;
        }
        QVERIFY(rows > 500);
    }

    /// The other way round: a derivation by schemas alone is listed if all its fillers are pieces of the
    /// reading, it has the reading's brackets and it leaves no two units flat.
    void noDerivationOfTheSchemasIsMissed() {
        Random random(9);
        int found = 0;
        for (std::uint32_t trial = 0; trial < 600; ++trial) {
            const Parser parser = randomParser(trial);
            const std::string sentence = withNouns(randomSentence(random, 4, 3, 6));
            const Sentence words = withCapitalsAsNouns(wordsOf(sentence));
            const Analysis::Group first = everythingAbout(parser, sentence).groups.front();
            const ReadingForest forest = parser.readings(words);
            const ReadingLayout layout(forest.attachments(), forest.best());
            const Pieces pieces(layout, {}, forest.bracketProbabilities());
            const ContentWords content(words, SymbolTable());
            for (const Analysis::Row& row :
                 rankedRows(parser.parse(words).normalised, 100'000, unwatched())) {
                const auto isSound = [&](const Derivation::Node& node) {
                    return (node.parent == noIndex || pieces.mayFillSlot(node.span)) &&
                           (node.rule != flatRule || content.count(node.span) < 2);
                };
                const bool belongs =
                    std::ranges::all_of(row.derivation.nodes, isSound) &&
                    std::ranges::includes(content.brackets(row.derivation.slotSpans()), first.brackets);
                const auto isIt = [&](const Analysis::Row& listed) {
                    return listed.derivation.sameAs(row.derivation);
                };
                QCOMPARE(std::ranges::any_of(first.rows, isIt), belongs);
                found += belongs ? 1 : 0;
            }
        }
        QVERIFY2(found > 30, qPrintable(QString::number(found)));
    }

    void theMostSpecificSchemaComesFirst() {
        const std::vector<std::uint32_t> heads{1, 1, 1};
        const std::string sentence = "Taro from Virus was Found";
        QCOMPARE(bestOf(parserWith({"from X", "was X", "X from X was X"}, heads), sentence),
                 "[Taro] from [Virus] was [Found]");
        QCOMPARE(bestOf(parserWith({"X from X was X", "X from X was Found"}, heads), sentence),
                 "[Taro] from [Virus] was Found");
        QCOMPARE(bestOf(parserWith({"from X", "was X"}, heads), sentence),
                 "[Taro] [from [Virus]] [was [Found]] | X from Virus X");
    }

    void theMoreEntrenchedOfTwoEqualSchemasComesFirst() {
        Parser parser = parserWith({"X Men", "Old X"}, {1, 1});
        for (const auto& [common, expected] : {std::pair("X Men", "[Old] Men"), {"Old X", "Old [Men]"}}) {
            const SchemaId id = parser.grammar->tree().find(Pattern::fromText(common)).value();
            parser.entrenchmentOf = [id](SchemaId schema) { return Entrenchment{schema == id ? 50U : 2U}; };
            QCOMPARE(bestOf(parser, "Old Men"), expected);
        }
    }

    void onlyAFindingEarnsABracketOfItsOwn() {
        Parser parser = parserWith({"too X to X"}, {1, 1, 1});
        QCOMPARE(bestOf(parser, "He too Tired to Walk"), "[He] [too Tired] [to Walk] | X too Tired X");
        parser.entrenchmentOf = [](SchemaId) { return Entrenchment{20, true}; };
        QVERIFY(bestOf(parser, "He too Tired to Walk").startsWith("[He] [too [Tired] to [Walk]]"));
    }

    void anOfferedSchemaIsUsedOnceItIsAdded() {
        const Snapshot& project = grownSample("english");
        int offers = 0;
        for (const char* sentence : {"Green ideas sleep furiously under old bridges .",
                                     "The tall man in the kitchen quickly sold her three cups ."}) {
            const Sentence words = wordsAsTyped(*project.corpus, sentence);
            const Analysis::Row before =
                analyse(project.parser(), {{words}}, unwatched()).groups.front().shown();
            for (const Analysis::Offer& offer : before.offers) {
                const Snapshot next =
                    changeNote(project, project.query(offer.schema), {.isAdded = true}, unwatched());
                const Derivation after =
                    analyse(next.parser(), {{words}}, unwatched()).groups.front().shown().derivation;
                QVERIFY2(std::ranges::count(after.nodes, next.grammar->tree().find(offer.schema).value(),
                                            &Derivation::Node::rule) > 0,
                         offer.schema.text().c_str());
                ++offers;
            }
        }
        QVERIFY(offers >= 2);
    }

    void answersAboutRulesHoldWhileTheyLeaveAnything() {
        const Parser parser = parserWith({"X a X", "X a Dog"}, {0, 0});
        QCOMPARE(bestOf(parser, "Cat a Dog"), "[Cat] a Dog");
        QCOMPARE(bestOf(parser, "Cat a Dog", {{{0, 3}, "X a X"}}), "[Cat] a [Dog]");
        QCOMPARE(bestOf(parser, "Cat a Dog", {{{0, 3}, "X a Dog", false}}), "[Cat] a [Dog]");
        QCOMPARE(bestOf(parser, "Cat a Dog", {{{0, 3}, "X gone X"}}), "[Cat] a Dog");
    }
};

const bool hasFitting = addSuite<FittingTest>("fitting");

} // namespace sukima::test

#include "fitting_test.moc"
