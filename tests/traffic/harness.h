#pragma once

#include "core/analysis/analyzer.h"
#include "core/analysis/ledger.h"
#include "core/capture/traffic/traffic.h"
#include "tests/support/testing.h"

// A made-up harness that speaks Anthropic's API, for writing traffic in a few lines.
namespace workset::testing {

inline Json textBlock(const QString& text)
{
    return Json::object({{"type", "text"}, {"text", text}});
}

inline Json toolUse(const QString& id, const QString& name, const Json& input = Json::object())
{
    return Json::object({{"type", "tool_use"}, {"id", id}, {"name", name}, {"input", input}});
}

inline Json toolResult(const QString& id, const QString& text)
{
    return Json::object({{"type", "tool_result"}, {"tool_use_id", id}, {"content", text}});
}

/// One agent's conversation.
struct Chat {
    QString system = "You fix bugs.";
    QStringList tools{"grep", "spawn"};
    HeaderList headers;
    std::vector<Json> messages;

    Chat& add(const char* role, const Json& block)
    {
        messages.push_back(Json::object({{"role", role}, {"content", Json::array({block})}}));
        return *this;
    }
    Chat& say(const QString& text) { return add("user", textBlock(text)); }
    Chat& result(const QString& id, const QString& text) { return add("user", toolResult(id, text)); }

    Json body() const
    {
        Json definitions = Json::array();
        for (const QString& name : tools)
            definitions.append(Json::object({{"name", name}, {"input_schema", Json::object()}}));
        return Json::object({{"model", "claude-haiku-4-5"},
                             {"system", system},
                             {"tools", definitions},
                             {"messages", Json::array(messages)}});
    }

    /// The next call, whose reply then joins the conversation.
    HttpExchange call(const Json& reply)
    {
        HttpExchange exchange{.url = QUrl("http://127.0.0.1:9/v1/messages"),
                              .requestHeaders = headers,
                              .requestBody = body().dump(),
                              .status = 200,
                              .responseBody = Json::object({{"content", Json::array({reply})}}).dump()};
        add("assistant", reply);
        return exchange;
    }
};

/// Each call's agent, or a side call's purpose, such as "main main title explore".
inline QString ownersIn(const Trace& trace)
{
    QStringList owners;
    for (const Call& call : trace.calls) {
        const QString name = call.role == CallRole::Side ? keyOf(call.purpose) : trace.agents[call.agent].name;
        owners.append(name + (call.followsCompaction ? QString("*") : QString()) +
                      (call.status == CallStatus::Failed ? QString("!") : QString()));
    }
    return owners.join(u' ');
}

/// The kinds of a call's blocks after its tools.
inline QString kindsIn(const Trace& trace, CallId call)
{
    QStringList kinds;
    for (const Slot& slot : trace.windowOf(call))
        kinds.append(keyOf(trace.blocks[slot.block].kind));
    kinds.removeAll(QString("tools"));
    return kinds.join(u' ');
}

inline const Block& lastBlockOf(const Trace& trace)
{
    return trace.blocks[trace.windowOf(trace.calls.lastId()).back().block];
}

} // namespace workset::testing
