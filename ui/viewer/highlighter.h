#pragma once

#include "core/base/result.h"
#include "ui/viewer/highlight_protocol.h"
#include "ui/viewer/text_document.h"

#include <QPointer>
#include <QTimer>

#include <deque>
#include <functional>

class QProcess;

namespace workset {

/// The style of each byte from the start of a document. A long document's end has none.
using SyntaxStyles = std::vector<SyntaxStyle>;

/// Asks the workset-highlight program, one document at a time, and never waits for it. The program starts on first use
/// and again after a failure, until it has failed `maxFailures` times in a row.
class Highlighter : public QObject {
public:
    using Callback = std::function<void(Result<SyntaxStyles>)>;
    static constexpr int maxFailures = 3;

    Highlighter(QString program, std::chrono::milliseconds patience, QObject* parent = nullptr);
    ~Highlighter() override;

    /// The application's own, whose program lies beside it.
    static Highlighter& shared();

    /// Replaces the asker's earlier request. `done` runs later, from the event loop, if the asker still lives.
    void request(QObject* asker, TextDocument document, Callback done);
    void cancel(const QObject* asker);

private:
    struct Job {
        QPointer<QObject> asker;
        TextDocument document;
        Callback done;
        /// The lines that were sent, but for what they hide from the program: the number prefixes.
        std::vector<TextLine> lines;
    };

    void sendNext();
    void startProcess();
    void readReply();
    void fail(const QString& why);
    void finish(Result<SyntaxStyles> result);

    QString m_program;
    QProcess* m_process = nullptr;
    QTimer m_deadline;
    std::deque<Job> m_waiting;
    std::optional<Job> m_running;
    int m_failures = 0;
    QString m_lastFailure;
};

} // namespace workset
