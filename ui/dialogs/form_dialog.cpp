#include "ui/dialogs/form_dialog.h"

#include "core/base/tr.h"
#include "ui/kit/theme.h"

#include <QPushButton>
#include <QShortcut>

namespace workset {
namespace {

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
    auto* box = new QDoubleSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setDecimals(3);
    box->setRange(0, 100'000);
    box->setPrefix("$");
    box->setSpecialValueText(zeroText);
    box->setValue(value);
    return box;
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

QPlainTextEdit* FormDialog::addText(const QString& label, const QString& text, int lines)
{
    auto* editor = new QPlainTextEdit(text);
    editor->setFont(codeFont());
    editor->setTabChangesFocus(true);
    editor->setMinimumHeight(lines * editor->fontMetrics().height() + 12);
    return add(label, editor);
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
    for (int row = 0; row < m_form->rowCount(); ++row) {
        const QLayoutItem* field = m_form->itemAt(row, QFormLayout::FieldRole);
        if (field && field->widget() && (field->widget()->focusPolicy() & Qt::TabFocus)) {
            field->widget()->setFocus();
            break;
        }
    }
    open();
}

void FormDialog::accept()
{
    if (const Result<> applied = m_apply ? m_apply() : Result<>(); !applied)
        return showError(applied.error().message);
    QDialog::accept();
}

} // namespace workset
