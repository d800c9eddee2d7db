#include "core/base/tr.h"
#include "core/lab/dice.h"
#include "core/lessons/lesson_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {
namespace {

constexpr qsizetype mostWrittenBytes = 4'000'000;

/// With the repeat's number for <n>, one of the words for <a|b>, and a number in the range for <10-99>.
QString filledIn(const QString& pattern, qint64 number, Dice& dice)
{
    static const QRegularExpression gap(R"(<(?:n|(\d{1,9})-(\d{1,9})|([^<>\n|]*\|[^<>\n]*))>)");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : gap.globalMatch(pattern)) {
        text += pattern.sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.captured(2).toLongLong();
        if (match.hasCaptured(3))
            text += dice.pick(match.captured(3).split(u'|'));
        else
            text += QString::number(match.hasCaptured(1) ? std::min(first, last) + dice.below(qAbs(last - first) + 1)
                                                         : number);
    }
    return text + pattern.sliced(done);
}

QByteArray writtenOut(LessonReader& reader, const YamlValue& file, qsizetype room)
{
    const auto linesOf = [&](const YamlValue* value) { return reader.words(value) + u'\n'; };
    QByteArray bytes;
    Dice dice(1);
    qint64 number = 0;
    for (const YamlValue* part : file.asList()) {
        if (part->kind != YamlValue::Map) {
            bytes += linesOf(part).toUtf8();
            continue;
        }
        reader.isMapOf(*part, {"repeat", "text"});
        const QString pattern = linesOf(reader.required(*part, "text"));
        qint64 left = reader.count(reader.required(*part, "repeat"), 1, 100'000).value_or(0);
        for (; left > 0 && bytes.size() <= room; --left)
            bytes += filledIn(pattern, ++number, dice).toUtf8();
    }
    return bytes;
}

} // namespace

void readLessonWorkspaces(LessonReader& reader, const YamlValue* workspaces)
{
    qsizetype room = mostWrittenBytes;
    for (const YamlValue& workspace : reader.members(workspaces)) {
        LessonScope::Files& files = reader.scope->workspaces[workspace.key];
        for (const YamlValue& file : reader.members(&workspace)) {
            const QString path = QDir::cleanPath(file.key);
            // A repository's own files could point anywhere on the machine.
            if (QStringList{"", ".", ".."}.contains(path.section(u'/', 0, 0)) || path.split(u'/').contains(".git")) {
                reader.report(file.line, Tr::tr("“%1” is not the path of a file inside the workspace.").arg(file.key));
            } else if (room >= 0) {
                room -= (files[path] = writtenOut(reader, file, room)).size();
                if (room < 0)
                    reader.report(
                        file.line,
                        Tr::tr("A lesson may write out %1 of files at the most.").arg(formatBytes(mostWrittenBytes)));
            }
        }
    }
}

} // namespace workset
