#include "core/models/explorer/report.h"

#include "core/models/explorer/lexicon.h"

#include <QRegularExpression>

namespace workset::explorer {
namespace {

class ReportReader {
public:
    Report read(QString text)
    {
        static const QRegularExpression hidden(
            R"(<!--.*?-->|!\[[^\]\n]*\]\([^)\n]*\)|</?(?:img|a|details|summary|b|br|p)\b[^>\n]*>)",
            QRegularExpression::DotMatchesEverythingOption);
        for (const QString& line : text.remove(u'\r').remove(hidden).split(u'\n'))
            readLine(startOf(line, 2000));
        // Python prints the innermost frame last; other languages print it first.
        if (!m_report.frames.empty() && m_report.frames.back().path.endsWith(".py"))
            std::ranges::reverse(m_report.frames);
        return m_report;
    }

private:
    void readLine(QString line)
    {
        static const QRegularExpression fence(R"(^\s*(?:```|~~~)[^`]*$)");
        static const QRegularExpression boilerplate(
            R"(^\s*(?:#+ .{0,40}|\*\*[^*]+\*\*:?|[-*]? ?\[[ xX]\] .*|[-*]? ?[\w .()-]{1,30}[\s:=-]+v?\d+\.\d[\w.+-]*)\s*$)");
        static const QRegularExpression codeLike(
            R"(^(?: {4}|\t|>>>|\.\.\. |In \[|\$ |(?:from \S+ )?import |#include)|[;{}]\s*$|^\S+ = )");
        static const QRegularExpression message(
            R"((?:Error|Exception|Warning|\berror|\bERROR|WARNING|panic)\b[^:\n]{0,12}: (.+)|panicked at '(.+)')");
        if (isAboutTheMachine(line))
            return;
        if (line.contains(fence)) {
            m_inFence = !m_inFence;
            m_inTrace = false;
            return;
        }
        const bool isTitle = m_report.title.isEmpty() && !m_inFence;
        if (line.trimmed().isEmpty() || (!isTitle && line.contains(boilerplate)) || readFrame(line, isTitle))
            return;
        takePaths(line);
        if (const QRegularExpressionMatch match = message.match(line); match.hasMatch())
            m_report.messages += match.captured(match.lastCapturedIndex());
        m_inTrace = m_inTrace && (line.startsWith(u' ') || line.startsWith(u'-'));
        QString& kind = isTitle                                ? m_report.title
                        : m_inTrace                            ? m_report.traceCode
                        : m_inFence || line.contains(codeLike) ? m_report.code
                                                               : m_report.prose;
        kind += line + u'\n';
    }

    /// A form's section on the reporter's system and versions, or one such field, names much that is beside the point.
    bool isAboutTheMachine(const QString& line)
    {
        constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
        static const QRegularExpression heading(R"(^\s*(?:#+ (.{0,60})|\*\*([^*]+)\*\*:?)\s*$)");
        static const QRegularExpression machine(
            R"(^\W*(?:(?:your|my) )?(?:(?:environments?|system|platform|desktop|setup)(?: (?:info\w*|details|\(.*))?)"
            R"(|(?:[\w.]+ ){0,2}versions?|os|operating system|browser)\W*$)",
            anyCase);
        static const QRegularExpression field(
            R"(^[\s*+-]*(?:os|operating system|browser|platform|compiler|(?:[\w.]+ ){0,2}version)\W{0,3}:.{0,80}$|^_No response_$)",
            anyCase);
        if (m_report.title.isEmpty())
            return false;
        if (const auto match = heading.match(line); match.hasMatch() && !m_inFence)
            m_machineLinesLeft =
                match.captured(match.lastCapturedIndex()).contains(machine) ? longestMachineSection : 0;
        // Forms end with this section, and people go on writing there.
        const bool isSentence = line.count(u' ') > 12 && !line.contains("  ");
        if (isSentence || line.contains("Traceback"))
            m_machineLinesLeft = 0;
        const bool isInSection = m_machineLinesLeft > 0 && !line.contains("```") && !frameIn(line);
        m_machineLinesLeft -= isInSection;
        return isInSection || line.contains(field);
    }

    bool readFrame(const QString& line, bool isTitle)
    {
        const std::optional<Frame> frame = isTitle && !line.contains("File ") ? std::nullopt : frameIn(line);
        if (!frame)
            return false;
        std::vector<Frame>& frames = m_report.frames;
        if (m_inTrace && frame->function.isEmpty() && frames.back().path.isEmpty() && !frames.back().function.isEmpty())
            frames.back() = {frame->path, frames.back().function, frame->line,
                             frame->isRuntime || frames.back().isRuntime};
        else
            frames.push_back(*frame);
        m_inTrace = true;
        static const QRegularExpression complaint(": (?:error|warning|Assertion)|panicked at");
        return !line.contains(complaint);
    }

    /// Leaves the file's own name in the line, as a word.
    void takePaths(QString& line)
    {
        static const QRegularExpression link(R"(\b(?:https?|file)://[^\s)>\]]+)");
        static const QRegularExpression file(filePattern());
        for (const QRegularExpressionMatch& match : link.globalMatch(line)) {
            if (const auto linked = file.match(match.captured().section("/blob/", 1)); linked.hasMatch())
                m_report.paths += linked.captured();
        }
        line.replace(link, " ");
        for (qsizetype from = 0;;) {
            const QRegularExpressionMatch match = file.match(line, from);
            if (!match.hasMatch())
                return;
            m_report.paths += tidyPath(match.captured());
            const QString stem = m_report.paths.last().section(u'/', -1).section(u'.', 0, 0);
            from = match.capturedStart() + stem.size();
            line.replace(match.capturedStart(), match.capturedLength(), stem);
        }
    }

    static constexpr int longestMachineSection = 20;

    Report m_report;
    int m_machineLinesLeft = 0;
    bool m_inFence = false;
    bool m_inTrace = false;
};

} // namespace

Report readReport(const QString& text)
{
    return ReportReader().read(text);
}

} // namespace workset::explorer
