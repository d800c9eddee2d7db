#include "core/capture/import/claude_code_side_calls.h"

#include "core/base/tr.h"
#include "core/capture/import/claude_code_windows.h"
#include "core/capture/import/log_file.h"

namespace workset {
namespace {

CallPurpose purposeOfClaudeSource(const QString& source)
{
    return source.contains("compact") ? CallPurpose::Compaction
           : source.contains("title") ? CallPurpose::Title
                                      : CallPurpose::Other;
}

} // namespace

bool ClaudeSideCalls::add(const Json& record)
{
    const QByteArray type = record["type"].utf8();
    if (type != "attachment" && type != "user" && type != "assistant")
        return false;
    const QString uuid = record["uuid"].string();
    if (!uuid.isEmpty() && m_rows.contains(uuid))
        return true;
    const size_t index = callOf(record);
    if (!uuid.isEmpty())
        m_rows.insert(uuid, index);
    Call& side = m_calls[index];
    const Json attachment = record["attachment"];
    if (attachment.contains("source"))
        side.call.purpose = purposeOfClaudeSource(attachment["source"].string());

    if (const Json sent = attachment["sent"]; sent.isObject()) {
        applyClaudeSettings(side.call, sent);
        side.call.times.started = timeFrom(record["timestamp"]);
        for (const Json& run : sent["from"]["runs"].items()) {
            if (run["agentId"].view() != "model-calls")
                side.lastRow = run["last"].string();
        }
    }
    if (const Json came = attachment["came"]; came.isObject()) {
        side.requestId = came["requestId"].string();
        side.call.usage = billedUsageFrom(Api::Anthropic, came["usage"]);
        side.call.times.ended = timeFrom(record["timestamp"]);
        if (!side.call.usage.own && !came["isAnswered"].boolean().value_or(false))
            side.call.error = Tr::tr("No answer came.");
    }
    if (std::vector<Part> parts = claudeParts(record["message"]["content"]); type == "assistant")
        mergeClaudeReply(side.call.reply, parts);
    else if (!parts.empty())
        side.messages.push_back({Role::User, std::move(parts)});
    return true;
}

size_t ClaudeSideCalls::callOf(const Json& record)
{
    const Json attachment = record["attachment"];
    if (!m_calls.empty() && !attachment.contains("sent")) {
        const size_t index = m_rows.value(record["parentUuid"].string(), m_calls.size() - 1);
        if (!attachment.contains("came") || !m_calls[index].call.usage.own)
            return index;
    }
    m_calls.push_back({.call = {.purpose = CallPurpose::Other}});
    return m_calls.size() - 1;
}

std::vector<ClaudeSideCalls::Call> ClaudeSideCalls::take()
{
    std::erase_if(m_calls, [](const Call& side) { return !side.call.usage.own && !side.call.times.ended; });
    m_rows.clear();
    return std::exchange(m_calls, {});
}

void warnOfUnloggedUsage(const Json& costState, std::optional<Millis> until, SessionLog& log)
{
    std::array<Tokens, 4> beyond{};
    const auto add = [&](const Usage& usage, int sign) {
        const std::array counts{usage.fresh, usage.cacheWrite.value_or(0), usage.cacheRead.value_or(0), usage.output};
        for (size_t at = 0; at < counts.size(); ++at)
            beyond[at] += sign * counts[at];
    };
    for (const auto& [model, used] : costState["modelUsage"].members()) {
        const Json usage = Json::object({{"input_tokens", used["inputTokens"]},
                                         {"cache_creation_input_tokens", used["cacheCreationInputTokens"]},
                                         {"cache_read_input_tokens", used["cacheReadInputTokens"]},
                                         {"output_tokens", used["outputTokens"]}});
        add(usageFrom(Api::Anthropic, usage).value_or(Usage()), 1);
    }
    for (const LoggedCall& call : log.calls) {
        if (until && call.times.started >= until)
            continue;
        add(call.usage.own.value_or(Usage()), -1);
        for (const BilledUsage::Extra& extra : call.usage.extras)
            add(extra.usage, -1);
    }
    if (std::ranges::max(beyond) <= 0)
        return;
    const auto figure = [&](size_t at) { return formatCount(std::max<Tokens>(0, beyond[at])); };
    log.warn(Tr::tr("Claude Code counted more tokens than its logged calls hold: %1 fresh input, %2 cache write, %3 "
                    "cache read and %4 output. It does not log some calls, such as the one for a title. They are not "
                    "in the totals.")
                 .arg(figure(0), figure(1), figure(2), figure(3)));
}

} // namespace workset
