#include "core/base/key_lines.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QSet>

namespace workset {
namespace {

/// Stops at each key and at each item of a list. It judges no syntax, and gets to the end of any text.
class KeyWalk {
public:
    explicit KeyWalk(QByteArrayView text) : m_rest(text) {}

    bool advance()
    {
        for (skipBlanks(); !m_rest.isEmpty() && m_open.size() <= Json::maxDepth; skipBlanks()) {
            const char next = m_rest.front();
            if (next == '}' || next == ']')
                m_open.resize(std::max<size_t>(1, m_open.size()) - 1);
            else if (!m_open.empty() && std::exchange(m_open.back().awaitsMember, next == ',') && next != ',')
                return enterMember();
            if (next == '{' || next == '[')
                m_open.push_back({.pathLength = path.size(), .isList = next == '['});
            take(next == '"' ? stringLength() : 1);
        }
        return false;
    }

    /// "tools.offered[2]"
    QString path;
    QString key;
    int line = 1;
    bool isRepeat = false;

private:
    struct Container {
        qsizetype pathLength = 0;
        bool isList = false;
        bool awaitsMember = true;
        qsizetype items = 0;
        QSet<QString> keys;
    };

    bool enterMember()
    {
        Container& container = m_open.back();
        path.truncate(container.pathLength);
        isRepeat = false;
        if (container.isList) {
            path += QString("[%1]").arg(container.items++);
        } else if (const auto name = m_rest.front() == '"' ? Json::parse(m_rest.first(stringLength())) : Error()) {
            key = name->string();
            isRepeat = container.keys.contains(key);
            container.keys.insert(key);
            path += (path.isEmpty() ? QString() : QString(".")) + oneLine(key, 60);
        }
        return true;
    }

    void skipBlanks()
    {
        while (!m_rest.isEmpty() && (uchar(m_rest.front()) <= ' ' || m_rest.front() == '/'))
            take(blankLength());
    }

    qsizetype blankLength() const
    {
        if (m_rest.startsWith("//"))
            return std::ranges::find_if(m_rest, [](char byte) { return byte == '\r' || byte == '\n'; }) -
                   m_rest.begin();
        if (!m_rest.startsWith("/*"))
            return 1;
        const qsizetype end = m_rest.indexOf("*/", 2);
        return end < 0 ? m_rest.size() : end + 2;
    }

    qsizetype stringLength() const
    {
        qsizetype at = 1;
        while (at < m_rest.size() && m_rest[at] != '"')
            at += m_rest[at] == '\\' ? 2 : 1;
        return std::min(at + 1, m_rest.size());
    }

    void take(qsizetype bytes)
    {
        line += int(m_rest.first(bytes).count('\n'));
        m_rest = m_rest.sliced(bytes);
    }

    QByteArrayView m_rest;
    std::vector<Container> m_open;
};

} // namespace

std::optional<RepeatedKey> repeatedKeyIn(QByteArrayView json)
{
    for (KeyWalk walk(json); walk.advance();) {
        if (walk.isRepeat)
            return RepeatedKey{walk.line, Tr::tr("the key \"%1\" is given twice").arg(oneLine(walk.key, 60))};
    }
    return std::nullopt;
}

Result<Json> parseHandwritten(QByteArrayView text, const QString& file)
{
    Result<Json> json = Json::parseCommented(text);
    if (!json)
        return Error{file + ": " + json.error().message};
    if (const std::optional<RepeatedKey> repeated = repeatedKeyIn(text))
        return Error{QString("%1:%2: %3").arg(file, QString::number(repeated->line), repeated->cause)};
    return json;
}

QString placeOfFault(const QString& file, const QString& cause, std::optional<qsizetype> item)
{
    // A pipe cannot be read again.
    const Result<QByteArray> text = QFileInfo(file).isFile() ? readText(file) : Error();
    const QString wanted = item ? QString("[%1].").arg(*item) + cause : cause;
    int line = 0;
    for (KeyWalk walk(text ? QByteArrayView(*text) : QByteArrayView()); walk.advance();) {
        if (wanted.size() > walk.path.size() && wanted.startsWith(walk.path) &&
            QStringView(u":.[").contains(wanted[walk.path.size()]))
            line = walk.line;
    }
    return line > 0 ? file + u':' + QString::number(line) : file;
}

Error faultInFile(const QString& file, const Error& cause)
{
    return {placeOfFault(file, cause.message) + ": " + cause.message};
}

} // namespace workset
