#pragma once

#include "core/agent/edits.h"
#include "core/agent/seats.h"
#include "core/agent/session.h"
#include "core/analysis/ledger.h"
#include "core/analysis/report.h"
#include "core/models/script/scripted_model.h"
#include "core/tools/tool.h"
#include "tests/support/testing.h"

#include <deque>

namespace workset::testing {

inline Strategy preset(const QString& name)
{
    return must(loadStrategy(name, toolNames()));
}

inline Setup offlineSetup(const QString& strategy)
{
    return {preset(strategy), must(makeSeat({}, ProfileLibrary()))};
}

inline Part readCall(const QByteArray& path)
{
    return toolCallPart("read", R"({"path": ")" + path + "\"}");
}

inline Exchange replying(std::vector<Part> parts)
{
    return {Reply{std::move(parts)}};
}

inline Exchange reading(const QByteArray& path)
{
    return replying({readCall(path)});
}

inline Exchange saying(const QString& text = "It is in a.txt:1.")
{
    return replying({textPart(text)});
}

inline Exchange delegating()
{
    return replying({toolCallPart("explore", R"({"task": "Look around."})")});
}

/// Takes its replies from a queue that a test can add to, and keeps the requests.
struct QueuedModel : Model {
    Exchange complete(const Request& request, const CallObserver& observer) override
    {
        requests.push_back(request);
        for (const Retry& retry : std::exchange(retries, {})) {
            if (!observer.retry(retry))
                return {Reply{.usage = retry.used}, ModelFault::Other, retry.cause};
        }
        if (queue.empty())
            return {.fault = ModelFault::Other, .error = "The queue is empty."};
        const Exchange next = queue.front();
        queue.pop_front();
        return next;
    }

    std::deque<Exchange> queue;
    /// Failed attempts ahead of the next reply.
    std::vector<Retry> retries;
    std::vector<Request> requests;
};

/// CLAUDE.md, and a.txt to f.txt of 40 lines and about 500 tokens each.
struct SampleFolder : ScratchFolder {
    SampleFolder()
    {
        write("CLAUDE.md", "Keep it short.\n");
        for (const char name : QByteArray("abcdef"))
            write(QChar::fromLatin1(name) + QString(".txt"),
                  QByteArray(name + QByteArray(" cat").repeated(10) + " 猫\n").repeated(40));
    }
};

/// A session in a sample folder, with a task and a queued model.
struct Rig {
    explicit Rig(const QString& strategy = "jit")
        : session(must(Workspace::open(folder.path())), offlineSetup(strategy))
    {
        setup().seat.model = model;
        must(session.say("Find the cat."));
    }

    Setup& setup() { return session.setup(); }
    Journal& journal() { return session.journal(); }
    const Trace& trace() { return journal().trace(); }
    CallId lastCall() { return trace().calls.lastId(); }
    CallFigures figures() { return journal().snapshot().figures[lastCall()]; }
    Json report() { return reportJson(journal().snapshot(), journal().branch(), true); }
    Snapshot preview() { return std::get<Snapshot>(session.preview()); }

    /// One step for each reply.
    Progress play(const std::vector<Exchange>& replies)
    {
        Progress progress;
        for (const Exchange& reply : replies) {
            model->queue = {reply};
            progress = session.step();
        }
        return progress;
    }
    /// Runs until it pauses or stops, and gives the reason's key.
    QString run(const std::vector<Exchange>& replies = {})
    {
        model->queue.insert(model->queue.end(), replies.begin(), replies.end());
        return keyOf(session.run().why.rule);
    }

    /// The kinds in the next request after the system prompt, such as "instructions user tool_call result".
    QString nextKinds()
    {
        const Trace ahead = preview().trace;
        QStringList kinds;
        for (const Slot& slot : ahead.windowOf(ahead.calls.lastId())) {
            if (slot.role != Role::System)
                kinds.append(keyOf(ahead.blocks[slot.block].kind));
        }
        return kinds.join(u' ');
    }
    /// The nth block of a kind in the next request, as the window would hand it to an edit.
    EditTarget next(BlockKind kind, int nth = 0)
    {
        const Trace ahead = preview().trace;
        for (const Slot& slot : ahead.windowOf(ahead.calls.lastId())) {
            if (ahead.blocks[slot.block].kind == kind && nth-- == 0)
                return editTarget(ahead, journal().history(mainAgent), slot.block);
        }
        qFatal("the next request has no such %s block", qPrintable(keyOf(kind)));
    }
    Result<> edit(const EditTarget& target, BlockEdit edit)
    {
        return editBlock(journal(), target, edit, Meter(setup().seat.profile.tokens));
    }

    SampleFolder folder;
    std::shared_ptr<QueuedModel> model = std::make_shared<QueuedModel>();
    Session session;
};

} // namespace workset::testing
