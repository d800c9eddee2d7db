#include "core/base/tr.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/action_title.h"
#include "ui/kit/glossary.h"
#include "ui/kit/wrapped_label.h"
#include "ui/start/lookup_dialog.h"
#include "ui/window/menus.h"

#include <QMenuBar>
#include <QScrollArea>

namespace workset {
namespace {

void collectCommands(const QList<QAction*>& actions, const QStringList& place, std::vector<LookupEntry>& entries)
{
    for (QAction* action : actions) {
        if (action->menu()) {
            collectCommands(action->menu()->actions(), place + QStringList(titleOf(*action)), entries);
        } else if (!action->shortcut().isEmpty()) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            if (std::ranges::count(entries, keys, &LookupEntry::aside) > 0)
                continue;
            entries.push_back({titleOf(*action), place.join(" › "), keys});
            if (action->isEnabled())
                entries.back().choose = [action] { action->trigger(); };
        }
    }
}

void showCommands(QMainWindow& window)
{
    std::vector<LookupEntry> entries;
    collectCommands(window.menuBar()->actions(), {}, entries);
    showLookup(&window, Tr::tr("Commands and Keys"), std::move(entries));
}

void showTerms(QWidget* parent)
{
    auto* page = new QWidget;
    auto* rows = new QFormLayout(page);
    rows->setHorizontalSpacing(16);
    rows->setVerticalSpacing(10);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignTop);
    for (const GlossarySection& section : glossary()) {
        auto* title = new WrappedLabel(section.title, figureFont());
        title->setContentsMargins(0, rows->rowCount() > 0 ? 12 : 0, 0, 0);
        rows->addRow(title);
        for (const GlossaryEntry& entry : section.entries) {
            auto* term = new WrappedLabel(entry.term, strongFont());
            term->setFixedWidth(9 * parent->fontMetrics().height());
            rows->addRow(term, new WrappedLabel(entry.explanation, parent->font()));
        }
    }
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(Tr::tr("Terms"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    scroller->setMinimumSize(QSize(46, 27) * parent->fontMetrics().height());
    auto* dialog =
        new FormDialog(parent, Tr::tr("Terms"), Tr::tr("Point at any figure or term in the window to see these."), {});
    dialog->add({}, scroller);
    dialog->start();
}

void showAbout(QWidget* parent)
{
    auto* dialog =
        new FormDialog(parent, Tr::tr("About Workset"), Tr::tr("See what an LLM agent is given to see, and why."), {});
    dialog->add(Tr::tr("Version"),
                plainLabel(Tr::tr("%1, on Qt %2").arg(QString(WORKSET_VERSION), QLatin1String(qVersion()))));
    dialog->add(Tr::tr("Licence"),
                plainLabel(Tr::tr("MIT. The manual's notices.md credits the work of others that it uses.")));
    dialog->add(Tr::tr("Privacy"), plainLabel(Tr::tr("Workspaces and logs are only read. Nothing leaves this machine "
                                                     "unless you choose an endpoint.")));
    dialog->start();
}

} // namespace

void addHelpCommands(const Workbench& bench, QMenu* menu)
{
    bench.menus.add(menu, "terms", Tr::tr("&Terms…"), {{"F1"}}, [bench] { showTerms(&bench.window); });
    bench.menus.add(menu, "commands", Tr::tr("&Commands and Keys…"), {{"Ctrl+Shift+P"}},
                    [bench] { showCommands(bench.window); });
    menu->addSeparator();
    bench.menus.add(menu, "about", Tr::tr("&About Workset"), {{"Shift+F1"}}, [bench] { showAbout(&bench.window); });
}

} // namespace workset
