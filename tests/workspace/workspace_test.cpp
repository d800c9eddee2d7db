#include "core/workspace/demos.h"
#include "core/workspace/workspace.h"
#include "tests/support/testing.h"

#include <QScopeGuard>

#include <sys/stat.h>
#include <unistd.h>

using namespace workset;
using namespace workset::testing;

namespace {

QStringList allowedIn(const QString& folder, const WorkspaceFilter& filter = {})
{
    const Workspace workspace = must(Workspace::open(folder, filter));
    QStringList paths;
    for (const FileEntry& file : workspace.files())
        paths += file.path;
    return paths;
}

auto withEnvironment(const char* name, const QString& value)
{
    const QByteArray before = qgetenv(name);
    qputenv(name, value.toUtf8());
    return qScopeGuard([=] { before.isNull() ? qunsetenv(name) : qputenv(name, before); });
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void listsWhatAPersonWouldCallTheProject()
    {
        const ScratchFolder folder{{".gitignore", "*.log\n/build/\n"},
                                   {".github/ci.yml", "x"},
                                   {"a.log", "x"},
                                   {"build/out.js", "x"},
                                   {"src/build/step.js", "x"},
                                   {"src/node_modules/m/i.js", "x"},
                                   {"dist/a.js", "x"},
                                   {"coverage/a.html", "x"},
                                   {"logo.png", QByteArray("\x89PNG\0\1\2", 7)},
                                   {"-odd é\nname", "x"},
                                   {".env", "A=1"}};
        QCOMPARE(mkfifo(qPrintable(folder.path("pipe")), 0600), 0);
        QCOMPARE(allowedIn(folder.path()),
                 QStringList({"-odd é\nname", ".github/ci.yml", ".gitignore", "src/build/step.js"}));
        const SkippedFiles skipped = must(Workspace::open(folder.path())).skipped();
        QCOMPARE(QList({skipped.binary, skipped.secret, skipped.special}), QList({1, 1, 1}));
    }

    void ignoreFilesCountUpToTheRepositoryOnly()
    {
        const ScratchFolder folder{{".gitignore", "*.a\n"},
                                   {".ignore", "*.a\n"},
                                   {"home/git/ignore", "*.a\n"},
                                   {"plain/x.a", "x"},
                                   {"repo/.git/info/exclude", "*.c\n"},
                                   {"repo/.gitignore", "*.b\n/app/made/\n"},
                                   {"repo/app/x.a", "x"},
                                   {"repo/app/x.b", "x"},
                                   {"repo/app/x.c", "x"},
                                   {"repo/app/made/y", "x"}};
        const auto home = withEnvironment("XDG_CONFIG_HOME", folder.path("home"));
        QCOMPARE(allowedIn(folder.path("plain")), QStringList{"x.a"});
        QCOMPARE(allowedIn(folder.path("repo/app")), QStringList{"x.a"});
        QCOMPARE(allowedIn(folder.path("repo")), QStringList({".gitignore", "app/x.a"}));
    }

    void ignoreFilesCountHoweverTheyWereSaved()
    {
        const ScratchFolder folder{{".git/info/exclude", "# caf\xE9\n*.a\n"},
                                   {".gitignore", "\xEF\xBB\xBF/app/made/\r\n"},
                                   {"app/.gitignore", "# \xB5\xC7\xC2\xBC\n*.b\n!kept.b\n"},
                                   {"app/in/.gitignore", QByteArray::fromHex("fffe2f0063000d000a00")}};
        for (const char* name : {"x.b", "app/x.a", "app/x.b", "app/kept.b", "app/made/y", "app/c", "app/in/c"})
            folder.write(QString::fromUtf8(name), "x");
        QCOMPARE(allowedIn(folder.path(), {.exclude = {".gitignore"}}), QStringList({"app/c", "app/kept.b", "x.b"}));
        QCOMPARE(allowedIn(folder.path("app"), {.exclude = {".gitignore"}}), QStringList({"c", "kept.b"}));
    }

    void hidesSecretsButNotCodeAboutThem()
    {
        const QByteArray header = "-----BEGIN RSA PRIVATE KEY-----";
        const QByteArray body(64, 'A');
        const ScratchFolder folder{{"deploy", header + "\r\n" + body},
                                   {"locked", header + "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES,01\n\n" + body},
                                   {"account.json", "{\"key\": \"" + header + "\\n" + body + "\"}"},
                                   {"pem.py", "if text.startswith('" + header + "'):\n    load(text)\n"}};
        for (const char* name : {".env.local", "api/.env", "prod.env", "id_ed25519", "tls.key", ".netrc", ".aws/config",
                                 "credentials.json", "k8s/secrets.yaml", ".env.example", "id_rsa.pub", "secrets.py",
                                 "credentials.go", "env.ts"})
            folder.write(QString::fromUtf8(name), "x");
        QCOMPARE(allowedIn(folder.path()),
                 QStringList({".env.example", "credentials.go", "env.ts", "id_rsa.pub", "pem.py", "secrets.py"}));
    }

    void linksLeadOnlyToAllowedFiles()
    {
        const ScratchFolder folder{
            {"in/AGENTS.md", "rules"}, {"in/.env", "A=1"}, {"in/.gitignore", "local*\n"}, {"out/x", "outside"}};
        QDir(folder.path()).mkpath("in/.claude/rules");
        const std::pair<QString, QString> links[] = {
            {"CLAUDE.md", "AGENTS.md"}, {".claude/rules/a [b].md", "../../CLAUDE.md"},
            {"local.md", "AGENTS.md"},  {"settings", ".env"},
            {"escape", "../out/x"},     {"up", "../out"},
            {"loop", "loop"},           {"self", "."}};
        for (const auto& [name, target] : links)
            QVERIFY(QFile::link(target, folder.path("in/" + name)));
        QCOMPARE(allowedIn(folder.path("in")),
                 QStringList({".claude/rules/a [b].md", ".gitignore", "AGENTS.md", "CLAUDE.md"}));
        const Workspace workspace = must(Workspace::open(folder.path("in")));
        QCOMPARE(must(workspace.text("CLAUDE.md")), "rules");
        QCOMPARE(workspace.target("CLAUDE.md"), "AGENTS.md");
        for (const char* path : {"settings", "escape", "up/x", "../out/x", ".env"})
            VERIFY_CONTAINS(errorOf(workspace.text(QString::fromUtf8(path))), "not among");
        QCOMPARE(allowedIn(folder.path("in"), {.exclude = {"AGENTS.md"}}), QStringList{".gitignore"});
    }

    void readingChecksAgain()
    {
        const ScratchFolder folder{{"in/a", "x"},   {"in/b", "x"},    {"in/c", "x"},
                                   {"in/d/x", "x"}, {"in/e", "long"}, {"out/x", "outside"}};
        const Workspace workspace = must(Workspace::open(folder.path("in")));
        for (const char* name : {"in/a", "in/b", "in/c", "in/d/x"})
            QVERIFY(QFile::remove(folder.path(QString::fromUtf8(name))));
        QVERIFY(QDir().rmdir(folder.path("in/d")));
        QVERIFY(QFile::link("../out/x", folder.path("in/a")) && QFile::link("../out", folder.path("in/d")));
        QCOMPARE(mkfifo(qPrintable(folder.path("in/b")), 0600), 0);
        for (const char* path : {"a", "b", "d/x"})
            VERIFY_CONTAINS(errorOf(workspace.text(QString::fromUtf8(path))), "no longer an ordinary file");
        VERIFY_CONTAINS(errorOf(workspace.text("c")), "Cannot read c");
        VERIFY_CONTAINS(errorOf(workspace.text("e", 3)), "larger than");
    }

    void userPatternsOnlyNarrow()
    {
        const ScratchFolder folder{{"src/a.ts", "x"}, {"src/gen/b.ts", "x"}, {"src-old/c.ts", "x"}, {"src/.env", "x"}};
        QCOMPARE(allowedIn(folder.path(), {{"src", ".env"}, {"gen/"}}), QStringList{"src/a.ts"});
        QCOMPARE(must(Workspace::open(folder.path())).filesIn("src").size(), 2);
    }

    void failuresNameTheCause()
    {
        const ScratchFolder folder{{"text/a", "x"}, {"ignored/dist/a", "x"}, {"binary/a", QByteArray("\1\0", 2)}};
        QDir(folder.path()).mkpath("empty/inner");
        const auto failure = [&](const QString& path, const WorkspaceFilter& filter = {}) {
            return errorOf(Workspace::open(folder.path(path), filter));
        };
        VERIFY_CONTAINS(failure("none"), "no such folder");
        VERIFY_CONTAINS(failure("text/a"), "is a file");
        VERIFY_CONTAINS(failure("empty"), "is empty");
        VERIFY_CONTAINS(failure("ignored"), "is ignored");
        VERIFY_CONTAINS(failure("binary"), "1 binary file");
        VERIFY_CONTAINS(failure("text", {{"*.ts"}}), "patterns leave no file");
        VERIFY_CONTAINS(failure("text", {{"*.{ts"}}), "never closed");
        VERIFY_CONTAINS(errorOf(Workspace::open("demo:../prompts")), "no demo named");
        std::stop_source stopped;
        stopped.request_stop();
        VERIFY_CONTAINS(errorOf(Workspace::open(folder.path(), {}, stopped.get_token())), "Stopped");
        if (geteuid() != 0) {
            QFile::setPermissions(folder.path("empty/inner"), {});
            VERIFY_CONTAINS(failure("empty/inner"), "no permission");
        }
        const auto path = withEnvironment("PATH", folder.path("empty"));
        VERIFY_CONTAINS(failure("text"), "ripgrep");
    }

    void demosRepeatAndCleanUp()
    {
        QVERIFY(!demos().empty());
        for (const Demo& demo : demos()) {
            QVERIFY(!demo.title.isEmpty() && !demo.taskEnglish.isEmpty() && !demo.taskChinese.isEmpty());
            std::optional<Workspace> first = must(Workspace::open(demo.source));
            QCOMPARE(first->source(), demo.source);
            QVERIFY(first->files() == must(Workspace::open(demo.source)).files());
            const QString root = first->root();
            first.reset();
            QVERIFY(!QFile::exists(root));
        }
    }
};

WORKSET_TEST(WorkspaceTest)
#include "workspace_test.moc"
