#include "ui/language/window_language.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/state/controller.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QProcess>
#include <QRadioButton>

namespace workset {
namespace {

constexpr int followSystem = 100;

/// Left to itself, fontconfig may give Chinese text a Japanese font's shapes, or a serif one's.
void preferChineseFonts()
{
    const QStringList chinese{"Noto Sans CJK SC", "Source Han Sans SC", "Source Han Sans CN", "WenQuanYi Micro Hei"};
    const auto found = std::ranges::find_if(chinese, &QFontDatabase::hasFamily);
    if (found == chinese.end())
        return;
    const QStringList families{"Inter", "JetBrains Mono", QFont().family(),
                               QFontDatabase::systemFont(QFontDatabase::FixedFont).family()};
    for (const QString& family : families)
        QFont::insertSubstitution(family, *found);
}

/// In the language itself, for a reader who knows no other.
QString ownNameOf(Language language)
{
    return language == Language::Chinese ? QStringLiteral("简体中文") : QStringLiteral("English");
}

/// That the translation is model-written, for a reader who cannot read the dialog's own words on it.
QString creditFor(Language language)
{
    return language == Language::Chinese ? QStringLiteral("（由模型翻译）") : QString();
}

QString openPath(const RunState& run)
{
    if ((run.hasTask || !run.workspace) && QFileInfo::exists(run.tracePath))
        return run.tracePath;
    return run.workspace ? run.workspace->source() : QString();
}

Result<> openSecondWindow(const QString& path)
{
    QProcess workset;
    workset.setProgram(QCoreApplication::applicationFilePath());
    workset.setArguments(path.isEmpty() ? QStringList() : QStringList(path));
    // The user has just chosen, and the variable would override that.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(QLatin1String(languageVariable));
    workset.setProcessEnvironment(environment);
    if (!workset.startDetached())
        return Error{Tr::tr("Cannot start Workset again: %1.").arg(workset.errorString())};
    return {};
}

} // namespace

void installWindowLanguage()
{
    const Result<Language> wanted = wantedLanguage();
    installLanguage(wanted ? *wanted : Language::English);
    preferChineseFonts();
}

void showLanguageDialog(QWidget* window, Controller& controller)
{
    auto* dialog =
        new FormDialog(window, Tr::tr("Language"),
                       Tr::tr("For the window, the lessons and the command line. Of what a model is sent, only "
                              "the demos' tasks change. The Chinese translation is model-written."),
                       Tr::tr("Save"));
    dialog->setObjectName("languageDialog");
    const Language system = systemLanguage(QProcessEnvironment::systemEnvironment());
    auto* choices = new QButtonGroup(dialog);
    const auto offer = [=](int id, const QString& name, const QString& text) {
        QRadioButton* button = dialog->add({}, new QRadioButton(text));
        button->setObjectName(name);
        choices->addButton(button, id);
    };
    offer(followSystem, "system", Tr::tr("Follow the system (%1)").arg(ownNameOf(system)));
    for (const Language language : {Language::English, Language::Chinese})
        offer(int(language), keyOf(language), ownNameOf(language) + creditFor(language));
    const auto chosen = [choices] {
        return choices->checkedId() == followSystem ? std::nullopt : std::optional(Language(choices->checkedId()));
    };

    // A second window, so that a run, a recording, a lesson or the lab's results in this one are not cut off.
    QCheckBox* opens =
        dialog->add({}, new QCheckBox(Tr::tr("Open a window in that language now; this one stays open")));
    opens->setObjectName("opensWindow");
    opens->setToolTip(Tr::tr("Otherwise the language changes the next time that Workset starts."));
    QObject::connect(choices, &QButtonGroup::idToggled, dialog, [=] {
        opens->setEnabled(chosen().value_or(system) != installedLanguage());
        opens->setChecked(opens->isEnabled());
    });
    const std::optional<Language> saved = savedLanguage();
    QAbstractButton* current = choices->button(saved ? int(*saved) : followSystem);
    current->setChecked(true);
    current->setFocus();

    dialog->start([=, &controller]() -> Result<> {
        const Result<> stored = saveLanguage(chosen());
        return stored && opens->isChecked() ? openSecondWindow(openPath(controller.selection().run())) : stored;
    });
}

} // namespace workset
