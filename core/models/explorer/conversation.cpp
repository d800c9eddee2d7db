#include "core/models/explorer/conversation.h"

#include "core/models/explorer/lexicon.h"
#include "core/models/explorer/wording.h"
#include "core/notes/progress.h"

namespace workset::explorer {
namespace {

/// A long report is mostly logs; its start and its end say the most.
QString shortened(const QString& text)
{
    constexpr qsizetype head = 6000;
    constexpr qsizetype tail = 2000;
    if (text.size() <= head + tail + 1)
        return text;
    return startOf(text, head) + u'\n' + text.sliced(startOf(text, text.size() - tail).size());
}

QString tagged(const QString& tag, const QString& text)
{
    return text.isEmpty() ? QString() : QString("\n<%1>\n%2\n</%1>").arg(tag, text);
}

QString untagged(const QString& tag, const QString& text)
{
    return text.section("\n<" + tag + ">\n", 1).section("\n</" + tag + u'>', 0, -2);
}

QString unescapedAttribute(QString text)
{
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&apos;", "'");
    return text.replace("&#10;", "\n").replace("&amp;", "&");
}

/// Text that Workset puts among the user's: notes, a summary, cards or an index of folded calls.
bool isRecollection(const Part& part)
{
    const auto opens = [&](const char* opening) { return part.content.bytes().startsWith(opening); };
    return std::ranges::any_of(
        std::array{"<notes>\n", "<summary kind=\"", "<evidence-cards kind=\"", "[folded S-", "<source id=\"S-"}, opens);
}

/// Matches the line that opens any block which is not the user's own words.
const QString& blockOpening()
{
    static const QString pattern =
        "<(file|instructions|left-out|pasted|listing|environment|repo_map|overview|catalogue|skill|policy|tool)"
        R"(((?: [\w-]+="[^"]*")*)>\n)";
    return pattern;
}

bool isSupplied(const Part& part)
{
    static const QRegularExpression opening(R"(\A(?:\[offloaded |)" + blockOpening() + u')');
    const QByteArray& bytes = part.content.bytes();
    return (bytes.trimmed().endsWith('>') || bytes.trimmed().endsWith(']')) &&
           QString::fromUtf8(bytes.left(2000)).contains(opening);
}

QString attributeOf(const QString& attributes, const QString& name)
{
    return unescapedAttribute(attributes.section(u' ' + name + "=\"", 1).section(u'"', 0, 0));
}

class ConversationReader {
public:
    Conversation read(const Request& request)
    {
        for (const ToolDefinition& tool : request.tools)
            m_read.tools += tool.name;
        for (const Message& message : request.messages) {
            m_read.replies += message.role == Role::Assistant;
            QString remark;
            const auto lastOwn = std::find_if_not(message.parts.rbegin(), message.parts.rend(), [](const Part& part) {
                return isRecollection(part) || isSupplied(part);
            });
            const Part* const own = lastOwn == message.parts.rend() ? nullptr : &*lastOwn;
            for (const Part& part : message.parts) {
                if (part.content.type() != ContentType::Text)
                    continue;
                const QString text = QString::fromUtf8(part.content.bytes());
                if (part.type == PartType::ToolCall)
                    addCall(part, remark);
                else if (part.type == PartType::ToolResult && !part.isError)
                    addResult(part.toolCallId, text);
                else if (part.type == PartType::ToolResult)
                    addFailure(part.toolCallId, text);
                else if (part.type == PartType::Content && message.role == Role::Assistant)
                    remark += text;
                else if (part.type == PartType::Content && message.role == Role::User && isRecollection(part))
                    addRecollection(text);
                else if (part.type == PartType::Content && message.role == Role::User)
                    addUserText(text, isSupplied(part), m_read.question.text.isEmpty() && own && &part != own);
            }
        }
        m_read.holdsWholeWorkspace = m_preloadsFiles && !m_leavesOut;
        return std::move(m_read);
    }

private:
    void addCall(const Part& part, const QString& remark)
    {
        const Result<Json> arguments = Json::parse(part.content.bytes());
        m_read.calls.push_back({.id = part.toolCallId,
                                .tool = part.toolName,
                                .arguments = arguments ? *arguments : Json(),
                                .remark = remark,
                                .isCurrent = true});
    }

    void addResult(const QString& id, const QString& text)
    {
        static const QRegularExpression pointer(R"(\A\[offloaded ([\w-]+))");
        const auto call = std::ranges::find(m_read.calls.rbegin(), m_read.calls.rend(), id, &PastCall::id);
        if (call == m_read.calls.rend() || text.startsWith("[removed by the user]"))
            return;
        if (const QRegularExpressionMatch match = pointer.match(text); match.hasMatch()) {
            call->pointer = text;
            call->material = match.captured(1);
            return;
        }
        setResult(*call, text);
    }

    void addFailure(const QString& id, const QString& text)
    {
        const auto call = std::ranges::find(m_read.calls.rbegin(), m_read.calls.rend(), id, &PastCall::id);
        if (call != m_read.calls.rend())
            call->nearNames = text.section("Near names:\n", 1).split(u'\n', Qt::SkipEmptyParts);
    }

    /// A whole material stands in for the result that it was, which may itself have been a restored one.
    void setResult(PastCall& call, const QString& text)
    {
        call.result = text;
        if (call.tool != "restore" || call.arguments.size() != 1 || text.isEmpty())
            return;
        for (PastCall& original : m_read.calls) {
            if (original.isOffloaded() && original.material == call.arguments["id"].string())
                setResult(original, text);
        }
    }

    void addRecollection(const QString& text)
    {
        static const QRegularExpression folded(R"((?m)^\[folded S-\d+: calls \d+-(\d+) )");
        const QString opening = "<note path=\"" + progressPath + "\">\n";
        if (!text.startsWith("<notes>"))
            m_read.standIns += text.startsWith("<source ") ? text.section(u'\n', 1) : text;
        else if (m_read.replies == 0)
            m_read.storedProgress = text.section(opening, 1, 1).section("</note>\n", 0, 0);
        if (const int calls = folded.match(text).captured(1).toInt(); calls > 0 && !text.startsWith("<source ")) {
            m_read.foldedCalls = calls;
            m_read.replies = calls;
        }
    }

    void addUserText(const QString& text, bool isBlocks, bool mayBePreload)
    {
        if (isBlocks || (mayBePreload && text.startsWith(u'<'))) {
            addBlocks(text, mayBePreload);
            return;
        }
        if (text.trimmed().isEmpty())
            return;
        Question& question = m_read.question;
        for (PastCall& call : m_read.calls)
            call.isCurrent = false;
        m_read.foldedCalls = 0;
        if (isBriefOpening(text.section(u'\n', 0, 0))) {
            m_read.isSubagent = true;
            question = {untagged("question", text), untagged("earlier", text), untagged("notes", text)};
        } else {
            question.earlier = shortened((question.earlier + u'\n' + question.text).trimmed());
            question.text = shortened(text.trimmed());
        }
    }

    /// A file may quote these very tags, so a block ends only where another begins or the text ends.
    void addBlocks(const QString& text, bool isPreload)
    {
        static const QRegularExpression opening(R"((?:\A|(?<=[>\]]\n)))" + blockOpening());
        static const QRegularExpression closing(R"(</[\w-]+>(?:\n?\z|\n(?=\[offloaded |)" + blockOpening() + "))");

        for (auto start = opening.match(text); start.hasMatch();) {
            const QString tag = start.captured(1);
            const qsizetype from = start.capturedEnd();
            qsizetype end = from - 1;
            do
                end = text.indexOf("</" + tag + u'>', end + 1);
            while (end >= 0 && !closing.match(text, end, QRegularExpression::NormalMatch, anchored).hasMatch());
            addBlock({tag, start.captured(2), text.mid(from, end < 0 ? -1 : end - from)}, isPreload);
            if (end < 0)
                break;
            start = opening.match(text, end, QRegularExpression::NormalMatch, checked);
        }
    }

    void addBlock(const SuppliedBlock& block, bool isPreload)
    {
        if (block.tag == "instructions")
            m_read.question.notes += block.text + "\n\n";
        if (block.tag == "pasted") {
            m_read.question.text = shortened(m_read.question.text + u'\n' + block.text);
        } else if (block.tag == "file" || block.tag == "instructions") {
            const QString lines = attributeOf(block.attributes, "lines");
            const bool isPreloadedFile = isPreload && block.tag == "file";
            m_read.files.push_back({attributeOf(block.attributes, "path"),
                                    std::max(lines.section(u'-', 0, 0).toInt(), 1), block.text, lines.isEmpty(),
                                    isPreloadedFile && !lines.isEmpty()});
            m_preloadsFiles = m_preloadsFiles || (isPreloadedFile && lines.isEmpty());
        } else {
            m_leavesOut = m_leavesOut || block.tag == "left-out" || block.tag == "repo_map";
            m_read.supplied.push_back(block);
        }
    }

    /// The text came from QString::fromUtf8. Checking it anew for each match would take quadratic time.
    static constexpr QRegularExpression::MatchOptions checked = QRegularExpression::DontCheckSubjectStringMatchOption;
    static constexpr auto anchored = checked | QRegularExpression::AnchorAtOffsetMatchOption;

    Conversation m_read;
    bool m_preloadsFiles = false;
    bool m_leavesOut = false;
};

} // namespace

Conversation readConversation(const Request& request)
{
    return ConversationReader().read(request);
}

QString briefFor(const Question& question)
{
    return Wording(question).briefOpening() + tagged("question", question.text) + tagged("earlier", question.earlier) +
           tagged("notes", relevantNotes(question).join("\n\n"));
}

} // namespace workset::explorer
