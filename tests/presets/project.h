#pragma once

#include "tests/agent/rig.h"

#include <QDir>

namespace workset::testing {

using FileTable = std::initializer_list<std::pair<QString, QByteArray>>;

inline Strategy strategyFrom(const QByteArray& members)
{
    return must(strategyFromJson(must(Json::parse(R"({"name": "own", )" + members + '}')), toolNames()));
}

/// A session with a queued model in a folder of the test's own, or in a part of it.
struct Project {
    Project(const Strategy& strategy, FileTable files, const QString& part = {})
        : folder(files), session(must(Workspace::open(folder.path(part))), offlineSetup("jit"))
    {
        setup().strategy = strategy;
        setup().seat.model = model;
        must(session.say("Find the cat."));
    }

    Setup& setup() { return session.setup(); }
    const Trace& trace() { return session.journal().trace(); }
    CallId lastCall() { return trace().calls.lastId(); }
    bool brokeCache() { return session.journal().snapshot().figures[lastCall()].cacheBreak.has_value(); }

    /// Makes one call, whose reply reads this file, and runs the tool.
    void read(const QByteArray& path)
    {
        for (const qsizetype before = std::ssize(model->requests); std::ssize(model->requests) == before;) {
            model->queue = {reading(path)};
            if (session.step().state != Progress::Moving)
                qFatal("the run stopped");
        }
    }

    /// Of the next request.
    std::vector<Block> blocks(BlockKind kind)
    {
        const Trace ahead = std::get<Snapshot>(session.preview()).trace;
        std::vector<Block> found;
        for (const Slot& slot : ahead.windowOf(ahead.calls.lastId())) {
            if (ahead.blocks[slot.block].kind == kind)
                found.push_back(ahead.blocks[slot.block]);
        }
        return found;
    }
    QString labels(BlockKind kind = BlockKind::Instructions)
    {
        QStringList labels;
        for (const Block& block : blocks(kind))
            labels += block.origin.label;
        return labels.join(", ");
    }
    QByteArray text(BlockKind kind)
    {
        QByteArray text;
        for (const Block& block : blocks(kind))
            text += block.content.bytes();
        return text;
    }
    QString decisions()
    {
        const Trace ahead = std::get<Snapshot>(session.preview()).trace;
        QStringList lines;
        for (const Decision& decision : ahead.calls[ahead.calls.lastId()].decisions)
            lines += describe(decision.why);
        return lines.join(u'\n');
    }

    /// Reads on until the next request follows a compaction.
    void readUntilCompacted(const QByteArray& path)
    {
        setup().limits.maxRepeats = 100;
        setup().strategy.pressure.compact = CompactRule{.keepCalls = 1, .maxTokens = 200, .budget = 1500};
        do
            read(path);
        while (!trace().calls[lastCall()].followsCompaction);
        setup().strategy.pressure.compact->budget.reset();
    }

    ScratchFolder folder;
    std::shared_ptr<QueuedModel> model = std::make_shared<QueuedModel>();
    Session session;
};

/// About 500 tokens.
inline QByteArray catLines()
{
    return QByteArray("cat cat cat cat cat cat cat cat cat cat\n").repeated(40);
}

} // namespace workset::testing
