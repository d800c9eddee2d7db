#include "core/base/text.h"
#include "core/trace/database.h"
#include "core/trace/request_blocks.h"
#include "core/trace/trace_file.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace workset;
using namespace workset::testing;

class TraceFileTest : public QObject {
    Q_OBJECT

    static QByteArray noise(quint32 seed, int size)
    {
        QRandomGenerator random(seed);
        QByteArray bytes(size, ' ');
        std::ranges::generate(bytes, [&] { return char('a' + random.bounded(26)); });
        return bytes;
    }

    /// Each call carries everything before it and adds one result of 2 kB.
    static void addCalls(Recorder& recorder, int count)
    {
        for (int i = 0; i < count; ++i) {
            const Trace& trace = recorder.trace();
            const CallId last = trace.calls.lastId();
            std::vector<Slot> window = last ? trace.windowOf(last) : std::vector<Slot>();
            const Content text = Content::text(noise(quint32(trace.calls.size()), 2000));
            window.push_back(
                {recorder.add(Block{.kind = BlockKind::Result, .content = text}), Role::User, Opens::Part});
            QByteArray wire = "{\"now\":" + QByteArray::number(i);
            for (const Slot& slot : window)
                wire += trace.blocks[slot.block].content.bytes();
            recorder.add(Call{.parent = last, .profile = recorder.intern(Document{"p", Content::text("{}")})}, window,
                         wire);
        }
    }

    static QString written(const ScratchFolder& folder, int calls)
    {
        Recorder recorder;
        addCalls(recorder, calls);
        const QString path = folder.path(QString("%1.workset").arg(calls));
        must(writeTrace(recorder.trace(), path));
        return path;
    }

private slots:
    void everyFieldSurvives()
    {
        Recorder recorder(TraceSource::Proxy);
        const Content image = Content::image(QByteArray("\0\1", 2), "image/png", {30, 20});
        const BlockId block = recorder.add(Block{BlockKind::Pointer,
                                                 image,
                                                 {"登录", {{"a.ts", 2, 3, 9}}, "id", "read", MaterialId{0}, AgentId{1}},
                                                 {Rule::ReadBack, {qint64(7), QString("%1")}},
                                                 true,
                                                 Content::opaque("signature", "gemini")});
        recorder.materialFor(recorder.add(Block{.kind = BlockKind::Unlogged, .content = Content::absent(41)}));
        const DocumentId document = recorder.intern(Document{"jit", Content::text("{}")});
        const EntryId entry = recorder.add(Entry{.kind = EntryKind::Replace, .block = block, .replacement = block});
        const CallId call =
            recorder.add(Call{.role = CallRole::Side,
                              .status = CallStatus::Failed,
                              .model = "m",
                              .endpoint = "e",
                              .billed = true,
                              .cacheScope = "s",
                              .profile = document,
                              .strategy = document,
                              .listing = recorder.intern(WorkspaceListing{"/x", {"a"}, {"b"}, {{"a.ts", 5, 6}}}),
                              .history = entry,
                              .marks = {{0, {3600}}},
                              .parameters = {{"temperature", "0"}},
                              .maxOutputTokens = 9,
                              .decisions = {{{Rule::DidNotFit}, block, block, Content::text("a\n")}},
                              .reply = {block},
                              .finish = Finish::Refused,
                              .error = "no",
                              .reported = Usage{1, 2, std::nullopt, 0, 5, 3},
                              .times = {1, 2, 3, true}},
                         {{block, Role::Developer, Opens::Span}}, "bytes");
        recorder.add(Agent{"explore-1", mainAgent, call, block});
        recorder.add(Event{.kind = EventKind::Retry, .branch = recorder.add(Branch{firstBranch, call}), .cost = 0.25});
        recorder.set(Bookmark{"a.ts", 3, "x", "why"});

        const ScratchFolder folder;
        const Trace& before = recorder.trace();
        VERIFY_OK(writeTrace(before, folder.path("t")));
        const Trace after = must(readTrace(folder.path("t")));
        QCOMPARE(after.source, TraceSource::Proxy);
        QVERIFY(std::ranges::equal(after.blocks, before.blocks));
        QVERIFY(std::ranges::equal(after.calls, before.calls));
        QVERIFY(std::ranges::equal(after.agents, before.agents));
        QVERIFY(std::ranges::equal(after.branches, before.branches));
        QVERIFY(std::ranges::equal(after.events, before.events));
        QVERIFY(std::ranges::equal(after.history, before.history));
        QVERIFY(std::ranges::equal(after.listings, before.listings));
        QVERIFY(std::ranges::equal(after.materials, before.materials));
        QVERIFY(std::ranges::equal(after.bookmarks, before.bookmarks));
        QCOMPARE(after.blocks[block].content.pixels(), QSize(30, 20));
        QCOMPARE(after.wireBytesOf(call), "bytes");
        QCOMPARE(describe(after.blocks[block].why), "read back from %1 in call 7");
        QCOMPARE(QFile::permissions(folder.path("t")) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    }

    void sizeFollowsTheDistinctContent()
    {
        const ScratchFolder folder;
        const qint64 small = QFileInfo(written(folder, 20)).size();
        const qint64 large = QFileInfo(written(folder, 200)).size();
        QVERIFY2(large < 15 * small, qPrintable(QString("%1 against %2").arg(large).arg(small)));
        const Trace trace = must(readTrace(folder.path("200.workset")));
        QCOMPARE(trace.windowOf(CallId{199}).size(), 200);
        QCOMPARE(trace.wireBytesOf(CallId{1}), "{\"now\":1" + noise(0, 2000) + noise(1, 2000));
    }

    void aCallStoresOnlyWhatItAddsToTheRequestsBytes()
    {
        Recorder recorder;
        const DocumentId profile = recorder.intern(Document{"p", Content::text("{}")});
        QByteArray wire;
        for (quint32 call = 0; call < 100; ++call) {
            wire += noise(call, 5000);
            recorder.add(Call{.parent = recorder.trace().calls.lastId(), .profile = profile}, {}, wire + "]}");
        }
        const ScratchFolder folder;
        VERIFY_OK(writeTrace(recorder.trace(), folder.path("t")));
        const Trace trace = must(readTrace(folder.path("t")));
        QVERIFY(trace.wireRunsOf(CallId{99}).size() > 50);
        QVERIFY(trace.calls[CallId{99}].wire.tail.size() <= 3);
        QCOMPARE(trace.wireBytesOf(CallId{99}), wire + "]}");
    }

    void oneFileHasOneWriterUnderAnyName()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 1);
        QVERIFY(QFile::link(path, folder.path("soft")));
        QCOMPARE(::link(qPrintable(path), qPrintable(folder.path("hard"))), 0);
        {
            const TraceWriter writer = must(TraceWriter::reopen(folder.path("soft")));
            QVERIFY(QFile::rename(path, folder.path("moved")));
            for (const char* name : {"hard", "moved"}) {
                VERIFY_CONTAINS(errorOf(TraceWriter::reopen(folder.path(QLatin1String(name)))), "another Workset");
                VERIFY_CONTAINS(errorOf(TraceWriter::create(folder.path(QLatin1String(name)))), "another Workset");
            }
        }
        VERIFY_OK(TraceWriter::reopen(folder.path("hard")));
        const TraceWriter first = must(TraceWriter::create(folder.path("new")));
        VERIFY_CONTAINS(errorOf(TraceWriter::create(folder.path("new"))), "another Workset");
    }

    void anEarlierTraceStaysUntilTheNewOneIsWhole()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 3);
        folder.write("3.workset.draft~", "what a kill left");
        TraceWriter writer = must(TraceWriter::create(path));
        QCOMPARE(must(readTrace(path)).calls.size(), 3);
        VERIFY_OK(writer.save(Recorder().trace()));
        QCOMPARE(must(readTrace(path)).calls.size(), 0);
        VERIFY_OK(TraceWriter::create(folder.path("never saved")));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"3.workset"});
    }

    void aVanishedFileIsToldOfAndWrittenAgain()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 2);
        TraceWriter writer = must(TraceWriter::reopen(path));
        Recorder recorder(writer.saved());
        addCalls(recorder, 1);
        QVERIFY(QFile::rename(path, folder.path("moved")));
        VERIFY_CONTAINS(errorOf(writer.save(recorder.trace())), "moved or removed");
        VERIFY_OK(writer.save(recorder.trace()));
        addCalls(recorder, 1);
        VERIFY_OK(writer.save(recorder.trace()));
        QVERIFY(std::ranges::equal(must(readTrace(path)).blocks, recorder.trace().blocks));
        QCOMPARE(must(readTrace(folder.path("moved"))).calls.size(), 2);
    }

    void aFileThatTookItsPlaceIsLeftAlone()
    {
        const ScratchFolder folder;
        const QByteArray other = must(readBytes(written(folder, 5), 1'000'000));
        for (const bool isInPlace : {true, false}) {
            for (const QByteArray& bytes : {other, QByteArray("notes"), QByteArray()}) {
                const QString path = written(folder, 2);
                TraceWriter writer = must(TraceWriter::reopen(path));
                Recorder recorder(writer.saved());
                addCalls(recorder, 1);
                QVERIFY(isInPlace || QFile::remove(path));
                folder.write("2.workset", bytes);
                VERIFY_CONTAINS(errorOf(writer.save(recorder.trace())), "left alone");
                QCOMPARE(must(readBytes(path, 1'000'000)), bytes);
                QVERIFY(QFile::remove(path));
            }
        }
    }

    void aReopenedTraceGrowsAndHasOneWriter()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 3);
        TraceWriter writer = must(TraceWriter::reopen(path));
        VERIFY_CONTAINS(errorOf(TraceWriter::reopen(path)), "another Workset");
        VERIFY_CONTAINS(errorOf(TraceWriter::create(path)), "another Workset");
        Recorder recorder(writer.saved());
        addCalls(recorder, 2);
        recorder.set(Bookmark{"a", 1, "", "first"});
        VERIFY_OK(writer.save(recorder.trace()));
        recorder.set(Bookmark{"a", 1, "", "second"});
        VERIFY_OK(writer.save(recorder.trace()));
        const Trace trace = must(readTrace(path));
        QCOMPARE(trace.windowOf(CallId{4}).size(), 5);
        QCOMPARE(trace.bookmarks[BookmarkId{0}].note, "second");
    }

    void aFailedSaveLosesNothing()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 2);
        TraceWriter writer = must(TraceWriter::reopen(path));
        Recorder recorder(writer.saved());
        addCalls(recorder, 60);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{rlim_t(QFileInfo(path).size()) + 8192, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<> refused = writer.save(recorder.trace());
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(errorOf(refused), "Cannot save the trace");
        QCOMPARE(must(readTrace(path)).calls.size(), 2);
        VERIFY_OK(writer.save(recorder.trace()));
        QVERIFY(std::ranges::equal(must(readTrace(path)).blocks, recorder.trace().blocks));
    }

    void aForkWithOnlyAnEditIsTheLatestBranch()
    {
        Recorder recorder;
        addCalls(recorder, 2);
        const BranchId fork = recorder.add(Branch{firstBranch, CallId{1}});
        recorder.add(Entry{.kind = EntryKind::Pin, .block = BlockId{0}, .branch = fork});
        QCOMPARE(recorder.trace().latestBranch(), fork);
    }

    void otherFilesAreNeverOverwritten()
    {
        const ScratchFolder folder{{"notes.txt", "mine"}};
        VERIFY_CONTAINS(errorOf(TraceWriter::create(folder.path("notes.txt"))), "left alone");
        QCOMPARE(must(readText(folder.path("notes.txt"))), "mine");
        VERIFY_CONTAINS(errorOf(TraceWriter::create(folder.path("no/such.workset"))), "folder does not exist");
    }

    void damageIsNamedAndTheFileIsKept()
    {
        const ScratchFolder folder;
        const QByteArray whole = must(readBytes(written(folder, 10), 1'000'000));
        const auto errorFor = [&](const QByteArray& bytes) {
            const QString path = folder.write("damaged.workset", bytes);
            const QString error = errorOf(readTrace(path));
            return must(readBytes(path, 1'000'000)) == bytes ? error : QString("changed");
        };
        VERIFY_CONTAINS(errorFor(""), "is empty");
        VERIFY_CONTAINS(errorFor("plain text"), "not a Workset trace");
        VERIFY_CONTAINS(errorFor(whole.left(whole.size() / 2)), "is damaged");
        VERIFY_CONTAINS(errorFor(QByteArray(whole).replace(noise(3, 20), noise(4, 20))), "has been altered");
        VERIFY_CONTAINS(errorFor(QByteArray(whole).replace("\"keep\":4", "\"keep\":3")), "row 4 of “calls”");
        VERIFY_CONTAINS(errorOf(readTrace(folder.path("none"))), "no such file");
    }

    void whatSqliteCannotSeeIsNoticed_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("named");
        QTest::newRow("last call") << "DELETE FROM calls WHERE id = 1"
                                   << "row 1 of “calls”";
        QTest::newRow("picture") << "UPDATE contents SET width = 31 WHERE type = 'image'"
                                 << "of “contents”";
        QTest::newRow("source") << "UPDATE meta SET value = 'rum' WHERE key = 'source'"
                                << "“meta”";
    }
    void whatSqliteCannotSeeIsNoticed()
    {
        QFETCH(QString, change);
        QFETCH(QString, named);
        Recorder recorder;
        addCalls(recorder, 2);
        recorder.add(Block{.content = Content::image("png", "image/png", {30, 20})});
        const ScratchFolder folder;
        VERIFY_OK(writeTrace(recorder.trace(), folder.path("t")));
        QVERIFY(Database(folder.path("t")).run(change));
        VERIFY_CONTAINS(errorOf(readTrace(folder.path("t"))), named);
    }

    void aLoopOfLinksIsRefused()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 2);
        {
            Database database(path);
            const QByteArray record = R"({"branch":0,"agent":0,"profile":0,"base":1,"keep":1})";
            QSqlQuery update = database.prepare("UPDATE calls SET record = ?, checksum = ? WHERE id = 1");
            QVERIFY(database.run(update, {QString::fromUtf8(record), checksumOf(record)}));
        }
        VERIFY_CONTAINS(errorOf(readTrace(path)), "refers to something that is not there");
    }

    void aNewerFormatSaysSo()
    {
        const ScratchFolder folder;
        const QString path = written(folder, 1);
        QVERIFY(Database(path).run("PRAGMA user_version = 99"));
        VERIFY_CONTAINS(errorOf(readTrace(path)), "newer Workset");
    }

    void everyRuleHasAKeyAndAWording()
    {
        QCOMPARE(keyOf(Rule::ServerFailed), allKeys<Rule>().last());
        QCOMPARE(keyOf(Rule::Answered), "answered");
        for (size_t rule = 1; rule < keyCount<Rule>; ++rule)
            QVERIFY(!describe({Rule(rule)}).isEmpty());
    }

    void aCallsNumberHasNoSeparator()
    {
        QCOMPARE(describe({Rule::ModelAsked, {qint64(4907)}}), "the model asked in call 4907");
        VERIFY_CONTAINS(describe({Rule::PromptCut, {qint64(4907), qint64(2048), qint64(9000)}}),
                        "Call 4907: the server reported 2,048 ");
    }
};

WORKSET_TEST(TraceFileTest)
#include "trace_file_test.moc"
