#pragma once

#include "core/context/environment_text.h"
#include "core/lab/replay/appended_blocks.h"

namespace workset {

/// Where the environment block sits. In the first two places it is written once, unless it is refreshed on each call.
enum class PersonalPlace : quint8 { System, SystemRefreshed, Ahead, AheadRefreshed, Appended };
constexpr auto keysOf(PersonalPlace)
{
    return keyList("system", "system_refreshed", "ahead", "ahead_refreshed", "appended");
}

/// What is personal or volatile in every session's requests, and where.
struct Arrangement {
    /// With none, the requests are the run's own.
    std::vector<EnvironmentLine> lines;
    PersonalPlace place = PersonalPlace::System;
};

/// A real run, which many sessions repeat.
struct SessionPattern {
    SessionPattern(const Snapshot& run, std::optional<int> lifetimeSeconds);

    DraftTrace draft;
    std::optional<int> lifetimeSeconds;
    /// For each of the run's profiles, the one with that lifetime.
    std::map<DocumentId, std::pair<Profile, DocumentId>> profiles;
    /// The calls that count, and the first of the main agent's.
    std::vector<CallId> counted;
    CallId firstCall;
    /// For a recording: the content, and the byte in it, where other users' requests go another way.
    std::optional<std::pair<Digest, qsizetype>> partsAt;
};

/// One engineer's session on one task.
struct TeamVisit {
    size_t pattern = 0;
    /// Sets it apart from the others of its pattern. The first of a day has none, and is the run word for word.
    int ticket = 0;
    /// `now` is when it starts.
    Surroundings surroundings;
};

/// Makes a session's requests from its pattern's, one at a time.
class TeamSession {
public:
    struct Request {
        CallId id;
        Call call;
        DraftWindow window;
        const Profile& profile;
        Meter meter;
    };

    TeamSession(const SessionPattern& pattern, const TeamVisit& visit, const Arrangement& arrangement);

    bool isOver() const { return !m_draft.trace().calls.contains(m_next); }
    Millis nextStart() const { return *timesOf(m_next).started; }
    Request next();
    DraftTrace& draft() { return m_draft; }

private:
    CallTimes timesOf(CallId call) const;
    void setApart(Request& request);
    void addEnvironment(Request& request);

    const SessionPattern& m_pattern;
    const TeamVisit& m_visit;
    const Arrangement& m_arrangement;
    DraftTrace m_draft;
    CallId m_next{0};
    QHash<BlockId, BlockId> m_ticketed;
    BlockId m_environment;
    AppendedBlocks m_appended;
};

} // namespace workset
