#pragma once

#include "core/capture/proxy/passage.h"
#include "core/capture/proxy/scripted_provider.h"

#include <QTcpServer>

#include <variant>

namespace workset {

class Upstream;

/// Who answers: the upstream at this address, or a script.
using AnswerSource = std::variant<QUrl, std::vector<Reply>>;
template <class Source>
Result<AnswerSource> asAnswerSource(const Result<Source>& source)
{
    return source ? Result<AnswerSource>(*source) : source.error();
}
/// Empty for a script.
QUrl upstreamOf(const AnswerSource& source);

/// Accepts connections and serves them. Deleting it cuts the calls under way, which are then passed on as far as they
/// got.
class ProxyServer : public QTcpServer {
    Q_OBJECT
public:
    explicit ProxyServer(const AnswerSource& source);
    ~ProxyServer() override;

    /// Exactly one of these two is there.
    Upstream* upstream() { return m_upstream; }
    std::optional<ScriptedProvider>& script() { return m_script; }

    /// Announces it as `passed`, and gives the number of passages so far.
    qint64 pass(const ProxyPassage& passage);

signals:
    /// Each is followed by one `passed`.
    void arrived();
    void passed(const workset::ProxyPassage& passage);
    /// For the recorder to say that so many passages are saved, or cannot be.
    void caughtUp(qint64 passages);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    QObject* m_connections;
    Upstream* m_upstream = nullptr;
    std::optional<ScriptedProvider> m_script;
    qint64 m_passages = 0;
};

} // namespace workset
