#pragma once

#include "ui/kit/theme.h"

#include <QWidget>

namespace workset {

/// One line of plain text that shortens itself to fit, and then shows the whole of it above its tooltip.
class LineLabel : public QWidget {
    Q_OBJECT
public:
    explicit LineLabel(const QFont& font, QColor Theme::*colour, Qt::Alignment alignment = Qt::AlignLeft);

    void setText(const QString& text);
    QString text() const { return m_text; }
    void setColour(QColor Theme::*colour);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString m_text;
    int m_keptWidth = 0;
    QColor Theme::*m_colour;
    Qt::Alignment m_alignment;
};

} // namespace workset
