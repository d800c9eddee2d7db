#include "core/capture/proxy/http_message.h"

#include <boost/beast/http/basic_parser.hpp>

#include <algorithm>
#include <limits>

namespace workset {

class HttpParser::Reader {
public:
    virtual ~Reader() = default;
    virtual Result<> feed(QByteArray& input) = 0;
    virtual void feedEnd() = 0;

    HttpHead head;
    QByteArray body;
    bool hasHead = false;
    bool isDone = false;
};

namespace {

namespace http = boost::beast::http;
using BeastText = boost::beast::string_view;
using BeastError = boost::beast::error_code;

QByteArray bytesFrom(BeastText text)
{
    return {text.data(), qsizetype(text.size())};
}

template <bool IsRequest>
class BeastReader : public HttpParser::Reader, private http::basic_parser<IsRequest> {
public:
    explicit BeastReader(bool skipsBody)
    {
        this->header_limit(256 * 1024);
        this->body_limit(std::numeric_limits<std::uint64_t>::max());
        this->skip(skipsBody);
    }

    Result<> feed(QByteArray& input) override
    {
        BeastError error;
        qsizetype at = 0;
        while (!error && !isDone && at < input.size() && !mayBeCutEmptyBody(QByteArrayView(input).sliced(at)))
            at += qsizetype(this->put(boost::asio::const_buffer(input.constData() + at, input.size() - at), error));
        input.remove(0, at);
        if (error && error != http::error::need_more)
            return Error{QString::fromStdString(error.message())};
        return {};
    }

    void feedEnd() override
    {
        if (BeastError ignored; hasHead && !isDone)
            this->put_eof(ignored);
    }

private:
    /// Beast asserts that it is never shown the start of an empty chunked body twice.
    bool mayBeCutEmptyBody(QByteArrayView rest) const
    {
        return head.isChunked && !m_hasChunk && rest.startsWith('0') &&
               rest.size() < QByteArrayView("0\r\n\r\n").size();
    }

    void on_request_impl(http::verb, BeastText method, BeastText target, int version, BeastError&) override
    {
        head = {.method = bytesFrom(method), .target = bytesFrom(target), .isHttp10 = version < 11};
    }
    void on_response_impl(int status, BeastText reason, int version, BeastError&) override
    {
        head = {.status = status, .reason = bytesFrom(reason), .isHttp10 = version < 11};
    }
    void on_field_impl(http::field, BeastText name, BeastText value, BeastError&) override
    {
        if (!hasHead)
            head.headers.emplace_back(bytesFrom(name), bytesFrom(value));
    }
    void on_header_impl(BeastError&) override
    {
        head.keepsAlive = this->keep_alive();
        head.isChunked = this->chunked();
        hasHead = true;
    }
    std::size_t on_body_impl(BeastText bytes, BeastError&) override
    {
        body.append(bytes.data(), qsizetype(bytes.size()));
        return bytes.size();
    }
    std::size_t on_chunk_body_impl(std::uint64_t, BeastText bytes, BeastError& error) override
    {
        return on_body_impl(bytes, error);
    }
    void on_body_init_impl(const boost::optional<std::uint64_t>& length, BeastError&) override
    {
        constexpr std::uint64_t mostReserved = 16'000'000;
        if (IsRequest && length)
            body.reserve(qsizetype(std::min(*length, mostReserved)));
    }
    void on_chunk_header_impl(std::uint64_t, BeastText, BeastError&) override { m_hasChunk = true; }
    void on_finish_impl(BeastError&) override { isDone = true; }

    bool m_hasChunk = false;
};

} // namespace

bool HttpHead::has(QByteArrayView name) const
{
    return std::ranges::any_of(
        headers, [&](const auto& header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
}

QByteArray HttpHead::value(QByteArrayView name) const
{
    QByteArrayList values;
    for (const auto& [key, text] : headers) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            values.append(text);
    }
    return values.join(", ");
}

QByteArrayList HttpHead::tokens(QByteArrayView name) const
{
    QByteArrayList items = value(name).toLower().split(',');
    for (QByteArray& item : items)
        item = item.trimmed();
    items.removeAll(QByteArray());
    return items;
}

HeaderList HttpHead::endToEnd(const QByteArrayList& lowerCaseOmissions) const
{
    QByteArrayList omitted = tokens("connection");
    // Without its length, a body could pass for the next message.
    omitted.removeAll(QByteArray("content-length"));
    omitted += lowerCaseOmissions + QByteArrayList{"connection",       "keep-alive", "proxy-authenticate",
                                                   "proxy-connection", "te",         "proxy-authorization",
                                                   "trailer",          "upgrade",    "transfer-encoding"};
    HeaderList kept = headers;
    std::erase_if(kept, [&](const auto& header) { return omitted.contains(header.first.toLower()); });
    return kept;
}

QByteArray headBytes(const QByteArray& firstLine, const HeaderList& headers)
{
    QByteArray bytes = firstLine + "\r\n";
    for (const auto& [name, value] : headers)
        bytes += name + ": " + value + "\r\n";
    return bytes + "\r\n";
}

HttpParser::HttpParser(Reads reads)
{
    if (reads == Reads::Request)
        m_reader = std::make_unique<BeastReader<true>>(false);
    else
        m_reader = std::make_unique<BeastReader<false>>(reads == Reads::ResponseWithoutBody);
}

HttpParser& HttpParser::operator=(HttpParser&&) noexcept = default;
HttpParser::~HttpParser() = default;

Result<> HttpParser::feed(QByteArray& input)
{
    return m_reader->feed(input);
}

void HttpParser::feedEnd()
{
    m_reader->feedEnd();
}

bool HttpParser::hasHead() const
{
    return m_reader->hasHead;
}

bool HttpParser::isDone() const
{
    return m_reader->isDone;
}

const HttpHead& HttpParser::head() const
{
    return m_reader->head;
}

QByteArray& HttpParser::body()
{
    return m_reader->body;
}

} // namespace workset
