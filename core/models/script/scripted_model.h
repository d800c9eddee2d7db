#pragma once

#include "core/base/json.h"
#include "core/models/model.h"

#include <list>

namespace workset {

Part textPart(const QString& text);
/// The loop gives it an id.
Part toolCallPart(const QString& tool, const QByteArray& arguments);

/// A reply, and the agent that it is kept for. Without a name it goes to whichever agent asks next.
struct ScriptLine {
    Reply reply;
    QString agent;
};

/// Gives its replies in order, whatever it is asked.
class ScriptedModel : public Model {
public:
    explicit ScriptedModel(std::vector<Reply> replies);
    explicit ScriptedModel(const std::vector<ScriptLine>& lines)
        : m_left(lines.begin(), lines.end()), m_total(lines.size())
    {}

    Exchange complete(const Request& request, const CallObserver& observer) override;

private:
    std::list<ScriptLine> m_left;
    size_t m_total = 0;
};

/// A list whose items are a text, or {"agent", "reasoning", "text", "tool_calls": [{"name", "arguments"}]}.
Result<std::vector<ScriptLine>> parseScript(const Json& json);
Result<std::vector<ScriptLine>> loadScript(const QString& path);

} // namespace workset
