#include "core/lab/laboratory.h"

#include "core/base/tr.h"

#include <QTemporaryDir>

namespace workset {

Result<LabRun> Laboratory::run(const Workspace& workspace, const QString& task, const Strategy& strategy,
                               const QString& name, const BetweenSteps& betweenSteps)
{
    const QTemporaryDir notes;
    if (!notes.isValid())
        return Error{Tr::tr("Cannot make a scratch folder: %1").arg(notes.errorString())};
    Setup setup = m_options.setup;
    setup.strategy = strategy;
    setup.breakpoints = {};
    setup.notesHome = notes.path();
    setup.limits.maxCost = std::max(0.0, setup.limits.maxCost - m_spent.cost);
    setup.limits.maxUnpricedTokens = std::max<Tokens>(0, setup.limits.maxUnpricedTokens - m_spent.unpricedTokens);
    Session session(workspace, std::move(setup));
    if (const Result<> said = session.say(task); !said)
        return said.error();
    Progress progress;
    while (progress.state == Progress::Moving) {
        if (betweenSteps)
            betweenSteps(session);
        progress = betweenSteps ? session.step(m_options.observer) : session.run(m_options.observer);
    }
    const Snapshot& snapshot = session.journal().snapshot();
    const Spending more = spendingOf(snapshot);
    m_spent = {m_spent.cost + more.cost, m_spent.unpricedTokens + more.unpricedTokens};
    m_isCapped |= progress.why.rule == Rule::CostCap || progress.why.rule == Rule::TokenCap;
    const Result<QString> path = keep(snapshot.trace, name);
    if (!path)
        return path.error();
    return LabRun{snapshot, *path};
}

Result<QString> Laboratory::keep(const Trace&, const QString&)
{
    return QString();
}

} // namespace workset
