#include "ui/kit/linked_text.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace workset {
namespace {

enum class Emphasis : quint8 { None, Code, Strong, Mark };

/// For each character. Models write `code`, **bold** and headings; those become fonts, and nothing else is interpreted.
std::vector<Emphasis> emphasisIn(const QString& text)
{
    static const QRegularExpression marked(
        R"((?<!`)`([^`\n]+)`(?!`)|(?<![\w/*])\*\*(\w[^*`\n]*)\*\*|^#{2,4} ([^`\n]+)$)",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Emphasis> emphasis(size_t(text.size()));
    for (const QRegularExpressionMatch& match : marked.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        std::fill_n(emphasis.begin() + match.capturedStart(), match.capturedLength(), Emphasis::Mark);
        std::fill_n(emphasis.begin() + match.capturedStart(group), match.capturedLength(group),
                    group == 1 ? Emphasis::Code : Emphasis::Strong);
    }
    return emphasis;
}

} // namespace

LinkedText::LinkedText()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void LinkedText::setPassages(std::vector<Passage> passages)
{
    m_passages = std::move(passages);
    rewrite();
    verticalScrollBar()->setValue(0);
}

void LinkedText::write(QTextCursor& cursor)
{
    // Qt lays out long text slowly, and the Block panel has all of it.
    constexpr qsizetype mostCharacters = 20'000;
    for (const Passage& passage : m_passages) {
        if (!cursor.atStart())
            cursor.insertBlock();
        const QTextCharFormat plain = formatOf(passage.isCode ? codeFont() : font(), theme().text);
        if (!passage.heading.isEmpty())
            cursor.insertText(passage.heading + "  ", formatOf(strongFont(), theme().*passage.headingInk));
        const QString text = passage.text.left(mostCharacters);
        const std::vector<Emphasis> emphasis =
            passage.isCode ? std::vector(size_t(text.size()), Emphasis::None) : emphasisIn(text);
        const auto insert = [&](qsizetype from, qsizetype to, const QTextCharFormat& format) {
            for (qsizetype end = from; from < to; from = end) {
                const Emphasis kind = emphasis[size_t(from)];
                while (end < to && emphasis[size_t(end)] == kind)
                    ++end;
                QTextCharFormat styled = format;
                if (kind != Emphasis::None)
                    styled.setFont(kind == Emphasis::Code ? codeFont() : strongFont());
                styled.setFontUnderline(format.isAnchor());
                if (kind != Emphasis::Mark)
                    cursor.insertText(text.mid(from, end - from), styled);
            }
        };
        qsizetype done = 0;
        for (const Citation& citation : passage.citations) {
            if (citation.start + citation.length > text.size())
                break;
            insert(done, citation.start, plain);
            done = citation.start + citation.length;
            insert(citation.start, done,
                   citation.exists ? linked(plain, [this, place = citation.place] { emit placeChosen(place); })
                                   : plain);
            if (!citation.wasSeen) {
                cursor.insertText(citation.exists ? Tr::tr(" [never in any window]") : Tr::tr(" [no such file]"),
                                  formatOf(smallFont(QFont::DemiBold), theme().bad));
            }
        }
        insert(done, text.size(), plain);
        if (passage.text.size() > text.size())
            cursor.insertText(Tr::tr(" … %Ln more character(s)", nullptr, int(passage.text.size() - text.size())),
                              formatOf(smallFont(), theme().muted));
    }
}

} // namespace workset
