#pragma once

#include "core/workspace/workspace.h"
#include "ui/kit/latest_job.h"

#include <QLineEdit>
#include <QStringListModel>

namespace workset {

/// Suggests the first files whose paths hold what was typed. Qt's own filtering of a large workspace would stall.
class FileField : public QLineEdit {
public:
    static constexpr qsizetype mostSuggestions = 100;

    FileField(const Workspace& workspace, const QString& path);

private:
    void suggest(const QStringList& paths);

    QStringListModel* m_suggestions = new QStringListModel(this);
    LatestJob<QStringList> m_search;
};

} // namespace workset
