#include "tests/importers/log_views.h"

using namespace workset;
using namespace workset::testing;

namespace {

struct Row {
    QByteArray id;
    QByteArray info;
    QByteArrayList parts;
};

QByteArray textPart(const QByteArray& text)
{
    return "{'type':'text','text':'" + text + "'}";
}

Row prompt(const QByteArray& id, const QByteArray& text)
{
    return {id, "'role':'user'", {textPart(text)}};
}

/// Its input also serves as its time, in seconds.
Row reply(const QByteArray& id, int input, const QByteArray& part, const QByteArray& more = {})
{
    const QByteArray count = QByteArray::number(input);
    const QByteArray tokens = "'tokens':{'input':" + count + ",'output':5,'reasoning':7,'cache':{'read':0,'write':0}}";
    return {id,
            "'role':'assistant','modelID':'m','finish':'stop','time':{'created':" + count + "}," + tokens + more,
            {"{'type':'step-start'}", part, "{'type':'step-finish','reason':'stop'," + tokens + '}'}};
}

QByteArray taskPart(const QByteArray& call, const QByteArray& child)
{
    return "{'type':'tool','tool':'task','callID':'" + call +
           "','state':{'input':{'subagent_type':'explore'},'output':'found','metadata':{'sessionId':'" + child + "'}}}";
}

QByteArray exported(const std::vector<Row>& rows, const QByteArray& info = "'id':'ses_1'")
{
    QByteArrayList messages;
    for (const Row& row : rows)
        messages.append("{'info':{'id':'" + row.id + "'," + row.info + "},'parts':[" + row.parts.join(',') + "]}");
    return asJson("{\n'info':{" + info + "},'messages':[" + messages.join(',') + "]}");
}

SessionLog readRows(const std::vector<Row>& rows)
{
    const ScratchFolder folder;
    return must(readLog(folder.write("x", exported(rows))));
}

void store(StoreWriter& writer, const QString& id, const QVariant& parent, int updated, const std::vector<Row>& rows)
{
    writer.run("INSERT INTO session (id, parent_id, time_updated) VALUES (?, ?, ?)", {id, parent, updated});
    for (const Row& row : rows) {
        const QString message = id + u'.' + QString::fromUtf8(row.id);
        writer.run("INSERT INTO message (id, session_id, data) VALUES (?, ?, ?)",
                   {message, id, QString::fromUtf8(asJson('{' + row.info + '}'))});
        for (int index = 0; index < row.parts.size(); ++index) {
            writer.run("INSERT INTO part VALUES (?, ?, ?, ?)", {message + u'.' + QString::number(index), message, id,
                                                                QString::fromUtf8(asJson(row.parts[index]))});
        }
    }
}

} // namespace

class OpenCodeTest : public QObject {
    Q_OBJECT
private slots:
    void outputIncludesReasoningOnce()
    {
        const SessionLog log =
            readRows({prompt("1", "task"),
                      reply("2", 100, "{'type':'reasoning','text':'hm'}"),
                      {"3", "'role':'assistant','tokens':{'total':39,'input':10,'output':9,'reasoning':7,"
                            "'cache':{'read':15,'write':5}}"}});
        QCOMPARE(usageOf(log.calls[0]), "100/0/0/12");
        QCOMPARE(log.calls[0].usage.own->reasoning, 7);
        QCOMPARE(usageOf(log.calls[1]), "10/5/15/9");
        QCOMPARE(windowOf(log, 1), "task | ~hm");
    }

    void theSummaryPrecedesWhatCompactionKept()
    {
        const SessionLog log = readRows({prompt("1", "A"),
                                         reply("2", 10, textPart("a")),
                                         prompt("3", "B"),
                                         reply("4", 20, textPart("b")),
                                         {"5", "'role':'user'", {"{'type':'compaction','tail_start_id':'3'}"}},
                                         reply("6", 30, textPart("gist"), ",'summary':true,'parentID':'5'"),
                                         prompt("7", "C"),
                                         reply("8", 40, textPart("c"))});
        QCOMPARE(inputsOf(log), "10 20 30 *40");
        QCOMPARE(log.calls[2].purpose, CallPurpose::Compaction);
        QCOMPARE(windowOf(log, 3), "[gist] | B | b | C");
    }

    void aClearedResultStaysInEarlierWindows()
    {
        const SessionLog log = readRows(
            {prompt("1", "task"),
             reply("2", 10,
                   "{'type':'tool','tool':'ls','callID':'c','state':{'output':'a.txt','time':{'compacted':25}}}"),
             reply("3", 20, textPart("a")), reply("4", 30, textPart("b"))});
        QCOMPARE(windowOf(log, 1), "task | ls() | ls=a.txt");
        QCOMPARE(windowOf(log, 2), "task | ls() | ls=[OpenCode sent a short note in place of this old result] | a");
    }

    void tellsFailedAndUnmadeCallsApart()
    {
        const SessionLog log = readRows(
            {prompt("1", "task"),
             {"2", "'role':'assistant'", {"{'type':'tool','tool':'bash','callID':'c','state':{'error':'no'}}"}},
             {"3", "'role':'assistant','error':{'name':'APIError','data':{'message':'Overloaded'}}", {textPart("cut")}},
             reply("4", 10, "{'type':'retry','error':{'name':'Busy'}}"),
             {"5", "'role':'assistant','tokens':{'input':0,'output':0}"}});
        QCOMPARE(inputsOf(log), "? 10");
        QCOMPARE(log.calls[0].error, "Overloaded");
        QCOMPARE(windowOf(log, 1), "task | bash() | bash!no");
        QCOMPARE(eventsOf(log, EventKind::Retry).size(), 1);
    }

    void anExportFindsChildrenBesideItOrSaysTheyAreAbsent()
    {
        const ScratchFolder folder;
        const QString path =
            folder.write("x", exported({prompt("1", "task"), reply("2", 10, taskPart("c1", "ses_2"))}));
        VERIFY_CONTAINS(eventsOf(must(readLog(path))).join(u' '), "ses_2 is not here");
        folder.write("y.json",
                     exported({prompt("1", "sub"), reply("2", 20, textPart("a"))}, "'id':'ses_2','parentID':'ses_1'"));
        const SessionLog log = must(readLog(path));
        QCOMPARE(inputsOf(log), "10 20");
        QCOMPARE(agentsOf(log), "explore<c1");
        QCOMPARE(eventsOf(log), QStringList());
    }

    void takesTheNewestTopLevelSessionUnlessOneIsNamed()
    {
        const ScratchFolder folder{{"a b?#%/tool-output/mine", "whole"}, {"a b?#%/tool-output/other", "whole"}};
        const QString path = folder.path("a b?#%/store");
        QVERIFY(QDir().mkpath(folder.path("made")));
        {
            StoreWriter writer(folder.path("made/store"));
            writer.createOpenCodeTables();
            store(writer, "old", {}, 1, {prompt("1", "task"), reply("2", 5, "{'type':'novel'}"), {"3", "broken"}});
            store(writer, "new", {}, 2, {prompt("1", "task"), reply("2", 10, taskPart("c1", "kid"))});
            store(writer, "kid", "new", 3, {prompt("1", "sub"), reply("2", 20, taskPart("c2", "grandkid"))});
            store(writer, "grandkid", "kid", 4,
                  {prompt("1", "deep"),
                   reply("2", 30, "{'type':'tool','state':{'metadata':{'outputPath':'/elsewhere/mine'}}}")});
        }
        QVERIFY(QFile::rename(folder.path("made/store"), path));
        const auto before = filesUnder(folder.path());
        const SessionLog log = must(readLog(path));
        QCOMPARE(inputsOf(log), "10 20 30");
        QCOMPARE(agentsOf(log), "explore<c1 explore<c2");
        QCOMPARE(log.recording, (Recording{"OpenCode", "1.2", "new", "/shop"}));
        QCOMPARE(log.savedOutputs.size(), 1U);
        const SessionLog old = must(readLog(path, {.session = "old"}));
        QCOMPARE(inputsOf(old), "5");
        QCOMPARE(eventsOf(old), QStringList({"message row old.3: not a JSON object, skipped",
                                             "part row old.2.1: unknown record type “novel”, skipped"}));
        VERIFY_CONTAINS(errorOf(readLog(path, {.session = "' OR 1"})), "newest are: new (A title), old (A title)");
        QCOMPARE(filesUnder(folder.path()), before);
        VERIFY_CONTAINS(errorOf(readLog(folder.write("cut", before[path].left(5000)))), "malformed");
    }

    void readsTheWriteAheadLogAndChangesNoFile()
    {
        const ScratchFolder live;
        StoreWriter writer(live.path("db"));
        writer.createOpenCodeTables();
        store(writer, "one", {}, 1, {prompt("1", "task"), reply("2", 10, textPart("a"))});
        const auto files = filesUnder(live.path());
        for (const QStringList& names : {QStringList{"db", "db-wal"}, QStringList{"db", "db-wal", "db-shm"}}) {
            const ScratchFolder left;
            for (const QString& name : names)
                left.write(name, files[live.path(name)]);
            const auto before = filesUnder(left.path());
            QCOMPARE(inputsOf(must(readLog(left.path("db")))), "10");
            QCOMPARE(filesUnder(left.path()), before);
        }
        VERIFY_CONTAINS(must(readLog(live.path("db"))).sources, live.path("db-wal"));
        store(writer, "two", {}, 2, {prompt("1", "task"), reply("2", 20, textPart("a"))});
        QCOMPARE(inputsOf(must(readLog(live.path("db")))), "20");
    }
};

WORKSET_TEST(OpenCodeTest)
#include "opencode_test.moc"
