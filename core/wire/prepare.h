#pragma once

#include "core/wire/echo.h"
#include "core/wire/model_options.h"

namespace workset {

/// A request in the one shape that all four APIs accept, so that an encoder only has to spell it:
/// - user and assistant take turns, the user first and last, and no message or text is empty;
/// - results open their message, as text, in the order of the calls; ids are plain, short and unique;
/// - arguments are JSON objects;
/// - each echo, reasoning part and opaque part that is left is valid for this API and model;
/// - each cache mark that is left is allowed where it stands.
/// How a message is prepared does not depend on those after it, so a history that grows keeps its prefix.
struct PreparedRequest {
    Request request;
    QString model;
    ModelOptions options;
    PromptDigest digest;
};

PreparedRequest prepareRequest(Request request, Api api, const QString& model);

} // namespace workset
