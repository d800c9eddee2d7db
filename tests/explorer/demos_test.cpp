#include "core/workspace/demos.h"
#include "tests/explorer/hunt.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class ExplorerDemosTest : public QObject {
    Q_OBJECT

    const QString m_faulty = "src/middleware/redirect.ts";
    static constexpr size_t everyFile = 1000;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("auth") << "demo:auth";
        QTest::newRow("shop") << "demo:shop";
    }

    void namesTheFaultyFileWhateverItIsCalled()
    {
        QFETCH_GLOBAL(QString, source);
        const Demo demo = findDemo(source).value();
        const ScratchFolder moved;
        VERIFY_OK(unpackDemo(source, moved.path()));
        QVERIFY(QDir(moved.path()).mkpath("src/k") && QFile::rename(moved.path(m_faulty), moved.path("src/k/q7.ts")));
        for (const auto& [folder, faulty] : {std::pair(source, m_faulty), {moved.path(), "src/k/q7.ts"}}) {
            const Workspace workspace = must(Workspace::open(folder));
            for (const QString& task :
                 QStringList{demo.taskEnglish, demo.taskChinese, "The returnTo cookie is ignored after login",
                             "Users are always redirected to /admin after logging in, not to the page they requested.",
                             "Why does signing in send me to the admin page rather than back where I was?",
                             "用户登录成功后总是进入管理后台，没有回到原来的页面"}) {
                for (const size_t preloaded : {size_t(0), everyFile}) {
                    Hunt hunt(workspace, task);
                    hunt.preloaded = preloaded;
                    QVERIFY2(hunt.finish().value(0) == faulty, qUtf8Printable(task + u'\n' + hunt.answer));
                    QVERIFY(preloaded ? hunt.calls == 1 : hunt.calls >= 4 && hunt.calls <= 8);
                    QCOMPARE(hunt.errors, QStringList());
                }
            }
        }
    }

    void endsWellUnderAnyBudget()
    {
        QFETCH_GLOBAL(QString, source);
        const Workspace workspace = must(Workspace::open(source));
        for (const qsizetype budget : {0, 500, 1500, 3000, 6000}) {
            Hunt hunt(workspace, findDemo(source)->taskEnglish);
            hunt.budget = budget;
            QCOMPARE(hunt.finish().value(0), m_faulty);
            QVERIFY(hunt.calls <= 8);
            QCOMPARE(hunt.mostRepeats, 1);
            QCOMPARE(hunt.callsOf("explore"), source == "demo:shop" ? 1 : 0);
            QVERIFY(budget > 0 || hunt.callsOf("restore") > 0);
        }
    }

    void survivesTheToggleAtAnyCall()
    {
        QFETCH_GLOBAL(QString, source);
        const Workspace workspace = must(Workspace::open(source));
        for (int flip = 1; flip < 5; ++flip) {
            for (const auto& [before, after] : {std::pair<size_t, size_t>(0, everyFile), {0, 4}, {4, 0}}) {
                Hunt hunt(workspace, findDemo(source)->taskEnglish);
                hunt.preloaded = before;
                while (hunt.calls < flip)
                    QVERIFY(hunt.step());
                hunt.preloaded = after;
                QCOMPARE(hunt.finish().value(0), m_faulty);
            }
        }
    }

    void makesDoWithoutAnyOneTool()
    {
        QFETCH_GLOBAL(QString, source);
        const Workspace workspace = must(Workspace::open(source));
        for (const QString& missing : QStringList{"glob", "read", "restore", "explore"}) {
            Hunt hunt(workspace, findDemo(source)->taskEnglish);
            hunt.tools.removeAll(missing);
            hunt.budget = 0;
            QVERIFY2(hunt.finish().value(0) == m_faulty, qUtf8Printable(missing + u'\n' + hunt.answer));
            QCOMPARE(hunt.errors, QStringList());
        }
    }
};

WORKSET_TEST(ExplorerDemosTest)
#include "demos_test.moc"
