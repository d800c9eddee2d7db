#include "core/compress/job.h"

#include "core/base/text.h"
#include "core/base/user_files.h"

#include <QRegularExpression>

namespace workset {
namespace {

constexpr QLatin1StringView wayBack("Details may be missing. Call restore with a source id to read the original.");

QString jobSection(const QString& tag, const QString& body, const QString& attributes = {})
{
    return body.isEmpty() ? QString() : QString("<%1%2>\n%3\n</%1>\n").arg(tag, attributes, body.trimmed());
}

/// Every line carries the number by which it is to be cited.
QString citableText(const SourceText& source)
{
    QString text;
    QString path;
    for (const SourceLine& line : linesOf(source)) {
        if (std::exchange(path, line.path) != line.path)
            text += "File: " + path + u'\n';
        if (!line.text.isEmpty())
            text += QString::number(line.line) + u'\t' + line.text + u'\n';
    }
    return text;
}

/// "S-01..S-04" for a run of ids, so that the label stays short however long the task.
QString foldedIds(const QStringList& ids)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < ids.size(); first = ++last) {
        while (last + 1 < ids.size() && ids[last + 1].mid(2).toInt() == ids[last].mid(2).toInt() + 1)
            ++last;
        runs += last - first < 3 ? ids.mid(first, last - first + 1).join(u' ') : ids[first] + ".." + ids[last];
    }
    return runs.join(u' ');
}

QStringList unfoldedIds(const QString& text)
{
    constexpr int longestRun = 100000;
    QStringList ids;
    for (const QString& run : text.split(u' ', Qt::SkipEmptyParts)) {
        ids += run.section("..", 0, 0);
        const int last = std::min(longestRun, run.section("..", 1).mid(2).toInt());
        for (int number = std::clamp(ids.last().mid(2).toInt(), 0, longestRun) + 1; number <= last; ++number)
            ids += materialKey(number);
    }
    return ids;
}

} // namespace

Tokens tokensOf(const QString& text, const Meter& meter)
{
    return meter.of(Content::text(text));
}

Request requestFor(const CompressionJob& job, const QString& promptName)
{
    QStringList steps;
    for (const StepTaken& step : job.steps)
        steps += (step.failed ? "FAILED " + step.action : step.action) +
                 (step.outcome.isEmpty() ? QString() : ": " + step.outcome);
    QString text = jobSection("earlier", job.earlier) + jobSection("steps", steps.join(u'\n'));
    for (const SourceText& source : job.sources) {
        const QString label = oneLine(source.label, 120).toHtmlEscaped();
        text += jobSection("source", citableText(source), QString(R"( id="%1" label="%2")").arg(source.id, label));
    }
    text += jobSection("goal", job.goal) + jobSection("constraints", job.constraints.join(u'\n'));
    text += QString("Write it now, in at most %1 words.").arg(std::max<Tokens>(20, job.budget / 2));

    const Part prompt{.content = Content::text(resource("prompts/" + promptName + ".txt"))};
    return {.system = {prompt},
            .messages = {{Role::User, {{.content = Content::text(text)}}}},
            .maxOutputTokens = job.budget};
}

QString replyTextOf(const Reply& reply)
{
    static const QRegularExpression thinking(R"(^\s*<think>.*?(?:</think>|$))",
                                             QRegularExpression::DotMatchesEverythingOption);
    QString text;
    for (const Part& part : reply.parts) {
        if (part.type == PartType::Content && part.content.type() == ContentType::Text)
            text += QString::fromUtf8(part.content.bytes());
    }
    return text.remove(thinking).trimmed();
}

QString wrapCompressed(const CompressedText& parts)
{
    const QString body = QString(parts.body).replace("</" + parts.tag, "< /" + parts.tag).trimmed();
    return QString("<%1 kind=\"%2, unchecked\" sources=\"%3\">\n%4\n%5</%1>\n")
        .arg(parts.tag, keyOf(parts.by), foldedIds(parts.sources), body,
             parts.sources.isEmpty() ? QString() : wayBack + u'\n');
}

std::optional<CompressedText> unwrapCompressed(const QString& text)
{
    static const QRegularExpression opening(R"re(^<([\w-]+) kind="([\w-]+), unchecked" sources="([^"\n]*)">\n)re");
    const QRegularExpressionMatch match = opening.match(text);
    const std::optional<WrittenBy> by = fromKey<WrittenBy>(match.captured(2).toStdString());
    const qsizetype end = text.indexOf("</" + match.captured(1) + u'>');
    if (!by || end < match.capturedEnd())
        return std::nullopt;
    QString body = text.sliced(match.capturedEnd(), end - match.capturedEnd());
    return CompressedText{match.captured(1), *by, unfoldedIds(match.captured(3)), body.remove(wayBack).trimmed()};
}

QStringList sourceIdsOf(const CompressionJob& job)
{
    QStringList ids;
    for (const SourceText& source : job.sources)
        ids += source.id;
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

} // namespace workset
