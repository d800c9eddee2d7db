#include "core/capture/proxy/routing.h"

#include "core/base/tr.h"
#include "core/net/http.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace workset {
namespace {

bool namesThisMachine(const QByteArray& hostHeader)
{
    static const QRegularExpression form("\\A([\\w.]+|\\[[0-9a-fA-F:]+\\])(:\\d+)?\\z");
    const QString host = QString::fromLatin1(hostHeader);
    return form.match(host).hasMatch() && isLoopback(QUrl("http://" + host));
}

} // namespace

Result<QUrl> parseUpstream(const QString& text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || (url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty())
        return Error{Tr::tr("The upstream must be an address that starts with https:// or http://.")};
    if (!url.userInfo().isEmpty())
        return Error{Tr::tr("The upstream cannot hold a name or password. The harness sends its own credentials.")};
    return url.adjusted(QUrl::RemoveFragment);
}

bool isOwnAddress(const QUrl& upstream, quint16 port)
{
    static const QRegularExpression local("(^|\\.)localhost\\.?$");
    const QHostAddress address(upstream.host());
    const bool isHere = local.match(upstream.host()).hasMatch() || address.isEqual(QHostAddress::LocalHost) ||
                        address.isEqual(QHostAddress::AnyIPv4);
    return isHere && upstream.port(upstream.scheme() == "https" ? 443 : 80) == port;
}

QByteArray pathPrefixOf(const QUrl& upstream)
{
    QByteArray prefix = upstream.path(QUrl::FullyEncoded).toLatin1();
    while (prefix.endsWith('/'))
        prefix.chop(1);
    return prefix;
}

QByteArray upstreamTarget(const QUrl& upstream, const QByteArray& target)
{
    const QByteArray prefix = pathPrefixOf(upstream);
    const QByteArray folders = target.left(target.indexOf('?') < 0 ? target.size() : target.indexOf('?')) + '/';
    qsizetype kept = 0;
    while (kept < prefix.size() && !(prefix[kept] == '/' && folders.startsWith(prefix.sliced(kept) + '/')))
        ++kept;
    QByteArray joined = prefix.first(kept) + target;
    const QByteArrayList given = target.mid(folders.size()).split('&');
    for (const QByteArray& item : upstream.query(QUrl::FullyEncoded).toLatin1().split('&')) {
        if (!item.isEmpty() && !given.contains(item))
            joined += (joined.contains('?') ? '&' : '?') + item;
    }
    return joined;
}

QString proxyAddress(quint16 port)
{
    return "http://127.0.0.1:" + QString::number(port);
}

std::optional<Error> refusalOf(const HttpHead& request)
{
    if (request.method == "CONNECT" || !request.target.startsWith('/'))
        return Error{Tr::tr("It used Workset as a general proxy. Give the harness this address as its base URL, and "
                            "not as HTTP_PROXY or HTTPS_PROXY.")};
    if (!namesThisMachine(request.value("host")))
        return Error{Tr::tr("Its Host header names another machine. Use 127.0.0.1 or localhost.")};
    // A page's plain GET has no Origin, but browsers say where it came from in Sec-Fetch-Site.
    if (request.has("origin") || (request.has("sec-fetch-site") && request.value("sec-fetch-site") != "none"))
        return Error{Tr::tr("It came from a web page.")};
    return std::nullopt;
}

} // namespace workset
