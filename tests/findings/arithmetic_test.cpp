#include "core/analysis/profile_library.h"
#include "core/wire/usage.h"
#include "tests/findings/recorded_chat.h"

using namespace workset;
using namespace workset::testing;

class ArithmeticTest : public QObject {
    Q_OBJECT
private slots:
    void inputThatArrivesSummedIsNotAddedAgain()
    {
        const Json usage = must(Json::parse("{\"prompt_tokens\":130213,\"cache_read_input_tokens\":128955,"
                                            "\"cache_creation_input_tokens\":1253,"
                                            "\"prompt_tokens_details\":{\"cached_tokens\":128955}}"));
        QCOMPARE(usageFrom(Api::Chat, usage).value().input(), 130213);
    }

    void writesArePricedByTheirLifetime()
    {
        const Prices prices{.input = 5, .cacheWrite = 6.25, .cacheWriteLong = 10};
        QCOMPARE(prices.costOf({.cacheWrite = 1000000, .cacheWriteLong = 400000}), 7.75);
    }

    void theToolPreambleCountsOnce()
    {
        RecordedChat chat;
        chat.profile.tokens.toolsPreamble = 522;
        for (int i = 0; i < 60; ++i)
            chat.addTool(QString::number(i), 246);
        chat.send();
        QCOMPARE(chat.lastFigures().window, 15282);
    }

    void eachClaudeGenerationHasItsOwnFactor()
    {
        const auto estimate = [](const QString& model) {
            return Meter(ProfileLibrary().forModel(model, false).tokens).of(words(1000));
        };
        QCOMPARE(estimate("claude-opus-4-6"), 1150);
        QCOMPARE(estimate("claude-opus-4-7"), 1500);
    }
};

WORKSET_TEST(ArithmeticTest)
#include "arithmetic_test.moc"
