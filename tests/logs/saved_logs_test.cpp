#include "core/capture/import/log_line_reader.h"
#include "tests/logs/log_lines.h"

using namespace workset;
using namespace workset::testing;
using namespace workset::testing::claude;

namespace {

QByteArray encodedAs(QStringEncoder::Encoding encoding, const QByteArray& utf8, bool hasMark = true)
{
    QStringEncoder encoder(encoding, hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return encoder(QString::fromUtf8(utf8));
}

QStringList numberedLines(const QByteArray& bytes, qint64 mostLineBytes = LogLineReader::usualMostBytes)
{
    const ScratchFolder folder;
    LogLineReader reader(folder.write("log", bytes), mostLineBytes);
    QStringList lines;
    while (const std::optional<LogLineReader::Line> line = reader.next())
        lines += QString::number(line->number) + u' ' + (line->isTooLong ? "too long" : QString::fromUtf8(line->text));
    return lines;
}

/// Far more than is read ahead.
QByteArray manyTurns(int count)
{
    std::vector<Json> records;
    for (int turn = 0; turn < count; ++turn) {
        const QByteArray id = QByteArray::number(turn);
        records.push_back(user("u" + id, turn > 0 ? "a" + QByteArray::number(turn - 1) : "", QByteArray(500, 'x')));
        records.push_back(reply("a" + id, "u" + id, "m" + id, "Yes."));
    }
    return linesOf(records);
}

} // namespace

class SavedLogsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameHoweverItIsSaved()
    {
        const QByteArray clean = linesOf({user("u", "", "Café 登录 🙂"), reply("a", "u", "m1", "A"),
                                          user("v", "a", "On"), reply("b", "v", "m2", "B")});
        const QByteArray windows = QByteArray(clean).replace("\n", "\r\n");
        const ScratchFolder folder;
        for (const QByteArray& bytes : QByteArrayList{
                 clean, clean.chopped(1), windows, QByteArray(clean).replace('\n', '\r'), "\xEF\xBB\xBF" + windows,
                 "\n \n" + QByteArray(clean).replace("\n", " \n\n\t"), encodedAs(QStringEncoder::Utf16LE, windows),
                 encodedAs(QStringEncoder::Utf16BE, clean), encodedAs(QStringEncoder::Utf16LE, clean, false)}) {
            const SessionLog log = must(readLog(folder.write("log", bytes)));
            QCOMPARE(log.calls.size(), 2U);
            QCOMPARE(windowOf(log, log.calls[1]), "Café 登录 🙂 | A | On");
            QCOMPARE(eventsOf(log, EventKind::Warning), QStringList());
        }
    }

    void saysThatItGuessedALegacyEncoding()
    {
        const ScratchFolder folder;
        const QByteArray lines = linesOf({user("u", "", "Café"), reply("a", "u", "m", "Thé")}).replace("é", "\xE9");
        const SessionLog log = must(readLog(folder.write("log", lines)));
        QCOMPARE(windowOf(log, log.calls.at(0)), "Café");
        QCOMPARE(eventsOf(log, EventKind::Warning),
                 QStringList("line 1: not UTF-8, so the encoding of such lines was guessed"));
    }

    void namesTheCauseOfABadLine()
    {
        const ScratchFolder folder;
        const QByteArray deep = "{\"a\":" + QByteArray(100000, '[') + '\n';
        const SessionLog log = must(readLog(folder.write("log", manyTurns(1) + deep + "{\"a\" 1}\n")));
        const QStringList warnings = eventsOf(log, EventKind::Warning);
        QCOMPARE(warnings.size(), 2);
        QCOMPARE(warnings[0], "line 3: JSON nested more than 200 levels deep, skipped");
        VERIFY_CONTAINS(warnings[1], "line 4: not valid JSON: column 6");
    }

    void joinsWhatTheEndOfABlockSplits()
    {
        for (qsizetype length = 32'760; length < 32'770; ++length) {
            const QByteArray narrow(2 * length, 'x');
            QCOMPARE(numberedLines(narrow + "\r\nb\r\n").last(), "2 b");
            QCOMPARE(numberedLines(narrow + "x\r\nb\r\n").last(), "2 b");
            const QByteArray wide = QByteArray(length, 'x') + "🙂";
            QVERIFY(numberedLines(encodedAs(QStringEncoder::Utf16LE, wide)) ==
                    QStringList("1 " + QString::fromUtf8(wide)));
        }
    }

    void skipsALineThatIsTooLong()
    {
        QCOMPARE(numberedLines("1234\n12345\n" + QByteArray(200'000, 'x') + "\r\n\nlast", 4),
                 QStringList({"1 1234", "2 too long", "3 too long", "5 last"}));
        QCOMPARE(numberedLines(QByteArray(200'000, 'x'), 4), QStringList("1 too long"));
    }

    void saysThatItWasTruncatedMidRead()
    {
        const ScratchFolder folder;
        const QString path = folder.write("log", manyTurns(1000));
        const SessionLog log = must(readLog(path, {.progress = [&](double) { QFile::resize(path, 0); }}));
        QVERIFY(log.calls.size() >= 128 && log.calls.size() < 1000);
        VERIFY_CONTAINS(eventsOf(log, EventKind::Warning).join(u' '), "cut short while it was being read");
    }

    void readsToTheEndOfOneThatIsRemovedMidRead()
    {
        const ScratchFolder folder;
        const QString path = folder.write("log", manyTurns(1000));
        QCOMPARE(must(readLog(path, {.progress = [&](double) { QFile::remove(path); }})).calls.size(), 1000U);
        VERIFY_CONTAINS(errorOf(readLog(path)), "there is no such file");
    }
};

WORKSET_TEST(SavedLogsTest)
#include "saved_logs_test.moc"
