#include "core/tools/terminal/printout.h"

#include "core/base/text.h"

#include <algorithm>

namespace workset {
namespace {

constexpr char escapeByte = '\x1b';

bool continuesCharacter(char byte)
{
    return (uchar(byte) & 0xC0) == 0x80;
}

} // namespace

void Printout::setMuted(bool isMuted)
{
    // Output that does not end its line is not run together with the next.
    if (isMuted && !m_isMuted && !m_line.isEmpty())
        print('\n');
    m_isMuted = isMuted;
}

void Printout::add(QByteArrayView bytes)
{
    constexpr qsizetype longestSignal = 5000;
    for (const char byte : bytes) {
        // These two end any sequence, so that a stray one in binary output swallows no more than its line.
        if (byte == escapeByte) {
            m_state = State::Escape;
        } else if (byte == '\n' || m_state == State::Text) {
            m_state = State::Text;
            print(byte);
        } else if (m_state == State::Escape) {
            m_signal.clear();
            m_state = byte == '['                  ? State::Control
                      : byte == ']'                ? State::Signal
                      : byte >= ' ' && byte <= '/' ? State::Escape
                                                   : State::Text;
        } else if (m_state == State::Control) {
            m_state = byte >= '@' && byte <= '~' ? State::Text : State::Control;
        } else if (byte == '\a') {
            m_state = State::Text;
            m_onSignal(m_signal);
        } else if (m_signal.size() < longestSignal) {
            m_signal += byte;
        }
    }
}

void Printout::print(char byte)
{
    constexpr qsizetype longestLine = 65'536;
    if (m_isMuted)
        return;
    if (byte == '\r') {
        m_hasReturned = true;
    } else if (byte == '\n') {
        m_line += byte;
        keepLine();
    } else if (byte == '\b') {
        m_line.truncate(utf8Prefix(m_line, std::max<qsizetype>(0, m_line.size() - 1)).size());
    } else if (byte == '\t' || (uchar(byte) >= ' ' && byte != '\x7f')) {
        if (std::exchange(m_hasReturned, false))
            m_line.resize(0);
        if (m_line.size() >= longestLine && (!continuesCharacter(byte) || m_line.size() > longestLine + 3))
            keepLine();
        m_line += byte;
    }
}

void Printout::keepLine()
{
    const bool isAscii = std::ranges::all_of(std::as_const(m_line), [](char byte) { return uchar(byte) < 0x80; });
    m_kept += isAscii ? m_line : QString::fromUtf8(m_line).toUtf8();
    m_line.resize(0);
    m_hasReturned = false;
    if (const qsizetype excess = m_kept.size() - 2 * m_limit; excess > m_limit) {
        m_kept.remove(m_limit, excess);
        m_dropped += excess;
    }
}

QByteArray Printout::take()
{
    if (!m_line.isEmpty()) {
        m_line += '\n';
        keepLine();
    }
    const QByteArray text = std::exchange(m_kept, {});
    const qint64 total = text.size() + std::exchange(m_dropped, 0);
    if (total <= m_limit)
        return text;

    // Whole lines, unless that would give up most of an end.
    const qsizetype half = m_limit / 2;
    QByteArray head = utf8Prefix(text, half).toByteArray();
    if (const qsizetype end = head.lastIndexOf('\n'); end >= half / 2)
        head.truncate(end + 1);
    qsizetype start = text.size() - half;
    if (const qsizetype next = text.indexOf('\n', start - 1) + 1; next > 0 && next - start <= half / 2)
        start = next;
    while (start < text.size() && continuesCharacter(text[start]))
        ++start;
    const QByteArray tail = text.sliced(start);
    const QByteArray omitted = QByteArray::number(total - head.size() - tail.size());
    if (!head.endsWith('\n'))
        head += '\n';
    return head + "[... " + omitted + " bytes omitted ...]\n" + tail;
}

} // namespace workset
