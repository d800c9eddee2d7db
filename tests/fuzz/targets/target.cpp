#include "tests/fuzz/targets/target.h"

#include "core/base/text.h"
#include "core/lab/dice.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace workset::fuzz {

QByteArrayList Target::seeds() const
{
    return (madeSeeds ? madeSeeds() : QByteArrayList()) + filesIn(testing::sourcePath("tests/fuzz/seeds/" + name));
}

QByteArrayList Target::findings() const
{
    return filesIn(testing::sourcePath("tests/fuzz/findings/" + name));
}

QByteArrayList Target::dictionary() const
{
    static const QRegularExpression literal(R"x((?<![\\'])"([^"\\\s\x{80}-\x{ff}]{2,32})")x");
    QByteArrayList words;
    for (const QString& folder : sources) {
        for (const QByteArray& source : filesIn(testing::sourcePath(folder), {"*.cpp", "*.h"})) {
            for (const QRegularExpressionMatch& match : literal.globalMatch(QString::fromLatin1(source))) {
                if (!match.captured(1).startsWith("core/"))
                    words.append(match.captured(1).toLatin1());
            }
        }
    }
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

const std::vector<Target>& targets()
{
    static const std::vector<Target> all{streamsTarget(),  wireTarget(),    logsTarget(),      tracesTarget(),
                                         settingsTarget(), lessonsTarget(), documentsTarget(), repliesTarget()};
    return all;
}

void expect(bool holds, const char* property)
{
    if (!holds)
        throw BrokenProperty(property);
}

QByteArrayList piecesOfInput(const QByteArray& input)
{
    Dice dice(qChecksum(input));
    QByteArrayList pieces;
    for (qsizetype at = 0; at < input.size(); at += pieces.last().size())
        pieces.append(input.mid(at, 1 + dice.below(16)));
    return pieces;
}

QString emptyFolder()
{
    static const QTemporaryDir scratch;
    QDir folder(scratch.filePath("input"));
    if (!scratch.isValid() || !folder.removeRecursively() || !folder.mkpath("."))
        qFatal("cannot make a scratch folder");
    return folder.path();
}

QString putFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qUtf8Printable(path));
    return path;
}

QByteArrayList filesIn(const QString& folder, const QStringList& patterns)
{
    QByteArrayList contents;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name))
        contents.append(testing::must(readBytes(file.filePath(), 1'000'000)));
    return contents;
}

} // namespace workset::fuzz
