#pragma once

#include "ui/kit/theme.h"

#include <QLabel>

namespace workset {

/// Plain text that wraps to whatever width it is given, in a colour that follows the theme.
class WrappedLabel : public QLabel {
    Q_OBJECT
public:
    WrappedLabel(const QString& text, const QFont& font, QColor Theme::*colour = &Theme::text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Theme::*m_colour;
};

} // namespace workset
