#include "core/usage/association.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace sukima::test {

class UsageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void countsEqualRegularExpressions() {
        Random random(8);
        const Snapshot project = imported(randomText(random, 300, 3, 9));
        const QStringList lines = linesOf(*project.corpus);
        for (const char* text : {"X a X", "a X", "X b c", "X a X a X", "a b X c X", "c X c"}) {
            const QString expression = QString(text).replace("X", ".+");
            QCOMPARE(project.concordance({project.pattern(text)}, unwatched()).sentenceCount(),
                     lines.filter(QRegularExpression('^' + expression + '$')).size());
            QCOMPARE(
                project.concordance({project.pattern(text), Scope::Anywhere}, unwatched()).sentenceCount(),
                lines.filter(QRegularExpression(expression)).size());
        }
    }

    void readsAnUnspacedPattern() {
        const Snapshot project = imported("太郎の血液培養からウイルスが検出された。\n猫が寝た。\n");
        const Concordance found = project.concordance({project.pattern("XからXがXされた")}, unwatched());
        QCOMPARE(found.sentenceCount(), 1U);
        QCOMPARE(project.corpus->forms(0, found.fillers(0)[1]), std::vector<std::string>{"ウイルス"});
    }

    void malformedPatternIsRefused() {
        const Snapshot project = imported("a b c\n");
        QVERIFY(refusal([&] { std::ignore = project.pattern("a X X b"); }).contains("slots"));
    }

    void exclusionsReachTheCounts() {
        const Snapshot project = grown("a b c\na d c\na e c\n");
        const Query query{project.pattern("a X c")};
        const HitKey first = project.concordance(query, unwatched()).key(0, *project.corpus);
        const Snapshot next = excludeHits(project, query, std::array{first}, true, unwatched());
        QCOMPARE(next.concordance(query, unwatched()).hitCount(), 2U);
        QCOMPARE((*next.counts)[next.schemaFor(query.pattern).value()], 2U);
    }

    /// The expected values are from SciPy's chi2_contingency and fisher_exact.
    void associationEqualsSciPy() {
        for (const auto& [table, likelihood, fisher] :
             {std::tuple(Contingency{12, 5, 7, 40}, 17.69083826, 4.32163049),
              {{1, 30, 60, 9}, -71.47894582, -15.70812101},
              {{3, 997, 40, 98960}, 6.68054825, 2.03904089},
              {{100, 400, 300, 9200}, 194.89678164, 43.55187272}}) {
            QVERIFY(std::abs(table.signedLogLikelihood() - likelihood) < 1e-6);
            QVERIFY(std::abs(table.signedFisher() - fisher) < 1e-6);
        }
    }
};

const bool hasUsage = addSuite<UsageTest>("usage");

} // namespace sukima::test

#include "usage_test.moc"
