#include "core/lab/run_notes.h"

#include "core/base/text.h"
#include "core/base/user_files.h"
#include "core/notes/note_store.h"
#include "core/workspace/demos.h"

namespace workset {
namespace {

Result<> changeNotesOwner(Session& session, bool startsRun)
{
    constexpr qint64 longestName = 4096;
    const Strategy& strategy = session.setup().strategy;
    const QString& source = session.workspace().source();
    if (!isDemoSource(source) || !(strategy.notes.atStart || strategy.tools.offered.contains("notes")))
        return {};
    const NoteStore store(session.setup().notesHome, source);
    const QString ownerFile = store.folder() + "/strategy";
    if (const Result<QByteArray> owner = readBytes(ownerFile, longestName); owner && *owner == strategy.name.toUtf8())
        return {};
    if (const Result<NoteVersion> newest = store.current();
        startsRun && newest && newest->change.author == NoteAuthor::Model) {
        const Result<> cleared =
            store.change({NoteAuthor::Model, NoteAction::Clear, strategy.name}, [](std::vector<Note>& notes) {
                notes.clear();
                return Result<>();
            });
        if (!cleared)
            return cleared;
    }
    return writeFile(ownerFile, startsRun ? strategy.name.toUtf8() : QByteArray());
}

} // namespace

Result<> claimDemoNotes(Session& session)
{
    return changeNotesOwner(session, true);
}

Result<> releaseDemoNotes(Session& session)
{
    return changeNotesOwner(session, false);
}

bool startedFromNotes(const Trace& trace, std::span<const CallId> calls)
{
    const auto first = std::ranges::find(calls, CallRole::Main, [&](CallId id) { return trace.calls[id].role; });
    if (first == calls.end() || trace.calls[*first].status == CallStatus::Preview)
        return false;
    return std::ranges::any_of(trace.windowOf(*first), [&](const Slot& slot) {
        return trace.blocks[slot.block].why.rule == Rule::StoredNotes;
    });
}

} // namespace workset
