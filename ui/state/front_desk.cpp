#include "ui/state/front_desk.h"

#include "core/base/phrasebook.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace workset {

struct FrontDesk::Question {
    ConsentRequest request;
    bool isSettled = false;
    bool isAgreed = false;
};

/// What the threads share. The mutex also guards each question's answer.
struct FrontDesk::Hatch {
    std::mutex mutex;
    std::condition_variable_any settled;
    FrontDesk* desk = nullptr;
    std::optional<WorkProgress> unshown;

    /// With the mutex held.
    void post(std::function<void(FrontDesk&)> task) const
    {
        if (desk)
            QMetaObject::invokeMethod(
                desk, [to = desk, task = std::move(task)] { task(*to); }, Qt::QueuedConnection);
    }

    bool ask(const ConsentRequest& request, const std::stop_token& stop)
    {
        std::unique_lock lock(mutex);
        if (!desk || desk->thread() == QThread::currentThread() || stop.stop_requested())
            return false;
        const auto question = std::make_shared<Question>(Question{request});
        post([question](FrontDesk& to) {
            to.m_questions.push_back(question);
            if (to.m_questions.size() == 1)
                emit to.questionChanged();
        });
        settled.wait(lock, stop, [&] { return question->isSettled || !desk; });
        question->isSettled = true;
        post(&FrontDesk::dropSettled);
        return question->isAgreed && !stop.stop_requested();
    }

    void report(const WorkProgress& progress)
    {
        const std::lock_guard lock(mutex);
        if (!std::exchange(unshown, progress))
            post([](FrontDesk& to) { QTimer::singleShot(100, &to, &FrontDesk::showProgress); });
    }
};

FrontDesk::FrontDesk() : m_hatch(std::make_shared<Hatch>())
{
    m_hatch->desk = this;
    // Work that is given up does not say so.
    m_silence.setInterval(10'000);
    m_silence.setSingleShot(true);
    m_silence.callOnTimeout(this, &FrontDesk::clearProgress);
}

FrontDesk::~FrontDesk()
{
    const std::lock_guard lock(m_hatch->mutex);
    m_hatch->desk = nullptr;
    m_hatch->settled.notify_all();
}

Access FrontDesk::access() const
{
    Access access;
    access.ask = std::bind_front(&Hatch::ask, m_hatch);
    access.progress = [hatch = m_hatch](const QString& what, qint64 done, qint64 total) {
        hatch->report({what, done, total});
    };
    return access;
}

std::optional<ConsentRequest> FrontDesk::question() const
{
    return m_questions.empty() ? std::nullopt : std::optional(m_questions.front()->request);
}

void FrontDesk::answer(bool agrees)
{
    if (m_questions.empty())
        return;
    {
        const std::lock_guard lock(m_hatch->mutex);
        m_questions.front()->isSettled = true;
        m_questions.front()->isAgreed = agrees;
        m_hatch->settled.notify_all();
    }
    dropSettled();
}

void FrontDesk::dropSettled()
{
    std::unique_lock lock(m_hatch->mutex);
    const bool changes = !m_questions.empty() && m_questions.front()->isSettled;
    std::erase_if(m_questions, [](const auto& question) { return question->isSettled; });
    lock.unlock();
    if (changes)
        emit questionChanged();
}

void FrontDesk::showProgress()
{
    std::unique_lock lock(m_hatch->mutex);
    const WorkProgress latest = std::exchange(m_hatch->unshown, std::nullopt).value_or(WorkProgress());
    lock.unlock();
    m_progress = latest.total > 0 && latest.done >= latest.total ? WorkProgress() : latest;
    m_progress.what = shownText(m_progress.what);
    m_silence.start();
    emit progressChanged();
}

void FrontDesk::clearProgress()
{
    {
        const std::lock_guard lock(m_hatch->mutex);
        m_hatch->unshown.reset();
    }
    if (!std::exchange(m_progress, {}).what.isEmpty())
        emit progressChanged();
}

} // namespace workset
