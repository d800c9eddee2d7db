#include "core/capture/export/masker.h"

#include "core/analysis/secret_scan.h"

#include <QRegularExpression>

#include <algorithm>

namespace workset {
namespace {

constexpr qsizetype shortestSought = 8;
/// So much of a secret is hidden even where the rest does not follow.
constexpr qsizetype tellingStart = 20;

size_t bytePairAt(const QByteArray& text, qsizetype at)
{
    return size_t(uchar(text[at])) << 8 | uchar(text[at + 1]);
}

/// The text is read as Latin-1, so that the matches' offsets are in bytes.
void forEachMatch(const QRegularExpression& pattern, const QByteArray& text, const auto& take)
{
    const QString subject = QString::fromLatin1(text);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(subject))
        take(match);
}

} // namespace

Masker::Masker(const QString& home) : m_home(home.size() > 1 ? home.toUtf8() : QByteArray()) {}

std::vector<Masker::Span> Masker::secretsByPattern(const QByteArray& text)
{
    // Findings must not cry wolf. Here a false alarm costs a few characters, so these forms are added.
    static const QRegularExpression doubtful(
        R"((?| \b(?:bearer|basic)\ (?=[\w.~+/-]{0,200}?\d) ([\w.~+/-]{16,}+=*)
             | (?:password|passwd|secret|token|api[_-]?key|access[_-]?key) \\?["']?\ ?[=:]\ ?
               (?| \\?["'] (?![$<{%]) (?=[^\s"'\\]{0,200}?\d) ([^\s"'\\]{6,}+)
                 | (?=[\w+/-]{0,200}?\d) (?=[\w+/-]{0,200}?[a-z]) ([\w+/!@\#-]{8,}+=*) (?![(\[]|\.\w) )
             | [?&](?:key|sig|signature)= ([\w%+/-]{16,}+) ))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption);
    std::vector<Span> spans;
    for (const SecretSpan& secret : findSecrets(text))
        spans.push_back({secret.start, secret.start + secret.length});
    const auto sure = qsizetype(spans.size());
    forEachMatch(doubtful, text, [&](const QRegularExpressionMatch& match) {
        const auto end = spans.begin() + sure;
        const auto next = std::ranges::upper_bound(spans.begin(), end, match.capturedStart(1), {}, &Span::end);
        if (next == end || next->start > match.capturedStart(1) || next->end < match.capturedEnd(1))
            spans.push_back({match.capturedStart(1), match.capturedEnd(1)});
    });
    return spans;
}

void Masker::remember(const QByteArray& secret)
{
    // A password that is an ordinary word would blot out that word everywhere.
    const bool hasDigit = std::ranges::any_of(secret, [](char c) { return c >= '0' && c <= '9'; });
    if (secret.size() < (hasDigit ? shortestSought : 2 * shortestSought))
        return;
    m_sought.insert(secret);
    m_soughtStarts.set(bytePairAt(secret, 0));
}

void Masker::learn(const QByteArray& text)
{
    static const QRegularExpression keyLine(R"((?:\\n)?\K[A-Za-z0-9+/]{40,}+=*)");
    for (const Span& span : secretsByPattern(text)) {
        const QByteArray secret = text.sliced(span.start, span.end - span.start);
        m_secrets.insert(secret);
        remember(secret);
        // A search may show any one line of a private key.
        forEachMatch(keyLine, secret,
                     [&](const QRegularExpressionMatch& line) { remember(line.captured().toLatin1()); });
    }
    std::vector<Span> homes;
    findHomes(text, homes);
}

void Masker::learnIdentifier(const QByteArray& identifier)
{
    m_identifiers.insert(identifier);
    remember(identifier);
}

void Masker::findRemembered(const QByteArray& text, std::vector<Span>& spans) const
{
    constexpr qsizetype longest = 8192;
    for (qsizetype at = 0; !m_sought.empty() && at + shortestSought <= text.size(); ++at) {
        if (!m_soughtStarts[bytePairAt(text, at)])
            continue;
        const QByteArray rest = QByteArray::fromRawData(text.constData() + at, std::min(longest, text.size() - at));
        qsizetype length = 0;
        const auto weigh = [&](const QByteArray& secret) {
            const qsizetype shared = std::ranges::mismatch(secret, rest).in1 - secret.begin();
            const bool isCut = shared == rest.size() || QByteArrayView(rest).sliced(shared).startsWith("…");
            if (shared == secret.size() || shared >= (isCut ? shortestSought : tellingStart))
                length = std::max(length, shared);
        };
        // In sorted order, the neighbours share the longest start. A whole secret may lie further back.
        auto near = m_sought.upper_bound(rest);
        if (near != m_sought.end())
            weigh(*near);
        const QByteArrayView start(rest.constData(), shortestSought);
        for (int tried = 0; tried < 16 && near != m_sought.begin() && (--near)->startsWith(start); ++tried)
            weigh(*near);
        if (length == 0)
            continue;
        while (at + length < text.size() && (uchar(text[at + length]) & 0xC0) == 0x80)
            ++length;
        spans.push_back({at, at + length});
        at += length - 1;
    }
}

void Masker::findHomes(const QByteArray& text, std::vector<Span>& spans)
{
    // In JSON text a line ends in the letter n, and a backslash is doubled.
    static const QRegularExpression usual(
        R"((?: (?<![\w.~@]) | (?<=\\[nt]) | (?<=-[IL]) )
           (?| (?:/var|/usr|/export|/mnt/[a-z]|/[a-z])? \\?/(?:home|Users)\\?/
                   ([\w.@+\x80-\xff-]++(?=\\?/) | \w(?:[\w.@-]*\w)? | [\x80-\xff]++)
             | [A-Za-z]:[\\/]++[Uu]sers[\\/]++
                   ([\w.@\x80-\xff-]++(?:\ [\w.\x80-\xff-]++){0,2}(?=[\\/]) | \w(?:[\w.@-]*\w)? | [\x80-\xff]++)
             | /(root)(?![\w.-]) )
           | %2[Ff](?:home|Users)%2[Ff](?<escaped>[\w.-]++))",
        QRegularExpression::ExtendedPatternSyntaxOption);
    forEachMatch(usual, text, [&](const QRegularExpressionMatch& match) {
        m_homeNames.insert(match.captured(match.lastCapturedIndex()).toLatin1());
        spans.push_back({match.capturedStart(), match.capturedEnd(), true});
    });
    const auto isNamePart = [&](qsizetype at) { return at >= 0 && at < text.size() && std::isalnum(uchar(text[at])); };
    const auto findWhole = [&](const QByteArray& home) {
        bool isFound = false;
        for (qsizetype at = text.indexOf(home); at >= 0; at = text.indexOf(home, at + 1)) {
            if (isNamePart(at + home.size()) || (home == "/root" && isNamePart(at - 1)))
                continue;
            spans.push_back({at, at + home.size(), true});
            isFound = true;
        }
        return isFound;
    };
    if (!m_home.isEmpty() && findWhole(m_home))
        m_homeNames.insert(m_home.mid(m_home.lastIndexOf('/') + 1));
    // A known home may be mounted elsewhere, and harnesses name a project's folder after its path, with dashes.
    for (const QByteArray& parent : QByteArrayList{"/home/", "/Users/", "-home-", "-Users-"}) {
        if (!text.contains(parent))
            continue;
        for (QByteArray name : std::as_const(m_homeNames))
            findWhole(parent + (parent[0] == '/' ? name : name.replace('.', '-').replace('_', '-').replace(' ', '-')));
    }
}

QByteArray Masker::masked(const QByteArray& text)
{
    std::vector<Span> spans = secretsByPattern(text);
    findRemembered(text, spans);
    findHomes(text, spans);
    if (spans.empty())
        return text;
    std::ranges::stable_sort(spans, {}, &Span::start);
    QByteArray shown;
    qsizetype from = 0;
    for (const Span& span : spans) {
        if (span.start >= from) {
            shown += text.sliced(from, span.start - from);
            shown += span.isHome ? QByteArray("~") : QByteArray("•••");
            // Later lines keep their numbers.
            shown += QByteArray(std::count(text.begin() + span.start, text.begin() + span.end, '\n'), '\n');
            m_places += !m_identifiers.contains(text.sliced(span.start, span.end - span.start));
        }
        from = std::max(from, span.end);
    }
    return shown + text.sliced(from);
}

QString Masker::maskedLabel(const QString& label)
{
    return discreetLabel(QString::fromUtf8(masked(label.toUtf8())));
}

} // namespace workset
