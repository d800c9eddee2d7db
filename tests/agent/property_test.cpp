#include "core/trace/request_blocks.h"
#include "core/trace/trace_file.h"
#include "core/wire/codec.h"
#include "tests/agent/rig.h"
#include "tests/loopback/samples.h"
#include "tests/loopback/validator.h"

#include <QRandomGenerator>

#include <numeric>

using namespace workset;
using namespace workset::testing;

namespace {

/// Does to a run whatever a user and an unreliable model might.
class Monkey {
public:
    Monkey(Rig& rig, int seed) : m_rig(rig), m_random(quint32(seed)) {}

    void act()
    {
        Session& session = m_rig.session;
        switch (below(16)) {
        case 0:
            m_rig.setup().strategy = preset(pick<QString>({"eager", "jit"})).adjusted(1 + below(2000), false);
            break;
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
            m_rig.play({{reply(), below(12) == 0 ? ModelFault::Other : ModelFault::None}});
        }
    }

private:
    int below(int end) { return m_random.bounded(end); }
    template <class T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[below(int(choices.size()))];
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

/// The encoders repair what they can, so the loop's own request is checked as well.
QStringList pairingProblems(const Request& request)
{
    QStringList problems;
    QStringList open;
    Role expected = Role::User;
    for (const Message& message : request.messages) {
        if (message.role != std::exchange(expected, expected == Role::User ? Role::Assistant : Role::User))
            problems += "the roles do not alternate";
        for (const Part& part : message.parts) {
            if (part.type == PartType::ToolCall)
                open += part.toolCallId;
            else if (part.type == PartType::ToolResult && (open.isEmpty() || open.takeFirst() != part.toolCallId))
                problems += "a result does not follow its call";
        }
        if (message.role == Role::User && !open.isEmpty())
            problems += "a call has no result";
    }
    if (expected != Role::Assistant)
        problems += "the user does not speak last";
    return problems;
}

QStringList problemsOf(const Snapshot& snapshot, CallId call)
{
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const Request request = requestOf(snapshot.trace, snapshot.trace.calls[call], window);
    QStringList problems = pairingProblems(request);
    for (const Api api : allApis) {
        for (const QString& problem : requestProblems(api, codecFor(api).encode(request, sample::model(api)).body))
            problems += keyOf(api) + ": " + problem;
    }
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

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT
private slots:
    void anySequenceGivesValidRequests_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(25, qEnvironmentVariableIntValue("WORKSET_TEST_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void anySequenceGivesValidRequests()
    {
        QFETCH(int, seed);
        Rig rig;
        Monkey monkey(rig, seed);
        for (int i = 0; i < 60; ++i)
            monkey.act();
        const Snapshot snapshot = rig.journal().snapshot();
        for (CallId call{0}; snapshot.trace.calls.contains(call); ++call.value)
            QCOMPARE(problemsOf(snapshot, call).join("; "), QString());

        const QString path = rig.folder.path("run.workset");
        must(writeTrace(snapshot.trace, path));
        QCOMPARE(reportJson(must(analyse(must(readTrace(path)))), rig.journal().branch(), true).dump(),
                 rig.report().dump());
    }
};

WORKSET_TEST(PropertyTest)
#include "property_test.moc"
