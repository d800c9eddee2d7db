#pragma once

#include "core/base/json.h"
#include "core/trace/request.h"
#include "core/wire/api.h"

// An echo is what an API wants back with a part: a signature, an item id, encrypted reasoning. It is opaque content
// tagged with the API. Its seal says which model made it, in which reply and after which prompt, so that it is sent
// back only where it is still valid.
namespace workset {

/// An echo without a seal, as decoders make them.
Content makeEcho(Api api, const Json& fields);
/// The fields that `makeEcho` was given; null where the part has no echo.
Json echoedFields(const Part& part);

/// A running digest of a prompt. Cache marks, which move from call to call, are no part of it.
class PromptDigest {
public:
    void add(const ToolDefinition& tool);
    void add(Role role, const Part& part);
    QByteArray hex() const;

private:
    void mix(QByteArrayView bytes);

    Digest m_digest;
};

void sealEchoes(std::vector<Part>& reply, const QString& model, const PromptDigest& prompt);

/// Whether `reply` is as this API and model made it. With `prompt`, also whether it was the answer to that.
bool hasIntactSeals(const std::vector<Part>& reply, Api api, const QString& model,
                    const std::optional<PromptDigest>& prompt);

/// Text that is empty or all space, which most APIs refuse.
bool isBlankText(const Part& part);

} // namespace workset
