// Files that each version of the format has written must open as they did. The samples never change. After a change to
// how a trace is held in memory, WORKSET_WRITE_DUMPS=1 writes the dumps anew, and their diff is to be read.
#include "core/analysis/analyzer.h"
#include "core/analysis/findings/finding.h"
#include "core/analysis/ledger.h"
#include "core/base/user_files.h"
#include "core/trace/database.h"
#include "core/trace/recorder.h"
#include "core/trace/records.h"
#include "core/trace/trace_file.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

namespace {

QString samplePath(const QString& name)
{
    return sourcePath("tests/trace/samples/" + name);
}

QString fingerprintOf(const QByteArray& bytes)
{
    return QString("%1 bytes, CRC %2").arg(bytes.size()).arg(qChecksum(bytes));
}

/// Spells out what a file only refers to.
struct InWords {
    Json write(const std::same_as<bool> auto& flag) const { return flag ? Json(true) : Json(); }

    Json write(const std::same_as<Reason::Argument> auto& argument) const
    {
        return std::visit([](const auto& value) { return Json(value); }, argument);
    }

    Json write(const std::same_as<Slot> auto& slot) const
    {
        return QString("%1 %2 %3").arg(slot.block.value).arg(keyOf(slot.role)).arg(int(slot.opens));
    }

    Json write(const std::same_as<Content> auto& content) const
    {
        if (content.isEmpty())
            return {};
        QStringList words{keyOf(content.type()), content.format(), fingerprintOf(content.bytes())};
        if (content.pixels().isValid())
            words += QString("%1x%2").arg(content.pixels().width()).arg(content.pixels().height());
        if (content.statedTokens() > 0)
            words += QString("stated %1").arg(content.statedTokens());
        for (const Vocabulary vocabulary : {Vocabulary::O200k, Vocabulary::Cl100k}) {
            if (const std::optional<Tokens> count = content.knownCount(vocabulary))
                words += keyOf(vocabulary) + u' ' + QString::number(*count);
        }
        if (content.type() == ContentType::Text)
            words += oneLine(content.bytes(), 50);
        words.removeAll(QString());
        return words.join("; ");
    }
};

QStringList dumpOf(const Trace& trace)
{
    QStringList lines{"source " + keyOf(trace.source)};
    forEachTable(trace, [&](const char* name, auto, const auto& table) {
        for (int id = 0; const auto& row : table) {
            const QString record = QString::fromUtf8(FieldWriter(InWords()).write(row).dump());
            lines += QString("%1 %2 ").arg(QLatin1String(name)).arg(id++) + record;
        }
    });
    for (CallId id{0}; trace.calls.contains(id); ++id.value) {
        QStringList blocks;
        for (const Slot& slot : trace.windowOf(id))
            blocks += QString::number(slot.block.value);
        lines +=
            QString("request %1: %2; %3").arg(id.value).arg(blocks.join(u' '), fingerprintOf(trace.wireBytesOf(id)));
    }
    return lines;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

    static void addSamples()
    {
        QTest::addColumn<QString>("sample");
        for (const QFileInfo& file : QDir(samplePath("")).entryInfoList({"*.workset"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

private slots:
    void everyVersionHasItsSamples()
    {
        for (int version = 1; version <= traceFormatVersion; ++version) {
            for (const char* kind : {"run", "recording", "copy"})
                QVERIFY(isTraceFile(samplePath(QString("%1-%2.workset").arg(QLatin1String(kind)).arg(version))));
        }
    }

    void itOpensWhole_data() { addSamples(); }
    void itOpensWhole()
    {
        QFETCH(QString, sample);
        const Trace trace = must(readTrace(sample));
        const QStringList dump = dumpOf(trace);
        const QString golden = QString(sample).replace(".workset", ".txt");
        if (qEnvironmentVariableIsSet("WORKSET_WRITE_DUMPS"))
            must(writeFile(golden, dump.join(u'\n').toUtf8() + '\n'));
        QCOMPARE(dump, QString::fromUtf8(must(readText(golden))).split(u'\n', Qt::SkipEmptyParts));
        QCOMPARE(must(analyse(trace)).figures.size(), trace.calls.size());
    }

    void itCanBeAddedTo_data() { addSamples(); }
    void itCanBeAddedTo()
    {
        QFETCH(QString, sample);
        const ScratchFolder folder;
        const QString path = folder.write("copy.workset", must(readBytes(sample, 1'000'000)));
        TraceWriter writer = must(TraceWriter::reopen(path));
        Recorder recorder(writer.saved());
        recorder.add(Block{.content = Content::text("One more.")});
        VERIFY_OK(writer.save(recorder.trace()));
        QCOMPARE(dumpOf(must(readTrace(path))), dumpOf(recorder.trace()));
    }

    void aCopyWithoutTextKeepsItsFigures()
    {
        const Snapshot copy = must(analyse(must(readTrace(samplePath("copy-1.workset")))));
        const std::vector<CallId> calls = copy.trace.callsOf(firstBranch);
        QCOMPARE(totalsOf(copy, calls).admitted, 10);
        QCOMPARE(keyOf(copy.figures[CallId{1}].cacheBreak.value().look), "time");
        QCOMPARE(findingsOf(copy, calls).at(0).miss.value().look, SpanLook::Time);
    }
};

WORKSET_TEST(SamplesTest)
#include "samples_test.moc"
