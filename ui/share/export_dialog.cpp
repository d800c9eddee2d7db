#include "ui/share/export_dialog.h"

#include "core/base/tr.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QRadioButton>
#include <QStyle>
#include <QUrl>

namespace workset {
namespace {

struct FormatWording {
    QString title;
    QString introduction;
    QString filter;
};

FormatWording wordingOfFormat(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Page:
        return {Tr::tr("Export a Web Page"),
                Tr::tr("One HTML file in which anyone can step through the calls, without Workset or a network."),
                Tr::tr("Web pages (*.html)")};
    case ExportFormat::Markdown:
        return {Tr::tr("Export the Hunt"),
                Tr::tr("The task, the answer, the bookmarks and the steps taken, as Markdown."),
                Tr::tr("Markdown (*.md)")};
    case ExportFormat::TraceCopy: break;
    }
    return {Tr::tr("Export a Copy of the Trace"),
            Tr::tr("A copy with every branch, to attach to a bug report. It opens in Workset with the same figures."),
            Tr::tr("Workset traces (*.workset)")};
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, ExportSubject subject, ExportFormat format)
    : FormDialog(parent, wordingOfFormat(format).title, wordingOfFormat(format).introduction, Tr::tr("Export…")),
      m_subject(std::move(subject)), m_format(format), m_choices(new QButtonGroup(this)), m_choiceBox(makeChoices()),
      m_tally(plainLabel({})), m_status(plainLabel({})), m_progress(new QProgressBar),
      m_open(findChild<QDialogButtonBox*>()->addButton(Tr::tr("Open the Page"), QDialogButtonBox::ActionRole)),
      m_scan([this](const MaskTally& found) {
          m_found = found;
          showTally();
      }),
      m_export([this](const Written& written) { finish(written); })
{
    m_tally->setObjectName("tally");
    m_tally->setFont(strongFont());
    m_status->setObjectName("status");
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    for (QWidget* row : std::initializer_list<QWidget*>{m_choiceBox, m_tally, m_progress, m_status})
        add({}, row);
    for (QWidget* later : std::initializer_list<QWidget*>{m_progress, m_status, m_open})
        later->hide();
    connect(m_choices, &QButtonGroup::idToggled, this, &ExportDialog::showTally);
    connect(m_open, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_written)); });
    connect(this, &QDialog::finished, this, [this] { m_export.cancel(); });
    m_scan.start([subject = m_subject](const std::stop_token& stop) {
        return makeShareable(subject, Disclosure::Masked, stop).tally;
    });
    showTally();
    start();
    m_choices->checkedButton()->setFocus();
}

QWidget* ExportDialog::makeChoices()
{
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(2);
    const auto offer = [&](Disclosure disclosure, const char* name, const QString& title, const QString& help) {
        auto* choice = new QRadioButton(title);
        choice->setObjectName(name);
        choice->setAccessibleDescription(help);
        m_choices->addButton(choice, int(disclosure));
        QLabel* note = plainLabel(help, true);
        note->setIndent(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                        style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing));
        column->addWidget(choice);
        column->addWidget(note);
        column->addSpacing(6);
    };
    offer(
        Disclosure::Masked, "masked", Tr::tr("&Mask secrets and home folders"),
        Tr::tr("Masking is by pattern: it can miss a secret, and it leaves code, names and addresses. Read the export "
               "before you send it."));
    offer(Disclosure::SizesOnly, "sizesOnly", Tr::tr("&Leave out all text, and keep the sizes"),
          Tr::tr("The structure, the figures, the times and well-known names of tools and models remain."));
    offer(Disclosure::Everything, "everything", Tr::tr("&Keep everything"),
          Tr::tr("All text, exactly as the model saw it."));
    m_choices->button(int(Disclosure::Masked))->setChecked(true);
    return box;
}

void ExportDialog::showTally()
{
    const QString found = m_found ? describeTally(*m_found) : Tr::tr("Looking for secrets…");
    const QString fate = !m_found || m_found->places == 0         ? QString()
                         : disclosure() == Disclosure::Everything ? Tr::tr("The export shows them.")
                         : disclosure() == Disclosure::Masked     ? Tr::tr("The export masks them.")
                                                                  : Tr::tr("The export leaves them out.");
    m_tally->setText(QString(found + u' ' + fate).trimmed());
}

void ExportDialog::accept()
{
    if (m_export.isBusy())
        return;
    const char* stem = std::holds_alternative<LabResult>(m_subject) ? "comparison"
                       : m_format == ExportFormat::Markdown         ? "hunt"
                       : m_format == ExportFormat::Page             ? "trace"
                                                                    : "copy";
    chooseNewFile(this, wordingOfFormat(m_format).filter, QString::fromLatin1(stem) + u'.' + suffixOf(m_format),
                  [this](const QString& path) { exportTo(path); });
}

void ExportDialog::exportTo(const QString& path)
{
    showError({});
    showBusy(true);
    m_export.start(
        [subject = m_subject, disclosure = disclosure(), format = m_format, path](const std::stop_token& stop) {
            const Result<> written = writeExport(makeShareable(subject, disclosure, stop), format, path, stop);
            return Written{path, written ? Result<qint64>(QFileInfo(path).size()) : written.error()};
        });
}

void ExportDialog::showBusy(bool isBusy)
{
    m_choiceBox->setEnabled(!isBusy);
    m_progress->setVisible(isBusy);
    m_status->setText(Tr::tr("Exporting…"));
    m_status->setVisible(isBusy);
    m_open->hide();
}

void ExportDialog::finish(const Written& written)
{
    showBusy(false);
    if (written.bytes) {
        m_written = written.path;
        m_status->setText(Tr::tr("Saved %1 (%2).").arg(written.path, formatBytes(*written.bytes)));
        m_status->show();
        m_open->setVisible(m_format == ExportFormat::Page);
        QPushButton* close =
            findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly)->button(QDialogButtonBox::Cancel);
        close->setText(Tr::tr("Close"));
        close->setDefault(true);
        close->setFocus();
    } else {
        showError(written.bytes.error().message);
    }
    resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace workset
