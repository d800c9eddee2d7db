#include "core/capture/transcript/logged_window.h"

#include "core/base/json.h"
#include "core/trace/request_blocks.h"

#include <ranges>

namespace workset {
namespace {

size_t keyOfSent(const Block& block)
{
    return qHashMulti(0, int(block.kind), block.content.digest(), block.origin.toolCallId, block.isError);
}

QString folderStatedIn(const LoggedCall& call, const SessionLog& log)
{
    std::vector<Part> parts;
    for (LoggedMessageId id = call.lastMessage; id; id = log.messages[id].previous)
        std::ranges::copy(log.messages[id].message.parts, std::back_inserter(parts));
    if (call.prompt)
        std::ranges::copy(log.prompts[call.prompt].system, std::back_inserter(parts));
    for (const Part& part : parts | std::views::reverse) {
        if (QString folder = part.type == PartType::Content ? statedFolder(part.content.bytes()) : QString();
            !folder.isEmpty())
            return folder;
    }
    return {};
}

/// Whether the new block stands where the old one stood.
bool replaces(const Block& fresh, const Block& old)
{
    if (!old.origin.toolCallId.isEmpty())
        return fresh.origin.toolCallId == old.origin.toolCallId && fresh.answersToolCall() == old.answersToolCall();
    return fresh.kind == old.kind && !old.origin.label.isEmpty() && fresh.origin.label == old.origin.label;
}

} // namespace

/// Places the parts of one request, taking blocks from those that the request before had.
class LoggedWindow::Builder {
public:
    Builder(const SessionLog& log, LoggedPromptId prompt, BlockPlace place, Recorder& recorder, BlockMaker& maker)
        : m_log(log), m_prompt(prompt), m_place(place), m_recorder(recorder), m_maker(maker),
          m_firstNew(recorder.trace().blocks.nextId())
    {}

    void release(std::vector<Placed>& placed, size_t from)
    {
        for (size_t i = from; i < placed.size(); ++i)
            m_released.emplace(placed[i].key, placed[i].slot.block);
        placed.resize(from);
    }

    void setInherited(bool isInherited) { m_place.isInherited = isInherited; }

    void expect(const std::vector<BlockId>& reply)
    {
        for (const BlockId block : reply)
            m_reply.emplace(keyOfSent(m_recorder.trace().blocks[block]), block);
    }

    void addPrompt(const LoggedPrompt& prompt, std::vector<Placed>& head)
    {
        const auto add = [&](const Block& block, Opens opens) {
            const BlockId known = take(m_released, keyOfSent(block));
            head.push_back({{known ? known : m_recorder.add(block), Role::System, opens}, keyOfSent(block)});
        };
        if (!prompt.missing.isEmpty()) {
            // Two agents' unknown prompts must not pass for the same prefix.
            const QString owner = m_place.isSideCall ? QString::number(m_recorder.trace().calls.size())
                                                     : m_recorder.trace().agents[m_place.agent].name;
            add({.kind = BlockKind::Unlogged,
                 .content = Content::of(ContentType::Absent, {}, owner, {}, 0),
                 .origin = {.label = "Not in the log: " + prompt.missing},
                 .why = {Rule::NotInLog}},
                Opens::Message);
        }
        for (const ToolDefinition& tool : prompt.tools)
            add(toolBlock(tool, {Rule::HarnessTool}), Opens::Part);
        addMessage({.message = {Role::System, prompt.system}}, head);
    }

    void addMessage(const LoggedMessage& logged, std::vector<Placed>& placed)
    {
        const Role role = logged.message.role;
        Opens opens = logged.joinsPrevious && !placed.empty() ? Opens::Part : Opens::Message;
        for (const Part& sent : logged.message.parts) {
            const ToolDefinition* loaded = toolReferredTo(sent);
            const Part whole = loaded ? Part{.content = toolBlock(*loaded).content} : sent;
            const std::vector<TextSpan> spans =
                loaded
                    ? std::vector<TextSpan>{{{}, MessageNature::Skill, "Tool " + loaded->name + ", loaded on demand"}}
                    : spansOf(whole, logged);
            for (const TextSpan& span : spans) {
                Part part = opens == Opens::Span ? Part() : whole;
                if (spans.size() > 1)
                    part.content = Content::text(span.text.toByteArray());
                placed.push_back(placeSpan(part, span, role));
                placed.back().slot.opens = std::exchange(opens, Opens::Span);
            }
            opens = Opens::Part;
        }
    }

    std::vector<Decision> departures() const
    {
        const Trace& trace = m_recorder.trace();
        std::vector<Decision> decisions;
        for (const auto& [key, block] : m_released)
            decisions.push_back({{m_place.followsCompaction ? Rule::LeftByCompaction : Rule::LeftUnexplained}, block});
        std::ranges::sort(decisions, {}, &Decision::block);
        for (Decision& decision : decisions) {
            for (BlockId id = m_firstNew; trace.blocks.contains(id) && !decision.replacement; ++id.value) {
                if (replaces(trace.blocks[id], trace.blocks[decision.block]) &&
                    trace.blocks[id].content.type() != ContentType::Absent)
                    decision = {{Rule::HarnessRewrote}, decision.block, id};
            }
        }
        return decisions;
    }

private:
    using Pool = std::multimap<size_t, BlockId>;

    static BlockId take(Pool& pool, size_t key)
    {
        const auto found = pool.lower_bound(key);
        return found != pool.end() && found->first == key ? pool.extract(found).mapped() : BlockId();
    }

    /// The provider puts a deferred tool's definition in the place of a reference to it.
    const ToolDefinition* toolReferredTo(const Part& part) const
    {
        if (!m_prompt || part.content.type() != ContentType::Opaque || !part.content.bytes().contains("tool_reference"))
            return nullptr;
        const Result<Json> reference = Json::parse(part.content.bytes());
        const std::vector<ToolDefinition>& deferred = m_log.prompts[m_prompt].deferredTools;
        const auto found = std::ranges::find(deferred, reference ? (*reference)["tool_name"].string() : QString(),
                                             &ToolDefinition::name);
        return found == deferred.end() ? nullptr : &*found;
    }

    std::vector<TextSpan> spansOf(const Part& part, const LoggedMessage& logged) const
    {
        const QByteArrayView text = part.content.bytes();
        const bool isText = part.content.type() == ContentType::Text;
        if (isText && part.type == PartType::ToolResult)
            return splitResult(text);
        // What stood as one block before, such as a summary, stays one.
        if (m_released.contains(keyOfSent(blockOf(part, logged.message.role))))
            return {{text}};
        if (m_place.followsCompaction && logged.message.role != Role::System && m_maker.holdsSummary(part.content))
            return {{text, MessageNature::Summary}};
        if (!isText || logged.message.role == Role::Assistant || logged.nature == MessageNature::Summary)
            return {{text, logged.nature, logged.label}};
        std::vector<TextSpan> spans = splitPrompt(text);
        for (TextSpan& span : spans) {
            if (span.nature == MessageNature::Unstated)
                span = {span.text, logged.nature, logged.label};
        }
        return spans;
    }

    Placed placeSpan(const Part& part, const TextSpan& span, Role role)
    {
        const size_t sent = keyOfSent(blockOf(part, role));
        // Other APIs' echoes are item ids, which a harness may leave out without changing the prompt.
        const size_t key = part.echo.format() == "gemini" ? qHashMulti(sent, part.echo.digest()) : sent;
        BlockId block = take(m_released, key);
        if (!block)
            block = take(m_reply, sent);
        if (!block) {
            BlockPlace place = m_place;
            place.role = role;
            block = m_maker.make(part, span, place, m_log);
        }
        return {{block, role}, key};
    }

    const SessionLog& m_log;
    LoggedPromptId m_prompt;
    BlockPlace m_place;
    Recorder& m_recorder;
    BlockMaker& m_maker;
    BlockId m_firstNew;
    Pool m_released;
    Pool m_reply;
};

std::vector<Decision> LoggedWindow::moveTo(const LoggedCall& call, const SessionLog& log, const BlockPlace& place,
                                           Recorder& recorder, BlockMaker& maker)
{
    std::vector<LoggedMessageId> added;
    for (LoggedMessageId id = call.lastMessage;; id = log.messages[id].previous) {
        while (!m_path.empty() && id < m_path.back().first)
            m_path.pop_back();
        if (!id || (!m_path.empty() && m_path.back().first == id))
            break;
        added.push_back(id);
    }
    if (maker.folder().isEmpty() && !place.previous)
        maker.suggestFolder(folderStatedIn(call, log));
    Builder builder(log, call.prompt, place, recorder, maker);
    builder.release(m_body, m_path.empty() ? 0 : m_path.back().second);
    builder.expect(m_reply);
    if (!call.prompt || call.prompt != m_prompt) {
        builder.release(m_head, 0);
        const LoggedPrompt unknown{.missing = call.lastMessage ? QString("System prompt and tools")
                                                               : QString("The whole request")};
        builder.addPrompt(call.prompt ? log.prompts[call.prompt] : unknown, m_head);
        m_prompt = call.prompt;
        m_startsUnlogged = !call.prompt || !log.prompts[call.prompt].missing.isEmpty();
    }
    // A subagent that starts with an assistant's words was forked, and only its last message is its task.
    const bool isFork = !place.previous && place.agent != mainAgent && !place.isSideCall &&
                        std::ranges::any_of(added, [&](LoggedMessageId id) {
                            return log.messages[id].message.role == Role::Assistant;
                        });
    for (const LoggedMessageId id : added | std::views::reverse) {
        builder.setInherited(isFork && id != call.lastMessage);
        builder.addMessage(log.messages[id], m_body);
        m_path.emplace_back(id, m_body.size());
    }
    return builder.departures();
}

std::vector<Slot> LoggedWindow::blocks() const
{
    std::vector<Slot> window;
    window.reserve(m_head.size() + m_body.size());
    for (const std::vector<Placed>* section : {&m_head, &m_body})
        std::ranges::transform(*section, std::back_inserter(window), &Placed::slot);
    return window;
}

std::vector<PlacedMark> LoggedWindow::placed(const std::vector<LoggedMark>& marks) const
{
    const std::vector<Slot> window = blocks();
    std::vector<qint32> itemEnds;
    for (qint32 i = 0; i < qint32(window.size()); ++i) {
        if (window[i].opens == Opens::Span)
            itemEnds.back() = i;
        else if (i > 0 || !m_startsUnlogged)
            itemEnds.push_back(i);
    }
    std::vector<PlacedMark> result;
    for (const LoggedMark& mark : marks) {
        if (mark.item >= 0 && mark.item < qint32(itemEnds.size()))
            result.push_back({itemEnds[mark.item], mark.mark});
    }
    return result;
}

LoggedWindow LoggedWindow::headOnly() const
{
    LoggedWindow window;
    window.m_prompt = m_prompt;
    window.m_startsUnlogged = m_startsUnlogged;
    window.m_head = m_head;
    return window;
}

bool LoggedWindow::isContinuedBy(const LoggedCall& call, const SessionLog& log) const
{
    if (!call.prompt || !m_prompt || log.prompts[call.prompt].tools != log.prompts[m_prompt].tools)
        return false;
    LoggedMessageId first = call.lastMessage;
    while (first && log.messages[first].previous)
        first = log.messages[first].previous;
    return !m_path.empty() && m_path.front().first == first;
}

} // namespace workset
