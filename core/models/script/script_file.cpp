#include "core/models/script/script_file.h"

namespace workset {

Exchange ScriptFile::complete(const Request& request, const CallObserver& observer)
{
    return m_script.complete(request, observer);
}

Result<> ScriptFile::startOver()
{
    const Result<std::vector<ScriptLine>> lines = loadScript(m_path);
    if (!lines)
        return lines.error();
    m_script = ScriptedModel(*lines);
    return {};
}

} // namespace workset
