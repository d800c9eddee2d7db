#pragma once

#include "core/trace/request.h"
#include "core/wire/api.h"
#include "core/wire/api_error.h"
#include "core/wire/sse.h"

namespace workset {

enum class ReplyState : quint8 {
    /// Nothing in the body belongs to this API.
    Unrecognised,
    /// It began, and its last event never came.
    Cut,
    Whole,
};

struct DecodedReply {
    /// Whatever arrived, also after an error or a cut. A tool call that came without an id has none.
    Reply reply;
    ReplyState state = ReplyState::Unrecognised;
    /// An error that came in place of the reply, or inside it.
    std::optional<ApiError> error;
    /// The provider's id for the reply, and its name for the model.
    QString id;
    QString model;
    /// The usage in the provider's own form.
    Json rawUsage;
};

/// Reads the body of one successful answer, whether a stream of events or a single JSON document.
class ReplyDecoder {
public:
    explicit ReplyDecoder(Api api) : m_api(api) {}
    virtual ~ReplyDecoder() = default;

    /// Takes bytes that may be split anywhere, and returns the new visible text in whole characters.
    QByteArray feed(QByteArrayView bytes);
    /// The stream has said that nothing more will come.
    bool hasEnded() const { return m_ended; }
    /// Call once, after the last bytes.
    DecodedReply finish();

protected:
    virtual void readEvent(const Json& event) = 0;
    virtual void readDocument(const Json& document) = 0;
    virtual std::vector<Part> parts() const = 0;

    /// The input is this API's. Empty arguments change nothing.
    void recognise(const Json& id = {}, const Json& model = {});
    void show(const QByteArray& text) { m_newText += text; }
    /// Counts are running totals: each field that is given replaces the earlier one.
    void updateUsage(const Json& usage);
    const Json& rawUsage() const { return m_result.rawUsage; }
    /// The reply is whole, though its usage may still follow.
    void complete(Finish finish);
    void fail(const Json& error);
    void end() { m_ended = true; }

private:
    void readEvents(const std::vector<SseEvent>& events, bool mayBeCut);
    bool readError(const Json& json);

    enum class Framing : quint8 { Unknown, Events, Document };

    Api m_api;
    Framing m_framing = Framing::Unknown;
    SseParser m_events;
    QByteArray m_document;
    QByteArray m_newText;
    DecodedReply m_result;
    bool m_ended = false;
};

} // namespace workset
