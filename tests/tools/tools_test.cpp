#include "tests/tools/toolbox.h"

using namespace workset;
using namespace workset::testing;

class ToolsTest : public QObject {
    Q_OBJECT

    const ScratchFolder m_folder{{"in/src/a.ts", "one\r\ntwo\r\nthree\r\nfour"},
                                 {"in/src/deep/b.ts", "two\n"},
                                 {"in/empty.md", ""},
                                 {"in/.env", "two"},
                                 {"out.txt", "two"}};

private slots:
    void definitionsStateTheLimits()
    {
        for (const QString& name : toolNames())
            QCOMPARE(must(Json::parse(toolDefinition(name, {}).schema))["type"].string(), "object");
        VERIFY_CONTAINS(toolDefinition("read", {.readLines = 77}).schema, "default 77");
    }

    void argumentsAreForgiving()
    {
        const Toolbox tools(m_folder.path("in"));
        for (const QString& path : QStringList{"src/a.ts", "./src/a.ts", "/src/a.ts", "src\\a.ts", "src/deep/../a.ts",
                                               tools.workspace.root() + "/src/a.ts"}) {
            const Json arguments = Json::object({{"path", path}, {"offset", "2"}, {"limit", 2.0}});
            QCOMPARE(tools.text("read", arguments.dump()),
                     "src/a.ts lines 2-3 of 4\n2\ttwo\n3\tthree\n[1 line left out. Continue with offset=4.]\n");
        }
        QCOMPARE(tools.error("list", ""), QString());
        QCOMPARE(spansOf(tools.run("grep", "{'pattern':'TWO','ignore_case':'true','include':['b.*'],'path':null}")),
                 "src/deep/b.ts:1-1/1");
    }

    void mistakesSayHowToDoBetter()
    {
        const Toolbox tools(m_folder.path("in"));
        VERIFY_CONTAINS(tools.error("read", "{'file':'a'}"), "\"file\". This tool takes: path, offset, limit.");
        VERIFY_CONTAINS(tools.error("read", "{}"), "\"path\" is required");
        VERIFY_CONTAINS(tools.error("read", "{oops"), "not valid JSON");
        VERIFY_CONTAINS(tools.error("read", "[1]"), "JSON object");
        VERIFY_CONTAINS(tools.error("read", "{'path':'src/a.ts','offset':-1}"), "whole number");
        VERIFY_CONTAINS(tools.error("read", "{'path':'src/a.ts','offset':9}"), "only 4 lines");
        VERIFY_CONTAINS(tools.error("read", "{'path':'src'}"), "is a folder");
        VERIFY_CONTAINS(tools.error("read", "{'path':'lib/a.js'}"), "Near names:\nsrc/a.ts\n");
        VERIFY_CONTAINS(tools.error("list", "{'path':'deap'}"), "src/deep/");
        VERIFY_CONTAINS(tools.error("glob", "{'pattern':'{a'}"), "never closed");
        VERIFY_CONTAINS(tools.error("write", "{}"), "no tool named write");
        VERIFY_CONTAINS(tools.error("explore", "{'task':' '}"), "blank");
    }

    void nothingOutsideOrHiddenIsReached()
    {
        const Toolbox tools(m_folder.path("in"));
        for (const QString& path : QStringList{"../out.txt", "src/../../out.txt", m_folder.path("out.txt"), ".env"}) {
            for (const QString& tool : QStringList{"read", "list", "grep", "glob"}) {
                Json arguments = Json::object({{"path", path}});
                if (tool.startsWith(u'g'))
                    arguments.set("pattern", "two");
                VERIFY_CONTAINS(tools.error(tool, arguments.dump()), path == ".env" ? u"hidden" : u"outside");
            }
        }
        VERIFY_CONTAINS(tools.text("grep", "{'pattern':'two','include':'.env,../*'}"), "in 0 files");
        VERIFY_CONTAINS(tools.text("glob", "{'pattern':'{../*,.env}'}"), "No match");
    }

    void globAndListSayWhatIsLeftOut()
    {
        Toolbox tools(m_folder.path("in"));
        QCOMPARE(tools.text("glob", "{'pattern':'deep/*','path':'src'}"), "1 of 2 files in src/\nsrc/deep/b.ts\n");
        VERIFY_CONTAINS(tools.text("list", "{'path':'src'}"),
                        QRegularExpression("\na.ts\t21 B\t[-0-9]{10}\tone\ndeep/b.ts\t4 B\t[-0-9]{10}\ttwo\n$"));
        QCOMPARE(spansOf(tools.run("list", "{'path':'src'}")), "src/a.ts src/deep/b.ts");
        tools.context.limits = {.globPaths = 1, .listEntries = 1};
        VERIFY_CONTAINS(tools.text("glob", "{'pattern':'*.ts'}"), "[1 file left out, in src/deep/ (1). Narrow");
        QCOMPARE(spansOf(tools.run("glob", "{'pattern':'*.ts'}")), "src/a.ts");
        VERIFY_CONTAINS(tools.text("list", "{}"), "1 item left out of the workspace, from empty.md on");
    }

    void readStreamsLongLinesAndStopsAtTheSizeLimit()
    {
        const ScratchFolder folder{{"long", "\xEF\xBB\xBF" + QByteArray("登").repeated(1000000) + "\r\nend\n"},
                                   {"many", QByteArray("0123456789\n").repeated(100000)},
                                   {"empty", ""}};
        const Toolbox tools(folder.path());
        VERIFY_CONTAINS(tools.text("read", "{'path':'long'}"),
                        "\n1\t" + QString("登").repeated(500) + "[…2998500 bytes]\n2\tend\n[1 long line cut");
        QCOMPARE(spansOf(tools.run("read", "{'path':'many','offset':99999}")), "many:99999-100000/100000");
        QCOMPARE(spansOf(tools.run("read", "{'path':'many'}")), "many:1-400/100000");
        const ToolOutput all = tools.run("read", "{'path':'many','limit':1e12}");
        QVERIFY(all.text.size() <= tools.context.limits.resultBytes);
        QVERIFY(all.text.endsWith("offset=" + QByteArray::number(all.files.at(0).lastLine + 1) + ".]\n"));
        QCOMPARE(tools.text("read", "{'path':'empty'}"), "empty is empty.\n");
    }

    void restoreKnowsWhatEachPartShows()
    {
        Toolbox tools(m_folder.path("in"));
        VERIFY_CONTAINS(tools.error("restore", "{'id':'S-01'}"), "Nothing has been offloaded");
        const auto part = [&](const ToolOutput& original, int offset, int limit) {
            tools.context.materials["S-01"] = {Content::text(original.text), original.files};
            return tools.run("restore", Json::object({{"id", "s-1"}, {"offset", offset}, {"limit", limit}}).dump());
        };
        const ToolOutput read = tools.run("read", "{'path':'src/a.ts'}");
        QCOMPARE(part(read, 0, 0).text, read.text);
        QCOMPARE(spansOf(part(read, 0, 0)), "src/a.ts:1-4/4");
        QCOMPARE(part(read, 3, 2).restored, "S-01");
        QCOMPARE(spansOf(part(read, 3, 2)), "src/a.ts:2-3/4");
        QCOMPARE(spansOf(part(read, 1, 1)), "");
        QCOMPARE(spansOf(part(part(read, 3, 2), 3, 9)), "src/a.ts:3-3/4");
        QCOMPARE(spansOf(part(tools.run("grep", "{'pattern':'two','context':1}"), 4, 9)),
                 "src/a.ts:3-3/4 src/deep/b.ts:1-1/1");
        QCOMPARE(spansOf(part(tools.run("glob", "{'pattern':'*'}"), 3, 1)), "src/a.ts");
        QCOMPARE(spansOf(part(tools.run("list", "{'path':'src'}"), 3, 1)), "src/deep/b.ts");
        const ToolOutput added{.text = "<file path=\"x\" lines=\"7-8\">\na\nb\n</file>\n", .files = {{"x", 7, 8, 9}}};
        QCOMPARE(spansOf(part(added, 3, 2)), "x:8-8/9");
        VERIFY_CONTAINS(tools.error("restore", "{'id':'S-02'}"), "The ids are S-01");
    }

    void exploreOnlyDelegates()
    {
        const ToolOutput output = Toolbox(m_folder.path("in")).run("explore", "{'task':'Find it'}");
        QCOMPARE(output.delegatedTask, "Find it");
        QVERIFY(output.text.isEmpty() && !output.isError);
    }
};

WORKSET_TEST(ToolsTest)
#include "tools_test.moc"
