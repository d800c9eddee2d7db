#include "core/capture/traffic/traffic_log.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/traffic/credentials.h"

namespace workset {
namespace {

void appendKey(QByteArray& key, const Part& part)
{
    const std::array digests{part.content.digest(), part.echo.digest()};
    key.append(reinterpret_cast<const char*>(digests.data()), sizeof digests);
    key.append(char(part.type)).append(char(part.isError)).append(part.toolCallId.toUtf8()).append('\0');
}

QString at(const QString& place, const QString& problem)
{
    return place.isEmpty() ? problem : place + ": " + problem;
}

QString failureOf(const HttpExchange& exchange, const DecodedReply& reply)
{
    constexpr int firstRedirect = 300;
    if (exchange.status >= firstRedirect) {
        return QString("HTTP %1: %2")
            .arg(QString::number(exchange.status), errorFrom(exchange.status, exchange.responseBody).message);
    }
    if (reply.error)
        return reply.error->message.isEmpty() ? Tr::tr("the server sent an error") : reply.error->message;
    if (reply.state == ReplyState::Whole)
        return {};
    if (!exchange.failure.isEmpty())
        return exchange.failure;
    if (exchange.status == 0)
        return Tr::tr("no answer came");
    return reply.state == ReplyState::Cut ? Tr::tr("the reply was cut short") : QString();
}

/// Takes the marks off a request's items, and counts the items.
template <class Item>
void takeMarks(std::vector<Item>& items, qint32& count, std::vector<LoggedMark>& marks)
{
    for (Item& item : items) {
        if (item.mark)
            marks.push_back({count, *std::exchange(item.mark, std::nullopt)});
        ++count;
    }
}

} // namespace

void TrafficLog::add(const HttpExchange& exchange)
{
    const QString path = exchange.url.path();
    const std::optional<Api> api = apiOfPath(path);
    if (!api || exchange.method != "POST")
        return;
    if (path.endsWith("_tokens") || path.endsWith(":countTokens")) {
        m_log.events.push_back({EventKind::TokenCount, {Rule::CountedTokens}, exchange.times.started});
        return;
    }
    const Credentials credentials(exchange);
    const QByteArray bytes = credentials.masked(exchange.requestBody);
    if (bytes != exchange.requestBody && !std::exchange(m_hasMasked, true)) {
        warn(at(
            exchange.place,
            Tr::tr("the request's own key or cookie is also in its prompt. It is masked here, but the model saw it.")));
    }
    const Result<Json> body = Json::parseMending(bytes);
    Result<WireCall> wire = body ? readRequest(*api, *body, exchange.url, exchange.requestHeaders) : body.error();
    if (!wire) {
        const QString problem = bytes.isEmpty() ? Tr::tr("it has no body") : wire.error().message;
        return warn(at(exchange.place, Tr::tr("a request was skipped: %1").arg(problem)));
    }
    DecodedReply reply = codecFor(*api).decodeReply(exchange.responseBody);
    for (Part& part : reply.reply.parts) {
        if (part.content.type() != ContentType::Image)
            part.content = Content::of(part.content.type(), credentials.masked(part.content.bytes()),
                                       part.content.format(), part.content.pixels(), part.content.statedTokens());
    }
    adoptReply(*wire, *api, reply);
    wire->call.error = oneLine(credentials.maskedMessage(failureOf(exchange, reply)), 400);
    if (wire->call.error.isEmpty() && reply.state == ReplyState::Unrecognised)
        warn(at(exchange.place, Tr::tr("the reply is missing or could not be read, so its usage is simulated")));
    wire->call.times = exchange.times;
    wire->call.wire = bytes;
    add(*std::move(wire), exchange.place);
}

void TrafficLog::add(WireCall wire, const QString& place)
{
    const bool hasFailed = !wire.call.error.isEmpty();
    if (hasFailed || !m_failures.empty()) {
        const Digest body = digestOf(wire.call.wire);
        foldRetry(body);
        if (hasFailed)
            m_failures.push_back({body, m_nextSerial});
    }
    fillMissingIds(wire);
    const LoggedMessageId firstNew = m_log.messages.nextId();
    const std::vector<LoggedMessageId> path = store(wire, place);
    learnReplies(path);
    if (!hasFailed && wire.call.reply.empty())
        m_unanswered.insert(wire.call.lastMessage, {m_nextSerial, m_sorter.size()});
    if (hasFailed)
        wire.call.conversation = m_sorter.conversationOf(wire, path, m_log);
    else
        m_sorter.add(wire, path, firstNew, m_log);

    Recording& recording = m_log.recording;
    if (recording.harness.isEmpty())
        std::tie(recording.harness, recording.version) = std::tie(wire.hints.harness, wire.hints.version);
    if (recording.session.isEmpty())
        recording.session = wire.hints.session;
    m_log.calls.push_back(std::move(wire.call));
    m_serials.push_back(m_nextSerial++);
}

void TrafficLog::learnReplies(const std::vector<LoggedMessageId>& path)
{
    for (size_t i = 1; i < path.size() && !m_unanswered.isEmpty(); ++i) {
        const Message& message = m_log.messages[path[i]].message;
        if (message.role != Role::Assistant || !m_unanswered.contains(path[i - 1]))
            continue;
        const auto [serial, sorted] = m_unanswered.take(path[i - 1]);
        const auto index = size_t(std::ranges::lower_bound(m_serials, serial) - m_serials.begin());
        m_log.calls[index].reply = message.parts;
        m_sorter.learnReply(sorted, message.parts, m_log);
        m_isRevised = m_isRevised || index < m_settled;
    }
}

void TrafficLog::foldRetry(const Digest& body)
{
    const auto failure = std::ranges::find(m_failures, body, &Failure::body);
    if (failure == m_failures.end())
        return;
    const qsizetype index = std::ranges::find(m_serials, failure->serial) - m_serials.begin();
    const LoggedCall& failed = m_log.calls[size_t(index)];
    m_log.events.push_back({EventKind::Retry, {Rule::CallFailed, {failed.error}}, failed.times.started});
    m_isRevised = m_isRevised || size_t(index) < m_settled;
    m_log.calls.erase(m_log.calls.begin() + index);
    m_serials.erase(m_serials.begin() + index);
    m_failures.erase(failure);
}

std::vector<LoggedMessageId> TrafficLog::store(WireCall& wire, const QString& place)
{
    Request& request = wire.asked.request;
    StoredReply earlier;
    std::vector<LoggedMessageId> path;
    if (const QString& id = wire.asked.previousReplyId; m_replies.contains(id)) {
        earlier = m_replies.value(id);
        path = m_log.pathTo(intern(earlier.lastMessage, {Role::Assistant, earlier.reply}));
        request.system.insert(request.system.begin() + wire.hasOwnInstructions, earlier.lastingSystem.begin(),
                              earlier.lastingSystem.end());
    } else if (!id.isEmpty()) {
        earlier.missing = "Earlier turns, which the server kept";
        warn(at(place, Tr::tr("the request continues a reply that was not recorded")));
    }

    std::vector<LoggedMark> marks;
    qint32 items = 0;
    takeMarks(request.tools, items, marks);
    takeMarks(request.system, items, marks);
    for (const LoggedMessageId message : path)
        items += qint32(m_log.messages[message].message.parts.size());
    for (Message& message : request.messages) {
        takeMarks(message.parts, items, marks);
        if (!message.parts.empty())
            path.push_back(intern(path.empty() ? LoggedMessageId() : path.back(), std::move(message)));
    }
    wire.call.marks = std::move(marks);
    wire.call.lastMessage = path.empty() ? LoggedMessageId() : path.back();

    wire.call.prompt = intern(
        {std::move(request.tools), std::move(request.system), earlier.missing, std::move(wire.asked.deferredTools)});
    const std::vector<Part>& system = m_log.prompts[wire.call.prompt].system;
    if (!wire.replyId.isEmpty()) {
        m_replies.insert(wire.replyId, {wire.call.lastMessage,
                                        wire.call.reply,
                                        {system.begin() + wire.hasOwnInstructions, system.end()},
                                        earlier.missing});
    }
    return path;
}

LoggedMessageId TrafficLog::intern(LoggedMessageId previous, Message message)
{
    QByteArray key = QByteArray::number(previous.value) + ' ' + char(message.role);
    for (const Part& part : message.parts)
        appendKey(key, part);
    LoggedMessageId& id = m_messages[digestOf(key)];
    if (!id)
        id = m_log.messages.append({previous, std::move(message)});
    return id;
}

LoggedPromptId TrafficLog::intern(LoggedPrompt prompt)
{
    QByteArray key = prompt.missing.toUtf8();
    for (const ToolDefinition& tool : prompt.tools)
        key += '\0' + tool.name.toUtf8() + '\0' + tool.description.toUtf8() + '\0' + tool.schema;
    for (const ToolDefinition& tool : prompt.deferredTools)
        key += '\1' + tool.name.toUtf8();
    for (const Part& part : prompt.system)
        appendKey(key, part);
    LoggedPromptId& id = m_prompts[digestOf(key)];
    if (!id)
        id = m_log.prompts.append(std::move(prompt));
    return id;
}

bool TrafficLog::settle()
{
    ConversationSorter::Verdict verdict = m_sorter.verdict();
    auto sorted = verdict.owners.begin();
    for (size_t i = 0; i < m_log.calls.size(); ++i) {
        LoggedCall& call = m_log.calls[i];
        const CallOwner before{call.agent, call.purpose, call.conversation, call.followsCompaction};
        const bool isKnown = call.conversation >= 0;
        const CallOwner owner = call.error.isEmpty() ? *sorted++
                                : isKnown            ? verdict.conversations[size_t(call.conversation)]
                                                     : before;
        m_isRevised = m_isRevised || (i < m_settled && owner != before);
        call.agent = owner.agent;
        call.purpose = owner.purpose;
        call.conversation = owner.conversation;
        call.followsCompaction = owner.followsCompaction;
    }
    m_log.agents = std::move(verdict.agents);
    m_settled = m_log.calls.size();
    return std::exchange(m_isRevised, false);
}

} // namespace workset
