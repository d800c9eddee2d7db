#pragma once

#include "ui/kit/panel.h"
#include "ui/lessons/lesson_player.h"
#include "ui/lessons/page_view.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

namespace workset {

/// The open lesson, beside the panels that show its runs.
class LessonPanel : public Panel {
    Q_OBJECT
public:
    explicit LessonPanel(LessonPlayer& player);

signals:
    void presentingRequested();
    void failed(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* buttonRow();
    void refresh();
    void scrollToNews();
    /// At the end, it closes the lesson.
    void goOn();

    LessonPlayer& m_player;
    QWidget* m_steps;
    QScrollArea* m_scroll;
    PageView* m_page;
    LineLabel* m_status;
    QCheckBox* m_notes;
    QPushButton* m_back;
    QPushButton* m_next;
    /// The step last shown, and whether it was revealed.
    std::pair<int, bool> m_shown{-1, false};
};

} // namespace workset
