#include "ui/kit/linked_text.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QEvent>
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
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setMinimumHeight(36);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    document()->setDocumentMargin(0);
    setViewportMargins(6, 0, 0, 0);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const FileSpan place = m_links.at(link.fragment().toULong());
        emit placeChosen(place);
    });
}

void LinkedText::setPassages(std::vector<Passage> passages)
{
    m_passages = std::move(passages);
    render();
}

void LinkedText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        render();
}

void LinkedText::render()
{
    // Qt lays out long text slowly, and the Block panel has all of it.
    constexpr qsizetype mostCharacters = 20'000;
    const auto formatOf = [](const QFont& font, const QColor& colour) {
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(colour);
        return format;
    };
    clear();
    m_links.clear();
    QTextCursor cursor(document());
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
            QTextCharFormat link = plain;
            if (citation.exists) {
                link.setForeground(theme().accent);

                link.setAnchor(true);
                link.setAnchorHref(QString("#%1").arg(m_links.size()));
                m_links.push_back(citation.place);
            }
            insert(citation.start, done, link);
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
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(0);
}

} // namespace workset
