#pragma once

#include "core/capture/proxy/http_message.h"

// Which requests the proxy takes, and where they go. Nothing here touches the network.
namespace workset {

/// An http or https address, as a provider's SDK takes it. Errors never quote it, since it may hold a key.
Result<QUrl> parseUpstream(const QString& text);
/// Whether a proxy on this port would be forwarding to itself.
bool isOwnAddress(const QUrl& upstream, quint16 port);
/// The upstream's path with no final slash, encoded.
QByteArray pathPrefixOf(const QUrl& upstream);
/// The client's path and query under the upstream's. Where the client repeats the end of the prefix, it counts once.
QByteArray upstreamTarget(const QUrl& upstream, const QByteArray& target);
/// "http://127.0.0.1:PORT"
QString proxyAddress(quint16 port);

/// Why the request must not be served, if so.
std::optional<Error> refusalOf(const HttpHead& request);

} // namespace workset
