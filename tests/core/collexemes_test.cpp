#include "core/text/unicode.h"
#include "core/usage/slot_statistics.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

/// 60 words, among them 8 × tea, 6 × cake and 3 × hot tea.
constexpr const char* givingAndSelling =
    "give tea to Ann\ngive tea to Ann\ngive tea to Ann\ngive tea to Bob\n"
    "give cake to Bob\ngive cake to Bob\ngive jam to Bob\n"
    "give hot tea to Cy\n"
    "sell cake to Ann\nsell cake to Ann\nsell cake to Ann\n"
    "sell tea to Bob\nsell hats to Ann\n"
    "hot tea and hot tea and cake\n";

SlotFillers fillersOf(const CorpusView& view, const char* pattern, std::uint32_t slot,
                      FillerPart part = FillerPart::Head, const HitMarks& marks = {}) {
    return {view, findHits(view, {Pattern::fromText(pattern)}, marks, unwatched()), slot, part};
}

/// "filler count", in order of first appearance.
QStringList fillerCounts(const SlotFillers& slot, const SymbolTable& table) {
    QStringList lines;
    for (std::uint32_t type = 0; type < slot.types.size(); ++type) {
        lines << QString::fromStdString(join(table.spell(slot.types[type]), " ") + ' ' +
                                        std::to_string(slot.counts[type]));
    }
    return lines;
}

/// "filler: a b c d", in the table's order.
QStringList cellsOf(const std::vector<Collexeme>& collexemes, const SymbolTable& table) {
    QStringList lines;
    for (const Collexeme& row : collexemes) {
        std::string name = join(table.spell(row.filler), " ");
        name += row.partner.empty() ? "" : " + " + join(table.spell(row.partner), " ");
        lines << QString("%1: %2 %3 %4 %5")
                     .arg(QString::fromStdString(name))
                     .arg(row.table.a)
                     .arg(row.table.b)
                     .arg(row.table.c)
                     .arg(row.table.d);
    }
    return lines;
}

/// Worked out from a row's cells, with Fisher's p as an exact fraction.
struct KnownAssociation {
    double expected;
    double logLikelihood;
    double fisherP;
};

void compareAssociations(const std::vector<Collexeme>& rows, const std::vector<KnownAssociation>& known) {
    QCOMPARE(rows.size(), known.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const KnownAssociation& values = known[index];
        COMPARE_CLOSE(rows[index].table.expected(), values.expected);
        COMPARE_CLOSE(rows[index].logLikelihood, values.logLikelihood);
        COMPARE_CLOSE(rows[index].fisher, std::copysign(std::log10(values.fisherP), values.logLikelihood));
    }
}

std::uint64_t binomial(std::uint64_t n, std::uint64_t k) {
    std::uint64_t ways = k <= n ? 1 : 0;
    for (std::uint64_t taken = 0; taken < std::min(k, n); ++taken) {
        ways = ways * (n - taken) / (taken + 1);
    }
    return ways;
}

/// The share of all tables with these margins that are no likelier than this one, in whole numbers.
double fisherByEnumeration(const Contingency& table) {
    const auto [a, b, c, d] = table;
    const std::uint64_t observed = binomial(a + b, a) * binomial(c + d, c);
    std::uint64_t asRare = 0;
    for (std::uint64_t top = 0; top <= a + c; ++top) {
        const std::uint64_t ways = binomial(a + b, top) * binomial(c + d, a + c - top);
        asRare += ways <= observed ? ways : 0;
    }
    return real(asRare) / real(binomial(a + b + c + d, a + c));
}

/// G² by its other form: twice the sum of n ln n over cells and total, less that over the margins.
double logLikelihoodByEntropies(const Contingency& table) {
    const auto [a, b, c, d] = table;
    const auto term = [](std::uint64_t n) { return n == 0 ? 0 : real(n) * std::log(real(n)); };
    return 2 * (term(a) + term(b) + term(c) + term(d) + term(a + b + c + d) - term(a + b) - term(c + d) -
                term(a + c) - term(b + d));
}

} // namespace

class CollexemesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everySmallTableEqualsBruteForce() {
        constexpr std::uint64_t bound = 9;
        for (std::uint64_t code = 1; code < bound * bound * bound * bound; ++code) {
            const Contingency table{code % bound, code / bound % bound, code / bound / bound % bound,
                                    code / bound / bound / bound};
            const double sign = table.a * table.d < table.b * table.c ? -1 : 1;
            const std::string name = std::to_string(code);
            QVERIFY2(std::abs(table.signedLogLikelihood() - sign * logLikelihoodByEntropies(table)) < 1e-9,
                     name.c_str());
            QVERIFY2(std::abs(table.signedFisher() + sign * std::log10(fisherByEnumeration(table))) < 1e-9,
                     name.c_str());
        }
    }

    void slotHasItsStatistics() {
        const Snapshot project = imported(givingAndSelling);
        const SlotFillers heads = fillersOf(project.view(), "give X to X", 0);
        QCOMPARE(fillerCounts(heads, project.text->table), QStringList({"tea 5", "cake 2", "jam 1"}));
        QCOMPARE(heads.tokens, 8U);
        QCOMPARE(heads.hapaxes(), 1U);
        QCOMPARE(heads.productivity(), 1.0 / 8);
        COMPARE_CLOSE(heads.entropyBits(), 1.298794941); // 5/8 log₂ 8/5 + 2/8 × 2 + 1/8 × 3

        const SlotFillers whole = fillersOf(project.view(), "give X to X", 0, FillerPart::Whole);
        QCOMPARE(fillerCounts(whole, project.text->table),
                 QStringList({"tea 4", "cake 2", "jam 1", "hot tea 1"}));
        QCOMPARE(whole.hapaxes(), 2U);
        QCOMPARE(whole.productivity(), 2.0 / 8);
        QCOMPARE(whole.entropyBits(), 1.75);
    }

    void countsTheContentWordAskedFor() {
        Corpus corpus;
        corpus.addSource({});
        corpus.addSentence(withCapitalsAsNouns(wordsOf("see the Old Dog there")), 1);
        corpus.addSentence(withCapitalsAsNouns(wordsOf("see all this")), 2);
        const EncodedCorpus text(corpus, {});
        const auto counts = [&](FillerPart part) {
            return fillerCounts(fillersOf({corpus, text}, "see X", 0, part), text.table);
        };
        QCOMPARE(counts(FillerPart::Head), QStringList({"Dog 1", "this 1"}));
        QCOMPARE(counts(FillerPart::FirstContentWord), QStringList({"Old 1", "all 1"}));
    }

    void untaggedContentWordsLieOutsideTheHundredCommonest() {
        std::string common;
        for (int word = 1; word <= 100; ++word) {
            common += 'w' + std::to_string(word) + ' ';
        }
        // `w100` is the rarest of the hundred, and `rare` comes next.
        const std::string others = common.substr(0, common.find("w100"));
        const Snapshot project =
            imported(common + '\n' + common + '\n' + others + '\n' + others + "\nrare\nsee rare w100 ;\n");
        QCOMPARE(fillerCounts(fillersOf(project.view(), "see X", 0), project.text->table),
                 QStringList{"rare 1"});
    }

    void simpleCollexemesSetASlotAgainstTheCorpus() {
        const Snapshot project = imported(givingAndSelling);
        const auto collexemes = [&](FillerPart part) {
            return simpleCollexemes(fillersOf(project.view(), "give X to X", 0, part), *project.text,
                                    unwatched());
        };
        QCOMPARE(cellsOf(collexemes(FillerPart::Whole), project.text->table),
                 QStringList({"tea: 4 4 4 48", "jam: 1 0 7 52", "cake: 2 4 6 48", "hot tea: 1 2 7 50"}));
        const std::vector<Collexeme> rows = collexemes(FillerPart::Head);
        QCOMPARE(cellsOf(rows, project.text->table),
                 QStringList({"tea: 5 3 3 49", "jam: 1 0 7 52", "cake: 2 4 6 48"}));
        compareAssociations(rows, {{16.0 / 15, 13.596640471, 255029.0 / 511724169},
                                   {2.0 / 15, 4.143606506, 2.0 / 15},
                                   {4.0 / 5, 1.808899697, 3351.0 / 18821}});
    }

    void distinctiveCollexemesCompareTwoPatterns() {
        const Snapshot project = imported(givingAndSelling);
        const std::vector<Collexeme> rows =
            distinctiveCollexemes(fillersOf(project.view(), "give X to X", 0),
                                  fillersOf(project.view(), "sell X to X", 0), unwatched());
        QCOMPARE(cellsOf(rows, project.text->table),
                 QStringList({"tea: 5 1 3 4", "jam: 1 0 7 5", "cake: 2 3 6 2", "hats: 0 1 8 4"}));
        compareAssociations(rows, {{48.0 / 13, 2.355791531, 38.0 / 143},
                                   {8.0 / 13, 1.022601119, 1},
                                   {40.0 / 13, -1.595760519, 29.0 / 99},
                                   {8.0 / 13, -2.046899464, 5.0 / 13}});
    }

    void distinctiveCollexemesCompareTwoSources() {
        Corpus corpus = *imported(givingAndSelling).corpus;
        corpus.addSource({});
        for (const char* sentence : {"give jam to Cy", "give jam to Ann", "give tea to Cy"}) {
            corpus.addSentence(wordsOf(sentence), 1);
        }
        const EncodedCorpus text(corpus, {});
        const CorpusView view{corpus, text};
        const Concordance hits = findHits(view, {Pattern::fromText("give X to X")}, {}, unwatched());
        const SlotFillers first(view, hits, 0, FillerPart::Head, corpus.sources[0].id);
        const SlotFillers second(view, hits, 0, FillerPart::Head, corpus.sources[1].id);
        QCOMPARE(cellsOf(distinctiveCollexemes(first, second, unwatched()), text.table),
                 QStringList({"cake: 2 0 6 3", "tea: 5 1 3 2", "jam: 1 2 7 1"}));
    }

    void covaryingCollexemesPairTwoSlots() {
        const Snapshot project = imported(givingAndSelling);
        const std::vector<Collexeme> rows =
            covaryingCollexemes(fillersOf(project.view(), "give X to X", 0),
                                fillersOf(project.view(), "give X to X", 1), unwatched());
        QCOMPARE(cellsOf(rows, project.text->table),
                 QStringList({"tea + Ann: 3 2 0 3", "cake + Bob: 2 0 2 4", "jam + Bob: 1 0 3 4",
                              "tea + Cy: 1 4 0 3", "tea + Bob: 1 4 3 0"}));
        compareAssociations(rows, {{15.0 / 8, 3.854895140, 11.0 / 56},
                                   {1, 3.452184869, 3.0 / 7},
                                   {1.0 / 2, 1.529641423, 1},
                                   {5.0 / 8, 1.024298345, 1},
                                   {5.0 / 2, -6.086330654, 1.0 / 7}});
    }

    /// Without `tea to Bob`, one `cake to Bob`, `jam to Bob` and `hot tea to Cy`. Their words stay in the
    /// corpus.
    void excludedHitsLeaveEveryStatistic() {
        const Snapshot project = imported(givingAndSelling);
        HitMarks marks;
        for (const std::uint32_t sentence : {3U, 4U, 6U, 7U}) {
            marks[{project.corpus->origins[sentence].id, 0}].isExcluded = true;
        }
        const SlotFillers gifts = fillersOf(project.view(), "give X to X", 0, FillerPart::Whole, marks);
        const SlotFillers takers = fillersOf(project.view(), "give X to X", 1, FillerPart::Whole, marks);
        const SymbolTable& table = project.text->table;
        QCOMPARE(fillerCounts(gifts, table), QStringList({"tea 3", "cake 1"}));
        QCOMPARE(gifts.tokens, 4U);
        QCOMPARE(gifts.productivity(), 1.0 / 4);
        COMPARE_CLOSE(gifts.entropyBits(), 0.811278124); // 3/4 log₂ 4/3 + 1/4 × 2
        QCOMPARE(cellsOf(simpleCollexemes(gifts, *project.text, unwatched()), table),
                 QStringList({"tea: 3 5 1 51", "cake: 1 5 3 51"}));
        QStringList pairs = cellsOf(covaryingCollexemes(gifts, takers, unwatched()), table);
        pairs.sort(); // The two tie.
        QCOMPARE(pairs, QStringList({"cake + Bob: 1 0 0 3", "tea + Ann: 3 0 0 1"}));
    }
};

const bool hasCollexemes = addSuite<CollexemesTest>("collexemes");

} // namespace sukima::test

#include "collexemes_test.moc"
