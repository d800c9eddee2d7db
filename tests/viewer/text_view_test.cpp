#include "tests/support/testing.h"
#include "ui/viewer/text_view.h"

#include <QClipboard>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>
#include <QThreadPool>

using namespace workset;

namespace {

QByteArray manyLines(int count)
{
    QByteArray text;
    for (int i = 1; i <= count; ++i)
        text += "line " + QByteArray::number(i) + " of the text\n";
    return text;
}

QByteArrayList rowsOf(const TextDocument& document, TextLayout::Options options)
{
    const TextLayout layout(document, options, document.text.size());
    QByteArrayList rows;
    for (int i = 0; i < layout.rowCount(); ++i)
        rows << QByteArray(layout.row(i).indent, '>') + document.text.mid(layout.row(i).start, layout.row(i).size);
    return rows;
}

struct ShownView : TextView {
    explicit ShownView(TextDocument document)
    {
        setDocument(std::move(document));
        resize(400, 200);
        show();
    }

    QPoint pointAt(int row, double column) const
    {
        const TextTheme theme(palette(), font());
        return {TextTheme::padding + qRound(column * theme.columnWidth),
                TextTheme::padding + row * theme.rowHeight + 3};
    }

    bool showsRow(int row) const
    {
        const int top = verticalScrollBar()->value();
        return row >= top && row < top + verticalScrollBar()->pageStep();
    }
};

} // namespace

class TextViewTest : public QObject {
    Q_OBJECT
private slots:
    void wrapsAtWordsAndKeepsTheIndent()
    {
        QCOMPARE(
            rowsOf({.text = "  one two thirty four\r\n\nabcdefghijklmno\n登录以后总是跳。转", .firstLine = 0}, {14}),
            (QByteArrayList{"  one two ", ">>thirty four", "", "abcdefghijklmn", "o", "登录以后总是", "跳。转"}));
    }

    void prefixesBecomeTheGutterUnlessTokensAreShown()
    {
        const TextDocument document{"a.ts, 2 lines\n9\tx\n   10\t\ty\n", {}, true};
        QCOMPARE(rowsOf(document, {}), (QByteArrayList{"a.ts, 2 lines", "x", "\ty"}));
        QCOMPARE(rowsOf(document, {.showPrefixes = true}), (QByteArrayList{"a.ts, 2 lines", "9\tx", "   10\t\ty"}));
    }

    void linesAreFoundWhereNumbersStartAgain()
    {
        const QByteArray text = "a.ts\n5\tx\n9\tx\nb.ts\n1\tx\n9\tx\n2\tx\n";
        const TextLayout layout({text, {}, true}, {}, text.size());
        QCOMPARE(layout.rowOfLine(9), 2);
        QCOMPARE(layout.rowOfLine(1), 4);
        QCOMPARE(layout.rowOfLine(2), 6);
        QVERIFY(!layout.rowOfLine(0) && !layout.rowOfLine(6));
    }

    void tabsWideCharactersAndMarksTakeTheirColumns()
    {
        const QByteArray text = "a\t中e\u0301😀z";
        const TextLayout layout({text}, {}, text.size());
        QCOMPARE(layout.columnOf(text.indexOf("中")), 4);
        QCOMPARE(layout.columnOf(text.indexOf("😀")), 7);
        QCOMPARE(layout.columnOf(text.indexOf('z')), 9);
        QCOMPARE(layout.step(text.indexOf('e'), true, false), text.indexOf("😀"));
    }

    void keysSelectAndCopyTheOriginalText()
    {
        ShownView view({"header\n8\t\tone two\r\n9\t登录\n", {}, true});
        QSignalSpy changed(&view, &TextView::currentLineChanged);
        QSignalSpy activated(&view, &TextView::lineActivated);
        QTest::keyClick(&view, Qt::Key_Return);
        QTest::keyClick(&view, Qt::Key_Down);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(changed, QList<QVariantList>{{8}});
        QCOMPARE(activated, QList<QVariantList>{{8}});
        QTest::keyClick(&view, Qt::Key_Right, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(view.selectedText(), "\tone");
        QTest::keyClick(&view, Qt::Key_End, Qt::ShiftModifier);
        QCOMPARE(view.selectedText(), "\tone two");
        QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(), view.document().text);
    }

    void theMouseSelectsAndActivates()
    {
        ShownView view({.text = "one two\n中文 three\n", .firstLine = 0});
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.pointAt(0, 4));
        QTest::mouseMove(view.viewport(), view.pointAt(1, 2));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.pointAt(1, 2));
        QCOMPARE(view.selectedText(), "two\n中");
        QSignalSpy activated(&view, &TextView::lineActivated);
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, view.pointAt(1, 7));
        QCOMPARE(view.selectedText(), "three");
        QCOMPARE(activated, QList<QVariantList>{{2}});
    }

    void theMarkedLineComesIntoView()
    {
        for (const int lines : {500, 50'000}) {
            ShownView view({.text = manyLines(lines), .firstLine = 101, .markedLines = {lines, 105}});
            QTRY_VERIFY(!view.isBusy());
            QCOMPARE(view.currentLine(), lines);
            QVERIFY(view.showsRow(lines - 101));
            QTest::keyClick(&view, Qt::Key_Up);
            view.setDocument(view.document());
            QCOMPARE(view.currentLine(), lines - 1);
        }
    }

    void aMarkBehindAHugeLineIsReachedOnceThatIsLaidOut()
    {
        ShownView view({.text = QByteArray(3'000'000, 'a') + "\nneedle", .markedLines = {2}, .wrap = true});
        QTRY_VERIFY_WITH_TIMEOUT(!view.isBusy(), 60'000);
        QCOMPARE(view.currentLine(), 2);
        QVERIFY(view.verticalScrollBar()->maximum() > 10'000);
        QCOMPARE(view.verticalScrollBar()->value(), view.verticalScrollBar()->maximum());
    }

    void theLatestDocumentWins()
    {
        ShownView view({manyLines(50'000)});
        view.setTokenBoundaries(Vocabulary::O200k);
        view.setDocument({"short\n"});
        QThreadPool::globalInstance()->waitForDone();
        QTRY_VERIFY(!view.isBusy());
        QCOMPARE(view.verticalScrollBar()->maximum(), 0);
    }

    void aTokenThatEndsInsideACharacterTintsItsShare()
    {
        ShownView view({.text = "\U00020BB7", .firstLine = 0});
        view.setTokenBoundaries(Vocabulary::Cl100k);
        QTRY_VERIFY(!view.isBusy());
        const QImage image = view.viewport()->grab().toImage();
        const auto tintAt = [&](double column) {
            return image.pixel((view.pointAt(0, column) - QPoint(0, 2)) * image.devicePixelRatio());
        };
        QVERIFY(tintAt(0.2) != tintAt(1.65));
        QVERIFY(tintAt(0.2) != tintAt(9) && tintAt(1.65) != tintAt(9));
    }

    void followsThePalette()
    {
        ShownView view({"text"});
        QPalette palette = view.palette();
        palette.setColor(QPalette::Base, QColor(0x1D2128));
        view.setPalette(palette);
        QCOMPARE(view.grab().toImage().pixelColor(200, 150), QColor(0x1D2128));
    }

    void anyBytesSurviveAnyKeys()
    {
        const QByteArrayList parts =
            QByteArray("a|word | |\t|\n|\r\n|\r|12\t|中|\u0301|😀|\u200D|\xFF|\xE7\x99|\x1B|\u202E").split('|');
        QRandomGenerator random(3);
        ShownView view({});
        for (int round = 0; round < 150; ++round) {
            QByteArray text;
            for (int i = random.bounded(30); i > 0; --i)
                text += parts[random.bounded(parts.size())].repeated(1 + random.bounded(1 + round % 20));
            view.setDocument({.text = text, .numberedLines = round % 2 == 0, .wrap = round % 3 > 0});
            view.resize(20 + random.bounded(200), 100);
            view.setTokenBoundaries(round % 5 == 0 ? std::optional(Vocabulary::O200k) : std::nullopt);
            for (int i = 0; i < 40; ++i) {
                QTest::keyClick(&view, Qt::Key(random.bounded(int(Qt::Key_Home), Qt::Key_PageDown + 1)),
                                i % 3 == 0 ? Qt::ControlModifier : Qt::ShiftModifier);
            }
            view.grab();
            view.selectAll();
            QCOMPARE(view.selectedText(), QString::fromUtf8(text));
        }
    }
};

WORKSET_TEST(TextViewTest)
#include "text_view_test.moc"
