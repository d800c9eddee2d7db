#include "tests/export/browser.h"

#include <QStandardPaths>
#include <QUrl>

#include <unistd.h>

namespace workset::testing {
namespace {

QString scriptString(const QString& text)
{
    return QString::fromUtf8(Json(text).dump());
}

} // namespace

QString Browser::whatIsMissing()
{
    if (QStandardPaths::findExecutable("chromium").isEmpty())
        return "chromium is not installed";
    return QProcess::execute("unshare", {"-rn", "true"}) == 0 ? QString() : "a network namespace cannot be made";
}

Browser::Browser()
{
    // Chromium reads commands from descriptor 3 and answers on 4.
    m_process.setChildProcessModifier([] {
        dup2(STDIN_FILENO, 3);
        dup2(STDOUT_FILENO, 4);
        dup2(STDERR_FILENO, STDOUT_FILENO);
    });
    m_process.setStandardErrorFile(m_profile.path("errors.txt"));
    // Chromium's own sandbox refuses the root that the namespace makes of us.
    m_process.start("unshare", {"-rn", "chromium", "--headless", "--no-sandbox", "--disable-gpu",
                                "--disable-dev-shm-usage", "--disable-background-networking", "--no-first-run",
                                "--remote-debugging-pipe", "--user-data-dir=" + m_profile.path("profile")});
    const Json tab = call("Target.createTarget", Json::object({{"url", "about:blank"}}))["targetId"];
    m_session =
        call("Target.attachToTarget", Json::object({{"targetId", tab}, {"flatten", true}}))["sessionId"].string();
    for (const char* method : {"Page.enable", "Network.enable", "Runtime.enable", "Log.enable"})
        call(method);
    resize(1280, 720);
}

Browser::~Browser()
{
    m_process.write(Json::object({{"id", 0}, {"method", "Browser.close"}}).dump() + '\0');
    if (!m_process.waitForFinished(20'000)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

Json Browser::nextMessage()
{
    while (!m_received.contains('\0')) {
        if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(180'000)) {
            QFile errors(m_profile.path("errors.txt"));
            qFatal("Chromium does not answer: %s",
                   errors.open(QIODevice::ReadOnly) ? errors.readAll().constData() : "");
        }
        m_received += m_process.readAll();
    }
    const qsizetype end = m_received.indexOf('\0');
    const Json message = must(Json::parseMending(m_received.first(end)));
    m_received.remove(0, end + 1);

    const QString method = message["method"].string();
    const Json event = message["params"];
    m_isLoaded |= method == "Page.loadEventFired";
    if (method == "Network.requestWillBeSent" && event["request"]["url"].string() != m_url)
        requests.append(event["request"]["url"].string());
    if (method == "Network.webSocketCreated" || method == "Page.windowOpen")
        requests.append(event["url"].string());
    if (method == "Runtime.exceptionThrown" || method == "Log.entryAdded")
        complaints.append(QString::fromUtf8(event.dump()));
    return message;
}

Json Browser::call(const char* method, const Json& parameters)
{
    Json command = Json::object({{"id", ++m_lastId}, {"method", method}, {"params", parameters}});
    if (!m_session.isEmpty())
        command.set("sessionId", m_session);
    m_process.write(command.dump() + '\0');
    Json answer = nextMessage();
    while (answer["id"].integer() != m_lastId)
        answer = nextMessage();
    if (answer.contains("error") || answer["result"].contains("exceptionDetails"))
        qFatal("%s: %s", command.dump().left(500).constData(), answer.dump().constData());
    return answer["result"];
}

void Browser::open(const QString& path, const QString& fragment)
{
    const auto load = [this](const QString& url, const QString& suffix) {
        m_url = url;
        m_isLoaded = false;
        requests.clear();
        complaints.clear();
        call("Page.navigate", Json::object({{"url", QString(url + suffix)}}));
        while (!m_isLoaded)
            nextMessage();
    };
    load("about:blank", {});
    load(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded), fragment);
}

void Browser::resize(int width, int height)
{
    call("Emulation.setDeviceMetricsOverride",
         Json::object({{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}}));
}

Json Browser::evaluate(const QString& expression)
{
    const QString drawn = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))";
    return call("Runtime.evaluate", Json::object({{"expression", QString(drawn + ".then(() => (" + expression + "))")},
                                                  {"awaitPromise", true},
                                                  {"returnByValue", true}}))["result"]["value"];
}

QString Browser::textOf(const QString& selector)
{
    return evaluate("document.querySelector(" + scriptString(selector) + ")?.textContent").string();
}

void Browser::press(const QString& key)
{
    static const QHash<QString, int> codes{{"Tab", 9},        {"Enter", 13},   {"End", 35},        {"Home", 36},
                                           {"ArrowLeft", 37}, {"ArrowUp", 38}, {"ArrowRight", 39}, {"ArrowDown", 40}};
    for (const char* type : {"rawKeyDown", "keyUp"})
        call("Input.dispatchKeyEvent",
             Json::object({{"type", type}, {"key", key}, {"windowsVirtualKeyCode", codes.value(key)}}));
}

void Browser::pointAt(const QString& selector, double shareOfWidth)
{
    const QString element = "document.querySelector(" + scriptString(selector) + ")";
    evaluate(element + ".scrollIntoView({block: 'nearest'})");
    const Json box = evaluate(element + ".getBoundingClientRect().toJSON()");
    m_pointer = Json::object({{"x", box["x"].number().value() + shareOfWidth * box["width"].number().value()},
                              {"y", box["y"].number().value() + box["height"].number().value() / 2}});
    call("Input.dispatchMouseEvent", Json(m_pointer).set("type", "mouseMoved"));
}

void Browser::click(const QString& selector, double shareOfWidth)
{
    pointAt(selector, shareOfWidth);
    for (const char* type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", Json(m_pointer).set("type", type).set("button", "left").set("clickCount", 1));
}

} // namespace workset::testing
