#include "core/context/system_prompt.h"

#include "core/base/user_files.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {

QStringList promptNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/prompts/system").entryInfoList({"*.txt"}, QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

QString promptFor(const QString& builtIn, const QStringList& tools)
{
    static const QRegularExpression condition(R"(\{([!\w ]+)\|([^{}]*)\})");
    const auto isMet = [&](const QString& tool) {
        return tool.startsWith(u'!') ? !tools.contains(tool.sliced(1)) : tools.contains(tool);
    };
    QString prompt;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : condition.globalMatch(builtIn)) {
        prompt += builtIn.sliced(done, match.capturedStart() - done);
        if (std::ranges::all_of(match.captured(1).split(u' ', Qt::SkipEmptyParts), isMet))
            prompt += match.captured(2);
        done = match.capturedEnd();
    }
    return prompt + builtIn.sliced(done);
}

QString systemPromptOf(const Strategy& strategy)
{
    if (!strategy.systemPrompt.isEmpty())
        return strategy.systemPrompt;
    const QString name = promptNames().contains(strategy.prompt) ? strategy.prompt : QString("default");
    return promptFor(QString::fromUtf8(resource("prompts/system/" + name + ".txt")), strategy.tools.offered);
}

} // namespace workset
