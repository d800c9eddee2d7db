#include "core/base/tr.h"
#include "core/capture/proxy/harnesses.h"

namespace workset {
namespace {

std::vector<KnownHarness> harnessTable()
{
    const QString restart = Tr::tr("Start it after the set-up, from the same shell.");
    const QString loopback = Tr::tr("In a container or over SSH, 127.0.0.1 is another machine.");
    const QString noProxy = Tr::tr("If HTTP_PROXY is set, add 127.0.0.1 to NO_PROXY.");
    const QString onlyTwo = Tr::tr("These lines move only Anthropic's and OpenAI's models.");
    const QString oneUpstream = Tr::tr("Every model that it uses must be one that the upstream serves.");
    const QStringList liteLlm{"ANTHROPIC_API_BASE", "OPENAI_API_BASE", "OPENAI_BASE_URL"};
    return {
        {.name = "Claude Code",
         .program = "claude",
         .usualUpstream = "https://api.anthropic.com",
         .variables = {"ANTHROPIC_BASE_URL", "ENABLE_TOOL_SEARCH"},
         .caveats = {Tr::tr("With another base URL, Claude Code loads every tool up front, which can add tens of "
                            "thousands of tokens. ENABLE_TOOL_SEARCH keeps them deferred.")},
         .checks = {restart, Tr::tr("ANTHROPIC_BASE_URL under “env” in its settings.json overrides the shell's."),
                    Tr::tr("With Bedrock or Vertex it ignores this address."), noProxy}},
        {.name = "Codex",
         .program = "codex",
         .usualUpstream = "https://api.openai.com/v1",
         .variables = {"OPENAI_BASE_URL"},
         .arguments = {"-c", "openai_base_url=\"{openai}\""},
         .caveats = {Tr::tr("Codex tries a WebSocket first. The proxy declines, so Codex uses HTTP and sends its whole "
                            "history with each call.")},
         .checks = {Tr::tr("A model_provider in its config.toml has its own base_url. Change that one."),
                    Tr::tr("The usual upstream takes an API key, and not a ChatGPT login."), noProxy}},
        {.name = "Gemini CLI",
         .program = "gemini",
         .usualUpstream = "https://generativelanguage.googleapis.com",
         .variables = {"GOOGLE_GEMINI_BASE_URL"},
         .caveats = {Tr::tr("Only calls made with an API key use this address, so a Google login cannot be recorded.")},
         .checks = {Tr::tr("Set GEMINI_API_KEY, and in its settings.json set security.auth.selectedType to "
                           "gemini-api-key."),
                    restart, loopback}},
        {.name = "OpenCode",
         .program = "opencode",
         .usualUpstream = "https://api.anthropic.com",
         .variables = {"OPENCODE_CONFIG_CONTENT"},
         .caveats = {oneUpstream},
         .checks = {onlyTwo, Tr::tr("For another provider, set its options.baseURL in opencode.json."), restart}},
        {.name = "Cline",
         .program = "cline",
         .usualUpstream = "https://api.openai.com/v1",
         .commands = {"cline auth --provider openai-compatible --baseurl {openai} --apikey KEY --modelid MODEL"},
         .caveats = {Tr::tr("Cline saves this address. Run cline auth again after recording."),
                     Tr::tr("With this provider it sends no cache marks.")},
         .checks = {Tr::tr("Cline takes its address from cline auth, and from no variable."), loopback}},
        {.name = "Aider",
         .program = "aider",
         .usualUpstream = "https://api.openai.com/v1",
         .variables = liteLlm,
         .caveats = {oneUpstream, Tr::tr("It does not ask OpenAI for the usage of a streamed reply. For reported "
                                         "figures, add --no-stream.")},
         .checks = {onlyTwo, Tr::tr("A base URL in .env or .aider.conf.yml overrides the shell's."), noProxy}},
        {.name = "mini-swe-agent",
         .program = "mini",
         .usualUpstream = "https://api.anthropic.com",
         .variables = liteLlm,
         .checks = {onlyTwo, Tr::tr("An api_base under model_kwargs overrides the shell's."), noProxy}},
        {.name = Tr::tr("Another program"),
         .usualUpstream = "https://api.anthropic.com",
         .variables = {"ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "GOOGLE_GEMINI_BASE_URL"},
         .checks = {Tr::tr("The official SDKs read these variables, unless the program gives them a base URL."),
                    restart, noProxy, loopback}},
    };
}

} // namespace

const std::vector<KnownHarness>& knownHarnesses()
{
    static const std::vector<KnownHarness> table = harnessTable();
    return table;
}

} // namespace workset
