#include "core/trace/database.h"
#include "tests/index/samples.h"

#include <QDir>

#include <future>

using namespace workset;
using namespace workset::testing;

class ChunkIndexTest : public QObject {
    Q_OBJECT

private slots:
    void followsContentAndSaysWhenStale()
    {
        const TopicFolder folder;
        const QString file = must(folder.index().status(folder.listed())).file;
        QVERIFY(!QFileInfo::exists(file));
        QCOMPARE(must(folder.index().update(folder.listed())).changes.added.size(), 3);
        QVERIFY(!(QFileInfo(file).permissions() & (QFile::ReadGroup | QFile::ReadOther)));

        folder.write("kitchen.txt", "Heat the oven first.\n");
        folder.write("money/due.txt", "Each invoice is due in ninety days.\n");
        folder.write("new.txt", "Fresh.\n");
        QVERIFY(QFile::remove(folder.path("pets.md")));
        const IndexStatus status = must(folder.index().status(folder.listed()));
        QCOMPARE(status.chunks, 4);
        QCOMPARE(status.stale.edited, QStringList{"money/due.txt"});
        QCOMPARE(status.stale.added, QStringList{"new.txt"});
        QCOMPARE(status.stale.removed, QStringList{"pets.md"});
        QCOMPARE(must(folder.index().update(folder.listed())).changes.count(), 3);
        QCOMPARE(must(folder.index().status(folder.listed())).stale.count(), 0);
    }

    void findsOnlyAllowedFilesAsTheyReadNow()
    {
        const TopicFolder folder;
        folder.write(".env", "invoice=1\n");
        const Workspace workspace = folder.listed();
        ChunkIndex index = folder.index();
        QCOMPARE(pathsFound(must(index.search(workspace, {"invoices"}))), QStringList{"money/due.txt"});
        folder.write("money/due.txt", "\nNo invoice is ever due.\n");
        const FoundChunk edited = must(index.search(workspace, {"invoices"})).chunks.at(0);
        QCOMPARE(edited.text, "No invoice is ever due.\n");
        QCOMPARE(edited.place, (FileSpan{"money/due.txt", 2, 2, 2}));
        QVERIFY(must(index.search(folder.listed({.exclude = {"money"}}), {"invoices"})).retrieval.candidates.empty());
    }

    void filesAsPeopleSaveThemReadAlike()
    {
        const QString text = "# 登录\r\nSign in here.\r\n\r\n# Out\r\nBye.";
        const QByteArray wide(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        const ScratchFolder folder{{"a.md", "\xEF\xBB\xBF" + text.toUtf8()},
                                   {"b.md", "\xFF\xFE" + wide},
                                   {"huge.txt", QByteArray("登录\n").repeated(400000)}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        ChunkIndex index(workspace.source());
        const ChunkSearch search = must(index.search(workspace, {"登录"}));
        QCOMPARE(search.chunks.size(), 2);
        for (const FoundChunk& chunk : search.chunks)
            QCOMPARE(chunk.text, "# 登录\nSign in here.\n");
        QCOMPARE(must(index.status(workspace)).leftOut, QStringList{"huge.txt"});
    }

    void missesAreListedAndOneFileCannotTakeEveryPlace()
    {
        const ScratchFolder folder{
            {"a.py", manyFunctions(3)}, {"b.txt", "combine these\n"}, {"c.txt", "combine all three\n"}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        ChunkIndex index(workspace.source());
        QString marks;
        for (const auto& candidate : must(index.search(workspace, {"combine value", {}, 3, 2})).retrieval.candidates)
            marks += candidate.place.path.left(1) + (candidate.madeTheCut ? u'+' : u'-');
        QCOMPARE(marks, "a+a+a-b+c-");
        QCOMPARE(must(index.search(workspace, {"combine", {}, 3, 2, "a.py"})).chunks.size(), 3);
    }

    void aStoppedUpdateKeepsItsWork()
    {
        const TopicFolder folder;
        for (int i = 0; i < 300; ++i)
            folder.write(QString("many/%1.txt").arg(i), "word\n");
        std::stop_source stop;
        QVERIFY(!folder.index().update(folder.listed(), {stop.get_token(), [&](auto...) { stop.request_stop(); }}));
        const IndexStatus status = must(folder.index().status(folder.listed()));
        QVERIFY(status.files > 0 && status.files < 303);
        QCOMPARE(status.files + status.stale.added.size(), 303);
    }

    void updatesInTheBackgroundAndFromManyAtOnce()
    {
        const TopicFolder folder;
        const Workspace workspace = folder.listed();
        ChunkIndex background = folder.index();
        background.updateInBackground(workspace, false);
        QTRY_COMPARE(must(folder.index().status(workspace)).files, 3);

        VERIFY_OK(background.clear());
        std::vector<std::future<QString>> others;
        for (int i = 0; i < 6; ++i) {
            others.push_back(std::async(std::launch::async, [&] {
                ChunkIndex index(workspace.source());
                const QStringList found = pathsFound(must(index.search(workspace, {"oven"})));
                return found.join(u' ') + index.storageProblem();
            }));
        }
        for (std::future<QString>& other : others)
            QCOMPARE(other.get(), "kitchen.txt");
    }

    void aDamagedOrUnusableFileIsDoneWithout_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("message");
        QTest::newRow("overwritten") << "overwritten"
                                     << "was damaged";
        QTest::newRow("cut short") << "cut short"
                                   << "was damaged";
        QTest::newRow("one value") << "one value"
                                   << "was damaged";
        QTest::newRow("a folder") << "a folder"
                                  << "in memory only";
    }

    void aDamagedOrUnusableFileIsDoneWithout()
    {
        QFETCH(QString, fault);
        QFETCH(QString, message);
        const TopicFolder folder;
        VERIFY_OK(folder.index().update(folder.listed()));
        QFile file(must(folder.index().status(folder.listed())).file);
        if (fault == "overwritten")
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(QByteArray(5000, 'x')) > 0);
        else if (fault == "cut short")
            QVERIFY(file.resize(5000));
        else if (fault == "one value")
            QVERIFY(Database(file.fileName()).run("UPDATE files SET chunks = x'FFFFFF' WHERE path = 'kitchen.txt'"));
        else
            QVERIFY(file.remove() && QDir().mkdir(file.fileName()));

        ChunkIndex index = folder.index();
        QCOMPARE(pathsFound(must(index.search(folder.listed(), {"oven"}))), QStringList{"kitchen.txt"});
        VERIFY_CONTAINS(index.storageProblem(), message);
        QCOMPARE(must(folder.index().status(folder.listed())).files, fault == "a folder" ? 0 : 3);
    }

    void theCacheIsBounded()
    {
        const ScratchFolder cache;
        for (int age = 0; age < 3; ++age) {
            QFile file(cache.write(QString("%1.sqlite").arg(age), QByteArray(100, 'x')));
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-age), QFile::FileModificationTime));
        }
        trimIndexFolder(cache.path(), 250);
        QCOMPARE(QDir(cache.path()).entryList(QDir::Files), (QStringList{"0.sqlite", "1.sqlite"}));

        IndexStore store(cache.path());
        ChunkVectors vectors;
        for (quint64 key = 0; key < 3000; ++key)
            vectors.insert(key, "v");
        store.save("space", vectors);
        store.dropOldVectors({7});
        QCOMPARE(store.vectors("space").size(), 1001);
        QVERIFY(store.vectors("space").contains(7));
    }
};

WORKSET_TEST(ChunkIndexTest)
#include "index_test.moc"
