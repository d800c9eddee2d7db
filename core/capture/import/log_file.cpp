#include "core/capture/import/log_file.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace workset {
namespace {

constexpr qint64 mostLineBytes = 256'000'000;
constexpr qint64 mostSideDocumentBytes = 1'000'000'000;
constexpr qint64 mostSavedOutputBytes = 16'000'000;
constexpr qint64 mostSavedBytesInAll = 256'000'000;

/// The next line with its end, or nothing if it is too long to hold.
std::optional<QByteArray> nextLine(QIODevice& device, QByteArray& buffer)
{
    QByteArray line;
    bool isTooLong = false;
    for (qint64 got = 0; (got = device.readLine(buffer.data(), buffer.size())) > 0;) {
        isTooLong = isTooLong || line.size() + got > mostLineBytes;
        if (!isTooLong)
            line.append(buffer.constData(), got);
        if (buffer.at(got - 1) == '\n')
            break;
    }
    return isTooLong ? std::nullopt : std::optional(line);
}

} // namespace

Result<> readRecords(const QString& path, const ImportOptions& options, SessionLog& log,
                     const std::function<void(const Json&, int)>& visit,
                     const std::function<bool(QByteArrayView)>& skips)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        const QString cause = file.error() == QFile::NoError ? Tr::tr("it is no regular file") : file.errorString();
        return Error{Tr::tr("Cannot read %1: %2.").arg(path, cause)};
    }
    if (!log.sources.contains(path))
        log.sources.append(path);
    QBuffer converted;
    const TextEncoding encoding = detectEncoding(file.peek(4096), true);
    if (encoding == TextEncoding::Utf16LE || encoding == TextEncoding::Utf16BE) {
        converted.setData(decodeText(file.read(mostSideDocumentBytes)));
        converted.open(QIODevice::ReadOnly);
    }
    QIODevice& device = converted.isOpen() ? static_cast<QIODevice&>(converted) : file;

    QByteArray buffer(1 << 16, Qt::Uninitialized);
    for (int number = 1; !device.atEnd() && !options.stop.stop_requested(); ++number) {
        if (options.mostBytes && device.pos() > *options.mostBytes)
            break;
        if (options.progress && number % 256 == 0 && path == log.sources.first())
            options.progress(double(device.pos()) / double(device.size()));
        const std::optional<QByteArray> line = nextLine(device, buffer);
        const auto warn = [&](const QString& problem) { log.warn(placeIn(log, path, number) + ": " + problem); };
        if (!line) {
            warn(Tr::tr("longer than %1, skipped").arg(formatBytes(mostLineBytes)));
            continue;
        }
        if (line->isEmpty())
            return Error{Tr::tr("Cannot read %1: %2.").arg(path, device.errorString())};
        const QByteArrayView content = QByteArrayView(*line).sliced(line->startsWith("\xEF\xBB\xBF") ? 3 : 0).trimmed();
        if (content.isEmpty() || (skips && skips(content)))
            continue;
        const Result<Json> record = Json::parseMending(*line);
        if (record && record->isObject())
            visit(*record, number);
        else if (record)
            warn(Tr::tr("not a JSON object, skipped"));
        else if (line->endsWith('\n') || !content.startsWith('{'))
            warn(Tr::tr("not JSON, skipped"));
        else
            warn(Tr::tr("unfinished, perhaps still being written; skipped"));
    }
    return {};
}

QString placeIn(const SessionLog& log, const QString& path, int line)
{
    if (log.sources.isEmpty() || log.sources.first() == path)
        return Tr::tr("line %1").arg(line);
    return Tr::tr("%1 line %2").arg(QFileInfo(path).fileName(), QString::number(line));
}

void SkippedRecords::add(const QString& place, const QString& problem)
{
    if (!m_positions.contains(problem)) {
        m_positions.insert(problem, m_tallies.size());
        m_tallies.push_back({place + ": " + problem});
    }
    ++m_tallies[m_positions.value(problem)].count;
}

void SkippedRecords::addUnknown(const QString& place, const QString& type)
{
    add(place, type.isEmpty() ? Tr::tr("a record without a type, skipped")
                              : Tr::tr("unknown record type “%1”, skipped").arg(oneLine(type, 60)));
}

void SkippedRecords::report(SessionLog& log) const
{
    for (const auto& [first, count] : m_tallies)
        log.warn(count == 1 ? first : Tr::tr("%1 (%2 such records)").arg(first, formatCount(count)));
}

Json firstRecordIn(const QString& path)
{
    constexpr int mostLines = 5;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray buffer(1 << 16, Qt::Uninitialized);
    for (int number = 0; number < mostLines && !file.atEnd(); ++number) {
        const Result<Json> record = Json::parseMending(nextLine(file, buffer).value_or(QByteArray()));
        if (record && record->isObject())
            return *record;
    }
    return {};
}

Result<Json> readSideDocument(const QString& path, SessionLog& log)
{
    const Result<QByteArray> text = readText(path, mostSideDocumentBytes);
    if (!text)
        return text.error();
    if (!log.sources.contains(path))
        log.sources.append(path);
    const Result<Json> document = Json::parseMending(*text);
    return document ? document : Error{QFileInfo(path).fileName() + ": " + document.error().message};
}

void readSavedOutputs(const QString& folder, SessionLog& log, const std::optional<QSet<QString>>& only)
{
    // A log from a stranger must not pull in other files through links.
    if (QFileInfo(folder).isSymLink())
        return;
    qint64 room = mostSavedBytesInAll;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Name)) {
        if (only && !only->contains(entry.fileName()))
            continue;
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            log.warn(Tr::tr("Cannot read %1: %2.").arg(entry.fileName(), file.errorString()));
            continue;
        }
        const QByteArray bytes = file.read(std::min({entry.size(), mostSavedOutputBytes, room}));
        room -= bytes.size();
        QByteArray text = toUtf8(bytes.size() < entry.size()
                                     ? utf8Prefix(bytes, std::max<qsizetype>(0, bytes.size() - 4)).toByteArray()
                                     : bytes);
        if (bytes.size() < entry.size()) {
            const QString marker =
                Tr::tr("only the first %1 of %2 were read").arg(formatBytes(bytes.size()), formatBytes(entry.size()));
            text += "\n[" + marker.toUtf8() + ']';
            log.warn(entry.fileName() + ": " + marker);
        }
        log.savedOutputs.insert_or_assign(entry.fileName(), Content::text(text));
    }
}

std::optional<Millis> timeFrom(const Json& value)
{
    constexpr double firstInMillis = 1e11;
    constexpr double lastInMillis = 1e14;
    if (const std::optional<double> number = value.number()) {
        if (*number <= 0 || *number > lastInMillis)
            return std::nullopt;
        return Millis(*number < firstInMillis ? *number * 1000 : *number);
    }
    QDateTime time = QDateTime::fromString(value.string().replace(u' ', u'T'), Qt::ISODateWithMs);
    if (time.isValid() && time.timeSpec() == Qt::LocalTime)
        time = QDateTime(time.date(), time.time(), QTimeZone::utc());
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

} // namespace workset
