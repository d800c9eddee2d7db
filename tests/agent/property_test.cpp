#include "core/lab/full_report.h"
#include "core/trace/request_blocks.h"
#include "core/trace/trace_file.h"
#include "tests/agent/request_problems.h"
#include "tests/agent/rig.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <numeric>

using namespace workset;
using namespace workset::testing;

namespace {

/// Does to a run whatever a user and an unreliable model might.
class Monkey {
public:
    Monkey(Rig& rig, int seed) : m_rig(rig), m_random(quint32(seed)) { switchStrategy(); }

    void act()
    {
        Session& session = m_rig.session;
        switch (below(22)) {
        case 0: switchStrategy(); break;
        case 1: m_rig.setup().seat.profile.window = pick<Tokens>({1200, 2500, 4000, 6000, 200'000}); break;
        case 2: must(session.say("And the dog?")); break;
        case 3: std::ignore = undoEdit(m_rig.journal()); break;
        case 4: add(); break;
        case 5:
            if (!m_rig.trace().calls.empty())
                m_rig.journal().forkAt(CallId{below(m_rig.trace().calls.size())});
            break;
        case 6:
            m_rig.journal().switchTo(BranchId{below(m_rig.trace().branches.size())});
            m_rig.setup().breakpoints.tools = {pick<QString>({"read", "explore", "none"})};
            break;
        case 7:
        case 8:
        case 9: editAnyBlock(); break;
        case 10: session.stepByHand(reply()); break;
        default:
            if (session.awaitsUser())
                must(session.say("Go on."));
            m_rig.model->queue.clear();
            for (int replies = 0; replies < 4; ++replies)
                m_rig.model->queue.push_back({reply(), below(12) == 0 ? ModelFault::Other : ModelFault::None});
            session.step();
        }
    }

private:
    int below(int end) { return m_random.bounded(end); }
    template <class T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[below(int(choices.size()))];
    }

    /// A preset, with thresholds that a short run reaches.
    void switchStrategy()
    {
        const QStringList names = presetNames();
        Strategy strategy = preset(names[below(int(names.size()))]).adjusted(1 + below(2000), false);
        Strategy::Pressure& pressure = strategy.pressure;
        if (pressure.offload && below(2) == 0) {
            pressure.offload->onArrival = 100 + below(1000);
            pressure.offload->afterCalls = 1 + below(4);
        }
        if (pressure.cards)
            pressure.cards = {.minTokens = 400, .maxTokens = 200 + below(200), .keepCalls = below(2)};
        if (pressure.compact)
            pressure.compact = {pressure.compact->form, below(100) / 100.0 * below(2), 1 + below(3), 200 + below(200)};
        if (pressure.truncate)
            pressure.truncate->maxTokens = 100 + below(1500);
        m_rig.setup().strategy = strategy;
        // Behind an endpoint, the unreliable model writes the summaries and cards too. Subagents would share its queue
        // across threads.
        m_rig.setup().strategy.subagent.parallel = 1;
        m_rig.setup().seat.endpoint = pick<QString>({"", "queued"});
    }

    Reply reply()
    {
        Reply reply;
        if (below(3) == 0)
            reply.parts.push_back({PartType::Reasoning, Content::text("Let me think.")});
        if (below(2) == 0)
            reply.parts.push_back(textPart(pick<QString>({"See a.txt:3.", " ", "猫"})));
        for (int calls = pick({0, 1, 1, 2, 3}); calls > 0; --calls) {
            const QByteArray file = QByteArray(1, char('a' + below(7))) + ".txt";
            reply.parts.push_back(pick({readCall(file), readCall(file), readCall(file), delegating().reply.parts[0],
                                        toolCallPart("restore", R"({"id": "S-01"})"), toolCallPart("list", ""),
                                        toolCallPart("read", "{\"path"), toolCallPart("no such tool", "[1]")}));
            reply.parts.back().toolCallId = pick<QString>({"", "", "0", "call:with spaces"});
        }
        return reply;
    }

    void add()
    {
        switch (below(3)) {
        case 0: must(addText(m_rig.journal(), "A pasted log.")); break;
        case 1: must(setSystemPrompt(m_rig.journal(), "Be brief.")); break;
        default: must(addFile(m_rig.journal(), m_rig.session.workspace(), {"b.txt", 1, 1 + below(40)}));
        }
    }

    /// Also blocks of other agents and branches, and those that only the preview has.
    void editAnyBlock()
    {
        const auto preview = m_rig.session.preview();
        const Trace trace =
            std::holds_alternative<Snapshot>(preview) ? std::get<Snapshot>(preview).trace : m_rig.trace();
        if (trace.calls.empty())
            return;
        const std::vector<Slot> window = trace.windowOf(trace.calls.lastId());
        const BlockId block =
            below(4) == 0 ? BlockId{below(trace.blocks.size())} : window[size_t(below(int(window.size())))].block;
        const BlockEdit edit = pick({BlockEdit::Pin, BlockEdit::Unpin, BlockEdit::Drop, BlockEdit::Drop,
                                     BlockEdit::Offload, BlockEdit::Restore});
        std::ignore = m_rig.edit(editTarget(trace, m_rig.journal().history(mainAgent), block), edit);
    }

    Rig& m_rig;
    QRandomGenerator m_random;
};

/// What must never leave, as the history stood when the call was due.
QStringList absenceProblems(const Trace& trace, const Call& call, const std::vector<Slot>& window)
{
    const History history = History::at(trace, call.history);
    // Under a frozen prefix, what the user restored may have to wait.
    const bool mayWait =
        std::ranges::any_of(call.decisions, [](const Decision& one) { return one.why.rule == Rule::ChangeWaits; });
    const auto isMissing = [&](const History::Item& item) {
        return ((item.pinned && !mayWait) || trace.blocks[item.original].kind == BlockKind::User) &&
               std::ranges::count(window, item.original, &Slot::block) == 0;
    };
    QStringList problems;
    for (const History::Turn& turn : history.turns) {
        // A result goes with a tool call that the user dropped.
        const bool lostACall = std::ranges::any_of(turn.reply, &History::Item::removed);
        for (const History::Item& item : turn.input) {
            if (isMissing(item) && !(lostACall && trace.blocks[item.original].answersToolCall()))
                problems += "a pinned block or a message is missing";
        }
    }
    for (const auto& [key, item] : history.standing) {
        if (key.first != BlockKind::Tools && isMissing(item))
            problems += "a pinned file is missing";
    }
    return problems;
}

/// Every id that Workset wrote into the window must be one that the agent can restore.
QStringList danglingPointers(const Trace& trace, const Call& call, const std::vector<Slot>& window)
{
    static const QRegularExpression id(R"(\bS-\d+)");
    QStringList problems;
    for (const Slot& slot : window) {
        const Block& block = trace.blocks[slot.block];
        if (block.kind == BlockKind::Pointer && !block.origin.material)
            problems += "a pointer names no material";
        if (!block.origin.material || block.why.rule == Rule::ReadBack)
            continue;
        const Material& material = trace.materials[block.origin.material];
        if (material.agent != call.agent || !block.content.bytes().contains(material.key.toUtf8()))
            problems += "the way back to " + material.key + " is not open";
        // The model may ask for an id that never was, and a summary may repeat that.
        for (const QRegularExpressionMatch& match : id.globalMatch(QString::fromUtf8(block.content.bytes()))) {
            if (match.captured() != "S-01" &&
                std::ranges::count(trace.materials, match.captured(), &Material::key) == 0)
                problems += match.captured() + " dangles";
        }
    }
    return problems;
}

QStringList problemsOf(const Snapshot& snapshot, CallId call)
{
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const Request request = requestOf(snapshot.trace, snapshot.trace.calls[call], window);
    QStringList problems = problemsUnderAnyApi(request);
    if (const Call& made = snapshot.trace.calls[call]; made.role != CallRole::Side)
        problems += absenceProblems(snapshot.trace, made, window) + danglingPointers(snapshot.trace, made, window);
    const CallFigures& figures = snapshot.figures[call];
    const std::vector<Tokens> sizes = snapshot.meterOf(call).sizes(snapshot.trace, window);
    if (figures.window != std::accumulate(sizes.begin(), sizes.end(), Tokens(0)) ||
        figures.window != figures.usage.input())
        problems += "the figures do not add up";
    if (figures.window + request.maxOutputTokens > snapshot.profileOf(call).window)
        problems += "it does not fit the window";
    if (std::ranges::any_of(window, [&](const Slot& slot) {
            return snapshot.trace.blocks[slot.block].why.rule == Rule::ResultPending;
        }))
        problems += "a result is still pending";
    return problems;
}

QString historyText(const History& history)
{
    QString text;
    for (const History::Turn& turn : history.turns) {
        for (const History::Item& item : turn.reply + turn.input)
            text += QString("%1>%2 %3%4%5, ")
                        .arg(item.original.value)
                        .arg(item.shown.value)
                        .arg(int(item.pinned))
                        .arg(int(item.removed))
                        .arg(int(item.folded));
        text += u'\n';
    }
    return text;
}

/// The cache's figures for every call, from requests that are each built whole.
QList<std::array<Tokens, 3>> cacheUsesFromScratch(const Snapshot& snapshot)
{
    const Trace& trace = snapshot.trace;
    QList<std::array<Tokens, 3>> uses;
    CacheModel cache;
    for (CallId id{0}; trace.calls.contains(id); ++id.value) {
        CacheModel tried = cache;
        const CacheUse use =
            tried.send(CacheRequestBuilder().build(trace, trace.calls[id], trace.windowOf(id), snapshot.sizesOf(id)),
                       snapshot.profileOf(id).cache);
        uses.append({use.read, use.write, use.fresh});
        if (trace.calls[id].status == CallStatus::Ok)
            cache = tried;
    }
    return uses;
}

/// With no call stored as a change to another, so that nothing can be carried over.
Trace withWholeWindows(Trace trace)
{
    for (CallId id{0}; trace.calls.contains(id); ++id.value)
        trace.calls.edit(id).window = {.tail = trace.windowOf(id)};
    return trace;
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT
private slots:
    void anySequenceGivesValidRequests_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(15, qEnvironmentVariableIntValue("WORKSET_TEST_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void anySequenceGivesValidRequests()
    {
        QFETCH(int, seed);
        Rig rig;
        rig.setup().seat.profile.cache.rule = CacheRule(1 + seed % 4);
        Monkey monkey(rig, seed);
        for (int i = 0; i < 80; ++i) {
            monkey.act();
            QCOMPARE(historyText(rig.journal().history(mainAgent)),
                     historyText(History::at(rig.trace(), rig.journal().head(mainAgent))));
        }
        const Snapshot snapshot = rig.journal().snapshot();
        for (CallId call{0}; snapshot.trace.calls.contains(call); ++call.value)
            QCOMPARE(problemsOf(snapshot, call).join("; "), QString());
        for (qsizetype i = 0; const auto& use : cacheUsesFromScratch(snapshot)) {
            const CacheUse& carried = snapshot.figures[CallId{qint32(i++)}].simulated;
            QVERIFY((use == std::array{carried.read, carried.write, carried.fresh}));
        }
        const auto figuresOf = [&](const Snapshot& some) {
            return fullReportJson(some, rig.journal().branch(), true).remove("findings").dump();
        };
        QCOMPARE(figuresOf(must(analyse(withWholeWindows(snapshot.trace)))), figuresOf(snapshot));

        const QString path = rig.folder.path("run.workset");
        must(writeTrace(snapshot.trace, path));
        QCOMPARE(reportJson(must(analyse(must(readTrace(path)))), rig.journal().branch(), true).dump(),
                 rig.report().dump());
    }
};

WORKSET_TEST(PropertyTest)
#include "property_test.moc"
