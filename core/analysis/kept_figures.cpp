#include "core/analysis/kept_figures.h"

#include "core/trace/records.h"

namespace workset {

constexpr auto keysOf(SecretKind)
{
    return keyList("api_key", "access_token", "private_key", "password");
}

constexpr Range keptDifference{-1e12, 1e12};

struct KeptBranch {
    /// The last call covered, and how many there are up to it.
    CallId last;
    qint32 calls = 0;
    std::vector<Finding> findings;
};

void fields(auto& f, Divergence& at)
{
    f("slot", at.slot, storedLine);
    f("earlier_slot", at.earlierSlot, storedLine);
    f("before", at.before, required);
    f("after", at.after);
    f("offset", at.offset, storedCount);
}

void fields(auto& f, CacheBreak& miss)
{
    f("cause", miss.cause);
    f("lost", miss.lost, keptDifference);
    f("at", miss.at);
    f("look", miss.look);
    f("extra_cost_usd", miss.extraCost, keptDifference);
    f("basis", miss.basis);
}

void fields(auto& f, CacheUse& use)
{
    f("read", use.read, keptDifference);
    f("write", use.write, keptDifference);
    f("write_long", use.writeLong, keptDifference);
    f("fresh", use.fresh, keptDifference);
    f("stored", use.stored, keptDifference);
    f("breakpoints", use.breakpoints, keptDifference);
    f("missed_expired", use.missedExpired);
    f("missed_lookback", use.missedLookback);
}

void fields(auto& f, CallFigures& figures)
{
    f("predecessor", figures.predecessor);
    f("base", figures.sizes.base);
    f("keep", figures.sizes.keep, Range{0, 1e6});
    f("tail", figures.sizes.tail, storedCount);
    f("size_basis", figures.sizeBasis);
    f("correction", figures.correction, Range{0.01, 100});
    f("expected", figures.expected, storedCount);
    f("window", figures.window, storedCount);
    f("window_basis", figures.windowBasis);
    f("unattributed", figures.unattributed, keptDifference);
    f("prompt_cut", figures.promptCut);
    f("output_basis", figures.outputBasis);
    f("admitted", figures.admitted, storedCount);
    f("moved_in", figures.movedIn, storedCount);
    f("moved_out", figures.movedOut, storedCount);
    f("simulated", figures.simulated);
    f("usage", figures.usage);
    f("cache_basis", figures.cacheBasis);
    f("cost_usd", figures.cost, storedCount);
    f("divergence", figures.divergence);
    f("cache_break", figures.cacheBreak);
}

void fields(auto& f, FindingEvidence& place)
{
    f("call", place.call, required);
    f("block", place.block);
    f("line", place.line, storedLine);
    f("tokens", place.tokens, keptDifference);
    f("calls", place.calls, Range{0, 1e6});
}

void fields(auto& f, Finding& finding)
{
    bool isPriced = finding.cost.has_value();
    f("rule", finding.rule, required);
    f("evidence", finding.evidence);
    f("tokens", finding.tokens, keptDifference);
    f("priced", isPriced);
    f("cost_usd", finding.cost, keptDifference);
    f("basis", finding.basis);
    f("miss", finding.miss);
    f("secret", finding.secret);
    if (!isPriced && finding.cost)
        finding.cost.reset();
}

void fields(auto& f, KeptBranch& branch)
{
    f("last", branch.last);
    f("calls", branch.calls);
    f("findings", branch.findings);
}

namespace {

constexpr QLatin1String figuresName(":figures");
constexpr QLatin1String findingsName(":findings");

DocumentId documentNamed(const Trace& trace, QLatin1String name)
{
    DocumentId id = trace.documents.lastId();
    while (id && trace.documents[id].name != name)
        --id.value;
    return id;
}

/// A replay starts from a copy of the trace, documents and all. This tells whether its calls are still the same.
QString sealOf(const Trace& trace, qint64 calls)
{
    quint64 seal = 0;
    const auto mix = [&](const Json& values) { seal = digestOf(values.dump(), seal).low; };
    for (CallId id{0}; id.value < calls && trace.calls.contains(id); ++id.value) {
        const Call& call = trace.calls[id];
        mix(Json::array({call.window.base.value, call.window.keep, call.cacheScope, call.times.started,
                         call.assumed.input, toJson(call.marks), toJson(call.reported)}));
        seal = digestOf(trace.documents[call.profile].json.bytes(), seal).low;
        for (const Slot& slot : call.window.tail)
            seal = digestOf({}, seal ^ trace.blocks[slot.block].content.digest().low).low;
    }
    return QString::number(seal, 16);
}

void keepDocument(Trace& copy, QLatin1String name, const Json& rows)
{
    const qint32 calls = copy.calls.size();
    const Json json = Json::object({{"calls", calls}, {"seal", sealOf(copy, calls)}, {"rows", rows}});
    const DocumentId earlier = documentNamed(copy, name);
    copy.documents.edit(earlier ? earlier : copy.documents.append({name})).json = Content::text(json.dump());
}

template <class Row>
Result<std::vector<Row>> keptRows(const Trace& trace, QLatin1String name)
{
    const DocumentId document = documentNamed(trace, name);
    if (!document)
        return std::vector<Row>();
    const Result<Json> json = Json::parse(trace.documents[document].json.bytes());
    if (!json)
        return json.error();
    if ((*json)["seal"].string() != sealOf(trace, (*json)["calls"].integer().value_or(0)))
        return std::vector<Row>();
    return fromJson<std::vector<Row>>((*json)["rows"], UnknownKeys::Ignore);
}

void alignDivergence(const Trace& trace, std::optional<Divergence>& at)
{
    if (!at || !at->after)
        return;
    const QByteArray& text = trace.blocks[at->before].content.bytes();
    const QByteArray& other = trace.blocks[at->after].content.bytes();
    const qsizetype shared = text == other ? 0 : std::ranges::mismatch(text, other).in1 - text.begin();
    at->byteOffset = utf8Prefix(text, shared).size();
}

bool fitsCall(const Trace& trace, CallId id, const std::optional<Divergence>& at)
{
    const Call& call = trace.calls[id];
    return !at || (call.parent && trace.blocks.contains(at->before) &&
                   at->earlierSlot < trace.calls[call.parent].window.size() &&
                   (at->after ? trace.blocks.contains(at->after) && at->slot < call.window.size()
                              : at->slot <= call.window.size()));
}

bool fitsCall(const Trace& trace, CallId id, const CallFigures& figures)
{
    if (!trace.calls.contains(id))
        return false;
    const Delta<Tokens>& sizes = figures.sizes;
    const Call& call = trace.calls[id];
    return (figures.predecessor ? figures.predecessor == call.parent : !figures.divergence && !figures.cacheBreak) &&
           sizes.base < id && sizes.keep <= (sizes.base ? trace.calls[sizes.base].window.size() : 0) &&
           sizes.size() == call.window.size() && fitsCall(trace, id, figures.divergence) &&
           (!figures.cacheBreak || fitsCall(trace, id, figures.cacheBreak->at));
}

bool fitsFigures(const Trace& trace, const Table<CallFigures, CallId>& figures, const Finding& finding)
{
    const bool isAboutCalls = finding.rule == FindingRule::CacheBreak || finding.rule == FindingRule::CacheUnused ||
                              finding.rule == FindingRule::UnexplainedShrink;
    const bool isMiss = finding.miss || finding.rule == FindingRule::CacheBreak;
    const auto fits = [&](const FindingEvidence& place) {
        return figures.contains(place.call) && (place.block ? trace.blocks.contains(place.block) : isAboutCalls) &&
               (!isMiss || figures[place.call].predecessor);
    };
    return !finding.evidence.empty() && std::ranges::all_of(finding.evidence, fits) &&
           (!finding.miss || fitsCall(trace, finding.evidence.front().call, finding.miss->at));
}

} // namespace

void keepFigures(Trace& copy, const Table<CallFigures, CallId>& figures)
{
    Json rows = Json::array();
    for (const CallFigures& call : figures)
        rows.append(toJson(call));
    keepDocument(copy, figuresName, rows);
}

void keepFindings(Trace& copy, const std::vector<std::vector<Finding>>& byBranch)
{
    std::vector<KeptBranch> branches;
    for (const std::vector<Finding>& findings : byBranch) {
        const std::vector<CallId> calls = copy.callsOf({qint32(branches.size())});
        branches.push_back({calls.empty() ? CallId() : calls.back(), qint32(calls.size()), findings});
    }
    keepDocument(copy, findingsName, toJson(branches));
}

Result<Table<CallFigures, CallId>> keptFiguresOf(const Trace& trace)
{
    const auto damaged = [](const QString& cause) {
        return Error{Tr::tr("The figures that this copy keeps from its original are damaged: %1").arg(cause)};
    };
    const QString misfit = Tr::tr("they refer to something that is not there");
    Result<std::vector<CallFigures>> rows = keptRows<CallFigures>(trace, figuresName);
    const Result<std::vector<KeptBranch>> branches = rows ? keptRows<KeptBranch>(trace, findingsName) : rows.error();
    if (!branches)
        return damaged(branches.error().message);
    Table<CallFigures, CallId> figures;
    for (CallFigures& row : *rows) {
        if (!fitsCall(trace, figures.nextId(), row))
            return damaged(misfit);
        alignWithText(trace, row);
        figures.append(std::move(row));
    }
    for (const KeptBranch& branch : *branches) {
        if (!std::ranges::all_of(branch.findings, [&](const Finding& one) { return fitsFigures(trace, figures, one); }))
            return damaged(misfit);
    }
    return figures;
}

std::optional<std::vector<Finding>> keptFindingsOf(const Trace& trace, std::span<const CallId> calls)
{
    Result<std::vector<KeptBranch>> branches = keptRows<KeptBranch>(trace, findingsName);
    while (!calls.empty() && trace.calls[calls.back()].status == CallStatus::Preview)
        calls = calls.first(calls.size() - 1);
    if (!branches || calls.empty())
        return std::nullopt;
    for (KeptBranch& branch : *branches) {
        if (branch.last != calls.back() || branch.calls != std::ssize(calls))
            continue;
        for (Finding& finding : branch.findings) {
            if (finding.miss)
                alignDivergence(trace, finding.miss->at);
        }
        return std::move(branch.findings);
    }
    return std::nullopt;
}

void alignWithText(const Trace& trace, CallFigures& figures)
{
    alignDivergence(trace, figures.divergence);
    if (figures.cacheBreak)
        alignDivergence(trace, figures.cacheBreak->at);
}

} // namespace workset
