#include "ui/lab/lab_fields.h"

#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/lab/number_list.h"
#include "core/tools/tool.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/painting.h"

#include <QDir>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace workset {
namespace {

QString labelOfStrategy(const QString& entry)
{
    if (entry == StrategyChooser::mainWindows)
        return Tr::tr("the main window's");
    const Result<Strategy> preset = presetNames().contains(entry) ? loadStrategy(entry, toolNames()) : Error();
    return (preset ? translatedData(preset->title) : QFileInfo(entry).fileName()).replace(u'&', "&&");
}

} // namespace

StrategyChooser::StrategyChooser(Controller& controller, const QStringList& ticked) : m_controller(controller)
{
    setObjectName("strategies");
    setFixedWidth(fontMetrics().height() * 15);
    setMenu(new QMenu(this));
    menu()->installEventFilter(this);
    connect(menu(), &QMenu::aboutToShow, this, &StrategyChooser::fillMenu);
    setTicked(ticked);
}

QString StrategyChooser::help()
{
    return Tr::tr("Each ticked strategy gets a run of its own, from a cold cache.");
}

void StrategyChooser::setTicked(const QStringList& ticked)
{
    m_ticked = ticked;
    m_ticked.removeDuplicates();
    QStringList labels;
    std::ranges::transform(m_ticked, std::back_inserter(labels), labelOfStrategy);
    const QString all = formatList(labels);
    const bool fits = fontMetrics().horizontalAdvance(all) < maximumWidth() - 2 * fontMetrics().height();
    setText(labels.isEmpty() ? Tr::tr("None") : fits ? all : Tr::tr("%Ln chosen", nullptr, int(labels.size())));
    setToolTip(fits ? QString() : plainTip(all));
}

Result<std::vector<Strategy>> StrategyChooser::strategies() const
{
    std::vector<Strategy> chosen;
    for (const QString& entry : m_ticked) {
        const Result<Strategy> strategy =
            entry == mainWindows ? m_controller.choices().strategy : loadStrategy(entry, toolNames());
        if (!strategy)
            return strategy.error();
        chosen.push_back(m_controller.adjusted(*strategy));
    }
    if (chosen.empty())
        return Error{Tr::tr("Choose at least one strategy.")};
    return chosen;
}

bool StrategyChooser::eventFilter(QObject* watched, QEvent* event)
{
    // The menu stays open while several are ticked.
    const bool ticks = event->type() == QEvent::MouseButtonRelease ||
                       (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space);
    QAction* action = ticks ? menu()->activeAction() : nullptr;
    if (!action || !action->isCheckable())
        return QPushButton::eventFilter(watched, event);
    action->trigger();
    return true;
}

void StrategyChooser::fillMenu()
{
    menu()->clear();
    QStringList entries = presetNames() + QStringList(mainWindows) + m_ticked;
    entries.removeDuplicates();
    for (const QString& entry : entries) {
        QAction* action = menu()->addAction(labelOfStrategy(entry), this, [=, this](bool isTicked) {
            QStringList ticked = m_ticked;
            ticked.removeAll(entry);
            setTicked(isTicked ? ticked << entry : ticked);
        });
        action->setCheckable(true);
        action->setChecked(m_ticked.contains(entry));
    }
    menu()->addSeparator();
    menu()->addAction(Tr::tr("All Presets"), this, [this] { setTicked(presetNames()); });
    menu()->addAction(Tr::tr("None"), this, [this] { setTicked({}); });
    menu()->addAction(Tr::tr("Add a File…"), this, [this] {
        chooseFile(this, Tr::tr("Strategies (*.json)"), {},
                   [this](const QString& path) { setTicked(m_ticked + QStringList(path)); });
    });
}

PathField::PathField(Kind kind, const QString& placeholder, const QString& filter) : m_kind(kind), m_text(new QLineEdit)
{
    auto* browse = new QPushButton(kind == Traces ? Tr::tr("Add…") : Tr::tr("Browse…"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_text);
    row->addWidget(browse);
    setFocusProxy(m_text);
    m_text->setPlaceholderText(placeholder);
    m_text->setAccessibleName(placeholder.isEmpty() ? Tr::tr("Path") : placeholder);
    m_text->setClearButtonEnabled(true);
    m_text->setMinimumWidth(fontMetrics().height() * 16);
    connect(m_text, &QLineEdit::textChanged, this, &PathField::changed);
    connect(browse, &QPushButton::clicked, this, [=, this] {
        const auto take = [=, this](const QString& path) {
            setPaths((kind == Traces ? paths() : QStringList()) << path);
        };
        if (kind == Folder)
            chooseFolder(this, take);
        else if (kind == File)
            chooseFile(this, filter, {}, take);
        else
            chooseFile(this, Tr::tr("Traces and logs (*.workset *.jsonl *.json *.har)"), dataPath("traces"), take);
    });
}

QStringList PathField::paths() const
{
    QStringList paths;
    for (const QString& part : m_kind == Traces ? m_text->text().split(u';') : QStringList(m_text->text())) {
        if (const QString path = part.trimmed(); !path.isEmpty())
            paths.append(path.startsWith("~/") ? QDir::home().filePath(path.sliced(2)) : path);
    }
    return paths;
}

NumbersField::NumbersField(const QString& text, double least, double most)
    : QLineEdit(text), m_least(least), m_most(most)
{
    setFixedWidth(fontMetrics().horizontalAdvance(text) + fontMetrics().height() * 4);
}

Result<std::vector<double>> NumbersField::numbers() const
{
    return parseNumberList(text(), accessibleName(), m_least, m_most);
}

QSpinBox* numberField(int value, int least, int most, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setGroupSeparatorShown(true);
    return box;
}

QComboBox* choiceField(const QStringList& choices)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    return box;
}

} // namespace workset
