#include "tests/journeys/driver.h"
#include "ui/lessons/lesson.h"
#include "ui/shell/preferences.h"

namespace sukima::test {

class LessonsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyTaskCanBeDoneWhereItIsSet_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Japanese") << "ja";
    }

    void everyTaskCanBeDoneWhereItIsSet() {
        QFETCH(QString, language);
        preferences::setLanguage(language);
        preferences::applyLanguage();
        const QMap<QString, QString> buttons{{"stepped", "growth/forward"}, {"changedRound", "next-round"},
                                             {"followed", "follows"},       {"star", "star"},
                                             {"answered", "yes"},           {"chose", "thisOne"},
                                             {"generated", "draw"},         {"clustered", "cluster"},
                                             {"completed", "finish"},       {"evaluated", "evaluateHeldOut"}};
        QCOMPARE(Lesson::builtInFiles().size(), 5);
        for (const QString& file : Lesson::builtInFiles()) {
            Driver user;
            QCOMPARE(user.find<QPushButton>("japaneseSample")->text().startsWith("Japanese"),
                     language == "en");
            user.window().openLesson(file);
            Driver::settle();
            for (const Lesson::Step& step : Lesson::load(file).steps) {
                QCOMPARE(user.label("lessonText"), step.text);
                if (!step.choices.empty()) {
                    user.click("lessonChoice");
                    QVERIFY(user.label("lessonReply").endsWith(step.choices.front().reply));
                }
                if (buttons.contains(step.action)) {
                    user.click(buttons[step.action]);
                    QVERIFY2(user.label("lessonReply").contains(step.reply.section("%1", -1)),
                             qPrintable(file + ' ' + step.action));
                }
                user.click("lessonNext");
            }
        }
    }

    void aFaultyLessonNamesItsFile() {
        Driver user;
        user.window().openLesson(writeFile(user.folder(), "mine.json", "{\"title\": "));
        QVERIFY(user.find<Banner>("message")->text().contains("mine.json"));
    }
};

const bool hasLessons = addSuite<LessonsTest>("lessons");

} // namespace sukima::test

#include "lessons_test.moc"
