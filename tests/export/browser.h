#pragma once

#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QProcess>

namespace workset::testing {

/// Headless Chromium with one tab, driven over a pipe. It has a scratch profile and an empty network namespace, so
/// nothing that it or a page tries can reach any host.
class Browser {
public:
    /// Why it cannot run here, or an empty string.
    static QString whatIsMissing();

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Waits until it has loaded, and forgets the earlier page's requests and complaints.
    void open(const QString& path, const QString& fragment = {});
    void resize(int width, int height);
    /// The value of a JavaScript expression, once the page has drawn.
    Json evaluate(const QString& expression);
    QString textOf(const QString& selector);
    /// Real input, which reaches whatever has the focus or lies under the pointer.
    void press(const QString& key);
    void pointAt(const QString& selector, double shareOfWidth = 0.5);
    void click(const QString& selector, double shareOfWidth = 0.5);

    /// Every request or connection that the page began, apart from the one for itself.
    QStringList requests;
    /// Exceptions, and what the console says of errors and of the content security policy.
    QStringList complaints;

private:
    Json call(const char* method, const Json& parameters = Json::object());
    Json nextMessage();

    ScratchFolder m_profile;
    QProcess m_process;
    QByteArray m_received;
    int m_lastId = 0;
    QString m_session;
    QString m_url;
    bool m_isLoaded = false;
    Json m_pointer;
};

} // namespace workset::testing
