#include "ui/state/preferences.h"

#include "core/base/user_files.h"
#include "core/context/strategy_files.h"

#include <QFileInfo>

namespace workset {

void fields(auto& f, SavedEndpoint& saved)
{
    fields(f, saved.endpoint);
    f("models", saved.models);
}

namespace {

void remember(QSettings& settings, const QString& list, const QString& path)
{
    constexpr qsizetype most = 12;
    QStringList paths = QStringList(path) + settings.value(list).toStringList();
    paths.removeDuplicates();
    settings.setValue(list, paths.mid(0, most));
}

QString filterKey(const QString& source, const QString& list)
{
    return "patterns/" + QString::fromLatin1(QUrl::toPercentEncoding(source)) + u'/' + list;
}

} // namespace

Preferences::Preferences() : m_settings(configPath("settings.ini"), QSettings::IniFormat) {}

ThemeChoice Preferences::themeChoice() const
{
    return fromKey<ThemeChoice>(m_settings.value("window/theme").toString().toStdString())
        .value_or(ThemeChoice::System);
}

void Preferences::setThemeChoice(ThemeChoice choice)
{
    m_settings.setValue("window/theme", keyOf(choice));
}

void Preferences::setWindow(const QByteArray& geometry, const QByteArray& layout)
{
    m_settings.setValue("window/geometry", geometry);
    m_settings.setValue("window/layout", layout);
}

void Preferences::addRecent(const QString& path)
{
    // The lab's traces are many, and are cleared away.
    if (!path.startsWith(cachePath("lab/")) && !path.startsWith(cachePath("bench/")))
        remember(m_settings, "recent/paths", path);
}

QStringList Preferences::strategyFiles() const
{
    QStringList paths = savedStrategyPaths() + m_settings.value("recent/strategies").toStringList();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void Preferences::addStrategyFile(const QString& path)
{
    remember(m_settings, "recent/strategies", QFileInfo(path).absoluteFilePath());
}

WorkspaceFilter Preferences::filterFor(const QString& source) const
{
    return {m_settings.value(filterKey(source, "include")).toStringList(),
            m_settings.value(filterKey(source, "exclude")).toStringList()};
}

void Preferences::setFilter(const QString& source, const WorkspaceFilter& filter)
{
    if (filter == filterFor(source))
        return;
    m_settings.setValue(filterKey(source, "include"), filter.include);
    m_settings.setValue(filterKey(source, "exclude"), filter.exclude);
}

Result<std::vector<SavedEndpoint>> Preferences::endpoints()
{
    const QString path = configPath("endpoints.json");
    return QFileInfo::exists(path) ? fromJsonFile<std::vector<SavedEndpoint>>(path) : std::vector<SavedEndpoint>();
}

Result<> Preferences::setEndpoints(const std::vector<SavedEndpoint>& endpoints)
{
    return writeFile(configPath("endpoints.json"), toJson(endpoints).dump(2) + '\n');
}

} // namespace workset
