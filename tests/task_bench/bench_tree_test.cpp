#include "core/lab/bench_tree.h"
#include "tests/task_bench/bench_repos.h"

#include <QDirIterator>

using namespace workset;
using namespace workset::testing;

class BenchTreeTest : public QObject {
    Q_OBJECT

    static QStringList contentOf(const BenchTree& tree)
    {
        QStringList found;
        const auto kinds = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;
        for (QDirIterator item(tree.path(), kinds, QDirIterator::Subdirectories); item.hasNext();)
            found += QDir(tree.path()).relativeFilePath(item.next());
        found.sort();
        return found;
    }

    static Result<> move(BenchTree& tree, const QString& revision)
    {
        return tree.moveTo(must(tree.resolve(revision)), {});
    }

private slots:
    void movesByTheDifference()
    {
        const BenchRepos repos;
        auto tree = must(BenchTree::open(repos.path(), "acme+shop"));
        VERIFY_OK(move(*tree, "two"));
        QCOMPARE(contentOf(*tree), (QStringList{"mail.py", "money", "money/round.py"}));
        const QString mail = tree->path() + "/mail.py";
        const auto early = std::filesystem::last_write_time(mail.toStdString()) - std::chrono::hours(1);
        std::filesystem::last_write_time(mail.toStdString(), early);
        VERIFY_OK(move(*tree, "one"));
        QCOMPARE(contentOf(*tree), (QStringList{"mail.py", "tax.py"}));
        QVERIFY(std::filesystem::last_write_time(mail.toStdString()) == early);
        QVERIFY(must(BenchTree::open(repos.path(), "acme+shop"))->path() != tree->path());
        tree.reset();
        QVERIFY(!QFileInfo::exists(mail));
    }

    void findsEachLayout()
    {
        const BenchRepos repos;
        repos.git({"clone", "--bare", ".", "../acme+bare"});
        repos.git({"clone", "--bare", ".", "../acme+suffix.git"});
        repos.git({"clone", "--bare", ".", "../acme+below/store"});
        repos.git({"worktree", "add", "../acme+linked", "one"});
        for (const QString& name : QStringList{"acme+bare", "acme+suffix", "acme+below", "acme+linked"})
            VERIFY_OK(move(*must(BenchTree::open(repos.path(), name)), "two"));
        repos.git({"clone", "--bare", ".", "../acme+below/other"});
        VERIFY_CONTAINS(errorOf(BenchTree::open(repos.path(), "acme+below")), "more than one");
        VERIFY_CONTAINS(errorOf(BenchTree::open(repos.path(), "acme+none")), "has no folder acme+none");
    }

    void appliesNoAttribute()
    {
        const BenchRepos repos;
        repos.write("acme+shop/.gitattributes", "mail.py export-ignore eol=crlf\n");
        repos.commit("three");
        const auto tree = must(BenchTree::open(repos.path(), "acme+shop"));
        VERIFY_OK(move(*tree, "three"));
        QCOMPARE(must(readBytes(tree->path() + "/mail.py", 1000)),
                 "def send_receipt(order):\n    smtp.deliver(order)\n");
    }

    void staysInsideItsFolder()
    {
        const BenchRepos repos;
        const ScratchFolder outside{{"round.py", "untouched"}};
        const QByteArray link = "120000 blob " + repos.git({"hash-object", "-w", "--stdin"}, outside.path().toUtf8());
        const QByteArray folder = "040000 tree " + repos.git({"rev-parse", "two:money"});
        const auto commitOf = [&](const QByteArray& entries) {
            return QString::fromUtf8(
                repos.git({"commit-tree", "-m", "odd", QString::fromUtf8(repos.git({"mktree"}, entries))}));
        };
        const auto tree = must(BenchTree::open(repos.path(), "acme+shop"));
        for (const QString& revision : QStringList{"two", commitOf(link + "\tmoney\n"), "two"})
            VERIFY_OK(move(*tree, revision));
        QVERIFY(!QFileInfo(tree->path() + "/money").isSymLink());
        VERIFY_OK(move(*tree, "one"));
        VERIFY_CONTAINS(errorOf(move(*tree, commitOf(link + "\tmoney\n" + folder + "\tmoney\n"))), "symbolic link");
        VERIFY_OK(move(*tree, commitOf(folder + "\t..\n" + folder + "\t.git\n")));
        QVERIFY(!QFileInfo::exists(tree->path() + "/../round.py") &&
                !QFileInfo::exists(tree->path() + "/.git/round.py"));
        QCOMPARE(must(readBytes(outside.path("round.py"), 100)), "untouched");
    }
};

WORKSET_TEST(BenchTreeTest)
#include "bench_tree_test.moc"
