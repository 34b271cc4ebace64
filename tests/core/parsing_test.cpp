#include "core/parsing/forest_builder.h"
#include "core/parsing/ranked_derivations.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

using Rules = std::vector<std::pair<Span, SchemaId>>;

/// Lists derivations by trying every schema in every alignment, with no forest.
struct Enumerator {
    const SchemaTree& tree;
    Symbols words;

    [[nodiscard]] std::vector<Rules> derive(Span span) const {
        std::vector<Rules> all{{{span, flatRule}}};
        for (SchemaId id = 1; id < tree.size(); ++id) {
            lay(tree.schemas[id], span, {{span, id}}, all);
        }
        return all;
    }

    void lay(Symbols schema, Span rest, const Rules& soFar, std::vector<Rules>& all) const {
        if (schema.empty() && rest.size() == 0) {
            all.push_back(soFar);
        }
        if (schema.empty() || rest.size() < schema.size()) {
            return;
        }
        if (schema[0] == words[rest.begin]) {
            lay(schema.subspan(1), {rest.begin + 1, rest.end}, soFar, all);
        }
        for (std::uint32_t end = rest.begin + 1;
             schema[0] == slotSymbol && end + schema.size() - 1 <= rest.end; ++end) {
            for (Rules filler : derive({rest.begin, end})) {
                filler.insert(filler.begin(), soFar.begin(), soFar.end());
                lay(schema.subspan(1), {end, rest.end}, filler, all);
            }
        }
    }
};

Grammar grammarOf(const std::string& sentence, std::initializer_list<const char*> patterns) {
    auto tree = std::make_shared<SchemaTree>(imported(sentence).text->table);
    for (const char* pattern : patterns) {
        tree->add(Pattern::fromText(pattern).encode(tree->table), {});
    }
    return Grammar(tree);
}

WeightedForest evenForest(const Grammar& grammar, const std::string& sentence) {
    auto forest =
        std::make_shared<Forest>(buildForest(grammar, grammar.tree().table.encode(wordsOf(sentence))));
    return {forest, Weights(forest->edgeCount(), Scaled(1))};
}

std::vector<Derivation> allDerivations(const Forest& forest, const Weights& weights) {
    RankedDerivations ranked(forest, weights);
    std::vector<Derivation> all;
    while (auto next = ranked.at(size32(all))) {
        all.push_back(*next);
    }
    return all;
}

Rules rulesOf(const Derivation& derivation) {
    Rules rules;
    for (const Derivation::Node& node : derivation.nodes) {
        rules.emplace_back(node.span, node.rule);
    }
    return rules;
}

bool hasSpan(const Derivation& derivation, Span span) {
    return contains(derivation.slotSpans(), span);
}

} // namespace

class ParsingTest : public QObject {
    Q_OBJECT
    const Grammar small_ =
        grammarOf("a b c", {"X a X", "a X", "X b", "X b X a", "b X c X", "X c X c X", "X a b X"});

private Q_SLOTS:
    void countsInsideAndRankingEqualBruteForce() {
        Random random(4);
        for (int trial = 0; trial < 60; ++trial) {
            const std::string sentence = randomSentence(random, 3, 1, 8);
            const std::shared_ptr<const Forest> forest = evenForest(small_, sentence).forest;
            Weights weights(forest->edgeCount(), Scaled(1));
            const auto weightOf = [](Span span, SchemaId rule) {
                return 0.1 + Random(span.begin * 1000 + span.end * 50 + rule).unit();
            };
            forest->forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
                weights[index] = Scaled(weightOf(node.span(), edge.label));
            });
            const std::vector<Symbol> symbols = small_.tree().table.encode(wordsOf(sentence));
            std::map<Rules, double> expected;
            double total = 0;
            for (const Rules& rules : Enumerator{small_.tree(), symbols}.derive({0, size32(symbols)})) {
                total += expected[rules] =
                    std::accumulate(rules.begin(), rules.end(), 1.0, [&](double product, const auto& rule) {
                        return product * weightOf(rule.first, rule.second);
                    });
            }
            QCOMPARE(exactDerivationCount(*forest, weights), std::to_string(expected.size()));
            QCOMPARE(totalWeight(*forest, weights).toDouble(), total);
            double previous = total;
            for (const Derivation& derivation : allDerivations(*forest, weights)) {
                const auto entry = expected.extract(rulesOf(derivation));
                QVERIFY(!entry.empty());
                QCOMPARE(derivation.weight().toDouble(), entry.mapped());
                QVERIFY(entry.mapped() <= previous * (1 + 1e-9));
                previous = entry.mapped();
            }
            QVERIFY(expected.empty());
        }
    }

    void constraintsEqualFiltering() {
        Random random(5);
        for (int trial = 0; trial < 150; ++trial) {
            WeightedForest weighted = evenForest(small_, randomSentence(random, 3, 7, 7));
            std::ranges::generate(weighted.weights, [&] { return Scaled(0.1 + random.unit()); });
            const auto anySpan = [&] {
                const std::uint32_t begin = random.below(7);
                return Span{begin, begin + 1 + random.below(std::min(7 - begin, 4U))};
            };
            const std::vector<Constraint> answers{{anySpan(), {}, random.below(2) == 0},
                                                  {anySpan(), {}, false}};
            const Span probe = anySpan();
            double count = 0;
            double total = 0;
            double withProbe = 0;
            for (const Derivation& derivation : allDerivations(*weighted.forest, weighted.weights)) {
                if (std::ranges::all_of(answers, [&](const Constraint& answer) {
                        return hasSpan(derivation, answer.span) == answer.holds;
                    })) {
                    ++count;
                    total += derivation.weight().toDouble();
                    withProbe += hasSpan(derivation, probe) ? derivation.weight().toDouble() : 0;
                }
            }
            const Weights left = constrain(weighted, small_, answers);
            QCOMPARE(std::stod(exactDerivationCount(*weighted.forest, left)), count);
            QCOMPARE(1 + spanPosteriors(*weighted.forest, edgePosteriors(*weighted.forest, left))[probe],
                     1 + ratio(withProbe, total));
        }
    }

    void givesTheDerivationOfThePaper() {
        const std::string sentence =
            "太郎 の 血液培養 から 子供 に しか 感染 し ない ウイルス が 検出 さ れ た 。";
        const Grammar grammar = grammarOf(sentence, {"X から X が X さ れ た 。", "X の X"});
        const WeightedForest weighted = evenForest(grammar, sentence);
        QStringList found;
        for (const Derivation& derivation : allDerivations(*weighted.forest, weighted.weights)) {
            QStringList rules;
            for (std::uint32_t node = 0; node < derivation.nodes.size(); ++node) {
                rules << QString::fromStdString(
                    ruleText(derivation, node, grammar, formsOf(wordsOf(sentence))));
            }
            found << rules.join("; ");
        }
        QVERIFY2(found.contains("S → X1 から X2 が X3 さ れ た 。; X1 → X4 の X5; X4 → 太郎; X5 → 血液培養; "
                                "X2 → 子供 に しか 感染 し ない ウイルス; X3 → 検出"),
                 qPrintable(found.join('\n')));
    }

    void countsPastSixtyFourBits() {
        const Grammar grammar = grammarOf("a a a", {"X a X", "X a X a X", "a X", "X a X a X a X a X"});
        const WeightedForest weighted = evenForest(grammar, QString("a ").repeated(60).toStdString());
        const std::string count = exactDerivationCount(*weighted.forest, weighted.weights);
        QVERIFY(count.size() > 20);
        QCOMPARE(std::log10(std::stod(count)), totalWeight(*weighted.forest, weighted.weights).log10());
    }

    void refusesPastTheLimit() {
        QVERIFY(
            refusal([&] { evenForest(small_, QString("a ").repeated(121).toStdString()); }).contains("120"));
    }
};

const bool hasParsing = addSuite<ParsingTest>("parsing");

} // namespace sukima::test

#include "parsing_test.moc"
