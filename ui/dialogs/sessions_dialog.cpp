#include "ui/dialogs/sessions_dialog.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/sessions.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/home_path.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>

namespace workset {
namespace {

/// More rows would make typing in the filter slow.
constexpr int mostSessionRows = 500;

struct ListedSession {
    FoundSession session;
    /// What the filter looks in.
    QString words;
};

std::vector<ListedSession> listSessions(const std::stop_token& stop)
{
    std::vector<ListedSession> listed;
    for (const FoundSession& found : findSessions(QDir::homePath(), stop)) {
        const QStringList words{found.title, found.folder, found.harness, found.id, formatSessionTime(found.time)};
        listed.push_back({found, words.join(u' ')});
    }
    return listed;
}

QString noSessionsText()
{
    QStringList folders = sessionFolders(QDir::homePath());
    std::ranges::transform(folders, folders.begin(), withTilde);
    return Tr::tr("No sessions were found in\n\n%1\n\nTo open a log that is somewhere else, drop it on the window.")
        .arg(folders.join(u'\n'));
}

class SessionsDialog : public FormDialog {
public:
    SessionsDialog(QWidget* parent, Controller& controller)
        : FormDialog(parent, Tr::tr("Sessions"),
                     Tr::tr("Sessions of Claude Code, Codex, Gemini CLI, OpenCode and Cline on this computer. Their "
                            "logs are only read. One that is still running is followed as it grows."),
                     Tr::tr("Open")),
          m_search([this](const std::vector<ListedSession>& found) {
              m_sessions = found;
              fill();
          })
    {
        addFilter();
        addList();
        addDetails();
        showChosen();
        resize(fontMetrics().height() * 52, fontMetrics().height() * 34);
        m_search.start(listSessions);
        start([this, &controller]() -> Result<> {
            const FoundSession* session = chosen();
            if (!session)
                return Error{Tr::tr("Choose a session.")};
            controller.open(session->path, session->id);
            return {};
        });
    }

protected:
    /// Keys that the filter has no use for move through the list.
    void keyPressEvent(QKeyEvent* event) override
    {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0)
            return FormDialog::keyPressEvent(event);
        if (QTreeWidgetItem* row = m_list->topLevelItem(m_list->currentIndex().row() + step))
            m_list->setCurrentItem(row);
    }

private:
    void addFilter()
    {
        m_filter->setObjectName("filter");
        m_filter->setPlaceholderText(Tr::tr("Filter by title, folder, harness, date or id"));
        m_filter->setClearButtonEnabled(true);
        m_filter->setAccessibleName(m_filter->placeholderText());
        connect(m_filter, &QLineEdit::textChanged, this, &SessionsDialog::fill);
        add({}, m_filter);
    }

    void addList()
    {
        m_list->setAccessibleName(windowTitle());
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setMinimumHeight(fontMetrics().height() * 12);
        m_list->setPlaceholder(Tr::tr("Looking for sessions…"));
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        connect(m_list, &RowList::currentItemChanged, this, &SessionsDialog::showChosen);
        connect(m_list, &RowList::itemDoubleClicked, this, &FormDialog::accept);
        add({}, m_list);
        add({}, m_count, Tr::tr("The sessions that match the filter, of all that were found."));
    }

    void addDetails()
    {
        m_id->setObjectName("sessionId");
        m_path->setObjectName("sessionPath");
        for (const auto& [label, field] : {std::pair{Tr::tr("Session id"), m_id}, {Tr::tr("File"), m_path}}) {
            field->setReadOnly(true);
            QPushButton* copy = actionButton(field->objectName() + "Copy", Tr::tr("Copy"),
                                             [source = field] { QApplication::clipboard()->setText(source->text()); });
            auto* row = new QHBoxLayout;
            row->setSpacing(6);
            row->addWidget(field, 1);
            row->addWidget(copy);
            form().addRow(label, row);
            explainField(form(), field, Tr::tr("Of the session chosen above."), row);
        }
    }

    void fill()
    {
        if (m_search.isBusy())
            return;
        const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
        m_shown.clear();
        for (const ListedSession& listed : m_sessions) {
            const auto isIn = [&](const QString& word) { return listed.words.contains(word, Qt::CaseInsensitive); };
            if (std::ranges::all_of(words, isIn))
                m_shown.append(&listed.session);
        }
        m_list->refill([&] {
            for (const FoundSession* session : m_shown.mid(0, mostSessionRows))
                addRow(*session);
        });
        m_list->setPlaceholder(m_sessions.empty()
                                   ? noSessionsText()
                                   : Tr::tr("No session matches \"%1\". Clear the filter.").arg(m_filter->text()));
        m_list->showRow(m_list->topLevelItem(0));
        m_count->setText(countText());
        showChosen();
    }

    QString countText() const
    {
        if (m_shown.size() > mostSessionRows) {
            return Tr::tr("The newest %1 of %2. Filter to find older ones.")
                .arg(formatCount(mostSessionRows), formatCount(m_shown.size()));
        }
        return m_sessions.empty() ? QString()
                                  : Tr::tr("%1 of %2, newest first")
                                        .arg(formatCount(m_shown.size()), formatCount(qint64(m_sessions.size())));
    }

    void addRow(const FoundSession& session)
    {
        auto* row = new QTreeWidgetItem(m_list);
        RowList::setCell(
            row, 0, session.title.isEmpty() ? Tr::tr("No title") : session.title,
            {.ink = session.title.isEmpty() ? &Theme::muted : &Theme::text,
             .detail = session.folder.isEmpty() ? Tr::tr("Folder unknown") : oneLine(session.folder, 200)});
        RowList::setCell(row, 1, session.harness, {.detail = session.bytes ? formatBytes(*session.bytes) : " "});
        RowList::setCell(row, 2, formatSessionTime(session.time), {.detail = oneLine(session.id, 19)});
    }

    const FoundSession* chosen() const { return m_shown.value(m_list->currentIndex().row()); }

    void showChosen()
    {
        const FoundSession* session = chosen();
        m_id->setText(session ? session->id : QString());
        m_path->setText(session ? session->path : QString());
        for (QPushButton* button : findChildren<QPushButton*>()) {
            if (button != findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel))
                button->setEnabled(session != nullptr);
        }
    }

    QLineEdit* m_filter = new QLineEdit;
    RowList* m_list = new RowList(3);
    LineLabel* m_count = new LineLabel(smallFont(), &Theme::muted);
    QLineEdit* m_id = new QLineEdit;
    QLineEdit* m_path = new QLineEdit;
    std::vector<ListedSession> m_sessions;
    QList<const FoundSession*> m_shown;
    LatestJob<std::vector<ListedSession>> m_search;
};

} // namespace

void browseSessions(QWidget* parent, Controller& controller)
{
    new SessionsDialog(parent, controller);
}

} // namespace workset
