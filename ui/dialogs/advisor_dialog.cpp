#include "ui/dialogs/advisor_dialog.h"

#include "core/base/tr.h"
#include "core/lab/advisor/advisor.h"
#include "core/lab/lab_text.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/column_help.h"
#include "ui/kit/row_list.h"
#include "ui/kit/wrapped_label.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>

namespace workset {
namespace {

struct AdviceOnRuns {
    std::vector<NamedRun> runs;
    Advice advice;
    LabTable table;
    /// Of the files that could not be read.
    QStringList problems;
};

AdviceOnRuns adviseOnFiles(const NamedRun& open, const QStringList& paths, const std::stop_token& stop)
{
    AdviceOnRuns found;
    if (firstMainCall(open.snapshot.trace))
        found.runs.push_back(open);
    for (const QString& path : paths) {
        if (const Result<std::vector<NamedRun>> run = loadRuns({path}, stop))
            found.runs.push_back(run->front());
        else
            found.problems.append(run.error().message);
    }
    found.advice = advise(found.runs, stop);
    found.table = resultOfAdvice(found.advice, found.runs).tables.front();
    return found;
}

/// It is hidden and not deleted, so that the traces added are still there after a look at an item.
class AdvisorDialog : public FormDialog {
public:
    static constexpr char name[] = "advisorDialog";

    AdvisorDialog(QWidget* parent, Controller& controller)
        : FormDialog(parent, Tr::tr("Preload or Pointer?"),
                     Tr::tr("Preload what is stable and used in nearly every run, and leave a pointer to the rest. "
                            "Click an item to see it in its trace."),
                     {}),
          m_controller(controller), m_job([this](const AdviceOnRuns& found) { present(found); })
    {
        setObjectName(name);
        setAttribute(Qt::WA_DeleteOnClose, false);
        auto* more = new QPushButton(Tr::tr("&Add Traces or Logs…"));
        more->setObjectName("addTraces");
        auto* head = new QHBoxLayout;
        head->addWidget(m_verdict, 1);
        for (QPushButton* button : {m_forget, more}) {
            button->setAutoDefault(false);
            head->addWidget(button);
        }
        form().addRow(head);
        m_verdict->setObjectName("verdict");
        m_warnings->setObjectName("warnings");
        for (QWidget* widget : std::initializer_list<QWidget*>{m_warnings, m_list, m_caveats})
            add({}, widget);
        m_list->setAccessibleName(windowTitle());
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setResizeContentsPrecision(200);
        m_list->header()->setMinimumSectionSize(fontMetrics().height() * 5);

        connect(more, &QPushButton::clicked, this, [this] { chooseTraces(); });
        connect(m_forget, &QPushButton::clicked, this, [this] {
            m_paths.clear();
            ask();
        });
        for (const auto signal : {&RowList::itemClicked, &RowList::itemActivated})
            connect(m_list, signal, this, [this](QTreeWidgetItem* row) { goTo(m_list->indexOfTopLevelItem(row)); });
        connect(
            &controller.selection(), &Selection::runChanged, this, [this] { arrive(); }, Qt::QueuedConnection);
        const int line = fontMetrics().height();
        resize(QSize(68 * line, 36 * line).boundedTo(parent->window()->size() - QSize(48, 48)));
    }

    void ask()
    {
        const RunState& run = m_controller.selection().run();
        if (!m_paths.contains(QFileInfo(run.tracePath).canonicalFilePath())) {
            m_open = {withoutPreview(run.snapshot), run.tracePath};
            m_generation = run.generation;
        }
        m_list->refill([] {});
        m_list->setPlaceholder(Tr::tr("Reading…"));
        m_job.start(
            [open = m_open, paths = m_paths](const std::stop_token& stop) { return adviseOnFiles(open, paths, stop); });
    }

private:
    void chooseTraces()
    {
        auto* chooser = new QFileDialog(this, Tr::tr("Add Traces or Logs"), QFileInfo(m_open.path).path());
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::ExistingFiles);
        connect(chooser, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
            for (const QString& path : paths) {
                if (QFileInfo(path) != QFileInfo(m_open.path))
                    m_paths.append(QFileInfo(path).canonicalFilePath());
            }
            m_paths.removeDuplicates();
            ask();
        });
        chooser->open();
    }

    void present(const AdviceOnRuns& found)
    {
        m_found = found;
        const Advice& advice = found.advice;
        const bool hasRuns = !found.runs.empty();
        showError(found.problems.join(u'\n'));
        m_forget->setVisible(!m_paths.isEmpty());
        m_verdict->setText(hasRuns ? advice.verdict : QString());
        m_warnings->setText(advice.warnings.join(u' '));
        form().setRowVisible(m_warnings, hasRuns && !advice.warnings.isEmpty());
        const QString bases =
            Tr::tr("Sizes are %1, and costs %2.")
                .arg(nameOf(advice.sizeBasis), advice.costBasis ? nameOf(*advice.costBasis) : Tr::tr("unknown"));
        m_caveats->setText(advice.caveats.join(u' ') + u' ' + bases);
        form().setRowVisible(m_caveats, hasRuns);
        m_list->setPlaceholder(
            hasRuns ? Tr::tr("Nothing was preloaded, or read more than once. Add more runs to find what they share.")
                    : Tr::tr("Run a task first, or add traces or logs of earlier runs."));
        m_list->setHeaderHidden(advice.items.empty());

        const LabTable& table = found.table;
        for (int column = 0; column < m_list->columnCount(); ++column) {
            const Quantity& quantity = table.columns[size_t(column)];
            m_list->headerItem()->setText(column, quantity.title);
            m_list->explainColumn(column, columnTip(quantity.key, quantity.title, quantity.basis, "advice"));
            m_list->headerItem()->setTextAlignment(column, alignmentOf(quantity));
        }
        m_list->refill([&] {
            // Filled before they join the list, which would hear of every cell.
            QList<QTreeWidgetItem*> rows;
            for (size_t i = 0; i < advice.items.size(); ++i) {
                QTreeWidgetItem* row = rows.emplaceBack(new QTreeWidgetItem);
                for (size_t column = 0; column < table.columns.size(); ++column) {
                    const Quantity& quantity = table.columns[column];
                    RowList::setCell(row, int(column), formatCell(table.rows[i].cells[column], quantity),
                                     lookOfAnswer(advice.items[i], quantity.key));
                    row->setTextAlignment(int(column), alignmentOf(quantity));
                }
            }
            m_list->addTopLevelItems(rows);
        });
    }

    static Qt::Alignment alignmentOf(const Quantity& column)
    {
        return (column.unit == LabUnit::Text ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
    }

    CellLook lookOfAnswer(const AdvisedItem& item, const QString& column) const
    {
        const auto answer = [](bool isKnown, bool isYes) {
            return CellLook{!isKnown ? &Theme::muted : isYes ? &Theme::good : &Theme::bad};
        };
        if (column == u"item")
            return {.elidesMiddle = true, .swatch = m_found.runs[item.run].snapshot.trace.blocks[item.block].kind};
        if (column == u"stable")
            return answer(item.steadiness != Steadiness::SeenOnce, item.steadiness == Steadiness::Stable);
        if (column == u"used")
            return answer(item.usedIn.has_value(), item.isUsedNearlyAlways);
        if (column == u"advice")
            return {.ink = item.isChange ? &Theme::accent : &Theme::muted, .strong = item.isChange};
        return {};
    }

    void goTo(int row)
    {
        if (row < 0 || !isVisible())
            return;
        m_wanted = m_found.advice.items[size_t(row)];
        m_wantedPath = m_found.runs[m_wanted->run].path;
        hide();
        arrive();
        if (m_wanted && !m_wantedPath.isEmpty())
            m_controller.open(m_wantedPath);
    }

    /// Selects the wanted item once its trace is in the window.
    void arrive()
    {
        Selection& selection = m_controller.selection();
        const RunState& run = selection.run();
        const bool isThere = m_wantedPath.isEmpty() ? run.generation == m_generation
                                                    : QFileInfo::exists(m_wantedPath) &&
                                                          QFileInfo(run.tracePath) == QFileInfo(m_wantedPath);
        if (!m_wanted || !isThere || run.isPartial || !selection.trace().calls.contains(m_wanted->call) ||
            !selection.trace().blocks.contains(m_wanted->block))
            return;
        selection.selectBlock(m_wanted->call, m_wanted->block);
        m_wanted.reset();
    }

    Controller& m_controller;
    NamedRun m_open;
    int m_generation = 0;
    QStringList m_paths;
    AdviceOnRuns m_found;
    std::optional<AdvisedItem> m_wanted;
    QString m_wantedPath;
    WrappedLabel* m_verdict = new WrappedLabel({}, strongFont());
    WrappedLabel* m_warnings = new WrappedLabel({}, font(), &Theme::bad);
    WrappedLabel* m_caveats = new WrappedLabel({}, smallFont(), &Theme::muted);
    QPushButton* m_forget = new QPushButton(Tr::tr("&Only the Open Trace"));
    RowList* m_list = new RowList(int(resultOfAdvice({}, {}).tables.front().columns.size()));
    LatestJob<AdviceOnRuns> m_job;
};

} // namespace

void showAdvice(QWidget* parent, Controller& controller)
{
    auto* dialog = static_cast<AdvisorDialog*>(parent->findChild<FormDialog*>(AdvisorDialog::name));
    if (!dialog)
        dialog = new AdvisorDialog(parent, controller);
    dialog->ask();
    dialog->start();
}

} // namespace workset
