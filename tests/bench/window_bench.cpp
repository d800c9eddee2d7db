// Usage: bench_window FOLDER TASK_FILE. Uses the real window on a folder, and prints how long each action takes and
// the longest time for which the GUI thread did not answer. Needs a display.
#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

using namespace workset;

namespace {

void measure(const char* name, const std::function<void()>& start, const std::function<bool()>& isDone)
{
    constexpr int settling = 300;
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    qint64 stall = 0;
    std::optional<qint64> took;
    QEventLoop loop;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.callOnTimeout([&] {
        stall = std::max(stall, sinceTick.restart());
        if (!took && isDone())
            took = total.elapsed();
        // The panels fill a little later, and that work counts too.
        if (took && total.elapsed() > *took + settling)
            loop.quit();
    });
    total.start();
    sinceTick.start();
    tick.start(1);
    start();
    loop.exec();
    std::printf("%-24s %6lld ms   longest stall %4lld ms\n", name, *took, stall);
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toUtf8());
    const QApplication application(argc, argv);
    installEnglish();
    const QStringList arguments = QApplication::arguments();
    const Result<QByteArray> task =
        arguments.size() == 3 ? readText(arguments[2]) : Error{"Usage: bench_window FOLDER TASK_FILE"};
    if (!task) {
        qCritical("%s", qUtf8Printable(task.error().message));
        return 2;
    }
    const std::unique_ptr<MainWindow> window = MainWindow::create();
    Controller& controller = window->controller();
    Selection& selection = controller.selection();
    QObject::connect(&controller, &Controller::problem,
                     [](const QString& message) { qFatal("%s", qUtf8Printable(message)); });
    controller.runner().setPace(0);
    controller.setTask(QString::fromUtf8(*task));
    const auto previews = [&](const QString& strategy) {
        return [&selection, strategy] {
            return selection.isPreview() && selection.trace().strategyNameOf(selection.call()) == strategy;
        };
    };
    const auto runAfresh = [&](const char* name) {
        const qint32 events = selection.trace().events.size();
        const int generation = selection.run().generation;
        measure(
            name, [&] { controller.run(); },
            [&] {
                const bool hasMoved =
                    selection.run().generation != generation || selection.trace().events.size() > events;
                return hasMoved && !selection.run().isMoving && selection.overview().answer;
            });
        std::printf("    first file: %s\n", qUtf8Printable(selection.overview().answer->files().value(0)));
    };

    measure(
        "show the window", [&] { window->show(); }, [] { return true; });
    measure(
        "open the folder", [&] { controller.open(arguments[1]); }, previews("jit"));
    std::printf("    %zu files\n", selection.files().size());
    runAfresh("run under jit");
    measure(
        "toggle, reading files", [&] { controller.chooseStrategy("eager"); }, previews("eager"));
    measure(
        "toggle back", [&] { controller.chooseStrategy("jit"); }, [&] { return !selection.isPreview(); });
    measure(
        "toggle, files read", [&] { controller.chooseStrategy("eager"); }, previews("eager"));
    runAfresh("run under eager");
    measure(
        "step through the calls", [] {},
        [&] {
            selection.stepCall(-1);
            return selection.call() == selection.calls().front();
        });
    return 0;
}
