#pragma once

#include "core/analysis/analyzer.h"
#include "core/capture/proxy/passage.h"
#include "core/capture/proxy/proxy_status.h"
#include "core/trace/trace_file.h"

#include <QObject>
#include <QSet>

namespace workset {

/// Decodes what has passed through the proxy, saves it and analyses it. It lives on a thread of its own, so that none
/// of this holds up other calls.
class ProxyJournal : public QObject {
    Q_OBJECT
public:
    ProxyJournal(QString tracePath, bool isScripted) : m_path(std::move(tracePath)), m_isScripted(isScripted) {}

    /// Makes the file, with no calls in it. Comes before all else.
    Result<> open();
    void countArrival();
    void add(const ProxyPassage& passage);
    /// Saves and announces what is new.
    void publish();
    /// Publishes for the last time. A trace that still cannot be saved goes to another folder.
    void close();

signals:
    /// So many passages are in the file, or an attempt to save them has failed.
    void caughtUp(qint64 passages);
    void recorded(const workset::Snapshot& snapshot, const QString& tracePath);
    void statusChanged(const workset::ProxyStatus& status);
    void noticed(const QString& problem);

private:
    void record(const ProxyPassage& passage);
    /// Nobody bills for a script's calls.
    Trace currentTrace() const;
    Result<> save();
    void saveOrSaySo();
    void analyse();
    void publishSoon();
    /// Only the first problem of each kind is told.
    void tell(const QString& kind, const QString& problem);

    QString m_path;
    bool m_isScripted;
    std::optional<LiveTraffic> m_traffic;
    std::optional<TraceWriter> m_writer;
    Analyzer m_analyzer;
    int m_analysedRevision = 0;
    ProxyStatus m_status;
    QSet<QString> m_told;
    bool m_hasNews = false;
    bool m_isPublishDue = false;
    bool m_isRetryDue = false;
};

} // namespace workset
