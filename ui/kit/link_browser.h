#pragma once

#include <QTextBrowser>

#include <functional>

namespace workset {

/// A frameless page that is written with a cursor, never as HTML. Its links work by mouse or by Tab and Enter.
class LinkBrowser : public QTextBrowser {
    Q_OBJECT
protected:
    LinkBrowser();

    /// Empties the page and writes it anew, as a change of theme also does.
    void rewrite();
    virtual void write(QTextCursor& cursor) = 0;

    static QTextCharFormat formatOf(const QFont& font, const QColor& colour);
    /// `format` as a link that calls `follow`.
    QTextCharFormat linked(QTextCharFormat format, std::function<void()> follow);

    void changeEvent(QEvent* event) override;

private:
    std::vector<std::function<void()>> m_links;
};

} // namespace workset
