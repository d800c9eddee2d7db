#include "tests/tools/toolbox.h"

using namespace workset;
using namespace workset::testing;

class GrepTest : public QObject {
    Q_OBJECT

    const ScratchFolder m_folder{
        {"b/x.c", "hit\nno\nhit\r\nno\nno\nno\nhit\n"}, {"a/y.h", "Hit(\nhit\n"}, {"-", "hit"}, {"new\nline", "odd"}};

private slots:
    void linesComeByPathAndPagesJoinUp()
    {
        const Toolbox tools(m_folder.path());
        QCOMPARE(tools.text("grep", "{'pattern':'^hit$','limit':3}"),
                 "5 hits in 3 files\n-:1:hit\na/y.h:2:hit\nb/x.c:1:hit\n"
                 "[2 hits left out, in b/ (2). Narrow the search or continue with offset=3.]\n");
        const ToolOutput rest = tools.run("grep", "{'pattern':'^hit$','offset':3}");
        QCOMPARE(spansOf(rest), "b/x.c:3-3/7 b/x.c:7-7/7");
        QCOMPARE(rest.label, "grep ^hit$ · 5 hits in 3 files");
        VERIFY_CONTAINS(tools.error("grep", "{'pattern':'hit','offset':5}"), "past the end");
    }

    void filesComeByFallingCount()
    {
        const Toolbox tools(m_folder.path());
        const ToolOutput output = tools.run("grep", "{'pattern':'hit','files_only':true,'limit':2}");
        VERIFY_CONTAINS(output.text, "files\nb/x.c\t3\n-\t1\n[1 file left out, in a/ (1).");
        QCOMPARE(spansOf(output), "b/x.c -");
    }

    void contextShowsEachLineOnce()
    {
        const ToolOutput output = Toolbox(m_folder.path()).run("grep", "{'pattern':'hit','path':'b','context':1}");
        VERIFY_CONTAINS(output.text, "\nb/x.c:1:hit\nb/x.c-2-no\nb/x.c:3:hit\nb/x.c-4-no\nb/x.c-6-no\nb/x.c:7:hit\n");
        QCOMPARE(spansOf(output), "b/x.c:1-4/7 b/x.c:6-7/7");
    }

    void optionsAndFailures()
    {
        Toolbox tools(m_folder.path());
        QCOMPARE(spansOf(tools.run("grep", "{'pattern':'hit(','literal':true,'ignore_case':true}")), "a/y.h:1-1/2");
        QCOMPARE(spansOf(tools.run("grep", "{'pattern':'hit','include':'*.{c,h}','exclude':'b'}")), "a/y.h:2-2/2");
        VERIFY_CONTAINS(tools.error("grep", "{'pattern':'hit('}"), "set literal");
        VERIFY_CONTAINS(tools.error("grep", "{'pattern':'a\\nb'}"), "one line");
        QCOMPARE(tools.text("grep", "{'pattern':'--files','path':'a','include':'*.h'}"),
                 "No hits for --files in 1 file of a/ (regex; case-sensitive; include *.h). Not searched: 3 other "
                 "files, any ignored.\n");
        VERIFY_CONTAINS(tools.text("grep", "{'pattern':'odd'}"), "\nnew\\nline:1:odd\n");
        QCOMPARE(spansOf(tools.run("read", "{'path':'new\\\\nline'}")), "new\nline:1-1/1");
        std::stop_source stopped;
        stopped.request_stop();
        tools.context.stop = stopped.get_token();
        VERIFY_CONTAINS(tools.error("grep", "{'pattern':'hit'}"), "Stopped");
    }

    void searchesEveryEncoding()
    {
        const ScratchFolder folder{{"gbk", "x\n" + QByteArray::fromHex("b5c7c2bc")},
                                   {"latin", "r\xE9sum\xE9\n"},
                                   {"marked", QByteArray::fromHex("fffe78000d000a007b76555f")},
                                   {"unmarked", QByteArray::fromHex("007200e900730075006d00e9")}};
        QCOMPARE(Toolbox(folder.path()).text("grep", "{'pattern':'登录|résumé'}"),
                 "4 hits in 4 files\ngbk:2:登录\nlatin:1:résumé\nmarked:2:登录\nunmarked:1:résumé\n");
    }

    void aLongLineShowsTheMatch()
    {
        const QByteArray padding = QByteArray("é").repeated(400000);
        const ScratchFolder folder{{"min.js", padding + "needle" + padding}};
        QString text = Toolbox(folder.path()).text("grep", "{'pattern':'needle'}");
        VERIFY_CONTAINS(text, QRegularExpression("min.js:1:\\[…\\d+ bytes\\]é+needleé+\\[…\\d+ bytes\\]\\n$"));
        QVERIFY(text.size() < 600);
    }

    void theSizeLimitHoldsAndTheCountStaysTrue()
    {
        const ScratchFolder folder{{"many", QByteArray("hit\n").repeated(200000)}};
        const Toolbox tools(folder.path());
        const ToolOutput output = tools.run("grep", "{'pattern':'hit','limit':1000000}");
        QVERIFY(output.text.size() <= tools.context.limits.resultBytes);
        VERIFY_CONTAINS(output.text, '[' + QByteArray::number(200000 - output.files.at(0).lineCount()) + " hits left");
    }

    void workThatIsSharedOutAddsUp()
    {
        const ScratchFolder folder;
        for (int number = 100; number < 1000; ++number)
            folder.write(QString(240, u'f') + u'/' + QString(240, u'g') + QString::number(number), "hit\nno\nhit\n");
        const QString text = Toolbox(folder.path()).text("grep", "{'pattern':'hit','offset':1799}");
        QVERIFY(text.startsWith("1800 hits in 900 files"));
        QVERIFY(text.endsWith("g999:3:hit\n"));
    }

    void aFolderThatBecameALinkIsNotCounted()
    {
        const ScratchFolder folder{{"in/a/b/x", "x"}, {"in/y", "y"}, {"out/b/x", "outside"}};
        const Toolbox tools(folder.path("in"));
        QVERIFY(QDir(folder.path("in/a")).removeRecursively() && QFile::link("../out", folder.path("in/a")));
        VERIFY_CONTAINS(tools.text("grep", "{'pattern':'outside','files_only':true}"), "No hits");
    }

    void aFileThatBecameALinkIsNeitherShownNorCounted()
    {
        const ScratchFolder folder{{"in/a", "x"}, {"in/b", "outside too"}, {"out", "outside"}};
        const Toolbox tools(folder.path("in"));
        QVERIFY(QFile::remove(folder.path("in/a")) && QFile::link("../out", folder.path("in/a")));
        const QString note = "[Could not search 1 file: gone or no longer readable.]\n";
        QCOMPARE(tools.text("grep", "{'pattern':'outside'}"), "1 hit in 1 file\nb:1:outside too\n" + note);
        QCOMPARE(tools.text("grep", "{'pattern':'outside','files_only':true}"), "1 hit in 1 file\nb\t1\n" + note);
    }
};

WORKSET_TEST(GrepTest)
#include "grep_test.moc"
