#include "core/models/script/script_replies.h"

#include "core/base/tr.h"
#include "core/models/script/scripted_model.h"

namespace workset {

Result<std::vector<Reply>> loadReplies(const QString& path)
{
    const Result<std::vector<ScriptLine>> lines = loadScript(path);
    if (!lines)
        return lines.error();
    std::vector<Reply> replies;
    for (const ScriptLine& line : *lines) {
        if (!line.agent.isEmpty()) {
            return Error{Tr::tr("%1: reply %2 names an agent, but here replies go out in the order of the calls.")
                             .arg(path, QString::number(replies.size() + 1))};
        }
        replies.push_back(line.reply);
    }
    return replies;
}

} // namespace workset
