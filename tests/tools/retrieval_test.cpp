#include "tests/tools/toolbox.h"
#include "tests/workspace/pdf_sample.h"

using namespace workset;
using namespace workset::testing;

class RetrievalTest : public QObject {
    Q_OBJECT

    const ScratchFolder m_papers{{"fees.html", "<title>Fees</title><script>rent()</script><p>The <b>rent</b> is due."},
                                 {"law/lease.pdf", samplePdf({{"Lease"}, {"No pets.", "The rent is fixed."}})},
                                 {"law/scan.pdf", samplePdf({{}})},
                                 {"logo.png", QByteArray("\x01\0\x02", 3)},
                                 {"long.md", QByteArray("word ").repeated(400) + "the end\n"}};

private slots:
    void everyToolSeesTheSameLinesOfADocument()
    {
        const Toolbox tools(m_papers.path());
        QCOMPARE(tools.text("grep", "{'pattern':'The rent'}"),
                 "2 hits in 2 files\nfees.html:2:The rent is due.\nlaw/lease.pdf:5:The rent is fixed.\n"
                 "[Pages: law/lease.pdf line 5 p. 2.]\n");
        QCOMPARE(tools.text("read", "{'path':'law/lease.pdf','offset':5}"),
                 "law/lease.pdf lines 5-5 of 5\n5\tThe rent is fixed.\n[Line 5 is on page 2.]\n");
        QCOMPARE(must(tools.workspace.text("law/lease.pdf")).split('\n').at(4), "The rent is fixed.");
        VERIFY_CONTAINS(tools.text("list", "{}"), "\tFees — The rent is due.\n");
        VERIFY_CONTAINS(tools.text("read", "{'path':'long.md'}"), "word the end\n");
    }

    void findingNothingSaysWhatWasNotSearched()
    {
        const Toolbox tools(m_papers.path());
        const QString scan = "law/scan.pdf (it has no text layer, so it is probably a scan)";
        QCOMPARE(
            tools.text("grep", "{'pattern':'deposit','path':'law'}"),
            "No hits for deposit in 1 file of law/ (regex; case-sensitive). Not searched: 2 other files, 1 binary, " +
                scan + ", any ignored.\n");
        VERIFY_CONTAINS(tools.text("glob", "{'pattern':'*.png'}"), "Not searched: 1 binary");
        VERIFY_CONTAINS(tools.text("list", "{}"), "[Cannot be read: " + scan);
        VERIFY_CONTAINS(tools.error("read", "{'path':'law/scan.pdf'}"), "probably a scan");
    }

    void aLargeListingFoldsIntoFolders()
    {
        const ScratchFolder folder{{"small/deep/a.py", "def one(): pass\n"}, {"big/README.md", "# Many things\n"}};
        for (int i = 0; i < 100; ++i)
            folder.write(QString("big/%1.txt").arg(i), "x");
        const Toolbox tools(folder.path());
        VERIFY_CONTAINS(tools.text("list", "{}"),
                        QRegularExpression("\nbig/\t101 files, 114 B\t[-0-9]{10}\tMany things\n"
                                           "small/deep/a.py\t16 B\t[-0-9]{10}\tDefines one\n$"));
        QCOMPARE(tools.run("list", "{'path':'big'}").files.size(), 101);
        QCOMPARE(spansOf(tools.run("list", "{'path':'big/7.txt'}")), "big/7.txt");
    }

    void aReportIsNotTheFileThatItCites()
    {
        Toolbox tools(m_papers.path());
        tools.context.materials["S-01"] = {Content::text("[Unchecked report from A]\nThe fee is 9, see fees.html:2."),
                                           {{"fees.html"}}};
        tools.context.materials["S-02"] = {Content::text("<summary kind=x>\nThe fee is 8.")};
        VERIFY_CONTAINS(tools.text("restore", "{'pattern':'fee'}"),
                        "[S-01 holds an unchecked report by a subagent. S-02 holds an unchecked summary.]");
        VERIFY_CONTAINS(tools.text("restore", "{'id':'S-01','offset':2}"), "which holds an unchecked report");
    }

    void materialsCanBeSearched()
    {
        Toolbox tools(m_papers.path());
        VERIFY_CONTAINS(tools.error("restore", "{'pattern':'x'}"), "Nothing has been offloaded");
        for (const QByteArray& path : QByteArrayList{"fees.html", "law/lease.pdf", "long.md"}) {
            const ToolOutput read = tools.run("read", "{'path':'" + path + "'}");
            const QString id = QString("S-0%1").arg(tools.context.materials.size() + 1);
            tools.context.materials[id] = {Content::text(read.text), read.files};
        }
        const ToolOutput all = tools.run("restore", "{'pattern':'RENT'}");
        QCOMPARE(all.text, "2 hits in 2 materials\nS-01:3:2\tThe rent is due.\nS-02:6:5\tThe rent is fixed.\n"
                           "[S-01 is from fees.html. S-02 is from law/lease.pdf.]\n");
        QCOMPARE(spansOf(all), "fees.html:2-2/2 law/lease.pdf:5-5/5");
        QCOMPARE(tools.run("restore", "{'id':'2','pattern':'rent'}").restored, "S-02");
        VERIFY_CONTAINS(tools.text("restore", "{'pattern':'rent','limit':1}"),
                        "1 hit left out. Continue with offset=2");
        VERIFY_CONTAINS(tools.text("restore", "{'pattern':'the end'}"), " bytes]");
        QCOMPARE(tools.text("restore", "{'id':'S-01','pattern':'pets('}"),
                 "No hits for pets( in 3 lines of S-01 (literal; any case). Not searched: 2 other materials, the "
                 "window and the workspace.\n");
        VERIFY_CONTAINS(tools.error("restore", "{}"), "to search them all");
    }
};

WORKSET_TEST(RetrievalTest)
#include "retrieval_test.moc"
