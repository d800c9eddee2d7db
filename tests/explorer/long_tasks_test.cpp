#include "core/notes/note_store.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"
#include "tests/workspace/pdf_sample.h"

using namespace workset;
using namespace workset::testing;

namespace {

struct Outcome {
    QString ending;
    QString answer;
    QString firstFile;
    qint64 calls = 0;
};

/// Runs through the real loop, keeping notes from one run to the next.
struct Researcher {
    Outcome ask(const QString& source, const QString& task, const QString& strategy, Tokens window = 0) const
    {
        Setup setup = offlineSetup(strategy);
        setup.notesHome = home.path();
        if (window > 0)
            setup.seat = must(makeSeat({.window = window}, ProfileLibrary()));
        Session session(must(Workspace::open(source)), setup);
        must(session.say(task));
        session.run();
        const Json report = reportJson(session.journal().snapshot(), session.journal().branch(), false);
        return {report["outcome"].string(), report["answer"]["text"].string(), report["answer"]["files"].at(0).string(),
                report["totals"]["calls"].integer().value_or(0)};
    }

    ScratchFolder home;
};

QByteArray filler(int paragraphs)
{
    QByteArray text;
    for (int i = 0; i < paragraphs; ++i)
        text += "Shelf " + QByteArray::number(i) + " was dusted and painted by the caretaker.\n\n";
    return text;
}

} // namespace

class ExplorerLongTasksTest : public QObject {
    Q_OBJECT

    const QString m_research = "demo:research";

private slots:
    void quotesBothDatesAndTheException()
    {
        for (const QString& strategy : presetNames()) {
            const Outcome run = Researcher().ask(m_research, findDemo(m_research)->taskEnglish, strategy);
            VERIFY_CONTAINS(run.answer, "seem to disagree");
            VERIFY_CONTAINS(run.answer, "31 March 2026 (notices/retirement-notice.md:23)");
            VERIFY_CONTAINS(run.answer, "30 June 2026 (saved-pages/developer-changelog.html:");
            VERIFY_CONTAINS(run.answer, "Rotterdam gateway");
        }
    }

    void answersOverAnyKindOfDocument()
    {
        const ScratchFolder folder{
            {"rules.pdf", samplePdf({{"Library rules"}, {"Members may borrow a book for 21 days."}})},
            {"handbook.md", filler(400) +
                                "A lost locker key costs 12 euros to replace.\nThis does not apply to "
                                "children.\n\n" +
                                filler(50)},
            {"开放时间.txt", "阅览室在周日下午五点关闭。\n"},
            {"fetch.py", "print('book')\n"}};
        for (int i = 0; i < 40; ++i)
            folder.write(QString("minutes/%1.txt").arg(i), filler(2));
        for (const QString& strategy : QStringList{"eager", "jit", "evidence"}) {
            const auto answer = [&](const QString& task) {
                return Researcher().ask(folder.path(), task, strategy).answer;
            };
            VERIFY_CONTAINS(answer("How long may members borrow a book?"), "book for 21 days.\" (page 2)");
            VERIFY_CONTAINS(answer("How much does a lost locker key cost?"),
                            "1. handbook.md:801\n   \"A lost locker key costs 12 euros to replace.\"\n   It goes on: "
                            "\"This does not apply to children.\"");
            VERIFY_CONTAINS(answer("阅览室周日几点关闭？"), "五点");
            VERIFY_CONTAINS(answer("Who won the zeppelin regatta?"), "I found no matching line");
        }
    }

    void anotherQuestionKeepsTheEarlierFindings()
    {
        const ScratchFolder folder{{"rules.md", "Members may borrow a book for 21 days.\n"},
                                   {"keys.md", "A lost locker key costs 12 euros to replace.\n"}};
        const Researcher researcher;
        researcher.ask(folder.path(), "How long may members borrow a book?", "offload");
        researcher.ask(folder.path(), "How much does a lost locker key cost?", "offload");
        const NoteStore store(researcher.home.path(), must(Workspace::open(folder.path())).source());
        const std::vector<Note> notes = must(store.current()).notes;
        QCOMPARE(std::ssize(notes), 2);
        VERIFY_CONTAINS(notes[0].path, "earlier/how-long-may-members");
        VERIFY_CONTAINS(notes[0].text, "21 days");
        VERIFY_CONTAINS(notes[1].text, "12 euros");
    }

    void endsUnderPressure()
    {
        for (const QString& strategy : QStringList{"offload", "masking", "summarise", "evidence"}) {
            for (const Tokens window : {4000, 6000, 9000}) {
                const Outcome papers =
                    Researcher().ask(m_research, findDemo(m_research)->taskEnglish, strategy, window);
                const Outcome code =
                    Researcher().ask("demo:auth", findDemo("demo:auth")->taskEnglish, strategy, window);
                const QString facts =
                    QString("%1 %2 %3 %4\n%5")
                        .arg(strategy, QString::number(window), papers.ending, code.ending, papers.answer);
                QVERIFY2(papers.ending == "answered" && code.ending == "answered", qUtf8Printable(facts));
                QVERIFY2(papers.calls <= 20 && code.calls <= 20 && papers.answer.contains("switched off"),
                         qUtf8Printable(facts));
                QCOMPARE(code.firstFile, "src/middleware/redirect.ts");
            }
        }
    }

    void aSecondRunStartsFromTheNotesAndNoticesAnEdit_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("documents") << m_research << "notices/retirement-notice.md" << QByteArray("31 March 2026")
                                   << QByteArray("15 April 2026") << "15 April 2026";
        QTest::newRow("code") << "demo:auth"
                              << "src/middleware/redirect.ts" << QByteArray("\n") << QByteArray("\n\n")
                              << "likeliest place is src/middleware/redirect.ts";
    }

    void aSecondRunStartsFromTheNotesAndNoticesAnEdit()
    {
        QFETCH(QString, source);
        QFETCH(QString, edited);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, expected);
        for (const QString& strategy : QStringList{"offload", "evidence"}) {
            const ScratchFolder folder;
            VERIFY_OK(unpackDemo(source, folder.path()));
            const Researcher researcher;
            const auto run = [&] { return researcher.ask(folder.path(), findDemo(source)->taskEnglish, strategy); };
            const Outcome first = run();
            const Outcome second = run();
            QVERIFY(first.calls > 4);
            QCOMPARE(second.calls, 2);
            QCOMPARE(second.firstFile, first.firstFile);
            VERIFY_CONTAINS(second.answer, "started from my notes");

            folder.write(edited, must(readText(folder.path(edited))).replace(before, after));
            const Outcome third = run();
            QVERIFY(third.calls < first.calls);
            VERIFY_CONTAINS(third.answer, "Changed since, and read again: `" + edited);
            VERIFY_CONTAINS(third.answer, expected);
            QVERIFY(!third.answer.contains("31 March"));
            QCOMPARE(run().calls, 2);

            QVERIFY(QFile::remove(folder.path(edited)));
            const Outcome last = run();
            VERIFY_CONTAINS(last.answer, "Gone since: `" + edited);
            QVERIFY(!last.answer.contains(edited + u':'));
            QVERIFY(!researcher.ask(folder.path(), "Which status code?", strategy).answer.contains("my notes"));
        }
    }
};

WORKSET_TEST(ExplorerLongTasksTest)
#include "long_tasks_test.moc"
