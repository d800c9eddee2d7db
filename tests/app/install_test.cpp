#include "tests/support/testing.h"

#include <QFileInfo>
#include <QProcess>

using namespace workset;
using namespace workset::testing;

/// Installs this build under DESTDIR, and uses it from there.
class InstallTest : public QObject {
    Q_OBJECT

    QString outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DESTDIR", m_stage->path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        if (!process.waitForFinished(300'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode())
            QTest::qFail(qUtf8Printable(program + ": " + QString::fromUtf8(process.readAllStandardError())), __FILE__,
                         __LINE__);
        return QString::fromUtf8(process.readAllStandardOutput());
    }
    QString installed(const QString& path) const { return m_stage->path("opt/a prefix/" + path); }
    QString textOf(const QString& path) const
    {
        QFile file(installed(path));
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    static QStringList captures(const QString& pattern, const QString& text)
    {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found += match.captured(1);
        return found;
    }

    std::optional<ScratchFolder> m_stage;

private slots:
    void initTestCase()
    {
        m_stage.emplace();
        // Naming the component leaves the manifest of a real install alone.
        outputOf(WORKSET_CMAKE,
                 {"--install", WORKSET_BUILD_DIR, "--prefix", "/opt/a prefix", "--component", "Unspecified"});
    }
    void cleanupTestCase() { m_stage.reset(); }

    void theDemoRuns()
    {
        VERIFY_CONTAINS(outputOf(installed("bin/workset"), {"run", "demo:auth"}), "src/middleware/redirect.ts");
    }

    void theHelperIsBesideTheProgram()
    {
        const QString folder = QFileInfo(QFileInfo(installed("bin/workset")).canonicalFilePath()).path();
        QVERIFY2(folder.startsWith(QFileInfo(m_stage->path()).canonicalFilePath()), qUtf8Printable(folder));
        QCOMPARE(QFileInfo(folder + "/workset-highlight").isExecutable(),
                 QFileInfo::exists(WORKSET_PROGRAM "-highlight"));
    }

    void theManPageHasEveryCommandAndOption()
    {
        const QString page = textOf("share/man/man1/workset.1").replace("\\-", "-").remove("\\&");
        const QStringList commands = captures(R"(^  ([a-z]\S*)  )", outputOf(installed("bin/workset"), {"--help"}));
        QVERIFY(commands.contains("compare"));
        QCOMPARE(captures(R"(^\.SS (.+))", page), commands);
        for (const QString& command : commands) {
            const QString help = outputOf(installed("bin/workset"), {command, "--help"});
            const QString section = page.section(".SS " + command + u'\n', 1).section("\n.S", 0, 0);
            QCOMPARE(captures(R"(^\.TP\n\\fB(--[\w-]+))", section),
                     captures(R"(^  (--[\w-]+))", help.section("\nOptions:", 1)));
        }
        VERIFY_CONTAINS(page, "\"/opt/a prefix/share/doc/workset/README.md\"");
        VERIFY_CONTAINS(page, "Yours go in \\(ti/.config/workset/profiles");
        QVERIFY(QFileInfo::exists(installed("share/doc/workset/README.md")));
    }

    void theDesktopFilesNameEachOther()
    {
        const QString about = textOf("share/metainfo/local.workset.Workset.metainfo.xml");
        const QString entry = textOf("share/applications/" + captures(">(.+)</launchable>", about).value(0));
        const QString type = captures("^MimeType=(.+);", entry).value(0);
        VERIFY_CONTAINS(about, "<mediatype>" + type + "</mediatype>");
        VERIFY_CONTAINS(textOf("share/mime/packages/workset.xml"), "<mime-type type=\"" + type + "\">");
        const QString icon = captures("^Icon=(.+)", entry).value(0);
        VERIFY_CONTAINS(textOf("share/icons/hicolor/scalable/apps/" + icon + ".svg"), "<svg");
    }

    void aTraceHasTheMimeTypesMagic()
    {
        QFile trace(m_stage->path("run.workset"));
        outputOf(installed("bin/workset"), {"run", "demo:auth", "--out", trace.fileName()});
        QVERIFY(trace.open(QFile::ReadOnly) && trace.seek(68));
        VERIFY_CONTAINS(textOf("share/mime/packages/workset.xml"),
                        "offset=\"68\" value=\"0x" + QString::fromLatin1(trace.read(4).toHex().toUpper()) + u'"');
    }
};

WORKSET_TEST(InstallTest)
#include "install_test.moc"
