#include "core/models/remote/discovery.h"
#include "tests/loopback/server.h"
#include "tests/wire/wire_testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// Serves JSON by path, whatever the query.
LoopbackServer::Handler serving(const QHash<QByteArray, QByteArray>& routes)
{
    return [routes](const ReceivedRequest& request) {
        const QByteArray path = request.path.split('?').first();
        return routes.contains(path) ? jsonAnswer(requoted(routes[path])) : Answer{.status = 404};
    };
}

std::optional<Tokens> windowAt(const LoopbackServer& server, Api api, const QString& model)
{
    return discoverWindow({"Mock", api, server.baseUrl(api)}, model, {}, {});
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT
private slots:
    void listsModelsWithTheirWindows()
    {
        const LoopbackServer server(
            serving({{"/v1/models",
                      "{'data':[{'id':'v','max_model_len':32768},{'id':'o','context_length':200000},{'id':'p'}]}"},
                     {"/v1beta/models", "{'models':[{'name':'models/e','supportedGenerationMethods':['embedContent']},"
                                        "{'name':'models/g','inputTokenLimit':1048576}]}"}}));
        for (const Api api : {Api::Anthropic, Api::Responses, Api::Chat}) {
            QCOMPARE(must(listModels({"Mock", api, server.baseUrl(api)}, {}, {})),
                     std::vector<ListedModel>({{"o", 200'000}, {"p", {}}, {"v", 32'768}}));
        }
        QCOMPARE(must(listModels({"Mock", Api::Gemini, server.url()}, {}, {})).size(), 1);
        QCOMPARE(windowAt(server, Api::Chat, "v"), 32'768);
        QCOMPARE(windowAt(server, Api::Gemini, "models/g"), 1'048'576);
        QVERIFY(!windowAt(server, Api::Chat, "p"));
        QVERIFY(!windowAt(server, Api::Chat, "other"));
    }

    void listingExplainsAFailure()
    {
        const LoopbackServer server({errorAnswer(Api::Chat, 401, "Who?"), jsonAnswer("{}"), Answer{.body = "<html>"}});
        const Endpoint endpoint{"Mock", Api::Chat, server.url()};
        VERIFY_CONTAINS(errorOf(listModels(endpoint, {}, {})), "wants a key");
        VERIFY_CONTAINS(errorOf(listModels(endpoint, {}, {})), "base URL");
        VERIFY_CONTAINS(errorOf(listModels(endpoint, {}, {})), "base URL");
    }

    void llamaCppGivesTheShareOfOneSlot()
    {
        const LoopbackServer server(
            serving({{"/props", "{'default_generation_settings':{'n_ctx':2048},'total_slots':4}"},
                     {"/v1/models", "{'data':[{'id':'m','meta':{'n_ctx_train':131072}}]}"}}));
        for (const Api api : {Api::Anthropic, Api::Responses, Api::Chat})
            QCOMPARE(windowAt(server, api, "m"), 2'048);
    }

    void ollamaGivesTheContextInUseOnceTheModelIsLoaded()
    {
        const LoopbackServer server(
            [running = QByteArray("{'name':'other','context_length':9}")](const ReceivedRequest& request) mutable {
                if (request.path == "/api/generate" && request.body.contains("\"qwen\""))
                    running += ",{'name':'qwen:latest','context_length':4096}";
                return serving({{"/api/ps", "{'models':[" + running + "]}"}, {"/api/generate", "{}"}})(request);
            });
        QCOMPARE(windowAt(server, Api::Chat, "qwen"), 4'096);
        QCOMPARE(windowAt(server, Api::Chat, "qwen"), 4'096);
        QCOMPARE(std::ranges::count(server.requests(), "POST", &ReceivedRequest::method), 1);
        QVERIFY(!windowAt(server, Api::Chat, "absent"));
    }
};

WORKSET_TEST(DiscoveryTest)
#include "discovery_test.moc"
