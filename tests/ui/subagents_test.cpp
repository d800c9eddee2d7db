#include "core/trace/trace_file.h"
#include "tests/analysis/trace_builder.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/subagents_panel.h"

#include <QSignalSpy>

using namespace workset;
using namespace workset::testing;

namespace {

/// A run in which two subagents each read a file.
struct Team {
    Team()
    {
        folder.write("cats.md", "Cats sleep all day long.\n" + QByteArray("They purr.\n").repeated(300));
        folder.write("dogs.md", "Dogs bark.\n");
        const auto calling = [](const char* tool, const char* argument, const char* value) {
            return Json::object({{"name", tool}, {"arguments", Json::object({{argument, value}})}});
        };
        const auto reply = [](std::initializer_list<Json> calls) {
            Json list = Json::array();
            for (const Json& call : calls)
                list.append(call);
            return Json::object({{"tool_calls", list}});
        };
        Json script = Json::array();
        script.append(reply({calling("explore", "task", "Study cats"), calling("explore", "task", "Study dogs")}));
        script.append(reply({calling("read", "path", "cats.md")}));
        script.append(reply({calling("read", "path", "dogs.md")}));
        script.append("It says \"sleep all day long\". They can <b>fly</b>.");
        script.append("See dogs.md:1.");
        script.append("Done.");
        scripts.write("team.json", script.dump());
        ui.emplace(folder.path());
        ui->controller().chooseModel({.model = "script:" + scripts.path("team.json")});
        ui->controller().setTask("Compare the animals.");
    }

    ScratchFolder folder;
    ScratchFolder scripts;
    std::optional<WindowDriver> ui;
};

} // namespace

class SubagentsPanelTest : public QObject {
    Q_OBJECT
private slots:
    void aSentenceLeadsToItsBlock()
    {
        Team team;
        const WindowDriver& ui = *team.ui;
        ui.controller().run();
        EVENTUALLY(ui.hasEnded());
        EVENTUALLY(ui.list("subagents").text().count("unchecked") == 2);
        VERIFY_CONTAINS(ui.list("subagents").text(), ":1 · read");
        VERIFY_CONTAINS(ui.label("isolationTotals"), "total processed");

        auto& panel = ui.find<SubagentsPanel>();
        auto& report = ui.find<TracedReportView>();
        auto& lanes = ui.find<AgentLanes>();
        QVERIFY(!report.isVisible());
        panel.setFloating(true);
        panel.resize(800, 500);
        EVENTUALLY(report.isVisible() && lanes.isVisible() && ui.list("subagents").isVisible());
        EVENTUALLY_CONTAINS(report.toPlainText(), "Sources found for 1 of 2 sentences");
        VERIFY_CONTAINS(report.toPlainText(), "They can <b>fly</b>.\nno source found");
        QTest::keyClick(&report, Qt::Key_Tab);
        QTest::keyClick(&report, Qt::Key_Return);
        VERIFY_CONTAINS(titleOf(ui.trace().blocks[ui.selection().block()]), "read cats.md");
        QCOMPARE(ui.selection().marked().firstLine, 2);

        VERIFY_CONTAINS(lanes.caption(), "simulated");
        QCOMPARE(lanes.rectOf(CallId{1}).left(), lanes.rectOf(CallId{2}).left());
        QTest::mouseClick(&lanes, Qt::LeftButton, {}, lanes.rectOf(CallId{2}).center().toPoint());
        QCOMPARE(ui.selection().call(), CallId{2});
        EVENTUALLY_CONTAINS(report.toPlainText(), "line shown in read dogs.md");
    }

    void aWorkingSubagentCanBeCancelled()
    {
        Team team;
        const WindowDriver& ui = *team.ui;
        ui.controller().step();
        EVENTUALLY(ui.list("subagents").text().count("no report yet") == 2);
        const QSignalSpy asked(&ui.find<SubagentsPanel>(), &SubagentsPanel::cancelRequested);
        QTest::keyClick(&ui.list("subagents"), Qt::Key_Space);
        QCOMPARE(asked.size(), 1);
    }

    void anImportedSubagentWithoutAReportSaysSo()
    {
        TraceBuilder t{Recorder(TraceSource::Import)};
        const CallId first = t.call({t.block(BlockKind::System, 10)});
        const AgentId scout = t.recorder.add(Agent{"scout", mainAgent, first});
        t.call({t.block(BlockKind::Result, 100)},
               {.agent = scout, .role = CallRole::Subagent, .reply = {t.block(BlockKind::Assistant, 8)}});
        const ScratchFolder folder;
        must(writeTrace(t.trace(), folder.path("log.workset")));
        const WindowDriver ui(folder.path("log.workset"));
        EVENTUALLY_CONTAINS(ui.list("subagents").text(), "no report in the trace");
        EVENTUALLY_CONTAINS(ui.find<TracedReportView>().toPlainText(), "This is its last reply");
        VERIFY_CONTAINS(ui.find<AgentLanes>().caption(), "times are not known");
    }
};

WORKSET_TEST(SubagentsPanelTest)
#include "subagents_test.moc"
