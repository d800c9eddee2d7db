#include "ui/dialogs/form_dialog.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"
#include "ui/kit/row_list.h"
#include "ui/viewer/text_view.h"

#include <QScreen>
#include <QShortcut>

namespace workset {
namespace {

/// Shows the third decimal only where there is one, since “$1.000” reads as a thousand in many countries.
class DollarBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override
    {
        const QString text = QDoubleSpinBox::textFromValue(value);
        return text.endsWith(u'0') ? text.chopped(1) : text;
    }
};

void setInk(QLabel& label, const QColor& colour)
{
    QPalette palette = label.palette();
    palette.setColor(QPalette::WindowText, colour);
    label.setPalette(palette);
}

} // namespace

QLabel* plainLabel(const QString& text, bool isMuted)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (isMuted)
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QSpinBox* countBox(qint64 value, const QString& zeroText)
{
    constexpr int most = 1'000'000'000;
    auto* box = new QSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setGroupSeparatorShown(true);
    box->setRange(zeroText.isEmpty() ? 1 : 0, most);
    box->setSpecialValueText(zeroText);
    box->setValue(int(std::min<qint64>(value, most)));
    return box;
}

QDoubleSpinBox* dollarBox(double value, const QString& zeroText)
{
    QDoubleSpinBox* box = new DollarBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setDecimals(3);
    box->setRange(0, 100'000);
    box->setPrefix("$");
    box->setSpecialValueText(zeroText);
    box->setValue(value);
    return box;
}

QPushButton* actionButton(const QString& name, const QString& text, const std::function<void()>& perform)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, perform);
    return button;
}

void explainField(QFormLayout& form, QWidget* field, const QString& help, QLayout* row)
{
    field->setToolTip(plainTip(help));
    field->setAccessibleDescription(help);
    if (auto* label = qobject_cast<QLabel*>(row ? form.labelForField(row) : form.labelForField(field))) {
        label->setToolTip(field->toolTip());
        label->setBuddy(field);
    }
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& introduction, const QString& acceptText)
    : QDialog(parent), m_form(new QFormLayout), m_error(plainLabel({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().height() * 32);
    auto* buttons =
        new QDialogButtonBox(acceptText.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel, this);
    if (!acceptText.isEmpty())
        buttons->addButton(acceptText, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    new QShortcut(QKeySequence("Ctrl+Return"), this, this, &FormDialog::accept);
    m_error->setObjectName("error");
    m_error->hide();
    setInk(*m_error, theme().bad);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setHorizontalSpacing(12);
    m_form->setVerticalSpacing(6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(10);
    if (!introduction.isEmpty())
        layout->addWidget(plainLabel(introduction));
    layout->addLayout(m_form, 1);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
}

QPlainTextEdit* FormDialog::addText(const QString& label, const QString& text, int lines, const QString& help)
{
    auto* editor = new QPlainTextEdit(text);
    editor->setFont(codeFont());
    editor->setTabChangesFocus(true);
    editor->setMinimumHeight(lines * editor->fontMetrics().height() + 12);
    if (label.isEmpty())
        editor->setAccessibleName(windowTitle());
    return add(label, editor, help);
}

void FormDialog::showError(const QString& message)
{
    m_error->setText(message);
    m_error->setVisible(!message.isEmpty());
}

void FormDialog::start(std::function<Result<>()> apply)
{
    m_apply = std::move(apply);
    // Lists ask for no height of their own in a panel. In a form, the next rows would then be laid over them.
    for (QAbstractScrollArea* area : findChildren<QAbstractScrollArea*>(Qt::FindDirectChildrenOnly))
        area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // A panel is their frame elsewhere.
    for (QAbstractScrollArea* area : findChildren<QAbstractScrollArea*>()) {
        if (qobject_cast<RowList*>(area) || qobject_cast<TextView*>(area))
            area->setFrameShape(QFrame::StyledPanel);
    }
    for (int row = 0; row < m_form->rowCount(); ++row) {
        const QLayoutItem* field = m_form->itemAt(row, QFormLayout::FieldRole);
        if (field && field->widget() && (field->widget()->focusPolicy() & Qt::TabFocus)) {
            field->widget()->setFocus();
            break;
        }
    }
    // The margin leaves room for the window's frame.
    if (testAttribute(Qt::WA_Resized))
        resize(size().boundedTo(screen()->availableSize() - QSize(32, 56)));
    open();
}

void FormDialog::accept()
{
    if (const Result<> applied = m_apply ? m_apply() : Result<>(); !applied)
        return showError(applied.error().message);
    QDialog::accept();
}

} // namespace workset
