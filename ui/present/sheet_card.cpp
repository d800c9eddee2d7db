#include "ui/present/sheet_card.h"

#include "core/base/tr.h"
#include "ui/viewer/text_view.h"

#include <QScrollBar>

namespace workset {
namespace {

constexpr double sheetHeading = 38;
constexpr double sheetLine = 33;
constexpr double sheetDetail = 24;

QFont fontOfRow(const SheetRow& row)
{
    const QFont font = sizedFont(stage_type::body, row.isCurrent ? QFont::DemiBold : QFont::Normal);
    return row.isCode ? codeFont(font) : font;
}

double detailedHeight(const SheetRow& row)
{
    return sheetLine + (row.detail.isEmpty() ? 0 : sheetDetail);
}

double marksWidth(const SheetRow& row)
{
    return (row.isIndented ? 26 : 0) + (row.badge ? 32 : 0) + (row.kind ? 26 : 0);
}

} // namespace

SheetCard::SheetCard(QWidget* stage, const QString& name) : StagePart(stage, name, {}), m_text(new TextView(this))
{
    m_text->setFocusPolicy(Qt::NoFocus);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->hide();
}

void SheetCard::setSheet(Sheet sheet)
{
    m_sheet = std::move(sheet);
    setAccessibleName(m_sheet.heading);
    setAccessibleDescription(m_sheet.plain());
    m_text->setAccessibleName(m_sheet.heading);
    m_text->setVisible(m_sheet.document.has_value());
    if (isVisible())
        placed();
    update();
}

double SheetCard::wantedHeight(double width) const
{
    const double inner = width - 2 * cardPadding.x();
    double height = 2 * cardPadding.y() + sheetHeading + 8 +
                    wrappedHeight(m_sheet.lead, sizedFont(stage_type::body, QFont::DemiBold), inner) +
                    wrappedHeight(m_sheet.body, sizedFont(stage_type::body), inner);
    for (const SheetRow& row : m_sheet.rows)
        height += detailedHeight(row);
    if (m_sheet.document) {
        constexpr qsizetype moreThanFits = 2000;
        height += wrappedHeight(QString::fromUtf8(m_sheet.document->text.left(moreThanFits)),
                                codeFont(sizedFont(stage_type::body)), inner * 0.85) *
                  1.2;
    }
    return height;
}

void SheetCard::scrollText(int by)
{
    QScrollBar* bar = m_text->verticalScrollBar();
    bar->setValue(bar->value() + by * std::max(1, bar->pageStep() * 3 / 4));
}

/// The text is set only now, so that its marked lines are scrolled to at their real size.
void SheetCard::placed()
{
    m_text->setFont(sizedFont(stage_type::body * zoom()));
    m_text->setGeometry(zoomed(cardContents().adjusted(-8, sheetHeading, 10, 0)));
    m_text->setDocument(m_sheet.document.value_or(TextDocument()));
}

void SheetCard::paint(QPainter& painter) const
{
    const Theme& colours = theme();
    QRectF room = paintCard(painter);
    const QRectF top(room.topLeft(), QSizeF(room.width(), sheetHeading - 4));
    const double note = paintText(painter, top.adjusted(room.width() / 2, 0, 0, 0), m_sheet.note,
                                  sizedFont(stage_type::small), colours.muted, Qt::AlignRight);
    paintText(painter, top.adjusted(0, 0, -note - 16, 0), m_sheet.heading,
              sizedFont(stage_type::heading, QFont::DemiBold), colours.text);
    room.setTop(room.top() + sheetHeading);

    const double forRows = sheetLine * double(std::min<size_t>(m_sheet.rows.size(), 3));
    const auto say = [&](const QString& text, QFont::Weight weight, const QColor& ink) {
        const QRectF share(room.topLeft(), QSizeF(room.width(), std::max(sheetLine, room.height() - forRows)));
        const double used = paintWrapped(painter, share & room, text, sizedFont(stage_type::body, weight), ink);
        room.setTop(room.top() + (used > 0 ? used + 4 : 0));
    };
    say(m_sheet.lead, QFont::DemiBold, colours.*m_sheet.leadInk);
    say(m_sheet.body, QFont::Normal, colours.text);
    paintRows(painter, room.adjusted(0, 0, 0, 4));
}

SheetCard::Columns SheetCard::columnsFor(double width) const
{
    double titles = 0;
    double values = 0;
    for (const SheetRow& row : m_sheet.rows) {
        if (row.share || row.window)
            titles = std::max(titles, marksWidth(row) + widthOf(row.title, fontOfRow(row)));
        if (!row.value.isEmpty())
            values = std::max(values, widthOf(row.value, sizedFont(stage_type::body, QFont::DemiBold)) + 14);
    }
    return {std::min(titles, width * (m_sheet.scrolls ? 0.36 : 0.56)) + 14, width - values};
}

void SheetCard::paintRows(QPainter& painter, const QRectF& room) const
{
    const std::span rows(m_sheet.rows);
    if (rows.empty() || room.height() < sheetLine)
        return;
    // Details are worth the loss of some rows, but not of most.
    double detailed = rows.size() > 4 ? sheetDetail : 0;
    for (const SheetRow& row : rows.first(std::min<size_t>(rows.size(), 4)))
        detailed += detailedHeight(row);
    const bool showsDetails = detailed <= room.height();

    const auto fitting = qint64(room.height() / sheetLine);
    const qint64 current = std::ranges::find(rows, true, &SheetRow::isCurrent) - rows.begin();
    const qint64 latest = std::max<qint64>(0, std::ssize(rows) - fitting);
    const Columns columns = columnsFor(room.width());
    QRectF rect(room.topLeft(), QSizeF(room.width(), 0));
    const auto first = size_t(m_sheet.scrolls ? std::clamp<qint64>(current - fitting / 2, 0, latest) : 0);
    if (first > 0)
        paintText(painter, QRectF(room.left(), room.top() - sheetHeading, room.width(), sheetHeading - 4),
                  Tr::tr("↑ more above"), sizedFont(stage_type::small), theme().muted, Qt::AlignHCenter);
    const size_t all = rows.size() + m_sheet.unlisted;
    for (size_t i = first; i < all; ++i) {
        const bool isListed = i < rows.size();
        rect = {rect.bottomLeft(),
                QSizeF(room.width(), isListed && showsDetails ? detailedHeight(rows[i]) : sheetLine)};
        const double kept = m_sheet.scrolls || i + 1 == all ? 0 : sheetDetail;
        if (!isListed || rect.bottom() + kept > room.bottom()) {
            if (!m_sheet.scrolls)
                paintText(painter, QRectF(rect.topLeft(), QSizeF(rect.width(), sheetDetail)),
                          Tr::tr("and %Ln more", nullptr, int(all - i)), sizedFont(stage_type::small), theme().muted);
            return;
        }
        paintRow(painter, rect, rows[i], columns);
    }
}

void SheetCard::paintRow(QPainter& painter, const QRectF& rect, const SheetRow& row, const Columns& columns) const
{
    const Theme& colours = theme();
    if (row.isCurrent)
        fillRounded(painter, rect.adjusted(-10, 0, 10, 0), 8, colours.tint(colours.accent, 0.16));
    const QRectF line(rect.topLeft(), QSizeF(rect.width(), sheetLine));
    const double middle = line.center().y();
    const double start = line.left() + marksWidth(row);
    if (row.badge)
        paintBadge(painter, {start - (row.kind ? 47 : 21), middle}, 11, *row.badge);
    if (row.kind)
        fillRounded(painter, QRectF(start - 26, middle - 8, 16, 16), 4, colours.of(*row.kind));
    if (row.isIndented && row.window)
        painter.fillRect(QRectF(line.left() + 10, line.top(), 3, line.height()), colours.of(BlockKind::Summary));

    const bool hasBar = row.share || row.window;
    const double end = line.left() + (hasBar ? columns.bar - 12 : row.value.isEmpty() ? line.width() : columns.value);
    paintText(painter, QRectF(start, line.top(), end - start, sheetLine), row.title, fontOfRow(row), colours.text);
    paintText(painter, line, row.value, sizedFont(stage_type::body, QFont::DemiBold), colours.text, Qt::AlignRight);
    if (rect.height() > sheetLine)
        paintText(painter, QRectF(start, line.bottom() - 4, line.right() - start, sheetDetail), row.detail,
                  sizedFont(stage_type::small), colours.muted);

    const QRectF bar(line.left() + columns.bar, middle - 10, columns.value - columns.bar, 20);
    if (row.share.value_or(0) > 0)
        fillRounded(painter, QRectF(bar.topLeft(), QSizeF(std::max(2.0, bar.width() * *row.share), bar.height())), 4,
                    row.kind ? colours.of(*row.kind) : colours.tint(colours.accent, 0.85));
    if (row.window) {
        constexpr double enlarged = 1.5;
        painter.save();
        painter.translate(bar.topLeft() - QPointF(0, 3));
        painter.scale(enlarged, enlarged);
        row.window->paint(painter, QRectF(0, 0, bar.width() / enlarged, 18),
                          {.pixelsPerToken = bar.width() / enlarged / double(m_sheet.scale),
                           .faded = row.isIndented,
                           .outlined = m_sheet.outlined});
        painter.restore();
    }
}

} // namespace workset
