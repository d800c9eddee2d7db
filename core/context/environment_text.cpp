#include "core/context/environment_text.h"

#include "core/workspace/folders.h"

#include <QDateTime>
#include <QTimeZone>

namespace workset {
namespace {

QString environmentValue(EnvironmentLine line, const EnvironmentRule& rule, const Surroundings& around)
{
    const QDateTime now = QDateTime::fromMSecsSinceEpoch(around.now, QTimeZone::utc());
    switch (line) {
    case EnvironmentLine::OpenTabs: return around.openTabs.isEmpty() ? QString("none") : around.openTabs.join(", ");
    case EnvironmentLine::Time: return now.toString("yyyy-MM-dd'T'HH:mm:ss'Z'");
    case EnvironmentLine::Date: return now.date().toString(Qt::ISODate);
    case EnvironmentLine::Directory: return around.directory;
    case EnvironmentLine::Platform: return QSysInfo::kernelType();
    case EnvironmentLine::Git: return around.git;
    case EnvironmentLine::Usage: break;
    }
    if (around.window <= 0 || double(around.used) < rule.usageFrom * double(around.window))
        return {};
    return QString("%1 of %2 tokens (%3%)").arg(around.used).arg(around.window).arg(100 * around.used / around.window);
}

} // namespace

QString labelOf(EnvironmentLine line)
{
    constexpr std::array labels{
        "Open tabs: ", "Time: ", "Date: ", "Working directory: ", "Platform: ", "Git: ", "Window usage: "};
    return QString::fromLatin1(labels.at(size_t(line)));
}

std::optional<Block> environmentBlock(const EnvironmentRule& rule, const Surroundings& surroundings, Rule why)
{
    QString text;
    for (const EnvironmentLine line : rule.lines) {
        if (const QString value = environmentValue(line, rule, surroundings); !value.isEmpty())
            text += labelOf(line) + shownPath(value) + u'\n';
    }
    if (text.isEmpty())
        return std::nullopt;
    Block block{.kind = BlockKind::Preload,
                .content = Content::text("<environment>\n" + text + "</environment>\n"),
                .origin = {.label = "environment"},
                .why = {why}};
    if (std::ranges::count(rule.lines, EnvironmentLine::OpenTabs) > 0) {
        for (const QString& path : surroundings.openTabs)
            block.origin.files.push_back({path});
    }
    return block;
}

} // namespace workset
