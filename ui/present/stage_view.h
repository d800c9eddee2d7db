#pragma once

#include "ui/present/figures_row.h"
#include "ui/present/key_list.h"
#include "ui/present/lesson_cards.h"
#include "ui/present/run_remote.h"
#include "ui/present/sheet_card.h"
#include "ui/present/stage_edges.h"
#include "ui/present/window_card.h"

#include <QTimer>

namespace workset {

class LessonPlayer;

/// The full-screen view for a room: the open lesson, or else the selected call. It deletes itself when closed.
class StageView : public QWidget {
    Q_OBJECT
public:
    StageView(Controller& controller, LessonPlayer& player, QWidget* window);

    /// On another screen than the window's if there is one, so that the window stays with the speaker.
    void present();
    bool isBlank() const { return m_cover == Cover::Blank; }
    /// Whether what is shown has caught up with the selection.
    bool isSettled() const { return !m_job.isBusy() && !m_detailJob.isBusy() && !m_refresh.isActive(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// What hides the cards.
    enum class Cover : quint8 { None, Blank, Keys, Lessons };
    struct Frame {
        WindowPicture picture;
        BlockId outlined;
        FourFigures figures;
        Sheet moves;
        /// None where it comes later, by itself.
        std::optional<Sheet> detail;
    };
    using Placing = std::vector<std::pair<StagePart*, QRectF>>;

    void showOn(QScreen* screen);
    void refresh();
    void followLesson();
    void showFrame(const Frame& frame);
    void showEdges();
    void showProblem(const QString& message);
    void setCover(Cover cover);
    bool showsRun() const;
    SheetTopic topic() const;
    /// That of the panel which the lesson's step points at.
    std::optional<SheetTopic> topicOfLesson() const;

    // In stage_layout.cpp.
    void arrange();
    Placing placingOfRun(QRectF room) const;
    Placing placingOfLesson(QRectF room) const;

    // In stage_keys.cpp.
    void go(int by);
    void command(const QKeyEvent& event);
    void chooseDigit(int index);
    void moveToNextScreen();
    void listKeys();
    void listLessons();

    Controller& m_controller;
    Selection& m_selection;
    LessonPlayer& m_player;
    RunRemote* m_remote;
    StageHeader* m_header;
    WindowCard* m_window;
    SheetCard* m_moves;
    SheetCard* m_detail;
    FiguresRow* m_figures;
    WordsCard* m_words;
    ComparisonCard* m_comparisons;
    ChartCard* m_chart;
    StageFooter* m_footer;
    KeyList* m_list;

    Cover m_cover = Cover::None;
    /// What the speaker asked for. In a lesson it lasts until the next page.
    std::optional<SheetTopic> m_chosenTopic;
    QString m_problem;
    QStringList m_listedLessons;
    QTimer m_refresh;
    LatestJob<Frame> m_job;
    LatestJob<Sheet> m_detailJob;
};

} // namespace workset
