#include "core/analysis/report.h"
#include "core/capture/import/log_follower.h"
#include "tests/logs/log_lines.h"

using namespace workset;
using namespace workset::testing;
using namespace workset::testing::claude;

namespace {

QByteArray followedTurns(int count)
{
    std::vector<Json> records;
    for (int turn = 0; turn < count; ++turn) {
        const QByteArray id = QByteArray::number(turn);
        records.push_back(user("u" + id, turn > 0 ? "a" + QByteArray::number(turn - 1) : "", "Question " + id + '?'));
        const Json usage = Json::object({{"input_tokens", 100 + 20 * turn}, {"output_tokens", 5}});
        records.push_back(reply("a" + id, "u" + id, "m" + id, "Answer " + id, usage));
    }
    return linesOf(records);
}

Json reportOn(const Snapshot& snapshot)
{
    return reportJson(snapshot, firstBranch, true);
}

} // namespace

class FollowerTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheFiguresOfAFreshReading()
    {
        const ScratchFolder folder;
        LogFollower follower(folder.path("log"), {});
        const QByteArray edited =
            followedTurns(90).replace("Question 3?", "A far longer question than it was at first?");
        for (const QByteArray& lines : {followedTurns(2), followedTurns(70), followedTurns(80).chopped(30), edited}) {
            const QString path = folder.write("log", lines);
            QVERIFY(follower.hasChanged());
            QVERIFY(reportOn(must(follower.read({}))) == reportOn(must(analyse(must(loadTrace(path))))));
        }
    }

    void doesNotCountTextAgain()
    {
        const ScratchFolder folder;
        LogFollower follower(folder.write("log", followedTurns(1)), {});
        const auto answerIn = [](const Snapshot& snapshot) {
            return snapshot.trace.blocks[snapshot.trace.calls[CallId{0}].reply.front()].content;
        };
        const Snapshot first = must(follower.read({}));
        const Vocabulary vocabulary = first.profileOf(CallId{0}).tokens.vocabulary;
        answerIn(first).rememberCount(vocabulary, 777);
        folder.write("log", followedTurns(2));
        QCOMPARE(answerIn(must(follower.read({}))).knownCount(vocabulary), 777);
    }

    void saysOnceThatTheLogIsTruncatedOrGone()
    {
        const ScratchFolder folder;
        const QString path = folder.write("log", followedTurns(3));
        LogFollower follower(path, {});
        VERIFY_OK(follower.read({}));
        QVERIFY(!follower.takeProblem());

        folder.write("log", followedTurns(1));
        VERIFY_CONTAINS(errorOf(follower.read({})), "now holds 1 of its 3 calls");
        QVERIFY(QFile::remove(path));
        QVERIFY(follower.hasChanged() && !follower.read({}) && !follower.hasChanged());
        VERIFY_CONTAINS(follower.takeProblem().value().message, "there is no such file");
        QVERIFY(!follower.takeProblem());

        folder.write("log", followedTurns(4));
        QCOMPARE(must(follower.read({})).figures.size(), 4);
    }

    void readsAgainAfterAStop()
    {
        const ScratchFolder folder;
        LogFollower follower(folder.write("log", followedTurns(1)), {});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!follower.read(stop.get_token()));
        QVERIFY(follower.hasChanged() && !follower.takeProblem());
    }
};

WORKSET_TEST(FollowerTest)
#include "follower_test.moc"
