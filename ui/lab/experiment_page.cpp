#include "ui/lab/experiment_page.h"

#include "ui/kit/flow_layout.h"
#include "ui/kit/painting.h"
#include "ui/kit/wrapped_label.h"

#include <QFormLayout>
#include <QLineEdit>

namespace workset {

ExperimentPage::ExperimentPage(Controller& controller, About about)
    : m_controller(controller), m_about(std::move(about)), m_live(new QWidget(this))
{
    setObjectName(m_about.key);
    new FlowLayout(this, {16, 8});
    (new QFormLayout(m_live))->setContentsMargins({});
    m_live->hide();
}

void ExperimentPage::setUses(Uses uses)
{
    m_about.uses = uses;
    emit offerChanged();
}

void ExperimentPage::addField(const QString& label, QWidget* field, const QString& tip)
{
    auto* cell = new QWidget;
    auto* column = new QVBoxLayout(cell);
    column->setContentsMargins({});
    column->setSpacing(2);
    auto* caption = new WrappedLabel(label, smallFont(), &Theme::muted);
    caption->setWordWrap(false);
    caption->setMinimumWidth(caption->sizeHint().width());
    column->addWidget(caption);
    column->addWidget(field, 1);
    if (!label.isEmpty())
        field->setAccessibleName(label);
    if (auto* text = qobject_cast<QLineEdit*>(field); text && !text->placeholderText().isEmpty())
        text->setMinimumWidth(
            std::max(text->minimumWidth(), text->fontMetrics().horizontalAdvance(text->placeholderText()) + 24));
    cell->setToolTip(plainTip(tip, label));
    field->setAccessibleDescription(tip);
    layout()->addWidget(cell);
}

void ExperimentPage::addLiveRow(const QString& label, QWidget* control)
{
    auto* form = static_cast<QFormLayout*>(m_live->layout());
    if (label.isEmpty())
        return form->addRow(control);
    control->setAccessibleName(label);
    form->addRow(label, control);
}

} // namespace workset
