#include "ui/share/run_data.h"

#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/findings/finding.h"
#include "core/analysis/ledger.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lab/lab_text.h"
#include "ui/panels/wording.h"
#include "ui/share/window_changes.h"

#include <ranges>

namespace workset {
namespace {

/// Without the members that are null or empty, which the page does not need.
Json sparseObject(std::initializer_list<Json::Member> members)
{
    Json object = Json::object();
    for (const auto& [key, value] : members) {
        if (!value.isNull() && !(value.isString() && value.view().empty()) && !(value.isArray() && value.size() == 0))
            object.set(key, value);
    }
    return object;
}

/// The four figures as the window's Tokens panel has them, up to one call after another.
void addToTotals(Totals& sum, const Totals& call)
{
    if (call.calls == 0)
        return;
    sum.calls += call.calls;
    sum.admitted += call.admitted;
    sum.fresh += call.processed();
    sum.cost = sumOfCosts(sum.cost, call.cost);
    sum.admittedBasis = std::max(sum.admittedBasis, call.admittedBasis);
    sum.inputBasis = std::max(sum.inputBasis, call.inputBasis);
    sum.cacheBasis = std::max(sum.cacheBasis, call.cacheBasis);
}

QString whyNoText(const Content& content)
{
    switch (content.type()) {
    case ContentType::Image: return Tr::tr("An image, which this page leaves out.");
    case ContentType::Opaque: return Tr::tr("Only the provider can read this part.");
    case ContentType::Absent: return Tr::tr("The trace has only its size.");
    case ContentType::Text: break;
    }
    return {};
}

class RunDataMaker {
public:
    RunDataMaker(const Snapshot& snapshot, BranchId branch, PageTexts& texts)
        : m_snapshot(snapshot), m_trace(snapshot.trace), m_branch(branch), m_calls(m_trace.callsOf(branch)),
          m_texts(texts), m_differ(snapshot)
    {
        for (const EventId id : m_trace.eventsOf(branch)) {
            const Event& event = m_trace.events[id];
            if (m_trace.source != TraceSource::Run &&
                (event.kind == EventKind::Retry || event.kind == EventKind::Resume))
                m_happenings[CallId{event.afterCall.value + 1}].append(describe(event.why));
        }
    }

    Json make(const std::stop_token& stop)
    {
        Json calls = Json::array();
        for (size_t i = 0; i < m_calls.size() && !stop.stop_requested(); ++i)
            calls.append(callData(m_calls[i]));
        Json findings = Json::array();
        for (const Finding& finding : findingsOf(m_snapshot, m_calls, stop))
            findings.append(findingData(finding));
        const Reason outcome = m_trace.outcomeOf(m_branch);
        const bool fellShort = m_trace.source == TraceSource::Run && outcome.rule != Rule::Answered;
        Json run = Json::object({{"facts", facts()},
                                 {"task", m_texts.areShown() ? m_trace.task() : QString()},
                                 {"outcome", fellShort ? describe(outcome) : QString()},
                                 {"warnings", warningsOf(m_trace, m_branch)},
                                 {"bookmarks", bookmarks()}});
        addAnswer(run);
        run.set("findings", std::move(findings)).set("calls", std::move(calls)).set("blocks", std::move(m_blocks));
        return run;
    }

private:
    std::optional<qsizetype> placeOf(CallId call) const
    {
        const auto found = std::ranges::lower_bound(m_calls, call);
        return found != m_calls.end() && *found == call ? std::optional(found - m_calls.begin()) : std::nullopt;
    }

    /// Adds the block if it is new. `sizedAt` is for one that may never be in a window.
    qsizetype placeOf(BlockId id, CallId sizedAt = {}, bool withFullText = true)
    {
        if (const auto known = m_blockPlaces.constFind(id); known != m_blockPlaces.cend())
            return *known;
        const Block& block = m_trace.blocks[id];
        const bool isText = block.content.type() == ContentType::Text && !block.content.isEmpty();
        const WorkingSetRow::Change change = changeOnEntering(block);
        const BlockId full = block.origin.material ? m_trace.materials[block.origin.material].block : id;
        const bool offersFull =
            withFullText && full != id && change != WorkingSetRow::Change::New && m_texts.areShown();
        const Meter meter = m_snapshot.meterOf(sizedAt ? sizedAt : m_latest);
        Json data = sparseObject(
            {{"kind", int(block.kind)},
             {"title", rowTitleOf(block)},
             {"why", describe(block.why)},
             {"text", isText && m_texts.areShown() ? Json(m_texts.placeOf(block.content)) : Json()},
             {"note", whyNoText(block.content)},
             {"entersAs", change == WorkingSetRow::Change::New ? QString() : keyOf(change)},
             {"full", offersFull ? Json(placeOf(full, m_latest, false)) : Json()},
             {"size", sizedAt ? Json::array({meter.of(block), int(meter.basisOf(block.content))}) : Json()}});
        m_blocks.append(std::move(data));
        return *m_blockPlaces.insert(id, m_blocks.size() - 1);
    }

    Json rowsData(const std::vector<ChangeRow>& rows)
    {
        Json list = Json::array();
        for (const ChangeRow& row : rows) {
            const bool hasText = !row.detail.isEmpty() && m_texts.areShown();
            list.append(sparseObject({{"block", row.block ? Json(placeOf(row.block)) : Json()},
                                      {"title", row.title},
                                      {"tokens", row.tokens != 0 ? Json(row.tokens) : Json()},
                                      {"change", keyOf(row.change)},
                                      {"why", row.why},
                                      {"text", hasText ? Json(m_texts.placeOf(row.detail)) : Json()}}));
        }
        return list;
    }

    QString labelOf(CallId id) const
    {
        // A subagent is named where its calls do not simply follow each other.
        const Call& call = m_trace.calls[id];
        const CallId before{id.value - 1};
        const bool isInterleaved = call.role == CallRole::Subagent && before &&
                                   m_trace.calls[before].agent != call.agent &&
                                   before != m_trace.agents[call.agent].spawnedIn;
        return (isInterleaved ? m_trace.agents[call.agent].name + ": " : QString()) + describeCall(m_trace, id);
    }

    Json callData(CallId id)
    {
        const Call& call = m_trace.calls[id];
        const CallFigures& figures = m_snapshot.figures[id];
        const std::optional<qsizetype> base = placeOf(figures.predecessor);
        m_latest = id;
        const WindowChanges changes = m_differ.changesOf(id, base ? figures.predecessor : CallId());
        Json edits = Json::array();
        for (const WindowEdit& edit : changes.edits)
            edits.append(edit.block ? -1 - placeOf(edit.block) : edit.start).append(edit.amount);
        Json reply = Json::array();
        for (const BlockId block : call.reply)
            reply.append(placeOf(block, id));
        QStringList markers = m_happenings.value(id) + markersBefore(m_snapshot, id);
        markers.removeDuplicates();

        addToTotals(m_sum, totalsOf(m_snapshot, {&id, 1}));
        const Usage& usage = figures.usage;
        const Tokens limit = m_snapshot.profileOf(id).window.value_or(0);
        const auto basisIf = [](bool isKnown, Basis basis) { return isKnown ? int(basis) : -1; };
        Json data = sparseObject(
            {{"number", numberOf(id)},
             {"label", labelOf(id)},
             {"role", call.role == CallRole::Main ? QString() : keyOf(call.role)},
             {"agent", call.role == CallRole::Subagent ? m_trace.agents[call.agent].name : QString()},
             {"failure", call.status == CallStatus::Ok ? QString()
                         : call.error.isEmpty()        ? describeCall(m_trace, id)
                                                       : call.error},
             {"markers", markers},
             {"base", base},
             {"tokens", Json::array({figures.window, m_sum.admitted, m_sum.processed(), usage.cacheRead.value_or(0),
                                     usage.cacheWrite.value_or(0), figures.unattributed})},
             {"bases", Json::array({int(figures.windowBasis), basisIf(m_sum.calls > 0, m_sum.admittedBasis),
                                    basisIf(m_sum.calls > 0, m_sum.inputBasis),
                                    basisIf(m_sum.calls > 0 && m_sum.cost, m_sum.costBasis()),
                                    basisIf(usage.cacheRead.has_value(), figures.cacheBasis), int(figures.sizeBasis)})},
             {"cost", m_sum.cost ? formatCost(m_sum.cost) : QString()},
             {"share",
              limit > 0
                  ? Tr::tr("%1 of %2").arg(formatShare(double(figures.window) / double(limit)), formatShort(limit))
                  : QString()},
             {"cacheBreak", figures.cacheBreak ? describeBreak(m_snapshot, id) : QString()},
             {"remarks", rowsData(changes.remarks)},
             {"outside", rowsData(changes.outside)}});
        data.set("edits", std::move(edits)).set("reply", std::move(reply));
        return data;
    }

    Json findingData(const Finding& finding)
    {
        constexpr size_t mostPlaces = 12;
        const FindingText text = describeFinding(m_snapshot, finding);
        Json evidence = Json::array();
        for (const FindingEvidence& place : finding.evidence | std::views::take(mostPlaces)) {
            const auto block = m_blockPlaces.constFind(place.block);
            if (const std::optional<qsizetype> call = placeOf(place.call))
                evidence.append(
                    sparseObject({{"call", call}, {"block", block == m_blockPlaces.cend() ? Json() : Json(*block)}}));
        }
        return Json::object({{"headline", text.headline},
                             {"details", text.details},
                             {"remedy", text.remedy},
                             {"stake", describeStake(finding)},
                             {"evidence", evidence},
                             {"more", std::ssize(finding.evidence) - evidence.size()}});
    }

    void addAnswer(Json& run) const
    {
        const Answer answer = m_texts.areShown() ? answerOf(m_trace, m_calls).value_or(Answer()) : Answer();
        QStringList unseen;
        for (const Citation& citation : answer.citations) {
            if (!citation.wasSeen)
                unseen << Tr::tr("%1 was never in any window.").arg(answer.text.mid(citation.start, citation.length));
        }
        unseen.removeDuplicates();
        run.set("answer", answer.text).set("unseen", unseen);
    }

    Json bookmarks() const
    {
        Json list = Json::array();
        for (const Bookmark& bookmark : m_trace.bookmarks) {
            if (!bookmark.removed && m_texts.areShown())
                list.append(Json::object({{"place", QString(bookmark.path + u':' + QString::number(bookmark.line))},
                                          {"note", bookmark.note},
                                          {"text", bookmark.text}}));
        }
        return list;
    }

    QStringList facts() const
    {
        QStringList facts, models, profiles, strategies;
        for (const CallId id : m_calls) {
            if (m_trace.calls[id].role != CallRole::Main)
                continue;
            models << m_trace.calls[id].model;
            profiles << m_snapshot.profileOf(id).name;
            strategies << m_trace.strategyNameOf(id);
        }
        for (QStringList* names : {&models, &profiles, &strategies}) {
            names->removeDuplicates();
            names->removeAll(QString());
        }
        for (const Recording& recording : m_trace.recordings) {
            if (!recording.harness.isEmpty())
                facts << Tr::tr("Harness: %1.").arg(QString(recording.harness + u' ' + recording.version).trimmed());
        }
        if (!strategies.isEmpty())
            facts << Tr::tr("Strategy: %1.").arg(formatList(strategies));
        facts << describeOrigin({formatList(models), formatList(profiles)});
        if (m_trace.branches.size() > 1)
            facts << Tr::tr("Branch %1 of %2.").arg(m_branch.value + 1).arg(m_trace.branches.size());
        return facts;
    }

    const Snapshot& m_snapshot;
    const Trace& m_trace;
    BranchId m_branch;
    std::vector<CallId> m_calls;
    PageTexts& m_texts;
    WindowDiffer m_differ;
    QHash<CallId, QStringList> m_happenings;
    QHash<BlockId, qsizetype> m_blockPlaces;
    Json m_blocks = Json::array();
    Totals m_sum;
    CallId m_latest;
};

} // namespace

qsizetype PageTexts::placeOf(const Content& text)
{
    const Digest digest = text.digest();
    if (!m_places.contains(digest)) {
        m_places.insert(digest, m_list.size());
        m_list.append(text.bytes());
    }
    return m_places.value(digest);
}

Json runData(const Snapshot& snapshot, BranchId branch, PageTexts& texts, const std::stop_token& stop)
{
    return RunDataMaker(snapshot, branch, texts).make(stop);
}

} // namespace workset
