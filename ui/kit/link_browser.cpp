#include "ui/kit/link_browser.h"

#include "ui/kit/theme.h"

#include <QEvent>

namespace workset {

LinkBrowser::LinkBrowser()
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setMinimumHeight(36);
    document()->setDocumentMargin(0);
    setViewportMargins(6, 0, 0, 0);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        // A copy, since following it may rewrite the page.
        const std::function<void()> follow = m_links.at(link.fragment().toULong());
        follow();
    });
}

void LinkBrowser::rewrite()
{
    clear();
    m_links.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    write(cursor);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

QTextCharFormat LinkBrowser::formatOf(const QFont& font, const QColor& colour)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

QTextCharFormat LinkBrowser::linked(QTextCharFormat format, std::function<void()> follow)
{
    format.setForeground(theme().accent);
    format.setFontUnderline(true);
    format.setAnchor(true);
    format.setAnchorHref(QString("#%1").arg(m_links.size()));
    m_links.push_back(std::move(follow));
    return format;
}

void LinkBrowser::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rewrite();
}

} // namespace workset
