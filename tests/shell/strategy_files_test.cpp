#include "core/context/strategy_fields.h"
#include "core/context/strategy_files.h"
#include "core/context/strategy_keys.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

QStringList pathsIn(const StrategyKey& section)
{
    QStringList paths;
    for (const StrategyKey& key : section.keys)
        paths += QStringList(key.path) + pathsIn(key);
    return paths;
}

} // namespace

class StrategyFilesTest : public QObject {
    Q_OBJECT
private slots:
    void everyKeyHasItsHelpAndNoHelpIsLeftOver()
    {
        QStringList unexplained = pathsIn(strategyKeys(toolNames()));
        for (const auto& [path, words] : must(readJsonFile(":/strategy_help.json")).members()) {
            QVERIFY2(unexplained.removeOne(QString::fromUtf8(QByteArrayView(path))), std::string(path).c_str());
            QVERIFY(!words.at(0).view().empty() && words.at(1).view().ends_with('.'));
        }
        QCOMPARE(unexplained.join(u' '), QString());
    }

    void anyPresetCanBeWrittenAsAChangeToAnyOther()
    {
        for (const QString& name : presetNames()) {
            Strategy wanted = preset(name);
            wanted.name = "mine";
            for (const QString& base : presetNames()) {
                const Json file = fileFor(wanted, base, toolNames());
                QCOMPARE(file["extends"].string(), base);
                QCOMPARE(toJson(must(strategyFromJson(file, toolNames()))).dump(), toJson(wanted).dump());
            }
        }
    }

    void aFileHoldsOnlyWhatDiffers()
    {
        Strategy mine = must(strategyFromJson(Json::object({{"name", "mine"}, {"extends", "shell"}}), toolNames()));
        mine.shell.rows = 50;
        QCOMPARE(nearestPreset(mine, toolNames()), "shell");
        QCOMPARE(fileFor(mine, "shell", toolNames()).dump().replace('"', '\''),
                 "{'name':'mine','extends':'shell','shell':{'rows':50}}");
        QVERIFY(savedStrategyPath("../a b").endsWith("/strategies/-.-a-b.json"));
    }
};

WORKSET_TEST(StrategyFilesTest)
#include "strategy_files_test.moc"
