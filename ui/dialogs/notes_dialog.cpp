#include "ui/dialogs/notes_dialog.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/notes/progress.h"
#include "core/notes/review.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/glossary.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"
#include "ui/kit/segments.h"
#include "ui/state/controller.h"
#include "ui/viewer/text_view.h"

#include <QCheckBox>
#include <QPushButton>

namespace workset {
namespace {

struct NotesState {
    /// Newest first.
    std::vector<NoteVersion> versions;
    std::vector<Note> notes;
    /// One list for each note.
    std::vector<std::vector<StaleMark>> marks;
    QString error;
};

NotesState loadNotes(const NoteStore& store, const Workspace& workspace, const std::stop_token& stop)
{
    NotesState state{store.versions()};
    std::ranges::reverse(state.versions);
    const Result<NoteVersion> current = store.current();
    if (!current) {
        state.error = current.error().message;
        return state;
    }
    if (current->notes.empty())
        return state;
    // Files may have come and gone since the workspace was listed.
    const Result<Workspace> present = Workspace::open(workspace.source(), workspace.filter(), stop);
    state.notes = current->notes;
    for (const Note& note : state.notes)
        state.marks.push_back(staleMarks(note, present ? *present : workspace));
    return state;
}

QList<int> staleLines(const std::vector<StaleMark>& marks)
{
    QList<int> lines;
    for (const StaleMark& mark : marks) {
        if (!lines.endsWith(mark.line))
            lines += mark.line;
    }
    return lines;
}

class NotesDialog : public FormDialog {
public:
    NotesDialog(QWidget* parent, NoteStore store, Workspace workspace)
        : FormDialog(parent, Tr::tr("Notes"),
                     Tr::tr("What runs have noted about this workspace, for later runs to start from. A line is stale "
                            "once a file that it names has changed."),
                     {}),
          m_store(std::move(store)), m_workspace(std::move(workspace)),
          m_job([this](const NotesState& state) { adopt(state); })
    {
        m_tabs->setObjectName("notesTabs");
        m_tabs->setAccessibleName(Tr::tr("View"));
        m_caption->setToolTip(tipOn(Term::Stale));
        m_caption->setObjectName("notesCaption");
        m_list->setRootIsDecorated(false);
        m_list->setAccessibleName(windowTitle());
        m_list->setPlaceholder(Tr::tr("Reading…"));
        m_list->setFixedWidth(fontMetrics().height() * 15);
        m_view->setMinimumSize(fontMetrics().height() * 38, fontMetrics().height() * 22);
        auto* grid = new QGridLayout;
        grid->addWidget(m_tabs, 0, 0, Qt::AlignLeft);
        grid->addWidget(m_caption, 0, 1);
        grid->addWidget(m_list, 1, 0);
        grid->addWidget(m_view, 1, 1);
        grid->addLayout(m_buttons, 2, 0, 1, 2);
        grid->setSpacing(8);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(1, 1);
        m_list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        form().addRow(grid);
        m_buttons->setSpacing(8);
        m_buttons->addStretch();
        connect(m_tabs, &Segments::chosen, this, [this] { fillList(0); });
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { showChosen(); });
        connect(m_against, &QCheckBox::toggled, this, [this] { showChosen(); });
        m_buttons->addWidget(m_against);
        showChosen();
        reloadAfter({});
    }

private:
    bool showsVersions() const { return m_tabs->current() == 1; }
    int chosenRow() const { return m_list->indexOfTopLevelItem(m_list->currentItem()); }

    QPushButton* addButton(const QString& name, const QString& text, void (NotesDialog::*action)())
    {
        QPushButton* button = actionButton(name, text, std::bind_front(action, this));
        m_buttons->addWidget(button);
        return button;
    }

    /// A change is made before this and not in the job, which a newer one or closing the dialog would drop.
    void reloadAfter(const Result<>& changed)
    {
        m_job.start([changed, store = m_store, workspace = m_workspace](const std::stop_token& stop) {
            NotesState state = loadNotes(store, workspace, stop);
            if (!changed)
                state.error = changed.error().message;
            return state;
        });
    }

    void adopt(const NotesState& state)
    {
        m_state = state;
        showError(state.error);
        m_list->setPlaceholder(Tr::tr("No notes yet. Those that runs write are listed here."));
        m_view->setPlaceholder(
            Tr::tr("A run keeps notes under a strategy that offers the notes tool, such as Offload."));
        fillList(showsVersions() ? 0 : std::max(chosenRow(), 0));
    }

    void addNoteRows()
    {
        for (size_t i = 0; i < m_state.notes.size(); ++i) {
            const Note& note = m_state.notes[i];
            const auto stale = int(staleLines(m_state.marks[i]).size());
            const QString size = formatBytes(note.text.toUtf8().size());
            RowList::setCell(new QTreeWidgetItem(m_list), 0, note.path,
                             {.ink = stale > 0 ? &Theme::bad : &Theme::text,
                              .detail = stale > 0 ? size + " · " + Tr::tr("%Ln stale line(s)", nullptr, stale) : size});
        }
    }

    void addVersionRows()
    {
        for (const NoteVersion& version : m_state.versions) {
            RowList::setCell(
                new QTreeWidgetItem(m_list), 0, describe(version.change),
                {.detail = Tr::tr("Version %1 · %2").arg(QString::number(version.number), timeOf(version))});
        }
    }

    void fillList(int row)
    {
        m_list->refill([this] { showsVersions() ? addVersionRows() : addNoteRows(); });
        if (const int rows = m_list->topLevelItemCount(); rows > 0)
            m_list->showRow(m_list->topLevelItem(std::min(row, rows - 1)));
        showChosen();
    }

    void showChosen()
    {
        const int row = chosenRow();
        m_edit->setVisible(!showsVersions());
        m_edit->setText(row < 0 ? Tr::tr("Write a progress file…") : Tr::tr("Edit…"));
        m_delete->setVisible(!showsVersions());
        m_delete->setEnabled(row >= 0);
        m_restore->setVisible(showsVersions());
        m_restore->setEnabled(row > 0 || (row == 0 && !m_state.error.isEmpty()));
        m_against->setVisible(showsVersions());
        m_clear->setEnabled(!m_state.versions.empty() || !m_state.error.isEmpty());
        if (row >= 0)
            return showsVersions() ? showVersion(size_t(row)) : showNote(size_t(row));
        m_caption->setText({});
        m_view->setDocument({});
    }

    void showNote(size_t row)
    {
        QStringList causes;
        for (const StaleMark& mark : m_state.marks[row])
            causes += describe(mark);
        causes.removeDuplicates();
        m_caption->setColour(causes.isEmpty() ? &Theme::muted : &Theme::bad);
        m_caption->setText(causes.isEmpty() ? Tr::tr("No file that it names has changed.")
                                            : Tr::tr("The marked lines are stale: %1.").arg(formatList(causes)));
        const Note& note = m_state.notes[row];
        m_view->setDocument({.text = note.text.toUtf8(),
                             .fileName = note.path,
                             .markedLines = staleLines(m_state.marks[row]),
                             .wrap = true});
    }

    void showVersion(size_t row)
    {
        const std::vector<NoteVersion>& versions = m_state.versions;
        const NoteVersion earlier = row + 1 < versions.size() ? versions[row + 1] : NoteVersion();
        const NoteVersion& before = m_against->isChecked() ? versions[row] : earlier;
        const NoteVersion& after = m_against->isChecked() ? versions.front() : versions[row];
        const QString diff = notesDiff(before, after);
        m_caption->setColour(&Theme::muted);
        m_caption->setText(before.number == 0
                               ? Tr::tr("Everything in version %1").arg(after.number)
                               : Tr::tr("From version %1 to version %2").arg(before.number).arg(after.number));
        m_view->setDocument(
            {.text = (diff.isEmpty() ? Tr::tr("No text differs.") : diff).toUtf8(), .firstLine = 0, .wrap = true});
    }

    void editNote()
    {
        const int row = chosenRow();
        const Note base = row < 0 ? Note{progressPath} : m_state.notes[size_t(row)];
        auto* editor = new FormDialog(this, base.path, {}, Tr::tr("Save"));
        editor->setMinimumWidth(fontMetrics().height() * 44);
        const QPlainTextEdit* text = editor->addText({}, row < 0 ? progressText({}) : base.text, 18);
        auto* confirmed = editor->add({}, new QCheckBox(Tr::tr("I have checked the stale lines against their files")));
        editor->form().setRowVisible(confirmed, row >= 0 && !m_state.marks[size_t(row)].empty());
        editor->start([this, base, text, confirmed] {
            Result<> saved = saveUsersNote(m_store, m_workspace, base, text->toPlainText(), confirmed->isChecked());
            reloadAfter({});
            return saved;
        });
    }

    void deleteNote()
    {
        const QString path = m_state.notes[size_t(chosenRow())].path;
        reloadAfter(m_store.change({NoteAuthor::User, NoteAction::Delete, path}, [&](std::vector<Note>& notes) {
            std::erase_if(notes, [&](const Note& note) { return note.path == path; });
            return Result<>();
        }));
    }

    void restoreVersion() { reloadAfter(m_store.restore(m_state.versions[size_t(chosenRow())].number)); }

    void clearNotes()
    {
        auto* question = new FormDialog(
            this, Tr::tr("Clear the notes"),
            Tr::tr("The next run will start without notes. Earlier versions can be restored."), Tr::tr("Clear"));
        const QCheckBox* forGood = question->add({}, new QCheckBox(Tr::tr("Delete all versions too, for good")));
        question->start([this, forGood] {
            reloadAfter(forGood->isChecked() ? m_store.erase() : m_store.clear());
            return Result<>();
        });
    }

    NoteStore m_store;
    Workspace m_workspace;
    NotesState m_state;
    Segments* m_tabs =
        new Segments(Segments::Quiet, {{Tr::tr("Files"), Tr::tr("The notes that the next run will get")},
                                       {Tr::tr("Versions"), Tr::tr("Every change to them, the newest first")}});
    LineLabel* m_caption = new LineLabel(smallFont(), &Theme::muted);
    RowList* m_list = new RowList;
    TextView* m_view = new TextView;
    QHBoxLayout* m_buttons = new QHBoxLayout;
    QPushButton* m_edit = addButton("editNote", {}, &NotesDialog::editNote);
    QPushButton* m_delete = addButton("deleteNote", Tr::tr("Delete"), &NotesDialog::deleteNote);
    QPushButton* m_restore = addButton("restoreNotes", Tr::tr("Restore this version"), &NotesDialog::restoreVersion);
    QPushButton* m_clear = addButton("clearNotes", Tr::tr("Clear all…"), &NotesDialog::clearNotes);
    QCheckBox* m_against = new QCheckBox(Tr::tr("Compare with the newest"));
    LatestJob<NotesState> m_job;
};

} // namespace

void showNotes(QWidget* parent, Controller& controller)
{
    const std::optional<Workspace>& workspace = controller.selection().run().workspace;
    if (!workspace)
        return emit controller.problem(Tr::tr("Notes belong to a workspace. Open a folder, or resume this trace."));
    (new NotesDialog(parent, {controller.setup().notesHome, workspace->source()}, *workspace))->start();
}

} // namespace workset
