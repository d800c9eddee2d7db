#include "core/capture/proxy/proxy_server.h"

#include "core/capture/proxy/client_connection.h"

namespace workset {

QUrl upstreamOf(const AnswerSource& source)
{
    return std::holds_alternative<QUrl>(source) ? std::get<QUrl>(source) : QUrl();
}

ProxyServer::ProxyServer(const AnswerSource& source) : m_connections(new QObject(this))
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(512);
    if (const QUrl* url = std::get_if<QUrl>(&source))
        m_upstream = new Upstream(*url, this);
    else
        m_script.emplace(std::get<std::vector<Reply>>(source));
}

ProxyServer::~ProxyServer()
{
    // While this can still send their last signals.
    delete m_connections;
}

qint64 ProxyServer::pass(const ProxyPassage& passage)
{
    emit passed(passage);
    return ++m_passages;
}

void ProxyServer::incomingConnection(qintptr descriptor)
{
    (new ClientConnection(descriptor, *this))->setParent(m_connections);
}

} // namespace workset
