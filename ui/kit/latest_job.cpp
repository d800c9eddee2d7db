#include "ui/kit/latest_job.h"

#include <QTimer>

#include <sys/resource.h>
#include <unistd.h>

namespace workset {
namespace {

int resultHolds = 0;

void releaseResultsIn(int turns)
{
    if (turns == 0)
        --resultHolds;
    else
        QTimer::singleShot(0, [turns] { releaseResultsIn(turns - 1); });
}

} // namespace

void yieldToWindow()
{
    // Linux ignores QThread's priorities, but each thread has a niceness of its own.
    constexpr int courtesy = 7;
    setpriority(PRIO_PROCESS, id_t(gettid()), getpriority(PRIO_PROCESS, id_t(getpid())) + courtesy);
}

void holdResultsForPaint()
{
    // The event loop's present turn, the one that lays out and paints, and the one that takes the results.
    constexpr int turns = 3;
    ++resultHolds;
    releaseResultsIn(turns);
}

void deliverUnlessHeld(QObject* context, const std::function<void()>& deliver)
{
    if (resultHolds == 0)
        return deliver();
    QTimer::singleShot(0, context, [=] { deliverUnlessHeld(context, deliver); });
}

} // namespace workset
