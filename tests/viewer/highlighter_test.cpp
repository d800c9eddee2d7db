#include "core/base/text.h"
#include "tests/support/testing.h"
#include "ui/viewer/text_view.h"

#include <QProcess>
#include <QSignalSpy>

using namespace workset;
using namespace workset::testing;
using namespace std::chrono_literals;

namespace {

QString realHelper()
{
    return QCoreApplication::applicationDirPath() + "/workset-highlight";
}

QString writeHelper(const ScratchFolder& folder, const QByteArray& script)
{
    const QString path = folder.write("helper", "#!/bin/sh\necho started >> \"$0.log\"\n" + script + "\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
    return path;
}

Result<SyntaxStyles> highlighted(Highlighter& highlighter, const TextDocument& document)
{
    QEventLoop loop;
    Result<SyntaxStyles> answer;
    highlighter.request(&loop, document, [&](Result<SyntaxStyles> styles) {
        answer = std::move(styles);
        loop.quit();
    });
    loop.exec();
    return answer;
}

} // namespace

#define NEEDS_HELPER()                                                                                                 \
    if (!QFile::exists(realHelper()))                                                                                  \
    QSKIP("built without KSyntaxHighlighting")

class HighlighterTest : public QObject {
    Q_OBJECT
private slots:
    void stylesLandOnTheRightBytes()
    {
        NEEDS_HELPER();
        const QByteArray text = "a header with \" and /*\n"
                                "7\tconst s = '登录😀'; return 42\r\n"
                                "8\tf('\xFF\xE7') /* one\n"
                                "9\ttwo */ let x\n";
        const SyntaxStyles styles = must(highlighted(Highlighter::shared(), {text, "src/a.ts", true}));
        const auto styleOf = [&](const char* part) { return styles.at(size_t(text.indexOf(part))); };
        QCOMPARE(styleOf("header"), SyntaxStyle::Normal);
        QCOMPARE(styleOf("7"), SyntaxStyle::Normal);
        QCOMPARE(styleOf("const"), SyntaxStyle::Keyword);
        QCOMPARE(styleOf("😀"), SyntaxStyle::String);
        QCOMPARE(styleOf(" return"), SyntaxStyle::Normal);
        QCOMPARE(styleOf("42"), SyntaxStyle::DecVal);
        QCOMPARE(styleOf("/* one"), SyntaxStyle::Comment);
        QCOMPARE(styleOf("9"), SyntaxStyle::Normal);
        QCOMPARE(styleOf("two"), SyntaxStyle::Comment);
    }

    void onlyTheHeadOfALargeTextIsSent()
    {
        NEEDS_HELPER();
        const QByteArray text = ("// " + QByteArray(200, 'x') + "\n").repeated(10'000);
        const SyntaxStyles styles = must(highlighted(Highlighter::shared(), {text, "a.c"}));
        QVERIFY(styles.size() < HighlightRequest::maxSize);
        QCOMPARE(styles.back(), SyntaxStyle::Comment);
        QVERIFY(must(highlighted(Highlighter::shared(), {QByteArray(1'000'000, '1'), "a.js"})).empty());
    }

    void theLatestRequestOfALivingAskerWins()
    {
        NEEDS_HELPER();
        QStringList answered;
        const auto ask = [&](QObject* asker, const QString& name) {
            Highlighter::shared().request(asker, {"int x;", name}, [&answered, name](auto) { answered << name; });
            QCoreApplication::processEvents();
        };
        auto gone = std::make_unique<QObject>();
        ask(gone.get(), "gone.c");
        gone.reset();
        answered.clear();
        Highlighter::shared().request(this, {"int x;", "old.c"}, [&](auto) { answered << "old.c"; });
        ask(this, "new.c");
        QTRY_COMPARE(answered, QStringList{"new.c"});
    }

    void aFailingHelperIsNamedAndGivenUp_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("why");
        QTest::newRow("dies") << QByteArray("exit 1") << "stopped unexpectedly";
        QTest::newRow("babbles") << QByteArray("echo nonsense; exec sleep 60") << "makes no sense";
        QTest::newRow("span past the text")
            << QByteArray(R"(printf '\1\0\0\0\0\0\0\0\77\0\0\1'; exec sleep 60)") << "makes no sense";
    }
    void aFailingHelperIsNamedAndGivenUp()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, why);
        const ScratchFolder folder;
        Highlighter highlighter(writeHelper(folder, script), 60s);
        for (int i = 0; i < Highlighter::maxFailures + 2; ++i)
            VERIFY_CONTAINS(errorOf(highlighted(highlighter, {"int x;", "a.c"})), why);
        QCOMPARE(countLines(must(readText(folder.path("helper.log")))), Highlighter::maxFailures);
        QTRY_VERIFY(highlighter.findChildren<QProcess*>().isEmpty());
    }

    void aHungHelperIsKilled()
    {
        const ScratchFolder folder;
        Highlighter highlighter(writeHelper(folder, "exec sleep 60"), 50ms);
        VERIFY_CONTAINS(errorOf(highlighted(highlighter, {"int x;", "a.c"})), "did not answer");
        QTRY_VERIFY(highlighter.findChildren<QProcess*>().isEmpty());
    }

    void aKilledHelperIsStartedAgain()
    {
        NEEDS_HELPER();
        Highlighter highlighter(realHelper(), 60s);
        VERIFY_OK(highlighted(highlighter, {"int x;", "a.c"}));
        highlighter.findChild<QProcess*>()->kill();
        QTRY_VERIFY(highlighter.findChildren<QProcess*>().isEmpty());
        VERIFY_OK(highlighted(highlighter, {"int x;", "a.c"}));
    }

    void withoutTheHelperTheViewSaysWhyAndWorks()
    {
        const ScratchFolder folder;
        Highlighter highlighter(folder.path("absent"), 60s);
        TextView view(highlighter);
        QSignalSpy unavailable(&view, &TextView::highlightingUnavailable);
        view.setDocument({"int x;", "a.c"});
        QVERIFY(unavailable.wait());
        VERIFY_CONTAINS(unavailable[0][0].toString(), "could not be started");
        QVERIFY(!view.isHighlighted());
        view.selectAll();
        QCOMPARE(view.selectedText(), "int x;");
    }

    void coloursReachTheScreen()
    {
        NEEDS_HELPER();
        TextView view;
        view.setDocument({"return 'text' # note\n", "a.py"});
        const QImage plain = view.grab().toImage();
        QTRY_VERIFY_WITH_TIMEOUT(view.isHighlighted(), 30'000);
        QVERIFY(view.grab().toImage() != plain);
    }
};

WORKSET_TEST(HighlighterTest)
#include "highlighter_test.moc"
