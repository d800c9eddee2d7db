#include "ui/dialogs/strategy/strategy_form.h"

#include "core/tools/tool.h"
#include "ui/dialogs/strategy/form_card.h"
#include "ui/dialogs/strategy/key_controls.h"
#include "ui/kit/line_label.h"
#include "ui/kit/painting.h"
#include "ui/kit/row_list.h"
#include "ui/kit/wrapped_label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

namespace workset {
namespace {

std::vector<StrategyKey> stagesOf(const StrategyKey& file)
{
    std::vector<StrategyKey> stages(1);
    stages.front().label = Tr::tr("Name and prompt");
    stages.front().help = Tr::tr("What the strategy is called, and what the model is told first.");
    for (const StrategyKey& key : file.keys)
        (key.kind == StrategyKey::Section ? stages : stages.front().keys).push_back(key);
    return stages;
}

} // namespace

StrategyForm::StrategyForm()
    : m_stages(stagesOf(strategyKeys(toolNames()))), m_list(new RowList(2)), m_page(new QScrollArea)
{
    m_list->setObjectName("stages");
    m_list->setAccessibleName(Tr::tr("Stages"));
    m_list->setRootIsDecorated(false);
    m_list->explainColumn(1, plainTip(Tr::tr("How many of its settings differ from the preset that it starts from.")));
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    m_list->setFixedWidth(10 * fontMetrics().height());
    for (size_t i = 0; i < m_stages.size(); ++i)
        (new QTreeWidgetItem(m_list))->setTextAlignment(1, Qt::AlignRight);
    m_list->setCurrentItem(m_list->topLevelItem(1));
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->setWidgetResizable(true);
    m_page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setFocusPolicy(Qt::NoFocus);
    m_page->setMinimumWidth(25 * fontMetrics().height());

    auto* side = new FormCard;
    side->layout()->setContentsMargins(6, 6, 6, 6);
    side->layout()->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(side);
    layout->addWidget(m_page, 1);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        m_page->verticalScrollBar()->setValue(0);
        showStage();
    });
}

void StrategyForm::load(const Json& values, const Json& inherited)
{
    m_values = values;
    m_inherited = inherited;
    m_shelved.clear();
    showStage();
}

void StrategyForm::markFault(const QString& message)
{
    static const QRegularExpression path("^[a-z_.]+(?=[:[])");
    m_faultyPath = path.match(message).captured();
    showMarks();
}

void StrategyForm::showStage()
{
    const StrategyKey& stage = m_stages[size_t(std::max(0, m_list->currentIndex().row()))];
    const int scrolled = m_page->verticalScrollBar()->value();
    // A reset button goes with its change, and hands the keyboard to its key.
    const QString focused =
        m_page->isAncestorOf(focusWidget()) ? focusWidget()->objectName().section(u':', -1) : QString();
    m_rows.clear();
    auto* page = new QWidget;
    auto* cards = new QVBoxLayout(page);
    cards->setContentsMargins(6, 0, 6, 0);
    cards->setSpacing(10);
    addCards(*cards, stage);
    cards->addStretch(1);
    // The control that asked for this is still at work.
    if (QWidget* old = m_page->takeWidget())
        old->deleteLater();
    m_page->setWidget(page);
    page->resize(m_page->viewport()->width(), cards->totalHeightForWidth(m_page->viewport()->width()));
    m_page->verticalScrollBar()->setValue(scrolled);
    if (QWidget* again = focused.isEmpty() ? nullptr : page->findChild<QWidget*>(focused))
        again->setFocus();
    showMarks();
}

void StrategyForm::addCards(QBoxLayout& page, const StrategyKey& section)
{
    auto* card = new FormCard;
    page.addWidget(card);
    card->layout()->addWidget(rowFor(section));
    if (valueAt(m_values, section.path).isNull())
        return;
    for (const StrategyKey& key : section.keys) {
        if (key.kind == StrategyKey::Section)
            addCards(page, key);
        else
            card->layout()->addWidget(rowFor(key));
    }
}

QWidget* StrategyForm::rowFor(const StrategyKey& key)
{
    const bool isSection = key.kind == StrategyKey::Section;
    auto* label = new LineLabel(isSection ? strongFont() : font(), &Theme::text);
    label->setText(key.label);
    label->setToolTip(plainTip(explanationOf(key), key.path));
    auto* help = new WrappedLabel(explanationOf(key), smallFont(), &Theme::muted);
    help->setToolTip(key.path);
    auto* reset = new QPushButton(Tr::tr("Reset"));
    reset->setObjectName("reset:" + key.path);
    reset->setAutoDefault(false);
    reset->setFont(smallFont());
    reset->setFixedHeight(fontMetrics().height() + 2);
    reset->setToolTip(Tr::tr("Back to the value that it started with"));
    connect(reset, &QPushButton::clicked, this, [this, &key] {
        m_values = withValueAt(m_values, key.path, inheritedFor(key));
        showStage();
        emit edited();
    });
    m_rows.push_back({&key, label, reset});

    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(0, 8, 0, 8);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(1);
    grid->setRowMinimumHeight(0, reset->maximumHeight());
    grid->addWidget(label, 0, 0);
    grid->addWidget(reset, 0, 1);
    grid->addWidget(help, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    if (isSection && !key.isOptional)
        return row;
    QWidget* control = controlFor(key, valueAt(m_values, key.path), [this, &key](const Json& to) { edit(key, to); });
    if (isWide(key)) {
        grid->setRowMinimumHeight(2, 6);
        grid->addWidget(control, 3, 0, 1, 2);
    } else {
        grid->addWidget(control, 0, 2, 2, 1, Qt::AlignVCenter);
    }
    return row;
}

void StrategyForm::edit(const StrategyKey& key, const Json& value)
{
    if (key.kind == StrategyKey::Section) {
        if (value.isNull())
            m_shelved[key.path] = valueAt(m_values, key.path);
        m_values = withValueAt(m_values, key.path, value.isNull() ? value : m_shelved.value(key.path, value));
        showStage();
    } else {
        m_values = withValueAt(m_values, key.path, value);
    }
    emit edited();
}

/// In a section that has been switched on here, the defaults stand in.
Json StrategyForm::inheritedFor(const StrategyKey& key) const
{
    const bool isNew = valueAt(m_inherited, key.path.section(u'.', 0, -2)).isNull();
    return isNew && !(key.isOptional && key.kind == StrategyKey::Section) ? key.initial
                                                                          : valueAt(m_inherited, key.path);
}

int StrategyForm::changesIn(const StrategyKey& key) const
{
    const Json value = valueAt(m_values, key.path);
    const Json inherited = inheritedFor(key);
    if (key.path == "name" || key.path == "title")
        return 0;
    if (key.kind != StrategyKey::Section)
        return value != inherited && !(value.isNull() && (inherited == key.initial));
    int changes = value.isNull() != inherited.isNull();
    for (const StrategyKey& inner : key.keys)
        changes += value.isNull() ? 0 : changesIn(inner);
    return changes;
}

bool StrategyForm::isAtFault(const StrategyKey& key) const
{
    return !m_faultyPath.isEmpty() &&
           (key.path == m_faultyPath ||
            std::ranges::any_of(key.keys, [this](const StrategyKey& inner) { return isAtFault(inner); }));
}

void StrategyForm::showMarks()
{
    for (const KeyRow& row : m_rows) {
        const bool isChanged =
            (row.key->kind != StrategyKey::Section || row.key->isOptional) && changesIn(*row.key) > 0;
        const bool isFaulty = !m_faultyPath.isEmpty() && row.key->path == m_faultyPath;
        row.label->setColour(isFaulty ? &Theme::bad : isChanged ? &Theme::accent : &Theme::text);
        row.reset->setVisible(isChanged);
    }
    for (size_t i = 0; i < m_stages.size(); ++i) {
        const StrategyKey& stage = m_stages[i];
        const int changes = changesIn(stage);
        const bool isOff = valueAt(m_values, stage.path).isNull();
        QTreeWidgetItem* row = m_list->topLevelItem(int(i));
        RowList::setCell(row, 0, stage.label,
                         {.ink = isAtFault(stage) ? &Theme::bad : &Theme::text,
                          .sign = isAtFault(stage) ? QString("▲") : QString()});
        RowList::setCell(row, 1,
                         isOff         ? Tr::tr("off")
                         : changes > 0 ? QString::fromUtf8("● %1").arg(changes)
                                       : QString(),
                         {.ink = changes > 0 ? &Theme::accent : &Theme::muted, .small = true});
    }
}

} // namespace workset
