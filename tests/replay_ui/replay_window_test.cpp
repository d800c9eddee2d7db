#include "core/lab/named_run.h"
#include "core/trace/trace_file.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/advisor_dialog.h"
#include "ui/lab/experiment_view.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_window.h"

#include <QFileDialog>

using namespace workset;
using namespace workset::testing;

namespace {

QString labelIn(const QWidget& parent, const QString& name)
{
    return parent.findChild<QLabel*>(name)->text();
}

QString tableIn(const QWidget& parent, const QString& key)
{
    const RowList* list = parent.findChild<RowList*>(key);
    return list ? list->text() : QString();
}

} // namespace

class ReplayWindowTest : public QObject {
    Q_OBJECT
private slots:
    void replaysTheRunInTheWindow()
    {
        const WindowDriver driver("demo:auth");
        LabWindow lab(driver.window.get(), driver.controller());
        lab.show();
        lab.choose("whatif");
        ExperimentView& view = lab.current();
        VERIFY_CONTAINS(labelIn(view, "placeholder"), "Run a task");
        driver.controller().chooseStrategy("jit");
        driver.controller().run();
        EVENTUALLY(driver.hasEnded());

        view.findChild<QComboBox*>("lifetime")->setEditText("soon");
        view.run();
        VERIFY_CONTAINS(view.findChild<Banner*>()->message(), "Cache lifetime: expected");
        view.findChild<QComboBox*>("lifetime")->clearEditText();
        view.run();
        EVENTUALLY(view.state() == ExperimentView::State::Done);
        VERIFY_CONTAINS(labelIn(view, "verdict"), "exactly as it ran");

        view.findChild<QComboBox*>("marks")->setEditText("none");
        view.run();
        EVENTUALLY_CONTAINS(labelIn(view, "verdict"), "to 0%");
        VERIFY_CONTAINS(tableIn(view, "totals"), "Difference");
    }

    void simulatesATeam()
    {
        const WindowDriver driver("demo:auth");
        LabWindow lab(driver.window.get(), driver.controller());
        lab.show();
        lab.choose("fleet");
        ExperimentView& view = lab.current();
        view.findChild<QLineEdit*>("sizes")->setText("20");
        view.run();
        EVENTUALLY(view.state() == ExperimentView::State::Done);
        VERIFY_CONTAINS(labelIn(view, "verdict"), "in a team of 20");
        VERIFY_CONTAINS(tableIn(view, "teams"), "After each message");
    }

    void theAdvisorTakesMoreTracesAndGoesToAnItem()
    {
        const WindowDriver driver("demo:auth");
        const ScratchFolder folder{{"notes.txt", "no trace"}};
        const QString eager = folder.path("eager.workset");
        for (const QString& strategy : QStringList{"eager", "jit"}) {
            driver.controller().chooseStrategy(strategy);
            driver.controller().run();
            EVENTUALLY(driver.hasEnded() && driver.trace().strategyNameOf(CallId{0}) == strategy);
            if (strategy == "eager")
                must(writeTrace(withoutPreview(driver.selection().snapshot()).trace, eager));
        }
        showAdvice(driver.window.get(), driver.controller());
        QDialog& dialog = *driver.window->findChild<QDialog*>("advisorDialog");
        EVENTUALLY_CONTAINS(labelIn(dialog, "warnings"), "One run shows very little");

        QTest::mouseClick(dialog.findChild<QWidget*>("addTraces"), Qt::LeftButton);
        QFileDialog& chooser = *dialog.findChild<QFileDialog*>();
        emit chooser.filesSelected({eager, folder.path("notes.txt")});
        chooser.close();
        EVENTUALLY_CONTAINS(labelIn(dialog, "verdict"), "From 2 runs");
        VERIFY_CONTAINS(labelIn(dialog, "error"), "notes.txt");

        RowList& list = *dialog.findChild<RowList*>();
        VERIFY_CONTAINS(list.text().section(u'\n', 0, 1), "Use a pointer");
        const QString item = list.topLevelItem(0)->text(0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
        EVENTUALLY(driver.selection().block() &&
                   driver.trace().blocks[driver.selection().block()].origin.label == item);
        QVERIFY(!dialog.isVisible());
        showAdvice(driver.window.get(), driver.controller());
        EVENTUALLY(list.topLevelItemCount() > 0);
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "From 2 runs");
    }
};

WORKSET_TEST(ReplayWindowTest)
#include "replay_window_test.moc"
