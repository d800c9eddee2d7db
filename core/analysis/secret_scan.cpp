#include "core/analysis/secret_scan.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>
#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace workset {
namespace {

/// The pattern is tried only where one of the marks is, which keeps a scan near the speed of memory.
/// Its first group is the secret.
struct SecretForm {
    SecretKind kind;
    QByteArrayList marks;
    QRegularExpression pattern;
};

const std::vector<SecretForm>& secretForms()
{
    const auto form = [](SecretKind kind, const QByteArray& marks, const QString& pattern) {
        return SecretForm{kind, marks.split('|'), QRegularExpression(pattern)};
    };
    // In JSON text a line ends in the letter n.
    static const QString start = R"((?:(?<![A-Za-z0-9])|(?<=\\n)))";
    static const std::vector<SecretForm> forms{
        form(SecretKind::ApiKey, "sk-|sk_live_|AKIA|AIza",
             start + R"((sk-(?:ant|proj|or|svcacct)-[\w-]{20,}|sk-(?:[a-z]+-)?[A-Za-z0-9]{20,}|sk_live_\w{20,})"
                     R"(|AKIA[A-Z0-9]{16}\b|AIza[\w-]{35}))"),
        form(SecretKind::AccessToken, "ghp_|gho_|ghs_|github_pat_|glpat-|xox|hf_|npm_|eyJ",
             start + R"(((?:gh[pos]|hf|npm)_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,})"
                     R"(|xox[abprs]-[\w-]{20,}|eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}))"),
        form(SecretKind::PrivateKey, "PRIVATE KEY-",
             R"(PRIVATE KEY-----(?:\s|\\[rn]|\d+[\t→])*+([A-Za-z0-9+/]{40}[^-]*))"),
        form(SecretKind::Password, "://", R"(://[\w.-]+:(?![$<{%])([^\s/@]{8,})@)"),
        form(SecretKind::Password, "_KEY|SECRET|TOKEN|PASSWORD",
             R"([A-Z_]+\\?["']? ?[=:] ?\\?["']?(?=[\w+/-]*\d)(?=[\w+/-]*[a-z])([\w+/-]{16,}+=*)(?![.(]))"),
    };
    return forms;
}

bool isPlaceholder(const QString& secret)
{
    static const QRegularExpression telling("xxxx|your|password|changeme|redacted|placeholder",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype leastVariety = 7;
    return secret.left(64).contains(telling) || QSet<QChar>(secret.begin(), secret.end()).size() < leastVariety;
}

void findMarked(QByteArrayView text, const SecretForm& form, const QByteArray& mark, std::vector<SecretSpan>& found)
{
    const qsizetype reach = form.kind == SecretKind::PrivateKey ? 8192 : 1024;
    for (qsizetype from = 0; from < text.size();) {
        const void* hit = memmem(text.data() + from, size_t(text.size() - from), mark.data(), size_t(mark.size()));
        if (!hit)
            return;
        const qsizetype at = static_cast<const char*>(hit) - text.data();
        const qsizetype first = std::max<qsizetype>(0, at - 2);
        const QString around = QString::fromLatin1(text.sliced(first, std::min(reach, text.size() - first)));
        const QRegularExpressionMatch match = form.pattern.match(around, at - first, QRegularExpression::NormalMatch,
                                                                 QRegularExpression::AnchorAtOffsetMatchOption);
        from = match.hasMatch() ? first + match.capturedEnd() : at + mark.size();
        if (match.hasMatch() && !isPlaceholder(match.captured(1)))
            found.push_back({form.kind, first + match.capturedStart(1), match.capturedLength(1)});
    }
}

/// Which marks a text holds, found in one pass. Most texts hold none.
class MarkSieve {
public:
    MarkSieve()
    {
        for (const SecretForm& form : secretForms()) {
            for (const QByteArray& mark : form.marks) {
                m_marks.push_back(&mark);
                m_startsMark[qFromUnaligned<quint16>(mark.constData())] = true;
            }
        }
    }

    QSet<const QByteArray*> marksIn(QByteArrayView text) const
    {
        QSet<const QByteArray*> found;
        for (qsizetype at = 0; at + 1 < text.size(); ++at) {
            if (!m_startsMark[qFromUnaligned<quint16>(text.data() + at)])
                continue;
            for (const QByteArray* mark : m_marks) {
                if (mark->front() == text[at] && text.sliced(at).startsWith(*mark))
                    found.insert(mark);
            }
        }
        return found;
    }

private:
    std::vector<const QByteArray*> m_marks;
    /// By a mark's first two bytes.
    std::array<bool, 1 << 16> m_startsMark{};
};

QString hiddenMark()
{
    return QStringLiteral("•••");
}

} // namespace

std::vector<SecretSpan> findSecrets(QByteArrayView text)
{
    static const MarkSieve sieve;
    const QSet<const QByteArray*> present = sieve.marksIn(text);
    std::vector<SecretSpan> found;
    for (const SecretForm& form : secretForms()) {
        for (const QByteArray& mark : form.marks) {
            if (present.contains(&mark))
                findMarked(text, form, mark, found);
        }
    }
    std::ranges::stable_sort(found, {}, &SecretSpan::start);
    std::vector<SecretSpan> apart;
    for (const SecretSpan& span : found) {
        if (apart.empty() || span.start >= apart.back().start + apart.back().length)
            apart.push_back(span);
        else
            apart.back().length = std::max(apart.back().length, span.start + span.length - apart.back().start);
    }
    return apart;
}

QString withoutSecrets(QByteArrayView text)
{
    QString shown;
    qsizetype from = 0;
    for (const SecretSpan& span : findSecrets(text)) {
        shown += QString::fromUtf8(text.sliced(from, span.start - from)) + hiddenMark();
        from = span.start + span.length;
    }
    return shown + QString::fromUtf8(text.sliced(from));
}

QString discreetLabel(const QString& label)
{
    static const QRegularExpression cutShort(R"((?=[\w-]*\d)[\w-]{16,}(?=…)|(?<=\w:)[^\s/@]+(?=…))");
    return withoutSecrets(label.toUtf8()).replace(cutShort, hiddenMark());
}

QString discreetTitleOf(const Block& block)
{
    constexpr qsizetype longest = 48;
    constexpr qsizetype searched = 2048;
    const bool quotesSecret =
        block.origin.label.isEmpty() && !findSecrets(utf8Prefix(block.content.bytes(), searched)).empty();
    if (quotesSecret && block.kind != BlockKind::System)
        return QString(block.origin.toolName + u' ' + nameOf(block.kind)).trimmed();
    return oneLine(discreetLabel(titleOf(block)), longest);
}

} // namespace workset
