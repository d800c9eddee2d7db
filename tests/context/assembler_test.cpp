#include "core/context/assembler.h"
#include "core/context/block_text.h"
#include "core/trace/recorder.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// The assembler's inputs for a first call, over files that exist only here.
struct FirstCall {
    /// Paths in order, each with its size in tokens; a negative size makes it unreadable.
    FirstCall(const QString& preset, const std::map<QString, int>& sizes)
        : strategy(must(loadStrategy(preset, {"glob", "list", "grep", "read", "restore", "explore"})))
    {
        for (const auto& [path, tokens] : sizes)
            files.push_back({path, tokens * 4});
        history.turns[0].input.push_back({task, task});
    }

    std::variant<Assembly, Needs, Reason> assembled()
    {
        WorkspaceSnapshot workspace{files};
        for (;;) {
            auto outcome =
                assemble({recorder.trace(), history, strategy, profile, Meter(profile.tokens), {}, workspace});
            if (!std::holds_alternative<Needs>(outcome))
                return outcome;
            for (const auto& [kind, path] : std::get<Needs>(outcome).files) {
                const qint64 bytes = std::ranges::find(files, path, &FileEntry::path)->bytes;
                std::optional<Block>& block = workspace.read[{kind, path}];
                if (bytes >= 0)
                    block = fileBlock(kind, path, QByteArray(" cat").repeated(bytes / 4));
                filesRead.append(path);
            }
        }
    }
    Assembly assembly() { return std::get<Assembly>(assembled()); }

    /// The labels of the blocks between the system prompt and the task.
    QString preloaded()
    {
        QStringList labels;
        for (const PlannedBlock& planned : assembly().window)
            labels.append(planned.in(recorder.trace()).origin.label);
        return labels.join(u' ').trimmed();
    }

    Strategy strategy;
    Profile profile{.name = "test", .window = 100'000, .tokens = {.exact = true}};
    std::vector<FileEntry> files;
    Recorder recorder;
    BlockId task = recorder.add(Block{.content = Content::text("Find it.")});
    History history;
    QStringList filesRead;
};

} // namespace

class AssemblerTest : public QObject {
    Q_OBJECT
private slots:
    void filesEnterInTheStatedOrder()
    {
        FirstCall call("eager", {{"AGENTS.md", 5}, {"CLAUDE.md", 5}, {"a/z.ts", 30}, {"b.ts", 2}});
        QCOMPARE(call.preloaded(), "CLAUDE.md AGENTS.md a/z.ts b.ts");
        // After the system prompt, the instructions, the last file and the task.
        QCOMPARE(call.assembly().marks, (std::vector<PlacedMark>{{0}, {1}, {4}, {5}}));
        call.strategy.preload.files = FilePreload::SmallestFirst;
        QCOMPARE(call.preloaded(), "CLAUDE.md b.ts AGENTS.md a/z.ts");
    }

    void theFirstInstructionFileInTheRootIsLoaded()
    {
        QCOMPARE(FirstCall("jit", {{"AGENTS.md", 5}, {"GEMINI.md", 5}, {"a.ts", 5}}).preloaded(), "AGENTS.md");
        QCOMPARE(FirstCall("jit", {{"GEMINI.md", 5}, {"sub/CLAUDE.md", 5}}).preloaded(), "GEMINI.md");
        QCOMPARE(FirstCall("jit", {{"a.ts", 5}}).preloaded(), "");
    }

    void whatStaysOutIsNamed()
    {
        FirstCall call("eager", {{"a", 1000}, {"b", 2500}, {"c", 500}, {"gone", -1}, {"huge", 1'000'000}});
        call.profile.window = 4000;
        QCOMPARE(call.preloaded(), "a c <left-out>");
        QVERIFY(!call.filesRead.contains("huge"));
        const Assembly assembly = call.assembly();
        QCOMPARE(assembly.decisions.at(0).why.rule, Rule::DidNotFit);
        QCOMPARE(assembly.decisions.at(0).detail.bytes(), "b\nhuge\n");
        QCOMPARE(assembly.decisions.at(1).why.rule, Rule::Unreadable);
        VERIFY_CONTAINS(assembly.window.at(3).in(call.recorder.trace()).content.bytes(), "b, gone, huge");
    }

    void instructionsTakeAtMostHalfTheRoom()
    {
        FirstCall call("jit", {{"CLAUDE.md", 1600}});
        call.profile.window = 4000;
        QCOMPARE(call.preloaded(), "<left-out>");
        VERIFY_CONTAINS(describe(call.assembly().decisions.at(0).why), "1,500 tokens");
    }

    void noWindowOverflows()
    {
        FirstCall call("eager", {{"CLAUDE.md", 60}, {"a", 100}, {"b", 7}, {"c", 300}, {"d", 1}});
        int refusals = 0;
        for (Tokens window = 1; window < 1100; window += 3) {
            call.profile.window = window;
            const auto outcome = call.assembled();
            if (const auto* refusal = std::get_if<Reason>(&outcome)) {
                QCOMPARE(refusal->rule, Rule::WindowTooSmall);
                QCOMPARE(++refusals, window / 3 + 1);
                continue;
            }
            Tokens tokens = 0;
            for (const PlannedBlock& planned : std::get<Assembly>(outcome).window)
                tokens += planned.tokens;
            QVERIFY(tokens <= call.profile.inputRoom());
        }
        QVERIFY(refusals > 0);
        QCOMPARE(call.preloaded(), "CLAUDE.md a b c d");
    }

    void aLongListOfFilesIsNamedByFolder()
    {
        QStringList paths{"top.ts"};
        for (int i = 0; i < 30; ++i)
            paths.append(QString("src/%1/deep/%2.ts").arg(QChar(i < 20 ? u'x' : u'y')).arg(i));
        VERIFY_CONTAINS(leftOutNote(paths, {}).content.bytes(), "31. They are: src/x/ (20), src/y/ (10), ./ (1).");
    }
};

WORKSET_TEST(AssemblerTest)
#include "assembler_test.moc"
