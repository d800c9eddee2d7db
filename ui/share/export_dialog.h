#pragma once

#include "ui/dialogs/form_dialog.h"
#include "ui/kit/latest_job.h"
#include "ui/share/exports.h"

#include <QButtonGroup>
#include <QProgressBar>

namespace workset {

/// Asks how much to disclose and where to, and exports off the GUI thread. It opens and deletes itself.
class ExportDialog : public FormDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, ExportSubject subject, ExportFormat format);

    /// Asks for the file's name.
    void accept() override;
    void exportTo(const QString& path);

private:
    struct Written {
        QString path;
        Result<qint64> bytes;
    };

    QWidget* makeChoices();
    Disclosure disclosure() const { return Disclosure(m_choices->checkedId()); }
    void showTally();
    void showBusy(bool isBusy);
    void finish(const Written& written);

    ExportSubject m_subject;
    ExportFormat m_format;
    QButtonGroup* m_choices;
    QWidget* m_choiceBox;
    QLabel* m_tally;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_open;
    QString m_written;
    std::optional<MaskTally> m_found;
    LatestJob<MaskTally> m_scan;
    LatestJob<Written> m_export;
};

} // namespace workset
