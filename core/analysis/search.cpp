#include "core/analysis/search.h"

#include "core/base/text.h"

namespace workset {

std::vector<Sighting> searchTrace(const Trace& trace, const QString& text, const std::stop_token& stop)
{
    const QByteArray needle = text.toUtf8().toLower();
    std::vector<Sighting> sightings;
    std::vector<qint32> sightingOf(size_t(trace.blocks.size()), -1);
    for (BlockId id{0}; !needle.isEmpty() && trace.blocks.contains(id) && !stop.stop_requested(); ++id.value) {
        const Content& content = trace.blocks[id].content;
        const QByteArray& bytes = content.bytes();
        const qsizetype at = content.type() == ContentType::Text ? bytes.toLower().indexOf(needle) : -1;
        if (at < 0)
            continue;
        const qsizetype lineStart = at == 0 ? 0 : bytes.lastIndexOf('\n', at - 1) + 1;
        const qsizetype start = utf8Prefix(bytes, std::max(lineStart, at - 40)).size();
        const qsizetype lineEnd = bytes.indexOf('\n', at);
        const QByteArrayView line = QByteArrayView(bytes).first(lineEnd < 0 ? bytes.size() : lineEnd).sliced(start);
        sightingOf[size_t(id.value)] = qint32(sightings.size());
        sightings.push_back({id, int(QByteArrayView(bytes).first(at).count('\n')) + 1, oneLine(line, 160)});
    }
    for (CallId call{0}; !sightings.empty() && trace.calls.contains(call) && !stop.stop_requested(); ++call.value) {
        if (trace.calls[call].status == CallStatus::Preview)
            continue;
        for (const Slot& slot : trace.windowOf(call)) {
            if (const qint32 index = sightingOf[size_t(slot.block.value)]; index >= 0)
                sightings[size_t(index)].seenIn.push_back(call);
        }
        for (const BlockId block : trace.calls[call].reply) {
            if (const qint32 index = sightingOf[size_t(block.value)]; index >= 0)
                sightings[size_t(index)].writtenIn = call;
        }
    }
    return sightings;
}

} // namespace workset
