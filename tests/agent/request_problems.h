#pragma once

#include "core/wire/codec.h"
#include "tests/loopback/samples.h"
#include "tests/loopback/validator.h"

namespace workset::testing {

/// The encoders repair what they can, so the loop's own request is checked as well.
inline QStringList pairingProblems(const Request& request)
{
    QStringList problems;
    QStringList open;
    Role expected = Role::User;
    for (const Message& message : request.messages) {
        if (message.role != std::exchange(expected, expected == Role::User ? Role::Assistant : Role::User))
            problems += "the roles do not alternate";
        for (const Part& part : message.parts) {
            if (part.type == PartType::ToolCall)
                open += part.toolCallId;
            else if (part.type == PartType::ToolResult && (open.isEmpty() || open.takeFirst() != part.toolCallId))
                problems += "a result does not follow its call";
        }
        if (message.role == Role::User && !open.isEmpty())
            problems += "a call has no result";
    }
    if (expected != Role::Assistant)
        problems += "the user does not speak last";
    return problems;
}

inline QStringList problemsUnderAnyApi(const Request& request)
{
    QStringList problems = pairingProblems(request);
    for (const Api api : allApis) {
        for (const QString& problem : requestProblems(api, codecFor(api).encode(request, sample::model(api)).body))
            problems += keyOf(api) + ": " + problem;
    }
    return problems;
}

} // namespace workset::testing
