#include "core/workspace/folders.h"
#include "core/workspace/glob.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class PathsTest : public QObject {
    Q_OBJECT
private slots:
    void globs()
    {
        const std::tuple<QString, QString, bool> cases[] = {
            {"*.ts", "src/a.ts", true},
            {"*.ts", "src/a.tsx", false},
            {"src/*.ts", "src/x/a.ts", false},
            {"src/*.ts", "lib/src/a.ts", false},
            {"./src/**/*.ts", "src/a.ts", true},
            {"src/**/*.ts", "src/x/y/a.ts", true},
            {"/a.ts", "src/a.ts", false},
            {"*.{c,{h,hpp}}", "x/a.hpp", true},
            {"{src/*.c,*.h}", "lib/a.h", true},
            {"a[0-9]?", "a1b", true},
            {"a[!0-9]", "a1", false},
            {"app/[id]/*", "app/[id]/page.tsx", true},
            {"a+(b).c", "a+(b).c", true},
            {"\\*", "a", false},
            {"*😀*", "登录😀.md", true},
            {"src", "src/a.ts", false},
            {"src/", "src/a.ts", true},
        };
        for (const auto& [pattern, path, expected] : cases)
            QVERIFY2(must(GlobSet::compile({pattern}, GlobSet::Reach::Files)).matches(path) == expected,
                     qPrintable(pattern));
    }

    void badGlobsAreNamed()
    {
        for (const QString& pattern : QStringList{"a[", "{a,b", "[z-a]", QString("{a,b}").repeated(30)})
            VERIFY_CONTAINS(errorOf(GlobSet::compile({pattern}, GlobSet::Reach::Files)), pattern);
    }

    void listsSplitOutsideBraces() { QCOMPARE(splitGlobs("*.{c,h}, docs,"), QStringList({"*.{c,h}", "docs"})); }

    void talliesGoAsDeepAsTheyCan()
    {
        FolderTally tally;
        tally.add("src/a/1", 5);
        tally.add("src/b/1", 4);
        tally.add("src/c/1", 3);
        tally.add("top", 1);
        QCOMPARE(tally.describe(), "src/a/ (5), src/b/ (4), src/c/ (3), ./ (1)");
        QCOMPARE(tally.describe(2), "src/a/ (5), src/b/ (4), elsewhere (4)");
        QCOMPARE(tally.describe(1), "src/ (12), elsewhere (1)");
    }
};

WORKSET_TEST(PathsTest)
#include "paths_test.moc"
