#include "ui/window/menus.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "ui/dialogs/advisor_dialog.h"
#include "ui/dialogs/catalogue_dialog.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/diff_dialog.h"
#include "ui/dialogs/index_dialog.h"
#include "ui/dialogs/models_dialog.h"
#include "ui/dialogs/notes_dialog.h"
#include "ui/dialogs/record_dialog.h"
#include "ui/dialogs/recording_details.h"
#include "ui/dialogs/sessions_dialog.h"
#include "ui/dialogs/strategy_editor.h"
#include "ui/kit/file_chooser.h"
#include "ui/language/window_language.h"
#include "ui/panels/edit_menu.h"
#include "ui/window/show_lab.h"

#include <QMenuBar>

namespace workset {

Menus::Menus(QMainWindow& window, DockArea& docks, Controller& controller)
    : QObject(&window), workspaces(new QMenu(Tr::tr("&Workspace"), &window)),
      models(new QMenu(Tr::tr("&Model"), &window)), m_window(window), m_docks(docks), m_controller(controller),
      m_selection(controller.selection())
{
    addFileMenu(window.menuBar()->addMenu(Tr::tr("&File")));
    addEditMenu(window.menuBar()->addMenu(Tr::tr("&Edit")));
    addRunMenu(window.menuBar()->addMenu(Tr::tr("&Run")));
    addToolsMenu(window.menuBar()->addMenu(Tr::tr("&Tools")));
    addTeachingCommands(workbench(), window.menuBar()->addMenu(Tr::tr("Tea&ch")));
    QMenu* view = window.menuBar()->addMenu(Tr::tr("&View"));
    addViewCommands(workbench(), view);
    add(view, "language", Tr::tr("Lang&uage (语言)…"), {{"Ctrl+J, G"}},
        [this] { showLanguageDialog(&m_window, m_controller); });
    addHelpCommands(workbench(), window.menuBar()->addMenu(Tr::tr("&Help")));
    connect(workspaces, &QMenu::aboutToShow, this, &Menus::fillWorkspaces);
    connect(models, &QMenu::aboutToShow, this, &Menus::fillModels);
    for (const auto signal : {&Selection::callChanged, &Selection::focusChanged})
        connect(&m_selection, signal, this, &Menus::refresh);
    for (const auto signal : {&Controller::choicesChanged, &Controller::taskChanged, &Controller::workingChanged})
        connect(&controller, signal, this, &Menus::refresh);
    refresh();
}

QAction* Menus::add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& perform, Condition condition)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, perform);
    menu->addAction(action);
    if (condition)
        m_conditions.emplace_back(action, std::move(condition));
    return action;
}

void Menus::addFileMenu(QMenu* menu)
{
    const auto open = [this](const QString& path) { m_controller.open(path); };
    const auto hasContent = [this] {
        return !m_controller.showsLessonRun() && (m_selection.run().hasTask || !m_selection.trace().bookmarks.empty());
    };
    const auto isLive = [this] { return m_selection.run().workspace.has_value(); };
    const QString traces = Tr::tr("Workset traces (*.workset)");
    add(menu, "showStart", Tr::tr("Start &Page"), {{"Alt+Home"}}, [this] { emit startPageRequested(); });
    add(menu, "runDemo", Tr::tr("R&un the Demo"), {{"Ctrl+F5"}}, [this] { emit demoRequested(); });
    menu->addSeparator();
    m_workspaceCommands = {
        add(menu, "openFolder", Tr::tr("Open &Folder…"), {{"Ctrl+O"}}, [=, this] { chooseFolder(&m_window, open); }),
        add(menu, "openTrace", Tr::tr("Open &Trace or Log…"), {{"Ctrl+Shift+O"}},
            [=, this] {
                const QString filter = Tr::tr("Traces and logs (*.workset *.jsonl *.json *.har *.db)");
                chooseFile(&m_window, filter, dataPath("traces"), open);
            }),
        add(menu, "sessions", Tr::tr("&Browse Harnesses' Sessions…"), {{"Ctrl+Shift+B"}},
            [this] { browseSessions(&m_window, m_controller); }),
        add(menu, "record", Tr::tr("&Record a Harness…"), {{"Ctrl+Shift+R"}},
            [this] { showRecorder(&m_window, m_controller); }),
        add(
            menu, "patterns", Tr::tr("&Include and Exclude…"), {{"Ctrl+I"}},
            [this] { editPatterns(&m_window, m_controller); }, isLive)};
    details = add(
        menu, "recordingDetails", Tr::tr("Recording &Details…"), {{"Ctrl+Shift+I"}},
        [this] { showRecordingDetails(&m_window, m_controller); }, [this] { return m_selection.run().isRecording(); });
    diff = add(menu, "diff", Tr::tr("Why Did It &Get Dearer?"), {{"Ctrl+Shift+D"}},
               [this] { compareTraces(&m_window, m_controller); });
    menu->addMenu(workspaces);
    menu->addSeparator();
    add(
        menu, "saveAs", Tr::tr("&Save Trace As…"), {{"Ctrl+S"}},
        [=, this] {
            chooseNewFile(&m_window, traces, "run.workset",
                          [this](const QString& path) { m_controller.runner().saveAs(path); });
        },
        hasContent);
    addExportCommands(workbench(), menu);
    menu->addSeparator();
    m_modelSettings = add(menu, "models", Tr::tr("&Models and Endpoints…"), {{"Ctrl+,"}},
                          [this] { new ModelsDialog(&m_window, m_controller); });
    add(menu, "editorCommand", Tr::tr("Editor &Command…"), {{"Ctrl+J, E"}},
        [this] { editEditorCommand(&m_window, m_controller); });
    menu->addSeparator();
    add(menu, "quit", Tr::tr("&Quit"), {{"Ctrl+Q"}}, [this] { m_window.close(); });
}

void Menus::addEditMenu(QMenu* menu)
{
    const auto isEditable = [this] { return m_controller.isEditable(); };
    const auto isLive = [this] { return m_selection.run().workspace.has_value(); };
    add(
        menu, "undo", Tr::tr("&Undo Edit"), {{"Alt+Z"}, {"Ctrl+Z"}},
        [this] { m_controller.runner().change([](Session& session) { return undoEdit(session.journal()); }); },
        [this] { return m_controller.isEditable() && !m_selection.run().history.undoable.empty(); });
    menu->addSeparator();
    using enum BlockEdit;
    for (const auto& [edit, name, key] :
         std::initializer_list<std::tuple<BlockEdit, QString, QString>>{{Pin, "pin", "Alt+P"},
                                                                        {Unpin, "unpin", "Alt+U"},
                                                                        {Offload, "offload", "Alt+O"},
                                                                        {Restore, "restore", "Alt+B"},
                                                                        {Drop, "drop", "Alt+D"}}) {
        add(
            menu, name, nameOf(edit), {key}, [this, edit = edit] { m_controller.edit(m_selection.block(), edit); },
            [this, edit = edit] { return m_controller.canEdit(m_selection.block(), edit); });
    }
    add(
        menu, "addFile", Tr::tr("&Add File or Range…"), {{"Alt+A"}}, [this] { addFileRange(&m_window, m_controller); },
        isEditable);
    add(
        menu, "systemPrompt", Tr::tr("Edit &System Prompt…"), {{"Alt+S"}},
        [this] { editSystemPrompt(&m_window, m_controller); }, isEditable);
    menu->addSeparator();
    add(menu, "find", Tr::tr("&Find in Trace"), {{"Ctrl+F"}}, [this] { m_docks.reveal(*m_docks.panel("search")); });
    add(
        menu, "bookmark", Tr::tr("&Bookmark Line…"), {{"Ctrl+B"}}, [this] { bookmarkLine(&m_window, m_controller); },
        isLive);
    add(
        menu, "openInEditor", Tr::tr("Open Line in &Editor"), {{"Ctrl+E"}},
        [this] { openInEditor(&m_window, m_controller); }, isLive);
    add(menu, "pasteLog", Tr::tr("Paste &Log"), {{"Ctrl+Shift+V"}}, [this] {
        m_docks.reveal(m_docks.hunt());
        m_docks.hunt().pasteLog();
    });
}

void Menus::addRunMenu(QMenu* menu)
{
    const RunState& state = m_selection.run();
    const auto isLive = [&state] { return state.workspace.has_value(); };
    const auto canMove = [this, &state] {
        return state.workspace && !m_controller.choices().byHand && !m_controller.isConnecting();
    };
    run = add(
        menu, "run", {}, {{"F5"}, {"Ctrl+Return"}},
        [this, &state] { state.isMoving ? m_controller.pause() : m_controller.run(); },
        [=, &state] { return state.isMoving || canMove(); });
    step = add(
        menu, "step", Tr::tr("&Step"), {{"F10"}}, [this] { m_controller.step(); },
        [=, this, &state] { return canMove() && !state.isMoving && !m_controller.wouldRepeat(); });
    stop = add(
        menu, "stop", Tr::tr("S&top"), {{"Shift+F5"}}, [this] { m_controller.runner().stop(); },
        [this, &state] {
            return !m_controller.slowWork().isEmpty() || state.isMoving ||
                   (state.workspace && state.hasTask &&
                    m_selection.trace().outcomeOf(state.branch).rule == Rule::Unfinished);
        });
    add(
        menu, "newRun", Tr::tr("&New Run"), {{"Ctrl+N"}}, [this] { m_controller.restart(); }, isLive);
    add(
        menu, "resume", Tr::tr("R&esume Trace…"), {{"Ctrl+R"}}, [this] { confirmResume(&m_window, m_controller); },
        [&state] { return !state.workspace && state.hasTask && !state.isRecording() && !state.tracePath.isEmpty(); });
    add(
        menu, "fork", Tr::tr("&Fork at This Call"), {{"Ctrl+Shift+F"}},
        [this] { m_controller.forkAt(m_selection.call()); },
        [this] { return m_controller.isEditable() && m_selection.call() && !m_selection.isPreview(); });
    add(
        menu, "nextBranch", Tr::tr("Next &Branch"), {{"Ctrl+Shift+G"}},
        [this, &state] {
            m_controller.runner().switchBranch({(state.branch.value + 1) % m_selection.trace().branches.size()});
        },
        [this, &state] { return !state.isMoving && m_selection.trace().branches.size() > 1; });
    menu->addSeparator();
    add(menu, "toggle", Tr::tr("Toggle Eager and &JIT"), {{"Ctrl+T"}}, [this] {
        m_controller.chooseStrategy(m_controller.choices().strategy.name == "eager" ? QString("jit")
                                                                                    : QString("eager"));
    });
    add(menu, "chooseStrategy", Tr::tr("Choose a Strate&gy…"), {{"Ctrl+Shift+T"}},
        [this] { emit strategiesRequested(); });
    add(
        menu, "swapSeat", Tr::tr("Take the Seat, or &Hand It Back"), {{"Ctrl+M"}}, [this] { swapSeat(); }, isLive);
    menu->addMenu(models);
    add(menu, "limits", Tr::tr("&Limits and Breakpoints…"), {{"F9"}}, [this] { editLimits(&m_window, m_controller); });
    add(
        menu, "notes", Tr::tr("N&otes…"), {{"Ctrl+Shift+N"}}, [this] { showNotes(&m_window, m_controller); }, isLive);
    menu->addSeparator();
    add(menu, "focusTask", Tr::tr("Go to Tas&k"), {{"Ctrl+L"}}, [this] { emit taskFocusRequested(); });
    add(menu, "editTask", Tr::tr("Edit a Long T&ask…"), {{"Ctrl+Shift+L"}},
        [this] { editTask(&m_window, m_controller); });
    add(menu, "focusInput", Tr::tr("Go to Follow-&up or Command"), {{"Ctrl+K"}}, [this] {
        m_docks.reveal(m_docks.reply());
        m_docks.reply().focusInput();
    });
    compare = add(menu, "compare", Tr::tr("&Compare…"), {{"Ctrl+Shift+C"}},
                  [this] { showComparison(&m_window, m_controller); });
}

void Menus::addToolsMenu(QMenu* menu)
{
    add(menu, "index", Tr::tr("&Index and Embeddings…"), {{"Ctrl+Shift+X"}},
        [this] { showIndex(&m_window, m_controller); });
    add(menu, "catalogue", Tr::tr("&Catalogue and MCP Servers…"), {{"Ctrl+Shift+K"}},
        [this] { showCatalogue(&m_window, m_controller); });
    add(menu, "editStrategy", Tr::tr("&Edit the Strategy…"), {{"Ctrl+Shift+S"}},
        [this] { editStrategy(&m_window, m_controller); });
    add(menu, "advisor", Tr::tr("Preload or &Pointer?"), {{"Ctrl+Shift+A"}},
        [this] { showAdvice(&m_window, m_controller); });
    menu->addSeparator();
    add(menu, "lab", Tr::tr("&Lab…"), {{"F8"}}, [this] { showLab(&m_window, m_controller); });
}

void Menus::swapSeat()
{
    const Choices& choices = m_controller.choices();
    if (choices.byHand)
        return m_controller.chooseModel(m_seatHolder);
    m_seatHolder = choices.model;
    m_controller.takeSeat();
    m_docks.reveal(m_docks.reply());
    m_docks.reply().focusInput();
}

void Menus::refresh()
{
    for (const auto& [action, condition] : m_conditions)
        action->setEnabled(condition());
    run->setText(m_selection.run().isMoving     ? Tr::tr("&Pause")
                 : m_controller.wouldContinue() ? Tr::tr("C&ontinue")
                 : m_controller.wouldRepeat()   ? Tr::tr("&Run Again")
                                                : Tr::tr("&Run"));
}

} // namespace workset
