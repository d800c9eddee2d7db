#pragma once

#include "core/wire/codec.h"
#include "core/wire/prepare.h"

// Inside the codecs: what each API supplies, and what they share. Other folders use codec.h.
namespace workset {

namespace anthropic {
/// Thinking with a budget cannot start in the middle of a turn, so it waits for the next one.
void dropImpossibleThinking(Request& prepared);
Json encode(const PreparedRequest& prepared);
DecodedRequest decodeRequest(const Json& body);
std::unique_ptr<ReplyDecoder> replyDecoder();
} // namespace anthropic

namespace responses {
Json encode(const PreparedRequest& prepared);
DecodedRequest decodeRequest(const Json& body);
std::unique_ptr<ReplyDecoder> replyDecoder();
} // namespace responses

namespace chat {
Json encode(const PreparedRequest& prepared);
DecodedRequest decodeRequest(const Json& body);
std::unique_ptr<ReplyDecoder> replyDecoder();
} // namespace chat

namespace gemini {
Json encode(const PreparedRequest& prepared);
DecodedRequest decodeRequest(const Json& body);
std::unique_ptr<ReplyDecoder> replyDecoder();
} // namespace gemini

/// An empty object where the bytes hold none.
Json objectIn(const QByteArray& bytes);
/// `base` with the members of `more`, which win.
Json merged(Json base, const Json& more);
/// Those of `keys` that the object has and that are not null.
Json picked(const Json& object, std::initializer_list<std::string_view> keys);

/// A tool's name, description and schema, after any members of `head`.
Json toolFields(Json head, const ToolDefinition& tool, std::string_view schemaKey);
/// A tool that has no schema, such as a provider's own, keeps the rest of its definition in the schema's place.
ToolDefinition toolFrom(const Json& tool, std::string_view schemaKey);

Part textPart(const Json& text);
/// The block without its cache mark, as opaque content that carries the mark.
Part opaquePart(Api api, const Json& block);
/// A string or a list of blocks as parts; a string equals a single text block.
std::vector<Part> partsFrom(const Json& content, Part (*readBlock)(const Json&));
/// A result whose text is that of `blocks`, joined, followed by those that are not text.
std::vector<Part> resultParts(Part result, std::vector<Part> blocks);
void appendParts(std::vector<Part>& parts, std::vector<Part> more);

/// For APIs that send one turn as several messages or items. Leading system and developer messages become the system
/// prompt; an assistant's items form one message, and so do results and the user's message after them.
void appendTurn(Request& request, Role role, std::vector<Part> parts);
Role roleFrom(const Json& role);
std::vector<Parameter> parametersFrom(const Json& body, std::initializer_list<std::string_view> keys);

} // namespace workset
