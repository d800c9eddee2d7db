#include "tests/explorer/hunt.h"

#include "core/models/explorer/explorer.h"
#include "tests/support/testing.h"

#include <ranges>

namespace workset::testing {

Hunt::Hunt(const Workspace& workspace, const QString& task) : m_context{workspace}
{
    say(task);
}

void Hunt::say(const QString& text)
{
    m_made.clear();
    messages.push_back({Role::User, {Part{.content = Content::text(text)}}});
}

Request Hunt::request() const
{
    const Workspace& workspace = m_context.workspace;
    const auto block = [&](const QByteArray& tag, const QString& path) -> QByteArray {
        return '<' + tag + " path=\"" + path.toHtmlEscaped().toUtf8() + "\">\n" + must(workspace.text(path)) + "\n</" +
               tag + ">\n";
    };
    const QByteArray instructions = workspace.find("CLAUDE.md") ? block("instructions", "CLAUDE.md") : QByteArray();
    QByteArray preloads;
    for (const FileEntry& file : workspace.files() | std::views::take(std::min(preloaded, workspace.files().size())))
        preloads += file.path == "CLAUDE.md" ? QByteArray() : block("file", file.path);
    if (preloaded > 0 && preloaded < workspace.files().size())
        preloads += "<left-out>\nThe rest.\n</left-out>\n";
    Request request{.messages = messages};
    for (const QByteArray& text : {preloads, instructions}) {
        if (std::vector<Part>& parts = request.messages.front().parts; !text.isEmpty())
            parts.insert(parts.begin(), Part{.content = Content::text(text)});
    }
    for (const QString& tool : tools)
        request.tools.push_back({tool});
    return request;
}

void Hunt::offload()
{
    qsizetype kept = 0;
    for (Message& message : messages | std::views::reverse) {
        for (Part& part : message.parts | std::views::reverse) {
            if (part.type != PartType::ToolResult || part.content.bytes().startsWith("[offloaded"))
                continue;
            kept += part.content.bytes().size();
            if (kept <= budget || &message == &messages.back())
                continue;
            const QString id = QString("S-%1").arg(m_context.materials.size() + 1, 2, 10, QChar(u'0'));
            m_context.materials[id] = {part.content};
            part.content = Content::text("[offloaded " + id + ": " + m_labels[part.toolCallId] + "]");
        }
    }
}

void Hunt::runCalls(const Message& reply)
{
    Message results{Role::User};
    for (const Part& call : reply.parts) {
        if (call.type != PartType::ToolCall)
            continue;
        mostRepeats = std::max(mostRepeats, ++m_made[call.toolName.toUtf8() + call.content.bytes()]);
        if (!tools.contains(call.toolName) || m_labels.contains(call.toolCallId))
            errors += "A tool that is not offered, or an id used twice: " + call.toolCallId;
        ToolOutput output = runner(call.toolName, call.content.bytes(), m_context);
        if (!output.delegatedTask.isEmpty()) {
            Hunt subagent(m_context.workspace, output.delegatedTask);
            subagent.tools = tools;
            subagent.tools.removeAll("explore");
            subagent.budget = budget;
            subagent.runner = runner;
            subagent.finish();
            output.text = subagent.answer.toUtf8();
            mostRepeats = std::max(mostRepeats, subagent.mostRepeats);
            errors += subagent.errors;
        }
        if (output.isError)
            errors += QString::fromUtf8(output.text);
        m_labels[call.toolCallId] = output.label;
        results.parts.push_back(
            {PartType::ToolResult, Content::text(output.text), call.toolCallId, call.toolName, output.isError});
    }
    messages.push_back(reply);
    if (!results.parts.empty())
        messages.push_back(results);
}

void Hunt::callByHand(const QString& tool, const Json& arguments)
{
    const QString id = QString("hand_%1").arg(messages.size());
    runCalls({Role::Assistant, {{PartType::ToolCall, Content::text(arguments.dump()), id, tool}}});
}

bool Hunt::step()
{
    offload();
    ++calls;
    const Reply reply = Explorer().complete(request(), {}).reply;
    runCalls({Role::Assistant, reply.parts});
    answer = reply.parts.size() == 1 ? QString::fromUtf8(reply.parts.front().content.bytes()) : QString();
    return answer.isEmpty();
}

QStringList Hunt::finish()
{
    for (int turn = 0; turn < 30 && step();)
        ++turn;
    static const QRegularExpression cited(R"((?m)^\d\. (.+):\d+$)");
    QStringList files;
    for (const QRegularExpressionMatch& match : cited.globalMatch(answer))
        files += match.captured(1);
    return files;
}

int Hunt::callsOf(const QString& tool) const
{
    int count = 0;
    for (const Message& message : messages) {
        for (const Part& part : message.parts)
            count += part.type == PartType::ToolCall && part.toolName == tool;
    }
    return count;
}

} // namespace workset::testing
