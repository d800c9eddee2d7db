#pragma once

#include "core/models/explorer/frames.h"

namespace workset::explorer {

/// A task or bug report, sorted into its kinds of text, less links, version lists and the headings of its form.
struct Report {
    QString title;
    QString prose;
    QString code;
    /// The source lines that a stack trace quotes.
    QString traceCode;
    /// What follows "Error:" and the like.
    QStringList messages;
    /// The innermost first.
    std::vector<Frame> frames;
    /// Files named outside stack traces.
    QStringList paths;
};

Report readReport(const QString& text);

} // namespace workset::explorer
