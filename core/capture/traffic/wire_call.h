#pragma once

#include "core/capture/traffic/traffic.h"
#include "core/wire/codec.h"

namespace workset {

/// What a harness itself says about a call, in headers or in the body.
struct CallHints {
    QString session;
    /// Tells a subagent's calls from its parent's. Empty for the main agent, and where nothing tells.
    QString subagent;
    QString subagentName;
    /// Set where the harness says whose call it is, so that structure need not decide.
    std::optional<CallRole> role;
    CallPurpose purpose = CallPurpose::Turn;
    /// The names that a reply's required JSON form has, in lower case.
    QString schema;
    QString harness;
    QString version;
};

/// One model call, as it went over the wire.
struct WireCall {
    DecodedRequest asked;
    /// Whether the first system part holds for this request alone, and not for those that continue it by id.
    bool hasOwnInstructions = false;
    QString replyId;
    CallHints hints;
    /// With everything but its prompt, its messages, and whose it is.
    LoggedCall call;
};

/// The API whose request this body is, judged by its form.
std::optional<Api> apiOfBody(const Json& body);

/// A request without its reply. `url` may be empty.
Result<WireCall> readRequest(Api api, const Json& body, const QUrl& url, const HeaderList& headers = {});
void adoptReply(WireCall& wire, Api api, const DecodedReply& reply);
/// Gives an id to each tool call and result that has none.
void fillMissingIds(WireCall& wire);

} // namespace workset
