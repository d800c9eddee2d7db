// Nothing here connects: these guards judge an endpoint by its text.
#include "core/models/remote/connection.h"
#include "tests/support/testing.h"

#include <thread>

using namespace workset;
using namespace workset::testing;

namespace {

class MemoryKeychain : public Keychain {
public:
    Result<QByteArray> read(const QString& name, const std::stop_token&) override { return secrets.value(name); }
    Result<> write(const QString& name, const QByteArray& secret, const std::stop_token&) override
    {
        secrets.insert(name, secret);
        return {};
    }
    Result<> remove(const QString& name, const std::stop_token&) override
    {
        secrets.remove(name);
        return {};
    }

    QHash<QString, QByteArray> secrets;
};

Endpoint chatAt(const QString& url, const QString& variable = {})
{
    return must(endpointAt(Api::Chat, url, variable));
}

} // namespace

class KeyTest : public QObject {
    Q_OBJECT
    QByteArray secretFor(const Endpoint& endpoint) { return must(keyFor(endpoint, {}, m_keychain)).secret; }

    MemoryKeychain m_keychain;

private slots:
    void init() { qputenv("OPENAI_API_KEY", " usual\n"); }
    void cleanup()
    {
        qunsetenv("OPENAI_API_KEY");
        m_keychain.secrets.clear();
    }

    void aUsualKeyGoesOnlyToItsProvider()
    {
        QCOMPARE(secretFor(defaultEndpoint(Api::Responses)), "usual");
        QCOMPARE(secretFor(chatAt("https://API.openai.com:443/other")), "usual");
        for (const QString& url : QStringList{"http://api.openai.com/v1", "http://api.openai.com:443/v1",
                                              "https://api.openai.com:8443/v1", "https://api.openai.com.example/v1",
                                              "https://host.example/api.openai.com", "http://localhost:1/v1"})
            QCOMPARE(secretFor(chatAt(url)), "");
        VERIFY_CONTAINS(errorOf(keyFor(chatAt("https://api.deepseek.com"), {}, m_keychain)), "DEEPSEEK_API_KEY");
    }

    void theUserMayBindAKeyToAnotherHost()
    {
        const ApiKey key = must(keyFor(chatAt("https://host.example", "OPENAI_API_KEY"), {}, m_keychain));
        QCOMPARE(key.secret, "usual");
        QCOMPARE(key.describeSource(), "the environment variable OPENAI_API_KEY");
        QCOMPARE(secretFor(chatAt("http://[::1]:1", "OPENAI_API_KEY")), "usual");
        VERIFY_CONTAINS(errorOf(keyFor(chatAt("", "WORKSET_UNSET_KEY"), {}, m_keychain)),
                        "(WORKSET_UNSET_KEY) is not set");
    }

    void noKeyCrossesANetworkInTheClear()
    {
        const Endpoint plain = chatAt("http://host.example", "OPENAI_API_KEY");
        VERIFY_CONTAINS(errorOf(keyFor(plain, {}, m_keychain)), "plain http");
        VERIFY_CONTAINS(errorOf(storeKey(plain, "k", {}, m_keychain)), "plain http");
        VERIFY_CONTAINS(errorOf(checkSendable(plain, {"k"})), "plain http");
        VERIFY_OK(checkSendable(plain, {}));
    }

    void aStoredKeyBelongsToOneOrigin()
    {
        const Endpoint endpoint = chatAt("https://host.example/v1");
        VERIFY_OK(storeKey(endpoint, "stored\n", {}, m_keychain));
        QCOMPARE(must(keyFor(endpoint, {}, m_keychain)).source, KeySource::Keychain);
        QCOMPARE(secretFor(chatAt("https://host.example/other")), "stored");
        QCOMPARE(secretFor(chatAt("https://host.example:444/v1")), "");
        QCOMPARE(secretFor(chatAt("http://host.example/v1")), "");
        VERIFY_OK(forgetKey(endpoint, {}, m_keychain));
        QCOMPARE(secretFor(endpoint), "");
    }

    void aKeyMustFitAHeader()
    {
        qputenv("OPENAI_API_KEY", "secret\r\nX: y");
        const QString error = errorOf(keyFor(chatAt(""), {}, m_keychain));
        VERIFY_CONTAINS(error, "unusual character");
        QVERIFY(!error.contains("secret"));
    }

    void badEndpointsAreRefusedWithoutQuotingThem()
    {
        for (const QString& url : QStringList{"https://me:secret@host.example", "https://secret@host.example",
                                              "https://host.example?key=secret", "ftp://secret.example", "secret:8080",
                                              "http:///secret", "http://host secret"}) {
            const QString error = errorOf(endpointAt(Api::Chat, url));
            VERIFY_CONTAINS(error, "base URL");
            QVERIFY(!error.contains("secret"));
        }
        VERIFY_CONTAINS(errorOf(endpointAt(Api::Chat, "", "sk-secret")), "not the key itself");
        QVERIFY(!errorOf(keyFor(chatAt("", "gsk_secret"), {}, m_keychain)).contains("secret"));
    }

    void endpointsAreStoredWithoutCredentials()
    {
        for (const Endpoint& preset : presetEndpoints()) {
            VERIFY_OK(checkEndpoint(preset));
            QCOMPARE(must(fromJson<Endpoint>(toJson(preset))), preset);
            QCOMPARE(isLocal(preset), usualKeyVariables(preset).isEmpty());
        }
        QVERIFY(!toJson(Endpoint{.baseUrl = QUrl("https://a:secret@host.example?k=secret")}).dump().contains("secret"));
    }

    void baseUrlsAreThoseOfTheSdks()
    {
        const auto url = [](Api api, const QString& base, const QString& model = "m") {
            return Connection{must(endpointAt(api, base))}.generationRequest(model, "{}").url.toEncoded();
        };
        QCOMPARE(url(Api::Anthropic, ""), "https://api.anthropic.com/v1/messages");
        QCOMPARE(url(Api::Anthropic, "https://host.example/a/v1/"), "https://host.example/a/v1/messages");
        QCOMPARE(url(Api::Responses, ""), "https://api.openai.com/v1/responses");
        QCOMPARE(url(Api::Chat, "https://host.example/"), "https://host.example/chat/completions");
        QCOMPARE(url(Api::Gemini, "http://v1", "models/a/?b"),
                 "http://v1/v1beta/models/a%2F%3Fb:streamGenerateContent?alt=sse");
    }

    void aMissingKeychainIsAClearErrorOnAnyThread()
    {
        // A bus address that leads nowhere keeps the test away from any real keychain.
        const ScratchFolder folder;
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder.path("bus").toUtf8());
        const Endpoint endpoint = defaultEndpoint(Api::Anthropic);
        QString storing;
        std::jthread([&] { storing = errorOf(storeKey(endpoint, "secret")); }).join();
        VERIFY_CONTAINS(storing, "keychain cannot be used");
        VERIFY_CONTAINS(storing, "environment variable");
        VERIFY_CONTAINS(errorOf(keyFor(endpoint)), "Set the environment variable ANTHROPIC_API_KEY");
    }
};

WORKSET_TEST(KeyTest)
#include "key_test.moc"
