#pragma once

#include "core/analysis/profile_library.h"
#include "core/capture/transcript/session_log.h"

#include <map>
#include <memory>
#include <stop_token>

namespace workset {

/// Turns a session log into a trace: splits messages into blocks, carries them from call to call, and links pointers,
/// files and subagents.
class Transcriber {
public:
    Transcriber(TraceSource source, ProfileLibrary profiles);
    Transcriber(Transcriber&&) noexcept;
    Transcriber& operator=(Transcriber&&) noexcept;
    ~Transcriber();

    /// Adds the calls and events that are new, up to `mostCalls` of the log's. `log` must extend the one given last.
    void update(const SessionLog& log, const std::stop_token& stop = {}, size_t mostCalls = SIZE_MAX);
    const Trace& trace() const;

private:
    class Work;
    std::unique_ptr<Work> m_work;
};

/// The trace of a whole imported log. Its text is counted on all cores, except what `earlier` has a count for.
Trace transcribe(const SessionLog& log, const ProfileLibrary& profiles, const std::stop_token& stop = {},
                 const Trace& earlier = {});

} // namespace workset
