#pragma once

#include "tests/ui/window_driver.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/present/stage_view.h"

namespace workset::testing {

/// The real window with its stage, used by keys and read as a screen reader would.
class StageDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    LessonPlayer& player() const { return *window->findChild<LessonPlayer*>(); }
    LessonPanel& panel() const { return *window->findChild<LessonPanel*>(); }
    StageView* stage() const { return window->findChild<StageView*>(); }

    void present(QSize screen = {1280, 720}) const
    {
        press(Qt::Key_F11);
        if (!stage())
            qFatal("F11 did not open the stage");
        stage()->setWindowState(Qt::WindowNoState);
        stage()->resize(screen);
        std::ignore = QTest::qWaitFor([&] { return stage()->size() == screen; });
        settle();
    }
    void openLesson(const QString& nameOrPath) const
    {
        player().open(nameOrPath);
        settle();
    }
    /// On the stage.
    void hit(Qt::Key key) const
    {
        QTest::keyClick(stage(), key);
        settle();
    }
    void settle() const
    {
        std::ignore = QTest::qWaitFor([&] { return !player().isBusy() && (!stage() || stage()->isSettled()); }, 120000);
    }

    /// What a part of the stage, or of the lesson's panel, says. Empty if it cannot be seen.
    QString onStage(const QString& part) const { return spoken(stage()->findChild<QWidget*>(part)); }
    QString inPanel(const QString& part) const { return spoken(panel().findChild<QWidget*>(part)); }

private:
    static QString spoken(const QWidget* part)
    {
        return part && part->isVisible() ? QString(part->accessibleName() + u'\n' + part->accessibleDescription())
                                         : QString();
    }
};

} // namespace workset::testing
