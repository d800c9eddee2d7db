// The dialogs for editing the window and hunting by hand.
#include "core/base/tr.h"
#include "core/trace/main_turn.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/path_field.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <ranges>

namespace workset {
namespace {

QString installedEditorCommand()
{
    for (const QString& command : QStringList{"code --goto {file}:{line}", "codium --goto {file}:{line}",
                                              "zed {file}:{line}", "subl {file}:{line}", "kate --line {line} {file}",
                                              "gedit +{line} {file}", "gvim +{line} {file}", "emacs +{line} {file}"}) {
        if (!QStandardPaths::findExecutable(command.section(u' ', 0, 0)).isEmpty())
            return command;
    }
    return {};
}

void askForEditor(QWidget* parent, Controller& controller, const std::function<void()>& then)
{
    auto* dialog = new FormDialog(
        parent, Tr::tr("Editor"),
        Tr::tr("The command that opens a file at a line. {file} and {line} are filled in; no shell is involved."),
        Tr::tr("Save"));
    QLineEdit* command = dialog->add(Tr::tr("Command"), new QLineEdit(controller.preferences().editorCommand()),
                                     Tr::tr("What Open Line in Editor runs."));
    command->setPlaceholderText("code --goto {file}:{line}");
    dialog->start([=, &controller]() -> Result<> {
        if (!command->text().contains("{file}"))
            return Error{Tr::tr("The command needs {file} where the path goes.")};
        controller.preferences().setEditorCommand(command->text());
        then();
        return {};
    });
}

std::optional<Bookmark> cursorLine(Controller& controller)
{
    if (!controller.selection().cursor())
        emit controller.problem(Tr::tr("Show a file in the Block panel and click one of its lines first."));
    return controller.selection().cursor();
}

QString presentSystemPrompt(const Selection& selection)
{
    const Trace& trace = selection.trace();
    const CallId turn = lastMainTurn(trace, selection.calls());
    for (const Slot& slot : turn ? trace.windowOf(turn) : std::vector<Slot>()) {
        if (const Block& block = trace.blocks[slot.block]; block.kind == BlockKind::System)
            return QString::fromUtf8(block.content.bytes());
    }
    return {};
}

} // namespace

void editSystemPrompt(QWidget* parent, Controller& controller)
{
    const QString present = presentSystemPrompt(controller.selection());
    auto* dialog =
        new FormDialog(parent, Tr::tr("System prompt"),
                       Tr::tr("The preview row will show what the change does to tokens and cache. It can be undone."),
                       Tr::tr("Apply"));
    const QPlainTextEdit* text = dialog->addText({}, present, 18);
    dialog->start([=, &controller]() -> Result<> {
        if (text->toPlainText().trimmed().isEmpty())
            return Error{Tr::tr("The system prompt cannot be empty.")};
        if (text->toPlainText() != present)
            controller.runner().change([prompt = text->toPlainText()](Session& session) {
                return setSystemPrompt(session.journal(), prompt);
            });
        return {};
    });
}

void addFileRange(QWidget* parent, Controller& controller)
{
    const Workspace workspace = *controller.selection().run().workspace;
    auto* dialog =
        new FormDialog(parent, Tr::tr("Add a file"),
                       Tr::tr("The preview row will show its tokens before anything is sent."), Tr::tr("Add"));
    QLineEdit* path =
        dialog->add(Tr::tr("File"), new FileField(workspace, controller.selection().cursor().value_or(Bookmark()).path),
                    Tr::tr("A path in the workspace. Type any part of it for suggestions."));
    const QSpinBox* first = dialog->add(Tr::tr("From line"), countBox(0, Tr::tr("the start")),
                                        Tr::tr("The first line to add. Lines count from 1."));
    const QSpinBox* last =
        dialog->add(Tr::tr("To line"), countBox(0, Tr::tr("the end")), Tr::tr("The last line to add."));
    dialog->start([=, &controller]() -> Result<> {
        if (!workspace.find(path->text()))
            return Error{Tr::tr("“%1” is not among the workspace's allowed files.").arg(path->text())};
        if (last->value() > 0 && last->value() < first->value())
            return Error{Tr::tr("The range ends before it starts.")};
        const bool isWhole = first->value() == 0 && last->value() == 0;
        controller.addFile(isWhole ? FileSpan{path->text()}
                                   : FileSpan{path->text(), std::max(1, first->value()),
                                              last->value() > 0 ? last->value() : last->maximum()});
        return {};
    });
}

void bookmarkLine(QWidget* parent, Controller& controller)
{
    const std::optional<Bookmark> line = cursorLine(controller);
    if (!line)
        return;
    auto* dialog = new FormDialog(
        parent, Tr::tr("Bookmark"),
        QString("%1:%2\n%3").arg(line->path, QString::number(line->line), line->text.trimmed()), Tr::tr("Bookmark"));
    QLineEdit* note = dialog->add(Tr::tr("Note"), new QLineEdit, Tr::tr("For you alone. The model does not see it."));
    for (const Bookmark& earlier : controller.selection().trace().bookmarks) {
        if (earlier.path == line->path && earlier.line == line->line && !earlier.removed)
            note->setText(earlier.note);
    }
    dialog->start([=, &controller] {
        controller.setBookmark({line->path, line->line, line->text, note->text()});
        return Result<>();
    });
}

void openInEditor(QWidget* parent, Controller& controller)
{
    const std::optional<Bookmark> line = cursorLine(controller);
    const std::optional<Workspace>& workspace = controller.selection().run().workspace;
    if (!line || !workspace || !workspace->find(line->path))
        return;
    const QString saved = controller.preferences().editorCommand();
    QStringList words = QProcess::splitCommand(saved.isEmpty() ? installedEditorCommand() : saved);
    if (words.isEmpty())
        return askForEditor(parent, controller, [parent, &controller] { openInEditor(parent, controller); });
    // The command is split first and the path is absolute, so no file name can become an argument or an option.
    for (QString& word : words)
        word.replace("{line}", QString::number(line->line))
            .replace("{file}", QDir(workspace->root()).filePath(line->path));
    if (!QProcess::startDetached(words.first(), words.mid(1)))
        emit controller.problem(Tr::tr("Cannot start the editor “%1”. Change it with Editor Command, in the File menu.")
                                    .arg(words.first()));
}

void editEditorCommand(QWidget* parent, Controller& controller)
{
    askForEditor(parent, controller, [] {});
}

} // namespace workset
