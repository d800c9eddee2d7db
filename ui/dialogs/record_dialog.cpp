#include "ui/dialogs/record_dialog.h"

#include "core/base/tr.h"
#include "core/capture/proxy/harnesses.h"
#include "core/capture/proxy/recording_proxy.h"
#include "core/capture/proxy/routing.h"
#include "core/models/script/script_replies.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/glossary.h"
#include "ui/kit/line_label.h"
#include "ui/kit/painting.h"
#include "ui/kit/segments.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPushButton>
#include <QTimer>

namespace workset {
namespace {

constexpr char recorderName[] = "recorder";
/// Fixed, so that lines kept in a shell or a harness's settings still hold next time.
constexpr int usualProxyPort = 8473;

QLayout* besideEachOther(QWidget* wide, QWidget* narrow)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(wide, 1);
    row->addWidget(narrow, 0, Qt::AlignTop);
    return row;
}

QString bulleted(const QStringList& lines)
{
    return lines.size() > 1 ? "• " + lines.join("\n• ") : lines.value(0);
}

class RecordDialog : public QDialog {
public:
    RecordDialog(QWidget* parent, Controller& controller) : QDialog(parent), m_controller(controller)
    {
        setObjectName(recorderName);
        setWindowTitle(Tr::tr("Record a Harness"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(16, 16, 16, 16);
        layout->setSpacing(10);
        layout->addWidget(plainLabel(Tr::tr("Workset passes a harness's model calls on unchanged, and shows them as "
                                            "they happen. Keys and cookies are never saved.")));
        layout->addLayout(m_form);
        layout->addStretch();
        addChoices();
        addGuidance();
        addButtons(*layout);
        resize(fontMetrics().height() * 42, 0);
        adoptHarness();
    }

private:
    const KnownHarness& harness() const { return knownHarnesses().at(size_t(m_harness->currentIndex())); }
    bool usesScript() const { return m_source->current() == 1; }

    void addChoices()
    {
        for (const KnownHarness& known : knownHarnesses())
            m_harness->addItem(known.name);
        m_harness->setObjectName("harness");
        m_source->setAccessibleName(Tr::tr("Answers from"));
        m_upstream->setObjectName("upstream");
        m_script->setObjectName("script");
        m_script->setAccessibleName(Tr::tr("Script"));
        m_script->setPlaceholderText(Tr::tr("A JSON list of replies"));
        m_browse->setAutoDefault(false);
        m_port->setObjectName("port");
        m_port->setGroupSeparatorShown(false);
        m_port->setMaximum(65535);
        m_port->setFixedWidth(fontMetrics().height() * 8);
        auto* sourceRow = new QHBoxLayout;
        sourceRow->addWidget(m_source);
        sourceRow->addStretch();
        m_form->setHorizontalSpacing(12);
        m_form->setVerticalSpacing(8);
        m_form->addRow(Tr::tr("Harness"), m_harness);
        m_form->addRow(Tr::tr("Answers from"), sourceRow);
        m_form->addRow(Tr::tr("Upstream"), m_upstream);
        m_form->addRow(Tr::tr("Script"), m_scriptRow);
        m_form->addRow(Tr::tr("Port"), m_port);
        explainField(*m_form, m_harness, entryOf(Term::Harness).explanation);
        explainField(*m_form, m_upstream, Tr::tr("The provider or server that the harness's calls are passed on to."));
        explainField(*m_form, m_script, Tr::tr("Answer from a file, with no key and no network"), m_scriptRow);
        explainField(*m_form, m_port, Tr::tr("Where Workset listens for the harness, on this machine only."));
        connect(m_harness, &QComboBox::currentIndexChanged, this, &RecordDialog::adoptHarness);
        connect(m_source, &Segments::chosen, this, &RecordDialog::refresh);
        connect(m_upstream, &QLineEdit::textChanged, this, &RecordDialog::refresh);
        connect(m_port, &QSpinBox::valueChanged, this, &RecordDialog::refresh);
        connect(m_browse, &QPushButton::clicked, this, &RecordDialog::browse);
    }

    void addGuidance()
    {
        m_setup->setObjectName("setup");
        m_setup->setAccessibleName(Tr::tr("Set-up lines"));
        m_setup->setReadOnly(true);
        m_setup->setFont(codeFont());
        m_setup->setWordWrapMode(QTextOption::WrapAnywhere);
        m_setup->setPlaceholderText(Tr::tr("The lines appear once the port is known."));
        m_setup->setFixedHeight(4 * m_setup->fontMetrics().lineSpacing() + 16);
        m_copy->setAutoDefault(false);
        m_setup->setToolTip(plainTip(Tr::tr("Run these lines, so that the harness sends its calls through Workset.")));
        m_file->setToolTip(tipOn(Term::Trace));
        m_status->setObjectName("status");
        m_checks->setObjectName("checks");
        m_problems->setObjectName("problems");
        m_form->addRow(Tr::tr("In its shell"), besideEachOther(m_setup, m_copy));
        m_form->addRow(Tr::tr("Note"), m_caveats);
        m_form->addRow(Tr::tr("Status"), m_status);
        m_form->addRow(Tr::tr("Saved to"), m_file);
        m_form->addRow(Tr::tr("Problems"), m_problems);
        m_form->addRow(Tr::tr("Nothing yet?"), m_checks);
        for (QLabel* lines : {m_caveats, m_status, m_problems, m_checks})
            static_cast<QLabel*>(m_form->labelForField(lines))->setAlignment(Qt::AlignTop);
        m_problems->setFont(strongFont());
        m_patience.setSingleShot(true);
        m_patience.callOnTimeout(this, &RecordDialog::refresh);
        connect(m_copy, &QPushButton::clicked, this,
                [this] { QGuiApplication::clipboard()->setText(m_setup->toPlainText()); });
    }

    void addButtons(QVBoxLayout& layout)
    {
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(m_toggle, QDialogButtonBox::ActionRole);
        buttons->addButton(m_close, QDialogButtonBox::RejectRole);
        layout.addWidget(buttons);
        m_toggle->setObjectName("toggle");
        m_toggle->setAutoDefault(false);
        m_close->setAutoDefault(false);
        connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_toggle, &QPushButton::clicked, this, [this] {
            if (m_proxy)
                return m_proxy->stop();
            const Result<> started = start();
            m_told = started ? QStringList() : QStringList(started.error().message);
            refresh();
        });
    }

    void adoptHarness()
    {
        if (!m_proxy && !m_upstream->isModified())
            m_upstream->setText(harness().usualUpstream);
        refresh();
    }

    void browse()
    {
        chooseFile(this, Tr::tr("Scripts (*.json)"), m_script->text(),
                   [this](const QString& path) { m_script->setText(path); });
    }

    Result<> start()
    {
        if (usesScript() && m_script->text().isEmpty())
            return Error{Tr::tr("Choose a script.")};
        const Result<AnswerSource> source = usesScript() ? asAnswerSource(loadReplies(m_script->text()))
                                                         : asAnswerSource(parseUpstream(m_upstream->text()));
        if (!source)
            return source.error();
        const QString path = newTracePath("recording");
        Result<std::unique_ptr<RecordingProxy>> started =
            RecordingProxy::start({quint16(m_port->value()), *source, path});
        if (!started)
            return started.error();
        m_proxy = *std::move(started);
        m_file->setText(path);
        m_patience.start(std::chrono::seconds(20));
        m_controller.runner().beginShowing(path);
        follow(*m_proxy);
        return {};
    }

    void follow(RecordingProxy& proxy)
    {
        connect(&proxy, &RecordingProxy::recorded, &m_controller.runner(), &Runner::show);
        connect(&proxy, &RecordingProxy::statusChanged, this, &RecordDialog::refresh);
        connect(&proxy, &RecordingProxy::noticed, this, [this](const QString& problem) {
            m_told.append(problem);
            if (isHidden())
                emit m_controller.problem(problem);
            refresh();
        });
        connect(&proxy, &RecordingProxy::stopped, this, [this] {
            m_outcome = Tr::tr("Stopped. %1.").arg(describe(m_proxy->status()));
            m_proxy.release()->deleteLater();
            refresh();
        });
    }

    void refresh()
    {
        constexpr qsizetype shownProblems = 3;
        const Result<QUrl> upstream = usesScript() ? QUrl() : parseUpstream(m_upstream->text());
        const quint16 port = m_proxy ? m_proxy->port() : quint16(m_port->value());
        const QString lines = setupLines(harness(), {port, upstream ? *upstream : QUrl()}).join(u'\n');
        if (const QString shown = port > 0 ? lines : QString(); shown != m_setup->toPlainText())
            m_setup->setPlainText(shown);
        m_copy->setEnabled(port > 0);
        m_status->setText(m_proxy ? Tr::tr("Listening on %1. %2.").arg(proxyAddress(port), describe(m_proxy->status()))
                                  : m_outcome);
        const bool isSilent = m_proxy && m_proxy->status().recorded == 0 && !m_patience.isActive();
        showLines(m_caveats, harness().caveats);
        showLines(m_problems, m_told.last(std::min(m_told.size(), shownProblems)));
        showLines(m_checks, isSilent ? harness().checks : QStringList());
        m_form->setRowVisible(m_upstream, !usesScript());
        m_form->setRowVisible(m_scriptRow, usesScript());
        m_form->setRowVisible(m_file, !m_file->text().isEmpty());
        for (QWidget* choice : std::initializer_list<QWidget*>{m_source, m_upstream, m_script, m_browse, m_port})
            choice->setEnabled(!m_proxy);
        m_toggle->setText(m_proxy ? Tr::tr("Stop") : Tr::tr("Start recording"));
        // A stray Return must not cut the harness off.
        m_toggle->setDefault(!m_proxy);
        m_close->setText(m_proxy ? Tr::tr("Hide") : Tr::tr("Close"));
        // A window does not follow the height of wrapped text by itself.
        layout()->activate();
        resize(width(), heightForWidth(width()));
    }

    void showLines(QLabel* label, const QStringList& lines)
    {
        label->setText(bulleted(lines));
        m_form->setRowVisible(label, !lines.isEmpty());
    }

    Controller& m_controller;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_harness = new QComboBox;
    Segments* m_source =
        new Segments(Segments::Quiet, {{Tr::tr("Upstream"), Tr::tr("Forward every request to one provider or server")},
                                       {Tr::tr("Script"), Tr::tr("Answer from a file, with no key and no network")}});
    QLineEdit* m_upstream = new QLineEdit;
    QLineEdit* m_script = new QLineEdit;
    QPushButton* m_browse = new QPushButton(Tr::tr("Choose…"));
    QLayout* m_scriptRow = besideEachOther(m_script, m_browse);
    QSpinBox* m_port = countBox(usualProxyPort, Tr::tr("Any free port"));
    QPlainTextEdit* m_setup = new QPlainTextEdit;
    QPushButton* m_copy = new QPushButton(Tr::tr("Copy"));
    QLabel* m_caveats = plainLabel({}, true);
    QLabel* m_status = plainLabel({});
    LineLabel* m_file = new LineLabel(font(), &Theme::muted);
    QLabel* m_problems = plainLabel({});
    QLabel* m_checks = plainLabel({});
    QPushButton* m_toggle = new QPushButton;
    QPushButton* m_close = new QPushButton;

    std::unique_ptr<RecordingProxy> m_proxy;
    QTimer m_patience;
    QStringList m_told;
    QString m_outcome = Tr::tr("Not recording.");
};

} // namespace

void showRecorder(QWidget* parent, Controller& controller)
{
    QDialog* dialog = parent->findChild<QDialog*>(recorderName);
    if (!dialog)
        dialog = new RecordDialog(parent, controller);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace workset
