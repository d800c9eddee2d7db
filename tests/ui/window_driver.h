#pragma once

#include "core/base/user_files.h"
#include "tests/support/testing.h"
#include "ui/kit/linked_text.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/panels/context_map.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLineEdit>

namespace workset::testing {

/// Waits longer than QTRY_VERIFY, for sanitizers and busy machines.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30000)
#define EVENTUALLY_CONTAINS(text, part)                                                                                \
    do {                                                                                                               \
        std::ignore = QTest::qWaitFor([&] { return (text).contains(part); }, 30000);                                   \
        VERIFY_CONTAINS(text, part);                                                                                   \
    } while (false)

/// The real window, and the means to use it as a person would.
class WindowDriver {
public:
    /// With `keepsSettings` false it is a first launch, but for a pace without waits.
    explicit WindowDriver(const QString& path, bool keepsSettings = false)
    {
        if (!keepsSettings) {
            QDir(configPath({})).removeRecursively();
            Preferences().setPace(0);
        }
        window = MainWindow::create();
        window->setWindowState(Qt::WindowNoState);
        window->resize(1280, 700);
        window->show();
        activate();
        controller().open(path);
        std::ignore = QTest::qWaitFor([&] { return isOpen() || !banner().isEmpty(); }, 30000);
    }

    Controller& controller() const { return window->controller(); }
    Selection& selection() const { return controller().selection(); }
    const Trace& trace() const { return selection().trace(); }

    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) const
    {
        Widget* found = (dialog() ? static_cast<QWidget*>(dialog()) : window.get())->template findChild<Widget*>(name);
        if (!found)
            qFatal("the window has nothing named “%s”", qUtf8Printable(name));
        return *found;
    }
    QString label(const QString& name) const { return window->findChild<LineLabel*>(name)->text(); }
    RowList& list(const QString& panel) const { return *window->findChild<Panel*>(panel)->findChild<RowList*>(); }
    QString reply() const { return window->findChild<LinkedText*>("replyText")->toPlainText(); }
    QString banner() const { return window->findChild<Banner*>()->message(); }
    QString mapText() const { return window->findChild<ContextMap*>()->rowTexts().join(u'\n'); }
    QDialog* dialog() const { return qobject_cast<QDialog*>(QApplication::activeModalWidget()); }

    /// Calls made on the branch, without the preview.
    int callsMade() const
    {
        return int(std::ranges::count_if(selection().calls(),
                                         [&](CallId id) { return trace().calls[id].status != CallStatus::Preview; }));
    }
    bool isStillAfter(int calls) const { return !selection().run().isMoving && callsMade() == calls; }
    bool hasEnded(Rule outcome = Rule::Answered) const
    {
        return !selection().run().isMoving && trace().outcomeOf(selection().run().branch).rule == outcome;
    }
    QString firstFileAnswered() const
    {
        return selection().overview().answer.value_or(workset::Answer()).files().value(0);
    }

    void click(const QString& name) const { QTest::mouseClick(&find(name), Qt::LeftButton); }
    /// To whatever has the keyboard.
    void press(const QKeySequence& keys) const
    {
        activate();
        QTest::keySequence(QApplication::focusWidget(), keys);
    }
    void type(const QString& text) const
    {
        activate();
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    std::unique_ptr<MainWindow> window;

private:
    /// A demo's task reaches the preview a moment after its files.
    bool isOpen() const
    {
        return selection().call() && (selection().run().isRecording() || trace().task() == controller().task());
    }

    /// There is no window manager to do it.
    void activate() const
    {
        QWidget* top = dialog() ? static_cast<QWidget*>(dialog()) : window.get();
        top->activateWindow();
        std::ignore = QTest::qWaitFor([&] { return QApplication::activeWindow() == top; });
    }
};

} // namespace workset::testing
