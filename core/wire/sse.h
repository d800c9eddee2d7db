#pragma once

#include <QByteArray>

#include <vector>

namespace workset {

struct SseEvent {
    QByteArray name;
    QByteArray data;

    bool operator==(const SseEvent&) const = default;
};

/// Server-sent events from bytes that may be split anywhere.
class SseParser {
public:
    /// Room for several images in one event.
    static constexpr qsizetype mostEventBytes = 64'000'000;

    /// The events that these bytes complete. One that is too large becomes an "error" event, which is the last.
    std::vector<SseEvent> feed(QByteArrayView bytes);
    /// At the end of the stream: an event that no empty line followed, which may be cut short.
    std::vector<SseEvent> finish();
    /// Lines that are no part of the format. Some servers break off a stream with a bare JSON error.
    const QByteArray& strayText() const { return m_stray; }

private:
    bool isOverfull() const { return m_line.size() + m_event.data.size() + m_stray.size() > mostEventBytes; }
    void endLine(std::vector<SseEvent>& events);

    QByteArray m_line;
    QByteArray m_stray;
    SseEvent m_event;
    bool m_hasData = false;
    bool m_afterReturn = false;
    bool m_atStart = true;
};

} // namespace workset
