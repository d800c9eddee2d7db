#include "ui/kit/linked_text.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace workset {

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
        // Models quote code in backticks. Paired ones on one line become a font; nothing else is interpreted.
        static const QRegularExpression quoted("(?<!`)`[^`\n]+`(?!`)");
        std::vector<bool> isQuoted(size_t(text.size()));
        for (const QRegularExpressionMatch& match : quoted.globalMatch(passage.isCode ? QString() : text))
            std::fill_n(isQuoted.begin() + match.capturedStart(), match.capturedLength(), true);
        const auto insert = [&](qsizetype from, qsizetype to, const QTextCharFormat& format) {
            for (qsizetype end = from; from < to; from = end) {
                end = std::find(isQuoted.begin() + from, isQuoted.begin() + to, !isQuoted[size_t(from)]) -
                      isQuoted.begin();
                QTextCharFormat code = format;
                code.setFont(codeFont());
                if (isQuoted[size_t(from)])
                    cursor.insertText(text.mid(from, end - from).remove(u'`'), code);
                else
                    cursor.insertText(text.mid(from, end - from), format);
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
