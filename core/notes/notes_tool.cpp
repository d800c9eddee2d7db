#include "core/notes/notes_tool.h"

#include "core/base/text.h"
#include "core/notes/staleness.h"

#include <QRegularExpression>

#include <array>

namespace workset {
namespace {

struct NotesCall {
    Json arguments;
    /// Empty for all notes.
    QString path;
    const NoteStore& store;
    const Workspace& workspace;
    NoteAuthor author;

    /// Models copy stale marks along with the lines that they were shown.
    Result<QString> text(std::string_view name) const
    {
        if (!arguments[name].isString())
            return Error{QString("%1 needs \"%2\", a string.")
                             .arg(arguments["command"].string(), QLatin1String(name.data(), qsizetype(name.size())))};
        return withoutStaleMarks(arguments[name].string().replace("\r\n", "\n"));
    }
};

/// "/memories/a.md" and "/notes/a.md" are what models write for "a.md".
Result<QString> notePath(const QString& given)
{
    static const QRegularExpression root(R"(^/(?:memories|notes)(?:/|$)|^/$)");
    static const QRegularExpression forbidden(R"([\x00-\x1f\\"<>]|^[/~]|%2[eEfF]|%5[cC])");
    const QString path = given.trimmed().remove(root);
    QStringList names = path.split(u'/', Qt::SkipEmptyParts);
    names.removeAll(".");
    if (path.contains(forbidden) || names.contains("..") || path.size() > 120) {
        return Error{QString("%1 is not a path inside the notes. Give a short relative one, such as progress.md.")
                         .arg(oneLine(given, 120))};
    }
    return names.join(u'/');
}

bool liesAt(const Note& note, const QString& path)
{
    return path.isEmpty() || note.path == path || note.path.startsWith(path + u'/');
}

Error noSuchNote(const QString& path, const std::vector<Note>& notes)
{
    QStringList paths;
    for (const Note& note : notes)
        paths += note.path;
    const QString known = paths.isEmpty() ? "There are no notes yet." : "The notes are: " + paths.join(", ") + u'.';
    return {QString("There is no note %1. %2").arg(path, known)};
}

/// One name cannot be both a note and a folder of notes.
bool isTaken(const QString& path, const std::vector<Note>& notes)
{
    return std::ranges::any_of(notes,
                               [&](const Note& note) { return liesAt(note, path) || liesAt({path}, note.path); });
}

QString numberedNote(const Note& note, const NotesCall& call)
{
    const QByteArray text = withStaleMarks(note.text, staleMarks(note, call.workspace)).toUtf8();
    const QList<QByteArrayView> lines = splitLines(text);
    const Json range = call.arguments["view_range"];
    const qint64 first = std::max<qint64>(range.at(0).integer().value_or(1), 1);
    const qint64 wanted = range.at(1).integer().value_or(-1);
    QString shown = QString("%1, lines: %2").arg(note.path, QString::number(lines.size()));
    for (qint64 line = first; line <= lines.size() && (wanted < 0 || line <= wanted); ++line)
        shown += u'\n' + QString::number(line) + u'\t' + QString::fromUtf8(lines[line - 1]);
    return shown;
}

Result<QString> viewNotes(const NotesCall& call)
{
    const Result<NoteVersion> version = call.store.current();
    if (!version)
        return version.error();
    if (const Note* note = version->find(call.path))
        return numberedNote(*note, call);
    QStringList rows;
    for (const Note& note : version->notes) {
        if (liesAt(note, call.path)) {
            const QString mark = staleMarks(note, call.workspace).empty() ? QString() : QString("\tstale in part");
            rows += QString("%1\t%2 B%3").arg(note.path, QString::number(note.text.toUtf8().size()), mark);
        }
    }
    if (rows.isEmpty() && !call.path.isEmpty())
        return noSuchNote(call.path, version->notes);
    return rows.isEmpty() ? QString("There are no notes yet.") : rows.join(u'\n');
}

Result<QString> changeNotes(const NotesCall& call, NoteAction action, const QString& reply,
                            const std::function<Result<>(std::vector<Note>&)>& edit)
{
    if (const Result<> changed = call.store.change({call.author, action, call.path}, edit); !changed)
        return changed.error();
    return reply;
}

Result<QString> editNote(const NotesCall& call, const std::function<Result<>(Note&)>& edit)
{
    return changeNotes(call, NoteAction::Write, "Saved " + call.path + u'.', [&](std::vector<Note>& notes) {
        const auto note = std::ranges::find(notes, call.path, &Note::path);
        return note == notes.end() ? Result<>(noSuchNote(call.path, notes)) : edit(*note);
    });
}

Result<QString> createNote(const NotesCall& call)
{
    const Result<QString> text = call.text("file_text");
    if (!text)
        return text;
    return changeNotes(call, NoteAction::Write, "Saved " + call.path + u'.', [&](std::vector<Note>& notes) -> Result<> {
        const auto note = std::ranges::find(notes, call.path, &Note::path);
        if (note == notes.end() && isTaken(call.path, notes))
            return Error{QString("%1 clashes with a note or a folder of that name.").arg(call.path)};
        rewriteNote(note == notes.end() ? notes.emplace_back(Note{call.path}) : *note, *text, call.workspace);
        return {};
    });
}

Result<QString> replaceInNote(const NotesCall& call)
{
    const Result<QString> before = call.text("old_str");
    const Result<QString> after = call.arguments["new_str"].isNull() ? QString() : call.text("new_str");
    if (!before || !after)
        return (before ? after : before).error();
    return editNote(call, [&](Note& note) -> Result<> {
        if (const qsizetype count = before->isEmpty() ? 0 : note.text.count(*before); count != 1) {
            return Error{QString("old_str occurs %1 times in %2, and must occur once. View the note and copy it.")
                             .arg(QString::number(count), note.path)};
        }
        rewriteNote(note, QString(note.text).replace(*before, *after), call.workspace, after->split(u'\n'));
        return {};
    });
}

Result<QString> insertInNote(const NotesCall& call)
{
    const Result<QString> text = call.text("insert_text");
    if (!text)
        return text;
    return editNote(call, [&](Note& note) -> Result<> {
        QStringList lines = note.text.split(u'\n');
        if (lines.last().isEmpty())
            lines.removeLast();
        const Json given = call.arguments["insert_line"];
        bool isNumber = true;
        const qint64 after = given.isNull()    ? lines.size()
                             : given.integer() ? given.integer().value_or(0)
                                               : given.string().toLongLong(&isNumber);
        if (!isNumber || after < 0 || after > lines.size())
            return Error{QString("insert_line must be from 0 to %1.").arg(lines.size())};
        lines.insert(after, text->endsWith(u'\n') ? text->chopped(1) : *text);
        rewriteNote(note, lines.join(u'\n') + u'\n', call.workspace);
        return {};
    });
}

Result<QString> deleteNotes(const NotesCall& call)
{
    return changeNotes(call, NoteAction::Delete, "Deleted " + call.path + u'.', [&](std::vector<Note>& notes) {
        const bool found = std::erase_if(notes, [&](const Note& note) { return liesAt(note, call.path); }) > 0;
        return found ? Result<>() : noSuchNote(call.path, notes);
    });
}

Result<QString> renameNotes(const NotesCall& call)
{
    const Result<QString> target = notePath(call.arguments["new_path"].string());
    if (!target || target->isEmpty())
        return target ? Error{"rename needs \"new_path\"."} : target.error();
    const QString reply = QString("Renamed %1 to %2.").arg(call.path, *target);
    return changeNotes(call, NoteAction::Rename, reply, [&](std::vector<Note>& notes) -> Result<> {
        if (std::ranges::none_of(notes, [&](const Note& note) { return liesAt(note, call.path); }))
            return noSuchNote(call.path, notes);
        if (isTaken(*target, notes))
            return Error{QString("%1 is taken. Delete it first, or choose another name.").arg(*target)};
        for (Note& note : notes) {
            if (liesAt(note, call.path))
                note.path.replace(0, call.path.size(), *target);
        }
        return {};
    });
}

struct NotesCommand {
    const char* name;
    Result<QString> (*run)(const NotesCall&);
};

constexpr std::array notesCommands{
    NotesCommand{"view", viewNotes},
    NotesCommand{"create", createNote},
    NotesCommand{"str_replace", replaceInNote},
    NotesCommand{"insert", insertInNote},
    NotesCommand{"delete", deleteNotes},
    NotesCommand{"rename", renameNotes},
};

QStringList notesCommandNames()
{
    QStringList names;
    for (const NotesCommand& command : notesCommands)
        names += QString::fromLatin1(command.name);
    return names;
}

} // namespace

QString notesToolDescription()
{
    return "Your notes, which outlast this window and this run. Keep progress.md under the headings Goal, Done and "
           "verified, In progress, Settled constraints and Pitfalls. Name the file that each line rests on.";
}

Json notesToolSchema()
{
    const auto typed = [](const char* type, const char* description) {
        return Json::object({{"type", type}, {"description", description}});
    };
    const Json properties = Json::object({
        {"command", Json::object({{"type", "string"}, {"enum", notesCommandNames()}})},
        {"path", typed("string", "View without it lists all")},
        {"file_text", typed("string", "create: the whole note")},
        {"old_str", typed("string", "Must occur once")},
        {"new_str", Json::object({{"type", "string"}})},
        {"insert_line", typed("integer", "Insert after it; default the end")},
        {"insert_text", Json::object({{"type", "string"}})},
        {"new_path", Json::object({{"type", "string"}})},
    });
    return Json::object({{"type", "object"}, {"properties", properties}, {"required", QStringList{"command"}}});
}

Result<NotesReply> runNotesCommand(const QByteArray& arguments, const NoteStore& store, const Workspace& workspace,
                                   NoteAuthor author)
{
    const Result<Json> outer = Json::parse(arguments);
    // Some models encode the object twice.
    const Result<Json> given = outer && outer->isString() ? Json::parse(outer->utf8()) : outer;
    if (!given)
        return Error{QString("The arguments are not valid JSON (%1).").arg(given.error().message)};
    const QString name = (*given)["command"].string();
    const qsizetype command = notesCommandNames().indexOf(name);
    if (command < 0)
        return Error{QString("\"command\" must be one of %1.").arg(notesCommandNames().join(", "))};
    const Result<QString> path = notePath((*given)[given->contains("old_path") ? "old_path" : "path"].string());
    if (!path)
        return path.error();
    if (path->isEmpty() && name != "view")
        return Error{QString("%1 needs \"path\", such as progress.md.").arg(name)};
    // Refused before its lines are searched for names of files.
    if (arguments.size() > 16 * NoteStore::maxNoteBytes)
        return Error{QString("A note holds at most %1 bytes. Shorten or split it.").arg(NoteStore::maxNoteBytes)};
    const Result<QString> reply = notesCommands[size_t(command)].run({*given, *path, store, workspace, author});
    if (!reply)
        return reply.error();
    return NotesReply{reply->toUtf8() + '\n', QString("notes %1 %2").arg(name, *path).trimmed()};
}

} // namespace workset
