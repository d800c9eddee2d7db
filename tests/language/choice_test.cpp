#include "core/base/json.h"
#include "core/base/language.h"
#include "tests/support/testing.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

namespace {

QProcessEnvironment environmentOf(const QString& settings, QProcessEnvironment environment = {})
{
    for (const QString& setting : settings.split(u' ', Qt::SkipEmptyParts))
        environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    return environment;
}

/// All that the real program prints.
QString printedBy(const QString& settings, const QStringList& arguments)
{
    QProcess process;
    process.setProcessEnvironment(environmentOf(settings, QProcessEnvironment::systemEnvironment()));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(WORKSET_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAll());
}

} // namespace

class ChoiceTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { must(saveLanguage(std::nullopt)); }

    void followsTheSystem_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* chinese : {"LANG=zh_CN.UTF-8", "LANG=zh_SG", "LANG=zh_CN.GB18030", "LC_ALL=zh_CN LANG=en_US",
                                    "LC_MESSAGES=zh_CN LANG=de_DE", "LANGUAGE=fr:zh_CN:en LANG=fr_FR"})
            QTest::newRow(chinese) << "zh_CN";
        for (const char* english : {"TERM=xterm", "LANG=de_DE", "LANG=zh_TW.UTF-8", "LC_ALL=C LANG=zh_CN",
                                    "LANGUAGE=zh_CN LANG=C", "LANGUAGE=en_GB:zh_CN LANG=zh_CN", "LANG=nonsense"})
            QTest::newRow(english) << "en";
    }
    void followsTheSystem()
    {
        QFETCH(QString, language);
        QCOMPARE(keyOf(must(wantedLanguage(environmentOf(QString::fromLatin1(QTest::currentDataTag()))))), language);
    }

    void theSettingsOverrideTheSystemAndTheVariableOverridesBoth()
    {
        must(saveLanguage(Language::English));
        QCOMPARE(must(wantedLanguage(environmentOf("LANG=zh_CN"))), Language::English);
        QCOMPARE(must(wantedLanguage(environmentOf("LANG=en_US WORKSET_LANGUAGE=zh"))), Language::Chinese);
        must(saveLanguage(std::nullopt));
        QCOMPARE(must(wantedLanguage(environmentOf("LANG=zh_CN"))), Language::Chinese);
    }

    void anUnknownLanguageIsRefused()
    {
        VERIFY_CONTAINS(printedBy("WORKSET_LANGUAGE=klingon", {"--help"}),
                        "WORKSET_LANGUAGE: expected one of en, zh_CN, found “klingon”");
    }

    void theCommandLineFollowsTheChoice()
    {
        const QRegularExpression chinese(R"(\p{Han})");
        QVERIFY(!printedBy({}, {"run", "demo:auth"}).contains(chinese));
        must(saveLanguage(Language::Chinese));
        VERIFY_CONTAINS(printedBy({}, {"run", "demo:auth"}), chinese);
        VERIFY_CONTAINS(printedBy({}, {"--help"}), chinese);
    }

    void jsonIsTheSameInBothLanguages_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("run") << "run demo:auth --switch-at 3:eager --blocks --json";
        QTest::newRow("compare") << "compare demo:auth --json";
        QTest::newRow("map") << "map demo:auth --json";
    }
    void jsonIsTheSameInBothLanguages()
    {
        QFETCH(QString, command);
        // Each has a cache of its own, and so other paths to its traces.
        const auto printedIn = [&](const QString& language) {
            const ScratchFolder cache;
            return printedBy("WORKSET_LANGUAGE=" + language + " XDG_CACHE_HOME=" + cache.path(), command.split(u' '))
                .remove(QRegularExpression(QRegularExpression::escape(cache.path()) + "[^\"]*"));
        };
        const QString english = printedIn("en");
        VERIFY_OK(Json::parse(english.toUtf8()));
        QCOMPARE(printedIn("zh_CN"), english);
    }
};

WORKSET_TEST(ChoiceTest)
#include "choice_test.moc"
