#include "core/analysis/answer.h"

#include <QRegularExpression>
#include <QSet>

namespace workset {
namespace {

bool holdsNotes(const Block& block)
{
    const Rule rule = block.why.rule;
    return rule == Rule::StoredNotes || rule == Rule::ProgressBroughtBack || rule == Rule::Recited ||
           (block.kind == BlockKind::Result && block.origin.toolName == "notes");
}

/// The lines that some window held, or that notes in a window named.
std::vector<FileSpan> placesShown(const Trace& trace, std::span<const CallId> calls)
{
    std::vector<FileSpan> places;
    QSet<BlockId> met;
    QSet<Digest> notesMet;
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        if (call.status != CallStatus::Ok)
            continue;
        for (const Slot& slot : call.window.tail) {
            if (met.contains(slot.block))
                continue;
            met.insert(slot.block);
            const Block& block = trace.blocks[slot.block];
            places.insert(places.end(), block.origin.files.begin(), block.origin.files.end());
            if (!call.listing || !holdsNotes(block) || notesMet.contains(block.content.digest()))
                continue;
            notesMet.insert(block.content.digest());
            const QString notes = QString::fromUtf8(block.content.bytes());
            for (const Citation& named : findCitations(notes, trace.listings[call.listing].files))
                places.push_back(named.place);
        }
    }
    return places;
}

bool wasShown(const std::vector<FileSpan>& places, const FileSpan& cited)
{
    std::vector<std::pair<int, int>> shown;
    for (const FileSpan& span : places) {
        if (span.firstLine > 0 && span.path == cited.path)
            shown.emplace_back(span.firstLine, span.lastLine);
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
        const std::vector<FileSpan> places =
            answer.citations.empty() ? std::vector<FileSpan>() : placesShown(trace, calls);
        for (Citation& citation : answer.citations)
            citation.wasSeen = citation.place.firstLine == 0 || wasShown(places, citation.place);
        return answer;
    }
    return std::nullopt;
}

} // namespace workset
