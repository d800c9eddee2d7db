#include "core/lab/filler.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/workspace/folders.h"

namespace workset {
namespace {

constexpr size_t mostModels = 500;
constexpr qint64 largestModel = 100'000;
constexpr qsizetype shortestReworded = 4;

bool isSmallLetter(char c)
{
    return c >= 'a' && c <= 'z';
}

bool isCapital(char c)
{
    return c >= 'A' && c <= 'Z';
}

/// The length of the word at the start: "http", "Http" or "HTTP". 0 where there is no letter.
qsizetype leadingWord(QByteArrayView text)
{
    const bool isShouted = text.size() > 1 && isCapital(text[0]) && isCapital(text[1]);
    qsizetype length = isCapital(text[0]) ? 1 : 0;
    while (length < text.size() && (isShouted ? isCapital(text[length]) : isSmallLetter(text[length])))
        ++length;
    return length;
}

QByteArray inCaseOf(QByteArrayView model, const QByteArray& word)
{
    return isCapital(model[1]) ? word.toUpper() : isCapital(model[0]) ? word.first(1).toUpper() + word.sliced(1) : word;
}

} // namespace

Filler::Filler(quint64 seed) : m_dice(seed), m_words(resource("lab/words.txt").simplified().split(' '))
{
    const QList<QByteArray> keywords = resource("lab/keywords.txt").simplified().split(' ');
    m_keywords = {keywords.begin(), keywords.end()};
}

Result<Filler> Filler::like(const Workspace& workspace, const QStringList& spared, quint64 seed)
{
    Filler filler(seed);
    QStringList paths;
    for (const FileEntry& file : workspace.files()) {
        filler.m_taken.insert(file.path);
        // A copy of a hidden file could be a rule, a skill or a list of files to ignore.
        const bool isHidden = file.path.startsWith(u'.') || file.path.contains("/.");
        if (!isHidden && file.bytes > 0 && file.bytes <= largestModel && workspace.format(file) == FileFormat::Text)
            paths += file.path;
    }
    QStringList others = paths;
    others.removeIf([&](const QString& path) { return spared.contains(path); });
    if (!others.isEmpty())
        paths = others;
    filler.m_dice.shuffle(paths);
    for (const QString& path : std::as_const(paths)) {
        if (filler.m_models.size() == mostModels)
            break;
        if (const Result<QByteArray> text = workspace.text(path))
            filler.m_models.push_back({path, *text});
    }
    if (filler.m_models.empty())
        return Error{Tr::tr("%1 has no text file to model others on.").arg(workspace.source())};
    return filler;
}

Filler::File Filler::next()
{
    const File model = m_dice.pick(m_models);
    const QString suffix = QFileInfo(model.path).suffix();
    const QString top = model.path.contains(u'/') ? model.path.section(u'/', 0, 0) : QString();
    QString path;
    for (QString name = word(); path.isEmpty() || m_taken.contains(path); name += u'_' + word())
        path = joinPath(top, word()) + u'/' + name + u'.' + (suffix.isEmpty() ? QString("txt") : suffix);
    m_taken.insert(path);
    return {path, reworded(model.text)};
}

QByteArray Filler::reworded(QByteArrayView text)
{
    QHash<QByteArray, QByteArray> changes;
    QByteArray result;
    while (!text.isEmpty()) {
        const QByteArrayView piece = text.first(std::max<qsizetype>(1, leadingWord(text)));
        text = text.sliced(piece.size());
        const QByteArray plain = piece.size() < shortestReworded ? QByteArray() : piece.toByteArray().toLower();
        if (plain.isEmpty() || m_keywords.contains(plain)) {
            result += piece;
            continue;
        }
        QByteArray& changed = changes[plain];
        if (changed.isEmpty())
            changed = m_dice.share() < keptShare ? plain : m_dice.pick(m_words);
        result += inCaseOf(piece, changed);
    }
    return result;
}

QString Filler::word()
{
    return QString::fromLatin1(m_dice.pick(m_words));
}

} // namespace workset
