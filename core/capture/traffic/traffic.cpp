#include "core/capture/traffic/traffic.h"

#include "core/capture/traffic/traffic_log.h"

namespace workset {

struct LiveTraffic::State {
    /// Once a request's bytes are in the trace, which shares their pieces, the log lets go of them.
    void transcribeNew(const Trace& earlier)
    {
        SessionLog& log = traffic.log();
        for (; transcribed < log.calls.size(); ++transcribed) {
            LoggedCall& call = log.calls[transcribed];
            CallId& inTrace = callsBySerial[traffic.serials()[transcribed]];
            if (inTrace)
                call.wire = earlier.wireBytesOf(inTrace);
            transcriber.update(log, {}, transcribed + 1);
            call.wire = {};
            inTrace = transcriber.trace().calls.lastId();
        }
        transcriber.update(log);
    }

    ProfileLibrary profiles;
    TrafficLog traffic;
    Transcriber transcriber{TraceSource::Proxy, profiles};
    size_t transcribed = 0;
    std::map<int, CallId> callsBySerial;
    int revision = 0;
};

LiveTraffic::LiveTraffic(ProfileLibrary profiles) : m_state(std::make_unique<State>(State{std::move(profiles)}))
{
    m_state->transcribeNew({});
}

LiveTraffic::~LiveTraffic() = default;

void LiveTraffic::add(const HttpExchange& exchange)
{
    m_state->traffic.add(exchange);
    const Trace earlier = trace();
    if (m_state->traffic.settle()) {
        m_state->transcriber = Transcriber(TraceSource::Proxy, m_state->profiles);
        m_state->transcribed = 0;
        ++m_state->revision;
    }
    m_state->transcribeNew(earlier);
}

void LiveTraffic::warn(const QString& problem)
{
    m_state->traffic.warn(problem);
    m_state->transcribeNew({});
}

const Trace& LiveTraffic::trace() const
{
    return m_state->transcriber.trace();
}

int LiveTraffic::revision() const
{
    return m_state->revision;
}

} // namespace workset
