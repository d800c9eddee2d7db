#include "core/base/cell_text.h"
#include "core/base/user_files.h"
#include "core/capture/export/hunt_markdown.h"
#include "tests/export/samples.h"
#include "ui/kit/row_list.h"
#include "ui/lab/chart_file.h"

#include <QClipboard>
#include <QXmlStreamReader>

using namespace workset;
using namespace workset::testing;

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    void aCsvCellIsNeverAFormula()
    {
        QCOMPARE(csvField("=1+1"), "'=1+1");
        QCOMPARE(csvField("\r\t@SUM(1)"), "'  @SUM(1)");
        QCOMPARE(csvField("＝1+1"), "'＝1+1");
        QCOMPARE(csvField("a;=1+1;b"), "\"a;'=1+1;b\"");
        QCOMPARE(csvField("a\n-1+1"), "\"a\n'-1+1\"");
        QCOMPARE(csvField("a;\"=1\""), "\"a;'\"\"=1\"\"\"");
        QCOMPARE(csvField("a=b - c"), "a=b - c");
    }

    void norIsACellOfACopiedList()
    {
        RowList list;
        list.setColumnCount(4);
        new QTreeWidgetItem(&list, QStringList{"=1+1", "a\t=2\n=3", "\"open", "+1,750"});
        QTest::keySequence(&list, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "'=1+1\ta =2 =3\t'\"open\t+1,750\n");
    }

    void aChartsNamesStayTextInSvg()
    {
        const QString name = "</text><script>&\x01\x1b";
        LabResult result{.model = name, .profile = name};
        result.charts.push_back(
            {name, LabChart::Lines, {"x", name}, {"y", name}, {{name, {{1, 1}, {2, 2}}}}, {{1.5, name}}});
        const ScratchFolder folder;
        VERIFY_OK(saveChart({result, 0}, folder.path("chart.svg")));
        QXmlStreamReader xml(contentsOf(folder.path("chart.svg")));
        QString text;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"script");
            text += xml.text();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        VERIFY_CONTAINS(text, "</text><script>&");
    }

    void aStrangersBookmarkLoadsNothing()
    {
        TraceBuilder made;
        made.recorder.set({"a.py", 1, "x", "*see* <img src=x> ![](x)"});
        VERIFY_CONTAINS(huntMarkdown(made.snapshot(), firstBranch), "*see* &lt;img src=x> !&#91;](x)");
    }

    void thePageHasTheWindowsColours()
    {
        const QString style = QString::fromUtf8(resource("export/colours.css"));
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light}) {
            applyTheme(choice);
            const Theme& own = theme();
            QMap<QString, QColor> colours{
                {"window", own.window}, {"surface", own.surface},      {"hairline", own.hairline},
                {"text", own.text},     {"muted", own.muted},          {"accent", own.accent},
                {"good", own.good},     {"cache-read", own.cacheRead}, {"cache-write", own.cacheWrite},
                {"bad", own.bad}};
            for (size_t kind = 0; kind < keyCount<BlockKind>; ++kind)
                colours.insert(keyOf(BlockKind(kind)), own.kinds[kind]);
            const QString rules = style.section(u'}', choice == ThemeChoice::Dark, choice == ThemeChoice::Dark);
            for (const QString& name : colours.keys())
                VERIFY_CONTAINS(rules, QString("--%1: %2;").arg(name, colours[name].name()));
        }
    }
};

WORKSET_TEST(PlainTextTest)
#include "plain_text_test.moc"
