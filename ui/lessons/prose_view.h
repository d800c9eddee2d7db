#pragma once

#include "core/lessons/lesson_page.h"
#include "ui/kit/theme.h"

#include <QTextCharFormat>
#include <QTextDocument>
#include <QWidget>

namespace workset {

/// A tooltip that says how the figure came about.
QString explainMeasurement(const Measurement& measurement);
LessonProse proseOf(const QString& text);

/// A lesson's paragraphs. Its figures stand out, and explain themselves on hover.
class ProseView : public QWidget {
    Q_OBJECT
public:
    /// `size` is a multiple of the font's.
    ProseView(QWidget* parent, const QString& name, double size = 1, QFont::Weight weight = QFont::Normal,
              QColor Theme::*ink = &Theme::text);

    /// Hides the view if the prose is empty.
    void setProse(const LessonProse& prose);
    int heightForWidth(int width) const override;
    /// The tooltip of the figure at this place, or an empty string.
    QString explanationAt(QPoint position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void compose();
    QTextCharFormat formatOf(const LessonProse::Piece& piece, const QFont& font) const;
    QTextDocument& laidOut(int width) const;

    LessonProse m_prose;
    double m_size;
    QFont::Weight m_weight;
    QColor Theme::*m_ink;
    QTextDocument* m_document;
};

} // namespace workset
