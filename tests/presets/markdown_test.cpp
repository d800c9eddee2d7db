#include "core/base/text.h"
#include "core/retrieval/instructions/front_matter.h"
#include "core/retrieval/instructions/imports.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class MarkdownTest : public QObject {
    Q_OBJECT
private slots:
    void patternsAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("patterns");
        const auto row = [](const char* written, const char* patterns) {
            QTest::newRow(written) << QByteArray(written) << QString::fromUtf8(patterns);
        };
        row(" *.ts", "*.ts");
        row("*.ts", "*.ts");
        row(" *.ts,*.{c,h}, src/**", "*.ts|*.{c,h}|src/**");
        row(R"( "*.ts", "*.js")", "*.ts|*.js");
        row(R"( "*.ts, *.js")", "*.ts|*.js");
        row(R"( ["*.ts", 'a,b'] # why)", "*.ts|a,b");
        row(" [*.ts, **/*.js]", "*.ts|**/*.js");
        row(" [src/*.{c,h}, docs]", "src/*.{c,h}|docs");
        row(" [ab]*.ts", "[ab]*.ts");
        row(" {src,lib}/*.ts", "{src,lib}/*.ts");
        row(" *.ts # why", "*.ts");
        row("\n  - **/*.ts\n  # why\n  - \"a b\"", "**/*.ts|a b");
        row("\n- src/**\n- lib", "src/**|lib");
        row("\n\t- src/**", "src/**");
        row(" [\n  \"a\",\n  \"b\"\n]", "a|b");
        row("", "");
    }
    void patternsAreReadAsPeopleWriteThem()
    {
        QFETCH(QByteArray, written);
        QFETCH(QString, patterns);
        const FrontMatter matter =
            must(FrontMatter::parse("---\nglobs:" + written + "\nalwaysApply: False\n---\nBody"));
        QCOMPARE(matter.list("globs").join(u'|'), patterns);
        QCOMPARE(matter.flag("alwaysApply"), false);
    }

    void textAndBody()
    {
        const FrontMatter matter = must(FrontMatter::parse(decodeText(
            "\xEF\xBB\xBF--- \r\na: Use when: it fails\r\n  or hangs\r\nb: >\r\n  *one*\r\n  two\r\nc: \"x\\ty\"\r\n"
            "d:\r\n  nested: 1\r\n---\r\n\r\n# Title\r\n---\r\n")));
        QCOMPARE(matter.text("a"), "Use when: it fails or hangs");
        QCOMPARE(matter.text("b"), "*one* two");
        QCOMPARE(matter.text("c"), "x\ty");
        QVERIFY(matter.has("d") && !matter.has("nested") && !matter.flag("a"));
        QCOMPARE(matter.body(), "# Title\n---\n");
        QCOMPARE(matter.bodyLine(), 12);
        QCOMPARE(must(FrontMatter::parse(decodeText("---\ra: 1\r---\rBody"))).text("a"), "1");
        QCOMPARE(must(FrontMatter::parse("Plain\n---\n")).body(), "Plain\n---\n");
    }

    void aDescriptionNeedNotBeIndented()
    {
        const auto read = [](const QByteArray& description) {
            const FrontMatter matter =
                must(FrontMatter::parse("---\ndescription:" + description + "\ntools: Read\n---"));
            return QString(matter.text("description") + u'|' + matter.text("tools"));
        };
        QCOMPARE(read(" Such as:\n\n<example>\nuser: hi\nIt helps.\n</example>"),
                 "Such as: <example> user: hi It helps. </example>|Read");
        QCOMPARE(read(" \"One\ntwo\""), "One two|Read");
        QCOMPARE(read("\n  Use when: it fails"), "Use when: it fails|Read");
        QCOMPARE(read(" Writes <example> tags"), "Writes <example> tags|Read");
    }

    void errorsNameTheLine()
    {
        VERIFY_CONTAINS(errorOf(FrontMatter::parse("\n---\na: 1\n")), "line 2: the front matter that opens here");
        VERIFY_CONTAINS(errorOf(FrontMatter::parse("---\na: 1\nstray words\n---\n")), "line 3: expected");
    }

    void importsAreFoundInProseOnly()
    {
        const QByteArray text = "@a.md| and (@b.md), me@example.org, `@no1` ``x ` @no2`` @my\\ notes.md#part.\n"
                                "````md\n```\n@no3\n```\n````\n- ~~~\n  @no4\n  ~~~\n<!--\n@no5\n-->\n"
                                "A lone ` tick\n\n见 @文档/c.md。And ` @a.md\n```\n@no6";
        QCOMPARE(importsIn(text), (QStringList{"a.md", "b.md", "my notes.md", "文档/c.md"}));
    }
};

WORKSET_TEST(MarkdownTest)
#include "markdown_test.moc"
