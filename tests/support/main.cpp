// Usage: test_FOLDER [FILE_STEM [Qt Test arguments]]. Without a stem it runs every test class.
#include "core/base/tr.h"
#include "tests/support/testing.h"

#include <QFileInfo>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    using namespace workset;
    constexpr int skipped = 77;

    // Tests never see the user's own settings, traces or keys.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    for (const char* name :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY",
          "GOOGLE_API_KEY", "DEEPSEEK_API_KEY", "OPENROUTER_API_KEY", "DBUS_SESSION_BUS_ADDRESS", "CLAUDE_CONFIG_DIR",
          "CODEX_HOME", "GEMINI_CLI_HOME", "CLINE_DATA_DIR"})
        qunsetenv(name);
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("WORKSET_TEST_PLATFORM", "offscreen").toUtf8());

    const Application application(argc, argv);
    installEnglish();

    QStringList arguments = Application::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !testing::registry().contains(wanted)) {
        qCritical("no test is registered in %s.cpp", qUtf8Printable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [stem, factory] : testing::registry()) {
        if (!wanted.isEmpty() && stem != wanted)
            continue;
        if (stem.endsWith("_shared_test") && !QFileInfo::exists(testing::sharedPath(""))) {
            qInfo("%s skipped: there is no shared data folder beside the checkout", qUtf8Printable(stem));
            if (!wanted.isEmpty())
                return skipped;
            continue;
        }
        failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
