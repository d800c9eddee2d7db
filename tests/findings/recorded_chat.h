#pragma once

#include "core/analysis/cache_break.h"
#include "core/analysis/findings/finding.h"
#include "tests/analysis/trace_builder.h"

namespace workset::testing {

inline Usage billed(Tokens read, Tokens written, Tokens fresh = 0)
{
    return {.fresh = fresh, .cacheWrite = written, .cacheRead = read};
}

/// A recorded conversation whose window can be added to or changed between calls.
struct RecordedChat : TraceBuilder {
    RecordedChat() { recorder = Recorder(TraceSource::Import); }

    BlockId add(BlockKind kind, const Content& content, Origin origin = {})
    {
        return window.emplace_back(block(kind, content, std::move(origin)));
    }
    void addTool(const QString& name, Tokens tokens, const QByteArray& word = "dog")
    {
        add(BlockKind::Tools, words(tokens, word), {.label = name, .toolName = name});
    }
    /// Adds a tool call and its result.
    void use(const QString& tool, const QByteArray& arguments, const Content& result)
    {
        const Origin origin{.toolCallId = QString::number(trace().blocks.size()), .toolName = tool};
        add(BlockKind::ToolCall, Content::text(arguments), origin);
        add(BlockKind::Result, result, origin);
    }
    void rewrite(size_t slot, const Content& content)
    {
        const Block old = trace().blocks[window[slot]];
        window[slot] = block(old.kind, content, old.origin);
    }
    CallId send(Call request = {}) { return call(window, std::move(request)); }
    /// Adds a short message before each of so many calls.
    void talk(int calls)
    {
        for (int i = 0; i < calls; ++i) {
            add(BlockKind::User, words(10));
            send();
        }
    }

    std::vector<Finding> findings() const { return findingsOf(snapshot(), trace().callsOf(firstBranch)); }
    QString rules() const
    {
        QStringList keys;
        for (const Finding& finding : findings())
            keys.append(keyOf(finding.rule));
        return keys.join(u' ');
    }
    QString firstMessage() const { return describeFinding(snapshot(), findings().at(0)).message(); }
    /// "cause lost", then "@block+offset" and the look, where the miss has them.
    QString lastMiss() const
    {
        const std::optional<CacheBreak> miss = explainMiss(snapshot(), trace().calls.lastId());
        if (!miss)
            return "none";
        QString text = keyOf(miss->cause) + u' ' + QString::number(miss->lost);
        if (miss->at)
            text += QString(" @%1+%2").arg(miss->at->slot).arg(miss->at->offset);
        return miss->look == SpanLook::Other ? text : QString(text + u' ' + keyOf(miss->look));
    }

    std::vector<BlockId> window;
};

} // namespace workset::testing
