#pragma once

#include "core/trace/request.h"
#include "core/wire/api.h"

// Short ways to write requests and replies in tests.
namespace workset::testing::sample {

Part text(const QByteArray& text, std::optional<CacheMark> mark = {});
Part reasoning(const QByteArray& text);
Part call(const QString& id, const QString& tool, const QByteArray& arguments);
Part result(const QString& id, const QByteArray& text, std::optional<CacheMark> mark = {});

/// A system prompt, the tools "read" and "grep", and a question.
Request question();
/// Reasoning, text beyond ASCII and two parallel calls, with usage that all four APIs can state.
Reply busyReply();
/// A current model of that API.
QString model(Api api);

/// The reply as a stream can carry it: without echoes.
Reply withoutEchoes(Reply reply);
/// Appends the reply and, if it calls tools, their results.
void appendTurn(Request& request, const Reply& reply);

} // namespace workset::testing::sample
