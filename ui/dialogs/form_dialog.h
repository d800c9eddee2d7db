#pragma once

#include "core/base/result.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace workset {

/// Wrapped text that is never read as markup.
QLabel* plainLabel(const QString& text, bool isMuted = false);
/// A count, where 0 shows as `zeroText`.
QSpinBox* countBox(qint64 value, const QString& zeroText = {});
QDoubleSpinBox* dollarBox(double value, const QString& zeroText = {});

/// A small form that does not block and deletes itself. It stays open, with the error, until `apply` succeeds.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    /// An empty `acceptText` gives a dialog that only has Close.
    FormDialog(QWidget* parent, const QString& title, const QString& introduction, const QString& acceptText);

    QFormLayout& form() { return *m_form; }
    template <class Widget>
    Widget* add(const QString& label, Widget* widget)
    {
        if (label.isEmpty())
            m_form->addRow(widget);
        else
            m_form->addRow(label, widget);
        return widget;
    }
    QPlainTextEdit* addText(const QString& label, const QString& text, int lines);
    void showError(const QString& message);
    void start(std::function<Result<>()> apply = {});

    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_error;
    std::function<Result<>()> m_apply;
};

} // namespace workset
