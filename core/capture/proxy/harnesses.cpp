#include "core/capture/proxy/harnesses.h"

#include "core/base/json.h"
#include "core/capture/proxy/routing.h"

#include <QRegularExpression>

#include <algorithm>

namespace workset {
namespace {

enum class Vendor : quint8 { Any, Anthropic, OpenAi, Google };
enum class Setting : quint8 { Always, UnlessSet, KeyForScript };

struct HarnessVariable {
    const char* name;
    const char* value;
    Vendor vendor;
    Setting setting = Setting::Always;
};

constexpr char scriptKey[] = "a-script-needs-no-key";
constexpr char openCodeVariable[] = "OPENCODE_CONFIG_CONTENT";
constexpr std::array harnessVariables{
    HarnessVariable{"ANTHROPIC_BASE_URL", "{root}", Vendor::Anthropic},
    HarnessVariable{"ANTHROPIC_API_BASE", "{root}", Vendor::Anthropic},
    HarnessVariable{"ENABLE_TOOL_SEARCH", "true", Vendor::Anthropic, Setting::UnlessSet},
    HarnessVariable{"OPENAI_BASE_URL", "{openai}", Vendor::OpenAi},
    HarnessVariable{"OPENAI_API_BASE", "{openai}", Vendor::OpenAi},
    HarnessVariable{"GOOGLE_GEMINI_BASE_URL", "{root}", Vendor::Google},
    HarnessVariable{openCodeVariable, "", Vendor::Any},
    HarnessVariable{"ANTHROPIC_API_KEY", scriptKey, Vendor::Anthropic, Setting::KeyForScript},
    HarnessVariable{"OPENAI_API_KEY", scriptKey, Vendor::OpenAi, Setting::KeyForScript},
    HarnessVariable{"CODEX_API_KEY", scriptKey, Vendor::OpenAi, Setting::KeyForScript},
    HarnessVariable{"GEMINI_API_KEY", scriptKey, Vendor::Google, Setting::KeyForScript},
};

/// Redirecting another vendor's calls to a vendor's own API would hand it their key.
bool mayRedirect(Vendor vendor, const QUrl& upstream)
{
    const QString host = upstream.host();
    const bool imitatesOpenAi = upstream.path().contains("/openai");
    const Vendor owner = host == "api.anthropic.com"                   ? Vendor::Anthropic
                         : host == "api.openai.com"                    ? Vendor::OpenAi
                         : host != "generativelanguage.googleapis.com" ? Vendor::Any
                         : imitatesOpenAi                              ? Vendor::OpenAi
                                                                       : Vendor::Google;
    return vendor == Vendor::Any || owner == Vendor::Any || vendor == owner;
}

QString withAddresses(QString text, const ProxyEndpoint& proxy)
{
    const QString root = proxyAddress(proxy.port);
    const QString prefix = QString::fromLatin1(pathPrefixOf(proxy.upstream));
    return text.replace("{root}", root).replace("{openai}", root + (prefix.isEmpty() ? "/v1" : prefix));
}

QString openCodeConfig(const QString& present, const ProxyEndpoint& proxy)
{
    const Result<Json> parsed = Json::parseCommented(present.toUtf8());
    Json config = parsed ? *parsed : Json();
    const auto redirect = [&](std::string_view id, Vendor vendor, const QString& address) {
        if (!mayRedirect(vendor, proxy.upstream))
            return;
        const Json options = config["provider"][id]["options"].set("baseURL", withAddresses(address, proxy));
        config.set("provider", config["provider"].set(id, config["provider"][id].set("options", options)));
    };
    redirect("anthropic", Vendor::Anthropic, "{root}/v1");
    redirect("openai", Vendor::OpenAi, "{openai}");
    redirect("google", Vendor::Google, "{root}/v1beta");
    return QString::fromUtf8(config.dump());
}

QString valueFor(const HarnessVariable& variable, const QString& present, const ProxyEndpoint& proxy)
{
    return variable.name == openCodeVariable ? openCodeConfig(present, proxy)
                                             : withAddresses(QString::fromLatin1(variable.value), proxy);
}

QString shellWord(QString text)
{
    static const QRegularExpression plain("\\A[\\w@%+=:,./-]+\\z");
    return plain.match(text).hasMatch() ? text : u'\'' + text.replace("'", "'\\''") + u'\'';
}

/// "npx @openai/codex@latest" and "/usr/bin/codex" both name "codex".
QString programNamedBy(const QString& word)
{
    return word.section(u'/', -1).section(u'@', 0, 0);
}

/// The harness, and the place of its name in the command.
std::pair<const KnownHarness*, qsizetype> findHarness(const QStringList& command)
{
    static const QStringList launchers{"bunx", "env", "nice", "npx", "pipx", "pnpm", "timeout", "uv", "uvx"};
    const qsizetype searched = launchers.contains(programNamedBy(command.value(0))) ? command.size() : 1;
    const std::vector<KnownHarness>& all = knownHarnesses();
    for (qsizetype at = 0; at < searched; ++at) {
        const auto found = std::ranges::find(all, programNamedBy(command.value(at)), &KnownHarness::program);
        if (found != all.end())
            return {&*found, at};
    }
    return {&all.back(), 0};
}

/// A general proxy elsewhere cannot reach this machine's loopback address.
void exemptLoopback(QProcessEnvironment& environment)
{
    const QStringList names = environment.keys();
    if (!names.contains("http_proxy", Qt::CaseInsensitive) && !names.contains("https_proxy", Qt::CaseInsensitive) &&
        !names.contains("all_proxy", Qt::CaseInsensitive))
        return;
    const QProcessEnvironment before = environment;
    for (const QString& name : {QString("no_proxy"), QString("NO_PROXY")}) {
        const QString list = before.value(name, before.value("no_proxy", before.value("NO_PROXY")));
        if (list != "*")
            environment.insert(name, list.isEmpty() ? "127.0.0.1" : list + ",127.0.0.1");
    }
}

} // namespace

const KnownHarness& harnessOf(const QStringList& command)
{
    return *findHarness(command).first;
}

QStringList setupLines(const KnownHarness& harness, const ProxyEndpoint& proxy)
{
    QStringList lines;
    for (const HarnessVariable& variable : harnessVariables) {
        const QString name = QString::fromLatin1(variable.name);
        if (harness.variables.contains(name) && mayRedirect(variable.vendor, proxy.upstream))
            lines.append("export " + name + u'=' + shellWord(valueFor(variable, {}, proxy)));
    }
    const auto addCommand = [&](QStringList words) {
        for (QString& word : words)
            word = shellWord(withAddresses(word, proxy));
        lines.append(words.join(u' '));
    };
    for (const QString& command : harness.commands)
        addCommand(command.split(u' '));
    if (!harness.program.isEmpty())
        addCommand(QStringList(harness.program) + harness.arguments);
    return lines;
}

HarnessLaunch throughProxy(HarnessLaunch launch, const ProxyEndpoint& proxy)
{
    // All of them, whatever the command, since it may be a script that starts the harness.
    for (const HarnessVariable& variable : harnessVariables) {
        const QString name = QString::fromLatin1(variable.name);
        const QString present = launch.environment.value(name);
        const bool isWanted =
            variable.setting == Setting::Always ||
            (present.isEmpty() && (variable.setting == Setting::UnlessSet || proxy.upstream.isEmpty()));
        if (isWanted && mayRedirect(variable.vendor, proxy.upstream))
            launch.environment.insert(name, valueFor(variable, present, proxy));
    }
    exemptLoopback(launch.environment);
    auto [harness, at] = findHarness(launch.command);
    for (const QString& argument : harness->arguments)
        launch.command.insert(++at, withAddresses(argument, proxy));
    return launch;
}

} // namespace workset
