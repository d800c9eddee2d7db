#include "tests/proxy/proxy_rig.h"

#include "core/capture/proxy/routing.h"
#include "core/trace/trace_file.h"
#include "core/wire/codec.h"
#include "tests/loopback/samples.h"

#include <QNetworkProxy>
#include <QSignalSpy>
#include <brotli/encode.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

namespace workset::testing {
namespace {

constexpr int longestWait = 60'000;

} // namespace

WireEnd::WireEnd(quint16 port) : m_socket(std::make_unique<QTcpSocket>())
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->connectToHost(QHostAddress::LocalHost, port);
    if (!m_socket->waitForConnected(longestWait))
        qFatal("cannot reach the proxy");
}

WireEnd::WireEnd(QTcpServer& upstream)
{
    if (!upstream.hasPendingConnections() && !upstream.waitForNewConnection(longestWait))
        qFatal("nothing reached the upstream");
    m_socket.reset(upstream.nextPendingConnection());
    m_socket->setParent(nullptr);
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

void WireEnd::send(const QByteArray& bytes)
{
    m_socket->write(bytes);
    while (m_socket->bytesToWrite() > 0 && m_socket->waitForBytesWritten(longestWait)) {
    }
}

bool WireEnd::readMore()
{
    if (m_socket->bytesAvailable() == 0 && !m_socket->waitForReadyRead(longestWait))
        return false;
    m_input += m_socket->readAll();
    return true;
}

WireMessage WireEnd::receive(HttpParser::Reads reads)
{
    HttpParser parser(reads);
    while (parser.feed(m_input) && !parser.isDone() && readMore()) {
    }
    parser.feedEnd();
    return {parser.head(), parser.body(), parser.isDone()};
}

bool WireEnd::sees(const QByteArray& bytes)
{
    while (!m_input.contains(bytes) && readMore()) {
    }
    return m_input.contains(bytes);
}

bool WireEnd::seesClose()
{
    while (readMore()) {
    }
    return m_socket->state() == QAbstractSocket::UnconnectedState;
}

ProxyRig::ProxyRig(const QString& upstreamPath)
{
    upstream.setProxy(QNetworkProxy::NoProxy);
    if (!upstream.listen(QHostAddress::LocalHost))
        qFatal("cannot listen on loopback");
    start(QUrl(proxyAddress(upstream.serverPort()) + upstreamPath));
}

ProxyRig::ProxyRig(const AnswerSource& source)
{
    start(source);
}

void ProxyRig::start(const AnswerSource& source)
{
    proxy = must(RecordingProxy::start({.source = source, .tracePath = tracePath()}));
    must(proxy->waitForFile());
    QObject::connect(proxy.get(), &RecordingProxy::noticed, [this](const QString& problem) { notices += problem; });
}

WireMessage ProxyRig::ask(const QByteArray& request) const
{
    WireEnd client = connect();
    client.send(request);
    return client.receive();
}

WireMessage ProxyRig::relay(const QByteArray& request, const QByteArray& answer)
{
    WireEnd client = connect();
    client.send(request);
    WireEnd server(upstream);
    forwarded = server.receiveRequest();
    server.send(answer);
    server.close();
    return client.receive();
}

Trace ProxyRig::finish()
{
    QSignalSpy stopped(proxy.get(), &RecordingProxy::stopped);
    proxy->stop();
    if (!stopped.wait(longestWait))
        qFatal("the proxy did not stop");
    return proxy->status().isUnsaved ? Trace() : must(readTrace(tracePath()));
}

QByteArray postRequest(const QByteArray& target, const QByteArray& body, const QByteArray& headers)
{
    return "POST " + target + " HTTP/1.1\r\nHost: localhost\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray okAnswer(const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 200 OK\r\n" + headers + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray chunkOf(const QByteArray& bytes)
{
    return QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n";
}

QByteArray modelPath(Api api)
{
    const QByteArrayList paths{"/v1/messages", "/v1/responses", "/v1/chat/completions",
                               "/v1beta/models/" + sample::model(api).toUtf8() + ":streamGenerateContent?alt=sse"};
    return paths.at(int(api));
}

QByteArray modelQuestion(Api api)
{
    return codecFor(api).encode(sample::question(), sample::model(api)).body;
}

QByteArray firstReplyText(const Trace& trace)
{
    QByteArray text;
    for (const BlockId id : trace.calls.empty() ? std::vector<BlockId>() : trace.calls[CallId{0}].reply) {
        if (trace.blocks[id].kind == BlockKind::Assistant)
            text += trace.blocks[id].content.bytes();
    }
    return text;
}

QByteArray compressed(const QByteArray& bytes, const QByteArray& coding)
{
    QByteArray packed(bytes.size() + 1000, '\0');
    const auto* in = reinterpret_cast<const uint8_t*>(bytes.constData());
    auto* out = reinterpret_cast<uint8_t*>(packed.data());
    auto size = size_t(packed.size());
    if (coding == "zstd") {
        size = ZSTD_compress(out, size, in, size_t(bytes.size()), 1);
    } else if (coding == "br") {
        BrotliEncoderCompress(1, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_TEXT, size_t(bytes.size()), in, &size, out);
    } else {
        z_stream stream{.next_in = in, .avail_in = uInt(bytes.size()), .next_out = out, .avail_out = uInt(size)};
        deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (coding == "gzip" ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    return packed.first(qsizetype(size));
}

} // namespace workset::testing
