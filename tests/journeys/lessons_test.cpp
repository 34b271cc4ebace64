#include "tests/journeys/driver.h"
#include "ui/lessons/lesson.h"
#include "ui/shell/preferences.h"

#include <QSlider>

namespace sukima::test {
namespace {

constexpr const char* geese = "the team keeps the geese .\nthe club keeps the geese .\n";

qsizetype schemasThatGeeseBring() {
    const Snapshot before = farm();
    const SchemaTree after = grow(withText(before, geese, "geese.txt"), {}, unwatched()).growth->tree;
    return std::ranges::count_if(indices(after.size()), [&](SchemaId id) {
        return id != rootSchema && !before.grammar->tree().find(after.pattern(id));
    });
}

/// Does what a student would. False if there is no such action.
bool doTask(Driver& user, const QString& action, bool isJapanese) {
    const auto either = [&](const char* english, const char* japanese) {
        return isJapanese ? japanese : english;
    };
    const std::map<QString, std::function<void()>> tasks{
        {"revealed", [&] { user.click("reveal"); }},
        {"followed", [&] { user.click("follows"); }},
        {"searched", [&] { user.enter("pattern", either("X too X to X", "XばXほどX")); }},
        {"named", [&] { user.enter("name", "Mine"); }},
        {"completed",
         [&] {
             user.openRow("options", 0);
             user.click("finish");
         }},
        {"generated", [&] { user.click("draw"); }},
        {"answered", [&] { user.click("option2"); }},
        {"chose", [&] { user.click("thisOne"); }},
        {"parsed",
         [&] {
             user.enter("typedSentence", either("The boy hit the man in the kitchen of the old house.",
                                                "太郎の兄は自転車で逃げた事件の犯人を追いかけた。"));
         }},
        {"compared",
         [&] {
             user.enter("edited",
                        either("The wug kicked the blicket in the dax.", "モゲラがポチャンにヌポを教えた。"));
         }},
        {"clustered", [&] { user.click("cluster"); }},
        {"namedClass",
         [&] {
             user.click("nameClass");
             user.enter("answer", "Mine");
         }},
        {"suggested", [&] { user.type("subject", either("government", "政府")); }},
        {"imported",
         [&] {
             user.drop(writeFile(user.folder(), "more.txt", "a b c .\nd e f .\n"));
             user.click("accept");
         }},
        {"grew", [&] { user.useMenu("grow"); }},
        {"sawChanges",
         [&] {
             user.drop(writeFile(user.folder(), "geese.txt", geese));
             user.click("accept");
             user.click("news/remedy");
         }},
        {"abstracted",
         [&] {
             user.click("schemas/pair");
             user.type("first", "we keep calm");
             user.type("second", "we keep quiet");
             user.click("cancel");
         }},
        {"excluded",
         [&] {
             user.clickRow("hits", 0);
             user.click("exclude");
         }},
        {"evaluated",
         [&] {
             user.click("rail-model");
             user.click("evaluateHeldOut");
         }},
        {"opened", [&] { user.openTab("slots"); }}};
    if (tasks.contains(action)) {
        tasks.at(action)();
    }
    return tasks.contains(action);
}

void followStep(Driver& user, const Lesson::Step& step, bool isJapanese) {
    QCOMPARE(user.label("lessonText"), step.text);
    QVERIFY(!user.shows("lessonReply"));
    if (!step.choices.empty()) {
        user.click("lessonChoice");
        const Lesson::Choice& first = step.choices.front();
        QCOMPARE(user.label("lessonReply"), (first.isRight ? "✓ " : "") + first.reply);
    }
    if (!step.action.isEmpty()) {
        QVERIFY2(doTask(user, step.action, isJapanese), qPrintable(step.action));
        const QString reply = user.label("lessonReply");
        QVERIFY2(reply.startsWith("✓ " + step.reply.section("%1", 0, 0)) &&
                     reply.endsWith(step.reply.section("%1", -1)) && !reply.contains("%1"),
                 qPrintable(step.reply));
    }
    QCOMPARE(user.banner("message"), "");
    user.click("lessonNext");
}

/// On the farm, with one step that has these further fields.
void openOwnLesson(Driver& user, const QString& fields) {
    user.openFarm();
    user.useMenu("openLesson");
    const QString lesson = R"({"title": "Mine", "steps": [{"text": "Look.", )" + fields + "}]}";
    user.nameFile(writeFile(user.folder(), "mine.json", lesson.toStdString()));
}

} // namespace

/// The built-in lessons can be followed, and a lesson file can do all that its manual says.
class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        preferences::setLanguage("en");
        preferences::applyLanguage();
    }

    void everyTaskCanBeDoneWhereItIsSet_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Japanese") << "ja";
    }

    void everyTaskCanBeDoneWhereItIsSet() {
        QFETCH(QString, language);
        preferences::setLanguage(language);
        preferences::applyLanguage();
        const QStringList files = Lesson::builtInFiles();
        QCOMPARE(files.size(), 5);
        for (int index = 0; index < files.size(); ++index) {
            Driver user;
            QCOMPARE(user.find<QPushButton>("japaneseSample")->text().startsWith("Japanese"),
                     language == "en");
            user.useMenu("lessons", index);
            for (const Lesson::Step& step : Lesson::load(files[index]).steps) {
                followStep(user, step, language == "ja");
            }
            QTRY_VERIFY(!user.shows("lessonText"));
        }
    }

    void aLessonCanGoBackAndBeClosed() {
        Driver user;
        user.click("lesson");
        const QString first = user.label("lessonText");
        user.click("lessonNext");
        QVERIFY(user.label("lessonText") != first);
        user.click("lessonBack");
        QCOMPARE(user.label("lessonText"), first);
        user.click("lesson/close");
        QTRY_VERIFY(!user.shows("lessonText"));
    }

    void aStepShowsItsPlace_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        const auto add = [](const char* area, const char* page, const char* typed, const char* field,
                            const char* text) {
            QTest::addRow("%s %s", page, field)
                << QString(R"("area": "%1", "page": "%2", "typed": [%3])").arg(area, page, typed) << field
                << text;
        };
        add("corpus", "triples", R"("goat")", "tripleTable/filter", "goat");
        add("schemas", "slots", R"("a X saw X")", "pattern", "a X saw X");
        add("schemas", "concordance", R"("in the X", "anywhere", "barn")", "hits/filter", "barn");
        add("schemas", "pair", R"("a b c", "a d c")", "second", "a d c");
        add("derivations", "sentence", R"("a fox saw it")", "typedSentence", "a fox saw it");
        add("classes", "class", R"("keep", "2")", "verbs", "keep");
        add("classes", "heat", R"("keep", "2")", "classCount/qt_spinbox_lineedit", "2");
        add("model", "nonce", R"("a dog saw it", "a wug saw it")", "edited", "a wug saw it");
        add("model", "generate", R"("a X saw X")", "startSchema", "a X saw X");
    }

    void aStepShowsItsPlace() {
        QFETCH(QString, place);
        QFETCH(QString, field);
        QFETCH(QString, text);
        Driver user;
        openOwnLesson(user, R"("show": {)" + place + '}');
        QCOMPARE(user.typed(field), text);
    }

    void aStepShowsAStepOfGrowth() {
        Driver user;
        openOwnLesson(user,
                      R"("show": {"area": "schemas", "page": "growth", "number": 3, "typed": ["predict"]})");
        QCOMPARE(user.find<QSlider>("timeline")->value(), 3);
        QVERIFY(user.shows("reveal"));
    }

    void aTaskRepliesWithItsResult_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("result");
        QTest::newRow("imported") << "imported" << "2";
        QTest::newRow("grew") << "grew" << QString::number(farm().growth->tree.size() - 1);
        QTest::newRow("sawChanges") << "sawChanges" << QString::number(schemasThatGeeseBring());
        QTest::newRow("abstracted") << "abstracted" << "we keep X";
        QTest::newRow("excluded") << "excluded" << "";
        QTest::newRow("evaluated") << "evaluated" << "";
        QTest::newRow("opened") << "opened" << "slots";
    }

    /// Those that no built-in lesson sets.
    void aTaskRepliesWithItsResult() {
        QFETCH(QString, action);
        QFETCH(QString, result);
        Driver user;
        openOwnLesson(user, R"("task": {"action": ")" + action + R"(", "reply": "Done: %1"})");
        QVERIFY(!user.shows("lessonReply"));
        QVERIFY(doTask(user, action, false));
        QCOMPARE(user.label("lessonReply"), "✓ Done: " + result);
    }

    void aFaultyLessonNamesItsFile() {
        Driver user;
        user.useMenu("openLesson");
        user.nameFile(writeFile(user.folder(), "mine.json", "{\"title\": "));
        QVERIFY(user.banner("message").contains("mine.json"));
    }
};

const bool hasLessons = addSuite<LessonsTest>("lessons");

} // namespace sukima::test

#include "lessons_test.moc"
