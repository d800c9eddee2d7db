#pragma once

#include "core/tools/access.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <memory>

namespace workset {

/// How far some long work has come. Without a total, that is not known.
struct WorkProgress {
    QString what;
    qint64 done = 0;
    qint64 total = 0;
};

/// Brings workers' questions and progress to the GUI thread. A worker waits for its answer; the GUI thread never waits.
class FrontDesk : public QObject {
    Q_OBJECT
public:
    FrontDesk();
    /// Answers no to whoever still waits.
    ~FrontDesk() override;

    /// For any thread but the GUI's, where the answer is no. It may outlive the desk.
    Access access() const;

    /// Questions are put one at a time, in order.
    std::optional<ConsentRequest> question() const;
    void answer(bool agrees);
    /// `what` is empty while nothing is under way.
    const WorkProgress& progress() const { return m_progress; }
    void clearProgress();

signals:
    /// Another question is due, or none is.
    void questionChanged();
    void progressChanged();

private:
    struct Question;
    struct Hatch;

    void dropSettled();
    void showProgress();

    std::shared_ptr<Hatch> m_hatch;
    std::deque<std::shared_ptr<Question>> m_questions;
    WorkProgress m_progress;
    QTimer m_silence;
};

} // namespace workset
