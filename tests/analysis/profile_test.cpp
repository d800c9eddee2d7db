#include "core/analysis/profile_library.h"
#include "core/base/user_files.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

class ProfileTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QDir(ProfileLibrary::userFolder()).removeRecursively(); }

    void prices()
    {
        const ProfileLibrary library;
        const auto cost = [&](const QString& model, const Usage& usage) {
            return library.forModel(model, false).costOf(usage).value_or(-1) * 1e6;
        };
        const Usage mixed{.fresh = 100, .cacheWrite = 1000, .cacheWriteLong = 400, .cacheRead = 5000, .output = 10};
        QCOMPARE(cost("claude-haiku-4-5", mixed), 100 + 600 * 1.25 + 400 * 2 + 5000 * 0.1 + 10 * 5);
        QCOMPARE(cost("gpt-5.5", mixed), 1100 * 5 + 5000 * 0.5 + 10 * 30);
        QCOMPARE(cost("gpt-5.5", {.fresh = 272'000, .output = 10}), 272'000 * 5.0 + 300);
        QCOMPARE(cost("gpt-5.5", {.fresh = 1, .cacheRead = 272'000, .output = 10}), (5 + 136'000) * 2 + 300 * 1.5);
        QCOMPARE(cost("claude-haiku-5-5", {.fresh = 200'000, .output = 100}), (20'000 + 50) * 5.0);
        QVERIFY(!library.forModel("mystery", false).costOf(mixed));
        QVERIFY(!library.forModel("llama3", true).costOf(mixed));
    }

    void builtInProfilesLoadAndSurviveATrace()
    {
        const ProfileLibrary library;
        QCOMPARE(library.problems(), QStringList());
        VERIFY_OK(library.find(QString::fromLatin1(ProfileLibrary::offlineDefault)));
        for (const Profile& profile : library.all()) {
            QCOMPARE(documentOf(must(profileOf(documentOf(profile)))), documentOf(profile));
            QVERIFY2(!profile.price || !profile.checked.isEmpty(), qPrintable(profile.name));
            for (QString pattern : profile.models)
                QCOMPARE(library.forModel(pattern.replace(u'*', u'x'), false).name, profile.name);
        }
    }

    void modelsFindTheirProfile()
    {
        const std::map<QString, QString> expected{{"claude-haiku-4-5-20251001", "claude-haiku-4-5"},
                                                  {"anthropic/claude-haiku-4.5", "claude-haiku-4-5"},
                                                  {"anthropic/claude-sonnet-5.5", "claude-sonnet-5-5"},
                                                  {"anthropic/claude-opus-4.7", "claude-opus-4-7"},
                                                  {"claude-sonnet-4-6", "claude-sonnet-4"},
                                                  {"claude-3-7-sonnet", "claude"},
                                                  {"claude-sonnet-5", "claude-sonnet-5"},
                                                  {"claude-sonnet-5-20260601", "claude-sonnet-5"},
                                                  {"claude-opus-5", "claude-5"},
                                                  {"claude-opus-5-6", "claude-opus-5-5"},
                                                  {"GPT-4o-mini", "gpt-4o-mini"},
                                                  {"gpt-4.1", "gpt"},
                                                  {"gpt-4-0613", "gpt-4"},
                                                  {"gpt-5.5-pro", "gpt"},
                                                  {"gpt-5.6-sol", "gpt-5.6"},
                                                  {"gpt-6.1-sol", "gpt-6.2-sol"},
                                                  {"gpt-6.4-nova", "gpt-6"},
                                                  {"models/gemini-2.5-pro", "gemini-2.5"},
                                                  {"gemini-3.8-flash-lite", "gemini"},
                                                  {"gpt-oss-20b", "unknown"}};
        const ProfileLibrary library;
        for (const auto& [model, profile] : expected)
            QCOMPARE(model + " → " + library.forModel(model, false).name, model + " → " + profile);
        QCOMPARE(library.forModel("qwen3:8b", true).name, "local");
    }

    void aSmallWindowKeepsThreeQuartersForInput()
    {
        QCOMPARE((Profile{.window = 4000}.inputRoom()), 3000);
        QCOMPARE((Profile{.window = 100'000}.inputRoom()), 100'000 - 8192);
    }

    void usersAddAndReplaceProfiles()
    {
        must(writeFile(ProfileLibrary::userFolder() + "/mine.json", R"({ // Comments are allowed.
            "name": "mine", "extends": "claude-haiku-4-5", "models": ["my-*"], "cache": {"minimum": 7}})"));
        ProfileLibrary library;
        Profile mine = library.forModel("my-model", false);
        QCOMPARE(mine.cache.minimum, 7);
        QCOMPARE(mine.cache.rule, CacheRule::Anthropic);
        QCOMPARE(mine.price->output, 5);
        QCOMPARE(library.forModel("claude-haiku-4-5", false).name, "claude-haiku-4-5");

        mine.name = "classroom";
        VERIFY_OK(library.save(mine));
        QCOMPARE(must(ProfileLibrary().find("classroom")).cache.minimum, 7);
        mine.window = 0;
        VERIFY_CONTAINS(errorOf(library.save(mine)), "window");
    }

    void errorsNameTheCause_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << R"({"name": )"
                                << "line 1";
        QTest::newRow("no name") << "{}"
                                 << "name";
        QTest::newRow("empty name") << R"({"name": ""})"
                                    << "name: it must not be empty";
        QTest::newRow("typo") << R"({"name": "x", "windw": 5})"
                              << "windw: unknown key";
        QTest::newRow("parent") << R"({"name": "x", "extends": "y"})"
                                << "no profile named “y”";
        QTest::newRow("half a price") << R"({"name": "x", "price": {"input": 1}})"
                                      << "price.output";
        QTest::newRow("rule") << R"({"name": "x", "cache": {"rule": "lru"}})"
                              << "common_prefix";
    }
    void errorsNameTheCause()
    {
        QFETCH(QString, json);
        QFETCH(QString, message);
        const QString path = ProfileLibrary::userFolder() + "/bad.json";
        must(writeFile(path, json.toUtf8()));
        const ProfileLibrary library;
        QCOMPARE(library.problems(), QStringList(errorOf(library.find(path))));
        VERIFY_CONTAINS(library.problems().first(), path);
        VERIFY_CONTAINS(library.problems().first(), message);
    }

    void aNameGivenTwiceInOneFileIsRefusedAtItsLine()
    {
        const QString path = ProfileLibrary::userFolder() + "/two.json";
        must(writeFile(path, "[{\"name\": \"a\"},\n{\n\"name\": \"a\"}]"));
        QCOMPARE(ProfileLibrary().problems(), QStringList(path + ":3, profile 2: name: “a” is given twice."));
    }

    void nullTakesBackAnInheritedPrice()
    {
        const ScratchFolder folder{{"free.json", R"({"name": "free", "extends": "classroom", "price": null})"}};
        const Profile free = must(ProfileLibrary().find(folder.path("free.json")));
        QVERIFY(!free.price && free.window);
    }

    void aFileIsSkippedWhole()
    {
        must(writeFile(ProfileLibrary::userFolder() + "/two.json", R"([{"name": "good"}, {"name": 2}])"));
        const ProfileLibrary library;
        VERIFY_CONTAINS(library.problems().value(0), "profile 2");
        VERIFY_CONTAINS(errorOf(library.find("good")), "The profiles are: ");
    }
};

WORKSET_TEST(ProfileTest)
#include "profile_test.moc"
