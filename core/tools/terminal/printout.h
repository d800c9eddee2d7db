#pragma once

#include <QByteArray>

#include <functional>

namespace workset {

/// What programs write to a terminal, as plain text of bounded size: without escape sequences, and with only the last
/// state of a line that was written over.
class Printout {
public:
    /// Is told the content of each OSC sequence, at its place in the text.
    explicit Printout(std::function<void(const QByteArray&)> onSignal) : m_onSignal(std::move(onSignal)) {}

    qsizetype limit() const { return m_limit; }
    void setLimit(qsizetype bytes) { m_limit = bytes; }
    void setMuted(bool isMuted);
    void add(QByteArrayView bytes);
    /// The text since the last time, ending in a line end. Over the limit, its middle gives way to a note.
    QByteArray take();

private:
    enum class State : quint8 { Text, Escape, Control, Signal };

    void print(char byte);
    void keepLine();

    std::function<void(const QByteArray&)> m_onSignal;
    State m_state = State::Text;
    QByteArray m_signal;
    bool m_isMuted = false;
    bool m_hasReturned = false;
    QByteArray m_line;
    /// The start and the end of the text, with `m_dropped` bytes missing after the first `m_limit`.
    QByteArray m_kept;
    qint64 m_dropped = 0;
    qsizetype m_limit = 10'000;
};

} // namespace workset
