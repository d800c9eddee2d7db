#include "core/workspace/web_page.h"

#include "core/base/text.h"
#include "core/workspace/prose.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <gumbo.h>

#include <array>
#include <memory>
#include <span>

namespace workset {
namespace {

/// Gumbo's time is quadratic in the depth, and it frees its tree by recursion.
constexpr int deepestNesting = 1000;

bool isAmong(GumboTag tag, std::initializer_list<GumboTag> tags)
{
    return std::ranges::find(tags, tag) != tags.end();
}

bool nestsTooDeeply(const QByteArray& html)
{
    std::array<int, GUMBO_TAG_LAST + 1> open{};
    int depth = 0;
    for (qsizetype at = html.indexOf('<'); at >= 0 && depth <= deepestNesting; at = html.indexOf('<', at + 1)) {
        const bool closes = html.constData()[at + 1] == '/';
        const char* name = html.constData() + at + 1 + closes;
        unsigned length = 0;
        while (QChar::isLetterOrNumber(uchar(name[length])))
            ++length;
        const GumboTag tag = gumbo_tagn_enum(name, length);
        // These need no closing tag. Unknown names are mostly comparisons in scripts, and shapes in drawings.
        if (isAmong(tag, {GUMBO_TAG_UNKNOWN, GUMBO_TAG_BR,   GUMBO_TAG_HR,     GUMBO_TAG_IMG,  GUMBO_TAG_INPUT,
                          GUMBO_TAG_META,    GUMBO_TAG_LINK, GUMBO_TAG_P,      GUMBO_TAG_LI,   GUMBO_TAG_DT,
                          GUMBO_TAG_DD,      GUMBO_TAG_TR,   GUMBO_TAG_TD,     GUMBO_TAG_TH,   GUMBO_TAG_OPTION,
                          GUMBO_TAG_COL,     GUMBO_TAG_WBR,  GUMBO_TAG_SOURCE, GUMBO_TAG_AREA, GUMBO_TAG_A}) &&
            (tag != GUMBO_TAG_UNKNOWN || name[length] != '>' || length == 0))
            continue;
        const int step = closes ? -std::min(open.at(tag), 1) : 1;
        open.at(tag) += step;
        depth += step;
    }
    return depth > deepestNesting;
}

QByteArray decodedPage(const QByteArray& html)
{
    static const QRegularExpression declared(R"(<meta[^>]+charset=["']?([\w-]+))",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString name = declared.match(QString::fromLatin1(html.left(4096))).captured(1).toLower();
    // Pages that say Latin-1 or GB2312 mean their larger successors, which decodeText knows.
    if (html.isValidUtf8() || name.isEmpty() || name == "iso-8859-1" || name.startsWith("gb") || name.startsWith("utf"))
        return decodeText(html);
    QStringDecoder decoder(name.toLatin1().constData());
    return decodeText(decoder.isValid() ? QString(decoder(html)).toUtf8() : html);
}

// Gumbo's nodes are tagged unions.
// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access)
class PageReader {
public:
    QByteArray read(const GumboNode& root)
    {
        visit(root, 0);
        endLine();
        if (!m_title.isEmpty() && !m_lines.isEmpty() && m_lines.first() != "# " + m_title)
            m_lines.prepend("# " + m_title);
        return m_lines.isEmpty() ? QByteArray() : m_lines.join(u'\n').toUtf8() + '\n';
    }

private:
    static QString attribute(const GumboElement& element, const char* name)
    {
        const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
        return found ? QString::fromUtf8(found->value) : QString();
    }

    static bool isUnseen(const GumboElement& element)
    {
        static const QRegularExpression hidden(R"(display\s*:\s*none)");
        return isAmong(element.tag, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_NOSCRIPT, GUMBO_TAG_SVG,
                                     GUMBO_TAG_NAV, GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT}) ||
               gumbo_get_attribute(&element.attributes, "hidden") || attribute(element, "role") == "navigation" ||
               attribute(element, "style").contains(hidden);
    }

    static bool isBlock(GumboTag tag)
    {
        return (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6) ||
               isAmong(tag, {GUMBO_TAG_P,       GUMBO_TAG_DIV,     GUMBO_TAG_BR,         GUMBO_TAG_HR,
                             GUMBO_TAG_LI,      GUMBO_TAG_UL,      GUMBO_TAG_OL,         GUMBO_TAG_DT,
                             GUMBO_TAG_DD,      GUMBO_TAG_TR,      GUMBO_TAG_TABLE,      GUMBO_TAG_CAPTION,
                             GUMBO_TAG_PRE,     GUMBO_TAG_MAIN,    GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_FIGCAPTION,
                             GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE,      GUMBO_TAG_HEADER,
                             GUMBO_TAG_FOOTER,  GUMBO_TAG_ADDRESS, GUMBO_TAG_SUMMARY,    GUMBO_TAG_TITLE});
    }

    void visit(const GumboNode& node, int depth)
    {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA)
            m_line += QString::fromUtf8(node.v.text.text);
        if (node.type != GUMBO_NODE_ELEMENT || depth > 2 * deepestNesting || isUnseen(node.v.element))
            return;
        const GumboElement& element = node.v.element;
        open(element);
        for (const void* child : std::span(element.children.data, element.children.length))
            visit(*static_cast<const GumboNode*>(child), depth + 1);
        close(element.tag);
    }

    void open(const GumboElement& element)
    {
        const GumboTag tag = element.tag;
        const bool isCell = isAmong(tag, {GUMBO_TAG_TD, GUMBO_TAG_TH});
        if (isBlock(tag))
            endBlock(tag);
        if (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6)
            m_prefix = QString(tag - GUMBO_TAG_H1 + 1, u'#') + u' ';
        else if (tag == GUMBO_TAG_LI)
            m_prefix = "- ";
        else if (isCell && !QStringView(m_line).trimmed().isEmpty())
            m_line += " | ";
        else if (tag == GUMBO_TAG_SUP) // 10<sup>3</sup> is not 103.
            m_line += u'^';
        else if (isAmong(tag, {GUMBO_TAG_DEL, GUMBO_TAG_S, GUMBO_TAG_STRIKE}))
            m_line += "~~";
        else if (const QString alt = attribute(element, "alt"); !alt.isEmpty())
            m_line += " [image: " + alt + "] ";
        m_openCells += isCell;
        m_openPres += tag == GUMBO_TAG_PRE;
    }

    void close(GumboTag tag)
    {
        if (tag == GUMBO_TAG_TITLE)
            m_title = std::exchange(m_line, {}).simplified();
        if (isAmong(tag, {GUMBO_TAG_DEL, GUMBO_TAG_S, GUMBO_TAG_STRIKE}))
            m_line += "~~";
        if (isBlock(tag))
            endBlock(tag);
        if (tag == GUMBO_TAG_LI || (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6))
            m_prefix.clear();
        m_openCells -= isAmong(tag, {GUMBO_TAG_TD, GUMBO_TAG_TH});
        m_openPres -= tag == GUMBO_TAG_PRE;
    }

    /// A table's row stays on one line, unless its cells hold whole pages, as in old layouts.
    void endBlock(GumboTag tag)
    {
        constexpr qsizetype longestRow = 200;
        if (m_openCells > 0 && m_line.size() < longestRow && isAmong(tag, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_BR}))
            m_line += u' ';
        else
            endLine();
    }

    void endLine()
    {
        const QString line = std::exchange(m_line, {}).remove(QChar::SoftHyphen);
        if (QStringView(line).trimmed().isEmpty())
            return;
        const QString prefix = std::exchange(m_prefix, {});
        m_lines += m_openPres > 0 ? line.split(u'\n', Qt::SkipEmptyParts) : proseLines(prefix + line.simplified());
    }

    QStringList m_lines;
    QString m_line;
    QString m_prefix;
    QString m_title;
    int m_openCells = 0;
    int m_openPres = 0;
};
// NOLINTEND(cppcoreguidelines-pro-type-union-access)

} // namespace

QByteArray readableText(const QByteArray& html)
{
    const QByteArray utf8 = decodedPage(html);
    if (nestsTooDeeply(utf8))
        return {};
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
        gumbo_parse_with_options(&options, utf8.constData(), size_t(utf8.size())), destroy);
    return PageReader().read(*parsed->root);
}

} // namespace workset
