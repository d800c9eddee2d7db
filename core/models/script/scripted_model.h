#pragma once

#include "core/base/json.h"
#include "core/models/model.h"

namespace workset {

Part textPart(const QString& text);
/// The loop gives it an id.
Part toolCallPart(const QString& tool, const QByteArray& arguments);

/// Gives its replies in order, whatever it is asked.
class ScriptedModel : public Model {
public:
    explicit ScriptedModel(std::vector<Reply> replies) : m_replies(std::move(replies)) {}

    Exchange complete(const Request& request, const CallObserver& observer) override;

private:
    std::vector<Reply> m_replies;
    size_t m_next = 0;
};

/// A list whose items are a text, or {"reasoning", "text", "tool_calls": [{"name", "arguments"}]}.
Result<std::vector<Reply>> parseScript(const Json& json);
Result<std::vector<Reply>> loadScript(const QString& path);

} // namespace workset
