#include "core/agent/admissions.h"

#include "core/tools/catalogue/load_tool.h"
#include "core/trace/request_blocks.h"

#include <QRegularExpression>

#include <ranges>

namespace workset {
namespace {

QStringList textArguments(const Reason& why)
{
    QStringList texts;
    for (const Reason::Argument& argument : why.arguments) {
        if (const auto* text = std::get_if<QString>(&argument))
            texts += *text;
    }
    return texts;
}

struct Admitted {
    QString name;
    BlockId block;
    bool wasCompacted = false;
    bool wasDropped = false;
};

/// Oldest first.
std::vector<Admitted> admissionsIn(const Trace& trace, const History& history)
{
    std::vector<Admitted> all;
    for (const History::Turn& turn : history.turns) {
        if (turn.isCompactedByProvider(trace)) {
            for (Admitted& earlier : all)
                earlier.wasCompacted = true;
        }
        for (const History::Item& item : turn.input) {
            const bool wasDropped = item.removed || trace.blocks[item.shown].why.rule == Rule::UserDropped;
            for (const QString& name : entriesIn(trace.blocks[item.original]))
                all.push_back({name, item.original, item.folded, wasDropped});
        }
    }
    return all;
}

class Admitter {
public:
    Admitter(const SupplyContext& context, const CatalogueView& view) : m_context(context), m_view(view) {}

    /// "/name words" at the start, and "@name" anywhere.
    void admitNamed(BlockId message)
    {
        static const QRegularExpression command(R"(\A/([\w.:-]+)(?:\s+(.*))?\z)",
                                                QRegularExpression::UseUnicodePropertiesOption |
                                                    QRegularExpression::DotMatchesEverythingOption);
        // Without Unicode classes before the "@", so that it may follow Chinese text with no space.
        static const QRegularExpression mention(R"((?<![A-Za-z0-9_@/])@([\w.:-]*\w))",
                                                QRegularExpression::UseUnicodePropertiesOption);
        const QString text = QString::fromUtf8(trace().blocks[message].content.bytes());
        if (const QRegularExpressionMatch match = command.match(text); match.hasMatch())
            admitSkill(match.captured(1), match.captured(2), message);
        for (const QRegularExpressionMatch& match : mention.globalMatch(text)) {
            const CatalogueEntry* entry = m_view.find(match.captured(1));
            if (entry && entry->isForUser && isWanted(*entry, message))
                append(*entry, {.text = entry->text(), .files = entry->shown()}, {Rule::Mentioned, {entry->name}});
        }
    }

    void admitBest(BlockId message)
    {
        if (m_view.rule().admitTop == 0)
            return;
        const Retrieval retrieval =
            m_view.search(QString::fromUtf8(trace().blocks[message].content.bytes()), m_view.rule().admitTop);
        for (qint64 rank = 1; const RankedCandidate& candidate : retrieval.candidates) {
            const CatalogueEntry& entry = *m_view.find(candidate.name);
            if (candidate.madeTheCut && isWanted(entry, message)) {
                ToolOutput page = entryPage(entry, m_context.strategy.tools.limits.resultBytes);
                page.retrieval = retrieval;
                append(entry, page, {Rule::AdmittedByRank, {rank, retrieval.considered, entry.name}});
            }
            ++rank;
        }
    }

    /// The latest first, and never so much that the compaction was in vain.
    void bringBack()
    {
        const std::vector<Admitted> all = admissions();
        const Meter meter(m_context.profile.tokens);
        Tokens room = std::min(m_view.rule().returnTotal, m_context.profile.inputRoom() / 8);
        QSet<QString> settled;
        for (const Admitted& one : all) {
            if (one.wasCompacted || one.wasDropped)
                continue;
            settled.insert(one.name);
            if (trace().blocks[one.block].why.rule == Rule::AdmittedAgain)
                room -= meter.of(trace().blocks[one.block].content);
        }
        for (const Admitted& one : all | std::views::reverse) {
            const CatalogueEntry* entry = m_view.find(one.name);
            const bool isDue = !settled.contains(one.name) && !one.wasDropped;
            settled.insert(one.name);
            if (!isDue || !entry || m_view.standingOf(*entry) == EntryStanding::Loaded)
                continue;
            if (const auto page = pageWithin(filledIn(*entry), std::min(room, m_view.rule().returnTokens), meter)) {
                room -= meter.of(Content::text(page->text));
                append(*entry, *page, {Rule::AdmittedAgain, {entry->name}});
            }
        }
    }

private:
    const Trace& trace() const { return m_context.journal.trace(); }
    std::vector<Admitted> admissions() const
    {
        return admissionsIn(trace(), m_context.journal.history(m_context.agent));
    }

    /// Not if it is in the window, or has been given since the message.
    bool isWanted(const CatalogueEntry& entry, BlockId message) const
    {
        return m_view.standingOf(entry) != EntryStanding::Loaded &&
               std::ranges::none_of(admissions(), [&](const Admitted& one) {
                   return one.name == entry.name && (one.block > message || (!one.wasCompacted && !one.wasDropped));
               });
    }

    void admitSkill(const QString& name, const QString& words, BlockId message)
    {
        const CatalogueEntry* skill = m_view.find(name);
        if (!skill || skill->kind != CatalogueKind::Skill || !skill->isForUser)
            return warnOnce(m_context.journal,
                            {Rule::NotImported, {u'/' + name, Tr::tr("no skill that you can call has this name")}});
        const QByteArray text = withArguments(skill->text(), words);
        const bool wasGiven = std::ranges::any_of(
            admissions(), [&](const Admitted& one) { return one.name == name && one.block > message; });
        if (text == skill->text() ? isWanted(*skill, message) : !wasGiven)
            append(*skill, {.text = text, .files = skill->shown()}, {Rule::SlashCommand, {name}});
    }

    /// With the words of the latest slash command that called for it.
    CatalogueEntry filledIn(CatalogueEntry entry) const
    {
        const QString command = u'/' + entry.name + u' ';
        std::optional<QString> words;
        for (const History::Turn& turn : m_context.journal.history(m_context.agent).turns) {
            for (const History::Item& item : turn.input) {
                const Block& block = trace().blocks[item.original];
                if (block.kind == BlockKind::User && block.content.bytes().startsWith(command.toUtf8()))
                    words = QString::fromUtf8(block.content.bytes()).sliced(command.size());
            }
        }
        if (words)
            entry.body = withArguments(entry.body, *words);
        return entry;
    }

    /// Half a definition is of no use, so only prose is cut.
    static std::optional<ToolOutput> pageWithin(const CatalogueEntry& entry, Tokens most, const Meter& meter)
    {
        constexpr qint64 leastUsefulBytes = 500;
        for (qint64 bytes = entry.text().size();;) {
            ToolOutput page = entryPage(entry, int(bytes));
            const Tokens tokens = meter.of(Content::text(page.text));
            if (tokens <= most)
                return page;
            bytes = std::min(bytes * 9 / 10, bytes * most / tokens);
            if (bytes < leastUsefulBytes || entry.kind == CatalogueKind::Tool)
                return std::nullopt;
        }
    }

    void append(const CatalogueEntry& entry, const ToolOutput& page, Reason why)
    {
        m_context.journal.append(m_context.agent, Block{.kind = BlockKind::Instructions,
                                                        .content = Content::text(page.text),
                                                        .origin = {.label = entry.label(), .files = page.files},
                                                        .why = std::move(why),
                                                        .retrieval = page.retrieval});
    }

    const SupplyContext& m_context;
    const CatalogueView& m_view;
};

/// The user's messages of the latest turn that has any.
std::vector<BlockId> latestMessages(const Trace& trace, const History& history)
{
    std::vector<BlockId> messages;
    for (const History::Turn& turn : history.turns | std::views::reverse) {
        for (const History::Item& item : turn.input) {
            if (const Rule rule = trace.blocks[item.original].why.rule; rule == Rule::Task || rule == Rule::FollowUp)
                messages.push_back(item.original);
        }
        if (!messages.empty())
            break;
    }
    return messages;
}

} // namespace

QStringList entriesIn(const Block& block)
{
    constexpr std::array admitting{Rule::AlwaysAdmitted, Rule::AdmittedByRank, Rule::AdmittedByModel,
                                   Rule::AdmittedAgain,  Rule::SlashCommand,   Rule::Mentioned,
                                   Rule::UserAsked};
    return std::ranges::count(admitting, block.why.rule) > 0 ? textArguments(block.why) : QStringList();
}

QStringList admittedIn(const Trace& trace, const History& history)
{
    QStringList names;
    for (const Admitted& one : admissionsIn(trace, history)) {
        if (!one.wasDropped)
            names += one.name;
    }
    return names;
}

std::optional<QStringList> toolPatternsIn(const Trace& trace, const History& history)
{
    if (!history.system || trace.blocks[history.system].why.rule != Rule::SubagentType)
        return std::nullopt;
    return textArguments(trace.blocks[history.system].why).mid(1);
}

std::shared_ptr<const CatalogueView> catalogueFor(const SupplyContext& context, std::vector<Reason>& missing)
{
    const std::optional<CatalogueRule>& rule = context.strategy.catalogue;
    std::optional<QStringList> patterns = QStringList();
    if (context.agent != mainAgent) {
        patterns = toolPatternsIn(context.journal.trace(), context.journal.history(context.agent));
        if (patterns)
            *patterns += {"!notes", "!explore"};
    }
    if (!rule || !patterns)
        return nullptr;
    std::shared_ptr<CatalogueState>& state = context.facilities.catalogue;
    if (!state)
        state = std::make_shared<CatalogueState>();
    if (rule->tools != Admission::Never) {
        const auto starting =
            context.planning == Planning::ToSend ? ServerPool::Starting::Allowed : ServerPool::Starting::Never;
        missing = state->servers().update(context.workspace, context.access, *rule, starting, context.stop);
    }
    return state->view(context.workspace, context.access.grants, context.strategy, context.profile, *patterns);
}

void admitDue(const SupplyContext& context, const CatalogueView& view)
{
    const Trace& trace = context.journal.trace();
    const History history = context.journal.history(context.agent);
    if (!history.pendingToolCalls(trace).empty())
        return;
    Admitter admitter(context, view);
    for (const BlockId message : latestMessages(trace, history)) {
        admitter.admitNamed(message);
        admitter.admitBest(message);
    }
    if (history.followsCompaction(trace))
        admitter.bringBack();
}

void confineToType(const SupplyContext& context)
{
    if (context.agent == mainAgent)
        return;
    Journal& journal = context.journal;
    const History history = journal.history(context.agent);
    const std::optional<QStringList> patterns = toolPatternsIn(journal.trace(), history);
    for (const QString& tool : context.strategy.tools.offered) {
        // Without restore, it could not follow a pointer.
        if (!patterns || tool == "restore" || allowsTool(*patterns, tool) ||
            history.standing.contains({BlockKind::Tools, tool}))
            continue;
        const Reason why{Rule::NotImported, {tool, Tr::tr("the subagent's type does not allow it")}};
        const BlockId block = journal.recorder().intern(
            toolBlock(toolDefinition(tool, context.strategy.tools.limits), {Rule::StrategyTool}));
        journal.append(context.agent, Entry{.kind = EntryKind::Remove, .block = block, .why = why});
    }
}

} // namespace workset
