#include "tests/export/samples.h"
#include "tests/ui/full_disk.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

class ExportFaultsTest : public QObject {
    Q_OBJECT

    static Shareable askedAbout(const QByteArray& word)
    {
        TraceBuilder made;
        made.call({made.block(BlockKind::User, words(300, word))});
        return makeShareable(TraceSubject{made.snapshot()}, Disclosure::Everything);
    }

    static void addFormats()
    {
        QTest::addColumn<int>("number");
        for (const ExportFormat format : {ExportFormat::Page, ExportFormat::Markdown, ExportFormat::TraceCopy})
            QTest::newRow(qPrintable(suffixOf(format))) << int(format);
    }

private slots:
    void aFullDiskLeavesTheEarlierExport_data() { addFormats(); }
    void aFullDiskLeavesTheEarlierExport()
    {
        QFETCH(int, number);
        const auto format = ExportFormat(number);
        const ScratchFolder folder;
        const QString name = "run." + suffixOf(format);
        const QString path = folder.path(name);
        VERIFY_OK(writeExport(askedAbout("cat"), format, path));
        const QByteArray earlier = contentsOf(path);
        const Shareable later = askedAbout("zebra");
        const Result<> refused = [&] {
            const FullDisk disk(600);
            return writeExport(later, format, path);
        }();
        VERIFY_CONTAINS(errorOf(refused), QString(path + ": "));
        QCOMPARE(contentsOf(path), earlier);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList(name));

        VERIFY_OK(writeExport(later, format, path));
        QVERIFY(contentsOf(path).contains("zebra zebra"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList(name));
    }

    void aFolderThatTakesNoFileIsNamed_data() { addFormats(); }
    void aFolderThatTakesNoFileIsNamed()
    {
        QFETCH(int, number);
        const ScratchFolder folder{{"plain", "text"}};
        const QString path = folder.path("plain/run." + suffixOf(ExportFormat(number)));
        VERIFY_CONTAINS(errorOf(writeExport(askedAbout("cat"), ExportFormat(number), path)), QString(path + ": "));
    }

    void aTraceThatIsBeingWrittenIsNotReplaced()
    {
        const ScratchFolder folder;
        const QString path = folder.path("run.workset");
        VERIFY_OK(writeExport(askedAbout("cat"), ExportFormat::TraceCopy, path));
        const TraceWriter writer = must(TraceWriter::reopen(path));
        VERIFY_CONTAINS(errorOf(writeExport(askedAbout("zebra"), ExportFormat::TraceCopy, path)), "another Workset");
        VERIFY_CONTAINS(must(readTrace(path)).task(), "cat cat");
    }
};

WORKSET_TEST(ExportFaultsTest)
#include "export_faults_test.moc"
