#include "tests/analysis/trace_builder.h"
#include "ui/present/sheet_card.h"

using namespace workset;
using namespace workset::testing;

class SheetTest : public QObject {
    Q_OBJECT

    static Sheet sheetAt(SheetTopic topic, const TraceBuilder& made, CallId call)
    {
        return sheetOn(topic, {made.snapshot(), made.trace().callsOf(firstBranch), call}, {});
    }

    static QImage shown(const Sheet& sheet, double height)
    {
        QWidget stage;
        SheetCard card(&stage, "card");
        card.setSheet(sheet);
        card.place({0, 0, 1200, height}, 1);
        return card.grab().toImage();
    }

private slots:
    void initTestCase() { applyTheme(ThemeChoice::Light); }

    void theMapSaysWhenCallsAreHiddenAbove()
    {
        TraceBuilder made;
        for (int call = 0; call < 20; ++call)
            made.call({made.block(BlockKind::User, 50)});
        const auto hasMarker = [&](qint32 call, double height) {
            const QImage middleOfHeading =
                shown(sheetAt(SheetTopic::Map, made, CallId{call}), height).copy(500, 14, 200, 28);
            QImage blank = middleOfHeading;
            blank.fill(middleOfHeading.pixelColor(0, 0));
            return middleOfHeading != blank;
        };
        QVERIFY(!hasMarker(0, 400));
        QVERIFY(hasMarker(19, 400));
        QVERIFY(!hasMarker(19, 800));
    }

    void aPinnedBlockIsMarkedAfterWhatMoved()
    {
        TraceBuilder made;
        const BlockId kept = made.block(BlockKind::Result, 900, {.label = "read cart.js"});
        const BlockId added = made.block(BlockKind::Result, 10, {.label = "read tax.js"});
        EntryId head = made.recorder.add(Entry{.block = kept});
        const CallId before = made.call({kept}, {.history = head});
        head = made.recorder.add(Entry{.kind = EntryKind::Pin, .block = kept, .parent = head});
        const CallId same = made.call({kept}, {.history = head});
        const CallId grown = made.call({kept, added}, {.history = head});

        QVERIFY(!sheetAt(SheetTopic::Moves, made, before).plain().contains("pinned"));
        VERIFY_CONTAINS(sheetAt(SheetTopic::Moves, made, same).plain(),
                        "same as in the call before.\npinned · read cart.js · 900");
        const Sheet sheet = sheetAt(SheetTopic::Moves, made, grown);
        QCOMPARE(sheet.rows.size(), size_t(2));
        QCOMPARE(sheet.rows[0].title, "read tax.js");
        QCOMPARE(sheet.rows[1].title, "pinned · read cart.js");
    }

    void rowsBeyondAnyScreenAreCountedAndNotMade()
    {
        Sheet capped;
        Sheet whole;
        size_t made = 0;
        for (int row = 0; row < 1000; ++row) {
            whole.rows.push_back({.title = QString::number(row)});
            capped.addRow([&] { return whole.rows[made++]; });
        }
        QCOMPARE(made, mostSheetRows);
        QVERIFY(capped.plain().endsWith("and 952 more"));
        QCOMPARE(shown(capped, 600), shown(whole, 600));
    }
};

WORKSET_TEST(SheetTest)
#include "sheet_test.moc"
