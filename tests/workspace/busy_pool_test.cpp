#include "core/workspace/workspace.h"
#include "tests/support/testing.h"

#include <QSemaphore>
#include <QThreadPool>

#include <future>

using namespace workset;
using namespace workset::testing;

class BusyPoolTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderOpensWhileTheSharedPoolIsFull()
    {
        QThreadPool& pool = *QThreadPool::globalInstance();
        QSemaphore gate;
        for (int i = 0; i < pool.maxThreadCount(); ++i)
            pool.start([&gate] { gate.acquire(); });
        auto files = std::async(std::launch::async, [] { return must(Workspace::open("demo:auth")).files().size(); });
        const bool hasOpened = files.wait_for(std::chrono::seconds(60)) == std::future_status::ready;
        gate.release(pool.maxThreadCount());
        pool.waitForDone();
        QVERIFY(hasOpened);
        QCOMPARE(files.get(), size_t(10));
    }
};

WORKSET_TEST(BusyPoolTest)
#include "busy_pool_test.moc"
