#include "core/frames/similar_slots.h"
#include "core/frames/verb_groups.h"
#include "core/frames/word_lookup.h"
#include "core/text/unicode.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {

using WordBag = std::map<std::string, double>;
using NamedBags = std::map<std::string, WordBag>;

/// The cosine of √count × positive pointwise mutual information.
double cosineAmong(const NamedBags& bags, const std::string& first, const std::string& second) {
    WordBag ofWord;
    WordBag ofBag;
    double total = 0;
    for (const auto& [name, bag] : bags) {
        for (const auto& [word, count] : bag) {
            ofWord[word] += count;
            ofBag[name] += count;
            total += count;
        }
    }
    const auto weight = [&](const std::string& name, const std::string& word) {
        const double count = bags.at(name).contains(word) ? bags.at(name).at(word) : 0;
        return std::sqrt(count) * std::log2(std::max(1.0, (count / ofBag[name]) / (ofWord[word] / total)));
    };
    const auto dot = [&](const std::string& a, const std::string& b) {
        double sum = 0;
        for (const auto& entry : ofWord) {
            sum += weight(a, entry.first) * weight(b, entry.first);
        }
        return sum;
    };
    return dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
}

/// Sentences made from patterns, with each slot's fillers tallied under "pattern slot".
struct FilledPatterns {
    NamedBags bags;
    Snapshot project;
    SchemaTree tree;
    std::vector<std::uint32_t> matches{0};

    /// Each pattern comes with a string for each slot, whose letters are its fillers, sentence by sentence.
    explicit FilledPatterns(const std::map<std::string, std::vector<std::string>>& fillers) {
        std::string text;
        for (const auto& [pattern, bySlot] : fillers) {
            for (std::size_t hit = 0; hit < bySlot[0].size(); ++hit) {
                std::string sentence = pattern;
                for (std::size_t slot = 0; slot < bySlot.size(); ++slot) {
                    sentence[sentence.find('X')] = bySlot[slot][hit];
                    ++bags[pattern + ' ' + std::to_string(slot)][bySlot[slot].substr(hit, 1)];
                }
                text += sentence + '\n';
            }
        }
        project = imported(text);
        tree = SchemaTree(project.text->table);
        for (const auto& [pattern, bySlot] : fillers) {
            tree.add(Pattern::fromText(pattern).encode(tree.table), {});
            matches.push_back(size32(bySlot[0]));
        }
    }

    [[nodiscard]] Concordance hitsOf(const Pattern& pattern) const {
        return findHits(project.view(), {pattern}, {}, unwatched());
    }

    [[nodiscard]] SlotAtlas atlas() const {
        return {project.view(), tree, matches, [&](const Pattern& pattern) { return hitsOf(pattern); },
                unwatched()};
    }
};

/// `fry X` has too few matches to be compared.
FilledPatterns kitchenPatterns() {
    FilledPatterns filled({{"eat X", {"aaaabbcd"}},
                           {"we eat X", {"aabbbe"}},
                           {"cook X", {"aaabbbbbcq"}},
                           {"X sleeps", {"ppqqr"}},
                           {"give X to X", {"aabbbbe", "ppppqrr"}},
                           {"X buys X", {"ppqrrr", "aaacce"}},
                           {"fry X", {"aabb"}}});
    filled.bags.erase("fry X 0");
    return filled;
}

Vocabulary vocabularyFrom(const char* spaced) {
    Vocabulary words;
    for (const Word& word : wordsOf(spaced)) {
        words.add(word.form);
    }
    return words;
}

class SimilarityTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cosineIsOfRootCountTimesMutualInformation() {
        Random random(61);
        NamedBags bags;
        Jagged<DistributionSpace::Entry> counts;
        for (int thing = 0; thing < 5; ++thing) {
            for (std::uint32_t feature = random.below(2); feature < 9; feature += 1 + random.below(2)) {
                const std::uint32_t count = 1 + random.below(20);
                bags[std::to_string(thing)][std::to_string(feature)] = count;
                counts.push({feature, static_cast<float>(count)});
            }
            counts.closeRow();
        }
        const DistributionSpace space(counts);
        const std::vector<DistributionSpace::Entry> outsider(counts[1].begin(), counts[1].end());
        for (std::uint32_t other = 0; other < 5; ++other) {
            COMPARE_CLOSE(space.similaritiesTo(0)[other], cosineAmong(bags, "0", std::to_string(other)));
            COMPARE_CLOSE(space.similaritiesTo(outsider)[other],
                          cosineAmong(bags, "1", std::to_string(other)));
        }
    }

    /// Similarities that are dot products in a plane give that plane back, with its longer axis across.
    void mapKeepsDistances() {
        const std::vector<std::pair<double, double>> plane{{5, 1}, {-3, 1}, {1, 2}, {1, 0}};
        std::vector<double> products;
        for (const auto& [x, y] : plane) {
            for (const auto& other : plane) {
                products.push_back(x * other.first + y * other.second);
            }
        }
        const std::vector<std::pair<double, double>> map = mapBySimilarity(products, 4);
        for (std::size_t index = 0; index < plane.size(); ++index) {
            COMPARE_CLOSE(std::abs(map[index].first), std::abs(plane[index].first - 1) / 4);
            COMPARE_CLOSE(std::abs(map[index].second), std::abs(plane[index].second - 1) / 4);
        }
    }

    /// Of the two slots after `eat`, only the more similar is listed.
    void similarSlotsComeBestFirst() {
        const FilledPatterns filled = kitchenPatterns();
        const SlotAtlas atlas = filled.atlas();
        QCOMPARE(atlas.slots().size(), filled.bags.size());
        const auto similarity = [&](const std::string& name) {
            return cosineAmong(filled.bags, "cook X 0", name);
        };
        std::vector<std::string> expected;
        for (const auto& entry : filled.bags) {
            expected.push_back(entry.first);
        }
        std::ranges::sort(expected, std::greater(), similarity);
        const std::string repeat =
            similarity("eat X 0") < similarity("we eat X 0") ? "eat X 0" : "we eat X 0";
        std::erase_if(expected, [&](const std::string& name) {
            return name == "cook X 0" || name == repeat || similarity(name) == 0;
        });
        QVERIFY(expected.size() >= 3);
        const Concordance hits = filled.hitsOf(Pattern::fromText("cook X"));
        const auto found = atlas.slotsLike(filled.project.view(), hits, 0, 10);
        QCOMPARE(found.size(), expected.size());
        for (std::size_t rank = 0; rank < found.size(); ++rank) {
            const SlotAtlas::Slot& slot = atlas.slots()[found[rank].index];
            QCOMPARE(slot.pattern.text() + ' ' + std::to_string(slot.slot), expected[rank]);
            COMPARE_CLOSE(found[rank].similarity, similarity(expected[rank]));
        }
        // `cook X` shares four of `b` and two of `a` with this slot.
        const auto gifts =
            static_cast<std::size_t>(std::ranges::find(expected, "give X to X 0") - expected.begin());
        QCOMPARE(join(filled.tree.table.spell(found.at(gifts).sharedFillers)), std::string("b a"));
        QCOMPARE(atlas.slots()[found[gifts].index].instances, 7U);
        QCOMPARE(atlas.slotsLike(filled.project.view(), hits, 0, 2).size(), 2U);
    }

    void similarSchemasAverageTheirSlots() {
        const FilledPatterns filled = kitchenPatterns();
        const auto like = [&](const char* query, const char* other) {
            const auto all = filled.atlas().schemasLike(filled.project.view(),
                                                        filled.hitsOf(Pattern::fromText(query)), 10);
            const auto found =
                std::ranges::find(all, Pattern::fromText(other), &SlotAtlas::SimilarSchema::pattern);
            return found == all.end() ? SlotAtlas::SimilarSchema() : *found;
        };
        const auto cosine = [&](const char* a, const char* b) { return cosineAmong(filled.bags, a, b); };
        QCOMPARE(like("give X to X", "X buys X").counterparts, std::vector({1U, 0U}));
        COMPARE_CLOSE(like("give X to X", "X buys X").similarity,
                      (cosine("give X to X 0", "X buys X 1") + cosine("give X to X 1", "X buys X 0")) / 2);
        // A slot without a counterpart adds nothing, whichever schema has it.
        QCOMPARE(like("give X to X", "cook X").counterparts, std::vector({0U, noIndex}));
        COMPARE_CLOSE(like("give X to X", "cook X").similarity, cosine("give X to X 0", "cook X 0") / 2);
        COMPARE_CLOSE(like("cook X", "give X to X").similarity, cosine("give X to X 0", "cook X 0") / 2);
        QVERIFY(like("eat X", "we eat X").counterparts.empty());
        QVERIFY(like("we eat X", "eat X").counterparts.empty());
        const auto ranked =
            filled.atlas().schemasLike(filled.project.view(), filled.hitsOf(Pattern::fromText("cook X")), 3);
        QCOMPARE(ranked.size(), 3U);
        QVERIFY(std::ranges::is_sorted(ranked, std::greater(), &SlotAtlas::SimilarSchema::similarity));
    }

    /// An object counts three times as much as a subject, and a verb seen n times is trusted by n / (n + 5).
    void similarVerbsShareObjectsAndSubjects() {
        Random random(62);
        std::set<std::string> rows;
        while (rows.size() < 150) {
            rows.insert(randomSentence(random, 8, 1, 1) + ",v" + randomSentence(random, 14, 1, 1) + ',' +
                        randomSentence(random, 8, 1, 1));
        }
        NamedBags bags;
        WordBag seen;
        std::string table = "subject,verb,object\n";
        for (const std::string& row : rows) {
            bags[row.substr(2, 2)]["subject " + row.substr(0, 1)] += 1;
            bags[row.substr(2, 2)]["object " + row.substr(5)] += 3;
            ++seen[row.substr(2, 2)];
            table += row + '\n';
        }
        const Corpus corpus = readText(table, "t.csv").corpus;
        const SpelledTuples triples = selectTriples(corpus, {});
        const Vocabulary& verbs = triples.words[VerbColumn];
        const std::vector<SimilarVerb> found = similarVerbs(triples, verbs.find("va"), 20);
        QVERIFY(found.size() > 10);
        QVERIFY(std::ranges::is_sorted(found, std::greater(), &SimilarVerb::similarity));
        std::vector<std::string> group{"va"};
        for (const SimilarVerb& similar : found) {
            const std::string& verb = group.emplace_back(verbs[similar.verb]);
            QVERIFY(verb != "va");
            COMPARE_CLOSE(similar.similarity, cosineAmong(bags, "va", verb) * seen[verb] / (seen[verb] + 5));
        }
        keepFirst(group, 11);
        QCOMPARE(verbGroup(Clauses(share(corpus), {.pronouns = Pooling::Kept}, {}, unwatched()), "va",
                           std::nullopt),
                 group);
    }

    void thesaurusGivesKnownVerbsOfTheSameGroups() {
        Thesaurus thesaurus{{"hold", "1"}, {"keep", "1"}, {"own", "1"},  {"keep", "2"},
                            {"save", "2"}, {"hold", "2"}, {"save", "3"}, {"lose", "3"}};
        const Vocabulary known = vocabularyFrom("lose save hold keep");
        QCOMPARE(join(thesaurusGroup(thesaurus, "keep", known)), std::string("keep hold save"));
        for (auto& [word, group] : thesaurus) {
            word.swap(group);
        }
        QCOMPARE(join(thesaurusGroup(thesaurus, "keep", known)), std::string("keep hold save"));
    }

    void typedWordsFindTheirDictionaryForms() {
        const Vocabulary words = vocabularyFrom("hop hope carry keep push Tokyo");
        for (const auto& [typed, word] : {std::pair("hoped", "hope"),
                                          {"hopped", "hop"},
                                          {"hops", "hop"},
                                          {"hoping", "hope"},
                                          {"carries", "carry"},
                                          {"kept", "keep"},
                                          {"pushes", "push"},
                                          {" KEEP ", "keep"},
                                          {"tokyo", "Tokyo"}}) {
            QCOMPARE(findWord(words, VerbColumn, typed, {}), words.find(word));
        }
        QCOMPARE(findWord(words, ObjectColumn, "hops", {}), noIndex);
    }

    /// From `cart`: 1/5, then 1/4 twice with the commoner first, 3/7, 2/4 and 1.
    void nearSpellingsGoByTheShareOfEdits() {
        const Vocabulary words = vocabularyFrom("dog cord card cartoon art carts");
        QCOMPARE(join(nearSpellings(words, std::array{9.0, 8.0, 1.0, 1.0, 2.0, 1.0}, "Cart", 5)),
                 std::string("carts art card cartoon cord"));
    }
};

const bool hasSimilarity = addSuite<SimilarityTest>("similarity");

} // namespace sukima::test

#include "similarity_test.moc"
