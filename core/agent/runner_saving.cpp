// The part of Runner that keeps the run in its file.
#include "core/agent/runner.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace workset {

void Runner::resumeTrace()
{
    post([this]() -> Result<> {
        if (m_session)
            return {};
        if (m_state.isRecording())
            return Error{Tr::tr("This is a recording of another harness, so it cannot be resumed.")};
        // Another window may have added to the file since it was opened, so all that counts is read from it now.
        Result<TraceWriter> writer = TraceWriter::reopen(m_state.tracePath);
        if (!writer)
            return writer.error();
        const Trace saved = writer->saved();
        if (saved.listings.empty())
            return Error{Tr::tr("This trace names no workspace, so it cannot be resumed.")};
        const WorkspaceListing& listing = saved.listings[saved.listings.lastId()];
        // The user has agreed to the folder that was shown, and to no other.
        const Trace& shown = m_state.snapshot.trace;
        if (shown.listings.empty() || shown.listings[shown.listings.lastId()].source != listing.source)
            return Error{Tr::tr("%1 now holds another run. Open it again.").arg(m_state.tracePath)};
        emit busy(Tr::tr("Listing %1…").arg(listing.source));
        Result<Workspace> workspace = Workspace::open(listing.source, {listing.include, listing.exclude}, stopToken());
        Result<Session> session =
            workspace ? Session::resume(saved, *std::move(workspace), m_setup) : workspace.error();
        if (!session)
            return session.error();
        if (saved.branches.contains(m_state.branch))
            session->journal().switchTo(m_state.branch);
        adopt(*std::move(session), Autosave(*std::move(writer)));
        m_state.lastSavedEvent = saved.events.lastId();
        return {};
    });
}

void Runner::saveAs(const QString& path)
{
    post([=, this]() -> Result<> {
        // To Qt, any two files that do not exist are the same.
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_state.tracePath))
            return m_session ? m_autosave.write(m_session->journal().trace(), m_session->workspace().source())
                             : Result<>();
        Result<TraceWriter> writer = TraceWriter::create(path);
        if (!writer)
            return writer.error();
        if (Result<> saved = writer->save(m_session ? m_session->journal().trace() : m_state.snapshot.trace); !saved)
            return saved;
        // A log stays what is shown and followed.
        if (m_state.feed == RunState::Feed::None)
            m_state.tracePath = path;
        if (m_session)
            m_autosave = Autosave(*std::move(writer));
        return {};
    });
}

void Runner::save()
{
    if (!m_session || (m_session->journal().trace().task().isEmpty() && m_session->journal().trace().bookmarks.empty()))
        return;
    if (const auto news = m_autosave.save(m_session->journal().snapshot().trace, m_session->workspace().source())) {
        emit failed(m_autosave.isFailing()
                        ? Tr::tr("%1 The run goes on in memory; use Save Trace As to keep it.").arg(*news)
                        : *news);
    }
    m_state.tracePath = m_autosave.path();
}

std::optional<QString> Runner::leaveRun()
{
    save();
    const std::optional<QString> rescued = m_session && m_autosave.isFailing()
                                               ? std::optional(Autosave::rescue(m_session->journal().trace()))
                                               : std::nullopt;
    m_session.reset();
    return rescued;
}

} // namespace workset
