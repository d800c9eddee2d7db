#include "core/capture/transcript/text_spans.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace workset {
namespace {

struct KnownTag {
    QByteArrayView name;
    MessageNature nature;
    const char* label;
};

const KnownTag* tagOpening(QByteArrayView line)
{
    using enum MessageNature;
    static const std::vector<KnownTag> tags{{"system-reminder", Reminder, "Reminder"},
                                            {"task-notification", Reminder, "Task notification"},
                                            {"local-command-caveat", Reminder, "Note on a local command"},
                                            {"local-command-stdout", Reminder, "Output of a local command"},
                                            {"command-name", Reminder, "Slash command"},
                                            {"command-message", Reminder, "Slash command"},
                                            {"command-args", Reminder, "Slash command"},
                                            {"env", Reminder, "Environment"},
                                            {"environment_context", Reminder, "Environment"},
                                            {"environment_details", Reminder, "Environment"},
                                            {"session_context", Reminder, "Environment"},
                                            {"permissions instructions", Reminder, "Permissions"},
                                            {"multi_agent_role", Reminder, "Role among agents"},
                                            {"multi_agent_mode", Reminder, "Rules for subagents"},
                                            {"turn_aborted", Reminder, "Turn aborted"},
                                            {"available_subagents", Reminder, "List of subagents"},
                                            {"user_instructions", Instructions, "AGENTS.md"},
                                            {"available_skills", Skill, "List of skills"},
                                            {"skills_instructions", Skill, "List of skills"},
                                            {"activated_skill", Skill, "Skill"},
                                            {"skill_content", Skill, "Skill"}};
    if (!line.startsWith('<'))
        return nullptr;
    const auto found = std::ranges::find_if(tags, [name = line.sliced(1)](const KnownTag& tag) {
        return name.size() > tag.name.size() && name.startsWith(tag.name) &&
               (name.at(tag.name.size()) == '>' || name.at(tag.name.size()) == ' ');
    });
    return found == tags.end() ? nullptr : &*found;
}

/// The span that a harness's heading opens.
std::optional<TextSpan> headingIn(QByteArrayView line)
{
    constexpr qsizetype longestHeading = 600;
    if (line.isEmpty() || line.size() > longestHeading)
        return std::nullopt;
    static const QRegularExpression file(R"(^(?|Contents of (\S.*?\.mdc?)(?: \(.*\))?:|Instructions from: (\S.*))"
                                         R"(|--- Context from: (.+) ---|## (?:Workspace|Global) (\S+\.md))$)");
    static const QRegularExpression folder(R"(^# (AGENTS\.md) instructions(?: for (.+))?$)");
    static const QRegularExpression skill(R"(^Base directory for this skill: .*?([^/\\]+)$)");
    const QString text = QByteArrayView("CIB#-").contains(line.front()) ? QString::fromUtf8(line) : QString();
    if (const auto match = text.isEmpty() ? QRegularExpressionMatch() : file.match(text); match.hasMatch())
        return TextSpan{.nature = MessageNature::Instructions, .path = match.captured(1)};
    if (const auto match = text.startsWith(u'#') ? folder.match(text) : QRegularExpressionMatch(); match.hasMatch()) {
        const QString within = match.captured(2).isEmpty() ? QString() : match.captured(2) + u'/';
        return TextSpan{.nature = MessageNature::Instructions, .path = within + match.captured(1)};
    }
    if (const auto match = text.startsWith(u'B') ? skill.match(text) : QRegularExpressionMatch(); match.hasMatch())
        return TextSpan{.nature = MessageNature::Skill, .label = "Skill " + match.captured(1)};
    return std::nullopt;
}

bool holdsOnlyTags(QByteArrayView text)
{
    return std::ranges::all_of(splitLines(text), [](QByteArrayView line) {
        line = line.trimmed();
        return line.isEmpty() || (line.startsWith('<') && (line.indexOf('>') == line.size() - 1 ||
                                                           (line.count('<') == 2 && line.contains("></"))));
    });
}

class PromptSplitter {
public:
    explicit PromptSplitter(QByteArrayView text) : m_text(text), m_spans{{text.first(0)}} {}

    std::vector<TextSpan> split() &&
    {
        const QList<QByteArrayView> lines = splitLines(m_text);
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const bool leadsList = lines.value(i + 1).startsWith("- ") || lines.value(i + 2).startsWith("- ");
            read(lines[i], leadsList, lines.value(i + 1).startsWith("- "));
        }
        cut(m_text.end(), {});
        m_spans.pop_back();
        return std::move(m_spans);
    }

private:
    void read(QByteArrayView whole, bool leadsList, bool listGoesOn)
    {
        const QByteArrayView line = whole.trimmed();
        const char* next = std::min(whole.end() + 1, m_text.end());
        const bool inFile = !m_spans.back().path.isEmpty();
        if (const KnownTag* tag = tagOpening(line); tag && !(inFile && !m_open.empty())) {
            m_open.push_back(tag);
            cut(whole.begin(), enclosing());
        } else if (const std::optional<TextSpan> heading = headingIn(line)) {
            cut(whole.begin(), *heading);
        } else if (!inFile && leadsList && line.endsWith(':') && line.contains(" Skill ")) {
            cut(whole.begin(), {.nature = MessageNature::Skill, .label = "List of skills"});
            m_listItems = 0;
        } else if (m_listItems && line.startsWith("- ")) {
            ++*m_listItems;
        } else if ((m_listItems > 0 && line.isEmpty() && !listGoesOn) ||
                   (inFile && (line.startsWith("--- End of Context from: ") || line == "</INSTRUCTIONS>"))) {
            cut(next, enclosing());
        }
        if (!m_open.empty() && line.endsWith('>') &&
            line.chopped(1).endsWith("</" + m_open.back()->name.toByteArray())) {
            m_open.pop_back();
            cut(next, enclosing());
        }
    }

    TextSpan enclosing() const
    {
        if (m_open.empty())
            return {};
        return {.nature = m_open.back()->nature, .label = QString::fromLatin1(m_open.back()->label)};
    }

    /// Ends the present span at `at`. One that holds nothing but tags goes to a neighbour.
    void cut(const char* at, TextSpan following)
    {
        m_listItems.reset();
        const QByteArrayView ended(m_spans.back().text.begin(), at);
        following.text = {at, at};
        m_spans.back().text = ended;
        const bool isLast = at == m_text.end();
        if (holdsOnlyTags(ended) && (m_spans.size() > 1 || !isLast)) {
            m_spans.pop_back();
            const bool closes =
                !m_spans.empty() && (isLast || !ended.trimmed().startsWith('<') || ended.contains("</"));
            if (closes)
                m_spans.back().text = {m_spans.back().text.begin(), at};
            else
                following.text = ended;
        }
        // Tags that follow each other with one meaning make one span.
        if (!isLast && !m_spans.empty() && following.text.isEmpty() && following.label == "Slash command" &&
            m_spans.back().label == following.label)
            return;
        m_spans.push_back(std::move(following));
    }

    QByteArrayView m_text;
    std::vector<TextSpan> m_spans;
    std::vector<const KnownTag*> m_open;
    /// Set within a list of skills.
    std::optional<int> m_listItems;
};

} // namespace

std::vector<TextSpan> splitPrompt(QByteArrayView text)
{
    return text.isEmpty() ? std::vector<TextSpan>{{text}} : PromptSplitter(text).split();
}

std::vector<TextSpan> splitResult(QByteArrayView text)
{
    qsizetype end = text.size();
    while (text.first(end).trimmed().endsWith("</system-reminder>")) {
        const qsizetype start = text.first(end).lastIndexOf("\n<system-reminder>");
        if (start <= 0)
            break;
        end = start + 1;
    }
    std::vector<TextSpan> spans{{text.first(end)}};
    if (end < text.size())
        std::ranges::move(splitPrompt(text.sliced(end)), std::back_inserter(spans));
    return spans;
}

QString statedFolder(QByteArrayView text)
{
    static const QRegularExpression statement(
        R"((?:<cwd>|[Ww]orking [Dd]irectory:? \(?|Workspace Directories:\**\s+- )((?:/|[A-Za-z]:\\)[^\n<)]*))");
    if (!text.contains("<cwd>") && !text.contains("irector"))
        return {};
    return statement.match(QString::fromUtf8(text)).captured(1).trimmed();
}

} // namespace workset
