#include "app/commands.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/notes/review.h"
#include "core/workspace/demos.h"
#include "core/workspace/workspace.h"

#include <QDir>

namespace workset {
namespace {

struct NotesRequest {
    NoteStore store;
    QString source;
    /// What follows the action.
    QStringList words;
    bool asJson = false;
};

Result<NoteVersion> versionNamed(const NoteStore& store, const QString& number)
{
    if (number.isEmpty())
        return Error{Tr::tr("Name a version by its number. The action “versions” lists them.")};
    if (number.toInt() <= 0)
        return Error{Tr::tr("A version is a number from 1, not “%1”.").arg(number)};
    return store.version(number.toInt());
}

Json noteJson(const Note& note, const std::vector<StaleMark>& marks)
{
    Json stale = Json::array();
    for (const StaleMark& mark : marks)
        stale.append(Json::object({{"line", mark.line}, {"path", mark.path}, {"gone", mark.isGone}}));
    return Json::object(
        {{"path", note.path}, {"bytes", note.text.toUtf8().size()}, {"stale", stale}, {"text", note.text}});
}

QStringList noteRow(const Note& note, const std::vector<StaleMark>& marks)
{
    QStringList causes;
    for (const StaleMark& mark : marks)
        causes += describe(mark);
    causes.removeDuplicates();
    return {note.path, formatBytes(note.text.toUtf8().size()),
            causes.isEmpty() ? QString() : Tr::tr("stale: %1").arg(formatList(causes))};
}

Exit printNotes(const NotesRequest& request, const QString& number, bool showsText)
{
    Result<NoteVersion> version = number.isEmpty() ? request.store.current() : versionNamed(request.store, number);
    if (!version)
        return fail(version.error());
    if (const QString name = request.words.value(0); !name.isEmpty()) {
        if (!version->find(name))
            return fail({Tr::tr("There is no note named %1.").arg(name)});
        std::erase_if(version->notes, [&](const Note& note) { return note.path != name; });
    }
    const Result<Workspace> workspace = Workspace::open(request.source, {}, interruption());
    if (!workspace)
        return fail(workspace.error());
    Json notes = Json::array();
    QList<QStringList> rows;
    for (const Note& note : version->notes) {
        const std::vector<StaleMark> marks = staleMarks(note, *workspace);
        notes.append(noteJson(note, marks));
        rows += noteRow(note, marks);
        if (showsText && !request.asJson)
            print((request.words.isEmpty() ? "── " + note.path + u'\n' : QString()) +
                  withStaleMarks(note.text, marks).trimmed());
    }
    if (request.asJson)
        print(Json::object({{"folder", request.store.folder()}, {"version", version->number}, {"notes", notes}}));
    else if (rows.isEmpty())
        printNote(Tr::tr("There are no notes for %1.").arg(request.source));
    else if (!showsText)
        print(formatTable(rows, "lrl"));
    return Exit::Done;
}

Exit printVersions(const NotesRequest& request)
{
    Json versions = Json::array();
    QList<QStringList> rows;
    for (const NoteVersion& version : request.store.versions()) {
        const auto& [author, action, subject] = version.change;
        versions.append(Json::object({{"version", version.number},
                                      {"time", version.time},
                                      {"author", keyOf(author)},
                                      {"action", keyOf(action)},
                                      {"subject", subject}}));
        rows += {QString::number(version.number), timeOf(version), describe(version.change)};
    }
    if (request.asJson)
        print(Json::object({{"versions", versions}}));
    else if (rows.isEmpty())
        printNote(Tr::tr("There are no notes for %1.").arg(request.source));
    else
        print(formatTable(rows, "rll"));
    return Exit::Done;
}

Exit printNotesDiff(const NotesRequest& request)
{
    const Result<NoteVersion> before = versionNamed(request.store, request.words.value(0));
    const Result<NoteVersion> after =
        request.words.size() > 1 ? versionNamed(request.store, request.words[1]) : request.store.current();
    if (!before || !after)
        return fail((before ? after : before).error());
    const QString diff = notesDiff(*before, *after);
    if (request.asJson)
        print(Json::object({{"from", before->number}, {"to", after->number}, {"diff", diff}}));
    else if (!diff.isEmpty())
        print(diff.chopped(1));
    return Exit::Done;
}

Exit reportChange(const NotesRequest& request, const Result<>& changed, const QString& message)
{
    const Result<NoteVersion> now = changed ? request.store.current() : changed.error();
    if (!now)
        return fail(now.error(), Exit::Failed);
    if (request.asJson)
        print(Json::object({{"version", now->number}, {"notes", now->notes.size()}}));
    else
        print(message);
    return Exit::Done;
}

Exit changeNotesAsAsked(const NotesRequest& request, bool restores, bool withVersions)
{
    const NoteStore& store = request.store;
    if (restores) {
        const Result<NoteVersion> earlier = versionNamed(store, request.words.value(0));
        if (!earlier)
            return fail(earlier.error());
        return reportChange(request, store.restore(earlier->number),
                            Tr::tr("Restored version %1.").arg(earlier->number));
    }
    if (!QDir(store.folder()).exists())
        return reportChange(request, {}, Tr::tr("There are no notes for %1.").arg(request.source));
    if (withVersions)
        return reportChange(request, store.erase(), Tr::tr("Deleted the notes and all their versions."));
    return reportChange(request, store.clear(), Tr::tr("Cleared the notes. Earlier versions can be restored."));
}

} // namespace

Exit notesCommand(const QStringList& arguments)
{
    CommandLine line("notes DIR [list | show [NOTE] | versions | diff OLD [NEW] | restore N | clear] [options]",
                     Tr::tr("Shows the notes that runs have kept for a workspace, and which of them are stale."));
    line.add("at", "N", Tr::tr("List or show that version, not the newest."));
    line.add("all", {}, Tr::tr("With clear: delete the earlier versions too."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, 4))
        return *status;
    const QString given = line.positional().first();
    const QString action = line.positional().value(1, "list");
    const QFileInfo folder(given);
    // The notes on a folder that is gone can still be cleared.
    const QString source = isDemoSource(given) ? given
                           : folder.exists()   ? folder.canonicalFilePath()
                                               : QDir::cleanPath(folder.absoluteFilePath());
    const NotesRequest request{{{}, source}, source, line.positional().mid(2), line.has("json")};
    const QMap<QString, int> mostWords{{"list", 0}, {"show", 1},    {"versions", 0},
                                       {"diff", 2}, {"restore", 1}, {"clear", 0}};
    if (!mostWords.contains(action))
        return fail({Tr::tr("“%1” is not one of %2.").arg(action, formatList(mostWords.keys()))});
    if (request.words.size() > mostWords[action])
        return fail({Tr::tr("%1 has no use for “%2”.").arg(action, request.words.last())});
    if (!findDemo(given) && !folder.isDir() && !QDir(request.store.folder()).exists())
        return fail({Tr::tr("%1: there is no such folder or demo.").arg(given)});

    if (action == "list" || action == "show")
        return printNotes(request, line.text("at"), action == "show");
    if (action == "versions")
        return printVersions(request);
    return action == "diff" ? printNotesDiff(request)
                            : changeNotesAsAsked(request, action == "restore", line.has("all"));
}

} // namespace workset
