#pragma once

#include "core/capture/transcript/session_log.h"

namespace workset {

/// A stretch of a text that a harness put together from several sources.
struct TextSpan {
    QByteArrayView text;
    MessageNature nature = MessageNature::Unstated;
    QString label;
    /// An instruction file's path, as written.
    QString path;
};

/// Cuts a prompt or a message at the tags and labels with which harnesses mark instruction files, skills and
/// reminders. The spans join to the text again.
std::vector<TextSpan> splitPrompt(QByteArrayView text);

/// Cuts off the reminders at a tool result's end. Its other text may be any file's, so no tag in that counts.
std::vector<TextSpan> splitResult(QByteArrayView text);

/// The working folder that a prompt states, or an empty string.
QString statedFolder(QByteArrayView text);

} // namespace workset
