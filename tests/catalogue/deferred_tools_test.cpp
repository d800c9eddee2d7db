#include "core/tools/mcp/mcp_config.h"
#include "core/wire/codec.h"
#include "tests/catalogue/catalogue_rig.h"
#include "tests/loopback/validator.h"

using namespace workset;
using namespace workset::testing;

class DeferredToolsTest : public QObject {
    Q_OBJECT
private slots:
    void admittingLeavesThePrefixIntactUnderEveryApi_data()
    {
        QTest::addColumn<Admission>("tools");
        QTest::newRow("hybrid") << Admission::OnDemand;
        QTest::newRow("stable-prefix") << Admission::Always;
    }
    void admittingLeavesThePrefixIntactUnderEveryApi()
    {
        QFETCH(Admission, tools);
        const MockMcp mock;
        CatalogueRig rig(QString::fromUtf8(QTest::currentDataTag()));
        rig.setup().access.grants.servers = {mock.server};
        rig.setup().strategy.cache.marks.clear();
        rig.rule().tools = tools;
        rig.rule().policies = Admission::OnDemand;
        rig.rule().admitTop = 1;
        rig.talk("Write the changelog.", {reading("a.txt"), calling("load", "{'query': 'parrot'}"), loading("sql")});
        rig.talk("/pdf tax.pdf @tone", {calling("mcp__mock__echo", "{'n': 2}"), calling("mcp__mock__die", "{}")});
        for (const char* part : {"before tagging", "Bind every", "Flatten tax.pdf", "Be brief", "echo {\"n\":2}"})
            VERIFY_CONTAINS(rig.sent(), QString::fromUtf8(part));

        for (const Api api : allApis) {
            const std::string_view list = api == Api::Responses ? "input"
                                          : api == Api::Gemini  ? "contents"
                                                                : "messages";
            Json before;
            for (const Request& request : rig.model->requests) {
                const QByteArray bytes = codecFor(api).encode(request, "m").body;
                QCOMPARE(requestProblems(api, bytes), QStringList());
                const Json body = must(Json::parse(bytes));
                if (!before.isNull()) {
                    QCOMPARE(Json(body).remove(list).dump(), Json(before).remove(list).dump());
                    QVERIFY(body[list].dump().startsWith(before[list].dump().chopped(1)));
                }
                before = body;
            }
        }
    }

    void theCacheModelSeesNoBreak()
    {
        const MockMcp mock;
        CatalogueRig rig;
        rig.setup().access.grants.servers = {mock.server};
        rig.talk("Look.",
                 {reading("a.txt"), loading("mcp__mock__echo"), invoking("mcp__mock__echo"), loading("release")});
        rig.talk("/pdf x");
        const Snapshot& snapshot = rig.session.journal().snapshot();
        for (const CallId call : rig.session.journal().callsOf(mainAgent))
            QVERIFY(!snapshot.figures[call].cacheBreak);
        QVERIFY(snapshot.figures[rig.trace().calls.lastId()].usage.cacheRead > 2000);
    }

    void aToolIsCalledOnlyOnceItsDefinitionWasSeen()
    {
        const MockMcp mock;
        CatalogueRig rig;
        rig.setup().access.grants.servers = {mock.server};
        const Block refusal = rig.resultOf(invoking("mcp__mock__echo"));
        QVERIFY(refusal.isError && !mock.diary().contains("tools/call"));
        VERIFY_CONTAINS(refusal.content.bytes(), "like a parrot");
        QCOMPARE(toolsIn(rig.request()), "glob grep read restore explore load invoke");
        QCOMPARE(rig.textFrom(invoking("mcp__mock__echo", "{'a': [1]}")), "echo {\"a\":[1]}");
        QCOMPARE(rig.textFrom(invoking("mcp__mock__echo", "\"{\\\"b\\\": 2}\"")), "echo {\"b\":2}");
        VERIFY_CONTAINS(rig.textFrom(invoking("mcp__mock__echo", "[]")), "must be a JSON object");
        VERIFY_CONTAINS(rig.textFrom(calling("invoke", "{'tool': 'mcp__mock__echo', 'a': 1}")), "This tool takes");
        VERIFY_CONTAINS(rig.textFrom(invoking("echo")), "The nearest: mcp__mock__echo");

        rig.session = must(Session::resume(Trace(rig.trace()), rig.workspace(), rig.setup()));
        QCOMPARE(rig.textFrom(invoking("mcp__mock__echo", "{'c': 3}")), "echo {\"c\":3}");
        rig.session.journal().forkAt(CallId{0});
        rig.model->queue = {invoking("mcp__mock__echo"), saying()};
        rig.session.run();
        VERIFY_CONTAINS(rig.sent(), "It was not called");
    }

    void aServerThatHangsOrDiesGivesAnErrorAndTheRunGoesOn()
    {
        const MockMcp mock;
        CatalogueRig rig;
        rig.setup().access.grants.servers = {mock.server, {"gone", "no-such-program"}};
        rig.rule().tools = Admission::Always;
        const Block died = rig.resultOf(calling("mcp__mock__die", "{}"));
        QVERIFY(died.isError);
        VERIFY_CONTAINS(died.content.bytes(), "The MCP server mock failed: it exited with status 3");
        QCOMPARE(rig.textFrom(calling("mcp__mock__echo", "")), "echo {}");
        const QString big = rig.textFrom(calling("mcp__mock__big", "{}"));
        QVERIFY(big.toUtf8().size() <= 48000 && big.contains("猫\n[") &&
                big.endsWith("bytes left out. Ask for less.]"));
        rig.rule().callSeconds = 0.1;
        const Block hung = rig.resultOf(calling("mcp__mock__hang", "{}"));
        QVERIFY(hung.isError);
        VERIFY_CONTAINS(hung.content.bytes(), "no answer in 0.1 s");
        QCOMPARE(rig.warnings().count("The MCP server gone failed"), 1);
    }

    void clashingNamesReachTheirOwnTools()
    {
        const MockMcp mock;
        CatalogueRig rig;
        rig.setup().access.grants.servers = {mock.server};
        rig.rule().tools = Admission::Always;
        rig.talk("Look.");
        const QStringList names = toolsIn(rig.request()).split(u' ').filter(QRegularExpression("^mcp__mock__(a_b|xx)"));
        QCOMPARE(names.size(), 3);
        QCOMPARE(rig.textFrom(calling(names[0], "{}")), "a.b {}");
        QCOMPARE(rig.textFrom(calling(names[1], "{}")), "a b {}");
        QCOMPARE(names[2].size(), 64);
    }

    void aWorkspacesServerStartsOnlyWithApproval()
    {
        const MockMcp mock;
        for (const bool agrees : {false, true}) {
            CatalogueRig rig;
            rig.write(".mcp.json", mock.config());
            QStringList asked;
            rig.setup().access.ask = [&](const ConsentRequest& request, const std::stop_token&) {
                asked += request.detail;
                return agrees;
            };
            QVERIFY(std::holds_alternative<Snapshot>(rig.session.preview("Look.")));
            QVERIFY(asked.isEmpty() && mock.starts() == 0);
            rig.talk("Look.", {reading("a.txt")});
            QCOMPARE(asked, QStringList(commandLineOf(mock.server)));
            QCOMPARE(mock.starts(), agrees);
            QCOMPARE(rig.sent().contains("mcp__mock__echo"), agrees);
            QCOMPARE(rig.warnings().contains("you have not approved it"), !agrees);
        }
        QCOMPARE(mock.running(), 0);
    }

    void aSavedApprovalCoversOneCommandInOneWorkspace()
    {
        const MockMcp mock;
        CatalogueRig rig;
        CatalogueRig other;
        for (CatalogueRig* one : {&rig, &other}) {
            one->write(".mcp.json", mock.config());
            one->setup().access.grants.approvedServers += approvalOf(offeredServers(rig.workspace()).servers.at(0));
            std::ignore = one->session.preview("Look.");
        }
        other.talk("Look.");
        QCOMPARE(mock.starts(), 0);
        rig.talk("Look.");
        QCOMPARE(mock.running(), 1);
        rig.write(".mcp.json", mock.config().replace("\"args\"", "\"env\": {\"A\": \"b\"}, \"args\""));
        rig.talk("Again.");
        QVERIFY(mock.starts() == 1 && mock.running() == 0);
    }

    void aStrategyWithoutToolsInItsCatalogueStartsNothing()
    {
        const MockMcp mock;
        CatalogueRig rig;
        rig.setup().access.grants.servers = {mock.server};
        rig.rule().tools = Admission::Never;
        rig.talk("Look.", {loading("pdf")});
        rig.setup().strategy = preset("jit");
        rig.talk("Again.");
        QCOMPARE(mock.starts(), 0);
    }

    void builtInToolsCanBeDeferred()
    {
        CatalogueRig rig;
        rig.rule().deferredTools = {"list"};
        rig.talk("Look.", {loading("list")});
        QVERIFY(!toolsIn(rig.request()).contains("list"));
        VERIFY_CONTAINS(rig.textFrom(invoking("list")), "a.txt");
    }

    void aSubagentTypeSetsThePromptAndTheTools()
    {
        const MockMcp mock;
        CatalogueRig rig;
        rig.setup().access.grants.servers = {mock.server};
        rig.talk("Review.",
                 {calling("explore", "{'task': 'Check a.txt.', 'type': 'reviewer'}"),
                  replying({callPart("grep", "{'pattern': 'cat'}"), callPart("load", "{'name': 'mcp__mock__die'}")}),
                  saying("Fine."), delegating(), saying("Plain.")});
        const std::vector<Request>& requests = rig.model->requests;
        VERIFY_CONTAINS(requests[0].tools[4].description, "- reviewer: Reviews changes");
        QVERIFY(requests[1].system.front().content.bytes().startsWith("You review code."));
        QCOMPARE(toolsIn(requests[1]), "read restore load invoke");
        VERIFY_CONTAINS(textOf(requests[1]), "Tools: mcp__mock__echo\n");
        VERIFY_CONTAINS(textOf(requests[2]), "There is no tool named \"grep\"");
        VERIFY_CONTAINS(textOf(requests[2]), "nothing named \"mcp__mock__die\"");
        QCOMPARE(toolsIn(requests[4]), "glob grep read restore");
        QVERIFY(!rig.sent().contains("You review code."));
        VERIFY_CONTAINS(rig.textFrom(calling("explore", "{'task': 'x', 'type': 'pdf'}")), "is no subagent type");
    }
};

WORKSET_TEST(DeferredToolsTest)
#include "deferred_tools_test.moc"
