#pragma once

#include "core/base/result.h"

#include <QDeadlineTimer>
#include <QStringList>

#include <functional>
#include <optional>
#include <stop_token>

namespace workset {

/// The one pane of a tmux server, driven through tmux's control mode, which passes on what programs write before it
/// is wrapped to the screen. Unlike a QProcess it belongs to no thread, and reads nothing between calls.
class Pane {
public:
    /// `commandLine` starts `tmux -C`. Nothing is inherited: neither the environment nor an open file.
    Pane(const QStringList& commandLine, const QStringList& environment, std::function<void(QByteArrayView)> onOutput);
    /// Ends the server, and all that runs in it.
    ~Pane();
    Q_DISABLE_COPY_MOVE(Pane)

    /// The same happens at this stop, also between calls.
    void endAt(const std::stop_token& stop);
    bool isOpen() const { return m_isOpen; }
    /// What tmux or the sandbox said outside the protocol.
    QString complaint() const { return m_complaint; }

    void type(const QByteArray& text);
    /// By tmux's names, such as C-c.
    void press(const QString& key);
    /// Reads until `isDone`. False if the time was up, or the pane closed, first.
    bool waitUntil(const std::function<bool()>& isDone, QDeadlineTimer deadline);
    /// Reads what has been written so far.
    void catchUp();
    QByteArray screen();
    /// Whether a program such as an editor has taken the whole screen.
    bool isFullScreen();

private:
    void send(const QByteArray& command);
    QByteArray ask(const QByteArray& command);
    void readLine(QByteArrayView line);
    void kill() const;

    std::function<void(QByteArrayView)> m_onOutput;
    int m_process = -1;
    int m_socket = -1;
    bool m_isOpen = false;
    QByteArray m_unread;
    QString m_complaint;
    /// What follows "%begin" on the line that opened the reply being read.
    std::optional<QByteArray> m_replyTag;
    QByteArray m_reply;
    int m_repliesDue = 0;
    std::optional<std::stop_callback<std::function<void()>>> m_onStop;
};

} // namespace workset
