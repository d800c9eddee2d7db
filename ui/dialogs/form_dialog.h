#pragma once

#include "core/base/result.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace workset {

/// Wrapped text that is never read as markup.
QLabel* plainLabel(const QString& text, bool isMuted = false);
/// A count, where 0 shows as `zeroText`.
QSpinBox* countBox(qint64 value, const QString& zeroText = {});
QDoubleSpinBox* dollarBox(double value, const QString& zeroText = {});
/// A button that Enter in a field does not press.
QPushButton* actionButton(const QString& name, const QString& text, const std::function<void()>& perform);

/// Gives the field and its label in the form a tooltip. `row` is the layout that holds the field, if one does.
void explainField(QFormLayout& form, QWidget* field, const QString& help, QLayout* row = nullptr);

/// A small form that does not block and deletes itself. It stays open, with the error, until `apply` succeeds.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    /// An empty `acceptText` gives a dialog that only has Close.
    FormDialog(QWidget* parent, const QString& title, const QString& introduction, const QString& acceptText);

    QFormLayout& form() { return *m_form; }
    template <class Widget>
    Widget* add(const QString& label, Widget* widget, const QString& help = {})
    {
        if (label.isEmpty())
            m_form->addRow(widget);
        else
            m_form->addRow(label, widget);
        if (!help.isEmpty())
            explainField(*m_form, widget, help);
        return widget;
    }
    QPlainTextEdit* addText(const QString& label, const QString& text, int lines, const QString& help = {});
    void showError(const QString& message);
    void start(std::function<Result<>()> apply = {});

    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_error;
    std::function<Result<>()> m_apply;
};

} // namespace workset
