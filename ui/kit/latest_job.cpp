#include "ui/kit/latest_job.h"

#include <sys/resource.h>
#include <unistd.h>

namespace workset {

void yieldToWindow()
{
    // Linux ignores QThread's priorities, but each thread has a niceness of its own.
    constexpr int courtesy = 7;
    setpriority(PRIO_PROCESS, id_t(gettid()), getpriority(PRIO_PROCESS, id_t(getpid())) + courtesy);
}

} // namespace workset
