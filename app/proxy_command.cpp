#include "app/commands.h"
#include "app/harness_process.h"
#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "core/capture/proxy/recording_proxy.h"
#include "core/capture/proxy/routing.h"
#include "core/models/script/script_replies.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QStandardPaths>

namespace workset {
namespace {

QString harnessPrograms()
{
    QStringList programs;
    for (const KnownHarness& harness : knownHarnesses())
        programs.append(harness.program);
    programs.removeAll(QString());
    return programs.join(", ");
}

Result<AnswerSource> readAnswerSource(const CommandLine& line)
{
    if (line.has("upstream") == line.has("script"))
        return Error{Tr::tr("Give either --upstream URL or --script FILE.")};
    return line.has("upstream") ? asAnswerSource(parseUpstream(line.text("upstream")))
                                : asAnswerSource(loadReplies(line.text("script")));
}

bool isProgram(const QString& name)
{
    const QFileInfo file(name);
    return name.contains(u'/') ? file.isFile() && file.isExecutable() : !QStandardPaths::findExecutable(name).isEmpty();
}

Result<ProxyOptions> readProxyOptions(const CommandLine& line, const QStringList& command)
{
    bool isPort = true;
    const quint16 port = line.has("port") ? line.text("port").toUShort(&isPort) : 0;
    if (!isPort)
        return Error{Tr::tr("--port takes a whole number from 0 to 65535, not “%1”.").arg(line.text("port"))};
    const Result<AnswerSource> source = readAnswerSource(line);
    if (!source)
        return source.error();
    if (line.text("out").isEmpty())
        return Error{Tr::tr("Give --out FILE, for the trace.")};
    if (line.has("harness") && harnessOf({line.text("harness")}).program.isEmpty())
        return Error{Tr::tr("--harness takes one of %1, not “%2”.").arg(harnessPrograms(), line.text("harness"))};
    if (!command.isEmpty() && !isProgram(command.first()))
        return Error{Tr::tr("Cannot start “%1”: there is no such program.").arg(command.first())};
    return ProxyOptions{port, *source, line.text("out")};
}

void printIndented(const QString& title, const QStringList& lines)
{
    if (!lines.isEmpty())
        printNote(title + "\n  " + lines.join("\n  "));
}

/// Says a line for each call, until Ctrl+C.
void serveUntilInterrupted(RecordingProxy& proxy, const std::stop_token& interrupted)
{
    QEventLoop loop;
    QObject::connect(&proxy, &RecordingProxy::recorded, &loop, [next = CallId{0}](const Snapshot& snapshot) mutable {
        for (; snapshot.figures.contains(next); ++next.value) {
            const Call& call = snapshot.trace.calls[next];
            const CallFigures& figures = snapshot.figures[next];
            const QString outcome = call.status == CallStatus::Ok
                                        ? Tr::tr("%1 tokens in the window (%2)")
                                              .arg(formatCount(figures.window), nameOf(figures.windowBasis))
                                        : shownText(call.error);
            printNote(Tr::tr("Call %1, %2: %3").arg(QString::number(numberOf(next)), call.model, outcome));
        }
    });
    const std::stop_callback onStop(interrupted,
                                    [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    loop.exec();
}

void finishRecording(RecordingProxy& proxy, const KnownHarness& harness, const QString& path)
{
    QEventLoop loop;
    QObject::connect(&proxy, &RecordingProxy::stopped, &loop, &QEventLoop::quit);
    proxy.stop();
    loop.exec();
    const ProxyStatus& status = proxy.status();
    const QString saved = status.isUnsaved ? Tr::tr("Not all of it could be saved to %1") : Tr::tr("Saved to %1");
    printNote(Tr::tr("%1. %2").arg(describe(status), saved.arg(path)));
    if (status.recorded == 0)
        printIndented(Tr::tr("What to check:"), harness.checks);
}

} // namespace

Exit proxyCommand(const QStringList& arguments)
{
    CommandLine line("proxy (--upstream URL | --script FILE) --out FILE [options] [-- COMMAND…]",
                     Tr::tr("Records another harness's model calls, until Ctrl+C. With a command, it starts that with "
                            "the right variables, ends with it and gives its exit status."));
    line.add("upstream", "URL", Tr::tr("The one server to forward to, as its provider's SDK takes it."));
    line.add("script", "FILE", Tr::tr("Answer from this list of replies instead."));
    line.add("out", "FILE", Tr::tr("The trace, which is saved after each call."));
    line.add("port", "P", Tr::tr("The port on 127.0.0.1. The default, 0, picks a free one."));
    line.add("harness", "NAME", Tr::tr("Print the set-up lines for one of %1.").arg(harnessPrograms()));
    const qsizetype divider = arguments.indexOf("--");
    if (const auto status = line.parse(arguments.mid(0, divider), 0, 0))
        return *status;
    if (divider == arguments.size() - 1 && divider >= 0)
        return fail({Tr::tr("A command is missing after --.")});
    const QStringList command = divider < 0 ? QStringList() : arguments.mid(divider + 1);
    const Result<ProxyOptions> options = readProxyOptions(line, command);
    const Result<std::unique_ptr<RecordingProxy>> started = options ? RecordingProxy::start(*options) : options.error();
    if (!started)
        return fail(started.error());
    RecordingProxy& proxy = **started;
    if (const Result<> made = proxy.waitForFile(); !made)
        return fail(made.error());
    QObject::connect(&proxy, &RecordingProxy::noticed, &proxy,
                     [](const QString& problem) { printNote("workset: " + problem); });

    const QStringList named = line.has("harness") ? QStringList(line.text("harness")) : command;
    const KnownHarness& harness = harnessOf(named);
    const ProxyEndpoint endpoint{proxy.port(), upstreamOf(options->source)};
    const QString listening = Tr::tr("Listening on %1").arg(proxyAddress(proxy.port()));
    if (command.isEmpty()) {
        const std::stop_token interrupted = interruption();
        print(listening);
        printIndented(Tr::tr("In the harness's shell:"), setupLines(harness, endpoint));
        printIndented(Tr::tr("While recording:"), harness.caveats);
        serveUntilInterrupted(proxy, interrupted);
        finishRecording(proxy, harness, options->tracePath);
        return proxy.status().isUnsaved ? Exit::Failed : Exit::Done;
    }
    printNote(listening);
    printIndented(Tr::tr("While recording:"), harness.caveats);
    const Result<int> status = runHarness(throughProxy({command, QProcessEnvironment::systemEnvironment()}, endpoint));
    if (!status)
        return fail(status.error());
    finishRecording(proxy, harness, options->tracePath);
    return *status == 0 && proxy.status().isUnsaved ? Exit::Failed : Exit(*status);
}

} // namespace workset
