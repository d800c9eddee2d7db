#include "core/tools/unsearched.h"

#include "core/tools/page.h"

namespace workset {

QString unsearched(const Workspace& workspace, qint64 searched)
{
    constexpr qsizetype mostDocuments = 3;
    const SkippedFiles& skipped = workspace.skipped();
    QStringList parts;
    if (const qint64 others = std::ssize(workspace.files()) - searched; others > 0)
        parts += counted(others, "other file");
    const auto add = [&](qint64 count, const QString& kind) {
        if (count > 0)
            parts += QString::number(count) + u' ' + kind;
    };
    add(skipped.filtered, "excluded by the user");
    add(skipped.binary, "binary");
    add(skipped.secret, "secret");
    add(skipped.unreadable + skipped.special, "unreadable");
    add(skipped.pageParts, "saved with web pages");
    if (std::ssize(skipped.documents) > mostDocuments) {
        add(std::ssize(skipped.documents), "PDFs with no readable text");
    } else {
        for (const auto& [path, fault] : skipped.documents)
            parts += QString("%1 (%2)").arg(oneLine(path, 60), faultForModel(fault));
    }
    parts += "any ignored";
    return "Not searched: " + parts.join(", ") + u'.';
}

} // namespace workset
