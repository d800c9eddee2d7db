#include "ui/lessons/prose_view.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/lessons/large_type.h"
#include "ui/viewer/text_theme.h"

#include <QAbstractTextDocumentLayout>
#include <QHelpEvent>
#include <QTextCursor>
#include <QTextList>
#include <QToolTip>

#include <cmath>

namespace workset {

QString explainMeasurement(const Measurement& measurement)
{
    if (!measurement.source.isEmpty())
        return plainTip(Tr::tr("Not measured here. It is quoted from %1").arg(measurement.source), measurement.text);
    std::vector<GlossaryEntry> entries{{measurement.text, Tr::tr("Formula: %1").arg(measurement.formula)}};
    if (measurement.basis)
        entries.push_back(entryOf(*measurement.basis));
    return glossaryTip(entries);
}

LessonProse proseOf(const QString& text)
{
    LessonProse prose;
    if (!text.isEmpty())
        prose.paragraphs.push_back({{{text}}});
    return prose;
}

ProseView::ProseView(QWidget* parent, const QString& name, double size, QFont::Weight weight, QColor Theme::*ink)
    : QWidget(parent), m_size(size), m_weight(weight), m_ink(ink), m_document(new QTextDocument(this))
{
    setObjectName(name);
    m_document->setUndoRedoEnabled(false);
    m_document->setDocumentMargin(0);
    hide();
}

void ProseView::setProse(const LessonProse& prose)
{
    m_prose = prose;
    setAccessibleName(prose.plain());
    setHidden(prose.isEmpty());
    compose();
}

int ProseView::heightForWidth(int width) const
{
    return int(std::ceil(laidOut(width).size().height()));
}

QString ProseView::explanationAt(QPoint position) const
{
    return laidOut(width()).documentLayout()->formatAt(position).toCharFormat().toolTip();
}

void ProseView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    laidOut(width()).drawContents(&painter);
}

bool ProseView::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        compose();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), explanationAt(help->pos()), window());
    return true;
}

void ProseView::compose()
{
    const double em = fontInfo().pixelSize() * m_size;
    const QFont base = sizedFont(em, m_weight);
    m_document->clear();
    m_document->setDefaultFont(base);
    m_document->setIndentWidth(1.1 * em);
    QTextCursor cursor(m_document);
    for (const LessonProse::Paragraph& paragraph : m_prose.paragraphs) {
        const bool isFirst = &paragraph == m_prose.paragraphs.data();
        QTextBlockFormat block;
        // Fixed, so that a word in another font does not space its line out.
        block.setLineHeight(std::ceil(1.36 * em), QTextBlockFormat::FixedHeight);
        block.setTopMargin(isFirst ? 0 : (paragraph.isBullet ? 0.25 : 0.55) * em);
        isFirst ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
        cursor.setBlockCharFormat(formatOf({}, base));
        if (paragraph.isBullet)
            cursor.createList(QTextListFormat::ListDisc);
        for (const LessonProse::Piece& piece : paragraph.pieces)
            cursor.insertText(piece.text, formatOf(piece, base));
    }
    update();
}

QTextCharFormat ProseView::formatOf(const LessonProse::Piece& piece, const QFont& font) const
{
    QTextCharFormat format;
    format.setFont(piece.style == LessonProse::Code ? codeFont(font) : font);
    format.setForeground(theme().*m_ink);
    // Chinese fonts seldom have a weight between normal and bold.
    if (piece.style == LessonProse::Strong || piece.measurement)
        format.setFontWeight(QFont::Bold);
    if (piece.measurement) {
        format.setForeground(theme().accent);
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setToolTip(explainMeasurement(*piece.measurement));
    }
    return format;
}

QTextDocument& ProseView::laidOut(int width) const
{
    if (qRound(m_document->textWidth()) != width)
        m_document->setTextWidth(width);
    return *m_document;
}

} // namespace workset
