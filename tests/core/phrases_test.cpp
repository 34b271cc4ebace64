#include "core/model/normalised.h"
#include "core/parsing/forest_builder.h"
#include "core/schema/chance.h"
#include "core/schema/units.h"
#include "core/text/unicode.h"
#include "core/usage/slot_statistics.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/planted.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

namespace sukima::test {
namespace {

Snapshot treebankProject(const std::string& sentences) {
    return imported(conlluOf(sentences), "trees.conllu");
}

Concordance phraseHits(const Snapshot& project, const Pattern& pattern) {
    return project.concordance({pattern, Scope::Phrase}, unwatched());
}

/// "as [good] as [gold]" for each hit.
QString bracketedHits(const Snapshot& project, std::string_view pattern) {
    const Concordance found = phraseHits(project, Pattern::fromText(pattern));
    QStringList hits;
    for (std::size_t hit = 0; hit < found.hits.size(); ++hit) {
        std::vector<std::string> words = project.corpus->forms(found.hits[hit].sentence);
        for (const Span filler : found.fillers(hit)) {
            words[filler.begin].insert(0, "[");
            words[filler.end - 1] += ']';
        }
        hits << QString::fromStdString(join(slice(words, found.hits[hit].words)));
    }
    return hits.join(" | ");
}

/// The rules of docs/discovery.md, worked out from sets of words.
class PhrasesByDefinition {
public:
    PhrasesByDefinition(const Corpus& corpus, std::uint32_t sentence)
        : words_(corpus.sentence(sentence)), arcs_(corpus.trees[sentence].dependencies) {}

    [[nodiscard]] std::set<std::uint32_t> phraseOf(std::uint32_t head) const {
        std::set<std::uint32_t> all{head};
        for (std::uint32_t at = 0; at < arcs_.size(); ++at) {
            if (arcs_[at].head == head) {
                all.merge(phraseOf(at));
            }
        }
        return all;
    }

    [[nodiscard]] bool isComma(std::uint32_t at) const { return words_[at].form == ","; }

    /// Whether the pattern, which has no slot at its edge, lies over the sentence from this word.
    [[nodiscard]] bool matches(std::span<const PatternElement> rest, std::uint32_t first,
                               std::uint32_t last = noIndex) const {
        if (rest.empty()) {
            return true;
        }
        if (last == noIndex) {
            return words_[first].lemma == rest.front().word && matches(rest.subspan(1), first, first);
        }
        const bool hasGap = rest.front().isSlot();
        rest = rest.subspan(hasGap ? 1 : 0);
        for (std::uint32_t next = last + 1; next < words_.size(); ++next) {
            if (words_[next].lemma == rest.front().word && hasGap == (next > last + 1) &&
                (areClose(first, next) || areClose(last, next) ||
                 (!hasGap && (areTwoApart(first, next) || areTwoApart(last, next)))) &&
                (!hasGap || isWhole({last + 1, next})) && matches(rest.subspan(1), first, next)) {
                return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool isFunctionWord(std::uint32_t at) const {
        return arcs_[at].relation != "obl" && arcs_[at].relation != "root";
    }
    [[nodiscard]] bool isSubstantial(std::uint32_t at) const {
        return !isFunctionWord(at) || arcs_[at].relation == "det";
    }
    [[nodiscard]] std::uint32_t above(std::uint32_t at) const {
        return at == noIndex ? noIndex : arcs_[at].head;
    }
    [[nodiscard]] std::uint32_t host(std::uint32_t at) const { return isFunctionWord(at) ? above(at) : at; }

    [[nodiscard]] bool areClose(std::uint32_t a, std::uint32_t b) const {
        return above(host(a)) == above(host(b)) || above(host(a)) == host(b) || host(a) == above(host(b));
    }
    [[nodiscard]] bool areTwoApart(std::uint32_t a, std::uint32_t b) const {
        return above(above(host(a))) == host(b) || host(a) == above(above(host(b)));
    }

    [[nodiscard]] bool isWhole(Span filler) const {
        bool hasSubstance = false;
        for (std::uint32_t head = 0; head < words_.size(); ++head) {
            const std::set<std::uint32_t> phrase = phraseOf(head);
            bool takesPart = false;
            bool leavesContent = false;
            bool hasMore = false;
            for (std::uint32_t at = 0; at < words_.size(); ++at) {
                const bool isInFiller = filler.covers({at, at + 1});
                takesPart = takesPart || (isInFiller && phrase.contains(at) && !isComma(at));
                leavesContent = leavesContent || (!isInFiller && phrase.contains(at) && !isFunctionWord(at));
                hasMore = hasMore || (isInFiller && !phrase.contains(at) && isSubstantial(at));
                hasSubstance = hasSubstance || (isInFiller && isSubstantial(at));
            }
            if (takesPart && leavesContent && hasMore) {
                return false;
            }
        }
        return hasSubstance;
    }

    Sentence words_;
    std::vector<Dependency> arcs_;
};

} // namespace

class PhrasesTest : public QObject {
    Q_OBJECT
    Snapshot english_;
    Snapshot japanese_;

    static Snapshot grownAtRandom(std::uint64_t seed) {
        return grow(imported(randomTreebank(200, seed), "random.conllu"), GrowthSettings::forPhrases(),
                    unwatched());
    }

private Q_SLOTS:
    void initTestCase() {
        english_ = treebankProject(
            "She/she/PRON/2/nsubj gave/give/VERB/0/root him/he/PRON/2/iobj a/a/DET/5/det "
            "chance/chance/NOUN/2/obj ././PUNCT/2/punct | "
            "Give/give/VERB/0/root the/the/DET/4/det old/old/ADJ/4/amod dog/dog/NOUN/1/iobj a/a/DET/6/det "
            "chance/chance/NOUN/1/obj | "
            "It/it/PRON/4/nsubj is/be/AUX/4/cop as/as/ADV/4/advmod good/good/ADJ/0/root as/as/ADP/7/case "
            "pure/pure/ADJ/7/amod gold/gold/NOUN/4/obl ././PUNCT/4/punct | "
            "as/as/SCONJ/3/mark he/he/PRON/3/nsubj left/leave/VERB/5/advcl she/she/PRON/5/nsubj "
            "met/meet/VERB/0/root men/man/NOUN/5/obj known/know/VERB/6/acl as/as/ADP/9/case "
            "spies/spy/NOUN/7/obl | "
            "Ann/Ann/PROPN/3/nsubj had/have/AUX/3/aux made/make/VERB/0/root her/her/PRON/5/nmod:poss "
            "way/way/NOUN/3/obj to/to/ADP/7/case town/town/NOUN/3/obl");
        japanese_ =
            treebankProject("海/海/NOUN/3/nmod の/の/ADP/1/case 底/底/NOUN/7/obl から/から/ADP/3/case "
                            "船/船/NOUN/7/nsubj が/が/ADP/5/case 発見/発見/VERB/0/root "
                            "さ/する/AUX/7/aux れ/れる/AUX/7/aux た/た/AUX/7/aux 。/。/PUNCT/7/punct");
    }

    void anchorsBelongTogetherAndSlotsTakeWholePhrases() {
        QCOMPARE(bracketedHits(english_, "give X a chance"),
                 "gave [him] a chance | Give [the old dog] a chance");
        QCOMPARE(bracketedHits(english_, "GAVE X a chance"), bracketedHits(english_, "give X a chance"));
        QCOMPARE(bracketedHits(english_, "give X chance"), "");
        QCOMPARE(bracketedHits(english_, "as X as X"), "as [good] as [pure gold]");
        QCOMPARE(bracketedHits(english_, "X one's way X"), "[had made] her way [to town]");
        QCOMPARE(bracketedHits(english_, "make X way"), "made [her] way");
        QCOMPARE(bracketedHits(english_, "give X{2,} a chance"), "Give [the old dog] a chance");
        QCOMPARE(bracketedHits(english_, "give X:PRON a chance"), "gave [him] a chance");
        QCOMPARE(bracketedHits(japanese_, "X から X が X する れる"), "[海 の 底] から [船] が [発見] さ れ");
        QCOMPARE(bracketedHits(japanese_, "X が X さ X"), "");
        QCOMPARE(bracketedHits(japanese_, "X の X"), "[海] の [底 から]");
    }

    void slotsHaveTheKindOfTheirFillers() {
        const auto kinds = [](const Snapshot& project, std::string_view text) {
            QStringList names;
            for (const PatternElement& element :
                 patternWithKinds(project.view(), phraseHits(project, Pattern::fromText(text))).elements) {
                names << QString::fromStdString(element.isSlot() ? std::string(nameOf(element.kind))
                                                                 : element.word);
            }
            return names.join(' ');
        };
        QCOMPARE(kinds(english_, "as X as X"), "as ADJ as NP");
        QCOMPARE(kinds(english_, "X one's way X"), "V one's way PP");
        QCOMPARE(kinds(english_, "make X way"), "make POSS way");
        QCOMPARE(kinds(japanese_, "X から X が X さ れる"), "NP から NP が V さ れる");

        KindTally tally;
        for (const SlotKind kind : {SlotKind::Noun, SlotKind::Noun, SlotKind::Clause, SlotKind::Clause}) {
            tally.add(kind);
        }
        QVERIFY(tally.usual() == SlotKind::Any);
        tally.add(SlotKind::Verb);
        QVERIFY(tally.usual() == SlotKind::Verb);
        tally.add(SlotKind::Clause);
        tally.add(SlotKind::Clause);
        QVERIFY(tally.usual() == SlotKind::Clause);
    }

    void anAnchorMayFollowAParticle() {
        const Snapshot project = treebankProject("made/make/VERB/0/root up/up/ADP/1/compound:prt "
                                                 "his/he/PRON/4/nmod:poss mind/mind/NOUN/1/obj");
        QCOMPARE(phraseHits(project, Pattern::fromText("make up one's mind")).hitCount(), 1U);
    }

    void aSubcorpusIsItsOwnBaseline() {
        const Snapshot project = treebankProject("feed/feed/VERB/0/root dogs/dog/NOUN/1/obj | "
                                                 "dogs/dog/NOUN/2/nsubj run/run/VERB/0/root | "
                                                 "dogs/dog/NOUN/2/nsubj bark/bark/VERB/0/root");
        for (const FillerPart part : {FillerPart::Head, FillerPart::Whole}) {
            const SlotFillers fillers(project.view(), phraseHits(project, Pattern::fromText("feed X")), 0,
                                      part);
            const Contingency table =
                simpleCollexemes(fillers, *project.text, unwatched(), std::array{0U, 1U}).at(0).table;
            QCOMPARE(QString("%1 %2 %3 %4").arg(table.a).arg(table.b).arg(table.c).arg(table.d), "1 1 0 2");
        }
    }

    void statisticsCountHeadsByHeadword() {
        const Snapshot project =
            treebankProject("ask/ask/VERB/0/root us/we/PRON/1/obj to/to/PART/4/mark feed/feed/VERB/1/xcomp "
                            "dogs/dog/NOUN/4/obj | "
                            "ask/ask/VERB/0/root dogs/dog/NOUN/1/obj to/to/PART/4/mark "
                            "feed/feed/VERB/1/xcomp cats/cat/NOUN/4/obj | "
                            "ask/ask/VERB/0/root dog/dog/NOUN/1/obj to/to/PART/4/mark run/run/VERB/1/xcomp | "
                            "ink/ink/NOUN/0/root and/and/CCONJ/3/cc pen/pen/NOUN/1/conj and/and/CCONJ/5/cc "
                            "nib/nib/NOUN/1/conj");
        QCOMPARE(phraseHits(project, Pattern::fromText("ask X to X:VERB")).hitCount(), 3U);
        QCOMPARE(phraseHits(project, Pattern::fromText("ask X to X:NOUN")).hitCount(), 0U);
        const auto strongest = [&](std::string_view pattern, std::uint32_t slot) {
            const SlotFillers fillers(project.view(), phraseHits(project, Pattern::fromText(pattern)), slot,
                                      FillerPart::Head);
            const Collexeme best = simpleCollexemes(fillers, *project.text, unwatched()).front();
            return QString("%1 %2 %3")
                .arg(QString::fromStdString(best.writtenFiller))
                .arg(best.table.a)
                .arg(best.table.b);
        };
        QCOMPARE(strongest("ask X to X", 1), "feed 2 0");
        QCOMPARE(strongest("ask X to X", 0), "dog 2 1");
        // The one "ink" heads the first slot of both hits.
        QCOMPARE(strongest("X and X", 0), "ink 2 0");
    }

    void aCurlyApostropheIsTheSamePossessive() {
        const Snapshot project =
            treebankProject("lose/lose/VERB/0/root one’s/one’s/PRON/3/nmod:poss way/way/NOUN/1/obj | "
                            "lose/lose/VERB/0/root my/my/PRON/3/nmod:poss way/way/NOUN/1/obj");
        QCOMPARE(bracketedHits(project, "lose one's way"), "lose one’s way | lose my way");
        QCOMPARE(bracketedHits(project, "lose one’s way"), "lose one’s way | lose my way");
    }

    void unitsKeepMarkersAndSmallPhrases() {
        const auto unit = [](const Snapshot& project, std::uint32_t sentence, std::uint32_t head) {
            std::vector<PhraseWord> room;
            const std::optional<Unit> found = unitAt(project.view().phrases().read(sentence, room), head);
            return QString::fromStdString(
                found ? Pattern::fromSymbols(found->headwords, project.text->table).text() : "none");
        };
        QCOMPARE(unit(english_, 0, 1), "X Give X a chance");
        QCOMPARE(unit(english_, 1, 0), "Give X a chance");
        QCOMPARE(unit(english_, 1, 3), "the old dog");
        QCOMPARE(unit(english_, 2, 3), "It is as good as X");
        QCOMPARE(unit(english_, 2, 6), "pure gold");
        QCOMPARE(unit(english_, 2, 5), "none");
        QCOMPARE(unit(english_, 4, 2), "X had made X to town");
        QCOMPARE(unit(japanese_, 0, 6), "X から 船 が 発見 さ れ た");
    }

    void matchingFollowsItsDefinition() {
        const Snapshot project = imported(randomTreebank(150, 7), "random.conllu");
        constexpr auto anchors = nameList("a", "b", "c", "p", "q", "t", ",");
        Random random(3);
        std::size_t total = 0;
        for (int trial = 0; trial < 150; ++trial) {
            Pattern pattern;
            for (std::uint32_t count = 2 + random.below(2); count > 0; --count) {
                pattern.elements.resize(pattern.elements.size() +
                                        (pattern.elements.empty() ? 0 : random.below(2)));
                pattern.elements.push_back({std::string(anchors[random.below(size32(anchors))])});
            }
            std::vector<std::pair<std::uint32_t, std::uint32_t>> expected;
            for (std::uint32_t sentence = 0; sentence < project.corpus->sentences.size(); ++sentence) {
                const PhrasesByDefinition phrases(*project.corpus, sentence);
                for (std::uint32_t start = 0; start < project.corpus->sentences[sentence].size(); ++start) {
                    if (phrases.matches(pattern.elements, start)) {
                        expected.emplace_back(sentence, start);
                    }
                }
            }
            std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
            for (const Hit& hit : phraseHits(project, pattern).hits) {
                found.emplace_back(hit.sentence, hit.start);
            }
            QVERIFY2(found == expected, pattern.text().c_str());
            total += found.size();
        }
        QVERIFY(total > 500);
    }

    void aSlotNeverCutsAPhrase() {
        const Snapshot project = grownAtRandom(5);
        const SchemaTree& tree = project.growth->tree;
        QVERIFY(tree.size() > 30);
        for (SchemaId id = 1; id < tree.size(); ++id) {
            const Concordance found = phraseHits(project, tree.pattern(id));
            for (std::size_t hit = 0; hit < found.hits.size(); ++hit) {
                const PhrasesByDefinition phrases(*project.corpus, found.hits[hit].sentence);
                const auto slotOf = [&](std::uint32_t at) {
                    const auto holds = [&](Span span) { return span.covers({at, at + 1}); };
                    const auto slot =
                        std::ranges::find_if(found.fillers(hit), holds) - found.fillers(hit).begin();
                    return holds(found.hits[hit].words) ? slot : -1;
                };
                for (std::uint32_t head = 0;
                     head < project.corpus->sentences[found.hits[hit].sentence].size(); ++head) {
                    std::set<std::ptrdiff_t> places;
                    for (const std::uint32_t at : phrases.phraseOf(head)) {
                        const bool isAnchor = slotOf(at) == found.slotCount;
                        if (isAnchor || !phrases.isComma(at)) {
                            places.insert(slotOf(at));
                        }
                    }
                    // A phrase without an anchor lies in one slot, or outside the hit.
                    QVERIFY2(places.contains(found.slotCount) || places.size() <= 1,
                             tree.pattern(id).text().c_str());
                }
            }
        }
    }

    void aParentMatchesAllThatItsChildDoes() {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Snapshot project = grownAtRandom(seed);
            const SchemaTree& tree = project.growth->tree;
            std::vector<std::multiset<std::uint32_t>> sentences(tree.size());
            for (SchemaId id = 1; id < tree.size(); ++id) {
                for (const Hit& hit : phraseHits(project, tree.pattern(id)).hits) {
                    sentences[id].insert(hit.sentence);
                }
                QCOMPARE((*project.counts)[id], sentences[id].size());
                QVERIFY2(!sentences[id].empty(), tree.pattern(id).text().c_str());
            }
            std::uint32_t children = 0;
            for (SchemaId id = 1; id < tree.size(); ++id) {
                if (const SchemaId parent = tree.nodes[id].parent; parent != rootSchema) {
                    QVERIFY(tree.generalises(tree.schemas[parent], tree.schemas[id]));
                    QVERIFY(std::ranges::includes(sentences[parent], sentences[id]));
                    ++children;
                }
            }
            QVERIFY(children > 10);
            for (const Step& step : project.history->steps()) {
                for (const Item item : {step.item, step.neighbour}) {
                    QVERIFY(matchesWhole(tree.schemas[step.result], project.history->symbols(item, tree)));
                }
            }
        }
    }

    void matchingInsideIsMatchingSomeStretch() {
        Random random(2);
        const auto draw = [&](std::uint32_t most) {
            std::vector<Symbol> symbols;
            for (std::uint32_t count = 1 + random.below(most); count > 0; --count) {
                symbols.push_back(symbols.empty() || symbols.back() != slotSymbol ? random.below(3)
                                                                                  : 1 + random.below(2));
            }
            return symbols;
        };
        for (int trial = 0; trial < 2000; ++trial) {
            const std::vector<Symbol> general = draw(4);
            const std::vector<Symbol> specific = draw(7);
            bool isInside = false;
            for (std::uint32_t begin = 0; begin < specific.size(); ++begin) {
                for (std::uint32_t end = begin + 1; end <= specific.size(); ++end) {
                    isInside = isInside || matchesWhole(general, slice(specific, {begin, end}));
                }
            }
            QCOMPARE(matchesInside(general, specific), isInside);
        }
        QCOMPARE(anchorPlaces(std::array<Symbol, 4>{0, 1, 0, 2}, std::array<Symbol, 6>{1, 1, 2, 1, 2, 2}),
                 (std::vector{1U, 5U}));
    }

    void aLongListHasOneHitForEachStart() {
        std::string list = "a/a/NOUN/0/root";
        for (int item = 1; item <= 200; ++item) {
            list.append(" and/and/CCONJ/").append(std::to_string(2 * item + 1)).append("/cc a/a/NOUN/1/conj");
        }
        const Pattern pattern = Pattern::fromText("and X and X and X and X and X and X and X and");
        QCOMPARE(phraseHits(treebankProject(list), pattern).hitCount(), 193U);
    }

    void chanceLeavesAWordsOwnLinksOut() {
        const Snapshot project = treebankProject(
            "run/run/VERB/0/root up/up/ADP/1/compound:prt | go/go/VERB/0/root up/up/ADP/1/compound:prt | "
            "go/go/VERB/0/root off/off/ADP/1/compound:prt | sit/sit/VERB/0/root up/up/ADP/1/compound:prt");
        const PhraseText text = project.view().phrases();
        const PhraseSample sample(text, 100);
        const Chance chance(sample, size32(text.headwords().all()));
        // Of the three verbs other than "run", two have "up". Three words in eight are "up".
        COMPARE_CLOSE(chance.rate(sample[0], 0, 1), (2 + 200 * 3.0 / 8) / (3 + 200));
        // The one particle other than "up" does not follow "run".
        COMPARE_CLOSE(chance.rate(sample[0], 1, 0), (0 + 200 * 1.0 / 8) / (1 + 200));
    }

    void anAnchorPaysForItsForm() {
        const Snapshot project = grow(
            treebankProject(
                "dogs/dog/NOUN/2/nsubj ran/run/VERB/0/root | cats/cat/NOUN/2/nsubj runs/run/VERB/0/root | "
                "dog/dog/NOUN/2/nsubj runs/run/VERB/0/root | ants/ant/NOUN/2/nsubj runs/run/VERB/0/root"),
            GrowthSettings::forPhrases(), unwatched());
        const Grammar& grammar = *project.grammar;
        const SchemaId running = grammar.tree().find(Pattern::fromText("X runs")).value();
        const std::vector<Symbol> sentence = grammar.tree().table.encode(wordsOf("dogs ran"));
        const Forest forest = buildForest(grammar, sentence);
        const NormalisedModel& model = project.model->normalised;
        const Weights weights = model.weigh(forest, grammar, sentence);
        Scaled product;
        forest.forEachEdge(forest.root(), [&](std::uint32_t index, const Forest::Edge& rule) {
            if (rule.label == running) {
                forest.forEachEdge(rule.prefix, [&](std::uint32_t slot, const Forest::Edge&) {
                    product = weights[index] * weights[slot];
                });
            }
        });
        // "ran" is one in four of the forms of "run"; the slot's filler pays for itself.
        COMPARE_CLOSE(product.toDouble(),
                      model.ruleProbabilities(grammar, edgeToken, edgeToken)[running] / 4);
    }
};

const bool hasPhrases = addSuite<PhrasesTest>("phrases");

} // namespace sukima::test

#include "phrases_test.moc"
