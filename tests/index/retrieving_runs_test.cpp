#include "core/analysis/retrievals.h"
#include "tests/agent/rig.h"
#include "tests/index/embedding_server.h"

using namespace workset;
using namespace workset::testing;

class RetrievingRunsTest : public QObject {
    Q_OBJECT

    static std::vector<BlockId> chunksInLastCall(const Trace& trace)
    {
        std::vector<BlockId> chunks;
        for (const Slot& slot : trace.windowOf(trace.calls.lastId())) {
            if (trace.blocks[slot.block].why.rule == Rule::RetrievedChunk)
                chunks.push_back(slot.block);
        }
        return chunks;
    }

    static Block searched(Rig& rig, const QByteArray& arguments)
    {
        rig.play({replying({toolCallPart("search", arguments)})});
        return rig.trace().blocks[rig.journal().history(mainAgent).turns.back().input.at(0).original];
    }

private slots:
    void ragRetrievesOnceAndKeepsItsChunks()
    {
        Rig rig("rag");
        const LoopbackServer server(topicEmbeddings);
        rig.setup().access.grants = grantOf(server);
        const Trace preview = rig.preview().trace;
        VERIFY_CONTAINS(preview.blocks[chunksInLastCall(preview).at(0)].retrieval->caveat, "preview");
        QVERIFY(server.requests().empty());

        rig.play({reading("a.txt")});
        const std::vector<BlockId> first = chunksInLastCall(rig.trace());
        QCOMPARE(first.size(), 10);
        QCOMPARE(rig.trace().blocks[first[0]].retrieval->method, RankedBy::Both);
        const size_t requests = server.requests().size();

        rig.folder.write("a.txt", "cat\n");
        rig.setup().strategy = preset("jit");
        rig.play({reading("b.txt")});
        QVERIFY(chunksInLastCall(rig.trace()).empty());
        rig.setup().strategy = preset("rag");
        rig.play({reading("c.txt")});
        QCOMPARE(chunksInLastCall(rig.trace()), first);
        QCOMPARE(server.requests().size(), requests);

        const Json retrievals = rig.report()["retrievals"];
        QCOMPARE(retrievals.size(), 1);
        QCOMPARE(retrievals.at(0)["blocks"].size(), 10);
        QCOMPARE(retrievals.at(0)["candidates"].items().back()["made_the_cut"].boolean(), false);

        rig.session.planner().refresh(must(Workspace::open(rig.folder.path(), {.include = {"a.txt"}})));
        rig.play({saying()});
        QCOMPARE(chunksInLastCall(rig.trace()).size(), 1);
        QCOMPARE(rig.trace().blocks[chunksInLastCall(rig.trace())[0]].content.bytes(),
                 "<file path=\"a.txt\" lines=\"1-1\">\ncat\n</file>\n");
    }

    void aChunkDroppedBeforeTheFirstCallCanComeBack()
    {
        Rig rig("rag");
        VERIFY_OK(rig.edit(rig.next(BlockKind::Preload, 2), BlockEdit::Drop));
        rig.play({reading("a.txt")});
        QCOMPARE(chunksInLastCall(rig.trace()).size(), 9);
        VERIFY_OK(undoEdit(rig.journal()));
        rig.play({saying()});
        QCOMPARE(chunksInLastCall(rig.trace()).size(), 10);
    }

    void searchShowsNumberedLinesWithinItsLimit()
    {
        Rig rig("semantic");
        const Block found = searched(rig, R"({"query": "short", "path": "CLAUDE.md"})");
        QCOMPARE(found.content.bytes(),
                 "1 best of 1 chunk, ranked by words\nCLAUDE.md lines 1-1 of 1\n1\tKeep it short.\n");
        QCOMPARE(found.origin.label, "search short · 1 chunk · lexical");
        QCOMPARE(found.origin.files, (std::vector<FileSpan>{{"CLAUDE.md", 1, 1, 1}}));
        QCOMPARE(searched(rig, R"({"query": "zebra"})").content.bytes(), "No chunk matches.\n");
        QVERIFY(searched(rig, R"({"query": " "})").isError);
        QVERIFY(searched(rig, R"({"query": "cat", "path": ".."})").isError);

        rig.setup().strategy.tools.limits.resultBytes = 500;
        const Block cut = searched(rig, R"({"query": "cat"})");
        VERIFY_CONTAINS(cut.content.bytes(), "[7 more chunks did not fit.");
        QCOMPARE(std::ranges::count_if(cut.retrieval->candidates, &RankedCandidate::madeTheCut), 1);
        QCOMPARE(cut.origin.files.at(0).lineCount(), cut.content.bytes().count('\t'));
    }

    void aSearchThatAResumedRunOwesUsesTheEndpoint()
    {
        Rig rig("semantic");
        const LoopbackServer server(topicEmbeddings);
        rig.setup().access.grants = grantOf(server);
        std::vector<Trace> saves;
        rig.session.onChange([&] { saves.push_back(rig.journal().snapshot().trace); });
        QCOMPARE(searched(rig, R"({"query": "cat"})").retrieval->method, RankedBy::Both);

        const auto unanswered = std::ranges::find_if(saves, [](const Trace& saved) { return !saved.calls.empty(); });
        QVERIFY(unanswered != saves.end());
        Session resumed = must(Session::resume(*unanswered, must(Workspace::open(rig.folder.path())), rig.setup()));
        rig.model->queue = {saying()};
        QCOMPARE(resumed.run().why.rule, Rule::Answered);
        const BlockId result = resumed.journal().history(mainAgent).turns.at(1).input.at(0).original;
        QCOMPARE(resumed.journal().trace().blocks[result].retrieval->method, RankedBy::Both);
    }

    void aFallbackIsLabelledAndWarnedOf()
    {
        Rig rig("semantic");
        const LoopbackServer server(std::vector{errorAnswer(Api::Chat, 404, "No such route")});
        rig.setup().access.grants = grantOf(server);
        const Block found = searched(rig, R"({"query": "cat"})");
        VERIFY_CONTAINS(found.origin.label, "lexical fallback");
        VERIFY_CONTAINS(found.retrieval->caveat, "No such route");
        rig.play({reading("a.txt"), saying()});
        QCOMPARE(std::count_if(rig.trace().events.begin(), rig.trace().events.end(),
                               [](const Event& event) { return event.why.rule == Rule::LexicalFallback; }),
                 1);
    }

    void linesMarkTheCutAndEachStep()
    {
        const auto rulesOf = [](std::initializer_list<std::pair<bool, int>> candidates) {
            Retrieval retrieval;
            for (const auto& [isChosen, step] : candidates)
                retrieval.candidates.push_back({.madeTheCut = isChosen, .step = step});
            QStringList rules;
            for (size_t i = 0; i < candidates.size(); ++i)
                rules += ruleBefore(retrieval, i);
            return rules.join(u'|');
        };
        QCOMPARE(rulesOf({{true, 0}, {false, 0}, {true, 0}, {false, 0}, {false, 0}}), "|||missed the cut|");
        QCOMPARE(rulesOf({{true, 1}, {false, 1}, {true, 2}}), "step 1|missed the cut|step 2");
        QCOMPARE(rulesOf({{false, 0}, {false, 0}}), "missed the cut|");
    }
};

WORKSET_TEST(RetrievingRunsTest)
#include "retrieving_runs_test.moc"
