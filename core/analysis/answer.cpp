#include "core/analysis/answer.h"

#include <QRegularExpression>

namespace workset {
namespace {

bool wasShown(const Trace& trace, std::span<const CallId> calls, const FileSpan& cited)
{
    std::vector<std::pair<int, int>> shown;
    for (const CallId call : calls) {
        if (trace.calls[call].status != CallStatus::Ok)
            continue;
        for (const Slot& slot : trace.calls[call].window.tail) {
            for (const FileSpan& span : trace.blocks[slot.block].origin.files) {
                if (span.firstLine > 0 && span.path == cited.path)
                    shown.emplace_back(span.firstLine, span.lastLine);
            }
        }
    }
    std::ranges::sort(shown);
    qint64 next = cited.firstLine;
    for (const auto& [first, last] : shown) {
        if (first <= next)
            next = std::max(next, qint64(last) + 1);
    }
    return next > cited.lastLine;
}

} // namespace

QStringList Answer::files() const
{
    QStringList paths;
    for (const bool withLine : {true, false}) {
        for (const Citation& citation : citations) {
            if (citation.exists && (citation.place.firstLine > 0) == withLine)
                paths.append(citation.place.path);
        }
    }
    paths.removeDuplicates();
    return paths;
}

QString replyText(const Trace& trace, CallId call)
{
    QStringList parts;
    for (const BlockId id : trace.calls[call].reply) {
        const Block& block = trace.blocks[id];
        if (block.kind == BlockKind::Assistant && block.content.type() == ContentType::Text)
            parts.append(QString::fromUtf8(block.content.bytes()));
    }
    return parts.join(u'\n').trimmed();
}

QString commandInReply(const Trace& trace, CallId call)
{
    static const QRegularExpression fenced(R"(```\w*(?:bash|sh)\w*\n((?:(?!```).)*+)```$)",
                                           QRegularExpression::DotMatchesEverythingOption);
    return fenced.match(replyText(trace, call)).captured(1).trimmed();
}

std::optional<Answer> answerOf(const Trace& trace, std::span<const CallId> calls)
{
    for (; !calls.empty(); calls = calls.first(calls.size() - 1)) {
        const Call& call = trace.calls[calls.back()];
        const auto isToolCall = [&](BlockId block) { return trace.blocks[block].kind == BlockKind::ToolCall; };
        if (call.role != CallRole::Main || call.status != CallStatus::Ok || std::ranges::any_of(call.reply, isToolCall))
            continue;
        Answer answer{calls.back(), replyText(trace, calls.back())};
        if (answer.text.isEmpty())
            continue;
        if (call.listing)
            answer.citations = findCitations(answer.text, trace.listings[call.listing].files);
        // A recording lists only the files that were read, so nothing is known of any other.
        if (trace.source != TraceSource::Run)
            std::erase_if(answer.citations, [](const Citation& citation) { return !citation.exists; });
        for (Citation& citation : answer.citations)
            citation.wasSeen = citation.place.firstLine == 0 || wasShown(trace, calls, citation.place);
        return answer;
    }
    return std::nullopt;
}

} // namespace workset
