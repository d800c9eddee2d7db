#include "ui/lessons/page_view.h"

#include "core/base/tr.h"
#include "ui/lab/chart_view.h"
#include "ui/lessons/large_type.h"

#include <QEvent>

namespace workset {

PageView::PageView()
    : m_title(new ProseView(this, "stepTitle", 1.25, QFont::Bold)), m_text(new ProseView(this, "stepText")),
      m_chart(new ChartView), m_question(new ProseView(this, "question", 1, QFont::Bold)),
      m_verdict(new ProseView(this, "verdict", 1, QFont::Bold)), m_reveal(new ProseView(this, "reveal")),
      m_comparisons(new ComparisonView(this)),
      m_bases(new ProseView(this, "bases", 0.76, QFont::Normal, &Theme::muted)),
      m_notesHeading(new ProseView(this, "notesHeading", 0.86, QFont::Bold, &Theme::muted)),
      m_notes(new ProseView(this, "teachersNotes", 0.93))
{
    setAccessibleName(Tr::tr("The lesson's step"));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    m_chart->setParent(this);
    m_chart->setFont(smallFont());
    m_chart->hide();
    connect(m_chart, &ChartView::failed, this, &PageView::failed);
}

void PageView::setPage(const LessonPage& page)
{
    m_title->setProse(proseOf(page.title));
    m_text->setProse(page.text);
    const bool hasChart = page.chart && !page.chart->charts.empty();
    if (hasChart)
        m_chart->setSource({*page.chart, 0});
    m_chart->setVisible(hasChart);
    m_question->setProse(page.question);
    showOptions(page);
    m_verdict->setProse(proseOf(page.verdict()));
    m_reveal->setProse(page.reveal);
    m_comparisons->setComparisons(page.comparisons);
    m_bases->setProse(proseOf(page.bases()));
    m_notesHeading->setProse(proseOf(page.notes.isEmpty() ? QString() : Tr::tr("For the teacher")));
    m_notes->setProse(page.notes);
    arrange();
    updateGeometry();
}

int PageView::heightForWidth(int width) const
{
    const Placing places = placing(width);
    const int frame = m_notes->isHidden() ? 2 : fontInfo().pixelSize();
    return places.empty() ? 0 : places.back().second.bottom() + frame;
}

int PageView::topOfOutcome() const
{
    if (!m_chart->isHidden())
        return m_chart->y();
    return !m_question->isHidden() ? m_question->y() : !m_reveal->isHidden() ? m_reveal->y() : m_comparisons->y();
}

void PageView::paintEvent(QPaintEvent*)
{
    const double em = fontInfo().pixelSize();
    const Theme& colours = theme();
    QPainter painter(this);
    if (!m_reveal->isHidden()) {
        const QRectF rule(0, m_reveal->y() + 0.1 * em, 0.2 * em, m_reveal->height() - 0.1 * em);
        fillRounded(painter, rule, 0.1 * em, colours.accent);
    }
    if (!m_notes->isHidden()) {
        const QRectF notes = m_notesHeading->geometry() | m_notes->geometry();
        fillRounded(painter, notes.adjusted(-0.7 * em, -0.5 * em, 0.7 * em, 0.6 * em), 0.45 * em,
                    colours.tint(colours.cacheWrite, 0.18));
    }
}

bool PageView::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        arrange();
    return handled;
}

PageView::Placing PageView::placing(int width) const
{
    const double em = fontInfo().pixelSize();
    Placing places;
    const auto place = [&](QWidget* part, double gap, double left = 0, double right = 0) {
        if (part->isHidden())
            return;
        const int top = places.empty() ? 0 : places.back().second.bottom() + qRound(gap * em);
        const int wide = width - qRound((left + right) * em);
        places.emplace_back(part, QRect(qRound(left * em), top, wide,
                                        part == m_chart ? part->minimumHeight() : part->heightForWidth(wide)));
    };
    place(m_title, 0);
    place(m_text, 0.5);
    place(m_chart, 0.7);
    place(m_question, 0.7);
    for (OptionButton* option : m_options)
        place(option, option == m_options.front() ? 0.5 : 0.35);
    place(m_verdict, 0.6);
    place(m_reveal, 0.6, 0.75);
    place(m_comparisons, 0.8);
    place(m_bases, 0.6);
    place(m_notesHeading, 1.4, 0.7, 0.7);
    place(m_notes, 0.2, 0.7, 0.7);
    return places;
}

void PageView::arrange()
{
    for (const auto& [part, rect] : placing(width()))
        part->setGeometry(rect);
    update();
}

/// The buttons are kept from page to page, so that choosing one leaves the keyboard on it.
void PageView::showOptions(const LessonPage& page)
{
    while (m_options.size() < page.options.size()) {
        const int index = int(m_options.size());
        auto* option = new OptionButton(this, index);
        setTabOrder(m_options.empty() ? static_cast<QWidget*>(m_chart) : m_options.back(), option);
        m_options.push_back(option);
        connect(option, &OptionButton::clicked, this, [this, index] { emit chosen(index); });
    }
    for (size_t i = 0; i < m_options.size(); ++i) {
        if (i < page.options.size())
            m_options[i]->setPage(page);
        m_options[i]->setVisible(i < page.options.size());
    }
}

} // namespace workset
