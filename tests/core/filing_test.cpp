#include "core/project/respelling.h"
#include "core/publish/report.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

const GrowthSettings byLemma{.identity = {.byLemma = true}};

QString reportOf(const Snapshot& project) {
    const ReportMaker maker{
        .treeFigure = [] { return std::string(); },
        .networkFigure = [] { return std::string(); },
        .derivationFigure = [](const Derivation&, const Sentence&) { return std::string(); },
        .classFigure = [](FitId) { return std::string(); }};
    return QString::fromStdString(htmlReport(project, "Report", maker, unwatched()));
}

/// Each clause is "subject verb lemma object", and becomes a tagged sentence with its tree.
Snapshot clauses(const QStringList& all) {
    QString text;
    for (const QString& clause : all) {
        const QStringList words = clause.split(' ');
        text += QString("1\t%1\t%1\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\t%2\t%3\tVERB\t_\t_\t0\troot\t_\t_\n"
                        "3\tthe\tthe\tDET\t_\t_\t4\tdet\t_\t_\n4\t%4\t%4\tNOUN\t_\t_\t2\tobj\t_\t_\n"
                        "5\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_\n\n")
                    .arg(words[0], words[1], words[2], words[3]);
    }
    return grow(imported(text.toStdString(), "clauses.conllu"), {}, unwatched());
}

Snapshot kicks() {
    return clauses({"Ann kicked kick ball", "Bob kicked kick door", "Cy kicked kick can",
                    "Di kicks kick tyre", "Ed kicks kick wall"});
}

const SchemaNote& noteOn(const Snapshot& project, std::string_view pattern) {
    return project.constructions->note(Pattern::fromText(pattern));
}

bool isBannedIn(const Snapshot& project, std::string_view pattern) {
    return project.grammar->isBanned(project.grammar->tree().find(Pattern::fromText(pattern)).value());
}

QStringList triplesOf(const Snapshot& project) {
    QStringList all;
    for (const Triple& triple : project.corpus->triples) {
        const TripleText text = project.corpus->text(triple);
        all << QString::fromStdString(text.subject + ' ' + text.verb + ' ' + text.object);
    }
    all.sort();
    return all;
}

Snapshot withFrames(const Snapshot& project, FitSettings settings) {
    return addFrameFit(project, fitFrames(project, {"keep"}, settings, unwatched()), unwatched());
}

/// The class of the latest fit that a subject most belongs to.
ClassKey frameOf(const Snapshot& project, std::string_view subject) {
    const auto [id, frames] = project.frameFit();
    const std::vector<double> shares =
        frames->fit.classes.classGivenWord(SubjectColumn, frames->fit.words[SubjectColumn].find(subject));
    return {id, static_cast<std::uint32_t>(std::ranges::max_element(shares) - shares.begin())};
}

} // namespace

class FilingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBanWithoutTheStopBansTheSchema() {
        const Snapshot& sample = grownSample("japanese");
        const Query typed{sample.pattern("XがXを守る")};
        QVERIFY(isBannedIn(changeNote(sample, typed, {.isBanned = true}, unwatched()), "X が X を 守る 。"));

        // The same, said before there was a tree.
        const Snapshot early = changeNote(imported(contentOf(sourcePath("resources/samples/japanese.txt"))),
                                          typed, {.isBanned = true}, unwatched());
        const Snapshot later = grow(early, {}, unwatched());
        QVERIFY(isBannedIn(later, "X が X を 守る 。"));
        QVERIFY(changeNote(later, {later.pattern("XがXを守る。")}, {.isBanned = false}, unwatched())
                    .notebook->notes.empty());
    }

    void aBanWithoutTheStopBansBothFormsOfTheTree() {
        const Snapshot project =
            grown("we like tea a lot\nwe like jam a lot\nwe like cats a lot .\nwe like dogs a lot .\n",
                  {.maxRounds = 1});
        const Query typed{Pattern::fromText("we like X a lot")};
        const Snapshot banned = changeNote(project, typed, {.isBanned = true}, unwatched());
        QVERIFY(isBannedIn(banned, "we like X a lot") && isBannedIn(banned, "we like X a lot ."));
        QVERIFY(changeNote(banned, typed, {.isBanned = false}, unwatched()).notebook->notes.empty());
        const Snapshot one =
            changeNote(project, {Pattern::fromText("we like X a lot .")}, {.isBanned = true}, unwatched());
        QVERIFY(!isBannedIn(one, "we like X a lot") && isBannedIn(one, "we like X a lot ."));
    }

    void aPatternOutsideTheTreeIsOneWithOrWithoutItsFullStop() {
        Snapshot project =
            changeNote(farm(), {Pattern::fromText("a X saw X")}, {.isStarred = true}, unwatched());
        project = changeNote(project, {Pattern::fromText("a X saw X .")}, {.name = "Seeing"}, unwatched());
        project = changeNote(project, {Pattern::fromText("a X saw X ?")}, {.name = "Asking"}, unwatched());
        QCOMPARE(project.constructions->all().size(), 2U);
        QVERIFY(noteOn(project, "a X saw X") == (SchemaNote{.name = "Seeing", .isStarred = true}));
    }

    void aStarTakesTheSearchThatFindsItsPattern() {
        const auto isAnywhere = [](const Snapshot& project) {
            return project.constructions->all().begin()->second.query.isAnywhere();
        };
        QVERIFY(isAnywhere(
            changeNote(farm(), {Pattern::fromText("in the X")}, {.isStarred = true}, unwatched())));

        const Pattern seeing = Pattern::fromText("X saw X");
        const Snapshot whole = changeNote(farm(), {seeing}, {.isStarred = true}, unwatched());
        QVERIFY(!isAnywhere(whole) && !isAnywhere(inferAnywhere(whole, unwatched())));
        QVERIFY(isAnywhere(changeNote(whole, {seeing, Scope::Anywhere}, {.isStarred = true}, unwatched())));

        const QTemporaryDir folder;
        const QString old = copyFixture(folder, "format-1-all-work.sukima");
        runSql(old,
               "DELETE FROM schema_note; INSERT INTO schema_note VALUES ('in the X', '', '', '', 1, 0, 0)");
        QVERIFY(isAnywhere(loadProject(old)));
    }

    void aQueryThatWaitedThroughAGrowthIsSpelledAnew() {
        const SpelledQuery waiting{{Pattern::fromText("X kicked the X .")}, {}};
        QCOMPARE(waiting.in(grow(kicks(), byLemma, unwatched()), unwatched()).pattern.text(),
                 "X kick the X .");
    }

    void aCorrectionTakesOnlyItsWordOutOfAFit() {
        Snapshot project =
            addFrameFit(kicks(), fitFrames(kicks(), {}, {.classes = 1}, unwatched()), unwatched());
        project = nameClass(project, {1, 0}, "kicking", unwatched());
        const ClassFit before = *project.classFit(1);
        project = editSentence(project, 2, wordsOf("Bob kicked the gate ."), unwatched());
        const QTemporaryDir folder;
        const Snapshot reopened = loadProject(saveProject(folder, "a.sukima", project));
        const ClassFit& after = *reopened.classFit(1);
        QCOMPARE(after.words[ObjectColumn].size(), 4U);
        QCOMPARE(after.words[ObjectColumn].find("gate"), noIndex);
        QCOMPARE(after.words[ObjectColumn].find("door"), noIndex);
        QCOMPARE(after.classes.wordGivenClass(ObjectColumn, after.words[ObjectColumn].find("wall"))[0],
                 before.classes.wordGivenClass(ObjectColumn, before.words[ObjectColumn].find("wall"))[0]);
        QCOMPARE(reopened.notebook->className({1, 0}), "kicking");
    }

    void exclusionsUnderTheTypedPatternReachTheSchemaAndTheReport() {
        Snapshot project = farm();
        const Query typed{project.pattern("the X keeps the X")};
        project = changeNote(project, typed, {.isStarred = true}, unwatched());
        QVERIFY(reportOf(project).contains("farmer keeps the bees"));
        project = excludeHits(project, typed, std::array{HitKey{1, 0}}, true, unwatched());
        QCOMPARE(project.counts->at(project.schemaFor(typed.pattern).value()), 23U);
        const QString report = reportOf(project);
        QVERIFY(report.contains("Matches: 23.") && report.contains("Hits excluded: 1."));
        QVERIFY(report.contains("farmer keeps the hens") && !report.contains("farmer keeps the bees"));
    }

    void aStarRemembersAnywhere() {
        const QTemporaryDir folder;
        const Query query{Pattern::fromText("in the X"), Scope::Anywhere};
        const Snapshot starred = changeNote(farm(), query, {.isStarred = true}, unwatched());
        const Snapshot project = loadProject(saveProject(
            folder, "a.sukima", changeNote(starred, {query.pattern}, {.name = "Place"}, unwatched())));
        QVERIFY(project.constructions->all().at("in the X").query == query);
        QVERIFY(buildNetwork(project).nodes.at(0).query == query);
        QVERIFY(reportOf(project).contains("Sentences that have it anywhere: 2."));
    }

    void notesFollowTheirSchemasToLemmasAndBack() {
        const QTemporaryDir folder;
        Snapshot project = kicks();
        project = changeNote(project, {project.pattern("X kicked the X")}, {.name = "past", .isBanned = true},
                             unwatched());
        project = changeNote(project, {project.pattern("X kicks the X")},
                             {.name = "present", .isStarred = true}, unwatched());
        project =
            placeNodes(project, {{buildNetwork(project).nodes.at(0).keys.front(), {3, 4}}}, unwatched());

        const Snapshot lemmas =
            loadProject(saveProject(folder, "a.sukima", grow(project, byLemma, unwatched())));
        QVERIFY(noteOn(lemmas, "X kick the X .") ==
                (SchemaNote{.name = "past / present", .isStarred = true, .isBanned = true}));
        QVERIFY(isBannedIn(lemmas, "X kick the X ."));
        QVERIFY(buildNetwork(lemmas).nodes.at(0).position == (Position{3, 4}));

        const Snapshot forms = grow(lemmas, {}, unwatched());
        QVERIFY(*forms.notebook == *project.notebook);
        QVERIFY(isBannedIn(forms, "X kicked the X .") && !isBannedIn(forms, "X kicks the X ."));
    }

    void aNoteOnALemmaGoesToItsCommonestForm() {
        Snapshot project = grow(kicks(), byLemma, unwatched());
        project =
            grow(changeNote(project, {project.pattern("X kick the X")}, {.name = "kicking"}, unwatched()), {},
                 unwatched());
        QCOMPARE(noteOn(project, "X kicked the X .").name, "kicking");
    }

    void notesFollowWhenCaseIsIgnored() {
        Snapshot project = grown("The dog sleeps here .\nThe cat sleeps here .\nA bird sings .\n");
        project = changeNote(project, {project.pattern("The X sleeps here")},
                             {.isStarred = true, .isBanned = true}, unwatched());
        project = grow(project, {.identity = {.ignoringCase = true}}, unwatched());
        QVERIFY(noteOn(project, "the X sleeps here .").isStarred &&
                isBannedIn(project, "the X sleeps here ."));
    }

    void marksAndDecisionsFollowTheirOwnWords() {
        Snapshot project = kicks();
        const Query past{project.pattern("X kicked the X")};
        const Query present{project.pattern("X kicks the X")};
        project = excludeHits(project, past, std::array{HitKey{2, 0}}, true, unwatched());
        project = labelHits(project, present, std::array{HitKey{5, 0}}, "habit", unwatched());
        const Sentence words = project.corpus->sentence(0);
        const std::vector<Constraint> chosen{{{0, 5}, "X kicked the X ."}, {{0, 1}, "X"}, {{3, 4}, "X"}};
        project = decide(project, {words, {chosen[0]}, Verdict::Chosen, {{chosen}}}, {}, unwatched());

        const Snapshot lemmas = grow(project, byLemma, unwatched());
        QVERIFY(lemmas.notebook->marks({lemmas.pattern("X kick the X")}) ==
                (HitMarks{{{2, 0}, {true}}, {{5, 0}, {false, "habit"}}}));
        QCOMPARE(lemmas.counts->at(lemmas.schemaFor(lemmas.pattern("X kick the X")).value()), 4U);
        QCOMPARE(lemmas.decisions->at(0).answers.at(0).rule, "X kick the X .");
        QCOMPARE(replayOutcomes(lemmas.parser(), *lemmas.decisions, unwatched()).at(0), ReplayOutcome::Same);
        // A decision made on the old tree while the new one grew.
        QVERIFY(*decide(lemmas, project.decisions->at(0), {}, unwatched()).decisions == *lemmas.decisions);

        const Snapshot forms = grow(lemmas, {}, unwatched());
        QVERIFY(*forms.notebook == *project.notebook && *forms.decisions == *project.decisions);
    }

    void anEditKeepsTheMarksOnItsHits() {
        Snapshot project = grown("we sat in the barn and in the yard .\nwe sat in the hay .\n");
        const Query query{Pattern::fromText("in the X"), Scope::Anywhere};
        project = labelHits(project, query, std::array{HitKey{1, 2}}, "indoors", unwatched());
        project = labelHits(project, query, std::array{HitKey{1, 6}}, "outdoors", unwatched());
        const auto after = [&](const Snapshot& before, std::string_view words) {
            return editSentence(before, 1, wordsOf(words), unwatched());
        };
        QVERIFY(
            after(project, "then we all sat in the shed and later in the yard .").notebook->marks(query) ==
            (HitMarks{{{1, 4}, {false, "indoors"}}, {{1, 9}, {false, "outdoors"}}}));
        // A slip takes the hit away, and mending it brings the label back.
        const Snapshot slipped = after(project, "we sat in teh barn and in the yard .");
        QCOMPARE(slipped.notebook->marks(query).at({1, 6}).label, "outdoors");
        QVERIFY(after(slipped, "we sat in the barn and in the yard .").notebook->marks(query) ==
                project.notebook->marks(query));

        const Query whole{Pattern::fromText("X sat in the X")};
        project = excludeHits(project, whole, std::array{HitKey{2, 0}}, true, unwatched());
        QVERIFY(editSentence(project, 2, wordsOf("so we sat in the straw ."), unwatched())
                    .concordance(whole, unwatched())
                    .hits.at(1)
                    .isExcluded);
    }

    void anEditKeepsTriplesAndTags() {
        const Snapshot project = clauses({"Ann kicked kick bal", "Bob kicked kick door"});
        const auto after = [&](std::string_view words) {
            return editSentence(project, 1, wordsOf(words), unwatched());
        };
        const Snapshot longer = after("Then Ann kicked the bal hard .");
        QCOMPARE(triplesOf(longer), triplesOf(project));
        QVERIFY(longer.corpus->sentence(0).at(2) == (Word{"kicked", "kick", PartOfSpeech::Verb}));
        QCOMPARE(triplesOf(after("Ann kicked the ball .")), (QStringList{"Ann kick ball", "Bob kick door"}));
        QCOMPARE(triplesOf(after("Ann kicked .")), QStringList{"Bob kick door"});
    }

    void aNewFitInheritsTheNames() {
        Snapshot project = withFrames(farm(), {.classes = 2});
        project = nameClass(project, frameOf(project, "farmer"), "animals", unwatched());
        project = nameClass(project, frameOf(project, "team"), "sport", unwatched());
        // Now the other class is the larger, and so comes first.
        for (const char* more : {"mother,keep,hen,40", "club,keep,title,90"}) {
            project =
                withFrames(withText(project, std::string("subject,verb,object,count\n") + more, "more.csv"),
                           {.classes = 2, .seed = 9});
            QCOMPARE(project.notebook->className(frameOf(project, "farmer")), "animals");
            QCOMPARE(project.notebook->className(frameOf(project, "team")), "sport");
        }
        QCOMPARE(project.notebook->classNames.size(), 6U);
    }

    void aNameWithoutAClassIsKeptForALaterFit() {
        Snapshot project = withFrames(farm(), {.classes = 2});
        project = nameClass(project, frameOf(project, "farmer"), "animals", unwatched());
        project = nameClass(project, frameOf(project, "team"), "sport", unwatched());
        project = removeFit(withFrames(project, {.classes = 1}), 1, unwatched());
        QCOMPARE(project.notebook->classNames.size(), 2U);
        const std::vector<std::string> spare = project.notebook->spareNames(2);
        QVERIFY(!spare.empty());
        QVERIFY(spareNamesNote(project, 2).text().find(spare[0]) != std::string::npos);
        QCOMPARE(nameClass(project, {2, 0}, spare[0], unwatched()).notebook->spareNames(2).size(),
                 spare.size() - 1);
        QVERIFY(dropSpareNames(project, 2, unwatched()).notebook->spareNames(2).empty());
        project = withFrames(project, {.classes = 2});
        QVERIFY(contains(
            spare, project.notebook->className(frameOf(project, spare[0] == "sport" ? "team" : "farmer"))));
    }

    void refittingSlotClassesKeepsNamesAndLinks() {
        const auto refit = [](const Snapshot& project, std::uint64_t seed) {
            const Concordance found = project.concordance({project.pattern("XがXを守る")}, unwatched());
            return setSlotFit(
                project,
                fitSlotClasses(project, found, FillerPart::Head, {.classes = 3, .seed = seed}, unwatched()),
                unwatched());
        };
        Snapshot project = refit(grownSample("japanese"), 1);
        for (std::uint32_t index = 0; index < 3; ++index) {
            project = nameClass(project, {1, index}, typicalText(project.slotFits.at(1)->fit, 1, index, 1),
                                unwatched());
        }
        const std::vector<NetworkNode> nodes = buildNetwork(project).nodes;
        project = refit(toggleExtension(project, nodes.at(1), nodes.at(2), unwatched()), 2);
        QCOMPARE(project.slotFits.size(), 1U);
        for (std::uint32_t index = 0; index < 3; ++index) {
            QVERIFY(typicalText(project.slotFits.at(2)->fit, 1, index, 4)
                        .find(project.notebook->classNames.at({2, index}).text) != std::string::npos);
        }
        const Network network = buildNetwork(project);
        QCOMPARE(network.nodes.at(network.extensions.at(0).first).name, nodes[1].name);
        QCOMPARE(network.nodes.at(network.extensions.at(0).second).name, nodes[2].name);
    }

    void removedTextLeavesTheFile_data() {
        QTest::addColumn<QString>("way");
        QTest::newRow("removing the sentence") << "remove";
        QTest::newRow("editing it") << "edit";
        QTest::newRow("removing its source") << "source";
    }

    void removedTextLeavesTheFile() {
        QFETCH(QString, way);
        const QTemporaryDir folder;
        Snapshot project = withText(imported(contentOf(sourcePath("resources/samples/japanese.txt"))),
                                    "ヒミツ氏がナイショを守る。\n", "secret.txt");
        project = grow(project, {}, unwatched());
        const SentenceId id = project.corpus->origins.back().id;
        const Query query{project.pattern("XがXを守る")};
        project = setSlotFit(project,
                             fitSlotClasses(project, project.concordance(query, unwatched()),
                                            FillerPart::Whole, {.classes = 1}, unwatched()),
                             unwatched());
        project =
            addFrameFit(project, fitFrames(project, {"守る"}, {.classes = 1}, unwatched()), unwatched());
        project = nameClass(nameClass(project, {1, 0}, "slots", unwatched()), {2, 0}, "frame", unwatched());
        project = labelHits(project, query, std::array{HitKey{id, 0}}, "a label", unwatched());
        project = excludeTriples(project, std::array{project.corpus->text(project.corpus->triples.back())},
                                 true, unwatched());
        const QString path = saveProject(folder, "a.sukima", project);
        QVERIFY(contentOf(path).find("ナイショ") != std::string::npos);

        ProjectFile file = openProject(path);
        const Snapshot before = file.saved();
        Snapshot after = removeSentences(before, {id}, unwatched());
        if (way == "edit") {
            after = editSentence(before, id, wordsOf("某氏 が 何か を 守る 。"), unwatched());
        } else if (way == "source") {
            after = removeSource(before, 2, unwatched());
        }
        file.save(after, unwatched());
        QVERIFY(contentOf(path).find("ナイショ") == std::string::npos &&
                contentOf(path).find("ヒミツ") == std::string::npos);
        const Snapshot reopened = loadProject(writeFile(folder, "copy.sukima", contentOf(path)));
        QVERIFY(reopened.growth && !reopened.isTreeStale());
        QCOMPARE(reopened.notebook->className({1, 0}) + reopened.notebook->className({2, 0}), "slotsframe");

        file.save(before, unwatched());
        QCOMPARE(firstDifference(before, loadProject(path)), "");
    }

    void anActionThatWaitedCannotHitSomethingNew() {
        const Snapshot project =
            withText(removeSource(withText(farm(), "one two three .\n", "a.txt"), 3, unwatched()),
                     "four five six .\n", "b.txt");
        QVERIFY(refusal([&] { removeSource(project, 3, unwatched()); }).contains("no longer"));
        QVERIFY(refusal([&] { removeSentences(project, {27}, unwatched()); }).contains("no longer"));
        QVERIFY(
            refusal([&] { editSentence(project, 27, wordsOf("a b c"), unwatched()); }).contains("no longer"));
        QVERIFY(refusal([&] {
                    labelHits(project, {project.pattern("X five X")}, std::array{HitKey{27, 0}}, "x",
                              unwatched());
                }).contains("no longer"));
        const Snapshot refitted =
            withFrames(removeFit(withFrames(project, {.classes = 2}), 1, unwatched()), {.classes = 2});
        QVERIFY(
            refusal([&] { nameClass(refitted, {1, 0}, "x", unwatched()); }).contains("no fit numbered 1"));
    }

    void agreementIsOverTheLastTwentySentences() {
        std::vector<Foresight> foresight(22, {1, 1});
        foresight[0] = {0, 0};
        foresight[1] = {1, 4};
        const std::vector<Agreement> curve = agreementCurve(foresight);
        QCOMPARE(curve.size(), 21U);
        QVERIFY(curve[0].decided == 2 && curve[0].share == 0.25);
        QVERIFY(curve[19].sentences == 20 && curve[19].share == 20.0 / 23);
        QCOMPARE(curve[20].share, 1.0);
    }

    void theQueueHoldsShortSentencesByUncertainty() {
        const Snapshot project = farm();
        QCOMPARE(rankQueue(project, 6, unwatched()).size(), 24U);
        const std::vector<UncertainSentence> all = rankQueue(project, 9, unwatched());
        QCOMPARE(all.size(), 26U);
        QVERIFY(std::ranges::is_sorted(all, std::greater(), &UncertainSentence::entropy));
    }
};

const bool hasFiling = addSuite<FilingTest>("filing");

} // namespace sukima::test

#include "filing_test.moc"
