#include "core/capture/transcript/block_maker.h"

#include "core/analysis/answer.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/capture/transcript/tool_results.h"
#include "core/trace/request_blocks.h"

#include <QRegularExpression>

namespace workset {
namespace {

bool isProvidersSummary(const Content& content)
{
    constexpr qsizetype head = 120;
    return content.type() == ContentType::Opaque && content.bytes().left(head).contains(R"("type":"compaction")");
}

/// The length of an instruction file, without the heading and the tags that a harness puts around it.
int linesUnderHeading(QByteArrayView text)
{
    QList<QByteArrayView> lines = splitLines(text);
    const auto isWrapping = [](QByteArrayView line) {
        line = line.trimmed();
        return line.isEmpty() || (line.startsWith('<') && line.endsWith('>')) || line.startsWith("--- End of Context");
    };
    const auto heading = std::ranges::find_if_not(lines, isWrapping);
    lines.erase(lines.begin(),
                heading == lines.end() ? heading : std::find_if_not(heading + 1, lines.end(), isWrapping));
    while (!lines.isEmpty() && isWrapping(lines.last()))
        lines.removeLast();
    return int(lines.size());
}

/// The first words that are not a tag.
QString gistOf(QByteArrayView text)
{
    constexpr qsizetype reach = 600;
    static const QRegularExpression tag("<[^<>\n]*>");
    return oneLine(QString::fromUtf8(utf8Prefix(text, reach)).replace(tag, " "), 60);
}

} // namespace

BlockId BlockMaker::make(const Part& part, const TextSpan& span, const BlockPlace& place, const SessionLog& log)
{
    Block block = blockOf(part, place.role);
    const bool isOwnWords = place.role == Role::Assistant;
    if (part.type == PartType::Content && (span.nature == MessageNature::Summary || isProvidersSummary(part.content))) {
        block.kind = BlockKind::Summary;
        block.why = {Rule::HarnessSummary};
        block.origin.label = block.content.type() == ContentType::Opaque ? QString("Compacted by the provider (opaque)")
                                                                         : QString("Summary of the earlier history");
    } else if (isOwnWords) {
        if (block.kind == BlockKind::ToolCall && !toolCall(part.toolCallId))
            m_toolCalls.insert(part.toolCallId, originalOf(block, place.previous));
        const std::optional<ToolCall> made = toolCall(part.toolCallId);
        const CallId call = made ? made->call : place.followsCompaction ? CallId() : place.previous;
        block.why = call ? Reason{Rule::ModelWrote, {qint64(numberOf(call))}} : Reason{Rule::HarnessReminder};

    } else if (block.kind == BlockKind::Result) {
        describeResult(block, log);
    } else {
        describeSpan(block, span, place);
        describeTextResult(block, place.previous);
    }
    if (!isOwnWords && !place.isSideCall && block.kind != BlockKind::Pointer)
        linkReport(block, place.agent);
    if (const CallId spawnedIn = m_recorder.trace().agents[place.agent].spawnedIn; place.isInherited && spawnedIn)
        block.why = {Rule::HandedToSubagent, {qint64(numberOf(spawnedIn))}};
    if (block.content.type() == ContentType::Opaque && block.origin.label.isEmpty())
        block.origin.label = "Opaque content, which only the provider reads";
    nameToolCall(block);
    placeFiles(block);
    return m_recorder.add(std::move(block));
}

std::vector<BlockId> BlockMaker::makeReply(const std::vector<Part>& reply, AgentId agent, CallPurpose purpose)
{
    const CallId call = m_recorder.trace().calls.nextId();
    std::vector<BlockId> blocks;
    for (const Part& part : reply) {
        Block block = blockOf(part, Role::Assistant);
        block.why = {Rule::ModelWrote, {qint64(numberOf(call))}};
        nameToolCall(block);
        blocks.push_back(m_recorder.add(std::move(block)));
        if (part.type == PartType::ToolCall)
            m_toolCalls.insert(part.toolCallId, {call, blocks.back()});
    }
    if (purpose == CallPurpose::Compaction)
        m_summary = Fingerprint::ofAnswer(reply);
    if (purpose == CallPurpose::Turn && agent != mainAgent) {
        const auto last = std::ranges::find(reply, PartType::ToolCall, &Part::type);
        const bool callsTools = last != reply.end();
        m_endings[agent] = {Fingerprint::ofAnswer(reply), callsTools ? Fingerprint::ofArguments(*last) : Fingerprint(),
                            callsTools};
    }
    return blocks;
}

std::optional<BlockMaker::ToolCall> BlockMaker::toolCall(const QString& id) const
{
    const auto found = m_toolCalls.constFind(id);
    return id.isEmpty() || found == m_toolCalls.cend() ? std::nullopt : std::optional(*found);
}

BlockMaker::ToolCall BlockMaker::originalOf(const Block& sent, CallId previous) const
{
    const Trace& trace = m_recorder.trace();
    for (const BlockId id : previous ? trace.calls[previous].reply : std::vector<BlockId>()) {
        if (trace.blocks[id].origin.toolName == sent.origin.toolName && trace.blocks[id].content == sent.content)
            return {previous, id};
    }
    return {previous, trace.blocks.nextId()};
}

void BlockMaker::describeResult(Block& block, const SessionLog& log)
{
    const std::optional<ToolCall> asked = toolCall(block.origin.toolCallId);
    if (!asked)
        return;
    const Block request = m_recorder.trace().blocks[asked->block];
    block.origin.toolName = request.origin.toolName;
    block.origin.label = titleOf(request);
    if (asked->call)
        block.why = {Rule::ModelAsked, {qint64(numberOf(asked->call))}};
    linkSavedOutput(block, request, asked->call, log);
    if (!block.isError && !block.origin.material)
        block.origin.files = filesShown(request, block.content.bytes());
}

void BlockMaker::linkSavedOutput(Block& block, const Block& toolCall, CallId call, const SessionLog& log)
{
    const Trace& trace = m_recorder.trace();
    if (const std::optional<SavedNote> note = savedNoteIn(block.content.bytes())) {
        MaterialId& material = m_savedFiles[note->fileName];
        if (!material) {
            constexpr qint64 bytesPerToken = 4;
            const auto saved = log.savedOutputs.find(note->fileName);
            Block whole = block;
            whole.content = saved != log.savedOutputs.end() ? saved->second
                                                            : Content::absent(note->bytes.value_or(0) / bytesPerToken);
            if (saved != log.savedOutputs.end())
                whole.origin.files = filesShown(toolCall, whole.content.bytes());
            placeFiles(whole);
            material = m_recorder.materialFor(m_recorder.add(std::move(whole)));
        }
        block.kind = BlockKind::Pointer;
        block.origin.material = material;
        block.origin.label = trace.materials[material].key + u' ' + block.origin.label;
        block.why = {Rule::HarnessSaved};
        return;
    }
    for (const auto& [name, material] : std::as_const(m_savedFiles).asKeyValueRange()) {
        if (!block.isError && toolCall.content.bytes().contains(name.toUtf8())) {
            block.origin.material = material;
            block.why = {Rule::ReadBack, {qint64(numberOf(call)), trace.materials[material].key}};
        }
    }
}

void BlockMaker::describeSpan(Block& block, const TextSpan& span, const BlockPlace& place)
{
    const QByteArray& text = block.content.bytes();
    block.origin.label = span.label;
    switch (span.nature) {
    case MessageNature::Instructions:
        block.kind = BlockKind::Instructions;
        block.why = {Rule::HarnessInstructions};
        if (!span.path.isEmpty()) {
            block.origin.label = pathWithin(m_folder, span.path);
            const int lines = linesUnderHeading(text);
            block.origin.files = {{span.path, std::min(1, lines), lines, lines}};
        }
        return;
    case MessageNature::Skill:
        block.kind = BlockKind::Instructions;
        block.why = {Rule::HarnessSkill};
        return;
    case MessageNature::Reminder:
        block.kind = BlockKind::System;
        block.why = {Rule::HarnessReminder};
        if (span.label.isEmpty() || span.label == "Reminder")
            block.origin.label = "Reminder: " + gistOf(text);
        return;
    case MessageNature::Summary:
    case MessageNature::Unstated: break;
    }
    if (block.kind == BlockKind::System && block.origin.label.isEmpty())
        block.origin.label = "System: " + gistOf(text);
    const CallId spawnedIn = m_recorder.trace().agents[place.agent].spawnedIn;
    if (block.kind == BlockKind::System || place.isSideCall)
        block.why = {Rule::HarnessPrompt};
    else if (spawnedIn && !place.previous)
        block.why = {Rule::DelegatedTask, {qint64(numberOf(spawnedIn))}};
    else
        block.why = {Rule::UserMessage};
}

void BlockMaker::describeTextResult(Block& block, CallId previous) const
{
    const QByteArrayView text = block.content.bytes();
    if (block.kind != BlockKind::User || !previous ||
        !(text.startsWith("<returncode>") || text.startsWith("Observation:")))
        return;
    const QString command = commandInReply(m_recorder.trace(), previous);
    block.kind = BlockKind::Result;
    block.why = {Rule::ModelAsked, {qint64(numberOf(previous))}};
    block.origin.label = oneLine(command, 120);
    constexpr QByteArrayView opening("<output>\n");
    const qsizetype start = text.indexOf(opening) + opening.size();
    if (const qsizetype end = text.lastIndexOf("</output>"); start >= opening.size() && end >= start) {
        const Content arguments = Content::text(Json::object({{"command", command}}).dump());
        block.origin.files = filesShown({BlockKind::ToolCall, arguments}, text.sliced(start, end - start));
    }
}

void BlockMaker::linkReport(Block& block, AgentId agent)
{
    const Trace& trace = m_recorder.trace();
    const std::optional<ToolCall> asked = toolCall(block.origin.toolCallId);
    for (const auto& [id, ending] : m_endings) {
        const Agent& subagent = trace.agents[id];
        if (subagent.parent != agent)
            continue;
        const bool answersSpawn = asked && asked->block == subagent.spawnedBy;
        // A subagent that runs in the background is answered at once, and reports later in another message.
        const bool isReport = ending.answer.appearsIn(block.content) ||
                              (answersSpawn && (ending.handedOver.appearsIn(block.content) ||
                                                (!ending.callsTools && ending.answer.isEmpty())));
        if (!isReport)
            continue;
        block.kind = BlockKind::Summary;
        block.origin.subagent = id;
        block.origin.label = subagent.spawnedBy ? titleOf(trace.blocks[subagent.spawnedBy]) : "report " + subagent.name;
        block.why = {Rule::SubagentReport, {subagent.name}};
        m_endings.erase(block.origin.subagent);
        return;
    }
}

void BlockMaker::nameToolCall(Block& block) const
{
    if (block.kind != BlockKind::ToolCall)
        return;
    const QString subject = subjectOf(block);
    block.origin.label = oneLine(QString(block.origin.toolName + u' ' +
                                         (m_folder.isEmpty() ? subject : QString(subject).remove(m_folder + u'/'))),
                                 120);
}

void BlockMaker::placeFiles(Block& block)
{
    for (FileSpan& file : block.origin.files) {
        file.path = pathWithin(m_folder, file.path);
        m_paths.insert(file.path);
    }
}

} // namespace workset
