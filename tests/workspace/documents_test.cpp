#include "core/workspace/description.h"
#include "core/workspace/web_page.h"
#include "tests/support/testing.h"
#include "tests/workspace/pdf_sample.h"

#include <QScopeGuard>
#include <QStandardPaths>

using namespace workset;
using namespace workset::testing;

class DocumentsTest : public QObject {
    Q_OBJECT

    const QByteArray m_page = "<html><title>Fees</title><script>var hidden</script><p>Ten <b>euros</b> a day.</html>";

private slots:
    void aPageReadsAsItsText()
    {
        QCOMPARE(readableText("<title>T &amp; C</title><style>p{}</style><nav>Home</nav><h2>Rules</h2><p>One\n two"
                              "<p hidden>no<ul><li><p>first</ul><table><tr><th>Fee<td><p>10<sup>3</sup></table>"
                              "<pre>a\n  b</pre><del>old</del>"),
                 "# T & C\n## Rules\nOne two\n- first\nFee | 10^3\na\n  b\n~~old~~\n");
        QCOMPARE(readableText("<meta charset=windows-1251><p>\xC4\xE0"), "Да\n");
        QCOMPARE(readableText(QByteArray("<div></span>").repeated(100000) + "deep"), "");
        QCOMPARE(readableText(QByteArray("<div><p>a<br></div>").repeated(2000)).count('\n'), 2000);
        for (const QByteArray& line :
             readableText("<p>" + QByteArray("This is one sentence. ").repeated(99)).split('\n'))
            QVERIFY(line.isEmpty() || (line.size() <= 400 && line.endsWith("sentence.")));
    }

    void htmlIsSourceBesideCode()
    {
        const ScratchFolder papers{{"fees.html", m_page},
                                   {"fees_files/a.js", "x"},
                                   {"form.html", "<p>{{ name }}</p>"},
                                   {"bare.html", "<script>x</script>"}};
        const Workspace documents = must(Workspace::open(papers.path()));
        QCOMPARE(must(documents.text("fees.html")), "# Fees\nTen euros a day.\n");
        QCOMPARE(documents.find("fees.html")->bytes, 24);
        QCOMPARE(must(documents.sourceText("fees.html")), m_page);
        QCOMPARE(must(documents.text("form.html")), "<p>{{ name }}</p>");
        QCOMPARE(must(documents.text("bare.html")), "<script>x</script>");
        QCOMPARE(documents.skipped().pageParts, 1);
        papers.write("fees.html", "<p>Free.");
        QCOMPARE(must(documents.text("fees.html")), "Free.\n");

        for (const QString& code : QStringList{"site.css", "app.py", "package.json"}) {
            const ScratchFolder project{{"fees.html", m_page}, {code, "x"}};
            QCOMPARE(must(must(Workspace::open(project.path(), {.include = {"*.html"}})).text("fees.html")), m_page);
        }
    }

    void aPdfHasPagesAndWholeSentences()
    {
        const QByteArray pdf = samplePdf(
            {{"Lease", "The tenant pays the rent on the first working day of", "each month."}, {}, {"Signed."}});
        const ScratchFolder folder{{"-a b.pdf", pdf}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        QCOMPARE(must(workspace.text("-a b.pdf")),
                 "[page 1]\nLease\nThe tenant pays the rent on the first working day of each month.\n"
                 "[page 2: no text]\n[page 3]\nSigned.\n");
        QCOMPARE(workspace.pageOf("-a b.pdf", 3), 1);
        QCOMPARE(workspace.pageOf("-a b.pdf", 6), 3);
    }

    void aPdfMayHaveSomethingBeforeItsHeader()
    {
        const ScratchFolder folder{{"A.PDF", "\xEF\xBB\xBF\r\n" + samplePdf({{"Words."}})}};
        QCOMPARE(must(must(Workspace::open(folder.path())).text("A.PDF")), "[page 1]\nWords.\n");
    }

    void anUnreadablePdfSaysWhy()
    {
        const ScratchFolder folder{{"scan.pdf", samplePdf({{}})},
                                   {"locked.pdf", samplePdf({{"x"}}, true)},
                                   {"torn.pdf", "%PDF-1.4 and no more"}};
        VERIFY_CONTAINS(errorOf(Workspace::open(folder.path())),
                        "1 scanned PDF with no text, 1 encrypted PDF, 1 damaged document");

        const ScratchFolder sound{{"a.pdf", samplePdf({{"x"}})}};
        const ScratchFolder programs;
        QVERIFY(QFile::link(QStandardPaths::findExecutable("rg"), programs.path("rg")));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toUtf8());
        VERIFY_CONTAINS(errorOf(Workspace::open(sound.path())), "install poppler-utils");
    }

    void manyPdfsBesideCodeAreLeftUnread()
    {
        const ScratchFolder folder{{"setup.py", "x"}};
        for (int i = 0; i <= mostPdfsBesideCode; ++i)
            folder.write(QString("figures/%1.pdf").arg(i), samplePdf({{"x"}}));
        VERIFY_CONTAINS(must(Workspace::open(folder.path())).skipped().describe(), "21 PDFs beside code");
        QVERIFY(must(Workspace::open(folder.path(), {.exclude = {"1?.pdf"}})).find("figures/0.pdf"));
    }

    void descriptionsComeFromTheContent()
    {
        QCOMPARE(describeText("a.md", "---\ntitle: Fees\n---\n![logo](a/b.png)\n# Fees\n\nWhat we [charge](x). More."),
                 "Fees — What we charge.");
        QCOMPARE(describeText("a.ts",
                              "// Copyright Someone\n\n/** Signs users in. Fast. */\nexport function login() {}\n"
                              "export const limit = 3\n"),
                 "Signs users in. — Defines login, limit");
        QCOMPARE(describeText("a.cpp", "#include <a>\nclass Later;\nint Shape::area(int x)\n{\n"),
                 "Defines Shape::area");
        QCOMPARE(describeText("a.json", "{\n  \"name\": 1,\n  \"size\": 2\n}"), "Keys: name, size");
        QCOMPARE(describeText("a.csv", "day,fee\n1,2\n"), "Columns: day,fee");
        QCOMPARE(describeText("a.html", "<html><title>Shop</title>"), "Shop");
        QCOMPARE(describeText("a.txt", ""), "");
        QVERIFY(describeText("a.txt", QString(8000, u'x')).size() <= 100);
    }
};

WORKSET_TEST(DocumentsTest)
#include "documents_test.moc"
