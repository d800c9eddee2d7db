#pragma once

#include "core/capture/import/importer.h"
#include "tests/support/testing.h"

// Writing small logs, and reading what an importer made of them.
namespace workset::testing {

/// JSON in which single quotes stand for double ones.
Json jsonOf(QByteArray text);
/// JSON Lines. Records are a second apart, from the start of 2026, unless they have a timestamp.
QByteArray linesOf(const std::vector<Json>& records);
Millis secondOfLog(int second);
SessionLog logOf(const std::vector<Json>& records);

/// The call's messages, as in "hello | Read(t1) | t1=text + more".
QString windowOf(const SessionLog& log, const LoggedCall& call);
QString textOf(const std::vector<Part>& parts);
QStringList eventsOf(const SessionLog& log, EventKind kind);
/// The input and output of all calls.
Tokens tokensOf(const SessionLog& log);
/// The request that the call stands for, with its marks.
Request requestOf(const SessionLog& log, const LoggedCall& call);

namespace claude {
/// An empty `parent` is null.
Json row(const char* type, const QByteArray& uuid, const QByteArray& parent);
Json user(const QByteArray& uuid, const QByteArray& parent, Json content);
Json result(const QByteArray& uuid, const QByteArray& parent, const char* toolCallId, const char* text);
/// `content` is a text or one block. The call used 100 tokens of input and 10 of output, unless `usage` says otherwise.
Json reply(const QByteArray& uuid, const QByteArray& parent, const QByteArray& id, Json content,
           const Json& usage = {});
Json toolUse(const char* id, const char* name = "Read", const Json& input = Json::object());
} // namespace claude

} // namespace workset::testing
