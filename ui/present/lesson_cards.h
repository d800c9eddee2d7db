#pragma once

#include "ui/lab/chart_drawing.h"
#include "ui/lessons/page_view.h"
#include "ui/present/stage_part.h"

#include <QScrollArea>

// The parts of a lesson's page, on the stage.
namespace workset {

/// The words, in the largest type at which they fit. Those that fit at no readable size are shown a screen at a time.
class WordsCard : public StagePart {
    Q_OBJECT
public:
    explicit WordsCard(QWidget* stage);

    /// Takes effect when the card is next placed.
    void setPage(const LessonPage& page);
    bool hasMore() const;
    /// A screen on or back. False if there is none.
    bool turn(int by);

signals:
    void chosen(int option);

protected:
    void paint(QPainter& painter) const override;
    void placed() override;

private:
    bool fitsBetween(int largest, int smallest);
    void showPage(const LessonPage& page);

    LessonPage m_page;
    bool m_isNewPage = true;
    QScrollArea* m_scroll;
    PageView* m_view;
};

class ComparisonCard : public StagePart {
    Q_OBJECT
public:
    explicit ComparisonCard(QWidget* stage);

    void setComparisons(const std::vector<PageComparison>& comparisons);
    /// With type of this size.
    double heightFor(int size) const;

protected:
    void paint(QPainter& painter) const override { paintCard(painter); }
    void placed() override;

private:
    ComparisonView* m_view;
};

class ChartCard : public StagePart {
    Q_OBJECT
public:
    explicit ChartCard(QWidget* stage);

    void setResult(const LabResult& result);

protected:
    void paint(QPainter& painter) const override;

private:
    ChartSource m_source;
};

} // namespace workset
