#include "ui/panels/wording.h"

#include "core/agent/seats.h"
#include "core/agent/session.h"
#include "core/base/tr.h"

namespace workset {
namespace {

QString strategyTitle(const Trace& trace, DocumentId strategy)
{
    if (!strategy)
        return {};
    const Result<Strategy> parsed = strategyOf(trace.documents[strategy], {});
    return parsed && !parsed->title.isEmpty() ? parsed->title : trace.documents[strategy].name;
}

} // namespace

QString modelTitle(const QString& model)
{
    if (model == QLatin1String(ModelChoice::explorer))
        return Tr::tr("Offline explorer");
    return model == QLatin1String(Session::byHand) ? Tr::tr("Me") : model;
}

QString describeBasis(Basis basis, const Profile& profile)
{
    return basis == Basis::Counted ? Tr::tr("counted with %1").arg(keyOf(profile.tokens.vocabulary)) : nameOf(basis);
}

QString describeSwitch(const Snapshot& snapshot, CallId id)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    const CallFigures& figures = snapshot.figures[id];
    if (!figures.predecessor || call.role != CallRole::Main)
        return {};
    const Call& earlier = trace.calls[figures.predecessor];
    QStringList changes;
    if (call.strategy != earlier.strategy) {
        const QString from = strategyTitle(trace, earlier.strategy);
        const QString to = strategyTitle(trace, call.strategy);
        changes.append(from == to ? Tr::tr("%1 adjusted").arg(to) : from + " → " + to);
    }
    if (call.model != earlier.model && call.status != CallStatus::Preview)
        changes.append(modelTitle(earlier.model) + " → " + modelTitle(call.model));
    else if (call.profile != earlier.profile)
        changes.append(Tr::tr("Profile %1").arg(snapshot.profileOf(id).name));
    const auto isUsersEdit = [](const Decision& decision) { return actorOf(decision.why.rule) == Actor::User; };
    const auto isAdded = [&](const Slot& slot) { return trace.blocks[slot.block].why.rule == Rule::UserAdded; };
    if (std::ranges::any_of(call.decisions, isUsersEdit) ||
        (!figures.divergence && std::ranges::any_of(call.window.tail, isAdded)))
        changes.append(Tr::tr("Your edit"));
    if (changes.isEmpty())
        return {};

    QStringList effects;
    if (figures.movedIn > 0)
        effects.append(Tr::tr("%Ln token(s) in", nullptr, int(figures.movedIn)));
    if (figures.movedOut > 0)
        effects.append(Tr::tr("%Ln token(s) out", nullptr, int(figures.movedOut)));
    effects.append(figures.cacheBreak ? Tr::tr("%Ln cached token(s) lost", nullptr, int(figures.cacheBreak->lost))
                                      : Tr::tr("no cache lost"));
    return Tr::tr("%1: %2 (%3)").arg(changes.join(", "), effects.join(", "), nameOf(figures.cacheBasis));
}

QString rowTitleOf(const Block& block)
{
    if (block.origin.subagent)
        return Tr::tr("Report: %1").arg(titleOf(block).section(u' ', 1));
    if (block.kind == BlockKind::ToolCall)
        return Tr::tr("Asks: %1").arg(titleOf(block));
    return block.kind == BlockKind::Pointer ? "→ " + titleOf(block) : titleOf(block);
}

} // namespace workset
