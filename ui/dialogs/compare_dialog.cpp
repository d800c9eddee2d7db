#include "core/base/tr.h"
#include "core/lab/compare.h"
#include "core/tools/tool.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/row_list.h"

#include <QHeaderView>

namespace workset {
namespace {

Result<Comparison> compareOffline(const Workspace& workspace, const QString& task, const std::vector<Setup>& setups,
                                  const std::stop_token& stop)
{
    std::vector<Snapshot> runs;
    QStringList names;
    for (const Setup& setup : setups) {
        const Result<Snapshot> run = runTask(workspace, task, setup, {stop});
        if (!run)
            return run.error();
        runs.push_back(*run);
        names.append(setup.strategy.title);
    }
    return compareRuns(runs, names);
}

class CompareDialog : public FormDialog {
public:
    CompareDialog(QWidget* parent, const QString& profile)
        : FormDialog(
              parent, Tr::tr("Compare"),
              Tr::tr("The task, run from a cold cache under each strategy by the offline explorer (a heuristic, not an "
                     "LLM), counted and priced under the profile “%1”.")
                  .arg(profile),
              {}),
          m_table(add({}, new RowList(2))), m_verdict(add({}, plainLabel({}))),
          m_job([this](const Result<Comparison>& result) { present(result); })
    {
        setMinimumWidth(fontMetrics().height() * 44);
        m_table->setAccessibleName(windowTitle());
        m_table->setRootIsDecorated(false);
        m_table->setMinimumHeight(9 * (fontMetrics().height() + 6));
        m_table->setPlaceholder(Tr::tr("Running…"));
        m_verdict->setObjectName("verdict");
        m_verdict->setFont(strongFont());
        m_verdict->setMinimumHeight(2 * fontMetrics().height());
    }

    void compute(LatestJob<Result<Comparison>>::Work work) { m_job.start(std::move(work)); }

private:
    void present(const Result<Comparison>& comparison)
    {
        m_table->setPlaceholder({});
        if (!comparison)
            return showError(comparison.error().message);
        const int last = int(comparison->strategies.size()) + 1;
        m_table->setHeaderLabels(QStringList(QString()) + comparison->strategies + QStringList(QString()));
        m_table->setHeaderHidden(false);
        for (const Comparison::Row& row : comparison->rows) {
            auto* item = new QTreeWidgetItem(m_table, {row.name});
            for (int column = 1; column < last; ++column) {
                const bool isBest = row.best == column - 1;
                RowList::setCell(item, column, row.cells[column - 1],
                                 {.ink = isBest ? &Theme::good : &Theme::text, .strong = isBest, .elidesMiddle = true});
                item->setTextAlignment(column, Qt::AlignRight);
                m_table->headerItem()->setTextAlignment(column, Qt::AlignRight);
                m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
            }
            RowList::setCell(item, last, row.basis, {.ink = &Theme::muted, .small = true});
        }
        m_table->resizeColumnToContents(0);
        m_table->resizeColumnToContents(last);
        m_verdict->setText(comparison->verdict);
    }

    RowList* m_table;
    QLabel* m_verdict;
    LatestJob<Result<Comparison>> m_job;
};

} // namespace

void showComparison(QWidget* parent, Controller& controller)
{
    Result<Seat> seat = makeSeat({}, ProfileLibrary());
    if (!seat)
        return emit controller.problem(seat.error().message);
    seat->profile = controller.setup().seat.profile;
    std::vector<Setup> setups;
    for (const QString& name : presetNames()) {
        if (const Result<Strategy> preset = loadStrategy(name, toolNames()))
            setups.push_back({controller.adjusted(*preset), *seat, controller.choices().limits});
    }
    if (!presetNames().contains(controller.choices().strategy.name))
        setups.push_back({controller.setup().strategy, *seat, controller.choices().limits});

    auto* dialog = new CompareDialog(parent, seat->profile.name);
    dialog->compute([workspace = *controller.selection().run().workspace, task = controller.task(),
                     setups](const std::stop_token& stop) { return compareOffline(workspace, task, setups, stop); });
    dialog->start();
}

} // namespace workset
