#include "core/notes/notes_tool.h"
#include "core/tools/spec.h"
#include "core/workspace/workspace.h"

namespace workset {
namespace {

bool onlyViewsNotes(const QByteArray& arguments)
{
    const Result<Json> parsed = argumentObject(arguments);
    return parsed && (*parsed)["command"].view() == "view";
}

Result<ToolOutput> runNotes(const QByteArray& arguments, const ToolContext& context)
{
    if (!context.noteAuthor && !onlyViewsNotes(arguments))
        return ToolOutput{.text = "The notes change only once the command is run.", .label = "notes"};
    const Result<NotesReply> reply =
        runNotesCommand(arguments, NoteStore(context.notesHome, context.workspace.source()), context.workspace,
                        context.noteAuthor.value_or(NoteAuthor::Model));
    if (!reply)
        return reply.error();
    return ToolOutput{.text = reply->text, .label = reply->label};
}

} // namespace

ToolSpec notesTool(const ToolLimits&)
{
    return {.description = notesToolDescription(), .ownSchema = notesToolSchema(), .runUnchecked = runNotes};
}

} // namespace workset
