#include "core/support/parallel.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

/// The first letter of a subject or object names its class.
std::string plantedTriples(std::uint32_t count, std::uint32_t wordsEach) {
    Random random(9);
    std::string table = "subject,verb,object\n";
    for (; count > 0; --count) {
        const char planted = static_cast<char>('a' + random.below(3));
        table += planted + ("s" + std::to_string(random.below(wordsEach))) + ",keep," + planted + "o" +
                 std::to_string(random.below(wordsEach)) + '\n';
    }
    return table;
}

/// The share of items in the majority of their found class. Keys are (found, planted).
double purity(const std::map<std::pair<std::uint32_t, char>, double>& counts) {
    std::map<std::uint32_t, double> largest;
    double total = 0;
    for (const auto& [key, count] : counts) {
        largest[key.first] = std::max(largest[key.first], count);
        total += count;
    }
    return std::accumulate(largest.begin(), largest.end(), 0.0,
                           [](double sum, const auto& entry) { return sum + entry.second; }) /
           total;
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// Hotta and others: Table 1 gives each word's share in its class, and Table 2 the scores for 父親.
    void tableOneGivesTableTwo() {
        LatentClasses classes{{0.5, 0.5}, {{0.9719F, 0.0281F}, {}}, {{1}, {1, 1, 1, 1}}};
        for (const float share : {0.9967F, 0.9840F, 0.9832F, 0.9813F}) {
            classes.likelihoods[1].insert(classes.likelihoods[1].end(), {share, 1 - share});
        }
        classes.likelihoods[0].insert(classes.likelihoods[0].end(), {0.0281F, 0.9719F});
        classes.counts[0].push_back(1);
        const Prediction prediction(classes, std::array{0U, noIndex}, 1, SuggestionModel::Connectionist1);
        std::uint32_t object = 0;
        for (const double published : {0.9688, 0.9567, 0.9558, 0.9540}) {
            QVERIFY(std::abs(prediction.score(object++) - published) < 0.0005);
        }
    }

    void recoversPlantedClasses() {
        for (const auto& [count, wordsEach] : {std::pair(150U, 6U), {100'000U, 300U}}) {
            const ClassFit fit =
                fitFrames(imported(plantedTriples(count, wordsEach), "t.csv"), {}, {}, unwatched()).fit;
            QCOMPARE(fit.classes.classCount(), 3U);
            std::map<std::pair<std::uint32_t, char>, double> counts;
            for (std::uint32_t word = 0; word < fit.words[ObjectColumn].size(); ++word) {
                const std::vector<double> shares = fit.classes.classGivenWord(ObjectColumn, word);
                ++counts[{static_cast<std::uint32_t>(std::ranges::max_element(shares) - shares.begin()),
                          fit.words[ObjectColumn][word][0]}];
            }
            QCOMPARE(purity(counts), 1.0);
        }
    }

    void plainLikelihoodNeverFallsWhateverTheThreads() {
        const EmData data(requireTriples(*imported(plantedTriples(40'000, 200), "t.csv").corpus, {}).table);
        const auto course = [&](unsigned threads) {
            limitThreads(threads);
            Em em(data, 7, {}, 1);
            std::vector<double> values(40);
            std::ranges::generate(values, [&] { return em.step(unwatched()); });
            return values;
        };
        const std::vector<double> alone = course(1);
        QVERIFY(course(0) == alone);
        QVERIFY(alone.back() > alone.front() + 0.5);
        for (std::size_t step = 1; step < alone.size(); ++step) {
            QVERIFY(alone[step] >= alone[step - 1] - 1e-6);
        }
    }

    void refusesWhatCannotBeClustered() {
        const auto message = [](const std::string& text, const char* name, std::uint32_t classes) {
            return refusal([&] { fitFrames(imported(text, name), {}, {.classes = classes}, unwatched()); });
        };
        QVERIFY(message("The dog barked.\n", "t.txt", 0).contains("a subject and an object"));
        QVERIFY(message("subject,verb,object\na,b,c\nd,b,e\n", "t.csv", 5).contains("5"));
        QVERIFY(message("subject,verb,object,count\na,b,c,-2\n", "t.csv", 0).contains("-2"));
        QVERIFY(message("subject,verb,object,count\na,b,c,many\n", "t.csv", 0).contains("many"));
    }

    void extractsJapaneseTriples() {
        const Snapshot project = imported(
            "父親が家族を守った。\n首位を中日が守る。\n太郎が財布を盗まれた。\n母が子供を走らせた。\n");
        QStringList found;
        for (const Triple& triple : project.corpus->triples) {
            const TripleText text = project.corpus->text(triple);
            found << QString::fromStdString(text.subject + ' ' + text.verb + ' ' + text.object);
        }
        QCOMPARE(found, QStringList({"父親 守る 家族", "中日 守る 首位"}));
    }

    void recoversPlantedSubConstructions() {
        Random random(10);
        std::string text;
        for (int line = 0; line < 1500; ++line) {
            const std::uint32_t planted = random.below(4);
            const auto filler = [&](const char* kind) {
                return static_cast<char>('a' + (random.below(50) == 0 ? random.below(4) : planted)) +
                       std::string(kind) + std::to_string(random.below(15));
            };
            text += filler("v") + " him in the ";
            text += filler("n") + '\n';
        }
        const Snapshot project = imported(text);
        const Concordance hits = project.concordance({project.pattern("X him in the X")}, unwatched());
        const SlotFit fit = fitSlotClasses(project, hits, FillerPart::Head, {}, unwatched());
        std::map<std::pair<std::uint32_t, char>, double> counts;
        std::uint32_t line = 0;
        for (const std::uint32_t found : classifyHits(fit, project.view(), hits)) {
            ++counts[{found, project.corpus->forms(line++)[0][0]}];
        }
        QVERIFY(fit.fit.classes.classCount() <= 6);
        QVERIFY(purity(counts) >= 0.95);
        const Concordance few = project.concordance({project.pattern("av1 X in X an1")}, unwatched());
        QVERIFY(
            refusal([&] { fitSlotClasses(project, few, FillerPart::Head, {}, unwatched()); }).contains("20"));
    }
};

const bool hasFrames = addSuite<FramesTest>("frames");

} // namespace sukima::test

#include "frames_test.moc"
