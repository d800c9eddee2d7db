#pragma once

#include "core/base/result.h"
#include "core/capture/traffic/traffic.h"

#include <memory>

namespace workset {

/// What precedes the body of a request or a response.
struct HttpHead {
    QByteArray method;
    QByteArray target;
    int status = 0;
    QByteArray reason;
    HeaderList headers;
    bool isHttp10 = false;
    /// The connection can carry another message after this one.
    bool keepsAlive = true;
    bool isChunked = false;

    bool has(QByteArrayView name) const;
    /// Repeated headers are joined by commas. Case does not matter.
    QByteArray value(QByteArrayView name) const;
    /// The items of a header that is a list, in lower case.
    QByteArrayList tokens(QByteArrayView name) const;
    /// The headers that are not about this one connection, less those named.
    HeaderList endToEnd(const QByteArrayList& lowerCaseOmissions = {}) const;
};

/// A head as it goes on the wire, with its closing empty line.
QByteArray headBytes(const QByteArray& firstLine, const HeaderList& headers);

/// Reads one HTTP/1 message from bytes that may be split anywhere.
class HttpParser {
public:
    enum class Reads : quint8 { Request, Response, ResponseWithoutBody };

    explicit HttpParser(Reads reads);
    HttpParser& operator=(HttpParser&&) noexcept;
    ~HttpParser();

    /// Removes what it has used from `input`. It never reads past the end of its message.
    Result<> feed(QByteArray& input);
    /// The peer has closed, which completes only a body of unstated length.
    void feedEnd();
    bool hasHead() const;
    bool isDone() const;
    const HttpHead& head() const;
    /// What has arrived of the body, without its transfer encoding. The caller may take bytes out.
    QByteArray& body();

    class Reader;

private:
    std::unique_ptr<Reader> m_reader;
};

} // namespace workset
