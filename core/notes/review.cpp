#include "core/notes/review.h"

#include "core/base/tr.h"
#include "core/workspace/git_history.h"

#include <QDateTime>

#include <map>

namespace workset {

QString describe(const NoteChange& change)
{
    const bool byUser = change.author == NoteAuthor::User;
    switch (change.action) {
    case NoteAction::Write: return (byUser ? Tr::tr("You wrote %1") : Tr::tr("The model wrote %1")).arg(change.subject);
    case NoteAction::Delete:
        return (byUser ? Tr::tr("You deleted %1") : Tr::tr("The model deleted %1")).arg(change.subject);
    case NoteAction::Rename:
        return (byUser ? Tr::tr("You renamed %1") : Tr::tr("The model renamed %1")).arg(change.subject);
    case NoteAction::Restore: return Tr::tr("You restored version %1").arg(change.subject);
    case NoteAction::Clear: break;
    }
    return byUser ? Tr::tr("You cleared the notes") : Tr::tr("Set aside for a run under %1").arg(change.subject);
}

QString describe(const StaleMark& mark)
{
    return (mark.isGone ? Tr::tr("%1 is gone") : Tr::tr("%1 has changed")).arg(mark.path);
}

QString timeOf(const NoteVersion& version)
{
    return QDateTime::fromMSecsSinceEpoch(version.time).toString("yyyy-MM-dd HH:mm");
}

QString notesDiff(const NoteVersion& before, const NoteVersion& after)
{
    std::map<QString, std::pair<QByteArray, QByteArray>> texts;
    for (const Note& note : before.notes)
        texts[note.path].first = note.text.toUtf8();
    for (const Note& note : after.notes)
        texts[note.path].second = note.text.toUtf8();
    QString diff;
    for (const auto& [path, text] : texts) {
        if (text.first == text.second)
            continue;
        diff += "--- " + path + "\n+++ " + path + u'\n';
        int last = 0;
        for (const ChangedLine& line : linesChanged(text.first, text.second)) {
            if (line.number > last + 1)
                diff += QString("@@ %1 @@\n").arg(line.number);
            last = std::max(last, line.number);
            diff += QChar::fromLatin1(line.change) + QString::fromUtf8(line.text) + u'\n';
        }
    }
    return diff;
}

Result<> saveUsersNote(const NoteStore& store, const Workspace& workspace, const Note& base, const QString& text,
                       bool isConfirmed)
{
    return store.change({NoteAuthor::User, NoteAction::Write, base.path}, [&](std::vector<Note>& notes) -> Result<> {
        const auto found = std::ranges::find(notes, base.path, &Note::path);
        Note& note = found == notes.end() ? notes.emplace_back(Note{base.path, base.text}) : *found;
        if (note.text != base.text)
            return Error{
                Tr::tr("A run has changed %1 meanwhile. Copy your text, and open the note again.").arg(base.path)};
        rewriteNote(note, text, workspace, isConfirmed ? text.split(u'\n') : QStringList());
        return {};
    });
}

} // namespace workset
