#pragma once

#include "core/wire/reply_writer.h"

// Inside the reply writer: what each API supplies, and what they share.
namespace workset::spelling {

QByteArray anthropicStream(const Reply& reply, const ReplyEnvelope& envelope);
Json anthropicDocument(const Reply& reply, const ReplyEnvelope& envelope);
QByteArray responsesStream(const Reply& reply, const ReplyEnvelope& envelope);
Json responsesDocument(const Reply& reply, const ReplyEnvelope& envelope);
QByteArray chatStream(const Reply& reply, const ReplyEnvelope& envelope);
Json chatDocument(const Reply& reply, const ReplyEnvelope& envelope);
QByteArray geminiStream(const Reply& reply, const ReplyEnvelope& envelope);
Json geminiDocument(const Reply& reply, const ReplyEnvelope& envelope);

QByteArrayList piecesOf(const Part& part);
bool callsTools(const Reply& reply);
/// The API's word for how the reply ended; `words` are in the order of `Finish`, and then that for tool calls.
QString finishWord(const Reply& reply, const QStringList& words);
/// An object of those members that are not null; null if none is left.
Json stated(std::initializer_list<Json::Member> members);
/// An empty object where the call's arguments are not one.
Json argumentsOf(const Part& call);

} // namespace workset::spelling
