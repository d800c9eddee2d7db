#include "core/lessons/watchful_script.h"

#include "core/base/tr.h"
#include "core/models/human/hand_command.h"
#include "core/models/script/scripted_model.h"

namespace workset {
namespace {

bool requestShows(const Request& request, const QString& text)
{
    const auto hasIt = [bytes = text.toUtf8()](const Part& part) { return part.content.bytes().contains(bytes); };
    return std::ranges::any_of(request.system, hasIt) || std::ranges::any_of(request.messages, [&](const Message& it) {
               return it.role != Role::Assistant && std::ranges::any_of(it.parts, hasIt);
           });
}

Exchange exchangeOfTurn(const ScriptTurn& turn, const Request& request)
{
    Exchange exchange;
    if (!turn.answer.isEmpty())
        exchange.reply.parts.push_back(textPart(turn.answer));
    for (const QString& command : turn.commands) {
        const Result<Reply> reply = parseHandCommand(command, request.tools);
        if (!reply)
            return {.fault = ModelFault::Other, .error = command + ": " + reply.error().message};
        std::ranges::copy(reply->parts, std::back_inserter(exchange.reply.parts));
    }
    return exchange;
}

} // namespace

Exchange WatchfulScript::complete(const Request& request, const CallObserver&)
{
    while (m_next < m_turns.size()) {
        const ScriptTurn& turn = m_turns[m_next++];
        if ((turn.ifSees.isEmpty() || requestShows(request, turn.ifSees)) &&
            (turn.unlessSees.isEmpty() || !requestShows(request, turn.unlessSees)))
            return exchangeOfTurn(turn, request);
    }
    return {.fault = ModelFault::Other,
            .error = Tr::tr("The script has no reply left; it had %1.").arg(m_turns.size())};
}

} // namespace workset
