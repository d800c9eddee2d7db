#include "core/workspace/ripgrep.h"

#include "core/base/tr.h"
#include "core/workspace/helper_program.h"
#include "core/workspace/workspace.h"

#include <QDeadlineTimer>
#include <QStandardPaths>

namespace workset {

Result<RipgrepEnding> runRipgrep(const QByteArray& folder, const QByteArrayList& arguments,
                                 const OutputConsumer& consume, const std::stop_token& stop,
                                 const std::function<bool()>& isStuck)
{
    const QString program = QStandardPaths::findExecutable("rg");
    if (program.isEmpty())
        return Error{Tr::tr("Workset needs ripgrep, and found no program named rg. Install the package \"ripgrep\".")};

    constexpr int patienceMillis = 1000;
    QDeadlineTimer patience(patienceMillis);
    bool gaveUp = false;
    QByteArray pending;
    const QByteArrayList usual{"--no-config", "--no-messages", "--no-ignore-messages", "--null"};
    const Result<HelperEnding> ending = runHelper({program, usual + arguments, folder}, [&](QByteArrayView output) {
        pending += output;
        pending.remove(0, consume(pending));
        if (isStuck && patience.hasExpired()) {
            gaveUp = isStuck();
            patience.setRemainingTime(patienceMillis);
        }
        return !gaveUp && !stop.stop_requested();
    });

    if (stop.stop_requested())
        return stoppedError();
    if (!ending)
        return Error{Tr::tr("Cannot run ripgrep in %1: %2.").arg(QString::fromUtf8(folder), ending.error().message)};
    if (gaveUp)
        return RipgrepEnding::Stuck;
    if (!ending->status)
        return Error{Tr::tr("ripgrep crashed or was killed.")};
    constexpr int failed = 2;
    // The rest advises on flags.
    const QString complaint = QString::fromUtf8(ending->complaints.trimmed()).section("\n\n", 0, 0).left(600);
    if (*ending->status > failed)
        return Error{Tr::tr("ripgrep ended with status %1. %2").arg(*ending->status).arg(complaint).trimmed()};
    if (*ending->status == failed && !complaint.isEmpty())
        return Error{complaint};
    return *ending->status == failed ? RipgrepEnding::SomeUnreadable : RipgrepEnding::Complete;
}

} // namespace workset
