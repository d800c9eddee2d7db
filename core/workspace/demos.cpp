#include "core/workspace/demos.h"

#include "core/base/fields.h"
#include "core/base/language.h"

#include <QDirIterator>

namespace workset {
namespace {

constexpr QLatin1StringView demoPrefix("demo:");
/// 2025-01-15, noon UTC. Dates appear in results, and a run must repeat exactly.
constexpr Millis demoDate = 1'736'942'400'000;

Result<> copyDated(const QString& from, const QString& to)
{
    QFile original(from);
    QFile copy(to);
    if (QDir().mkpath(QFileInfo(to).path()) && original.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly) &&
        copy.write(original.readAll()) == original.size() && copy.flush() &&
        copy.setFileTime(QDateTime::fromMSecsSinceEpoch(demoDate), QFile::FileModificationTime))
        return {};
    return Error{Tr::tr("Cannot unpack the demo to %1: %2.").arg(to, copy.errorString())};
}

} // namespace

std::vector<Demo> demos()
{
    std::vector<Demo> all;
    for (const QFileInfo& file : QDir(":/demos").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        if (const Result<Json> json = readJsonFile(file.filePath())) {
            const Json task = (*json)["task"];
            all.push_back({demoPrefix + file.completeBaseName(), translatedData((*json)["title"].string()),
                           task["en"].string(), task["zh"].string(), (*json)["window"].integer()});
        }
    }
    return all;
}

std::optional<Demo> findDemo(const QString& source)
{
    const std::vector<Demo> all = demos();
    const auto demo = std::ranges::find(all, source, &Demo::source);
    return demo == all.end() ? std::nullopt : std::optional(*demo);
}

bool isDemoSource(const QString& source)
{
    return source.startsWith(demoPrefix);
}

Result<> unpackDemo(const QString& source, const QString& folder)
{
    if (!findDemo(source)) {
        QStringList known;
        for (const Demo& demo : demos())
            known += demo.source;
        return Error{Tr::tr("There is no demo named %1. The demos are: %2.").arg(source, known.join(", "))};
    }
    const QString resources = ":/demos/" + source.sliced(demoPrefix.size());
    for (QDirIterator files(resources, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        if (const Result<> copied = copyDated(file, folder + file.sliced(resources.size())); !copied)
            return copied;
    }
    return {};
}

} // namespace workset
