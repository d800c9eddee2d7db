#include "core/base/tr.h"
#include "tests/language/masked_language.h"
#include "tests/ui/window_driver.h"
#include "ui/language/window_language.h"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QHeaderView>
#include <QLabel>
#include <QPointer>
#include <QTabBar>
#include <QTextLayout>

using namespace workset;
using namespace workset::testing;

namespace {

/// What a widget or an action says of itself. What it holds for the user, such as a block's text, is left out.
QStringList captionsOf(const QObject* object)
{
    QStringList texts;
    for (const char* name : {"toolTip", "statusTip", "windowTitle", "title", "placeholderText", "accessibleName",
                             "specialValueText", "prefix", "suffix"})
        texts += object->property(name).toString();
    if (qobject_cast<const QLabel*>(object) || qobject_cast<const QAbstractButton*>(object) ||
        qobject_cast<const QAction*>(object))
        texts += object->property("text").toString();
    if (const auto* label = qobject_cast<const LineLabel*>(object))
        texts += label->text();
    if (const auto* tabs = qobject_cast<const QTabBar*>(object)) {
        for (int i = 0; i < tabs->count(); ++i)
            texts += {tabs->tabText(i), tabs->tabToolTip(i)};
    }
    if (const auto* box = qobject_cast<const QComboBox*>(object)) {
        for (int i = 0; i < box->count(); ++i)
            texts += {box->itemText(i), box->itemData(i, Qt::ToolTipRole).toString()};
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(object); header && header->model()) {
        for (int i = 0; i < header->count(); ++i) {
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole})
                texts += header->model()->headerData(i, header->orientation(), role).toString();
        }
    }
    return texts;
}

/// Two words in a row, or a caption that is one word with a capital. Names, commands and markup are none.
bool isEnglish(QString text)
{
    static const QRegularExpression markup("<[^<>]+>|&\\w+;|&");
    static const QRegularExpression names(
        R"(Workset|English|Anthropic|Gemini(?: CLI)?|Ollama|Claude Code|Codex|Cline|Aider|(?:code|uvx|export|workset) .*)");
    static const QRegularExpression prose(
        R"((?<![\w./-])[A-Za-z][a-z]+ [A-Za-z][a-z]+(?![\w/-]|\.\w)|\A[A-Z][a-z]{2,}[:…]?\z)");
    return text.remove(markup).replace(names, "#").contains(prose);
}

QStringList englishIn(QWidget* window)
{
    QStringList found;
    for (const QObject* object : window->findChildren<QObject*>() + QObjectList{window}) {
        for (const QString& text : captionsOf(object)) {
            if (isEnglish(text))
                found +=
                    QString("%1 “%2”: %3")
                        .arg(QLatin1String(object->metaObject()->className()), object->objectName(), text.left(200));
        }
    }
    return found;
}

QString familyThatDraws(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return layout.glyphRuns().value(0).rawFont().familyName();
}

} // namespace

class ChineseWindowTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { installWindowLanguage(); }
    void cleanup() { must(saveLanguage(std::nullopt)); }

    void theWalkFindsWhatBypassesTheTranslation()
    {
        const MaskedInterface chinese;
        QWidget window;
        new QLabel(Tr::tr("Not in any catalogue yet"), &window);
        QCOMPARE(englishIn(&window), QStringList());
        new QLabel("Forgotten", &window);
        window.setToolTip(Tr::tr("Calls: %1").arg("none yet"));
        window.addAction(new QAction("Open &Folder…", &window));
        QStringList found = englishIn(&window);
        found.removeDuplicates();
        QCOMPARE(found.size(), 4);
    }

    void noEnglishReachesTheWindowOrItsDialogs()
    {
        const MaskedInterface chinese;
        WindowDriver driver("demo:auth");
        QStringList found = englishIn(driver.window.get());
        driver.controller().run();
        EVENTUALLY(driver.hasEnded());
        found += englishIn(driver.window.get());

        // A command that ends in "…" or "?" opens something and does no more.
        int opened = 0;
        const QWidgetList before = QApplication::topLevelWidgets();
        for (const QPointer<QAction> action : driver.window->findChildren<QAction*>()) {
            if (!action || !action->isEnabled() || !action->text().contains(QRegularExpression("[…?]$")))
                continue;
            action->trigger();
            QTest::qWait(200);
            for (const QPointer<QWidget> top : QApplication::topLevelWidgets()) {
                if (!top || !top->isVisible() || before.contains(top))
                    continue;
                found += qobject_cast<QFileDialog*>(top) ? QStringList() : englishIn(top);
                top->close();
                ++opened;
            }
        }
        QVERIFY2(opened >= 18, qPrintable(QString::number(opened)));
        found.removeDuplicates();
        QVERIFY2(found.isEmpty(), qUtf8Printable(found.join(u'\n')));
    }

    void qtsOwnButtonsAndDialogsFollow()
    {
        const ChineseInterface chinese;
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text(), "取消");
        QFileDialog files;
        files.setOption(QFileDialog::DontUseNativeDialog);
        VERIFY_CONTAINS(files.labelText(QFileDialog::FileName), "文件名");
    }

    void chineseIsDrawnInASimplifiedFont()
    {
        if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
            QSKIP("this system has no Chinese font");
        applyTheme(ThemeChoice::Light);
        // These two have other shapes in Japanese fonts.
        for (const QFont& font : {QApplication::font(), strongFont(), codeFont()})
            VERIFY_CONTAINS(familyThatDraws("直骨", font), QRegularExpression("Sans (CJK )?(SC|CN)|Micro Hei|微米黑"));
    }

    void theSwitchSavesTheChoiceAndLeavesTheWindowAsItIs()
    {
        WindowDriver driver("demo:auth");
        driver.controller().run();
        EVENTUALLY(driver.hasEnded());
        const int calls = driver.callsMade();
        showLanguageDialog(driver.window.get(), driver.controller());
        EVENTUALLY(driver.dialog());
        QStringList said;
        for (const QLabel* label : driver.dialog()->findChildren<QLabel*>())
            said += label->text();
        VERIFY_CONTAINS(said.join(u' '), "model-written");
        auto& opensWindow = driver.find<QCheckBox>("opensWindow");
        QVERIFY(driver.find<QAbstractButton>("system").isChecked() && !opensWindow.isEnabled());
        driver.find<QAbstractButton>("zh_CN").click();
        QVERIFY(opensWindow.isChecked());
        opensWindow.click();
        driver.dialog()->accept();
        QCOMPARE(savedLanguage(), Language::Chinese);
        QVERIFY(driver.window->isVisible() && driver.isStillAfter(calls));
    }
};

WORKSET_TEST(ChineseWindowTest)
#include "window_test.moc"
