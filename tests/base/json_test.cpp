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
