#include "core/models/remote/remote_model.h"

#include "core/wire/codec.h"

namespace workset {
namespace {

RetryPolicy retriesOf(Api api)
{
    if (api == Api::Anthropic)
        return anthropicRetries();
    return api == Api::Gemini ? geminiRetries() : openAiRetries();
}

/// llama.cpp's Responses API calls a reply complete even when the limit cut it.
void noticeOutputLimit(Reply& reply, Tokens limit)
{
    if (reply.finish == Finish::Complete && reply.usage && limit > 0 && reply.usage->output == limit)
        reply.finish = Finish::OutputLimit;
}

/// Keeps the key out of a reply, in case the server repeats it.
class ReplyGuard {
public:
    /// Local servers take any word as a key, and hiding such a word would garble honest replies.
    explicit ReplyGuard(const ApiKey& key) : m_key(key.secret.size() >= shortestRealKey ? key : ApiKey()) {}

    /// Holds back an ending that could be the start of the key.
    QByteArray pass(const QByteArray& text)
    {
        const QByteArray all = m_key.redact(m_held + text);
        qsizetype held = std::min(all.size(), m_key.secret.size());
        while (held > 0 && !m_key.secret.startsWith(all.last(held)))
            --held;
        m_held = all.last(held);
        return all.chopped(held);
    }

    const QByteArray& held() const { return m_held; }

    void clean(Reply& reply) const
    {
        for (Part& part : reply.parts) {
            for (Content* content : {&part.content, &part.echo}) {
                if (const QByteArray bytes = m_key.redact(content->bytes()); bytes != content->bytes())
                    *content = Content::of(content->type(), bytes, content->format(), content->pixels(), 0);
            }
            for (QString* label : {&part.toolCallId, &part.toolName})
                *label = QString::fromUtf8(m_key.redact(label->toUtf8()));
        }
    }

private:
    static constexpr qsizetype shortestRealKey = 16;

    ApiKey m_key;
    QByteArray m_held;
};

} // namespace

struct RemoteModel::Attempt {
    Reply reply;
    /// An error inside a successful answer counts as its status here, so that the same retry rules apply.
    HttpResponse response;
    ModelFault fault = ModelFault::Other;
    Explanation explanation;
    bool mayRetry = false;
};

RemoteModel::RemoteModel(Endpoint endpoint, QString model, ApiKey key)
    : m_connection{std::move(endpoint), std::move(key)}, m_model(std::move(model)),
      m_retries(retriesOf(m_connection.endpoint.api))
{}

Exchange RemoteModel::complete(const Request& request, const CallObserver& observer)
{
    if (const Result<> checked = checkSendable(m_connection.endpoint, m_connection.key); !checked)
        return {.fault = ModelFault::Other, .error = checked.error().message};
    const EncodedRequest encoded = codecFor(m_connection.endpoint.api).encode(request, m_model);
    const HttpRequest http = m_connection.generationRequest(m_model, encoded.body);

    Attempt last;
    for (int attempts = 1;; ++attempts) {
        last = attempt(http, observer);
        const std::optional<Millis> wait = last.mayRetry ? retryWait(m_retries, last.response, attempts) : std::nullopt;
        if (!wait ||
            (observer.retry && !observer.retry({attempts, *wait, last.explanation.cause + '.', last.reply.usage})))
            break;
        // The next attempt notices a stop before it sends anything.
        waitUnlessStopped(*wait, observer.stop);
    }
    encoded.adopt(last.reply);
    noticeOutputLimit(last.reply, request.maxOutputTokens);
    return {.reply = std::move(last.reply),
            .fault = last.fault,
            .error = last.fault == ModelFault::None ? QString() : last.explanation.sentences(),
            .requestBytes = encoded.body,
            .timeToFirstByte = last.response.timeToFirstByte};
}

RemoteModel::Attempt RemoteModel::attempt(const HttpRequest& request, const CallObserver& observer) const
{
    const std::unique_ptr<ReplyDecoder> decoder = codecFor(m_connection.endpoint.api).replyDecoder();
    ReplyGuard guard(m_connection.key);
    const auto show = [&](const QByteArray& text) {
        if (observer.text && !text.isEmpty())
            observer.text(QString::fromUtf8(text));
    };
    Attempt result;
    HttpResponse& response = result.response;
    response = sendHttp(request, m_limits, observer.stop, [&](QByteArrayView bytes) {
        show(guard.pass(decoder->feed(bytes)));
        return !decoder->hasEnded();
    });
    show(guard.held());
    DecodedReply decoded = decoder->finish();
    guard.clean(decoded.reply);
    result.reply = std::move(decoded.reply);
    if (decoded.state == ReplyState::Whole) {
        result.fault = ModelFault::None;
        return result;
    }

    const bool endedTidily = response.hasSuccessStatus() && response.fault == HttpFault::None;
    if (endedTidily && decoded.state == ReplyState::Unrecognised &&
        !response.header("content-type").contains("event-stream")) {
        result.explanation = m_connection.explainStranger();
        return result;
    }
    if (endedTidily && !decoded.error)
        response.fault = HttpFault::Cut;
    result.explanation =
        decoded.error ? m_connection.explain(*decoded.error, m_model) : m_connection.explain(response, m_model);
    if (response.fault == HttpFault::Cancelled) {
        result.fault = ModelFault::Cancelled;
        return result;
    }

    // A local server that is not running will not start by itself.
    result.mayRetry =
        result.reply.parts.empty() && !(response.fault == HttpFault::Refused && isLocal(m_connection.endpoint));
    const std::optional<ApiError> error =
        response.status >= 400 ? errorFrom(response.status, response.body) : decoded.error;
    if (!error)
        return result;
    response.status = error->status;
    if (error->wait)
        response.headers.emplaceBack("retry-after-ms", QByteArray::number(*error->wait));
    if (error->cause == ErrorCause::Overflow)
        result.fault = ModelFault::Overflow;
    if (error->cause == ErrorCause::Overflow || error->cause == ErrorCause::Quota)
        result.mayRetry = false;
    return result;
}

QByteArray requestBytesFor(const Endpoint& endpoint, const QString& model, const Request& request)
{
    return codecFor(endpoint.api).encode(request, model).body;
}

} // namespace workset
