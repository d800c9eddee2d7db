#include "core/notes/note_store.h"

#include "core/base/fields.h"
#include "core/base/user_files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace workset {

void fields(auto& f, NoteSource& source)
{
    f("line", source.line, required);
    f("path", source.path, required);
    f("hash", source.hash);
}

void fields(auto& f, Note& note)
{
    f("path", note.path, required);
    f("text", note.text);
    f("sources", note.sources);
}

void fields(auto& f, NoteVersion& version)
{
    f("time", version.time);
    f("author", version.change.author);
    f("action", version.change.action);
    f("subject", version.change.subject);
    f("notes", version.notes, required);
}

namespace {

constexpr int lockWaitMillis = 10'000;

QString versionFile(const QString& folder, int number)
{
    return folder + u'/' + QString::number(number) + ".json";
}

/// Ascending.
std::vector<int> versionNumbers(const QString& folder)
{
    std::vector<int> numbers;
    for (const QString& name : QDir(folder).entryList({"*.json"}, QDir::Files, QDir::NoSort)) {
        if (const int number = name.chopped(5).toInt(); number > 0)
            numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

Result<> whileLocked(const QString& folder, const std::function<Result<>()>& work)
{
    QLockFile lock(folder + "/lock");
    if (QDir().mkpath(folder) && lock.tryLock(lockWaitMillis))
        return work();
    if (lock.error() == QLockFile::LockFailedError)
        return Error{Tr::tr("Another run is still writing the notes in %1. Try again.").arg(folder)};
    return Error{Tr::tr("Cannot write the notes in %1. The disk may be full or read-only.").arg(folder)};
}

Result<> checkLimits(const std::vector<Note>& notes)
{
    qsizetype total = 0;
    for (const Note& note : notes) {
        const qsizetype bytes = note.text.toUtf8().size();
        if (bytes > NoteStore::maxNoteBytes) {
            return Error{Tr::tr("%1 would hold %2 bytes, and the limit is %3. Shorten or split it.")
                             .arg(note.path, formatCount(bytes), formatCount(NoteStore::maxNoteBytes))};
        }
        total += bytes;
    }
    if (total > NoteStore::maxTotalBytes || std::ssize(notes) > NoteStore::maxNotes) {
        return Error{Tr::tr("The notes are limited to %1 files and %2 bytes in all. Delete some first.")
                         .arg(formatCount(NoteStore::maxNotes), formatCount(NoteStore::maxTotalBytes))};
    }
    return {};
}

Result<> saveVersion(const QString& folder, const NoteChange& what, std::vector<Note> notes)
{
    // Keeps the notes out of a workspace that happens to hold their folder.
    if (const QString rules = folder + "/.gitignore"; !QFile::exists(rules)) {
        if (const Result<> written = writeFile(rules, "*\n"); !written)
            return written;
    }
    const std::vector<int> numbers = versionNumbers(folder);
    const NoteVersion version{numbers.empty() ? 1 : numbers.back() + 1, QDateTime::currentMSecsSinceEpoch(), what,
                              std::move(notes)};
    if (const Result<> written = writeFile(versionFile(folder, version.number), toJson(version).dump(1)); !written)
        return written;
    for (qsizetype i = 0; i <= std::ssize(numbers) - NoteStore::keptVersions; ++i)
        QFile::remove(versionFile(folder, numbers[size_t(i)]));
    return {};
}

} // namespace

const Note* NoteVersion::find(const QString& path) const
{
    const auto note = std::ranges::find(notes, path, &Note::path);
    return note == notes.end() ? nullptr : &*note;
}

NoteStore::NoteStore(const QString& home, const QString& source)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_-]");
    const QByteArray hash = QCryptographicHash::hash(source.toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
    const QString name = source.section(u'/', -1).left(40).replace(unsafe, "_");
    m_folder = (home.isEmpty() ? dataPath("notes") : home) + u'/' + name + u'-' + QString::fromLatin1(hash);
}

Result<NoteVersion> NoteStore::current() const
{
    const std::vector<int> numbers = versionNumbers(m_folder);
    return numbers.empty() ? Result<NoteVersion>(NoteVersion{}) : version(numbers.back());
}

Result<NoteVersion> NoteStore::version(int number) const
{
    const QString path = versionFile(m_folder, number);
    if (!QFile::exists(path))
        return Error{Tr::tr("The notes have no version %1.").arg(number)};
    Result<NoteVersion> read = fromJsonFile<NoteVersion>(path);
    if (!read) {
        return Error{Tr::tr("Version %1 of the notes cannot be read. Restore another, or clear them. %2")
                         .arg(QString::number(number), read.error().message)};
    }
    read->number = number;
    return read;
}

std::vector<NoteVersion> NoteStore::versions() const
{
    std::vector<NoteVersion> all;
    for (const int number : versionNumbers(m_folder)) {
        if (Result<NoteVersion> read = version(number))
            all.push_back(*std::move(read));
    }
    return all;
}

Result<> NoteStore::change(const NoteChange& what, const std::function<Result<>(std::vector<Note>&)>& edit) const
{
    return whileLocked(m_folder, [&]() -> Result<> {
        const Result<NoteVersion> before = current();
        const bool replacesAll = what.action == NoteAction::Clear || what.action == NoteAction::Restore;
        if (!before && !replacesAll)
            return before.error();
        std::vector<Note> notes = before ? before->notes : std::vector<Note>();
        if (const Result<> edited = edit(notes); !edited)
            return edited;
        std::ranges::sort(notes, {}, &Note::path);
        if (before && notes == before->notes)
            return {};
        if (const Result<> fits = checkLimits(notes); !fits)
            return fits;
        return saveVersion(m_folder, what, std::move(notes));
    });
}

Result<> NoteStore::clear() const
{
    return change({NoteAuthor::User, NoteAction::Clear}, [](std::vector<Note>& notes) {
        notes.clear();
        return Result<>();
    });
}

Result<> NoteStore::restore(int number) const
{
    const Result<NoteVersion> earlier = version(number);
    if (!earlier)
        return earlier.error();
    return change({NoteAuthor::User, NoteAction::Restore, QString::number(number)}, [&](std::vector<Note>& notes) {
        notes = earlier->notes;
        return Result<>();
    });
}

Result<> NoteStore::erase() const
{
    return whileLocked(m_folder, [&]() -> Result<> {
        for (const int number : versionNumbers(m_folder)) {
            if (QFile file(versionFile(m_folder, number)); !file.remove())
                return Error{Tr::tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString())};
        }
        return {};
    });
}

} // namespace workset
