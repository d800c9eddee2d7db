#include "core/models/remote/keychain.h"

#include "core/base/language.h"
#include "core/base/tr.h"

#include <QThread>
#include <qt6keychain/keychain.h>

#include <condition_variable>

namespace workset {
namespace {

/// Long enough to type a password into the keychain's own prompt.
constexpr std::chrono::seconds keychainPatience{30};

/// QtKeychain queues its jobs on the first thread that used it, which must therefore last and never be busy.
class KeychainThread {
public:
    static QObject* context()
    {
        static KeychainThread* const instance = [] {
            qAddPostRoutine([] {
                context()->thread()->quit();
                context()->thread()->wait(QDeadlineTimer(1'000));
            });
            // Never destroyed, since a keychain service that hangs may still be holding the thread at exit.
            return new KeychainThread;
        }();
        return &instance->m_context;
    }

private:
    KeychainThread()
    {
        m_context.moveToThread(&m_thread);
        m_thread.start();
    }

    QThread m_thread;
    QObject m_context;
};

/// Shared with the job, which may outlive the wait for it.
struct PendingJob {
    std::mutex mutex;
    std::condition_variable_any finished;
    std::optional<Result<QByteArray>> outcome;
};

Result<QByteArray> outcomeOf(QKeychain::Job* job)
{
    if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound)
        return Error{Tr::tr("The system keychain cannot be used (%1).").arg(job->errorString())};
    const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
    return reading ? reading->textData().toUtf8() : QByteArray();
}

template <class Job>
Result<QByteArray> runJob(const QString& name, const QByteArray& secret, const std::stop_token& stop)
{
    const auto pending = std::make_shared<PendingJob>();
    QMetaObject::invokeMethod(KeychainThread::context(), [pending, name, secret, language = WordingIn::current()] {
        auto* job = new Job("Workset");
        job->setInsecureFallback(false);
        job->setKey(name);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(QString::fromUtf8(secret));
        QObject::connect(job, &QKeychain::Job::finished, job, [pending, job, language] {
            const WordingIn wording(language);
            const std::scoped_lock lock(pending->mutex);
            pending->outcome = outcomeOf(job);
            pending->finished.notify_all();
        });
        job->start();
    });
    std::unique_lock lock(pending->mutex);
    if (!pending->finished.wait_for(lock, stop, keychainPatience, [&] { return pending->outcome.has_value(); }))
        return Error{Tr::tr("The system keychain did not answer; it may be locked.")};
    return *pending->outcome;
}

Result<> withoutValue(const Result<QByteArray>& result)
{
    return result ? Result<>() : result.error();
}

class SystemKeychain : public Keychain {
public:
    Result<QByteArray> read(const QString& name, const std::stop_token& stop) override
    {
        return runJob<QKeychain::ReadPasswordJob>(name, {}, stop);
    }

    Result<> write(const QString& name, const QByteArray& secret, const std::stop_token& stop) override
    {
        return withoutValue(runJob<QKeychain::WritePasswordJob>(name, secret, stop));
    }

    Result<> remove(const QString& name, const std::stop_token& stop) override
    {
        return withoutValue(runJob<QKeychain::DeletePasswordJob>(name, {}, stop));
    }
};

} // namespace

Keychain& systemKeychain()
{
    static SystemKeychain keychain;
    return keychain;
}

} // namespace workset
