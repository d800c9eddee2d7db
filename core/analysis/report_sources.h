#pragma once

#include "core/trace/trace.h"

#include <span>

namespace workset {

/// What ties a sentence to a block, from the strongest down. None of them shows that the sentence is true.
enum class SourceTie : quint8 { Quote, Place, SourceId, FileName };

struct SentenceSource {
    SourceTie tie = SourceTie::Quote;
    BlockId block;
    /// The first of the subagent's calls that held the block, or its last where none did.
    CallId call;
    /// Lines of a file, or without a path the block's own.
    FileSpan marked;
};

struct ReportSentence {
    QString text;
    /// A heading or a remark in square brackets, which needs no source.
    bool isAside = false;
    /// The strongest first, one for each block.
    std::vector<SentenceSource> sources;
};

/// Splits a report into sentences, and ties each to the blocks in the windows of `calls` that it cites or quotes.
std::vector<ReportSentence> traceReport(const Trace& trace, const QString& report, std::span<const CallId> calls);

} // namespace workset
