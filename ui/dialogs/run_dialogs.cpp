// The dialogs that set up a run.
#include "core/base/tr.h"
#include "core/tools/tool.h"
#include "core/workspace/glob.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"

#include <QCheckBox>
#include <QGridLayout>

namespace workset {
namespace {

QStringList linesOf(const QPlainTextEdit& editor)
{
    QStringList lines;
    for (const QString& line : editor.toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines.append(line.trimmed());
    }
    return lines;
}

std::optional<Tokens> unlessZero(const QSpinBox& box)
{
    return box.value() > 0 ? std::optional<Tokens>(box.value()) : std::nullopt;
}

} // namespace

void editTask(QWidget* parent, Controller& controller)
{
    auto* dialog =
        new FormDialog(parent, Tr::tr("Task"), Tr::tr("A question, or a whole bug report."), Tr::tr("Set task"));
    const QPlainTextEdit* text = dialog->addText({}, controller.task(), 16);
    dialog->start([=, &controller] {
        controller.setTask(text->toPlainText());
        return Result<>();
    });
}

void editPatterns(QWidget* parent, Controller& controller)
{
    const Workspace workspace = *controller.selection().run().workspace;
    auto* dialog = new FormDialog(
        parent, Tr::tr("Include and exclude"),
        Tr::tr("One glob a line, such as src/** or *.{png,svg}. They are kept for this folder. Ignored files, "
               "binaries and likely secrets stay hidden whatever you include. Applying them starts a new run."),
        Tr::tr("Apply"));
    const QPlainTextEdit* include =
        dialog->addText(Tr::tr("Include only"), workspace.filter().include.join(u'\n'), 4,
                        Tr::tr("If there is any, the model sees only files that match one of these."));
    const QPlainTextEdit* exclude = dialog->addText(Tr::tr("Exclude"), workspace.filter().exclude.join(u'\n'), 4,
                                                    Tr::tr("The model never sees files that match one of these."));
    dialog->start([=, &controller]() -> Result<> {
        const WorkspaceFilter filter{linesOf(*include), linesOf(*exclude)};
        if (const Result<PathFilter> compiled = PathFilter::compile(filter.include, filter.exclude); !compiled)
            return compiled.error();
        controller.runner().openWorkspace(workspace.source(), filter);
        return {};
    });
}

void editLimits(QWidget* parent, Controller& controller)
{
    const Choices& now = controller.choices();
    auto* dialog = new FormDialog(parent, Tr::tr("Limits and breakpoints"), {}, Tr::tr("Apply"));
    const auto heading = [&](const QString& text) {
        QLabel* label = dialog->add({}, plainLabel(text));
        label->setFont(strongFont());
        label->setContentsMargins(0, dialog->form().rowCount() > 1 ? 10 : 0, 0, 0);
    };
    heading(Tr::tr("Stop"));
    const QSpinBox* turns = dialog->add(Tr::tr("After this many calls"), countBox(now.limits.maxTurns),
                                        Tr::tr("The run stops if the model has not answered by then."));
    const QSpinBox* budget = dialog->add(Tr::tr("Before input processed passes"),
                                         countBox(now.limits.tokenBudget.value_or(0), Tr::tr("no limit")),
                                         entryOf(Term::Processed).explanation);
    const QDoubleSpinBox* cost =
        dialog->add(Tr::tr("Before spending could pass"), dollarBox(now.limits.maxCost),
                    Tr::tr("A paid call is sent only if its worst case, with the longest reply, stays under this."));
    const QSpinBox* unpriced =
        dialog->add(Tr::tr("Tokens, for a model with no price"), countBox(now.limits.maxUnpricedTokens),
                    Tr::tr("Takes the place of the spending cap where a model's profile has no price."));
    heading(Tr::tr("Pause before a call that would"));
    QCheckBox* cacheBreak =
        dialog->add(Tr::tr("Break the cache"), new QCheckBox, entryOf(Term::CacheBreak).explanation);
    cacheBreak->setObjectName("cacheBreak");
    cacheBreak->setChecked(now.breakpoints.cacheBreak);
    const QSpinBox* above =
        dialog->add(Tr::tr("Pass this many tokens"), countBox(now.breakpoints.windowAbove.value_or(0), Tr::tr("off")),
                    entryOf(Term::Window).explanation);
    auto* toolGrid = new QGridLayout;
    toolGrid->setHorizontalSpacing(14);
    QList<QCheckBox*> tools;
    for (const QString& name : toolNames()) {
        auto* box = new QCheckBox(name);
        box->setChecked(now.breakpoints.tools.contains(name));
        box->setToolTip(plainTip(Tr::tr("Pause when the model asks for %1, before it runs.").arg(name)));
        toolGrid->addWidget(box, int(tools.size()) / 4, int(tools.size()) % 4);
        tools.append(box);
    }
    dialog->form().addRow(Tr::tr("Run one of these tools"), toolGrid);
    heading(Tr::tr("Model"));
    const QSpinBox* window =
        dialog->add(Tr::tr("Window"), countBox(now.model.window.value_or(0), Tr::tr("the model's own")),
                    entryOf(Term::WindowLimit).explanation);
    QCheckBox* history = dialog->add(
        Tr::tr("Offer git log, blame and diff"), new QCheckBox,
        Tr::tr("Adds tools that read the repository's history. Their definitions take tokens in every call."));
    history->setChecked(now.offersHistory);

    dialog->start([=, &controller] {
        controller.choose([&](Choices& choices) {
            choices.limits = {.maxTurns = turns->value(),
                              .tokenBudget = unlessZero(*budget),
                              .maxCost = cost->value(),
                              .maxUnpricedTokens = unpriced->value()};
            choices.breakpoints = {cacheBreak->isChecked(), unlessZero(*above)};
            for (const QCheckBox* box : tools) {
                if (box->isChecked())
                    choices.breakpoints.tools.append(box->text());
            }
            choices.offersHistory = history->isChecked();
        });
        if (ModelChoice model = controller.choices().model;
            std::exchange(model.window, unlessZero(*window)) != model.window)
            controller.chooseModel(model, controller.choices().byHand);
        return Result<>();
    });
}

void askForWindow(QWidget* parent, Controller& controller, const ModelChoice& model)
{
    auto* dialog =
        new FormDialog(parent, Tr::tr("Window size"),
                       Tr::tr("The server does not say how many tokens %1 can take, and it has no profile. Budgets and "
                              "tool limits are scaled to the size that you give. Models and Endpoints can keep it.")
                           .arg(model.model),
                       Tr::tr("Use this size"));
    const QSpinBox* window =
        dialog->add(Tr::tr("Window, in tokens"), countBox(usualWindow), entryOf(Term::WindowLimit).explanation);
    dialog->start([=, &controller] {
        ModelChoice sized = model;
        sized.window = window->value();
        controller.chooseModel(sized);
        return Result<>();
    });
}

void confirmResume(QWidget* parent, Controller& controller)
{
    const Trace& trace = controller.selection().trace();
    if (trace.listings.empty())
        return controller.runner().resumeTrace();
    const Seat& seat = controller.setup().seat;
    auto* dialog = new FormDialog(
        parent, Tr::tr("Resume"),
        Tr::tr("The run will go on in the folder that the trace names, with the model that is now chosen. "
               "New calls are added to the same file. Nothing is sent until you press Run."),
        Tr::tr("Resume"));
    dialog->add(Tr::tr("Folder"), plainLabel(trace.listings[trace.listings.lastId()].source));
    dialog->add(Tr::tr("Model"), plainLabel((seat.name + u' ' + seat.endpoint).trimmed()));
    if (!trace.calls.empty()) {
        const Call& last = trace.calls[trace.calls.lastId()];
        if (last.model != seat.name || last.endpoint != seat.endpoint)
            dialog->add(Tr::tr("The trace had"), plainLabel((last.model + u' ' + last.endpoint).trimmed(), true));
    }
    dialog->start([&controller] {
        emit controller.moved();
        controller.runner().resumeTrace();
        return Result<>();
    });
}

} // namespace workset
