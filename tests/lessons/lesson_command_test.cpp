#include "tests/lessons/lesson_testing.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

class LessonCommandTest : public QObject {
    Q_OBJECT

    struct Printed {
        int status = 0;
        QByteArray out;
        QByteArray errors;
    };
    static Printed lesson(const QStringList& arguments, const QString& language = "en")
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QLatin1String(languageVariable), language);
        process.setProcessEnvironment(environment);
        process.start(WORKSET_PROGRAM, QStringList("lesson") + arguments);
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void lists()
    {
        VERIFY_CONTAINS(lesson({}).out, "Eager or just in time?");
        VERIFY_CONTAINS(lesson({"--help"}).out, "--check");
        VERIFY_CONTAINS(lesson({}, "zh_CN").out, "缓存前缀");
        QCOMPARE(must(Json::parse(lesson({"--json"}).out))["lessons"].at(3)["name"].string(), "cache-prefix");
    }

    void plays()
    {
        const ScratchFolder folder{{"a.yaml", smallLesson}};
        const Printed text = lesson({folder.path("a.yaml")});
        QCOMPARE(text.status, 0);
        QVERIFY2(QString::fromUtf8(text.out).contains(QRegularExpression("→ +jit +\\d")), text.out.constData());
        VERIFY_CONTAINS(text.out, "Counted: ");
        const Json step = must(Json::parse(lesson({folder.path("a.yaml"), "--json"}).out))["steps"].at(0);
        QCOMPARE(step["options"].at(1)["right"].boolean(), true);
        QCOMPARE(step["figures"].at(0)["basis"].string(), "counted");
    }

    void aBuiltInLessonsSourceIsALessonOfYourOwn()
    {
        const ScratchFolder folder{{"copy.yaml", lesson({"cache-prefix", "--source"}).out}};
        QCOMPARE(lesson({folder.path("copy.yaml"), "--check"}).out, "copy: 5 steps, and no mistakes.\n");
    }

    void failsWithTheLine()
    {
        const ScratchFolder folder{{"false.yaml", QByteArray(smallLesson).replace("ratio > 1", "ratio < 1")},
                                   {"wrong.yaml", QByteArray(smallLesson).replace("map", "mpa")}};
        const Printed checked = lesson({folder.path("false.yaml"), "--check", "--json"});
        QCOMPARE(checked.status, 1);
        QCOMPARE(must(Json::parse(checked.out))["lessons"].at(0)["mistakes"].at(0)["line"].integer(), 28);
        QCOMPARE(lesson({folder.path("false.yaml")}).status, 1);
        const Printed unread = lesson({folder.path("wrong.yaml")});
        QCOMPARE(unread.status, 2);
        VERIFY_CONTAINS(unread.errors, "wrong.yaml:13: ");
        VERIFY_CONTAINS(lesson({"nothing"}).errors, "eager-or-jit");
    }
};
WORKSET_TEST(LessonCommandTest)
#include "lesson_command_test.moc"
