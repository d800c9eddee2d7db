#include "core/capture/proxy/proxy_journal.h"

#include "core/base/tr.h"
#include "core/capture/proxy/content_coding.h"

#include <QTimer>

#include <algorithm>

namespace workset {
namespace {

qsizetype countOf(const Trace& trace, EventKind kind)
{
    return std::ranges::count(trace.events, kind, &Event::kind);
}

/// Every request that was understood is one of these.
qsizetype requestsIn(const Trace& trace)
{
    return trace.calls.size() + countOf(trace, EventKind::Retry) + countOf(trace, EventKind::TokenCount);
}

QString lastWarningIn(const Trace& trace)
{
    Reason last;
    for (const Event& event : trace.events)
        last = event.kind == EventKind::Warning ? event.why : last;
    return describe(last);
}

} // namespace

Result<> ProxyJournal::open()
{
    m_traffic.emplace(ProfileLibrary());
    Result<> saved = save();
    m_status.isUnsaved = !saved;
    return saved;
}

void ProxyJournal::countArrival()
{
    ++m_status.requests;
    ++m_status.open;
    publishSoon();
}

void ProxyJournal::add(const ProxyPassage& passage)
{
    --m_status.open;
    if (!passage.problem.isEmpty())
        tell(passage.problem, passage.problem);
    if (passage.isRecorded)
        record(passage);
    else
        ++(passage.isRefused ? m_status.refused : m_status.other);
    publishSoon();
}

void ProxyJournal::record(const ProxyPassage& passage)
{
    const QString place = Tr::tr("request %1").arg(m_status.requests - m_status.open);
    const qsizetype warnings = countOf(m_traffic->trace(), EventKind::Warning);
    const Result<QByteArray> request = decodeBody(passage.requestBody, passage.request.tokens("content-encoding"));
    const Result<QByteArray> response = decodeBody(passage.responseBody, passage.response.tokens("content-encoding"));
    if (request) {
        const QByteArrayList stale{"content-encoding", "content-length"};
        m_traffic->add({.url = passage.url,
                        .requestHeaders = passage.request.endToEnd(stale),
                        .requestBody = *request,
                        .status = passage.response.status,
                        .responseHeaders = passage.response.endToEnd(stale),
                        .responseBody = response ? *response : QByteArray(),
                        .failure = passage.failure,
                        .times = passage.times,
                        .place = place});
    }
    if (!request)
        m_traffic->warn(Tr::tr("%1: it cannot be decoded: %2").arg(place, request.error().message));
    else if (!response)
        m_traffic->warn(Tr::tr("%1: its answer cannot be decoded: %2").arg(place, response.error().message));

    const Trace& trace = m_traffic->trace();
    const bool isUnderstood = requestsIn(trace) > m_status.recorded;
    ++(isUnderstood ? m_status.recorded : m_status.notUnderstood);
    m_status.failed = int(trace.calls.size() - std::ranges::count(trace.calls, CallStatus::Ok, &Call::status) +
                          countOf(trace, EventKind::Retry));
    if (countOf(trace, EventKind::Warning) > warnings)
        tell(isUnderstood ? QString("warned") : QString("skipped"), lastWarningIn(trace));
    m_hasNews = true;
}

Trace ProxyJournal::currentTrace() const
{
    Trace trace = m_traffic->trace();
    for (CallId id{0}; m_isScripted && trace.calls.contains(id); ++id.value)
        trace.calls.edit(id).billed = false;
    return trace;
}

void ProxyJournal::publishSoon()
{
    // Calls that end together are saved together.
    if (!std::exchange(m_isPublishDue, true))
        QMetaObject::invokeMethod(this, &ProxyJournal::publish, Qt::QueuedConnection);
}

void ProxyJournal::publish()
{
    m_isPublishDue = false;
    if (m_hasNews || (m_status.isUnsaved && !m_isRetryDue))
        saveOrSaySo();
    emit caughtUp(m_status.requests - m_status.open);
    if (std::exchange(m_hasNews, false))
        analyse();
    emit statusChanged(m_status);
}

void ProxyJournal::close()
{
    m_isRetryDue = false;
    publish();
    if (!m_status.isUnsaved || m_status.recorded == 0)
        return;
    if (const std::optional<QString> path = rescueTrace(currentTrace()))
        emit noticed(Tr::tr("The whole recording was saved to %1 instead.").arg(*path));
}

void ProxyJournal::saveOrSaySo()
{
    const Result<> saved = save();
    const bool wasUnsaved = std::exchange(m_status.isUnsaved, !saved);
    if (saved) {
        if (wasUnsaved && m_told.remove("unsaved"))
            emit noticed(Tr::tr("The recording is being saved again, and no call was lost."));
        return;
    }
    tell("unsaved", Tr::tr("Recording goes on, but cannot be saved for now. %1").arg(saved.error().message));
    if (!std::exchange(m_isRetryDue, true)) {
        QTimer::singleShot(std::chrono::seconds(2), this, [this] {
            m_isRetryDue = false;
            publish();
        });
    }
}

Result<> ProxyJournal::save()
{
    if (!m_writer) {
        Result<TraceWriter> writer = TraceWriter::create(m_path);
        if (!writer)
            return writer.error();
        m_writer = *std::move(writer);
    }
    Result<> saved = m_writer->save(currentTrace());
    // A file that was removed cannot catch up, but a new one can take its place.
    if (!saved && !isTraceFile(m_path))
        m_writer.reset();
    return saved;
}

void ProxyJournal::analyse()
{
    if (std::exchange(m_analysedRevision, m_traffic->revision()) != m_traffic->revision())
        m_analyzer = Analyzer();
    if (const Result<> analysed = m_analyzer.update(currentTrace()); !analysed)
        return tell("unanalysed", analysed.error().message);
    emit recorded(m_analyzer.snapshot(), m_path);
}

void ProxyJournal::tell(const QString& kind, const QString& problem)
{
    constexpr qsizetype mostKinds = 20;
    if (m_told.contains(kind) || (kind == problem && m_told.size() >= mostKinds))
        return;
    m_told.insert(kind);
    emit noticed(problem);
}

} // namespace workset
