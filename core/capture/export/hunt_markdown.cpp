#include "core/capture/export/hunt_markdown.h"

#include "core/analysis/answer.h"
#include "core/analysis/ledger.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace workset {
namespace {

QString fenceFor(const QString& text, qsizetype least)
{
    QString fence(least, u'`');
    while (text.contains(fence))
        fence += u'`';
    return fence;
}

QString codeBlock(const QString& text)
{
    const QString fence = fenceFor(text, 3);
    return fence + "text\n" + text + u'\n' + fence;
}

QString codeSpan(const QString& text)
{
    const QString line = oneLine(text, 300);
    const QString fence = fenceFor(line, 1);
    return fence.size() == 1 ? fence + line + fence : fence + u' ' + line + u' ' + fence;
}

/// A note's Markdown is meant. But the trace may be a stranger's, so it gets no tags and loads no images.
QString noteText(const QString& note)
{
    return note.simplified().replace(u'<', "&lt;").replace("![", "!&#91;");
}

QStringList stepsOf(const Snapshot& snapshot, const std::vector<CallId>& calls)
{
    const Trace& trace = snapshot.trace;
    QHash<std::pair<AgentId, QString>, BlockId> results;
    for (const CallId id : calls) {
        for (const Slot& slot : trace.calls[id].window.tail) {
            const Block& block = trace.blocks[slot.block];
            const std::pair key(trace.calls[id].agent, block.origin.toolCallId);
            if (block.answersToolCall() && block.why.rule != Rule::ResultPending && !results.contains(key))
                results.insert(key, slot.block);
        }
    }
    QStringList steps;
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        if (call.status != CallStatus::Ok)
            continue;
        const Meter meter(snapshot.profileOf(id).tokens);
        const QString who = call.agent == mainAgent ? call.model : trace.agents[call.agent].name;
        for (const BlockId blockId : call.reply) {
            const Block& asked = trace.blocks[blockId];
            if (asked.kind != BlockKind::ToolCall)
                continue;
            const BlockId result = results.value({call.agent, asked.origin.toolCallId});
            QString step = Tr::tr("- Call %1, %2: %3")
                               .arg(QString::number(numberOf(id)), codeSpan(who),
                                    codeSpan(titleOf(result ? trace.blocks[result] : asked)));
            if (result) {
                const Block& block = trace.blocks[result];
                step +=
                    Tr::tr(" (%1 tokens, %2)").arg(formatCount(meter.of(block)), nameOf(meter.basisOf(block.content)));
            }
            steps.append(step);
        }
    }
    return steps;
}

} // namespace

QString huntMarkdown(const Snapshot& snapshot, BranchId branch)
{
    const Trace& trace = snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(branch);
    QStringList parts{"# " + Tr::tr("Bug hunt"), codeBlock(trace.task())};
    if (const std::optional<Answer> answer = answerOf(trace, calls)) {
        parts << "## " + Tr::tr("Answer") << codeBlock(answer->text);
        QStringList unseen;
        for (const Citation& citation : answer->citations) {
            if (!citation.wasSeen)
                unseen << Tr::tr("%1 was never in any window.")
                              .arg(codeSpan(answer->text.mid(citation.start, citation.length)));
        }
        unseen.removeDuplicates();
        parts << unseen;
    }
    if (!std::ranges::all_of(trace.bookmarks, &Bookmark::removed))
        parts << "## " + Tr::tr("Bookmarks");
    for (const Bookmark& bookmark : trace.bookmarks) {
        if (bookmark.removed)
            continue;
        parts << (codeSpan(bookmark.path + u':' + QString::number(bookmark.line)) + u' ' + noteText(bookmark.note))
                     .trimmed()
              << codeBlock(bookmark.text);
    }
    if (const QStringList steps = stepsOf(snapshot, calls); !steps.isEmpty())
        parts << "## " + Tr::tr("Steps") << steps.join(u'\n');
    const Totals totals = totalsOf(snapshot, calls);
    parts << Tr::tr("%Ln call(s). Admitted: %1 tokens (%2). Processed: %3 (%4).", nullptr, totals.calls)
                 .arg(formatCount(totals.admitted), nameOf(totals.admittedBasis), formatCount(totals.processed()),
                      nameOf(totals.inputBasis));
    return parts.join("\n\n") + u'\n';
}

} // namespace workset
