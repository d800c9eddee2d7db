#pragma once

#include "ui/state/controller.h"

namespace workset {

/// Makes a run go like slides: forward shows the next call, and in a live run makes it first.
class RunRemote : public QObject {
    Q_OBJECT
public:
    RunRemote(Controller& controller, QObject* parent);

    /// The selected call, or while the one after it is being answered, the last that was.
    CallId shownCall() const;
    /// The branch's calls without the preview.
    std::span<const CallId> madeCalls() const;
    bool isLive() const { return m_selection.run().workspace.has_value(); }
    /// No call has been made after the selected one.
    bool isAtEnd() const;
    /// What going forward will do, or why it cannot.
    QString hint() const;

    void forward();
    void back() { m_selection.stepCall(-1); }
    void goToFirst();
    void goToLast();
    /// These need a live run.
    void toggle();
    void runOrPause();
    void restart();

signals:
    void refused(const QString& why);

private:
    bool canMove() const;
    bool demandLiveRun();
    void followRun();

    Controller& m_controller;
    Selection& m_selection;
    /// Where in the branch the call that was asked for will stand.
    std::optional<size_t> m_awaited;
    /// The runner has not been heard from since, so a second press would be taken for a first.
    bool m_hasJustAsked = false;
};

} // namespace workset
