#include "core/notes/progress.h"

#include <QRegularExpression>

#include <array>

namespace workset {
namespace {

struct ProgressSection {
    const char* heading;
    /// What a heading must hold to count as this one.
    const char* keyword;
    QStringList TaskProgress::*items;
};

constexpr std::array progressSections{
    ProgressSection{"Done and verified", "done", &TaskProgress::done},
    ProgressSection{"In progress", "in progress", &TaskProgress::inProgress},
    ProgressSection{"Settled constraints", "constraint", &TaskProgress::constraints},
    ProgressSection{"Pitfalls", "pitfall", &TaskProgress::pitfalls},
};

} // namespace

QString progressText(const TaskProgress& progress)
{
    QString text = "## Goal\n" + progress.goal.simplified() + u'\n';
    for (const ProgressSection& section : progressSections) {
        text += "## " + QString::fromLatin1(section.heading) + u'\n';
        for (const QString& item : progress.*section.items)
            text += "- " + item.simplified() + u'\n';
    }
    return text;
}

TaskProgress parseProgress(const QString& text)
{
    static const QRegularExpression heading(R"(^#{1,6}\s)");
    static const QRegularExpression bullet(R"(^(?:[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?)");
    TaskProgress progress;
    QStringList goal;
    QStringList* items = nullptr;
    for (const QString& row : text.split(u'\n')) {
        QString line = row.trimmed();
        const bool isGoalText = items == &goal && goal.isEmpty(); // A task may itself start with "#".
        const auto names = [&](const char* keyword) {
            return line.contains(QLatin1String(keyword), Qt::CaseInsensitive);
        };
        const auto section = std::ranges::find_if(progressSections, names, &ProgressSection::keyword);
        if (heading.match(line).hasMatch() && (!isGoalText || line.startsWith("## "))) {
            items = section != progressSections.end() ? &(progress.*section->items) : names("goal") ? &goal : nullptr;
        } else if (items && !line.isEmpty()) {
            *items += items == &goal ? line : line.remove(bullet);
        }
    }
    progress.goal = goal.join(u' ');
    return progress;
}

} // namespace workset
