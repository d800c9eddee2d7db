#pragma once

#include "ui/kit/painting.h"

#include <QBoxLayout>
#include <QWidget>

namespace workset {

/// Rows on a surface, with a rule between them.
class FormCard : public QWidget {
public:
    FormCard()
    {
        auto* rows = new QVBoxLayout(this);
        rows->setContentsMargins(14, 2, 14, 2);
        rows->setSpacing(1);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        fillRounded(painter, rect(), 8, theme().surface, theme().hairline);
        for (int row = 1; row < layout()->count(); ++row) {
            const QRect place = layout()->itemAt(row)->geometry();
            painter.fillRect(QRect(place.left(), place.top() - 1, place.width(), 1), theme().hairline);
        }
    }
};

} // namespace workset
