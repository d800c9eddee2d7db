#include "core/analysis/cache_break.h"
#include "core/analysis/findings/finding.h"
#include "core/base/lists.h"
#include "core/base/tr.h"

#include <algorithm>
#include <ranges>

namespace workset {
namespace {

QString headlineFor(SecretKind kind)
{
    switch (kind) {
    case SecretKind::ApiKey: return Tr::tr("A likely API key is in the window");
    case SecretKind::AccessToken: return Tr::tr("A likely access token is in the window");
    case SecretKind::PrivateKey: return Tr::tr("A private key is in the window");
    case SecretKind::Password: break;
    }
    return Tr::tr("A likely password or key is in the window");
}

/// The titles of the first few blocks.
QString namesIn(const Trace& trace, const Finding& finding)
{
    constexpr qsizetype most = 5;
    QStringList names;
    for (const FindingEvidence& place : finding.evidence | std::views::take(most))
        names.append(discreetTitleOf(trace.blocks[place.block]));
    const int rest = int(finding.evidence.size()) - int(names.size());
    names.removeDuplicates();
    return rest > 0 ? Tr::tr("%1 and %Ln more", nullptr, rest).arg(formatList(names)) : formatList(names);
}

FindingText describeCacheFinding(const Snapshot& snapshot, const Finding& finding)
{
    // The first call may have lost nothing where later ones did.
    CacheBreak miss = finding.miss.value_or(CacheBreak());
    miss.lost = finding.tokens;
    const CallId call = finding.evidence.front().call;
    const QString number = QString::number(numberOf(call));
    const QString loss =
        finding.evidence.size() == 1
            ? Tr::tr("Call %1 lost %2 cached tokens.").arg(number, formatCount(finding.tokens))
            : Tr::tr("%Ln call(s), from call %1 on, lost %2 cached tokens.", nullptr, int(finding.evidence.size()))
                  .arg(number, formatCount(finding.tokens));
    return {describeBreak(snapshot, call, miss), QString(loss + u' ' + detailsOfBreak(snapshot, call, miss)).trimmed(),
            remedyForBreak(miss)};
}

} // namespace

FindingText describeFinding(const Snapshot& snapshot, const Finding& finding)
{
    const Trace& trace = snapshot.trace;
    const FindingEvidence& first = finding.evidence.front();
    const int count = int(finding.evidence.size());
    const QString call = QString::number(numberOf(first.call));
    const QString title = first.block ? discreetTitleOf(trace.blocks[first.block]) : QString();
    const QString size = formatCount(first.tokens);
    const QString others = count > 1 ? u' ' + Tr::tr("There are %Ln in all.", nullptr, count) : QString();
    Tokens sizes = 0;
    int carried = 0;
    for (const FindingEvidence& place : finding.evidence) {
        sizes += place.tokens;
        carried += place.calls;
    }
    switch (finding.rule) {
    case FindingRule::CacheBreak: return describeCacheFinding(snapshot, finding);
    case FindingRule::CacheUnused:
        return {Tr::tr("The cache is unused: no cache mark was set"),
                Tr::tr("%Ln call(s), from call %1 on, repeated %2 tokens that could have been cached.", nullptr, count)
                    .arg(call, formatCount(finding.tokens)),
                remedyForBreak({.cause = BreakCause::BreakpointMissing})};
    case FindingRule::UnusedTools:
        return {Tr::tr("%Ln tool(s) defined and never used", nullptr, count),
                Tr::tr("Their definitions take %1 tokens: %2.").arg(formatCount(sizes), namesIn(trace, finding)),
                Tr::tr("Offer fewer tools, or load the rare ones on demand.")};
    case FindingRule::LargeResult:
        return {Tr::tr("A large result was carried for %Ln call(s)", nullptr, first.calls),
                Tr::tr("“%1” entered at call %2 with %3 tokens.").arg(title, call, size) + others,
                Tr::tr("Limit this tool's output, or offload the result once it has been used.")};
    case FindingRule::DuplicateContent:
        return {Tr::tr("The same content was admitted twice"),
                Tr::tr("“%1” (%2 tokens) entered at call %3 while a copy was in the window.").arg(title, size, call) +
                    others,
                Tr::tr("Refer to the copy that is already there.")};
    case FindingRule::RepeatedCall:
        return {Tr::tr("A tool call was repeated %Ln time(s)", nullptr, count),
                Tr::tr("By call %1, “%2” had been asked again while its result was in the window.").arg(call, title),
                Tr::tr("Answer a repeat with a short note, and check that the result says what to do next.")};
    case FindingRule::BloatedInstructions:
        return {Tr::tr("An instruction file takes %1 tokens").arg(size),
                Tr::tr("“%1” was sent with %Ln call(s).", nullptr, carried).arg(title),
                Tr::tr("Keep what every task needs, and move the rest to files that are read on demand.")};
    case FindingRule::VaguePointer:
        return {Tr::tr("%Ln pointer(s) too vague to judge", nullptr, count),
                Tr::tr("“%1” in call %2 has no preview and does not say what it stands for.").arg(title, call),
                Tr::tr("Give a pointer the source, the size and the first lines of its content.")};
    case FindingRule::RefetchedContent:
        return {Tr::tr("Content was fetched again after it was dropped"),
                Tr::tr("“%1” (%2 tokens) came back at call %3.").arg(title, size, call) + others,
                Tr::tr("Keep recent results for longer, or keep what they showed in the summary.")};
    case FindingRule::UnexplainedShrink:
        return {Tr::tr("The window shrank by %1 tokens with no compaction").arg(size),
                Tr::tr("Call %1 held %2 tokens, and the call before it %3.")
                        .arg(call, formatCount(snapshot.figures[first.call].window),
                             formatCount(snapshot.figures[first.call].window + first.tokens)) +
                    others,
                Tr::tr("Check whether the harness or the server drops history without telling the model.")};
    case FindingRule::UnpairedToolCall:
        return {trace.blocks[first.block].kind == BlockKind::ToolCall ? Tr::tr("A tool call has no result")
                                                                      : Tr::tr("A tool result has no call"),
                Tr::tr("“%1” is alone in call %2. Many providers refuse such a request.").arg(title, call) + others,
                Tr::tr("Add or drop a tool call and its result together.")};
    case FindingRule::LikelySecret: break;
    }
    return {headlineFor(finding.secret.value_or(SecretKind::Password)),
            Tr::tr("It was first sent with call %1, on line %2 of “%3”.").arg(call, QString::number(first.line), title),
            Tr::tr("Replace the secret, keep its file from the tools, and take care in sharing this trace.")};
}

QString describeStake(const Finding& finding)
{
    if (finding.tokens == 0)
        return {};
    const QString tokens = Tr::tr("%1 tokens, %2").arg(formatCount(finding.tokens), nameOf(finding.basis));
    return finding.cost.value_or(0) > 0 ? Tr::tr("about %1 for %2").arg(formatCost(finding.cost), tokens) : tokens;
}

Json findingJson(const Snapshot& snapshot, const Finding& finding)
{
    const FindingText text = describeFinding(snapshot, finding);
    Json evidence = Json::array();
    for (const FindingEvidence& place : finding.evidence) {
        evidence.append(
            Json::object({{"call", numberOf(place.call)},
                          {"block_id", place.block ? Json(place.block.value) : Json()},
                          {"source", place.block ? Json(discreetTitleOf(snapshot.trace.blocks[place.block])) : Json()},
                          {"line", place.line > 0 ? Json(place.line) : Json()},
                          {"tokens", place.tokens}}));
    }
    const FindingEvidence& first = finding.evidence.front();
    const std::vector<Slot> window = first.block ? snapshot.trace.windowOf(first.call) : std::vector<Slot>();
    const auto slot = std::ranges::find(window, first.block, &Slot::block);
    Json json = Json::object({{"rule", keyOf(finding.rule)},
                              {"call", numberOf(first.call)},
                              {"block", slot == window.end() ? Json() : Json(slot - window.begin())},
                              {"tokens", finding.tokens},
                              {"cost_usd", finding.cost},
                              {"basis", keyOf(finding.basis)},
                              {"message", text.message()},
                              {"remedy", text.remedy}});
    if (const std::optional<CacheBreak>& miss = finding.miss) {
        json.set("cause", keyOf(miss->cause))
            .set("offset", miss->at ? Json(miss->at->offset) : Json())
            .set("looks_like", miss->look == SpanLook::Other ? Json() : Json(keyOf(miss->look)));
    }
    return json.set("evidence", evidence);
}

} // namespace workset
