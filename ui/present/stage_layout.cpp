#include "ui/lessons/lesson_player.h"
#include "ui/present/stage_view.h"

namespace workset {
namespace {

constexpr QSizeF smallestStage(1280, 720);
constexpr double stageMargin = 32;
constexpr double cardGap = 12;
/// A heading and three rows.
constexpr double leastSheet = 170;

QRectF takeTop(QRectF& room, double height)
{
    const QRectF taken(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(taken.bottom() + cardGap);
    return taken;
}

QRectF takeBottom(QRectF& room, double height)
{
    const QRectF taken(room.left(), room.bottom() - height, room.width(), height);
    room.setBottom(taken.top() - cardGap);
    return taken;
}

QRectF takeLeft(QRectF& room, double share)
{
    const QRectF taken(room.topLeft(), QSizeF((room.width() - cardGap) * share, room.height()));
    room.setLeft(taken.right() + cardGap);
    return taken;
}

/// It needs more than the few lines that stand beside the window's bar.
bool isRoomy(SheetTopic topic)
{
    return topic != SheetTopic::Reply && topic != SheetTopic::Moves && topic != SheetTopic::Tokens;
}

} // namespace

void StageView::arrange()
{
    const double zoom = std::min(width() / smallestStage.width(), height() / smallestStage.height());
    if (zoom <= 0)
        return;
    QRectF room = QRectF(0, 0, width() / zoom, height() / zoom).adjusted(stageMargin, 12, -stageMargin, -6);
    const QRectF footer = takeBottom(room, 32);
    room.setBottom(footer.top() - 6);
    Placing placing;
    if (m_cover == Cover::Keys || m_cover == Cover::Lessons) {
        placing = {{m_list, room.adjusted(0, 12, 0, 0)}};
    } else if (m_cover == Cover::None) {
        const QRectF header = takeTop(room, 72);
        room.setTop(header.bottom() + 6);
        placing = m_player.isOpen() ? placingOfLesson(room) : placingOfRun(room);
        placing.emplace_back(m_header, header);
    }
    if (!isBlank())
        placing.emplace_back(m_footer, footer);

    if (m_player.isOpen()) {
        const LessonPage& page = m_player.page();
        m_words->setPage(page);
        if (page.chart && !page.chart->charts.empty())
            m_chart->setResult(*page.chart);
    }
    const bool isPointedAt = !m_chosenTopic && topicOfLesson();
    m_figures->setFramed(isPointedAt && topic() == SheetTopic::Tokens);
    m_detail->setFramed(isPointedAt && topic() != SheetTopic::Tokens);
    for (StagePart* part : findChildren<StagePart*>()) {
        const auto found = std::ranges::find(placing, part, &Placing::value_type::first);
        found == placing.end() ? part->hide() : part->place(found->second, zoom);
    }
    showEdges();
}

StageView::Placing StageView::placingOfRun(QRectF room) const
{
    if (!showsRun())
        return {};
    Placing placing{{m_figures, takeBottom(room, FiguresRow::heightFor(room.width()))}};
    if (topic() != SheetTopic::Map && topic() != SheetTopic::Block)
        placing.emplace_back(m_window, takeTop(room, WindowCard::fullHeight));
    if (!isRoomy(topic()))
        placing.emplace_back(m_moves, takeLeft(room, 0.5));
    placing.emplace_back(m_detail, room);
    return placing;
}

/// The words stand at the left. At the right, what the step talks about comes first, and the rest gets what is over.
StageView::Placing StageView::placingOfLesson(QRectF room) const
{
    const LessonPage& page = m_player.page();
    const bool hasChart = page.chart && !page.chart->charts.empty();
    const bool hasComparisons = !page.comparisons.empty();
    m_comparisons->setComparisons(page.comparisons);
    if (!hasChart && !hasComparisons && !showsRun())
        return {{m_words, room}};

    Placing placing{{m_words, takeLeft(room, 0.46)}};
    if (hasComparisons) {
        const double wanted = m_comparisons->heightFor(stage_type::body);
        const bool isAlone = (!hasChart && !showsRun()) || room.height() - wanted - cardGap < leastSheet;
        placing.emplace_back(m_comparisons, takeTop(room, isAlone ? room.height() : wanted));
        if (isAlone)
            return placing;
    }
    if (hasChart && !m_chosenTopic) {
        placing.emplace_back(m_chart, room);
        return placing;
    }
    const double figures = FiguresRow::heightFor(room.width());
    const bool wantsFigures = topic() == SheetTopic::Tokens;
    if (wantsFigures)
        placing.emplace_back(m_figures, takeBottom(room, figures));
    const double wanted = std::max(leastSheet, m_detail->wantedHeight(room.width()));
    const double needed = wantsFigures ? -cardGap : topic() == SheetTopic::Block ? wanted : std::min(wanted, 280.0);
    if (room.height() - WindowCard::fullHeight - cardGap >= needed)
        placing.emplace_back(m_window, takeTop(room, WindowCard::fullHeight));
    if (!wantsFigures && room.height() - figures - cardGap >= wanted)
        placing.emplace_back(m_figures, takeBottom(room, figures));
    if (room.height() >= leastSheet)
        placing.emplace_back(m_detail, room);
    return placing;
}

} // namespace workset
