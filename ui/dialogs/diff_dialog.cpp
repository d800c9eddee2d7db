#include "ui/dialogs/diff_dialog.h"

#include "core/analysis/analyzer.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"
#include "ui/dialogs/cost_waterfall.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/painting.h"
#include "ui/kit/request_diff_view.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPushButton>

#include <utility>

namespace workset {
namespace {

/// An empty path stands for the trace in the window.
Result<CostDiff> diffFiles(const QString& oldPath, const QString& newPath, const Snapshot& open,
                           const std::stop_token& stop)
{
    const auto load = [&](const QString& path) -> Result<Snapshot> {
        if (path.isEmpty())
            return open;
        const Result<Trace> trace = loadTrace(path, {.stop = stop});
        return trace ? analyse(*trace) : trace.error();
    };
    const Result<Snapshot> before = load(oldPath);
    if (!before)
        return before.error();
    const Result<Snapshot> after = load(newPath);
    return after ? diffCosts(*before, *after) : after.error();
}

class DiffDialog : public FormDialog {
public:
    DiffDialog(QWidget* parent, Snapshot open)
        : FormDialog(parent, Tr::tr("Why Did It Get Dearer?"), {}, {}), m_open(std::move(open)),
          m_job([this](const Result<CostDiff>& diff) { present(diff); })
    {
        auto* swap = new QPushButton(Tr::tr("&Swap"));
        swap->setAutoDefault(false);
        auto* files = new QHBoxLayout;
        files->setSpacing(6);
        addFileField(*files, Tr::tr("&Old"), "oldTrace", m_old);
        addFileField(*files, Tr::tr("&New"), "newTrace", m_new);
        files->addWidget(swap);
        form().addRow(files);
        connect(swap, &QPushButton::clicked, this, [this] {
            const QString old = m_old->text();
            m_old->setText(m_new->text());
            m_new->setText(old);
            compare();
        });

        m_verdict->setObjectName("verdict");
        m_verdict->setFont(strongFont());
        m_verdict->setContentsMargins(0, 8, 0, 2);
        m_basis->setFont(smallFont());
        m_requestsTitle->setFont(strongFont());
        m_requestsTitle->setContentsMargins(0, 6, 0, 0);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{m_verdict, m_waterfall, m_basis, m_requestsTitle, m_requests})
            add({}, widget);
        const int line = fontMetrics().height();
        resize(QSize(62 * line, 42 * line).boundedTo(parent->window()->size() - QSize(48, 48)));
        compare();
    }

    /// A field that loses the keyboard as the dialog goes would still ask for a comparison.
    ~DiffDialog() override
    {
        for (const QLineEdit* field : {m_old, m_new})
            field->disconnect(this);
    }

    void ask()
    {
        start();
        m_old->setFocus();
    }

protected:
    /// Enter compares, where it would otherwise close the dialog.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            FormDialog::keyPressEvent(event);
    }

private:
    void addFileField(QHBoxLayout& row, const QString& label, const QString& name, QLineEdit* field)
    {
        auto* caption = new QLabel(label);
        auto* browse = new QPushButton(Tr::tr("Choose…"));
        caption->setBuddy(field);
        browse->setAutoDefault(false);
        field->setObjectName(name);
        field->setToolTip(plainTip(Tr::tr("The path of a trace or a log. Left empty, it is the trace in the window.")));
        field->setPlaceholderText(Tr::tr("The trace in the window"));
        row.addWidget(caption);
        row.addWidget(field, 1);
        row.addWidget(browse);
        row.addSpacing(12);
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                compare();
            field->setModified(false);
        });
        connect(browse, &QPushButton::clicked, this, [this, field] {
            auto* chooser = new QFileDialog(this, Tr::tr("Choose a Trace or a Log"), field->text());
            chooser->setAttribute(Qt::WA_DeleteOnClose);
            chooser->setFileMode(QFileDialog::ExistingFile);
            connect(chooser, &QFileDialog::fileSelected, this, [this, field](const QString& path) {
                field->setText(path);
                compare();
            });
            chooser->open();
        });
    }

    void compare()
    {
        const QString oldPath = m_old->text().trimmed();
        const QString newPath = m_new->text().trimmed();
        showError({});
        showResult(false);
        m_job.cancel();
        if (oldPath.isEmpty() && newPath.isEmpty()) {
            return m_requests->setPlaceholder(
                Tr::tr("Choose an older trace or log. The change in cost is split into more calls, model price, cache "
                       "misses, output and what grew."));
        }
        m_requests->setPlaceholder(Tr::tr("Comparing…"));
        m_job.start([oldPath, newPath, open = m_open](const std::stop_token& stop) {
            return diffFiles(oldPath, newPath, open, stop);
        });
    }

    void showResult(bool isShown)
    {
        for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_waterfall, m_basis, m_requestsTitle})
            form().setRowVisible(widget, isShown);
    }

    void present(const Result<CostDiff>& diff)
    {
        m_requests->setPlaceholder(
            diff ? QString()
                 : Tr::tr("Choose two traces or logs that can be read, and their costs are compared here."));
        if (!diff)
            return showError(diff.error().message);
        const ShownCostDiff shown = showCostDiff(*diff);
        m_verdict->setText(shown.verdict);
        m_basis->setText(shown.basis);
        m_waterfall->setDiff(*diff, shown);
        m_requests->setDiff(diff->firstRequests);
        showResult(true);
    }

    Snapshot m_open;
    QLineEdit* m_old = new QLineEdit;
    QLineEdit* m_new = new QLineEdit;
    QLabel* m_verdict = plainLabel({});
    CostWaterfall* m_waterfall = new CostWaterfall;
    QLabel* m_basis = plainLabel({}, true);
    QLabel* m_requestsTitle = plainLabel(Tr::tr("The first requests"));
    RequestDiffView* m_requests = new RequestDiffView;
    LatestJob<Result<CostDiff>> m_job;
};

} // namespace

void compareTraces(QWidget* parent, Controller& controller)
{
    (new DiffDialog(parent, controller.selection().snapshot()))->ask();
}

} // namespace workset
