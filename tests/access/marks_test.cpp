#include "tests/access/audit.h"
#include "tests/ui/window_driver.h"
#include "ui/kit/glossary.h"
#include "ui/kit/marks.h"

#include <QLabel>
#include <QToolTip>

using namespace workset;
using namespace workset::testing;

class MarksTest : public QObject {
    Q_OBJECT

    /// Only whether each pixel was touched, so that colour and lightness tell nothing.
    static QByteArray shapeOf(const std::function<void(QPainter&)>& paint)
    {
        QImage image(40, 20, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter);
        QByteArray shape;
        for (int i = 0; i < image.width() * image.height(); ++i)
            shape += qAlpha(image.pixel(i % image.width(), i / image.width())) > 40 ? '#' : ' ';
        return shape;
    }

    static QSize sizeOfTip(const QString& tip)
    {
        QLabel label(tip);
        label.setFont(QToolTip::font());
        label.setWordWrap(true);
        return label.sizeHint();
    }

private slots:
    void marksDifferWithoutColour()
    {
        QSet<QByteArray> shapes{shapeOf([](QPainter&) {})};
        for (size_t kind = 0; kind < keyCount<BlockKind>; ++kind)
            shapes << shapeOf([=](QPainter& painter) {
                paintLetter(painter, {0, 0, 12, 12}, BlockKind(kind), Qt::white);
            });
        for (const CacheStrip use : {CacheStrip::Read, CacheStrip::Written, CacheStrip::Fresh})
            shapes << shapeOf([=](QPainter& painter) { paintCacheStrip(painter, {0, 0, 40, 3}, use); });
        for (const bool broke : {false, true})
            shapes << shapeOf([=](QPainter& painter) { paintPrefixEnd(painter, 10, 0, 20, broke); });
        QCOMPARE(size_t(shapes.size()), 1 + keyCount<BlockKind> + 3 + 2);
    }

    void theGlossaryListsEachTermOnce()
    {
        QSet<QString> terms;
        for (const GlossarySection& section : glossary()) {
            for (const GlossaryEntry& entry : section.entries) {
                QVERIFY2(entry.explanation.endsWith(u'.') && !terms.contains(entry.term), qPrintable(entry.term));
                terms << entry.term;
            }
        }
        QCOMPARE(size_t(terms.size()), size_t(Term::Seed) + 1 + keyCount<BlockKind> + keyCount<Basis>);
    }

    void tooltipsWrap()
    {
        const int line = QFontMetrics(QToolTip::font()).height();
        for (const QString& text : {QString("some words ").repeated(60), QString(600, u'f'), QString(79, u'缓')})
            QVERIFY2(sizeOfTip(plainTip(text)).width() < 30 * line, qPrintable(text.left(10)));
        QVERIFY(sizeOfTip(plainTip("A short line stays whole, though it has many words.")).height() < 3 * line);
    }

    void theMapExplainsItselfAndKeepsTraceTextAsText()
    {
        const QString markup = "<b>bold</b> &amp; <img src=x>";
        const WindowDriver ui("demo:auth");
        ui.controller().setTask(markup);
        EVENTUALLY(ui.trace().task() == markup);
        auto& map = ui.find<ContextMap>();
        const QPoint task = map.pointOf(ui.selection().call(), ui.selection().window().back().block);
        VERIFY_CONTAINS(tipAt(*map.viewport(), task), markup);
        VERIFY_CONTAINS(tipAt(*map.viewport(), task), entryOf(BlockKind::User).explanation);
        VERIFY_CONTAINS(tipAt(*map.viewport(), map.pointOf(ui.selection().call())), entryOf(Term::Preview).explanation);
        VERIFY_CONTAINS(tipAt(*map.viewport(), QPoint(task.x(), 4)), entryOf(Term::Token).explanation);

        RowList& blocks = ui.list("workingSet");
        EVENTUALLY_CONTAINS(blocks.text(), markup);
        const QRect row = blocks.visualItemRect(blocks.topLevelItem(blocks.topLevelItemCount() - 1));
        VERIFY_CONTAINS(tipAt(*blocks.viewport(), QPoint(80, row.center().y())), markup);
    }
};

WORKSET_TEST(MarksTest)
#include "marks_test.moc"
