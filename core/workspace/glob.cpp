#include "core/workspace/glob.h"

#include "core/base/tr.h"

namespace workset {
namespace {

constexpr qsizetype maxAlternatives = 1000;

/// Calls `visit(index, depth)` for each unescaped brace and comma, with the depth inside that brace.
void visitBraces(const QString& pattern, const auto& visit)
{
    int depth = 0;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == u'\\')
            ++i;
        else if (pattern[i] == u'{')
            visit(i, ++depth);
        else if (pattern[i] == u',')
            visit(i, depth);
        else if (pattern[i] == u'}' && depth > 0)
            visit(i, depth--);
    }
}

/// Spelling the alternatives out lets each be anchored, or not, on its own.
Result<QStringList> expandBraces(const QString& pattern)
{
    QStringList expanded;
    for (QStringList pending{pattern}; !pending.isEmpty();) {
        const QString text = pending.takeLast();
        QList<qsizetype> cuts;
        bool closed = false;
        visitBraces(text, [&](qsizetype index, int depth) {
            if (depth == 1 && !closed) {
                cuts += index;
                closed = text[index] == u'}';
            }
        });
        if (cuts.isEmpty())
            expanded += text;
        else if (!closed)
            return Error{Tr::tr("a { is never closed")};
        for (qsizetype i = 1; i < cuts.size(); ++i) {
            pending += text.first(cuts.first()) + text.sliced(cuts[i - 1] + 1, cuts[i] - cuts[i - 1] - 1) +
                       text.sliced(cuts.last() + 1);
        }
        if (expanded.size() + pending.size() > maxAlternatives)
            return Error{Tr::tr("it has too many alternatives")};
    }
    return expanded;
}

/// Brackets also match themselves, since folders such as "[id]" are common in web projects.
QString bracketExpression(const QString& brackets)
{
    QString members = brackets.sliced(1, brackets.size() - 2);
    const bool negated = members.startsWith(u'!') || members.startsWith(u'^');
    members = QRegularExpression::escape(members.sliced(negated ? 1 : 0)).replace("\\-", "-");
    return QString("(?:(?!/)[%1%2]|%3)").arg(negated ? u"^" : u"", members, QRegularExpression::escape(brackets));
}

Result<QString> globExpression(QString glob, GlobSet::Reach reach)
{
    const bool isFolder = glob.endsWith(u'/');
    if (isFolder)
        glob.chop(1);
    QString expression = glob.contains(u'/') ? QString("\\A") : QString("(?:\\A|/)");
    qsizetype i = glob.startsWith("./") ? 2 : glob.startsWith(u'/') ? 1 : 0;
    for (; i < glob.size(); ++i) {
        const QStringView rest = QStringView(glob).sliced(i);
        if (rest.startsWith(u"**/")) {
            expression += "(?:.*/)?";
            i += 2;
        } else if (rest.startsWith(u"**")) {
            expression += ".*";
            ++i;
        } else if (rest[0] == u'*') {
            expression += "[^/]*";
        } else if (rest[0] == u'?') {
            expression += "[^/]";
        } else if (rest[0] == u'[') {
            const qsizetype close = glob.indexOf(u']', i + 2);
            if (close < 0)
                return Error{Tr::tr("a [ is never closed")};
            expression += bracketExpression(glob.sliced(i, close - i + 1));
            i = close;
        } else {
            if (rest[0] == u'\\' && rest.size() > 1)
                ++i;
            expression += glob[i].unicode() < 0x80 ? QRegularExpression::escape(glob.sliced(i, 1)) : glob.sliced(i, 1);
        }
    }
    if (isFolder)
        return expression + u'/';
    return expression + (reach == GlobSet::Reach::Folders ? QString("(?:/|\\z)") : QString("\\z"));
}

Result<QList<QRegularExpression>> compileGlob(const QString& pattern, GlobSet::Reach reach)
{
    const Result<QStringList> globs = expandBraces(pattern);
    if (!globs)
        return globs.error();
    QList<QRegularExpression> compiled;
    for (const QString& glob : *globs) {
        const Result<QString> expression = globExpression(glob, reach);
        if (!expression)
            return expression.error();
        if (!compiled.emplaceBack(*expression, QRegularExpression::DotMatchesEverythingOption).isValid())
            return Error{compiled.last().errorString()};
    }
    return compiled;
}

} // namespace

Result<GlobSet> GlobSet::compile(const QStringList& patterns, Reach reach)
{
    GlobSet set;
    for (const QString& pattern : patterns) {
        if (pattern.trimmed().isEmpty())
            continue;
        const Result<QList<QRegularExpression>> compiled = compileGlob(pattern.trimmed(), reach);
        if (!compiled)
            return Error{
                Tr::tr("The pattern \"%1\" is not valid: %2.").arg(pattern.left(200), compiled.error().message)};
        set.m_patterns += *compiled;
    }
    return set;
}

bool GlobSet::matches(const QString& path) const
{
    return std::ranges::any_of(m_patterns, [&](const auto& pattern) { return pattern.match(path).hasMatch(); });
}

Result<PathFilter> PathFilter::compile(const QStringList& include, const QStringList& exclude)
{
    const Result<GlobSet> included = GlobSet::compile(include, GlobSet::Reach::Folders);
    const Result<GlobSet> excluded = GlobSet::compile(exclude, GlobSet::Reach::Folders);
    if (!included || !excluded)
        return (included ? excluded : included).error();
    PathFilter filter;
    filter.m_include = *included;
    filter.m_exclude = *excluded;
    return filter;
}

bool PathFilter::admits(const QString& path) const
{
    return (m_include.isEmpty() || m_include.matches(path)) && !m_exclude.matches(path);
}

QStringList splitGlobs(const QString& patterns)
{
    QStringList globs;
    qsizetype start = 0;
    visitBraces(patterns, [&](qsizetype index, int depth) {
        if (depth == 0) {
            globs += patterns.sliced(start, index - start).trimmed();
            start = index + 1;
        }
    });
    globs += patterns.sliced(start).trimmed();
    globs.removeAll(QString());
    return globs;
}

} // namespace workset
