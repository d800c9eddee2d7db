#pragma once

#include "core/analysis/request_diff.h"

#include <QAbstractScrollArea>

namespace workset {

/// How two requests differ, with what is equal folded away. Ctrl+C copies it.
class RequestDiffView : public QAbstractScrollArea {
    Q_OBJECT
public:
    RequestDiffView();

    /// Marks the section that has the block `blamed` on its earlier side, and scrolls to it.
    void setDiff(const RequestDiff& diff, BlockId blamed = {});
    /// Empties the view.
    void setPlaceholder(const QString& text);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A setting, a section's heading or one of its lines.
    struct Row {
        QString text;
        QString size;
        std::optional<BlockKind> swatch;
        std::optional<ComparedLine> line;
        bool isFold = false;
        bool isBlamed = false;
    };

    int rowHeight() const;
    void fitScrollBar();
    static void paintHeading(QPainter& painter, const QRectF& rect, const Row& row);

    std::vector<Row> m_rows;
    QString m_placeholder;
};

} // namespace workset
