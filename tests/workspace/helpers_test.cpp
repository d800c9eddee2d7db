#include "core/workspace/helper_program.h"
#include "core/workspace/temporary_folder.h"
#include "core/workspace/workspace.h"
#include "tests/support/testing.h"
#include "tests/workspace/pdf_sample.h"

#include <QScopeGuard>

#include <csignal>

using namespace workset;
using namespace workset::testing;

class HelpersTest : public QObject {
    Q_OBJECT

    /// The error of opening a folder while a script stands in for a program.
    static QString failureWith(const QString& program, const QByteArray& script, const QString& folder)
    {
        const ScratchFolder programs{{program, "#!/bin/sh\n" + script}};
        QFile::setPermissions(programs.path(program), QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toUtf8() + ':' + qgetenv("PATH"));
        return errorOf(Workspace::open(folder));
    }

private slots:
    void passesOnAllOutputAndTheStatus()
    {
        qsizetype bytes = 0;
        const HelperEnding ending =
            must(runHelper({"/bin/sh", {"-c", "head -c 5000000 /dev/zero; pwd >&2; exit 7"}},
                           [&](QByteArrayView output) { return (bytes += output.size()) >= 0; }));
        QCOMPARE(bytes, 5'000'000);
        QCOMPARE(ending.status, 7);
        QCOMPARE(ending.complaints, "/\n");
        const auto takeAll = [](QByteArrayView) { return true; };
        VERIFY_CONTAINS(errorOf(runHelper({"/no/such/program"}, takeAll)), "No such file");
        VERIFY_CONTAINS(errorOf(runHelper({"/bin/sh", {}, "/no/such/folder"}, takeAll)), "No such file");
    }

    void aProgramThatIsGivenUpIsGone()
    {
        QByteArray id;
        const HelperEnding ending =
            must(runHelper({"/bin/sh", {"-c", "echo $$; exec sleep 600"}},
                           [&](QByteArrayView output) { return !(id += output).endsWith('\n'); }));
        QVERIFY(!ending.status);
        QVERIFY(id.trimmed().toInt() > 0);
        QCOMPARE(::kill(id.trimmed().toInt(), 0), -1);
    }

    void aDeathIsNamedAndNotHeldAgainstTheFile()
    {
        const ScratchFolder folder{{"a.pdf", samplePdf({{"words"}})}};
        VERIFY_CONTAINS(failureWith("rg", "kill -KILL $$", folder.path()), "ripgrep crashed or was killed");
        VERIFY_CONTAINS(failureWith("rg", "echo no libpcre >&2; exit 127", folder.path()), "status 127. no libpcre");
        VERIFY_CONTAINS(failureWith("pdftotext", "kill -KILL $$", folder.path()), "pdftotext crashed or was killed");
        VERIFY_CONTAINS(must(must(Workspace::open(folder.path())).text("a.pdf")), "words");
    }

    void onlyAbandonedFoldersAreRemoved()
    {
        const ScratchFolder temporary{{"workset-trial-killed/in-use", ""},
                                      {"workset-trial-killed/copy", "x"},
                                      {"workset-trial-backup/mine", "x"}};
        const auto restore = qScopeGuard([usual = QDir::tempPath()] { qputenv("TMPDIR", QFile::encodeName(usual)); });
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        {
            const TemporaryFolder first("trial");
            const TemporaryFolder second("trial");
            QVERIFY(QFile::exists(first.path()) && QFile::exists(second.path()));
        }
        QCOMPARE(QDir(temporary.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"workset-trial-backup"});
    }
};

WORKSET_TEST(HelpersTest)
#include "helpers_test.moc"
