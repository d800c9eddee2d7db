#include "core/trace/shown_label.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/base/tr.h"

namespace workset {
namespace {

/// What stands before another label.
const Phrasebook& labelForms()
{
    static const Phrasebook forms{QT_TRANSLATE_NOOP("Workset", "truncated %1"),
                                  QT_TRANSLATE_NOOP("Workset", "index of %1"),
                                  QT_TRANSLATE_NOOP("Workset", "extractive summary of %1"),
                                  QT_TRANSLATE_NOOP("Workset", "extractive cards for %1"),
                                  QT_TRANSLATE_NOOP("Workset", "summary of %1"),
                                  QT_TRANSLATE_NOOP("Workset", "cards for %1"),
                                  QT_TRANSLATE_NOOP("Workset", "Not in the log: %1")};
    return forms;
}

/// Labels that are no tool call and no path.
const Phrasebook& labelNames()
{
    static const Phrasebook names{QT_TRANSLATE_NOOP("Workset", "Repo map"),
                                  QT_TRANSLATE_NOOP("Workset", "Overview"),
                                  QT_TRANSLATE_NOOP("Workset", "catalogue"),
                                  QT_TRANSLATE_NOOP("Workset", "environment"),
                                  QT_TRANSLATE_NOOP("Workset", "file list"),
                                  QT_TRANSLATE_NOOP("Workset", "notes"),
                                  QT_TRANSLATE_NOOP("Workset", "notes: progress"),
                                  QT_TRANSLATE_NOOP("Workset", "calls %1-%2"),
                                  QT_TRANSLATE_NOOP("Workset", "whole report of %1, unchecked"),
                                  QT_TRANSLATE_NOOP("Workset", "skill %1"),
                                  QT_TRANSLATE_NOOP("Workset", "tool %1"),
                                  QT_TRANSLATE_NOOP("Workset", "subagent %1"),
                                  QT_TRANSLATE_NOOP("Workset", "policy %1"),
                                  QT_TRANSLATE_NOOP("Workset", "Compacted by the provider (opaque)"),
                                  QT_TRANSLATE_NOOP("Workset", "Summary of the earlier history"),
                                  QT_TRANSLATE_NOOP("Workset", "Opaque content, which only the provider reads"),
                                  QT_TRANSLATE_NOOP("Workset", "Reminder: %1"),
                                  QT_TRANSLATE_NOOP("Workset", "System: %1"),
                                  QT_TRANSLATE_NOOP("Workset", "Skill %1"),
                                  QT_TRANSLATE_NOOP("Workset", "Skill"),
                                  QT_TRANSLATE_NOOP("Workset", "Reminder"),
                                  QT_TRANSLATE_NOOP("Workset", "Task notification"),
                                  QT_TRANSLATE_NOOP("Workset", "Note on a local command"),
                                  QT_TRANSLATE_NOOP("Workset", "Output of a local command"),
                                  QT_TRANSLATE_NOOP("Workset", "Slash command"),
                                  QT_TRANSLATE_NOOP("Workset", "Environment"),
                                  QT_TRANSLATE_NOOP("Workset", "Permissions"),
                                  QT_TRANSLATE_NOOP("Workset", "Role among agents"),
                                  QT_TRANSLATE_NOOP("Workset", "Rules for subagents"),
                                  QT_TRANSLATE_NOOP("Workset", "Turn aborted"),
                                  QT_TRANSLATE_NOOP("Workset", "List of subagents"),
                                  QT_TRANSLATE_NOOP("Workset", "List of skills"),
                                  QT_TRANSLATE_NOOP("Workset", "System prompt"),
                                  QT_TRANSLATE_NOOP("Workset", "System prompt and tools"),
                                  QT_TRANSLATE_NOOP("Workset", "Tools"),
                                  QT_TRANSLATE_NOOP("Workset", "Tools and workspace rules"),
                                  QT_TRANSLATE_NOOP("Workset", "The whole request"),
                                  QT_TRANSLATE_NOOP("Workset", "Earlier turns, which the server kept")};
    return names;
}

/// What a tool says of its result, after " · ".
QString shownRemark(const QString& remark)
{
    static const Phrasebook remarks{QT_TRANSLATE_NOOP("Workset", "no hits"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln hit(s) in %1"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln file(s)"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln material(s)"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln item(s)"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln chunk(s)"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln commit(s)"),
                                    QT_TRANSLATE_NOOP("Workset", "lines %1-%2 of %3"),
                                    QT_TRANSLATE_N_NOOP("Workset", "%Ln line(s), %1"),
                                    QT_TRANSLATE_NOOP("Workset", "exit %1"),
                                    QT_TRANSLATE_NOOP("Workset", "at the prompt"),
                                    QT_TRANSLATE_NOOP("Workset", "still running after %1 s"),
                                    QT_TRANSLATE_NOOP("Workset", "the shell has ended"),
                                    QT_TRANSLATE_NOOP("Workset", "overview"),
                                    QT_TRANSLATE_NOOP("Workset", "abstract"),
                                    QT_TRANSLATE_NOOP("Workset", "already loaded"),
                                    QT_TRANSLATE_NOOP("Workset", "lexical fallback")};
    static const QRegularExpression share(R"(\A(\d+) of (\d+)\z)");
    if (const QRegularExpressionMatch match = share.match(remark); match.hasMatch())
        return Tr::tr("%1 of %2").arg(match.captured(1), match.captured(2));
    return remarks.translate(remark, shownRemark).value_or(shownKey(remark));
}

} // namespace

QString shownLabel(const QString& label)
{
    constexpr qsizetype longest = 400;
    static const QRegularExpression materialKey(R"(\AS-\d+ )");
    if (WordingIn::current() == Language::English || label.size() > longest)
        return label;
    if (const QRegularExpressionMatch key = materialKey.match(label); key.hasMatch())
        return key.captured() + shownLabel(label.sliced(key.capturedEnd()));
    if (const std::optional<QString> standIn = labelForms().translate(label, shownLabel))
        return *standIn;
    QStringList parts = label.split(" · ");
    parts.first() = labelNames().translate(parts.first()).value_or(parts.first());
    std::transform(parts.begin() + 1, parts.end(), parts.begin() + 1, shownRemark);
    return parts.join(" · ");
}

QString shownKey(const QString& key)
{
    static const Phrasebook keys{
        QT_TRANSLATE_NOOP("Workset", "answered"),     QT_TRANSLATE_NOOP("Workset", "turn_limit"),
        QT_TRANSLATE_NOOP("Workset", "token_budget"), QT_TRANSLATE_NOOP("Workset", "repeated_call"),
        QT_TRANSLATE_NOOP("Workset", "stopped"),      QT_TRANSLATE_NOOP("Workset", "window_too_small"),
        QT_TRANSLATE_NOOP("Workset", "model_error"),  QT_TRANSLATE_NOOP("Workset", "cost_cap"),
        QT_TRANSLATE_NOOP("Workset", "token_cap"),    QT_TRANSLATE_NOOP("Workset", "output_limit"),
        QT_TRANSLATE_NOOP("Workset", "no_answer"),    QT_TRANSLATE_NOOP("Workset", "unfinished"),
        QT_TRANSLATE_NOOP("Workset", "stable"),       QT_TRANSLATE_NOOP("Workset", "context"),
        QT_TRANSLATE_NOOP("Workset", "volatile"),     QT_TRANSLATE_NOOP("Workset", "lexical"),
        QT_TRANSLATE_NOOP("Workset", "vector"),       QT_TRANSLATE_NOOP("Workset", "both"),
        QT_TRANSLATE_NOOP("Workset", "pagerank")};
    return keys.translate(key).value_or(key);
}

} // namespace workset
