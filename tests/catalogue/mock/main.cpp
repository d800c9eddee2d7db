// A small MCP server. Usage: mock_mcp_server MANNER DIARY. It adds its process ids, and all that it hears, to the
// diary.

#include "core/base/json.h"

#include <QProcessEnvironment>

#include <csignal>
#include <fstream>
#include <iostream>
#include <unistd.h>

using workset::Json;

namespace {

std::string manner;
std::ofstream diary;

void say(Json message)
{
    std::cout << message.set("jsonrpc", "2.0").dump().toStdString() << "\r\n" << std::flush;
}

std::optional<Json> hear()
{
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    diary << line << std::endl;
    return *Json::parse(line);
}

Json textResult(const Json& text)
{
    return Json::object({{"content", Json::array({Json::object({{"type", "text"}, {"text", text}})})}});
}

Json toolPage(const Json& cursor)
{
    const QStringList names = cursor.isNull()         ? QStringList{"echo", "fail", "picture", "big", "hang", "die"}
                              : cursor.view().empty() ? QStringList{"env", "chatty", "flood"}
                                                      : QStringList{"a.b", "a b", QString(70, u'x')};
    Json tools = Json::array();
    for (const QString& name : names) {
        const QString about = name == "echo" ? QString("Repeats its arguments like a parrot.") : "Does " + name + u'.';
        tools.append(Json::object({{"name", name}, {"description", about}, {"inputSchema", Json::object()}}));
    }
    const Json next = cursor.isNull() ? Json("") : cursor.view().empty() || manner == "endless" ? Json("last") : Json();
    return Json::object({{"tools", tools}, {"nextCursor", next}});
}

Json chat()
{
    std::cerr << std::string(300'000, 'e') << std::endl;
    std::cout << "Not a message\n";
    say(Json::object({{"method", "notifications/tools/list_changed"}}));
    say(Json::object({{"id", 1}, {"result", textResult("A stale answer")}}));
    say(Json::object({{"id", "p"}, {"method", "ping"}}));
    say(Json::object({{"id", 7}, {"method", "sampling/createMessage"}}));
    const Json pong = hear().value_or(Json());
    return textResult(pong.dump() + hear().value_or(Json()).dump());
}

/// Null for no answer.
Json callTool(const QString& name, const Json& arguments)
{
    if (name == "die") {
        std::cerr << "Out of cheese " << qgetenv("MOCK_TOKEN").toStdString() << std::endl;
        _exit(3);
    }
    if (name == "picture") {
        return *Json::parse(R"({"content": [{"type": "image", "data": "AAAAAAAA", "mimeType": "image/png"},
            {"type": "resource", "resource": {"uri": "a:b", "text": "Inner text"}},
            {"type": "resource_link", "uri": "a:c"}]})");
    }
    return name == "hang"     ? Json()
           : name == "chatty" ? chat()
           : name == "fail"   ? textResult("No such branch").set("isError", true)
           : name == "big"    ? textResult(QString("猫").repeated(50'000))
           : name == "flood"  ? textResult(QByteArray(17'000'000, 'x'))
           : name == "env"    ? textResult(QProcessEnvironment::systemEnvironment().toStringList().join(u'\n'))
                              : textResult(name.toUtf8() + ' ' + arguments.dump());
}

void serve()
{
    const bool isStateless = manner.ends_with("stateless");
    bool isReady = false;
    while (const std::optional<Json> message = hear()) {
        const QString method = (*message)["method"].string();
        const Json parameters = (*message)["params"];
        const bool hasVersion = parameters["_meta"]["io.modelcontextprotocol/protocolVersion"].view() == "2026-07-28";
        isReady = isStateless ? hasVersion : isReady || method == "notifications/initialized";
        if (method == "server/discover" && manner == "fragile")
            return;
        if (!message->contains("id") || manner == "mute" || (method == "server/discover" && manner == "shy"))
            continue;
        Json reply = Json::object({{"id", (*message)["id"]}});
        if (method == "initialize" && !isStateless)
            reply.set("result", Json::object({{"protocolVersion", manner == "alien" ? "1999-01-01" : "2025-06-18"}}));
        else if (!isReady)
            reply.set("error", Json::object({{"code", -32601}, {"message", "Not now"}}));
        else if (method == "server/discover")
            reply.set("result", Json::object({{"supportedVersions", QStringList("2026-07-28")}}));
        else if (method == "tools/list")
            reply.set("result", toolPage(parameters["cursor"]));
        else if (const Json result = callTool(parameters["name"].string(), parameters["arguments"]); !result.isNull())
            reply.set("result", result);
        else
            continue;
        say(reply);
    }
}

} // namespace

int main(int count, char** arguments)
{
    if (count != 3)
        return 2;
    manner = arguments[1];
    diary.open(arguments[2], std::ios::app);
    diary << "started " << getpid() << std::endl;
    if (manner == "slow-stateless")
        usleep(2'200'000);
    if (manner == "stubborn") {
        std::signal(SIGTERM, SIG_IGN);
        alarm(60);
        if (const pid_t child = fork())
            diary << "started " << child << std::endl;
        else
            _exit(int(sleep(60)));
    }
    serve();
    if (manner == "stubborn")
        pause();
    return 0;
}
