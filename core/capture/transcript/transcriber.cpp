#include "core/capture/transcript/transcriber.h"

#include "core/base/language.h"
#include "core/capture/transcript/logged_window.h"

namespace workset {

class Transcriber::Work {
public:
    Work(TraceSource source, ProfileLibrary profiles)
        : m_profiles(std::move(profiles)), m_recorder(source), m_maker(m_recorder), m_trace(m_recorder.trace())
    {}

    const Trace& trace() const { return m_trace; }

    void update(const SessionLog& log, const std::stop_token& stop, size_t mostCalls)
    {
        m_maker.suggestFolder(log.recording.folder);
        for (; m_eventsSeen < log.events.size(); ++m_eventsSeen)
            m_events.emplace(log.events[m_eventsSeen].time, log.events[m_eventsSeen]);
        for (; m_callsDone < std::min(mostCalls, log.calls.size()) && !stop.stop_requested(); ++m_callsDone) {
            const LoggedCall& call = log.calls[m_callsDone];
            noteEventsUpTo(call.times.started ? call.times.started : call.times.ended);
            add(call, log);
        }
        if (m_callsDone == log.calls.size())
            noteEventsUpTo(std::numeric_limits<Millis>::max());
        publish(log);
    }

private:
    struct Conversation {
        LoggedWindow window;
        CallId last;

        int markSeconds = 0;
    };

    void note(EventKind kind, const Reason& why)
    {
        const Trace& trace = m_recorder.trace();
        const bool isSaidAlready = kind == EventKind::Compaction && !trace.events.empty() &&
                                   trace.events[trace.events.lastId()].kind == kind &&
                                   trace.events[trace.events.lastId()].afterCall == trace.calls.lastId();
        if (!isSaidAlready)
            m_recorder.add(Event{.kind = kind, .why = why});
    }

    void noteEventsUpTo(std::optional<Millis> time)
    {
        for (; !m_events.empty() && m_events.begin()->first <= time; m_events.erase(m_events.begin()))
            note(m_events.begin()->second.kind, m_events.begin()->second.why);
    }

    AgentId addAgent(Agent agent)
    {
        const QString name = agent.name;
        const auto isTaken = [&](const Agent& other) { return other.name == agent.name; };
        for (int n = 2; std::ranges::any_of(m_recorder.trace().agents, isTaken); ++n)
            agent.name = QString("%1-%2").arg(name, QString::number(n));
        return m_recorder.add(std::move(agent));
    }

    AgentId agentFor(LoggedAgentId id, const SessionLog& log)
    {
        if (!log.agents.contains(id))
            return mainAgent;
        AgentId& known = m_agents[id];
        if (!known) {
            const LoggedAgent& logged = log.agents[id];
            Agent agent{logged.name.isEmpty() ? QString("subagent") : logged.name, mainAgent, m_lastTurns[mainAgent]};
            if (const auto spawn = m_maker.toolCall(logged.spawnToolCallId); spawn && spawn->call) {
                agent.parent = m_recorder.trace().calls[spawn->call].agent;
                agent.spawnedIn = spawn->call;
                agent.spawnedBy = spawn->block;
            }
            known = addAgent(std::move(agent));
        }
        return known;
    }

    AgentId sideAgent()
    {
        if (!m_side)
            m_side = addAgent({.name = "side"});
        return m_side;
    }

    /// The fields that follow from the model alone.
    Call callTo(const QString& model, const LoggedCall& logged)
    {

        auto known = m_models.find(model);
        if (known == m_models.end()) {
            Profile profile = m_profiles.forModel(model, false);
            known = m_models.emplace(model, std::pair(m_recorder.intern(documentOf(profile)), profile)).first;
        }
        return {.model = model.isEmpty() ? QString("unknown") : model,
                .endpoint = logged.endpoint,
                .billed = true,
                .cacheScope = model,
                .profile = known->second.first,
                .listing = ListingId{0},
                .times = logged.times};
    }

    std::vector<PlacedMark> marksFor(const LoggedCall& logged, Conversation& conversation, qint32 size)
    {
        if (logged.marks)
            return conversation.window.placed(*logged.marks);
        const CacheRules& rules = m_models.at(logged.model).second.cache;
        if (rules.rule != CacheRule::Anthropic || size == 0)
            return {};
        if (logged.usage.own && logged.usage.own->cacheWrite > 0)
            conversation.markSeconds = logged.usage.own->cacheWriteLong > 0 ? rules.longTtlSeconds : 0;
        std::vector<PlacedMark> marks{{size - 1, {conversation.markSeconds}}};
        if (const qint32 head = conversation.window.headSize(); head > 0 && head < size)
            marks.insert(marks.begin(), {head - 1, {conversation.markSeconds}});
        return marks;
    }

    void addExtras(const LoggedCall& logged, const SessionLog& log)
    {
        for (const BilledUsage::Extra& extra : logged.usage.extras) {
            add({.agent = logged.agent,
                 .purpose = extra.purpose,
                 .model = extra.model.isEmpty() ? logged.model : extra.model,
                 .endpoint = logged.endpoint,
                 .usage = {extra.usage},
                 .times = logged.times},
                log);
        }
    }

    void add(const LoggedCall& logged, const SessionLog& log)
    {
        addExtras(logged, log);
        const AgentId served = agentFor(logged.agent, log);
        const bool isSide = logged.purpose != CallPurpose::Turn;
        Conversation& lasting = m_conversations[{served, logged.conversation}];

        // Side calls and failures leave the conversation as it was.
        std::optional<Conversation> passing;
        if (isSide)
            passing = lasting.window.isContinuedBy(logged, log) ? lasting : Conversation();
        else if (!logged.error.isEmpty())
            passing = lasting;
        Call call = callTo(logged.model, logged);
        call.opensConversation = !isSide && !lasting.last && m_lastTurns[served];
        if (call.opensConversation)
            (passing ? *passing : lasting).window = m_conversations[m_latest[served]].window.headOnly();
        Conversation& conversation = passing ? *passing : lasting;

        call.agent = isSide ? sideAgent() : served;
        call.role = isSide ? CallRole::Side : served == mainAgent ? CallRole::Main : CallRole::Subagent;
        call.purpose = logged.purpose;
        call.parent = conversation.last        ? conversation.last
                      : call.opensConversation ? m_lastTurns[served]
                      : isSide                 ? CallId()
                                               : m_recorder.trace().agents[served].spawnedIn;
        call.followsCompaction = logged.followsCompaction;
        if (logged.followsCompaction)
            note(EventKind::Compaction, {Rule::Compacted});
        const BlockPlace place{.agent = call.agent,
                               .previous = conversation.last,
                               .followsCompaction = logged.followsCompaction,
                               .isSideCall = isSide};
        std::vector<Decision> decisions = conversation.window.moveTo(logged, log, place, m_recorder, m_maker);
        if (!isSide && !call.opensConversation)
            call.decisions = std::move(decisions);
        const std::vector<Slot> window = conversation.window.blocks();
        call.marks = marksFor(logged, conversation, qint32(window.size()));
        record(std::move(call), logged, window, conversation);
        if (!passing) {
            m_lastTurns[served] = lasting.last;
            m_latest[served] = {served, logged.conversation};
        }
    }

    void record(Call call, const LoggedCall& logged, const std::vector<Slot>& window, Conversation& conversation)
    {
        call.status = logged.error.isEmpty() ? CallStatus::Ok : CallStatus::Failed;
        call.parameters = logged.parameters;
        // Some harnesses ask for the largest number they have, which a trace could not store.
        call.maxOutputTokens = std::clamp<Tokens>(logged.maxOutputTokens, 0, 1'000'000'000);
        call.reply = m_maker.makeReply(logged.reply, call.agent, call.purpose);
        call.finish = logged.finish;
        call.error = logged.error;
        call.reported = logged.usage.own;
        call.reportedWindow = logged.usage.window;
        const bool answers = call.role == CallRole::Main && call.status == CallStatus::Ok && !logged.reply.empty() &&
                             std::ranges::count(logged.reply, PartType::ToolCall, &Part::type) == 0;
        if (call.role == CallRole::Main)
            m_hasAnswered = answers;
        conversation.window.setReply(call.reply);

        conversation.last = m_recorder.add(std::move(call), window, logged.wire);
        if (m_hasAnswered)
            note(EventKind::Stop, {Rule::Answered});
    }

    /// The files and the harness's name become known bit by bit, so their rows are rewritten.
    void publish(const SessionLog& log)
    {
        m_trace = m_recorder.trace();
        WorkspaceListing listing{m_maker.folder()};
        for (const QString& path : m_maker.paths())
            listing.files.push_back({path});
        m_trace.listings.append(std::move(listing));
        Recording recording = log.recording;
        recording.folder = m_maker.folder();
        m_trace.recordings.append(std::move(recording));
    }

    using ConversationKey = std::pair<AgentId, int>;

    ProfileLibrary m_profiles;
    Recorder m_recorder;
    BlockMaker m_maker;
    Trace m_trace;
    std::map<QString, std::pair<DocumentId, Profile>> m_models;
    std::map<LoggedAgentId, AgentId> m_agents;
    AgentId m_side;
    std::map<ConversationKey, Conversation> m_conversations;
    std::map<AgentId, ConversationKey> m_latest;
    std::map<AgentId, CallId> m_lastTurns;
    bool m_hasAnswered = false;
    size_t m_callsDone = 0;
    size_t m_eventsSeen = 0;
    /// Those that wait for their time.
    std::multimap<std::optional<Millis>, LoggedEvent> m_events;
};

Transcriber::Transcriber(TraceSource source, ProfileLibrary profiles)
    : m_work(std::make_unique<Work>(source, std::move(profiles)))
{}

Transcriber::Transcriber(Transcriber&&) noexcept = default;
Transcriber& Transcriber::operator=(Transcriber&&) noexcept = default;
Transcriber::~Transcriber() = default;

void Transcriber::update(const SessionLog& log, const std::stop_token& stop, size_t mostCalls)
{
    const WordingIn english(Language::English);
    m_work->update(log, stop, mostCalls);
}

const Trace& Transcriber::trace() const
{
    return m_work->trace();
}

} // namespace workset
