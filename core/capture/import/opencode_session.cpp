#include "core/capture/import/agent_chain.h"
#include "core/capture/import/log_file.h"
#include "core/capture/import/opencode.h"
#include "core/wire/images.h"

#include <QFileInfo>

#include <set>

namespace workset::opencode {
namespace {

/// The log does not hold the notes that are sent in place of such results.
constexpr auto clearedResult = "[OpenCode sent a short note in place of this old result]";
constexpr auto interruptedResult = "[OpenCode sent a short note that this tool did not finish]";

/// The parts of a reply that came from one call. Older versions put several in one message.
struct Step {
    std::vector<Json> parts;
    bool hasStarted = false;
    /// The part that ended it, with its usage.
    Json finish;
};

std::vector<Step> stepsOf(const StoredMessage& message)
{
    std::vector<Step> steps(1);
    for (const StoredPart& part : message.parts) {
        const QByteArray type = part.data["type"].utf8();
        if (type.startsWith("step-") && !steps.back().finish.isNull())
            steps.emplace_back();
        if (type == "step-start")
            steps.back().hasStarted = true;
        else if (type == "step-finish")
            steps.back().finish = part.data;
        else
            steps.back().parts.push_back(part.data);
    }
    return steps;
}

/// Counts are zero until the reply has ended.
std::optional<Usage> usageIn(const Json& tokens)
{
    std::optional<Usage> usage =
        usageFrom(Api::Anthropic,
                  Json::object({{"input_tokens", tokens["input"]},
                                {"output_tokens", tokens["output"]},
                                {"cache_read_input_tokens", tokens["cache"]["read"]},
                                {"cache_creation_input_tokens", tokens["cache"]["write"]},
                                {"output_tokens_details", Json::object({{"thinking_tokens", tokens["reasoning"]}})}}));
    if (!usage)
        return std::nullopt;
    // Reasoning is counted apart, except by older versions, whose total then shows it.
    if (tokens["total"].integer() != usage->input() + usage->output)
        usage->output += usage->reasoning.value_or(0);
    return usage->input() + usage->output > 0 ? usage : std::nullopt;
}

QString errorIn(const Json& error)
{
    const Json message = error["data"]["message"];
    return message.isString() ? message.string() : error["name"].string();
}

Finish finishOf(const QByteArray& reason)
{
    if (reason == "length")
        return Finish::OutputLimit;
    if (reason == "content-filter")
        return Finish::Refused;
    return reason == "stop" || reason == "tool-calls" ? Finish::Complete : Finish::Other;
}

std::vector<Part> replyOf(const Step& step)
{
    std::vector<Part> reply;
    for (const Json& part : step.parts) {
        const QByteArray type = part["type"].utf8();
        if (type == "tool") {
            const Json input = part["state"]["input"];
            reply.push_back({.type = PartType::ToolCall,
                             .content = Content::text(input.isNull() ? "{}" : input.dump()),
                             .toolCallId = part["callID"].string(),
                             .toolName = part["tool"].string()});
        } else if ((type == "text" || type == "reasoning") && !part["text"].view().empty()) {
            reply.push_back({.type = type == "text" ? PartType::Content : PartType::Reasoning,
                             .content = Content::text(part["text"].utf8())});
        }
    }
    return reply;
}

/// Old results are cleared at a time that the log gives.
void addResult(std::vector<Part>& results, const Json& tool, Millis now)
{
    const Json state = tool["state"];
    const std::optional<Millis> cleared = timeFrom(state["time"]["compacted"]);
    Part result{.type = PartType::ToolResult, .toolCallId = tool["callID"].string()};
    std::vector<Json> attachments;
    if (cleared && *cleared <= now) {
        result.content = Content::text(clearedResult);
    } else if (state["output"].isString()) {
        result.content = Content::text(state["output"].utf8());
        attachments = state["attachments"].items();
    } else if (state["metadata"]["interrupted"].boolean() == true && state["metadata"]["output"].isString()) {
        result.content = Content::text(state["metadata"]["output"].utf8());
    } else {
        result.content =
            Content::text(state["error"].isString() ? state["error"].utf8() : QByteArray(interruptedResult));
        result.isError = true;
    }
    results.push_back(result);
    for (const Json& attachment : attachments) {
        if (const std::optional<Content> image = imageFromDataUrl(attachment["url"].utf8()))
            results.push_back({.content = *image, .toolCallId = result.toolCallId});
    }
}

bool isSummary(const StoredMessage& message)
{
    return message.info["summary"].boolean() == true;
}

/// A reply that failed is left out of later requests, unless the user cut it short.
bool isResent(const StoredMessage& message)
{
    const Json error = message.info["error"];
    return error.isNull() || error["name"].view() == "MessageAbortedError";
}

class SessionReader {
public:
    SessionReader(const std::vector<StoredMessage>& messages, LoggedAgentId agent, SessionLog& log)
        : m_messages(messages), m_agent(agent), m_log(log), m_chain(log, agent, unloggedPrompt())
    {}

    References read(const std::stop_token& stop)
    {
        for (size_t index = 0; index < m_messages.size() && !stop.stop_requested(); ++index) {
            const StoredMessage& message = m_messages[index];
            const QString role = message.info["role"].string();
            if (role != "user" && role != "assistant") {
                m_skipped.addUnknown(message.place, role);
                continue;
            }
            m_indexes.insert(message.id, index);
            for (const StoredPart& part : message.parts)
                inspect(part);
            if (role == "assistant")
                readReply(message);
            else
                send(message);
            m_window.push_back(index);
            if (isSummary(message) && !message.info["finish"].isNull() && message.info["error"].isNull())
                compact(index);
        }
        m_skipped.report(m_log);
        return m_references;
    }

private:
    void inspect(const StoredPart& stored)
    {
        static const QStringList known{"text", "reasoning", "tool",  "step-start", "step-finish", "patch",
                                       "file", "snapshot",  "agent", "compaction", "subtask",     "retry"};
        const Json& part = stored.data;
        const QString type = part["type"].string();
        const Json state = part["state"];
        if (!known.contains(type))
            m_skipped.addUnknown(stored.place, type);
        if (type == "retry") {
            m_log.events.push_back(
                {EventKind::Retry, {Rule::CallFailed, {errorIn(part["error"])}}, timeFrom(part["time"]["created"])});
        }
        if (const QString child = state["metadata"]["sessionId"].string(); !child.isEmpty()) {
            m_references.spawned.try_emplace(
                child, LoggedAgent{state["input"]["subagent_type"].string(), part["callID"].string()});
        }
        if (const QString path = state["metadata"]["outputPath"].string(); !path.isEmpty())
            m_references.savedOutputs.insert(QFileInfo(QString(path).replace(u'\\', u'/')).fileName());
        if (const std::optional<Millis> cleared = timeFrom(state["time"]["compacted"]))
            m_clearings.insert(*cleared);
    }

    void readReply(const StoredMessage& message)
    {
        const Json& info = message.info;
        const CallTimes times{.started = timeFrom(info["time"]["created"]),
                              .ended = timeFrom(info["time"]["completed"])};
        m_now = times.started.value_or(m_now);
        if (!m_clearings.empty() && *m_clearings.begin() <= m_now) {
            m_clearings.erase(m_clearings.begin(), m_clearings.upper_bound(m_now));
            resend();
        }
        const std::vector<Step> steps = stepsOf(message);
        for (const Step& step : steps) {
            std::optional<Usage> usage = usageIn(step.finish["tokens"]);
            if (!usage && steps.size() == 1)
                usage = usageIn(info["tokens"]);
            const QString error = usage || &step != &steps.back() ? QString() : errorIn(info["error"]);
            // A command that the user ran is stored as a reply too, and so is a call that has not begun.
            if (usage || step.hasStarted || !error.isEmpty()) {
                LoggedCall& call = isSummary(message) ? addCompactionCall() : m_chain.addTurn();
                call.model = info["modelID"].string();
                call.reply = replyOf(step);
                call.finish = finishOf((step.finish.isNull() ? info["finish"] : step.finish["reason"]).utf8());
                call.error = error;
                call.usage.own = usage;
                call.times = times;
            }
            sendStep(message, step);
        }
    }

    /// Its request is the history flattened into one text, which the log lacks.
    LoggedCall& addCompactionCall()
    {
        m_log.calls.push_back({.agent = m_agent, .purpose = CallPurpose::Compaction});
        return m_log.calls.back();
    }

    /// The summary comes first, and then what was kept, which the log has before it.
    void compact(size_t summary)
    {
        const size_t request = m_indexes.value(m_messages[summary].info["parentID"].string(), summary);
        size_t kept = request;
        for (const StoredPart& part : m_messages[request].parts)
            kept = m_indexes.value(part.data["tail_start_id"].string(), kept);
        m_window = {summary};
        for (; kept < summary; ++kept)
            m_window.push_back(kept);
        m_chain.noteCompaction();
        resend();
    }

    void resend()
    {
        m_chain.rewind(0);
        for (const size_t index : m_window)
            send(m_messages[index]);
    }

    void send(const StoredMessage& message)
    {
        if (message.info["role"].view() == "assistant") {
            for (const Step& step : stepsOf(message))
                sendStep(message, step);
        } else if (message.info["role"].view() == "user") {
            for (const StoredPart& part : message.parts)
                sendUserPart(part.data);
        }
    }

    void sendUserPart(const Json& part)
    {
        if (part["type"].view() == "text" && part["ignored"].boolean() != true) {
            m_chain.add({Role::User, {{.content = Content::text(part["text"].utf8())}}},
                        part["synthetic"].boolean() == true ? MessageNature::Reminder : MessageNature::Unstated);
        } else if (const std::optional<Content> image = imageFromDataUrl(part["url"].utf8())) {
            m_chain.add({Role::User, {{.content = *image}}});
        }
    }

    void sendStep(const StoredMessage& message, const Step& step)
    {
        if (!isResent(message))
            return;
        m_chain.add({Role::Assistant, replyOf(step)},
                    isSummary(message) ? MessageNature::Summary : MessageNature::Unstated);
        std::vector<Part> results;
        for (const Json& part : step.parts) {
            if (part["type"].view() == "tool")
                addResult(results, part, m_now);
        }
        m_chain.add({Role::User, std::move(results)});
    }

    const std::vector<StoredMessage>& m_messages;
    LoggedAgentId m_agent;
    SessionLog& m_log;
    AgentChain m_chain;
    References m_references;
    SkippedRecords m_skipped;
    QHash<QString, size_t> m_indexes;
    /// The messages that the next call is sent.
    std::vector<size_t> m_window;
    /// When results that are still shown whole will be cleared.
    std::set<Millis> m_clearings;
    Millis m_now = 0;
};

} // namespace

References addSession(const std::vector<StoredMessage>& messages, LoggedAgentId agent, SessionLog& log,
                      const std::stop_token& stop)
{
    return SessionReader(messages, agent, log).read(stop);
}

} // namespace workset::opencode
