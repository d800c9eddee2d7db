#include "ui/panels/wording.h"

#include "core/agent/seats.h"
#include "core/agent/session.h"
#include "core/analysis/cache_break.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/panels/reduction_wording.h"

namespace workset {
namespace {

QString strategyTitle(const Trace& trace, DocumentId strategy)
{
    if (!strategy)
        return {};
    const Result<Strategy> parsed = strategyOf(trace.documents[strategy], {});
    return parsed && !parsed->title.isEmpty() ? translatedData(parsed->title) : trace.documents[strategy].name;
}

QString describeCompaction(const Trace& trace, const Call& call)
{
    QStringList forms;
    for (const Slot& slot : call.window.tail) {
        const Block& block = trace.blocks[slot.block];
        const std::optional<ReductionKind> kind = reductionKindOf(block);
        if (kind &&
            (kind == ReductionKind::Summary || kind == ReductionKind::Provider || block.why.rule == Rule::Folded))
            forms.append(reductionName(*kind, block));
    }
    forms.removeDuplicates();
    return forms.isEmpty() ? Tr::tr("History compacted") : Tr::tr("History compacted: %1").arg(formatList(forms));
}

} // namespace

QString modelTitle(const QString& model)
{
    if (model == QLatin1String(ModelChoice::explorer))
        return Tr::tr("Offline explorer");
    if (model == "script")
        return Tr::tr("Script");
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
    const bool isPreview = call.status == CallStatus::Preview;
    if (!figures.predecessor || call.role != CallRole::Main || (call.status != CallStatus::Ok && !isPreview))
        return {};
    const Call& earlier = trace.calls[figures.predecessor];
    QStringList changes;
    if (call.strategy != earlier.strategy) {
        const QString from = strategyTitle(trace, earlier.strategy);
        const QString to = strategyTitle(trace, call.strategy);
        changes.append(from == to ? Tr::tr("%1 adjusted").arg(to) : from + " → " + to);
    }
    // An offline preview does not know whether the user or the explorer will make the call.
    if (call.model != earlier.model && (!isPreview || call.endpoint != earlier.endpoint))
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
    if (!figures.usage.cacheRead)
        effects.append(Tr::tr("cache use not reported"));
    else if (!figures.cacheBreak)
        effects.append(Tr::tr("no cache lost"));
    else if (figures.cacheBreak->cause == BreakCause::Expired)
        effects.append(Tr::tr("the cache had expired"));
    else
        effects.append(Tr::tr("%Ln cached token(s) lost", nullptr, int(figures.cacheBreak->lost)));
    const QString text = formatList(changes) + ": " + formatList(effects);
    return figures.usage.cacheRead ? QString("%1 (%2)").arg(text, nameOf(figures.cacheBasis)) : text;
}

QStringList markersBefore(const Snapshot& snapshot, CallId id)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    const CallId earlier = snapshot.figures[id].predecessor;
    QStringList markers;
    if (earlier && call.status == CallStatus::Ok) {
        // A strategy may append blocks of its own after the message.
        const auto isAppended = [&](const Slot& slot) {
            const Block& block = trace.blocks[slot.block];
            return block.kind == BlockKind::Preload || block.kind == BlockKind::Instructions;
        };
        const auto last = std::find_if_not(call.window.tail.rbegin(), call.window.tail.rend(), isAppended);
        if (last != call.window.tail.rend() && trace.blocks[last->block].why.rule == Rule::FollowUp)
            markers.append(Tr::tr("Follow-up: %1").arg(titleOf(trace.blocks[last->block])));
    }
    if (const QString change = describeSwitch(snapshot, id); !change.isEmpty())
        markers.append(change);
    if (call.followsCompaction)
        markers.append(describeCompaction(trace, call));
    for (const Decision& decision : call.decisions) {
        if (!decision.detail.isEmpty() &&
            (!earlier || std::ranges::count(trace.calls[earlier].decisions, decision.detail, &Decision::detail) == 0))
            markers.append(Tr::tr("%Ln file(s) left out of the preload; the working set names them", nullptr,
                                  int(decision.detail.bytes().count('\n'))));
    }
    return markers;
}

QString describeBlock(const Block& block, Tokens tokens, Basis basis)
{
    return Tr::tr("%1 · %2 tokens, %3\n%4")
        .arg(nameOf(block.kind), formatCount(tokens), nameOf(basis), describe(block.why));
}

QString describeCacheOf(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    const QString use = !figures.usage.cacheRead
                            ? Tr::tr("The server does not report its cache")
                            : Tr::tr("Cache: %1 read, %2 written, %3")
                                  .arg(formatCount(*figures.usage.cacheRead),
                                       formatCount(figures.usage.cacheWrite.value_or(0)), nameOf(figures.cacheBasis));
    return figures.cacheBreak ? use + u'\n' + describeBreak(snapshot, call) : use;
}

QString describeWindowOf(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    return Tr::tr("Window: %1 tokens, %2").arg(formatCount(figures.window), nameOf(figures.windowBasis)) + u'\n' +
           describeCacheOf(snapshot, call);
}

QString tipOnCacheAt(const CallFigures& figures, Tokens token)
{
    const Tokens read = figures.usage.cacheRead.value_or(0);
    return tipOn(token < read                                          ? Term::CacheRead
                 : token < read + figures.usage.cacheWrite.value_or(0) ? Term::CacheWrite
                                                                       : Term::Fresh);
}

QString rowTitleOf(const Block& block)
{
    if (block.why.rule == Rule::LeftOutNote)
        return Tr::tr("Note on the files left out");
    if (block.origin.subagent && !block.origin.label.startsWith("Report"))
        return Tr::tr("Report: %1").arg(titleOf(block).section(u' ', 1));
    if (block.kind == BlockKind::ToolCall)
        return Tr::tr("Asks: %1").arg(titleOf(block));
    return block.kind == BlockKind::Pointer ? "→ " + titleOf(block) : titleOf(block);
}

} // namespace workset
