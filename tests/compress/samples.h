#pragma once

#include "core/compress/job.h"

namespace workset::testing {

/// A file as the read tool shows it.
inline SourceText readResult(const QString& id, const QString& path, const QString& text, int firstLine = 1)
{
    const QStringList lines = text.split(u'\n');
    const int lastLine = firstLine + int(lines.size()) - 1;
    QString shown = QString("%1 lines %2-%3 of %3\n").arg(path).arg(firstLine).arg(lastLine);
    for (int i = 0; i < lines.size(); ++i)
        shown += QString::number(firstLine + i) + u'\t' + lines[i] + u'\n';
    return {id, "read " + path, shown, {{path, firstLine, lastLine, lastLine}}};
}

inline Meter exactMeter()
{
    TokenRules rules;
    rules.exact = true;
    return Meter(rules);
}

/// Two accounts of a library's closure that differ on the day, and one exception.
inline CompressionJob libraryJob()
{
    return {.goal = "When does the reading room close for repairs?",
            .sources = {readResult("S-01", "notice.md",
                                   "# Repairs\n\nThe roof has leaked for years. The reading room will close for\n"
                                   "repairs on 3 May 2025.\n\nHolders of a research pass are exempt. They may use the "
                                   "annex.\n\n# Cafe\n\nSoup costs €4. Trays must be returned.",
                                   10),
                        readResult("S-02", "minutes.txt",
                                   "The chair thanked the volunteers.\n\n"
                                   "The reading room will close for repairs on June 9, 2025.")}};
}

} // namespace workset::testing
