#include "core/wire/sse.h"
#include "tests/support/testing.h"

using namespace workset;

class SseTest : public QObject {
    Q_OBJECT
private slots:
    void givesTheSameEventsAtEverySplit()
    {
        const QByteArray stream = "\xEF\xBB\xBF"
                                  "event: a\r\ndata: 登\r\ndata:two\r\n\r\n: comment\n\nid: 4\rdata\r\rdata:  last";
        const std::vector<SseEvent> expected{{"a", "登\ntwo"}, {"", ""}, {"", " last"}};
        for (qsizetype split = 0; split <= stream.size(); ++split) {
            SseParser parser;
            std::vector<SseEvent> events = parser.feed(stream.first(split));
            std::ranges::move(parser.feed(stream.sliced(split)), std::back_inserter(events));
            QCOMPARE(events.size(), 2);
            std::ranges::move(parser.finish(), std::back_inserter(events));
            QCOMPARE(events, expected);
            QCOMPARE(parser.strayText(), "");
        }
    }

    void refusesAnEventThatIsTooLarge()
    {
        const QByteArray million(1'000'000, 'x');
        for (const QByteArray& piece : {million, QByteArray("data:" + million + '\n'), QByteArray(million + '\n')}) {
            SseParser parser;
            std::vector<SseEvent> events;
            for (int fed = 0; fed < 70; ++fed)
                std::ranges::move(parser.feed(piece), std::back_inserter(events));
            QCOMPARE(events.size(), 1);
            QCOMPARE(events[0].name, "error");
            VERIFY_CONTAINS(events[0].data, "larger than 64");
            QVERIFY(parser.finish().empty());
        }
    }

    void aNameDoesNotOutliveItsEvent()
    {
        QCOMPARE(SseParser().feed("event: a\n\ndata: b\n\n"), std::vector<SseEvent>({{"", "b"}}));
    }
};

WORKSET_TEST(SseTest)
#include "sse_test.moc"
