#include "ui/dialogs/strategy_editor.h"

#include "core/base/language.h"
#include "core/base/user_files.h"
#include "core/context/strategy_fields.h"
#include "core/context/strategy_files.h"
#include "core/tools/tool.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/strategy/form_card.h"
#include "ui/dialogs/strategy/request_preview.h"
#include "ui/dialogs/strategy/strategy_form.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/home_path.h"
#include "ui/kit/painting.h"
#include "ui/kit/segments.h"
#include "ui/kit/wrapped_label.h"

#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QStackedLayout>

namespace workset {
namespace {

class StrategyEditor : public QDialog {
public:
    StrategyEditor(QWidget* parent, Controller& controller);

    void reject() override
    {
        unlessChangesMatter([this] { QDialog::reject(); });
    }

protected:
    /// People press Enter after a number, and do not mean the editor to close.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QDialog::keyPressEvent(event);
        else if (event->modifiers().testFlag(Qt::ControlModifier) && m_strategy)
            useNow();
    }

private:
    QWidget* makeOutcome();
    QLayout* makeFooter();
    void startFromChosen();
    void startFrom(const QString& preset);
    void load(const Strategy& strategy, const QString& preset, const QString& path);
    bool openFile(const QString& path);
    void check();
    void save();
    void saveTo(const QString& path);
    void useNow();
    void confirm(const QString& question, const QString& yes, const std::function<void()>& proceed);
    void unlessChangesMatter(const std::function<void()>& proceed);
    void say(const QString& news, bool isProblem);

    Controller& m_controller;
    StrategyForm* m_form = new StrategyForm;
    RequestPreview* m_preview = new RequestPreview;
    QPlainTextEdit* m_file = new QPlainTextEdit;
    QComboBox* m_base = new QComboBox;
    WrappedLabel* m_news = new WrappedLabel({}, font(), &Theme::muted);
    WrappedLabel* m_problem = new WrappedLabel({}, font(), &Theme::bad);
    QList<QPushButton*> m_needValid;
    /// Empty while the form holds a fault.
    std::optional<Strategy> m_strategy;
    QString m_preset;
    /// The file that the form came from or went to, and its values then.
    QString m_path;
    Json m_kept;
};

StrategyEditor::StrategyEditor(QWidget* parent, Controller& controller) : QDialog(parent), m_controller(controller)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Strategy Editor"));
    m_base->setObjectName("base");
    m_base->setMaxVisibleItems(30);
    m_base->setToolTip(plainTip(Tr::tr("The preset that yours extends. Its file holds only what differs.")));
    m_base->setAccessibleName(Tr::tr("Starts from"));
    m_base->addItem(Tr::tr("Nothing"), QString());
    for (const QString& name : presetNames()) {
        if (const Result<Strategy> preset = loadStrategy(name, toolNames()))
            m_base->addItem(translatedData(preset->title), name);
    }
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 14, 14, 12);
    layout->setHorizontalSpacing(6);
    layout->setVerticalSpacing(12);
    layout->addWidget(m_form, 0, 0);
    layout->addWidget(makeOutcome(), 0, 1);
    layout->addLayout(makeFooter(), 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 3);
    resize((QSize(72, 46) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));

    connect(m_form, &StrategyForm::edited, this, &StrategyEditor::check);
    connect(m_base, &QComboBox::activated, this, [this] {
        const QString preset = m_base->currentData().toString();
        m_base->setCurrentIndex(m_base->findData(m_preset));
        unlessChangesMatter([=, this] { startFrom(preset); });
    });
    startFromChosen();
}

QWidget* StrategyEditor::makeOutcome()
{
    m_file->setObjectName("file");
    m_file->setAccessibleName(Tr::tr("File"));
    m_file->setReadOnly(true);
    m_file->setFont(codeFont());
    m_file->setFrameShape(QFrame::NoFrame);
    auto* card = new FormCard;
    auto* views = new Segments(Segments::Quiet, {{Tr::tr("First request"), Tr::tr("No model is called.")},
                                                 {Tr::tr("File"), Tr::tr("What Save writes.")}});
    views->setObjectName("views");
    views->setAccessibleName(Tr::tr("View"));
    auto* pages = new QWidget;
    auto* stack = new QStackedLayout(pages);
    stack->addWidget(m_preview);
    stack->addWidget(m_file);
    connect(views, &Segments::chosen, stack, &QStackedLayout::setCurrentIndex);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 8, 0, 12);
    layout->addWidget(views);
    layout->addWidget(pages, 1);
    card->layout()->addWidget(column);
    return card;
}

QLayout* StrategyEditor::makeFooter()
{
    auto* footer = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& perform) {
        QPushButton* button = actionButton(name, text, perform);
        footer->addWidget(button);
        return button;
    };
    m_problem->setObjectName("error");
    footer->setSpacing(6);
    footer->addWidget(new QLabel(Tr::tr("Starts from")));
    footer->addWidget(m_base);
    add("open", Tr::tr("Open…"), [this] {
        unlessChangesMatter([this] {
            chooseFile(this, Tr::tr("Strategies (*.json)"), configPath("strategies"),
                       [this](const QString& path) { openFile(path); });
        });
    });
    footer->addSpacing(8);
    footer->addWidget(m_news, 1);
    footer->addWidget(m_problem, 1);
    add("close", Tr::tr("Close"), [this] { reject(); });
    m_needValid = {add("saveAs", Tr::tr("Save As…"),
                       [this] {
                           chooseNewFile(this, Tr::tr("Strategies (*.json)"),
                                         QFileInfo(savedStrategyPath(m_strategy->name)).fileName(),
                                         [this](const QString& path) { saveTo(path); });
                       }),
                   add("save", Tr::tr("Save"), [this] { save(); }),
                   add("use", Tr::tr("Use Now"), [this] { useNow(); })};
    m_needValid[1]->setShortcut(QKeySequence::Save);
    m_needValid[2]->setDefault(true);
    return footer;
}

void StrategyEditor::startFromChosen()
{
    const Strategy& chosen = m_controller.choices().strategy;
    const auto isChosen = [&](const QString& nameOrPath) {
        const Result<Strategy> strategy = loadStrategy(nameOrPath, toolNames());
        return strategy && toJson(*strategy) == toJson(chosen);
    };
    if (presetNames().contains(chosen.name) && isChosen(chosen.name))
        return startFrom(chosen.name);
    for (const QString& path : m_controller.preferences().strategyFiles()) {
        if (isChosen(path) && openFile(path))
            return;
    }
    // A resumed run may have a preset's name and other settings.
    Strategy own = chosen;
    if (presetNames().contains(own.name))
        own.title = own.name.prepend("my-");
    load(own, nearestPreset(own, toolNames()), {});
}

void StrategyEditor::startFrom(const QString& preset)
{
    const QString name = preset.isEmpty() ? QString("mine") : "my-" + preset;
    Json values = inheritedFrom(preset, toolNames()).set("name", name);
    for (int copy = 2; QFileInfo::exists(savedStrategyPath(values["name"].string())); ++copy)
        values.set("name", QString("%1-%2").arg(name).arg(copy));
    if (const Result<Strategy> strategy = strategyFromJson(values, toolNames()))
        load(*strategy, preset, {});
}

void StrategyEditor::load(const Strategy& strategy, const QString& preset, const QString& path)
{
    m_preset = preset;
    m_path = path;
    m_kept = toJson(strategy);
    if (strategy.title == strategy.name)
        m_kept.remove("title");
    m_base->setCurrentIndex(m_base->findData(preset));
    m_form->load(m_kept, inheritedFrom(preset, toolNames()));
    check();
}

bool StrategyEditor::openFile(const QString& path)
{
    const Result<Strategy> strategy = loadStrategy(path, toolNames());
    const Result<Json> json = strategy ? readJsonFile(path) : strategy.error();
    if (json)
        load(*strategy, (*json)["extends"].string(), path);
    else
        say(json.error().message, true);
    return bool(json);
}

void StrategyEditor::check()
{
    Result<Strategy> strategy = strategyFromJson(m_form->values(), toolNames());
    if (strategy && presetNames().contains(strategy->name))
        strategy = Error{Tr::tr("name: “%1” is a preset's. Choose another.").arg(strategy->name)};
    m_strategy.reset();
    for (QPushButton* button : std::as_const(m_needValid))
        button->setEnabled(bool(strategy));
    m_form->markFault(strategy ? QString() : strategy.error().message);
    if (!strategy) {
        m_file->clear();
        m_file->setPlaceholderText(strategy.error().message);
        m_preview->clear(strategy.error().message);
        return say(strategy.error().message, true);
    }
    m_strategy = *strategy;
    say(withTilde(m_path), false);
    m_file->setPlainText(QString::fromUtf8(fileFor(*strategy, m_preset, toolNames()).dump(2)));
    Setup setup = m_controller.setup();
    setup.strategy = strategy->adjusted({}, m_controller.choices().offersHistory);
    const QString task = m_controller.task().trimmed();
    m_preview->assemble(std::move(setup), m_controller.selection().run().workspace,
                        task.isEmpty() ? QString("Describe this project.") : task);
}

/// Under a new name it is another strategy, and the file that it came from stays.
void StrategyEditor::save()
{
    if (!m_path.isEmpty() && m_kept["name"].string() == m_strategy->name)
        return saveTo(m_path);
    const QString path = savedStrategyPath(m_strategy->name);
    if (QFileInfo::exists(path))
        confirm(Tr::tr("%1 exists. Replace it?").arg(path), Tr::tr("Replace"), [=, this] { saveTo(path); });
    else
        saveTo(path);
}

void StrategyEditor::saveTo(const QString& path)
{
    if (const Result<> written = writeFile(path, fileFor(*m_strategy, m_preset, toolNames()).dump(2) + '\n'); !written)
        return say(written.error().message, true);
    m_path = path;
    m_kept = m_form->values();
    m_controller.preferences().addStrategyFile(path);
    say(Tr::tr("Saved as %1, and listed under More.").arg(withTilde(path)), false);
}

void StrategyEditor::useNow()
{
    m_controller.choose([this](Choices& choices) {
        choices.strategy = *m_strategy;
        // The dial would overrule the form.
        choices.offloadBudget.reset();
    });
    accept();
}

void StrategyEditor::confirm(const QString& question, const QString& yes, const std::function<void()>& proceed)
{
    auto* dialog = new FormDialog(this, windowTitle(), question, yes);
    connect(dialog, &QDialog::accepted, this, proceed, Qt::QueuedConnection);
    dialog->start();
}

void StrategyEditor::unlessChangesMatter(const std::function<void()>& proceed)
{
    if (m_form->values() == m_kept)
        proceed();
    else
        confirm(Tr::tr("Your changes have not been saved or used."), Tr::tr("Discard Them"), proceed);
}

void StrategyEditor::say(const QString& news, bool isProblem)
{
    m_news->setText(isProblem ? QString() : news);
    m_problem->setText(isProblem ? news : QString());
    m_news->setVisible(!isProblem);
    m_problem->setVisible(isProblem);
}

} // namespace

void editStrategy(QWidget* parent, Controller& controller)
{
    (new StrategyEditor(parent, controller))->open();
}

} // namespace workset
