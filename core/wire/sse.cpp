#include "core/wire/sse.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/base/units.h"

#include <algorithm>
#include <utility>

namespace workset {

std::vector<SseEvent> SseParser::feed(QByteArrayView bytes)
{
    if (isOverfull())
        return {};
    std::vector<SseEvent> events;
    for (const char* at = bytes.begin(); at != bytes.end() && !isOverfull();) {
        if (std::exchange(m_afterReturn, false) && *at == '\n') {
            ++at;
            continue;
        }
        const char* end = std::find_if(at, bytes.end(), [](char c) { return c == '\n' || c == '\r'; });
        m_line.append(at, end - at);
        if (end == bytes.end() || isOverfull())
            break;
        m_afterReturn = *end == '\r';
        endLine(events);
        at = end + 1;
    }
    if (isOverfull()) {
        const QString problem = Tr::tr("an event of the stream is larger than %1").arg(formatBytes(mostEventBytes));
        events.push_back({"error", Json(problem).dump()});
    }
    return events;
}

std::vector<SseEvent> SseParser::finish()
{
    m_afterReturn = false;
    return feed("\n\n");
}

void SseParser::endLine(std::vector<SseEvent>& events)
{
    QByteArray line = std::exchange(m_line, {});
    if (std::exchange(m_atStart, false) && line.startsWith("\xEF\xBB\xBF"))
        line.remove(0, 3);
    if (line.isEmpty()) {
        SseEvent event = std::exchange(m_event, {});
        if (std::exchange(m_hasData, false))
            events.push_back(std::move(event));
        return;
    }

    const qsizetype colon = line.indexOf(':');
    const QByteArray field = colon < 0 ? line : line.first(colon);
    QByteArray value = colon < 0 ? QByteArray() : line.sliced(colon + 1);
    if (value.startsWith(' '))
        value.remove(0, 1);
    if (field == "data") {
        if (std::exchange(m_hasData, true))
            m_event.data += '\n';
        m_event.data += value;
    } else if (field == "event") {
        m_event.name = value;
    } else if (field == "error") {
        // Older builds of llama.cpp.
        events.push_back({field, value});
    } else if (!field.isEmpty() && field != "id" && field != "retry") {
        m_stray += line + '\n';
    }
}

} // namespace workset
