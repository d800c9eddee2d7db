// Uses the real window, and prints how long each action takes and the longest time for which the GUI thread did not
// answer. tests/bench/responsiveness.py gives it a display and its inputs.
#include "core/base/tr.h"
#include "ui/panels/block_panel.h"
#include "ui/viewer/text_view.h"
#include "ui/window/dock_area.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QThreadPool>
#include <QTimer>

#include <cstdio>
#include <random>

using namespace workset;

namespace {

using Action = std::function<void()>;
using Condition = std::function<bool()>;

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

bool hasJobs()
{
    return QThreadPool::globalInstance()->activeThreadCount() > 0;
}

/// `isDone` is asked every millisecond. The stall also covers the panels that fill afterwards.
void measure(const char* name, const Action& start, const Condition& isDone, bool settles = true)
{
    constexpr int quietTime = 100;
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    double stall = 0;
    double lastBusy = 0;
    std::optional<double> took;
    QEventLoop loop;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.callOnTimeout([&] {
        stall = std::max(stall, millisecondsOf(sinceTick));
        sinceTick.start();
        if (!took && isDone())
            took = lastBusy = millisecondsOf(total);
        if (hasJobs())
            lastBusy = millisecondsOf(total);
        if (took && (!settles || millisecondsOf(total) > lastBusy + quietTime))
            loop.quit();
    });
    total.start();
    sinceTick.start();
    tick.start(1);
    start();
    loop.exec();
    std::printf("%-34s %7.0f ms", name, *took);
    if (settles)
        std::printf(", all panels %5.0f ms", lastBusy);
    std::printf(", longest stall %3.0f ms\n", stall);
}

/// Delivers what is due, which paints.
void paintNow()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
}

/// Times each of many small actions to its first paint, and to the paint after the last panel's job.
void measureFrames(const char* name, const Action& act)
{
    constexpr size_t frames = 300;
    std::vector<double> first;
    std::vector<double> whole;
    for (size_t frame = 0; frame < frames; ++frame) {
        QElapsedTimer timer;
        timer.start();
        act();
        paintNow();
        first.push_back(millisecondsOf(timer));
        do {
            while (hasJobs())
                QThread::usleep(50);
            paintNow();
        } while (hasJobs());
        whole.push_back(millisecondsOf(timer));
    }
    std::ranges::sort(first);
    std::ranges::sort(whole);
    std::printf("%-34s paints in %.1f / %.1f / %.1f ms, all panels %.1f / %.1f / %.1f (median / p95 / most)\n", name,
                first[frames / 2], first[frames * 95 / 100], first.back(), whole[frames / 2], whole[frames * 95 / 100],
                whole.back());
}

class Scenes {
public:
    Scenes()
    {
        QObject::connect(&m_controller, &Controller::problem,
                         [](const QString& message) { qFatal("%s", qUtf8Printable(message)); });
        m_controller.runner().setPace(0);
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1600, 1000);
        m_window->show();
        QEventLoop shown;
        QTimer::singleShot(300, &shown, &QEventLoop::quit);
        shown.exec();
    }

    /// A trace or a log.
    void browse(const QString& path)
    {
        const auto hasRows = [&] { return bool(m_selection.call()); };
        measure(
            "first rows", [&] { m_controller.open(path); }, hasRows, false);
        measure(
            "the rest", [] {}, [&] { return !m_selection.run().isPartial; });
        const std::vector<CallId> calls = m_selection.calls();
        const Totals totals = totalsOf(m_selection.snapshot(), calls);
        std::printf("    %zu calls, %d agents, largest window %lld tokens\n", calls.size(),
                    m_selection.trace().agents.size(), totals.peakWindow);
        std::mt19937 random(1);
        measureFrames("select any call", [&] { m_selection.selectCall(calls[random() % calls.size()]); });
        m_selection.selectCall(calls.back());
        measureFrames("step to the call before", [&] { m_selection.stepCall(-1); });
        const auto scrolling = [&](const QAbstractScrollArea& view) {
            return [&, bar = view.verticalScrollBar()] { bar->setValue(int(random() % (uint(bar->maximum()) + 1))); };
        };
        measureFrames("scroll the map", scrolling(m_window->docks().map()));
        measureFrames("scroll the working set", scrolling(*panel("workingSet").findChild<QAbstractScrollArea*>()));
        m_window->docks().reveal(panel("search"));
        measure(
            "search for a common word", [&] { m_window->findChild<QLineEdit*>("searchText")->setText("return"); },
            [&] { return m_selection.sightings().has_value(); });
    }

    /// The largest block of a trace or a log.
    void view(const QString& path)
    {
        measure(
            "open", [&] { m_controller.open(path); },
            [&] { return m_selection.call() && !m_selection.run().isPartial; });
        const auto sizeOf = [&](const Slot& slot) {
            return m_selection.trace().blocks[slot.block].content.bytes().size();
        };
        const Slot largest = std::ranges::max(m_selection.window(), {}, sizeOf);
        std::printf("    a block of %.1f MB\n", double(sizeOf(largest)) / 1e6);
        auto& blocks = *m_window->findChild<BlockPanel*>();
        const TextView& text = *blocks.findChild<TextView*>();
        const auto isShown = [&] { return !text.isBusy(); };
        m_selection.selectBlock(m_selection.call(), m_selection.window().front().block);
        measure(
            "show it", [&] { m_selection.selectBlock(m_selection.call(), largest.block); }, isShown);
        std::mt19937 random(1);
        QScrollBar* bar = text.verticalScrollBar();
        measureFrames("scroll it", [&] { bar->setValue(int(random() % (uint(bar->maximum()) + 1))); });
        measure(
            "show its tokens", [&] { blocks.showTab(BlockPanel::TokensTab); }, isShown);
        measure(
            "show the whole request", [&] { blocks.showTab(BlockPanel::RequestTab); }, [] { return !hasJobs(); });
    }

    void toggle(const QString& folder, const QString& task)
    {
        const auto previews = [&](const QString& strategy) {
            return [this, strategy] {
                return m_selection.isPreview() && m_selection.trace().strategyNameOf(m_selection.call()) == strategy;
            };
        };
        m_controller.setTask(task);
        measure(
            "open the folder", [&] { m_controller.open(folder); }, previews("jit"));
        std::printf("    %zu files\n", m_selection.files().size());
        for (const char* name : {"toggle to eager, reading files", "toggle to eager, files read"}) {
            measure(
                name, [&] { m_controller.chooseStrategy("eager"); }, previews("eager"));
            measure(
                "toggle back", [&] { m_controller.chooseStrategy("jit"); }, previews("jit"));
        }
        runToEnd("run under jit");
        measure(
            "toggle after the answer", [&] { m_controller.chooseStrategy("eager"); }, previews("eager"));
    }

    void run(const QString& folder, const QString& strategy, const QString& script, Tokens window)
    {
        m_controller.setTask("Read on.");
        m_controller.chooseStrategy(strategy);
        m_controller.chooseModel({.model = "script:" + script, .window = window});
        m_controller.choose([](Choices& choices) { choices.limits.maxTurns = std::numeric_limits<int>::max(); });
        measure(
            "open the folder", [&] { m_controller.open(folder); }, [&] { return m_selection.isPreview(); });
        runToEnd("run at full pace");
    }

private:
    Panel& panel(const QString& key) const { return *m_window->docks().panel(key); }

    void runToEnd(const char* name)
    {
        const auto outcome = [&] { return m_selection.trace().outcomeOf(m_selection.run().branch); };
        measure(
            "press Run", [&] { m_controller.run(); }, [] { return true; }, false);
        measure(
            name, [] {}, [&] { return !m_selection.run().isMoving && outcome().rule != Rule::Unfinished; });
        std::printf("    %zu calls: %s\n", m_selection.calls().size(), qUtf8Printable(describe(outcome())));
    }

    std::unique_ptr<MainWindow> m_window = MainWindow::create();
    Controller& m_controller = m_window->controller();
    Selection& m_selection = m_controller.selection();
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    installEnglish();
    const QStringList words = QApplication::arguments().mid(1);
    const auto asks = [&](const char* scene, qsizetype arguments) {
        return words.value(0) == QLatin1String(scene) && words.size() == arguments + 1;
    };
    if (asks("browse", 1)) {
        Scenes().browse(words[1]);
    } else if (asks("view", 1)) {
        Scenes().view(words[1]);
    } else if (asks("toggle", 2)) {
        Scenes().toggle(words[1], words[2]);
    } else if (asks("run", 4)) {
        Scenes().run(words[1], words[2], words[3], words[4].toLongLong());
    } else {
        qCritical(
            "Usage: bench_window browse FILE | view FILE | toggle FOLDER TASK | run FOLDER STRATEGY SCRIPT WINDOW");
        return 2;
    }
    return 0;
}
