// The menus that list workspaces and models. They are filled each time they open.
#include "core/base/tr.h"
#include "core/workspace/demos.h"
#include "ui/dialogs/models_dialog.h"
#include "ui/kit/file_chooser.h"
#include "ui/window/menus.h"

namespace workset {
namespace {

void addChoice(QMenu* menu, const QString& text, std::optional<bool> isCurrent, const std::function<void()>& choose)
{
    QAction* action = menu->addAction(withoutMnemonic(text), menu, choose);
    action->setCheckable(isCurrent.has_value());
    action->setChecked(isCurrent.value_or(false));
}

} // namespace

QString withoutMnemonic(const QString& text)
{
    return oneLine(text, 90).replace(u'&', "&&");
}

void Menus::fillWorkspaces()
{
    workspaces->clear();
    workspaces->addActions(m_workspaceCommands);
    workspaces->addSeparator();
    for (const Demo& demo : demos())
        addChoice(workspaces, demo.source + " · " + demo.title, {},
                  [this, source = demo.source] { m_controller.open(source); });
    workspaces->addSeparator();
    for (const QString& path : m_controller.preferences().recent()) {
        const QString name = path.endsWith(".workset") ? path.section(u'/', -1) : path;
        addChoice(workspaces, name, {}, [this, path] { m_controller.open(path); });
    }
}

void Menus::fillModels()
{
    const Choices& now = m_controller.choices();
    models->clear();
    addChoice(models, Tr::tr("Offline explorer (a heuristic, not an LLM)"),
              !now.byHand && now.model.model == QLatin1String(ModelChoice::explorer),
              [this] { m_controller.chooseModel(m_controller.offlineChoice()); });
    addChoice(models, Tr::tr("Me (you issue the tool calls)"), now.byHand, [this] {
        if (!m_controller.choices().byHand)
            swapSeat();
    });
    addChoice(models, Tr::tr("Script…"), now.model.model.startsWith("script:"), [this] {
        chooseFile(&m_window, Tr::tr("Scripts (*.json)"), {}, [this](const QString& path) {
            ModelChoice script = m_controller.offlineChoice();
            script.model = "script:" + path;
            m_controller.chooseModel(script);
        });
    });
    models->addSeparator();
    const Result<std::vector<SavedEndpoint>> saved = Preferences::endpoints();
    for (const SavedEndpoint& each : saved ? *saved : std::vector<SavedEndpoint>()) {
        for (const QString& name : each.models) {
            const ModelChoice choice = choiceFor(each.endpoint, name);
            addChoice(models, name + " · " + each.endpoint.name,
                      choice.model == now.model.model && choice.baseUrl == now.model.baseUrl,
                      [this, choice] { m_controller.chooseModel(choice); });
        }
    }
    models->addAction(m_modelSettings);
}

} // namespace workset
