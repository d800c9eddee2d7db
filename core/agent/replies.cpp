#include "core/agent/replies.h"

#include "core/models/remote/text_calls.h"
#include "core/trace/request_blocks.h"

#include <QSet>

#include <ranges>

namespace workset {
namespace {

bool isToolCall(const Part& part)
{
    return part.type == PartType::ToolCall;
}

bool isSpoken(const Part& part)
{
    return part.type == PartType::Content && !part.content.bytes().trimmed().isEmpty();
}

/// Some servers give tool calls no id, or the same one in every reply. Results are paired by it, so it must be unique.
void giveUniqueIds(std::vector<Part>& reply, const Trace& trace, const History& history)
{
    QSet<QString> given{QString()};
    const auto isUsed = [&](const QString& id) {
        const auto hasIt = [&](const History::Item& item) {
            return trace.blocks[item.original].origin.toolCallId == id;
        };
        return given.contains(id) || std::ranges::any_of(history.turns, [&](const History::Turn& turn) {
                   return std::ranges::any_of(turn.reply, hasIt);
               });
    };
    for (Part& part : reply | std::views::filter(isToolCall)) {
        for (int n = 1; isUsed(part.toolCallId); ++n)
            part.toolCallId = QString("call_%1_%2").arg(numberOf(trace.calls.nextId())).arg(n);
        given.insert(part.toolCallId);
    }
}

void finishTimes(CallTimes& times, const Landing& landing)
{
    const Exchange& exchange = landing.exchange;
    if (!times.simulated) {
        times.ended = landing.ended;
        if (exchange.timeToFirstByte)
            times.firstByte = *times.started + *exchange.timeToFirstByte;
        return;
    }
    constexpr Millis toFirstByte = 800;
    constexpr Millis perByte = 5;
    times.ended = times.firstByte = *times.started + toFirstByte;
    for (const Part& part : exchange.reply.parts)
        *times.ended += part.content.bytes().size() * perByte;
}

void warnOfBadToolCalls(Journal& journal, CallId id, const std::vector<ToolDefinition>& tools, const Reply& reply)
{
    const auto number = qint64(numberOf(id));
    if (!journal.trace().calls[id].endpoint.isEmpty() && looksLikeToolCallInText(reply, tools))
        journal.note({.why = {Rule::ToolCallAsText, {number}}});
    for (const Part& part : reply.parts | std::views::filter(isToolCall)) {
        const Result<Json> arguments = Json::parse(part.content.bytes());
        if (!part.content.bytes().trimmed().isEmpty() && (!arguments || !arguments->isObject()))
            journal.note({.why = {Rule::MalformedArguments, {number, part.toolName}}});
    }
}

} // namespace

Snapshot withPreview(Journal journal, PlannedCall planned, const QByteArray& wireBytes)
{
    planned.call.status = CallStatus::Preview;
    journal.recorder().add(std::move(planned.call), planned.window, wireBytes);
    return journal.snapshot();
}

void recordReply(Journal& journal, PlannedCall planned, const std::vector<ToolDefinition>& tools, Landing landing)
{
    Call& call = planned.call;
    Exchange& exchange = landing.exchange;
    giveUniqueIds(exchange.reply.parts, journal.trace(), journal.history(call.agent));
    const CallId id = journal.trace().calls.nextId();
    const auto number = qint64(numberOf(id));
    for (const Part& part : exchange.reply.parts) {
        if (part.type == PartType::Content && !isSpoken(part) && part.echo.isEmpty())
            continue;
        Block block = blockOf(part, Role::Assistant);
        block.why = {call.model == QLatin1String(byHandModel) ? Rule::UserWrote : Rule::ModelWrote, {number}};
        call.reply.push_back(journal.recorder().add(std::move(block)));
    }
    call.status = exchange.fault == ModelFault::None        ? CallStatus::Ok
                  : exchange.fault == ModelFault::Cancelled ? CallStatus::Cancelled
                                                            : CallStatus::Failed;
    call.finish = exchange.reply.finish;
    call.error = exchange.error;
    call.reported = exchange.reply.usage;
    finishTimes(call.times, landing);
    journal.recorder().add(call, planned.window, exchange.requestBytes);
    if (const CallFigures figures = journal.snapshot().figures[id]; figures.promptCut)
        journal.note({.why = {Rule::PromptCut, {number, figures.window, figures.expected}}});

    // A broken or empty reply stays in the trace but not in the history, so the call can simply be made again.
    if (call.role == CallRole::Side || call.status != CallStatus::Ok ||
        (!callsTools(exchange.reply) && !saysAnything(exchange.reply)))
        return;
    for (const BlockId block : call.reply)
        journal.append(call.agent, Entry{.block = block, .call = id});
    warnOfBadToolCalls(journal, id, tools, exchange.reply);
}

bool callsTools(const Reply& reply)
{
    return std::ranges::any_of(reply.parts, isToolCall);
}

bool saysAnything(const Reply& reply)
{
    return std::ranges::any_of(reply.parts, isSpoken);
}

} // namespace workset
