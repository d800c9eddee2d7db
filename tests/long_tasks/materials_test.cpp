#include "core/trace/trace_file.h"
#include "tests/long_tasks/long_run.h"

#include <csignal>
#include <sys/resource.h>

using namespace workset;
using namespace workset::testing;

namespace {

/// While it lives, no file of this process can be written beyond its first bytes.
class FullDisk {
public:
    FullDisk()
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{1024, m_usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};

Exchange readingLines(const QByteArray& path, int first, int count)
{
    return replying({toolCallPart("read", R"({"path": ")" + path + R"(", "offset": )" + QByteArray::number(first) +
                                              R"(, "limit": )" + QByteArray::number(count) + '}')});
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT
private slots:
    void aLargeResultLeavesOnArrivalAndItsPointerDescribesIt()
    {
        PressureRig rig;
        rig.folder.write("a.txt", "# Pets\n\n" + QByteArray("The dog sleeps by the door.\n").repeated(80) +
                                      "\nThe cat is on the roof.\n");
        rig.pressure().offload = {.onArrival = 300, .describeCharacters = 200};
        rig.play({reading("a.txt"), restoring("S-01"), saying()});
        const QString pointer = rig.lastTextUnder(Rule::LargeOnArrival);
        VERIFY_CONTAINS(pointer, "read a.txt");
        VERIFY_CONTAINS(pointer, "The cat is on the roof.");
        QCOMPARE(rig.nextKinds(), "instructions user tool_call pointer tool_call result assistant");
        QVERIFY(!rig.journal().snapshot().figures[CallId{1}].cacheBreak);
    }

    void oldResultsAreMaskedInBatches()
    {
        PressureRig rig;
        rig.pressure().offload = {.afterCalls = 2, .batchTokens = 1000, .form = OffloadForm::Placeholder};
        QList<qsizetype> masked;
        for (const char* path : {"a.txt", "b.txt", "c.txt", "d.txt", "e.txt", "f.txt"}) {
            rig.play({reading(path)});
            masked += rig.nextKinds().count("pointer");
        }
        QCOMPARE(masked, (QList<qsizetype>{0, 0, 0, 2, 2, 4}));
        QVERIFY(rig.lastTextUnder(Rule::Masked).startsWith("[offloaded S-01: masked;"));
    }

    void truncationComesLastAndCanBeUndone()
    {
        PressureRig rig;
        rig.pressure().truncate = {200};
        rig.pressure().offload = {.onArrival = 500};
        rig.play({reading("a.txt"), readingLines("b.txt", 1, 20), saying()});
        QCOMPARE(rig.nextKinds(), "instructions user tool_call pointer tool_call result assistant");
        const Block cut = rig.trace().blocks[blocksUnder(rig.trace(), rig.lastCall(), Rule::Truncated).at(0)];
        QVERIFY(Meter(rig.setup().seat.profile.tokens).of(cut) <= 200);
        VERIFY_CONTAINS(cut.content.bytes(), "S-02");
        QCOMPARE(cut.origin.files.size(), 2);
        must(rig.edit(rig.next(BlockKind::Result), BlockEdit::Restore));
        const Trace ahead = rig.preview().trace;
        QVERIFY(blocksUnder(ahead, ahead.calls.lastId(), Rule::Truncated).empty());
    }

    void rereadingAChangedFileSupersedesItsMaterials()
    {
        PressureRig rig;
        rig.pressure().offload = {.afterCalls = 1};
        const auto states = [&] {
            QStringList all;
            for (const Material& material : rig.trace().materials)
                all += material.source + u' ' + QString::number(material.version) + u' ' + keyOf(material.status);
            return all.join(", ");
        };
        rig.play({readingLines("a.txt", 1, 20), readingLines("a.txt", 11, 30), reading("b.txt"), reading("c.txt")});
        QCOMPARE(states(), "a.txt 1 unchecked, a.txt 1 unchecked");
        QCOMPARE(rig.trace().materials[MaterialId{1}].time, rig.trace().calls[CallId{1}].times.ended);
        rig.folder.write("a.txt", QByteArray("a" + QByteArray(" dog").repeated(11) + '\n').repeated(40));
        rig.play({readingLines("a.txt", 15, 20), reading("d.txt"), saying()});
        QCOMPARE(states(),
                 "a.txt 1 superseded, a.txt 1 superseded, b.txt 1 unchecked, c.txt 1 unchecked, a.txt 2 unchecked");
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::OverAge), "Version 2");
    }

    void aFullDiskLeavesTheContentInTheWindow()
    {
        PressureRig rig;
        const QString path = rig.notesHome.path("run.workset");
        TraceWriter writer = must(TraceWriter::create(path));
        rig.session.planner().saveWith([&](const Trace& trace) { return writer.save(trace); });
        rig.pressure().offload = {.afterCalls = 1};
        rig.pressure().compact = {CompactForm::Summary, 0, 1, 300};
        rig.play({reading("a.txt"), reading("b.txt")});

        Progress tooFull;
        {
            const FullDisk full;
            rig.play({reading("c.txt"), reading("d.txt")});
            const auto window = std::exchange(rig.setup().seat.profile.window, 3000);
            tooFull = rig.play({saying()});
            rig.setup().seat.profile.window = window;
        }
        QCOMPARE(blocksUnder(rig.trace(), rig.lastCall(), Rule::ModelAsked).size(), 3);
        QVERIFY(rig.trace().materials.empty());
        QCOMPARE(rig.warnings().count("stays in the window. Cannot save the trace"), 1);
        QCOMPARE(rig.trace().calls[rig.lastCall()].decisions.back().why.rule, Rule::NotSaved);
        QCOMPARE(tooFull.why.rule, Rule::NotSaved);
        QCOMPARE(rig.nextKinds().count("result"), 4);

        rig.play({saying()});
        QCOMPARE(rig.nextKinds().count("result"), 0);
        const Trace saved = must(readTrace(path));
        for (const Material& material : rig.trace().materials)
            QVERIFY(saved.blocks.contains(material.block) &&
                    saved.blocks[material.block] == rig.trace().blocks[material.block]);
    }
};

WORKSET_TEST(MaterialsTest)
#include "materials_test.moc"
