#include "core/capture/import/log_file.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/log_line_reader.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace workset {
namespace {

/// Parsing a document takes several times its size in memory.
constexpr qint64 mostDocumentBytes = 1'000'000'000;
constexpr qint64 mostSavedOutputBytes = 16'000'000;
constexpr qint64 mostSavedBytesInAll = 256'000'000;

} // namespace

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
    LogLineReader lines(path);
    for (int tried = 0; tried < mostLines; ++tried) {
        const std::optional<LogLineReader::Line> line = lines.next();
        if (const Result<Json> record = line ? Json::parseMending(line->text) : Json(); record && record->isObject())
            return *record;
    }
    return {};
}

Result<Json> readDocument(const QString& path, const QString& shownName)
{
    const Result<QByteArray> text = readText(path, mostDocumentBytes);
    if (!text)
        return text.error();
    const Result<Json> document = Json::parseMending(*text);
    return document ? document : Error{shownName + ": " + document.error().message};
}

Result<Json> readSideDocument(const QString& path, SessionLog& log)
{
    log.addSource(path);
    return readDocument(path, QFileInfo(path).fileName());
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

bool isPlainName(const QString& name)
{
    return !name.isEmpty() && !name.startsWith(u'.') && !name.contains(u'/') && !name.contains(u'\\') &&
           !name.contains(QChar());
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
