// Usage: bench_log_follow LOG. Times what the window does with a log, which gets its last lines in three steps.

#include "core/capture/import/log_follower.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <cstdio>

using namespace workset;

namespace {

void timeReading(const char* what, const std::function<Result<Snapshot>()>& read)
{
    QElapsedTimer timer;
    timer.start();
    const Result<Snapshot> snapshot = read();
    if (!snapshot)
        qFatal("%s", qUtf8Printable(snapshot.error().message));
    std::printf("%s: %d calls in %.2f s\n", what, snapshot->figures.size(), double(timer.elapsed()) / 1000);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    constexpr qint64 stepBytes = 50'000;
    constexpr int steps = 3;
    QFile file(QCoreApplication::arguments().value(1));
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) || !file.seek(file.size() - steps * stepBytes))
        qFatal("Give a large log that may be written to.");
    const QByteArray ending = file.readAll();
    file.resize(file.size() - ending.size());

    LogFollower follower(file.fileName(), {});
    timeReading("First rows", [&]() -> Result<Snapshot> { return follower.glimpse({}).value_or(Snapshot()); });
    timeReading("The whole", [&] { return follower.read({}); });
    for (int step = 0; step < steps; ++step) {
        file.write(ending.sliced(step * stepBytes, stepBytes));
        file.flush();
        timeReading("After 50 kB more", [&] { return follower.read({}); });
    }
}
