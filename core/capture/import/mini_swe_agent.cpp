#include "core/base/tr.h"
#include "core/capture/import/agent_chain.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/log_file.h"
#include "core/wire/codec.h"

namespace workset {
namespace mini_swe_agent {
namespace {

/// With the Responses API, a reply is stored whole in the place of a message.
bool isWholeResponse(const Json& record)
{
    return record["object"].view() == "response";
}

/// What a record adds to later requests.
std::vector<Message> messagesIn(const Json& record)
{
    std::vector<Message> messages;
    if (isWholeResponse(record)) {
        for (const Json& item : record["output"].items())
            messages.push_back(messageFrom(Api::Responses, item));
    } else {
        const bool isItem = record.contains("type") || record["content"].at(0)["type"].view() == "input_text";
        messages.push_back(messageFrom(isItem ? Api::Responses : Api::Chat, record));
    }
    return messages;
}

std::optional<Usage> usageIn(const Json& reported)
{
    std::optional<Usage> usage = usageFrom(reported.contains("prompt_tokens") ? Api::Chat : Api::Responses, reported);
    // LiteLLM passes Anthropic's cache writes on in a field of their own, and counts them within the prompt.
    const Tokens written = reportedCount(reported["cache_creation_input_tokens"]).value_or(0);
    if (usage && !usage->cacheWrite && written > 0 && written <= usage->fresh) {
        usage->cacheWrite = written;
        usage->fresh -= written;
    }
    return usage;
}

/// A reply that could not be parsed is billed and dropped; its response is kept on the message that complains.
void addCall(AgentChain& chain, const Json& record, const Json& config)
{
    const Json response = isWholeResponse(record) ? record : record["extra"]["response"];
    const Reply reply =
        codecFor(response.contains("output") ? Api::Responses : Api::Chat).decodeReply(response.dump()).reply;
    LoggedCall& call = chain.addTurn();
    call.model = (response["model"].isString() ? response["model"] : config["model_name"]).string();
    call.reply = reply.parts;
    if (call.reply.empty() && record["role"].view() == "assistant")
        call.reply = messagesIn(record).front().parts;
    call.finish = reply.finish;
    call.usage.own = usageIn(response["usage"]);
    call.times.started = timeFrom(response[response.contains("created") ? "created" : "created_at"]);
    call.times.ended = timeFrom(record.contains("timestamp") ? record["timestamp"] : record["extra"]["timestamp"]);
    if (call.times.ended && call.times.ended < call.times.started)
        call.times.started.reset();
}

bool usesTools(const std::vector<Json>& records)
{
    return std::ranges::any_of(records, [](const Json& record) {
        return record["tool_calls"].size() > 0 || record["type"].view() == "function_call_output" ||
               isWholeResponse(record);
    });
}

bool recognises(const FileHead& head)
{
    const Json document = head.isOneDocument ? head.records.front() : Json();
    return document["trajectory_format"].utf8().startsWith("mini-swe-agent") ||
           (document["messages"].isArray() &&
            (document["info"].contains("mini_version") || document["info"].contains("model_stats")));
}

Result<SessionLog> read(const FileHead& head, const ImportOptions& options)
{
    const Json& document = head.records.front();
    if (!document["messages"].isArray())
        return Error{Tr::tr("%1 has no list of messages.").arg(head.path)};
    const Json info = document["info"];
    SessionLog log{.recording = {"mini-swe-agent", info["mini_version"].string(), document["instance_id"].string(),
                                 info["config"]["environment"]["cwd"].string()}};
    const std::vector<Json> records = document["messages"].items();
    const bool hasSystem = !records.empty() && records.front()["role"].view() == "system";
    AgentChain chain(log, {},
                     {.system = hasSystem ? messagesIn(records.front()).front().parts : std::vector<Part>(),
                      .missing = usesTools(records) ? Tr::tr("Tools") : QString()});

    SkippedRecords skipped;
    static const QStringList roles{"system", "developer", "user", "assistant", "tool"};
    for (size_t index = hasSystem ? 1 : 0; index < records.size() && !options.stop.stop_requested(); ++index) {
        const Json& record = records[index];
        const QString role = record["role"].string();
        if (role == "assistant" || isWholeResponse(record) || !record["extra"]["response"].isNull())
            addCall(chain, record, info["config"]["model"]);
        if (roles.contains(role) || isWholeResponse(record) || record["type"].view() == "function_call_output") {
            for (Message& message : messagesIn(record))
                chain.add(std::move(message));
        } else if (role != "exit") {
            skipped.addUnknown(Tr::tr("message %1").arg(index + 1), role);
        }
    }
    skipped.report(log);
    if (const qint64 made = info["model_stats"]["api_calls"].integer().value_or(0); made > qint64(log.calls.size()))
        log.warn(Tr::tr("The agent made %1 calls, and the trajectory holds %2.").arg(made).arg(log.calls.size()));
    return log;
}

} // namespace
} // namespace mini_swe_agent

const Importer miniSweAgentImporter{mini_swe_agent::recognises, mini_swe_agent::read};

} // namespace workset
