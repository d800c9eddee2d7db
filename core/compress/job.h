#pragma once

#include "core/analysis/meter.h"
#include "core/compress/source.h"

namespace workset {

/// Something that the agent did.
struct StepTaken {
    /// "grep returnTo"
    QString action;
    /// "6 hits", the error, or what the model said. May be empty.
    QString outcome;
    /// It ended in an error or found nothing.
    bool failed = false;
};

/// What a summary or a set of cards is made from.
struct CompressionJob {
    QString goal;
    QStringList constraints;
    /// The block text of a summary that the new one replaces. For cards, the text of those already in the window,
    /// which stay there: the new ones are compared with them for conflicts.
    QString earlier;
    std::vector<StepTaken> steps;
    std::vector<SourceText> sources;
    /// The most that the block's text may take. Its label and source ids, about 80 tokens, are never cut.
    Tokens budget = 1000;
};

enum class WrittenBy : quint8 { Model, Extraction };
constexpr auto keysOf(WrittenBy)
{
    return keyList("model-written", "extractive");
}

Tokens tokensOf(const QString& text, const Meter& meter);

/// One message without tools: the job, under the prompt in "prompts/NAME.txt".
Request requestFor(const CompressionJob& job, const QString& promptName);
/// The text of a reply, without its reasoning.
QString replyTextOf(const Reply& reply);

/// What Workset puts around a summary or cards: who wrote them, and which materials hold the originals.
struct CompressedText {
    QString tag;
    WrittenBy by = WrittenBy::Extraction;
    QStringList sources;
    QString body;
};
QString wrapCompressed(const CompressedText& parts);
std::optional<CompressedText> unwrapCompressed(const QString& text);
QStringList sourceIdsOf(const CompressionJob& job);

} // namespace workset
