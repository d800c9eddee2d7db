#include "core/lab/laboratory.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/models/script/scripted_model.h"
#include "core/trace/trace_file.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace workset {

struct Laboratory::Trial {
    QTemporaryDir notes;
    std::optional<Session> session;
    Progress progress;
    Spending spent;

    bool isMoving() const { return progress.state == Progress::Moving; }
};

LabResult Laboratory::newResult() const
{
    return {.model = m_options.setup.seat.name, .profile = m_options.setup.seat.profile.name};
}

QStringList Laboratory::namesOf(const std::vector<Strategy>& strategies) const
{
    QStringList names;
    for (const Strategy& strategy : strategies) {
        const bool byTitle = m_options.usesTitles && !strategy.title.isEmpty();
        const QString plain = byTitle ? translatedData(strategy.title) : strategy.name;
        QString name = plain;
        for (int copy = 2; names.contains(name); ++copy)
            name = QString("%1 (%2)").arg(plain, QString::number(copy));
        names.append(name);
    }
    return names;
}

void Laboratory::noteStop(LabResult& result) const
{
    result.isComplete = result.isComplete && !mustStop();
    if (m_isCapped)
        result.warnings.append(m_capWarning);
}

Result<> Laboratory::agree(const std::vector<PlannedRun>& plan)
{
    if (!needsAgreement())
        return {};
    m_options.progress(Tr::tr("Estimating the cost"), 0, 0);
    const Result<LabEstimate> estimate = rehearse(plan, m_options.setup, m_options.observer.stop);
    return estimate ? agree(*estimate) : estimate.error();
}

Result<> Laboratory::agree(const LabEstimate& estimate)
{
    m_isAgreed = !needsAgreement() || m_options.approve(estimate);
    if (!m_isAgreed)
        return Error{Tr::tr("The experiment was not agreed to. Nothing was sent.")};
    return {};
}

Result<LabRun> Laboratory::run(const Workspace& workspace, const QString& task, const Strategy& strategy,
                               const QString& name, const BetweenSteps& betweenSteps)
{
    const auto turn = awaitTurn();
    const Result<std::unique_ptr<Trial>> begun = begin(workspace, task, strategy);
    if (!begun)
        return begun.error();
    Trial& trial = **begun;
    for (;;) {
        if (betweenSteps)
            betweenSteps(*trial.session);
        if (!trial.isMoving() && (trial.progress.why.rule != Rule::Answered || trial.session->awaitsUser()))
            break;
        step(trial);
    }
    const Snapshot& snapshot = trial.session->journal().snapshot();
    const Result<QString> path = keep(snapshot.trace, name);
    if (!path)
        return path.error();
    return LabRun{snapshot, *path};
}

Result<std::vector<LabRun>> Laboratory::runTogether(const Workspace& workspace, const QString& task,
                                                    const std::vector<Strategy>& strategies, const Watcher& watcher)
{
    const auto turn = awaitTurn();
    std::vector<std::unique_ptr<Trial>> trials;
    for (const Strategy& strategy : strategies) {
        Result<std::unique_ptr<Trial>> trial = begin(workspace, task, strategy);
        if (!trial)
            return trial.error();
        trials.push_back(*std::move(trial));
    }
    // A local server caches few conversations, often one, so runs that took turns would spoil each other's hits.
    const bool takesTurns = m_options.setup.seat.endpoint.isEmpty() || m_options.setup.seat.leavesMachine;
    std::vector<LabRun> runs(trials.size(), {.isMoving = true});
    for (size_t i = 0; std::ranges::any_of(trials, &Trial::isMoving); i = (i + 1) % trials.size()) {
        while (trials[i]->isMoving()) {
            step(*trials[i]);
            runs[i].snapshot = trials[i]->session->journal().snapshot();
            const Result<QString> path =
                trials[i]->isMoving() ? QString() : keep(runs[i].snapshot.trace, strategies[i].name);
            if (!path)
                return path.error();
            runs[i].trace = *path;
            runs[i].isMoving = trials[i]->isMoving();
            watcher(runs);
            if (takesTurns)
                break;
        }
    }
    return runs;
}

Result<QString> Laboratory::keep(const Trace& trace, const QString& name)
{
    if (m_options.traceFolder.isEmpty())
        return QString();
    static const QRegularExpression awkward("^[.-]+|[^\\w.-]+", QRegularExpression::UseUnicodePropertiesOption);
    const std::scoped_lock lock(m_keeping);
    const QDir folder(m_options.traceFolder);
    if (!folder.exists() &&
        !(folder.mkpath(".") &&
          QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)))
        return Error{Tr::tr("Cannot make the folder %1 for the traces.").arg(folder.path())};
    const QString stem =
        folder.absoluteFilePath(QString(name.isEmpty() ? QString("run") : name).replace(awkward, "-").left(70));
    const QString path = freeTracePath(stem);
    if (const Result<> written = writeTrace(trace, path); !written)
        return written.error();
    return path;
}

Result<std::unique_ptr<Laboratory::Trial>> Laboratory::begin(const Workspace& workspace, const QString& task,
                                                             const Strategy& strategy)
{
    if (needsAgreement() && !m_isAgreed)
        return Error{Tr::tr("%1 makes no run until its estimated cost is agreed to.").arg(m_options.setup.seat.name)};
    auto trial = std::make_unique<Trial>();
    if (!trial->notes.isValid())
        return Error{Tr::tr("Cannot make a scratch folder: %1").arg(trial->notes.errorString())};
    Setup setup = m_options.setup;
    setup.strategy = strategy;
    setup.breakpoints = {};
    setup.notesHome = trial->notes.path();
    // A run uses a script up.
    if (const auto* script = dynamic_cast<const ScriptedModel*>(setup.seat.model.get()))
        setup.seat.model = std::make_shared<ScriptedModel>(*script);
    Session& session = trial->session.emplace(workspace, std::move(setup));
    session.goOnWhile([] { return true; });
    if (const Result<> said = session.say(task); !said)
        return said.error();
    return trial;
}

void Laboratory::step(Trial& trial)
{
    if (m_options.setup.seat.endpoint.isEmpty() && !m_options.setup.seat.billed) {
        trial.progress = trial.session->step(m_options.observer);
        return;
    }
    // A session counts its own spending, so its cap is what the others have left.
    const Spending others{m_spent.cost - trial.spent.cost, m_spent.unpricedTokens - trial.spent.unpricedTokens};
    Limits& limits = trial.session->setup().limits;
    limits.maxCost = std::max(0.0, m_options.setup.limits.maxCost - others.cost);
    limits.maxUnpricedTokens = std::max<Tokens>(0, m_options.setup.limits.maxUnpricedTokens - others.unpricedTokens);
    trial.progress = trial.session->step(m_options.observer);
    trial.spent = spendingOf(trial.session->journal().snapshot());
    m_spent = {others.cost + trial.spent.cost, others.unpricedTokens + trial.spent.unpricedTokens};
    const Reason& why = trial.progress.why;
    if (m_isCapped || (why.rule != Rule::CostCap && why.rule != Rule::TokenCap))
        return;
    const Limits& whole = m_options.setup.limits;
    m_capWarning =
        why.rule == Rule::CostCap
            ? Tr::tr("The spending cap stopped the experiment: %1 of %2 is spent, and with the longest reply allowed "
                     "the next call could cost %3. Raise the cap, or allow less output.")
                  .arg(formatCost(m_spent.cost), formatCost(whole.maxCost), std::get<QString>(why.arguments.at(1)))
            : Tr::tr("The cap of %1 tokens for a model without a price stopped the experiment. Give its profile a "
                     "price, or raise that cap.")
                  .arg(formatCount(whole.maxUnpricedTokens));
    m_isCapped = true;
}

std::unique_lock<std::mutex> Laboratory::awaitTurn()
{
    const Seat& seat = m_options.setup.seat;
    return seat.endpoint.isEmpty() && !seat.billed ? std::unique_lock<std::mutex>() : std::unique_lock(m_turn);
}

QString newLabFolder(const QString& experiment)
{
    constexpr int kept = 5;
    // Another program may still be writing or showing a recent one.
    const QDateTime now = QDateTime::currentDateTime();
    const QDateTime recent = now.addSecs(-3600);
    const QDir home(cachePath("lab/" + experiment));
    for (const QFileInfo& old :
         home.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time).mid(kept)) {
        if (old.lastModified() < recent)
            QDir(old.filePath()).removeRecursively();
    }
    return home.filePath(now.toString("yyyy-MM-dd-HHmmss-") +
                         QString::number(QRandomGenerator::global()->generate(), 36));
}

} // namespace workset
