#include "ui/dialogs/path_field.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace workset {
namespace {

QStringList pathsHolding(const Workspace& workspace, const QString& part, const std::stop_token& stop)
{
    QStringList paths;
    for (const FileEntry& file : workspace.files()) {
        if (part.isEmpty() || paths.size() == FileField::mostSuggestions || stop.stop_requested())
            break;
        if (file.path.contains(part, Qt::CaseInsensitive))
            paths.append(file.path);
    }
    return paths;
}

} // namespace

FileField::FileField(const Workspace& workspace, const QString& path)
    : QLineEdit(path), m_search([this](const QStringList& paths) { suggest(paths); })
{
    // It narrows the last suggestions until the next have come.
    setCompleter(new QCompleter(m_suggestions, this));
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QLineEdit::textEdited, this, [this, workspace](const QString& part) {
        m_search.start([=](const std::stop_token& stop) { return pathsHolding(workspace, part, stop); });
    });
}

void FileField::suggest(const QStringList& paths)
{
    m_suggestions->setStringList(paths);
    // A whole path needs no list, which would take the next Enter.
    if (!hasFocus() || paths == QStringList(text()))
        return completer()->popup()->hide();
    completer()->setCompletionPrefix(text());
    completer()->complete();
}

} // namespace workset
