#include "ui/window/consent_dialog.h"

#include "core/base/tr.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QPointer>
#include <QPushButton>

namespace workset {
namespace {

/// Spells out characters that cannot be seen or that reorder their neighbours, so that what is read is what runs.
QString withNothingHidden(const QString& text)
{
    QString shown;
    for (const QChar character : text) {
        const bool hides = character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
        if (hides && character != u'\n' && character != u'\t')
            shown += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar(u'0'));
        else
            shown += character;
    }
    return shown;
}

std::pair<QString, QString> titleAndYes(ConsentRequest::Kind kind)
{
    switch (kind) {
    case ConsentRequest::Embedding: return {Tr::tr("Send the Workspace?"), Tr::tr("Send")};
    case ConsentRequest::Server: return {Tr::tr("Start This Server?"), Tr::tr("Start")};
    case ConsentRequest::Command: break;
    }
    return {Tr::tr("Run This Command?"), Tr::tr("Run")};
}

/// It is not modal, so that the run can be looked at, or stopped, before answering.
QDialog* consentDialog(QWidget* parent, const ConsentRequest& request)
{
    const auto [title, yes] = titleAndYes(request.kind);
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("consent");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(36 * dialog->fontMetrics().height());

    auto* detail = new QPlainTextEdit(withNothingHidden(request.detail));
    detail->setObjectName("detail");
    detail->setReadOnly(true);
    detail->setFont(codeFont());
    const int lines = detail->blockCount();
    const auto rows = int(std::clamp<qsizetype>(lines + request.detail.size() / 70, 3, 16));
    detail->setFixedHeight(rows * detail->fontMetrics().lineSpacing() + 14);

    auto* buttons = new QDialogButtonBox;
    QPushButton* agree = buttons->addButton(yes, QDialogButtonBox::AcceptRole);
    QPushButton* decline = buttons->addButton(Tr::tr("Decline"), QDialogButtonBox::RejectRole);
    agree->setObjectName("agree");
    decline->setObjectName("decline");
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(request.question));
    layout->addWidget(detail);
    if (rows > 3)
        layout->addWidget(plainLabel(Tr::tr("%Ln line(s) in all.", nullptr, lines), true));
    layout->addWidget(buttons);
    // It may open under the user's fingers, so no key that was meant for something else may agree.
    agree->setAutoDefault(false);
    decline->setDefault(true);
    detail->setFocus();
    return dialog;
}

} // namespace

void askQuestionsOf(FrontDesk& desk, QWidget* window)
{
    const auto shown = std::make_shared<QPointer<QDialog>>();
    QObject::connect(&desk, &FrontDesk::questionChanged, window, [&desk, window, shown] {
        if (QDialog* earlier = std::exchange(*shown, nullptr)) {
            earlier->disconnect(&desk);
            earlier->hide();
            earlier->deleteLater();
        }
        const std::optional<ConsentRequest> request = desk.question();
        if (!request)
            return;
        QWidget* front = QApplication::activeModalWidget();
        QDialog* dialog = *shown = consentDialog(front ? front : window, *request);
        QObject::connect(dialog, &QDialog::finished, &desk,
                         [&desk](int result) { desk.answer(result == QDialog::Accepted); });
        QObject::connect(dialog, &QObject::destroyed, &desk, [&desk, shown] {
            *shown = nullptr;
            desk.answer(false);
        });
        dialog->show();
        dialog->raise();
    });
}

} // namespace workset
