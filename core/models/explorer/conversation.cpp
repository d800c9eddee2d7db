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

class ConversationReader {
public:
    Conversation read(const Request& request)
    {
        for (const ToolDefinition& tool : request.tools)
            m_read.tools += tool.name;
        for (const Message& message : request.messages) {
            m_read.replies += message.role == Role::Assistant;
            QString remark;
            const auto lastOwn = std::find_if_not(message.parts.rbegin(), message.parts.rend(), isRecollection);
            for (const Part& part : message.parts) {
                if (part.content.type() != ContentType::Text)
                    continue;
                const QString text = QString::fromUtf8(part.content.bytes());
                if (part.type == PartType::ToolCall)
                    addCall(part, remark);
                else if (part.type == PartType::ToolResult && !part.isError)
                    addResult(part.toolCallId, text);
                else if (part.type == PartType::Content && message.role == Role::Assistant)
                    remark += text;
                else if (part.type == PartType::Content && message.role == Role::User && isRecollection(part))
                    addRecollection(text);
                else if (part.type == PartType::Content && message.role == Role::User)
                    addUserText(text, m_read.question.text.isEmpty() && &part != &*lastOwn);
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

    void addUserText(const QString& text, bool mayBePreload)
    {
        const bool isPointer = text.startsWith("[offloaded ");
        const bool isAttachment = text.startsWith("<file path=\"") || text.startsWith("<pasted>\n");
        if (isPointer || isAttachment || (mayBePreload && text.startsWith(u'<'))) {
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
        static const QRegularExpression opening(
            R"re((?:\A|(?<=[>\]]\n))<(file|instructions|left-out|pasted)(?: path="([^"]*)")?(?: lines="(\d+)[^"]*")?>\n)re");
        static const QRegularExpression closing(
            R"(</[\w-]+>(?:\n?\z|\n(?=<(?:file|instructions) path="|<(?:left-out|pasted)>\n|\[offloaded )))");

        for (auto start = opening.match(text); start.hasMatch();) {
            const QString tag = start.captured(1);
            const qsizetype from = start.capturedEnd();
            qsizetype end = from - 1;
            do
                end = text.indexOf("</" + tag + u'>', end + 1);
            while (end >= 0 && !closing.match(text, end, QRegularExpression::NormalMatch, anchored).hasMatch());
            const QString body = text.mid(from, end < 0 ? -1 : end - from);
            if (tag == "instructions")
                m_read.question.notes += body + "\n\n";
            if (tag == "left-out")
                m_leavesOut = true;
            else if (tag == "pasted")
                m_read.question.text = shortened(m_read.question.text + u'\n' + body);
            else
                m_read.files.push_back({unescapedAttribute(start.captured(2)), std::max(start.captured(3).toInt(), 1),
                                        body, !start.hasCaptured(3)});
            m_preloadsFiles = m_preloadsFiles || (isPreload && tag == "file");
            if (end < 0)
                break;
            start = opening.match(text, end, QRegularExpression::NormalMatch, checked);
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
