#include "tests/export/samples.h"
#include "tests/ui/window_driver.h"
#include "ui/lab/experiment_view.h"
#include "ui/lab/lab_window.h"
#include "ui/share/export_dialog.h"

#include <QFileDialog>
#include <QRadioButton>

#include <filesystem>

using namespace workset;
using namespace workset::testing;

class ExportingTest : public QObject {
    Q_OBJECT

    static constexpr const char* key = "sk-ant-q7Lm2Xv9Rt4Bn8Kc1Zp6Wd3";

    /// A log of two requests, as another program wrote it.
    static QByteArray logWithASecret()
    {
        const QByteArray asked = "{\"role\":\"user\",\"content\":\"Use " + QByteArray(key) + " in /home/ada/shop\"}";
        const auto line = [](const QByteArray& messages) {
            return "{\"endpoint\":\"/v1/messages\",\"request\":{\"model\":\"claude-haiku-4-5\","
                   "\"max_tokens\":9,\"system\":\"Be brief.\",\"messages\":[" +
                   messages + "]}}\n";
        };
        return line(asked) +
               line(asked + ",{\"role\":\"assistant\",\"content\":\"No.\"},{\"role\":\"user\",\"content\":\"Why?\"}");
    }

private slots:
    void reportExportsALog()
    {
        const ScratchFolder folder{{"log.jsonl", logWithASecret()}};
        const ProgramEnd whole = runProgram(folder, "report log.jsonl --html a.html --json");
        QCOMPARE(whole.status, 0);
        VERIFY_CONTAINS(whole.errors, "holds a likely secret");
        QVERIFY(contentsOf(folder.path("a.html")).contains(key));

        const ProgramEnd masked =
            runProgram(folder, "report log.jsonl --mask --html a.html --markdown a.md --out a.workset --json --blocks");
        QCOMPARE(masked.status, 0);
        VERIFY_CONTAINS(masked.errors, "Found 1 likely secret and 1 home folder");
        VERIFY_CONTAINS(masked.errors, "by pattern");
        QVERIFY(!masked.out.contains("/home/ada"));
        QCOMPARE(must(Json::parse(masked.out.toUtf8()))["totals"].dump(),
                 must(Json::parse(whole.out.toUtf8()))["totals"].dump());
        for (const QString& name : QStringList{"a.html", "a.md", "a.workset"}) {
            const QByteArray bytes = contentsOf(folder.path(name));
            QVERIFY(bytes.contains("Use ••• in ~/shop") && !bytes.contains(key));
        }
    }

    void compareExportsItsRuns()
    {
        const ScratchFolder folder;
        QCOMPARE(runProgram(folder, "compare demo:auth --html both.html").status, 0);
        QVERIFY(contentsOf(folder.path("both.html")).contains("<title>Comparison: eager, jit</title>"));
        const ProgramEnd pointless = runProgram(folder, "compare demo:auth --mask");
        QCOMPARE(pointless.status, 2);
        VERIFY_CONTAINS(pointless.errors, "need --html");
    }

    void noExportOverwritesItsSource()
    {
        const ScratchFolder folder{{"log.html", logWithASecret()}, {"other.jsonl", logWithASecret()}};
        QCOMPARE(runProgram(folder, "report log.html --out run.workset").status, 0);
        const QByteArray trace = contentsOf(folder.path("run.workset"));
        QFile::link(folder.path("log.html"), folder.path("link.html"));
        std::filesystem::create_hard_link(folder.path("run.workset").toStdString(),
                                          folder.path("twin.workset").toStdString());
        const std::pair<QString, QString> refusals[]{
            {"report log.html --html ./log.html", "is the source"},
            {"report log.html --html link.html", "is the source"},
            {"report run.workset --no-text --out run.workset", "is the source"},
            {"report run.workset --mask --out twin.workset", "is the source"},
            {"compare run.workset log.html --html log.html", "is the source"},
            {"report log.html --html other.jsonl", "is not a .html file"},
            {"report log.html --html .", "is a folder"},
            {"report log.html --html new --out new", "two exports"}};
        for (const auto& [arguments, cause] : refusals) {
            const ProgramEnd refused = runProgram(folder, arguments);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, cause);
        }
        QCOMPARE(contentsOf(folder.path("run.workset")), trace);
        QCOMPARE(contentsOf(folder.path("log.html")), logWithASecret());
        QCOMPARE(contentsOf(folder.path("other.jsonl")), logWithASecret());
    }

    void theDialogMasksUnlessToldOtherwise()
    {
        const ScratchFolder folder{{"log.jsonl", logWithASecret()}};
        const WindowDriver ui(folder.path("log.jsonl"));
        ui.press({"Ctrl+Shift+H"});
        auto* dialog = qobject_cast<ExportDialog*>(ui.dialog());
        QVERIFY(dialog);
        EVENTUALLY_CONTAINS(ui.find<QLabel>("tally").text(), "Found 1 likely secret and 1 home folder");
        VERIFY_CONTAINS(ui.find<QLabel>("tally").text(), "masks them");
        ui.press(Qt::Key_Return);
        auto* chooser = dialog->findChild<QFileDialog*>();
        QVERIFY(chooser);
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(folder.path("page"));
        static_cast<QDialog*>(chooser)->accept();
        EVENTUALLY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "Saved " + folder.path("page.html"));
        QVERIFY(contentsOf(folder.path("page.html")).contains("Use ••• in ~/shop"));

        dialog->findChild<QRadioButton*>("everything")->click();
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("tally")->text(), "shows them");
        dialog->exportTo(folder.path("log.jsonl"));
        EVENTUALLY_CONTAINS(dialog->findChild<QLabel*>("error")->text(), "is the source");
        QCOMPARE(contentsOf(folder.path("log.jsonl")), logWithASecret());
    }

    void theLabExportsAComparison()
    {
        const ScratchFolder folder;
        const WindowDriver ui("demo:auth");
        LabWindow lab(ui.window.get(), ui.controller());
        lab.choose("compare");
        lab.show();
        auto* button = lab.current().findChild<QPushButton*>("exportComparison");
        QVERIFY(!button->isVisible());
        lab.current().run();
        EVENTUALLY(button->isVisible());
        button->click();
        auto* dialog = lab.findChild<ExportDialog*>();
        dialog->exportTo(folder.path("page.html"));
        EVENTUALLY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "Saved");
        QVERIFY(contentsOf(folder.path("page.html")).contains("<title>Comparison: Eager, JIT</title>"));
    }
};

WORKSET_TEST(ExportingTest)
#include "exporting_test.moc"
