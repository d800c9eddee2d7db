#include "core/base/fields.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

enum class Shade { Light, Dark };
constexpr auto keysOf(Shade)
{
    return keyList("light", "dark");
}

struct Lamp {
    QString name;
    int watts = 40;
    std::vector<Shade> shades;
};

void fields(auto& f, Lamp& lamp)
{
    f("name", lamp.name, required);
    f("watts", lamp.watts, Range{1, 100});
    f("shades", lamp.shades);
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT
private slots:
    void keysKeepTheirOrderAndCopiesAreIndependent()
    {
        const Json original = must(Json::parse(R"({"z":{"b":1},"a":2})"));
        Json member = original["z"];
        member.set("c", "x");
        QCOMPARE(original.dump(), R"({"z":{"b":1},"a":2})");
        QCOMPARE(member.dump(), R"({"b":1,"c":"x"})");
        QVERIFY(!original["a"]["missing"].at(3).integer());
    }

    void deepNestingIsRefused() { VERIFY_CONTAINS(errorOf(Json::parse(QByteArray(100000, '['))), "levels deep"); }

    void tooManyValuesAreRefused()
    {
        const QByteArray zeros = QByteArray("0,").repeated(Json::maxValues) + '0';
        QCOMPARE(errorOf(Json::parse('[' + zeros + ']')), "JSON with more than 20,000,000 values");
        QCOMPARE(must(Json::parse("[\"" + zeros + "\"]")).size(), 1);
    }

    void nestingIsAllowedUpToTheLimit()
    {
        const auto nested = [](int depth, const char* core) {
            return Json::parse(QByteArray(depth, '[') + core + QByteArray(depth, ']'));
        };
        QVERIFY(nested(Json::maxDepth, "") && nested(Json::maxDepth, "1"));
        QVERIFY(!nested(Json::maxDepth + 1, "") && !nested(Json::maxDepth + 1, "1"));
    }

    void bothParsersAgree()
    {
        for (const QByteArray& text :
             QByteArrayList{R"([0,-0,-1,1.0,1e2,-0.0,0.1,9223372036854775808,123456789012345678901234567890,1e-400])",
                            R"([-7,2.5,18446744073709551615,null,true,false,{},[],"","\u0000\u00e9\ud83d\ude42\/登"])",
                            "\xEF\xBB\xBF{}", " 7 ", "\"a\"", "", "[1,]", "[01]", "1e400", "[1] 2", "\"\t\"",
                            "\"\xFF\"", R"("\ud83d")", R"("\ude42")", R"("\ud83d\u0041")", "nul", "truex"}) {
            const Result<Json> quick = Json::parse(text);
            const Result<Json> careful = Json::parseCommented(text);
            QCOMPARE(errorOf(quick), errorOf(careful));
            if (quick)
                QCOMPARE(quick->dump(), careful->dump());
        }
    }

    void aRepeatedKeyKeepsItsPlaceAndTakesItsLastValue()
    {
        for (const int others : {1, 100}) {
            QByteArray members;
            for (int key = 0; key < others; ++key)
                members += ",\"" + QByteArray::number(key) + "\":0";
            QCOMPARE(must(Json::parse("{\"a\":1" + members + ",\"a\":2}")).dump(), "{\"a\":2" + members + '}');
        }
    }

    void aHandwrittenFileReadsAsEditorsSaveIt()
    {
        const ScratchFolder folder{{"lamp", "\xEF\xBB\xBF// mine\r\n{\"name\": \"desk\", \"shades\": [\"dark\"]}"}};
        QCOMPARE(toJson(must(fromJsonFile<Lamp>(folder.path("lamp")))).dump(),
                 R"({"name":"desk","watts":40,"shades":["dark"]})");
    }

    void mistakesNameTheKeyAndWhatItAllows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "{\n\"name\": }"
                                << "line 2";
        QTest::newRow("missing") << "{}"
                                 << "name: this key is required";
        QTest::newRow("twice") << R"({"name":"a","name":"b"})"
                               << "given twice";
        QTest::newRow("type") << R"({"name":"a","watts":"9"})"
                              << "watts: expected a whole number";
        QTest::newRow("range") << R"({"name":"a","watts":101})"
                               << "watts: 101 is above the most allowed, 100";
        QTest::newRow("choice") << R"({"name":"a","shades":["x"]})"
                                << "shades[0]: expected one of light, dark";
        QTest::newRow("key") << R"({"name":"a","wats":1})"
                             << "wats: unknown key; allowed here: name, watts, shades";
    }
    void mistakesNameTheKeyAndWhatItAllows()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const ScratchFolder folder{{"lamp", text.toUtf8()}};
        VERIFY_CONTAINS(errorOf(fromJsonFile<Lamp>(folder.path("lamp"))), message);
    }
};

WORKSET_TEST(JsonTest)
#include "json_test.moc"
