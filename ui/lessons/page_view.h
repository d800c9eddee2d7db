#pragma once

#include "ui/lessons/comparison_view.h"
#include "ui/lessons/option_button.h"
#include "ui/lessons/prose_view.h"

namespace workset {

class ChartView;

/// A lesson's page as a column, sized by its font. What the page lacks takes no room, so a view that shows a part
/// elsewhere leaves it out of the page that it gives.
class PageView : public QWidget {
    Q_OBJECT
public:
    PageView();

    void setPage(const LessonPage& page);
    int heightForWidth(int width) const override;
    /// Where the question starts, or without one what was revealed.
    int topOfOutcome() const;

signals:
    void chosen(int option);
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    using Placing = std::vector<std::pair<QWidget*, QRect>>;

    Placing placing(int width) const;
    void arrange();
    void showOptions(const LessonPage& page);

    ProseView* m_title;
    ProseView* m_text;
    ChartView* m_chart;
    ProseView* m_question;
    std::vector<OptionButton*> m_options;
    ProseView* m_verdict;
    ProseView* m_reveal;
    ComparisonView* m_comparisons;
    ProseView* m_bases;
    ProseView* m_notesHeading;
    ProseView* m_notes;
};

} // namespace workset
