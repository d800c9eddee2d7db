#pragma once

#include "core/tools/tool.h"
#include "core/workspace/workspace.h"

#include <limits>

namespace workset::testing {

/// The least of a loop that can drive the explorer: tools, preloads, offloading and subagents.
class Hunt {
public:
    Hunt(const Workspace& workspace, const QString& task);

    /// Makes one model call and runs its tools. False once the model has answered.
    bool step();
    /// Steps until the answer, and gives the files that it cites.
    QStringList finish();
    void say(const QString& text);
    /// Makes a tool call in the model's place.
    void callByHand(const QString& tool, const Json& arguments);
    Request request() const;
    int callsOf(const QString& tool) const;

    QStringList tools{"glob", "list", "grep", "read", "restore", "explore", "notes", "history"};
    /// How many files to preload.
    size_t preloaded = 0;
    /// Older results are offloaded while those in the window have more bytes than this.
    qsizetype budget = std::numeric_limits<qsizetype>::max();
    std::function<ToolOutput(const QString&, const QByteArray&, const ToolContext&)> runner = runTool;

    std::vector<Message> messages;
    QString answer;
    int calls = 0;
    /// How often the most repeated call was made for one question, by this agent or a subagent.
    int mostRepeats = 0;
    /// The error results of this agent and its subagents.
    QStringList errors;

private:
    void runCalls(const Message& reply);
    void offload();

    ToolContext m_context;
    std::map<QByteArray, int> m_made;
    /// By tool call id.
    std::map<QString, QString> m_labels;
};

} // namespace workset::testing
