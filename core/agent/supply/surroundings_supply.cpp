#include "core/agent/supply/supply.h"
#include "core/context/environment_text.h"
#include "core/context/file_list.h"
#include "core/workspace/git_repository.h"

namespace workset {
namespace {

QString gitStateOf(const Workspace& workspace)
{
    constexpr qsizetype idDigits = 7;
    const Result<GitRepository> repository = GitRepository::open(workspace, {});
    if (!repository)
        return "not a repository";
    const Result<GitHandle<git_commit>> commit = repository->commit({});
    const auto head = gitMake(git_repository_head, git_reference_free, repository->handle());
    if (!commit || !head)
        return "no commits yet";
    const QString at = " at " + summaryOf(commit->get()).id.left(idDigits);
    if (git_reference_is_branch(head.get()) == 0)
        return "detached" + at;
    return "branch " + oneLine(QByteArrayView(git_reference_shorthand(head.get())), 100) + at;
}

class SurroundingsSupplier {
public:
    SurroundingsSupplier(const SupplyContext& context, Supplies& supplies)
        : m_context(context), m_supplies(supplies), m_history(context.journal.history(context.agent))
    {}

    void supplyListing(const ListingRule& rule)
    {
        // It changes only with the workspace, so it need not be remembered.
        if (rule.place == SupplyPlace::Ahead)
            m_supplies.preload.push_back(listing(rule, Rule::FileList));
        else
            appendIfDue(Rule::FileListAppended, rule.refresh, [&](Rule why) { return listing(rule, why); });
    }

    void supplyEnvironment(const EnvironmentRule& rule)
    {
        const auto make = [&](Rule why) { return environmentBlock(rule, surroundings(rule), why); };
        if (rule.place == SupplyPlace::AfterMessage)
            return appendIfDue(Rule::EnvironmentAppended, rule.refresh, make);
        const std::optional<Block> kept = environmentAsBefore(rule);
        if (const std::optional<Block> block = kept ? kept : make(Rule::EnvironmentAhead))
            m_supplies.preload.push_back(*block);
    }

private:
    const Trace& trace() const { return m_context.journal.trace(); }

    /// With fewer entries than the rule allows if it would leave no room to work in.
    Block listing(const ListingRule& rule, Rule why) const
    {
        const FileList list(m_context.workspace.files(), rule);
        const Tokens most = m_context.profile.inputRoom() / 2;
        for (qsizetype count = rule.maxEntries > 0 ? std::min<qsizetype>(rule.maxEntries, list.size()) : list.size();
             ;) {
            Block block = list.block(count, why);
            const Tokens tokens = m_context.meter.of(block);
            if (tokens <= most || count == 0)
                return block;
            count = count * std::max<Tokens>(0, most) / tokens * 49 / 50;
        }
    }

    Surroundings surroundings(const EnvironmentRule& rule) const
    {
        const CallId last = m_history.turns.back().call;
        Surroundings around{.openTabs = m_context.access.openTabs,
                            .now = m_context.now,
                            .directory = m_context.workspace.source(),
                            .used = last ? m_context.journal.snapshot().figures[last].window : 0,
                            .window = m_context.profile.window.value_or(0)};
        around.openTabs.removeIf([&](const QString& path) { return !m_context.workspace.find(path); });
        if (std::ranges::count(rule.lines, EnvironmentLine::Git) > 0)
            around.git = gitStateOf(m_context.workspace);
        return around;
    }

    /// From the last request, unless it is time for a new one. A compaction breaks the prefix anyway.
    std::optional<Block> environmentAsBefore(const EnvironmentRule& rule) const
    {
        const History::Turn& turn = m_history.turns.back();
        const bool hasMessage = std::ranges::any_of(turn.input, [&](const History::Item& item) {
            return trace().blocks[item.original].kind == BlockKind::User;
        });
        const bool lasts =
            rule.refresh == SupplyRefresh::Once || (rule.refresh == SupplyRefresh::EachMessage && !hasMessage);
        if (!lasts || !turn.call || m_history.followsCompaction(trace()))
            return std::nullopt;
        const Result<Json> before = Json::parse(trace().documents[trace().calls[turn.call].strategy].json.bytes());
        if (!before || (*before)["preload"]["environment"] != toJson(rule))
            return std::nullopt;
        for (const Slot& slot : trace().windowOf(turn.call)) {
            if (trace().blocks[slot.block].why.rule == Rule::EnvironmentAhead)
                return trace().blocks[slot.block];
        }
        return std::nullopt;
    }

    void appendIfDue(Rule why, SupplyRefresh refresh, const std::function<std::optional<Block>(Rule)>& make)
    {
        // A preview after an answer has no message for it to follow.
        if (m_history.turns.back().call && m_history.awaitsUser(trace()))
            return;
        BlockId latest;
        bool hasNewMessage = false;
        bool hasNewReply = false;
        for (const History::Turn& turn : m_history.turns) {
            hasNewReply = true;
            for (const History::Item& item : turn.input) {
                const Block& block = trace().blocks[item.original];
                hasNewMessage |= block.kind == BlockKind::User;
                if (block.why.rule == why && (!item.folded || &turn == &m_history.turns.back())) {
                    latest = item.original;
                    hasNewMessage = hasNewReply = false;
                }
            }
        }
        const bool isDue = refresh == SupplyRefresh::EachMessage
                               ? hasNewMessage
                               : refresh != SupplyRefresh::Once && (hasNewMessage || hasNewReply);
        std::optional<Block> block = !latest || isDue ? make(why) : std::nullopt;
        if (block &&
            !(latest && refresh == SupplyRefresh::OnChange && block->content == trace().blocks[latest].content))
            m_context.journal.append(m_context.agent, *std::move(block));
    }

    const SupplyContext& m_context;
    Supplies& m_supplies;
    const History m_history;
};

} // namespace

Result<> supplySurroundings(const SupplyContext& context, Supplies& supplies)
{
    const Strategy::Preload& preload = context.strategy.preload;
    if (preload.listing)
        SurroundingsSupplier(context, supplies).supplyListing(*preload.listing);
    if (preload.environment)
        SurroundingsSupplier(context, supplies).supplyEnvironment(*preload.environment);
    return {};
}

} // namespace workset
