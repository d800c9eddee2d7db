#pragma once

#include "core/wire/codec.h"
#include "tests/loopback/answers.h"
#include "tests/loopback/samples.h"
#include "tests/loopback/validator.h"
#include "tests/support/testing.h"

namespace workset::testing {

/// JSON written with single quotes, which reads better inside C++.
inline QByteArray requoted(QByteArray json)
{
    return json.replace('\'', '"');
}

inline Json jsonOf(const QByteArray& json)
{
    return must(Json::parse(requoted(json)));
}

inline void addApiRows()
{
    QTest::addColumn<Api>("api");
    for (const Api api : allApis)
        QTest::newRow(qPrintable(keyOf(api))) << api;
}

/// Takes `reply` through the API's stream, as the answer to `request`, and appends it with its results.
inline void playTurn(Request& request, Api api, const QString& model, const Reply& reply)
{
    const EncodedRequest encoded = codecFor(api).encode(request, model);
    Reply decoded = codecFor(api).decodeReply(replyAnswer(api, reply, encoded.body).body).reply;
    encoded.adopt(decoded);
    sample::appendTurn(request, decoded);
}

} // namespace workset::testing
