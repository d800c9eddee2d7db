#include "core/analysis/analyzer.h"
#include "core/analysis/profile_library.h"
#include "core/base/key_lines.h"
#include "core/context/strategy_files.h"
#include "core/lab/bench_tasks.h"
#include "core/lab/recall.h"
#include "core/lab/replay/replay.h"
#include "core/models/script/scripted_model.h"
#include "core/tools/mcp/mcp_config.h"
#include "core/tools/tool.h"
#include "tests/fuzz/targets/examine.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

// The JSON files that people write: strategies, profiles, scripts, tasks, MCP servers and saved results.
namespace workset::fuzz {
namespace {

template <class T>
bool acceptedFrom(const QString& path, const Result<T>& result)
{
    expect(result || result.error().message.contains(path), "an error names the file");
    return bool(result);
}

bool checkStrategy(const QString& path)
{
    const Result<Strategy> strategy = loadStrategy(path, toolNames());
    if (!acceptedFrom(path, strategy))
        return false;
    const Result<Strategy> saved = strategyFromJson(fileFor(*strategy, "jit", toolNames()), toolNames());
    expect(saved && documentOf(*saved) == documentOf(*strategy),
           "a strategy that the editor saves reads back the same");
    const Result<Strategy> kept = strategyOf(documentOf(*strategy), toolNames());
    expect(kept && documentOf(*kept) == documentOf(*strategy), "a strategy that a trace keeps reads back the same");
    if (Session session = smallSession(*strategy); accepted(session.say("Where are the cats?")))
        session.preview();
    return true;
}

bool checkProfile(const QString& path)
{
    static const ProfileLibrary library;
    static const Snapshot run = testing::must(analyse(smallRun()));
    const Result<Profile> profile = library.find(path);
    if (!acceptedFrom(path, profile))
        return false;
    const Result<Profile> kept = profileOf(documentOf(*profile));
    expect(kept && documentOf(*kept) == documentOf(*profile), "a profile that a trace keeps reads back the same");
    expect(bool(replay(run, {.profile = *profile})), "a run can be counted and priced under any profile");
    return true;
}

/// All that the two readers of files make of it.
QByteArray readingOf(const QString& path)
{
    const Result<Json> json = readJsonFile(path);
    const Result<BenchTasks> tasks = readBenchTasks(path);
    Json reading = Json::array({json ? *json : Json("refused")});
    for (const BenchTask& task : tasks ? tasks->tasks : std::vector<BenchTask>())
        reading.append(Json::array({task.line, task.id, task.repo, task.commit, task.text, task.gold}));
    return reading.dump();
}

void checkAsEditorsSaveIt(const QString& path, const QByteArray& clean)
{
    if (!clean.isValidUtf8() || clean.contains('\r') || clean.contains('\0') || clean.startsWith("\xEF\xBB\xBF"))
        return;
    const QByteArray expected = readingOf(path);
    const QByteArray windows = QByteArray(clean).replace("\n", "\r\n");
    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(windows));
    for (const QByteArray& saved : {QByteArray("\xEF\xBB\xBF" + windows + "\r\n\r\n"), wide})
        expect(readingOf(putFile(path, saved)) == expected, "a file as editors save it reads like a clean one");
}

bool runSettings(const QByteArray& input)
{
    const QString path = putFile(emptyFolder() + "/input.json", input);
    const Result<Json> json = readJsonFile(path);
    expect(!acceptedFrom(path, json) || !repeatedKeyIn(json->dump()), "no key is taken for a repeat that is none");
    const Result<RecallRecord> recall = json ? recallRecordOf(*json) : json.error();
    if (accepted(recall))
        recallResult(*recall);
    const std::array readers{checkStrategy(path),
                             checkProfile(path),
                             acceptedFrom(path, loadScript(path)),
                             acceptedFrom(path, readBenchTasks(path)),
                             acceptedFrom(path, readMcpConfig(path)),
                             bool(recall)};
    checkAsEditorsSaveIt(path, input);
    return std::ranges::count(readers, true) > 0;
}

QByteArrayList settingsSeeds()
{
    QByteArrayList seeds = filesIn(":/strategies");
    for (const ProfileLibrary library; const Profile& profile : library.all()) {
        if (profile.name == "classroom" || profile.name.contains("mini") || profile.name == "local")
            seeds.append(profileJson(profile).dump());
    }
    return seeds;
}

} // namespace

Target settingsTarget()
{
    return {"settings",
            {"core/context", "core/analysis", "core/models/script", "core/tools/mcp"},
            runSettings,
            settingsSeeds};
}

} // namespace workset::fuzz
