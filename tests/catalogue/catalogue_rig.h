#pragma once

#include "tests/agent/rig.h"
#include "tests/catalogue/fixtures.h"

namespace workset::testing {

/// The arguments may have single quotes, as moc cannot read raw strings.
inline Part callPart(const QString& tool, QByteArray arguments)
{
    return toolCallPart(tool, arguments.replace('\'', '"'));
}

inline Exchange calling(const QString& tool, const QByteArray& arguments)
{
    return replying({callPart(tool, arguments)});
}

inline Exchange loading(const QByteArray& name)
{
    return calling("load", R"({"name": ")" + name + "\"}");
}

inline Exchange invoking(const QByteArray& tool, const QByteArray& arguments = "{}")
{
    return calling("invoke", R"({"tool": ")" + tool + R"(", "arguments": )" + arguments + '}');
}

inline QString textOf(const Request& request)
{
    QByteArray text;
    for (const Message& message : request.messages) {
        for (const Part& part : message.parts)
            text += part.content.bytes() + '\n';
    }
    return QString::fromUtf8(text);
}

inline QString toolsIn(const Request& request)
{
    QStringList names;
    for (const ToolDefinition& tool : request.tools)
        names += tool.name;
    return names.join(u' ');
}

/// A session under `hybrid` in a folder with a catalogue, with a queued model and no task yet.
struct CatalogueRig {
    explicit CatalogueRig(const QString& strategy = "hybrid") : session(workspace(), offlineSetup(strategy))
    {
        setup().seat.model = model;
    }

    Workspace workspace() const { return must(Workspace::open(folder.path())); }
    Setup& setup() { return session.setup(); }
    CatalogueRule& rule() { return *setup().strategy.catalogue; }
    const Trace& trace() { return session.journal().trace(); }
    const Request& request() const { return model->requests.back(); }
    QString sent() const { return textOf(request()); }
    void write(const QString& path, const QByteArray& bytes)
    {
        folder.write(path, bytes);
        session.planner().refresh(workspace());
    }

    /// The message, these replies, and an answer.
    void talk(const QString& message, std::vector<Exchange> replies = {})
    {
        must(session.say(message));
        replies.push_back(saying());
        model->queue.assign(replies.begin(), replies.end());
        QCOMPARE(keyOf(session.run().why.rule), "answered");
    }
    /// The result of one tool call, in a turn of its own.
    Block resultOf(const Exchange& reply)
    {
        talk("Go on.", {reply});
        const History history = session.journal().history(mainAgent);
        return trace().blocks[history.turns.at(history.turns.size() - 2).input.front().original];
    }
    QString textFrom(const Exchange& reply) { return QString::fromUtf8(resultOf(reply).content.bytes()); }
    QString warnings()
    {
        return QString::fromUtf8(
            reportJson(session.journal().snapshot(), session.journal().branch(), false)["warnings"].dump());
    }

    CatalogueFolder folder;
    std::shared_ptr<QueuedModel> model = std::make_shared<QueuedModel>();
    Session session;
};

} // namespace workset::testing
