#pragma once

#include "core/trace/content.h"
#include "ui/viewer/highlighter.h"
#include "ui/viewer/text_layout.h"
#include "ui/viewer/text_theme.h"

#include <QAbstractScrollArea>
#include <QFutureWatcher>
#include <QSet>

namespace workset {

/// A read-only viewer for code and prose of any size. It paints only the rows in sight; large layouts, tokens and
/// syntax colours are worked out elsewhere and appear when they are ready.
class TextView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TextView(QWidget* parent = nullptr);
    explicit TextView(Highlighter& highlighter, QWidget* parent = nullptr);
    ~TextView() override;

    /// Setting the document that is already shown keeps the scroll position and the selection.
    void setDocument(TextDocument document);
    const TextDocument& document() const { return m_document; }
    /// Shown while the text is empty.
    void setPlaceholder(QString placeholder);
    QString placeholder() const { return m_placeholder; }
    /// Tints each token of the exact text, and shows newlines, tabs and number prefixes.
    void setTokenBoundaries(std::optional<Vocabulary> vocabulary);

    /// The gutter number at the cursor; 0 on a line without one.
    int currentLine() const { return m_currentLine; }

    /// Cut from the original text, so number prefixes inside the selection are part of it.
    QString selectedText() const;
    void selectAll();
    void copy() const;

    /// Whether syntax colours have arrived.
    bool isHighlighted() const { return m_isHighlighted; }
    /// Whether rows or token boundaries are still being worked out.
    bool isBusy() const { return m_isLayoutPending || (m_vocabulary && !m_tokenEnds); }

signals:
    /// On a double click or Enter.
    void lineActivated(int gutterNumber);
    void currentLineChanged(int gutterNumber);
    void highlightingUnavailable(QString why);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

private:
    using LayoutPointer = std::shared_ptr<const TextLayout>;
    using EndsPointer = std::shared_ptr<const std::vector<qsizetype>>;

    TextLayout::Options wantedOptions() const;
    void requestLayout();
    void requestTokens();
    void requestHighlighting();
    void adopt(LayoutPointer layout);
    void updateScrollBars();

    void goToFirstOf(const QList<int>& gutterNumbers);
    void select(qsizetype anchor, qsizetype cursor);
    void revealCursor(bool centred);

    int visibleRows() const;
    double gutterEnd() const;
    int rowAt(QPoint point) const;
    qsizetype offsetAt(QPoint point) const;
    QByteArrayView selectedBytes() const;
    std::optional<qsizetype> destinationOf(const QKeyEvent& key);
    void dragTo(QPoint point);
    void activateCurrentLine();
    /// For screen readers: the row at the cursor, or the placeholder.
    void describeCursor();

    Highlighter& m_highlighter;
    TextDocument m_document;
    QSet<int> m_markedLines;
    QString m_placeholder;
    TextTheme m_theme;

    LayoutPointer m_layout = std::make_shared<TextLayout>();
    TextLayout::Options m_options;
    QFutureWatcher<LayoutPointer> m_layoutJob;
    bool m_isLayoutPending = false;
    /// The first marked line is sought after each new layout or size, until the final one has been painted.
    bool m_seeksMark = false;

    std::optional<Vocabulary> m_vocabulary;
    EndsPointer m_tokenEnds;
    QFutureWatcher<EndsPointer> m_tokenJob;
    SyntaxStyles m_styles;
    bool m_isHighlighted = false;

    /// Byte offsets in the text.
    qsizetype m_anchor = 0;
    qsizetype m_cursor = 0;
    int m_currentLine = 0;
    /// The column that moving up and down keeps to.
    std::optional<int> m_goalColumn;
    bool m_isDragging = false;
    QTimer m_dragScroll;
    QPoint m_dragPoint;
};

} // namespace workset
