#include "core/agent/agent_setup.h"
#include "core/agent/subagents.h"
#include "core/base/text.h"
#include "core/context/block_text.h"
#include "core/workspace/workspace.h"

#include <QRegularExpression>

namespace workset {
namespace {

Result<Block> materialSource(const Trace& trace, const QString& key, const ToolContext& context)
{
    const MaterialId id = trace.materialWithKey(key);
    if (!context.materials.contains(key) || context.materials.at(key).content.type() != ContentType::Text)
        return Error{QString("There is no text material %1.").arg(key)};
    const Block& saved = trace.blocks[trace.materials[id].block];
    const QString label = oneLine(titleOf(saved), 120);
    const QString opening = QString("<source id=\"%1\" title=\"%2\">\n").arg(key, label.toHtmlEscaped());
    return Block{.kind = BlockKind::Preload,
                 .content = Content::text(opening.toUtf8() + saved.content.bytes() + "\n</source>\n"),
                 .origin = {.label = key + u' ' + label, .files = saved.origin.files, .material = id}};
}

Result<Block> fileSource(const QString& named, const Workspace& workspace)
{
    static const QRegularExpression range(R"(^(.+):(\d{1,9})(?:-(\d{1,9}))?$)");
    FileSpan span{named};
    if (const QRegularExpressionMatch match = range.match(named); match.hasMatch() && !workspace.find(named))
        span = {match.captured(1), std::max(1, match.captured(2).toInt()),
                match.captured(match.lastCapturedIndex()).toInt()};
    if (span.path.startsWith("./"))
        span.path.remove(0, 2);
    if (!workspace.find(span.path)) {
        return Error{QString("\"%1\" is no file of the workspace. A source is a material's id, a path, or "
                             "path:first-last.")
                         .arg(oneLine(span.path, 120))};
    }
    const Result<QByteArray> text = workspace.text(span.path);
    if (!text)
        return text.error();
    const int lines = countLines(*text);
    if (span.firstLine > std::min(lines, span.lastLine))
        return Error{QString("%1 has lines 1-%2, so that range is not in it.").arg(span.path, QString::number(lines))};
    span.lastLine = std::min(span.lastLine, lines);
    return addedFileBlock(span, *text);
}

/// A single call cannot read anything back, so its sources must fit whole.
Result<std::vector<Block>> sourcesFor(Journal& journal, const ToolOutput& asked, const ToolContext& context,
                                      const Seat& seat)
{
    static const QRegularExpression keyForm(R"(^[Ss]-(\d{1,9})$)");
    constexpr Tokens promptAndFraming = 300;
    const Meter meter = journal.meterFor(seat.name, seat.profile);
    Tokens tokens = promptAndFraming + meter.of(Content::text(asked.delegatedTask));
    std::vector<Block> sources;
    for (const QString& named : asked.delegatedSources) {
        const QRegularExpressionMatch key = keyForm.match(named);
        Result<Block> source = key.hasMatch() && !context.workspace.find(named)
                                   ? materialSource(journal.trace(), materialKey(key.captured(1).toInt()), context)
                                   : fileSource(named, context.workspace);
        if (!source)
            return source.error();
        tokens += meter.of(*source);
        if (tokens > seat.profile.inputRoom()) {
            return Error{QString("With %1 the call would need %2 tokens, and %3 fit. Name fewer sources or narrower "
                                 "ranges, or spread them over several calls.")
                             .arg(named, QString::number(tokens), QString::number(seat.profile.inputRoom()))};
        }
        sources.push_back(*std::move(source));
    }
    return sources;
}

} // namespace

Result<> startSubagent(Journal& journal, Agent agent, const ToolOutput& asked, const ToolContext& parents,
                       const Setup& setup, const std::optional<Block>& typePrompt)
{
    agent.isSingleCall = !asked.delegatedSources.isEmpty();
    const QString role = typePrompt ? asked.delegatedType : agent.isSingleCall ? QString("ask") : QString("explore");
    agent.name = role + u'-' + QString::number(journal.trace().agents.size());
    agent.model = setup.strategy.subagent.model;
    agent.strategy = setup.strategy.subagent.strategy;
    const Result<Setup> own = setupFor(agent, setup);
    Result<std::vector<Block>> sources = own ? sourcesFor(journal, asked, parents, own->seat) : own.error();
    if (!sources)
        return sources.error();

    const auto call = qint64(numberOf(agent.spawnedIn));
    const AgentId subagent = journal.recorder().add(std::move(agent));
    if (typePrompt) {
        const BlockId prompt = journal.recorder().intern(*typePrompt);
        journal.append(subagent, Entry{.kind = EntryKind::SetSystem, .block = prompt, .why = typePrompt->why});
    }
    for (Block& source : *sources) {
        source.why = {Rule::HandedToSubagent, {call}};
        journal.append(subagent, std::move(source));
    }
    journal.append(subagent,
                   Block{.content = Content::text(asked.delegatedTask), .why = {Rule::DelegatedTask, {call}}});
    return {};
}

} // namespace workset
