#pragma once

#include "core/tools/tool.h"
#include "core/workspace/workspace.h"
#include "tests/support/testing.h"

namespace workset::testing {

/// Runs tools on a folder. Arguments are JSON with ' for ", since moc cannot parse raw strings.
struct Toolbox {
    explicit Toolbox(const QString& folder) : workspace(must(Workspace::open(folder))) {}

    ToolOutput run(const QString& name, QByteArray arguments) const
    {
        return runTool(name, arguments.replace('\'', '"'), context);
    }
    QString text(const QString& name, const QByteArray& arguments) const
    {
        return QString::fromUtf8(run(name, arguments).text);
    }
    /// The message, or nothing if the call succeeds.
    QString error(const QString& name, const QByteArray& arguments) const
    {
        const ToolOutput output = run(name, arguments);
        return output.isError ? QString::fromUtf8(output.text) : QString();
    }

    Workspace workspace;
    ToolContext context{workspace};
};

/// "a.ts:1-3/9 b.ts"
inline QString spansOf(const ToolOutput& output)
{
    QStringList spans;
    for (const FileSpan& span : output.files) {
        const QString lines = QString(":%1-%2/%3").arg(span.firstLine).arg(span.lastLine).arg(span.totalLines);
        spans += span.firstLine > 0 ? span.path + lines : span.path;
    }
    return spans.join(u' ');
}

} // namespace workset::testing
