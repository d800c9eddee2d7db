#include "ui/present/lesson_cards.h"

#include "core/base/tr.h"

#include <QScrollBar>

namespace workset {

WordsCard::WordsCard(QWidget* stage)
    : StagePart(stage, "stageWords", Tr::tr("Lesson")), m_scroll(new QScrollArea(this)), m_view(new PageView)
{
    m_scroll->setWidget(m_view);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_view->setAutoFillBackground(false);
    connect(m_view, &PageView::chosen, this, &WordsCard::chosen);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { update(); });
}

void WordsCard::setPage(const LessonPage& page)
{
    m_isNewPage = m_isNewPage || page.isRevealed != m_page.isRevealed || page.text.plain() != m_page.text.plain();
    m_page = page;
    // The stage shows these elsewhere, and the notes are not for the class.
    m_page.title.clear();
    m_page.comparisons.clear();
    m_page.chart.reset();
    m_page.notes = {};
}

bool WordsCard::hasMore() const
{
    return m_scroll->verticalScrollBar()->value() < m_scroll->verticalScrollBar()->maximum();
}

bool WordsCard::turn(int by)
{
    QScrollBar* bar = m_scroll->verticalScrollBar();
    const int before = bar->value();
    bar->setValue(before + by * m_scroll->height() * 4 / 5);
    return bar->value() != before;
}

void WordsCard::paint(QPainter& painter) const
{
    paintCard(painter);
    if (!hasMore())
        return;
    painter.translate(area().center().x(), area().bottom() - 10);
    painter.scale(2.6, 2.6);
    paintChevron(painter, {}, true, theme().accent);
}

void WordsCard::placed()
{
    constexpr int comfortable = 25;
    const bool isWide = area().width() > 900;
    const int largest = isWide ? 34 : 28;
    m_scroll->setGeometry(zoomed(cardContents().adjusted(isWide ? 40 : 4, isWide ? 20 : 4, isWide ? -40 : -4, -6)));
    // What was read before the reveal makes way for it.
    LessonPage page = m_page;
    showPage(page);
    if (page.isRevealed && !page.reveal.isEmpty() && !fitsBetween(largest, comfortable)) {
        page.text = {};
        showPage(page);
    }
    fitsBetween(largest, stage_type::body - 1);
    m_view->resize(m_scroll->width(), m_view->heightForWidth(m_scroll->width()));
    if (std::exchange(m_isNewPage, false))
        m_scroll->verticalScrollBar()->setValue(0);
}

/// Leaves the type at the largest size that fits, or else at the smallest.
bool WordsCard::fitsBetween(int largest, int smallest)
{
    for (int size = largest; size >= smallest; --size) {
        m_view->setFont(sizedFont(size * zoom()));
        if (m_view->heightForWidth(m_scroll->width()) <= m_scroll->height())
            return true;
    }
    return false;
}

void WordsCard::showPage(const LessonPage& page)
{
    m_view->setPage(page);
    // The keyboard stays with the stage.
    for (QWidget* option : m_view->findChildren<OptionButton*>())
        option->setFocusPolicy(Qt::NoFocus);
}

ComparisonCard::ComparisonCard(QWidget* stage)
    : StagePart(stage, "stageComparisons", Tr::tr("The runs compared")), m_view(new ComparisonView(this))
{}

void ComparisonCard::setComparisons(const std::vector<PageComparison>& comparisons)
{
    m_view->setComparisons(comparisons);
    setAccessibleDescription(m_view->accessibleDescription());
}

double ComparisonCard::heightFor(int size) const
{
    return m_view->heightInEms() * size + 24;
}

void ComparisonCard::placed()
{
    constexpr double largest = 28;
    const QRectF room = cardContents();
    const double size = std::min(largest, room.height() / std::max(1.0, m_view->heightInEms()));
    m_view->setFont(sizedFont(std::floor(size * zoom() + 0.1)));
    m_view->setGeometry(zoomed(room.adjusted(0, (room.height() - size * m_view->heightInEms()) / 2, 0, 0)));
}

ChartCard::ChartCard(QWidget* stage) : StagePart(stage, "stageChart", {}) {}

void ChartCard::setResult(const LabResult& result)
{
    m_source = {result, 0};
    setAccessibleName(Tr::tr("Chart: %1").arg(m_source.chart.title));
    setAccessibleDescription(result.verdict);
    update();
}

void ChartCard::paint(QPainter& painter) const
{
    paintCard(painter);
    ChartDrawing(m_source, area().size(), stage_type::small + 1).paint(painter);
}

} // namespace workset
