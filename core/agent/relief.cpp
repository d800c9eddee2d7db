#include "core/agent/relief.h"

#include "core/agent/materials.h"
#include "core/compress/cards.h"
#include "core/compress/summary.h"
#include "core/compress/truncation.h"
#include "core/context/block_text.h"
#include "core/context/stand_ins.h"
#include "core/trace/request_blocks.h"

#include <QRegularExpression>

#include <ranges>

namespace workset {
namespace {

qint64 numberIn(const Reason& reason, size_t position)
{
    const auto* number =
        position < reason.arguments.size() ? std::get_if<qint64>(&reason.arguments[position]) : nullptr;
    return number ? *number : 0;
}

Reason compactionReason(Rule rule, const Block& transcript, const Needs::Compaction& need)
{
    return {rule, {numberIn(transcript.why, 0), qint64(numberOf(need.through)), need.needed, need.limit, need.budget}};
}

/// The agent's latest call, if it asked for a summary or cards and was not stopped.
CallId latestSideCall(const Journal& journal, AgentId agent)
{
    const std::vector<CallId> calls = journal.trace().callsOf(journal.branch());
    for (const CallId id : calls | std::views::reverse) {
        const Call& call = journal.trace().calls[id];
        if (call.agent != agent || call.status == CallStatus::Cancelled)
            continue;
        if (call.role == CallRole::Side)
            return call.decisions.empty() || !call.decisions.front().block ? CallId() : id;
        if (call.status == CallStatus::Ok)
            break;
    }
    return {};
}

/// The sources are blocks of their own within the one message, so that the ledger sees them as what they are.
std::vector<std::pair<Block, Opens>> sideMessage(const QString& text, const Reason& why)
{
    static const QRegularExpression opening(R"re(^<source id="([^"\n]*)" label="([^"\n]*)">\n(?:File: .*\n)?)re",
                                            QRegularExpression::MultilineOption);
    std::vector<std::pair<Block, Opens>> blocks;
    qsizetype done = 0;
    const auto addUpTo = [&](qsizetype end, BlockKind kind, const QString& label) {
        const Content content = Content::text(text.sliced(done, end - done));
        blocks.emplace_back(Block{kind, content, {.label = label}, why}, done == 0 ? Opens::Message : Opens::Span);
        done = end;
    };
    for (const QRegularExpressionMatch& match : opening.globalMatch(text)) {
        const qsizetype end = text.indexOf("\n</source>\n", match.capturedEnd());
        if (match.capturedStart() < done || end < 0)
            continue;
        addUpTo(match.capturedEnd(), BlockKind::User, {});
        addUpTo(end + 1, BlockKind::Result, match.captured(1) + u' ' + match.captured(2));
    }
    addUpTo(text.size(), BlockKind::User, {});
    return blocks;
}

Block wordedFor(const Strategy& strategy, Block block)
{
    if (!strategy.tools.offered.contains("restore"))
        block.content = withoutWayBack(block.content);
    return block;
}

QString extractedCards(const CompressionJob& job, const Meter& meter)
{
    return cardsText(job, extractCards(job), WrittenBy::Extraction, meter);
}

QString extractedSummary(const CompressionJob& job, const Meter& meter)
{
    return summaryText(job, extractSummary(job, meter), WrittenBy::Extraction, meter);
}

} // namespace

Relief::Relief(Journal& journal, AgentId agent, const Strategy& strategy, const Profile& profile, const Meter& meter,
               CompressionWriter writer)
    : m_journal(journal), m_agent(agent), m_strategy(strategy), m_profile(profile), m_meter(meter), m_writer(writer)
{}

std::optional<SideRequest> Relief::meet(const Needs& needs)
{
    if (needs.cards)
        return askForCards(*needs.cards);
    if (needs.compaction)
        return compact(*needs.compaction);
    if (needs.truncation)
        truncate(*needs.truncation);
    else
        offload(needs.offloads);
    return std::nullopt;
}

void Relief::useSideCall()
{
    const CallId call = latestSideCall(m_journal, m_agent);
    if (!call)
        return;
    const Decision asked = trace().calls[call].decisions.front();
    const History now = history();
    if (asked.why.rule == Rule::CardsAsked && m_strategy.pressure.cards) {
        const History::Item* item = now.find(trace(), asked.block);
        if (item && item->shown == item->original && !item->pinned && item->isSent())
            placeCards({asked.block, numberIn(asked.why, 0), numberIn(asked.why, 1)}, call);
    } else if (asked.why.rule == Rule::SummaryAsked && m_strategy.pressure.compact) {
        // Any change since, its own use included, means that it no longer sums up what would leave.
        const Needs::Compaction need{CallId{qint32(numberIn(asked.why, 1) - 1)}, CompactForm::Summary,
                                     numberIn(asked.why, 4), numberIn(asked.why, 2), numberIn(asked.why, 3)};
        const bool wasUsed =
            std::ranges::any_of(now.recentChanges, [&](EntryId id) { return trace().history[id].call == call; });
        if (!wasUsed && !turnsToFold(now, need.through).empty() &&
            transcriptOf(trace(), now, need.through).content == trace().blocks[asked.block].content)
            placeSummary(need, asked.block, call);
    }
}

void Relief::offload(const std::vector<Needs::Offload>& offloads)
{
    std::vector<BlockId> blocks;
    std::ranges::transform(offloads, std::back_inserter(blocks), &Needs::Offload::block);
    keepAsMaterials(m_journal, m_agent, blocks);
    const QString goal = jobWithGoal(trace(), history()).goal;
    const int characters = m_strategy.pressure.offload ? m_strategy.pressure.offload->describeCharacters : 0;
    for (const auto& [block, why] : offloads) {
        const Block original = trace().blocks[block];
        const Tokens tokens = m_meter.of(original);
        // A full window has no room for descriptions, and a pointer stays a fraction of what it stands for.
        const bool describes = why.rule != Rule::OverWindow && why.rule != Rule::Masked;
        const QString about = describes ? gistOf(original, goal, std::min<Tokens>(characters, tokens / 3)) : QString();
        const MaterialId material = m_journal.recorder().materialFor(block);
        const BlockId pointer =
            m_journal.recorder().add(wordedFor(m_strategy, pointerTo(trace(), material, tokens, why, about)));
        m_journal.append(m_agent,
                         Entry{.kind = EntryKind::Replace, .block = block, .replacement = pointer, .why = why});
    }
}

void Relief::truncate(const Needs::Shortening& need)
{
    const MaterialId material = keepAsMaterial(m_journal, m_agent, need.block);
    const Block& block = trace().blocks[need.block];
    const Tokens forText = need.budget - (need.tokens - m_meter.of(block.content));
    const QString text = truncateText(sourceOf(block).text, forText, m_meter, trace().materials[material].key);
    replace(need.block, Content::text(text), {Rule::Truncated, {need.tokens, need.budget}});
}

std::optional<SideRequest> Relief::askForCards(const Needs::Shortening& need)
{
    keepAsMaterial(m_journal, m_agent, need.block);
    if (m_writer == CompressionWriter::Nobody) {
        replace(need.block, Content::absent(need.budget), {Rule::CompressionPending});
        return std::nullopt;
    }
    const CompressionJob job = cardsJob(trace(), history(), need);
    // Conflicts are found here afterwards, so the other cards need not be paid for again.
    CompressionJob alone = job;
    alone.earlier.clear();
    std::optional<SideRequest> side =
        ask(CallPurpose::Extraction, cardsRequest(alone), {{Rule::CardsAsked, {need.tokens, need.budget}}, need.block});
    if (!side)
        placeCards(need, {});
    else if (m_writer == CompressionWriter::Extraction)
        side->offlineReply = Reply{{{.content = Content::text(extractedCards(job, m_meter))}}};
    return side;
}

void Relief::placeCards(const Needs::Shortening& need, CallId sideCall)
{
    const CompressionJob job = cardsJob(trace(), history(), need);
    QString text = usableReply(sideCall);
    Rule why = Rule::CardedByExtraction;
    if (isByModel(sideCall)) {
        const std::vector<EvidenceCard> cards = parseCards(text);
        text = cardsText(job, cards, WrittenBy::Model, m_meter);
        if (cardsIn(text).empty()) {
            m_journal.note({.why = {Rule::CompressionFailed, {qint64(numberOf(sideCall))}}});
            text.clear();
        } else {
            why = Rule::Carded;
        }
    }
    replace(need.block, Content::text(text.isEmpty() ? extractedCards(job, m_meter) : text), {why, {need.tokens}},
            sideCall);
}

std::optional<SideRequest> Relief::compact(const Needs::Compaction& need)
{
    const History now = history();
    std::vector<BlockId> results;
    for (const History::Turn& turn : turnsToFold(now, need.through)) {
        for (const History::Item& item : turn.input) {
            if (trace().blocks[item.original].answersToolCall() &&
                trace().blocks[item.shown].why.rule != Rule::UserDropped)
                results.push_back(item.original);
        }
    }
    keepAsMaterials(m_journal, m_agent, results);
    const BlockId transcript = m_journal.recorder().add(transcriptOf(trace(), now, need.through));
    keepAsMaterial(m_journal, m_agent, transcript);
    // Counted before it is saved, as a result is.
    m_meter.of(trace().blocks[transcript].content);

    if (need.form == CompactForm::Index) {
        fold(need, transcript, Content::text(indexText(trace(), now, need, transcript, m_meter)), Rule::Folded);
        return std::nullopt;
    }
    if (m_writer == CompressionWriter::Nobody) {
        fold(need, transcript, Content::absent(need.budget), Rule::CompressionPending);
        return std::nullopt;
    }
    const CompressionJob job = summaryJob(trace(), now, need);
    std::optional<SideRequest> side =
        ask(CallPurpose::Compaction, summaryRequest(job),
            {compactionReason(Rule::SummaryAsked, trace().blocks[transcript], need), transcript});
    if (!side)
        placeSummary(need, transcript, {});
    else if (m_writer == CompressionWriter::Extraction)
        side->offlineReply = Reply{{{.content = Content::text(extractedSummary(job, m_meter))}}};
    return side;
}

void Relief::placeSummary(const Needs::Compaction& need, BlockId transcript, CallId sideCall)
{
    CompressionJob job = summaryJob(trace(), history(), need);
    QString text = usableReply(sideCall);
    Rule why = Rule::SummarisedByExtraction;
    if (isByModel(sideCall)) {
        // A little too long is better than cut or thrown away.
        const Tokens most = need.budget * 3 / 2;
        const Tokens tokens = tokensOf(text, m_meter);
        const qint64 number = numberOf(sideCall);
        if (text.isEmpty() || tokens > most) {
            m_journal.note({.why = text.isEmpty() ? Reason{Rule::CompressionFailed, {number}}
                                                  : Reason{Rule::SummaryTooLong, {number, tokens, most}}});
            text.clear();
        } else {
            job.budget += most;
            text = summaryText(job, text, WrittenBy::Model, m_meter);
            why = Rule::Summarised;
        }
    }
    text = (text.isEmpty() ? extractedSummary(job, m_meter) : text).trimmed();
    text += QString("\n[folded %1: %2 are saved in full.]\n")
                .arg(materialKeyOf(trace(), transcript), trace().blocks[transcript].origin.label);
    fold(need, transcript, Content::text(text), why, sideCall);
}

void Relief::fold(const Needs::Compaction& need, BlockId transcript, const Content& text, Rule why, CallId sideCall)
{
    const Reason reason = compactionReason(why, trace().blocks[transcript], need);
    Recorder& recorder = m_journal.recorder();
    const BlockId shown =
        recorder.add(wordedFor(m_strategy, standIn(trace(), recorder.materialFor(transcript), text, reason)));
    m_journal.append(m_agent, Entry{.kind = EntryKind::Fold,
                                    .block = transcript,
                                    .replacement = shown,
                                    .call = sideCall,
                                    .why = reason,
                                    .through = need.through});
}

void Relief::replace(BlockId block, const Content& text, const Reason& why, CallId sideCall)
{
    Recorder& recorder = m_journal.recorder();
    const BlockId shown = recorder.add(standIn(trace(), recorder.materialFor(block), text, why));
    m_journal.append(
        m_agent, Entry{.kind = EntryKind::Replace, .block = block, .replacement = shown, .call = sideCall, .why = why});
}

/// Nothing where the request itself would not fit the window.
std::optional<SideRequest> Relief::ask(CallPurpose purpose, const Request& request, const Decision& asked)
{
    const Block prompt{
        .kind = BlockKind::System, .content = request.system.front().content, .why = {Rule::SystemPrompt}};
    const auto message =
        sideMessage(QString::fromUtf8(request.messages.front().parts.front().content.bytes()), asked.why);
    Tokens tokens = m_meter.of(prompt) + m_meter.framing(prompt, Opens::Message, true);
    for (const auto& [block, opens] : message)
        tokens += m_meter.of(block) + m_meter.framing(block, opens, false);
    if (tokens > m_profile.inputRoom())
        return std::nullopt;
    SideRequest side{purpose, {{m_journal.recorder().intern(prompt), Role::System}}, asked};
    for (const auto& [block, opens] : message)
        side.window.push_back({m_journal.recorder().add(block), Role::User, opens});
    return side;
}

/// Empty if the call failed. A summary that was cut off would lack its end, whereas cards are each whole.
QString Relief::usableReply(CallId sideCall) const
{
    if (!sideCall)
        return {};
    const Call& call = trace().calls[sideCall];
    if (call.status != CallStatus::Ok || call.finish == Finish::Refused ||
        (call.finish == Finish::OutputLimit && call.purpose == CallPurpose::Compaction))
        return {};
    Reply reply;
    for (const BlockId id : call.reply)
        reply.parts.push_back({partTypeOf(trace().blocks[id]), trace().blocks[id].content});
    return replyTextOf(reply);
}

} // namespace workset
