#pragma once

#include "core/models/model.h"
#include "core/models/remote/connection.h"
#include "core/net/retry.h"

namespace workset {

/// A model behind one of the four APIs. Call it from a worker thread.
class RemoteModel : public Model {
public:
    /// `key` comes from `keyFor(endpoint)`.
    RemoteModel(Endpoint endpoint, QString model, ApiKey key);

    /// A failed attempt is made again only while none of the reply has arrived.
    Exchange complete(const Request& request, const CallObserver& observer) override;

    void setLimits(const HttpLimits& limits) { m_limits = limits; }
    /// In place of the provider's own.
    void setRetryPolicy(const RetryPolicy& policy) { m_retries = policy; }

private:
    struct Attempt;
    Attempt attempt(const HttpRequest& request, const CallObserver& observer) const;

    Connection m_connection;
    QString m_model;
    HttpLimits m_limits;
    RetryPolicy m_retries;
};

/// The body that `RemoteModel` would send. Needs no key and contacts nobody.
QByteArray requestBytesFor(const Endpoint& endpoint, const QString& model, const Request& request);

} // namespace workset
