#include "core/analysis/profile_library.h"
#include "tests/analysis/trace_builder.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// Reads "T:1500 S:2000* U1:100**": each part's name and tokens, with "*" for a mark and "**" for a one-hour mark.
/// The first letter gives the place: Tools, System, Developer, User, Assistant, tool Call or Result.
CacheRequest requestFrom(const QString& parts, const QString& time = "0:00", const QString& scope = "sonnet")
{
    const Millis started = (time.section(u':', 0, 0).toInt() * 60 + time.section(u':', 1).toInt()) * Millis(1000);
    CacheRequest request{.scope = scope, .started = started, .answered = started + 2000};
    for (const QString& word : parts.split(u' ', Qt::SkipEmptyParts)) {
        const QChar place = word[0];
        const qsizetype stars = word.count(u'*');
        request.parts.push_back({.content = Content::opaque(word.section(u':', 0, 0).toUtf8(), {}),
                                 .tokens = word.chopped(stars).section(u':', 1).toInt(),
                                 .section = place == u'T'   ? Section::Tools
                                            : place == u'S' ? Section::System
                                                            : Section::Messages,
                                 .role = place == u'T' || place == u'S'   ? Role::System
                                         : place == u'D'                  ? Role::Developer
                                         : place == u'A' || place == u'C' ? Role::Assistant
                                                                          : Role::User,
                                 .type = place == u'C'   ? PartType::ToolCall
                                         : place == u'R' ? PartType::ToolResult
                                                         : PartType::Content,
                                 .mark = stars > 0 ? std::optional(CacheMark{stars == 2 ? 3600 : 0}) : std::nullopt});
    }
    return request;
}

/// Parts `first` to `last` of 200 tokens each.
QString partsFrom(int first, int last, char place = 'U')
{
    QString parts;
    for (int i = first; i <= last; ++i)
        parts += QString(" %1%2:200").arg(place).arg(i);
    return parts;
}

struct Provider {
    explicit Provider(const QString& profile = "claude-sonnet-5") : rules(must(ProfileLibrary().find(profile)).cache) {}

    /// "read write fresh"
    QString send(const CacheRequest& request)
    {
        last = cache.send(request, rules);
        return QString("%1 %2 %3").arg(last.read).arg(last.write).arg(last.fresh);
    }
    QString send(const QString& time, const QString& parts, const QString& scope = "sonnet")
    {
        return send(requestFrom(parts, time, scope));
    }

    CacheRules rules;
    CacheModel cache;
    CacheUse last;
};

} // namespace

class CacheModelTest : public QObject {
    Q_OBJECT
private slots:
    void appendOnly()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "T:1500 S:2000 U1:100*"), "0 3600 0");
        QCOMPARE(p.send("0:30", "T:1500 S:2000 U1:100 A1:200 U2:50*"), "3600 250 0");
        QCOMPARE(p.send("1:00", "T:1500 S:2000 U1:100 A1:200 U2:50 A2:300 U3:80*"), "3850 380 0");
    }
    void belowMinimum()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "S:800* U1:300"), "0 0 1100");
        QCOMPARE(p.send("0:10", "S:800* U1:300"), "0 0 1100");
        QCOMPARE(p.send("0:20", "S:800 U1:300*"), "0 1100 0");
    }
    void expiryCountsFromTheRequestsStart()
    {
        Provider p;
        CacheRequest slow = requestFrom("S:2000* U1:100");
        slow.answered = 240'000;
        QCOMPARE(p.send(slow), "0 2000 100");
        QCOMPARE(p.send("5:30", "S:2000* U2:100"), "0 2000 100");
        QVERIFY(p.last.missedExpired);
    }
    void refresh()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "S:2000* U1:100"), "0 2000 100");
        QCOMPARE(p.send("4:00", "S:2000* U2:100"), "2000 0 100");
        QCOMPARE(p.send("8:00", "S:2000* U3:100"), "2000 0 100");
        QCOMPARE(p.send("13:30", "S:2000* U4:100"), "0 2000 100");
    }
    void editInTheMiddle()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "S:2000* U1:500 A1:400 U2:100*"), "0 3000 0");
        QCOMPARE(p.send("0:30", "S:2000* U1:500 A1':350 U2:100*"), "2000 950 0");
    }
    void toolChange()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "T:1500* S:2000* U1:100*"), "0 3600 0");
        QCOMPARE(p.send("0:20", "T':1600* S:2000* U1:100*"), "0 3700 0");
        CacheRequest otherToolChoice = requestFrom("T:1500* S:2000* U1:100*", "0:40");
        otherToolChoice.messageSettings = 1;
        QCOMPARE(p.send(otherToolChoice), "3500 100 0");
    }
    void lookBack()
    {
        Provider p;
        QCOMPARE(p.send("0:00", partsFrom(1, 10) + u'*'), "0 2000 0");
        QCOMPARE(p.send("0:20", partsFrom(1, 29) + u'*'), "2000 3800 0");
        Provider markedTwice = p;
        QCOMPARE(p.send("0:40", partsFrom(1, 49) + u'*'), "0 9800 0");
        QVERIFY(p.last.missedLookback);
        QCOMPARE(markedTwice.send("0:40", partsFrom(1, 29) + u'*' + partsFrom(30, 49) + u'*'), "5800 4000 0");
    }
    void twoUsers()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "T:1500 S:2000* Ua:100*"), "0 3600 0");
        Provider beforeTheReply = p;
        QCOMPARE(beforeTheReply.send("0:01", "T:1500 S:2000* Ub:150*"), "0 3650 0");
        QCOMPARE(p.send("0:10", "T:1500 S:2000* Ub:150*"), "3500 150 0");
        QCOMPARE(p.send("0:20", "T:1500 S:2000* Uc:120*", "other workspace"), "0 3620 0");
    }
    void openAiIntervals_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<int>("hidden");
        QTest::addColumn<QString>("second");
        QTest::newRow("older") << "gpt" << 0 << "4992 0 308";
        QTest::newRow("5.5") << "gpt-5.5" << 0 << "4096 0 1204";
        QTest::newRow("5.5, hidden tokens") << "gpt-5.5" << 100 << "3968 0 1332";
    }
    void openAiIntervals()
    {
        QFETCH(QString, profile);
        QFETCH(int, hidden);
        Provider p(profile);
        p.rules.hiddenTokens = hidden;
        QCOMPARE(p.send("0:00", "U1:5000"), "0 0 5000");
        QTEST(p.send("0:30", "U1:5000 U2:300"), "second");
    }
    void openAiBreakpoints()
    {
        Provider p("gpt-5.6");
        QCOMPARE(p.send("0:00", "D:4000 U1:1000"), "0 5000 0");
        QCOMPARE(p.send("0:30", "D:4000 U1:1000 A1:200 U2:100"), "5000 300 0");
        QCOMPARE(p.send("1:00", "D:4000 U1':900"), "0 4900 0");

        // An explicit mark makes the entry that was missing, and one further on does not displace the implicit one.
        QCOMPARE(p.send("1:30", "D:4000* U3:500 A3:100*"), "0 4600 0");
        QCOMPARE(p.last.breakpoints, (std::vector<Tokens>{4000, 4500, 4600}));
        QCOMPARE(p.send("2:00", "D:4000 U4:700"), "4000 700 0");
    }
    void modelSwitch()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "T:1500 S:2000 U1:100*"), "0 3600 0");
        QCOMPARE(p.send("0:30", "T:1500 S:2000 U1:100 A1:200 U2:50*", "opus"), "0 3850 0");
        QCOMPARE(p.send("1:00", "T:1500 S:2000 U1:100 A1:200 U2:50 A2:300 U3:80*"), "3600 630 0");
    }

    void mixedLifetimes()
    {
        Provider p;
        QCOMPARE(p.send("0:00", "T:1500** S:2000** U1:100* U2:30"), "0 3600 30");
        QCOMPARE(p.last.writeLong, 3500);
        QCOMPARE(p.send("20:00", "T:1500** S:2000** U1:100* U2:30"), "3500 100 30");
        QCOMPARE(p.last.writeLong, 0);
        QCOMPARE(p.send("21:00", "T:1500** S':1000** U1:100*"), "1500 1100 0");
        QCOMPARE(p.last.writeLong, 1000);
    }
    void aMarkGetsOneOfTheTwoLifetimes()
    {
        for (const auto& [asked, later] : {std::pair(60, "4:00"), std::pair(600, "50:00")}) {
            Provider p;
            CacheRequest request = requestFrom("S:2000*");
            request.parts[0].mark = CacheMark{asked};
            p.send(request);
            QCOMPARE(p.send(QString::fromLatin1(later), "S:2000*"), "2000 0 0");
        }
    }
    void runsOfToolPartsTakeOnePosition()
    {
        for (const bool merges : {true, false}) {
            Provider p;
            p.rules.mergesToolRuns = merges;
            p.send("0:00", "U:2000*");
            const QString grown = "U:2000" + partsFrom(1, 15, 'C') + partsFrom(1, 15, 'R') + u'*';
            QCOMPARE(p.send("0:10", grown), QString::fromLatin1(merges ? "2000 6000 0" : "0 8000 0"));
        }
    }
    void statedAssumptionsCanBeChanged()
    {
        for (const bool holds : {true, false}) {
            Provider renewing;
            renewing.rules.hitRenewsShorterEntries = holds;
            renewing.send("0:00", "S:2000* U1:100*");
            renewing.send("4:00", "S:2000 U1:100*");
            renewing.send("8:00", "S:2000* U2:100");
            QCOMPARE(renewing.last.read, holds ? 2000 : 0);

            Provider storing;
            storing.rules.markInsideHitIsStored = holds;
            storing.send("0:00", "S:2000 U1:100*");
            QCOMPARE(storing.send("0:10", "S:2000* U1:100*"), "2100 0 0");
            storing.send("0:20", "S:2000* U2:100");
            QCOMPARE(storing.last.read, holds ? 2000 : 0);
        }
    }

    void commonPrefix()
    {
        Provider p("local");
        CacheRequest first = requestFrom("S:50 U1:10");
        first.reply = requestFrom("A1:0").parts;
        QCOMPARE(p.send(first), "0 0 60");
        QCOMPARE(p.send("90:00", "S:50 U1:10 A1:7 U2:5"), "67 0 5");
        QCOMPARE(p.send("91:00", "S:50 U1':12"), "50 0 12");
        QCOMPARE(Provider("gpt-4").send("0:00", "S:5000*"), "0 0 5000");
    }
    void commonPrefixInsideOnePart()
    {
        Provider p("local");
        const auto send = [&](const QString& time, Tokens cats, const QByteArray& rest) {
            CacheRequest request = requestFrom("S:50 U:100", time);
            request.parts[1].content = Content::text(words(cats).bytes() + rest.repeated(100 - cats));
            return p.send(request);
        };
        QCOMPARE(send("0:00", 80, " fox"), "0 0 150");
        QCOMPARE(send("0:10", 30, " dog"), "80 0 70");
        // The closest earlier prompt counts, not the newest.
        send("0:20", 0, " hen");
        QCOMPARE(send("0:30", 20, " dog"), "70 0 80");
    }
    void aPrefixStaysReadableWhileALongerOneIsOnItsWay()
    {
        Provider p("local");
        p.send("0:00", "S:50 U1:10");
        p.send("0:10", "S:50 U1:10 U2:5");
        QCOMPARE(p.send("0:11", "S:50 U1:10 U2:5 U3:5"), "60 0 10");
    }
    void spansChangeNothing()
    {
        for (const CacheRule rule : {CacheRule::Anthropic, CacheRule::OpenAiBreakpoints, CacheRule::CommonPrefix}) {
            TraceBuilder t;
            t.profile.cache.rule = rule;
            const CallId whole = t.call({t.block(BlockKind::User, 300)});
            std::vector<Slot> spans;
            for (int i = 0; i < 30; ++i)
                spans.push_back({t.block(BlockKind::Preload, 10), Role::User, i == 0 ? Opens::Message : Opens::Span});
            t.recorder.add({.parent = whole, .profile = t.trace().calls[whole].profile, .marks = {{29}}}, spans);
            QCOMPARE(t.lastFigures().simulated.read, 300);
            QVERIFY(!t.lastFigures().cacheBreak);
        }
    }
};

WORKSET_TEST(CacheModelTest)
#include "cache_model_test.moc"
