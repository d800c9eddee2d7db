#include "core/workspace/formats.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace workset {
namespace {

constexpr auto inAnyCase = QRegularExpression::CaseInsensitiveOption;

} // namespace

bool isProseName(const QString& path)
{
    static const QRegularExpression prose(R"(\.(?:md|markdown|te?xt|rst|adoc|org|tex|pdf|x?html?)$)", inAnyCase);
    return path.contains(prose) && !path.endsWith("CMakeLists.txt");
}

bool isHtmlName(const QString& path)
{
    static const QRegularExpression html(R"(\.x?html?$)", inAnyCase);
    return path.contains(html);
}

bool isMarkdownName(const QString& path)
{
    static const QRegularExpression markdown(R"(\.(md|mdc|markdown)\z)", inAnyCase);
    return path.contains(markdown);
}

bool isCodeProject(const QStringList& paths)
{
    static const QRegularExpression decisive(
        R"((?:^|/)(?:package\.json|composer\.json|pyproject\.toml|setup\.py|CMakeLists\.txt|Cargo\.toml|go\.mod|pom\.xml)"
        R"(|build\.gradle|Gemfile|mix\.exs|_config\.yml)$|\.(?:s?css|less|[cm]?[jt]sx?|vue|svelte|php|csproj)$)");
    static const QRegularExpression source(
        R"(\.(?:py|[ch](?:pp|xx)?|cc|go|rs|java|kt|scala|cs|rb|swift|m|dart|lua|exs?|erl|hs|ml|clj|jl|pl|zig|qml)$)");
    qsizetype sources = 0;
    qsizetype others = 0;
    for (const QString& path : paths) {
        if (!pageOfPart(path).isEmpty())
            continue;
        if (path.contains(decisive))
            return true;
        ++(path.contains(source) ? sources : others);
    }
    return 4 * sources > others;
}

QString pageOfPart(const QString& path)
{
    return path.first(std::max<qsizetype>(path.indexOf("_files/"), 0));
}

bool isHtmlTemplate(QByteArrayView head)
{
    static const QRegularExpression saved(R"(<!-- saved from url=|Page saved with SingleFile)");
    static const QRegularExpression tag(
        R"(\{%-?\s*(?:extends|block|if|for|include|load)\b|<%[=@ ]|<\?php|<(?!code|pre)\w+[^<>]{0,200}>\s*\{\{\s*[\w.#])");
    const QString text = QString::fromLatin1(head);
    return text.contains(tag) && !text.contains(saved);
}

QString faultForModel(DocumentFault fault)
{
    switch (fault) {
    case DocumentFault::NoProgram: return "reading a PDF needs pdftotext, from the package poppler-utils";
    case DocumentFault::Died: return "pdftotext crashed or was killed";
    case DocumentFault::Scan: return "it has no text layer, so it is probably a scan";
    case DocumentFault::Encrypted: return "it is encrypted";
    case DocumentFault::Damaged: return "it is damaged";
    case DocumentFault::TooLarge: return "it is too large";
    case DocumentFault::TooSlow: return "extracting its text took too long";
    case DocumentFault::TooMany: return "this code project has too many PDFs";
    case DocumentFault::NoRoom: return "there is no room for a temporary file";
    case DocumentFault::Stopped: break;
    }
    return "the work was stopped";
}

QString faultForUser(DocumentFault fault, int count)
{
    switch (fault) {
    case DocumentFault::NoProgram:
        return Tr::tr("%Ln PDF(s), for want of pdftotext: install poppler-utils", nullptr, count);
    case DocumentFault::Died: return Tr::tr("%Ln PDF(s) on which pdftotext crashed or was killed", nullptr, count);
    case DocumentFault::Scan: return Tr::tr("%Ln scanned PDF(s) with no text", nullptr, count);
    case DocumentFault::Encrypted: return Tr::tr("%Ln encrypted PDF(s)", nullptr, count);
    case DocumentFault::Damaged: return Tr::tr("%Ln damaged document(s)", nullptr, count);
    case DocumentFault::TooLarge: return Tr::tr("%Ln document(s) too large to read", nullptr, count);
    case DocumentFault::TooSlow: return Tr::tr("%Ln PDF(s) too slow to read", nullptr, count);
    case DocumentFault::TooMany: return Tr::tr("%Ln PDF(s) beside code: exclude some to read the rest", nullptr, count);
    case DocumentFault::NoRoom: return Tr::tr("%Ln document(s), for want of temporary disk space", nullptr, count);
    case DocumentFault::Stopped: break;
    }
    return Tr::tr("%Ln document(s) left unread by a stop", nullptr, count);
}

} // namespace workset
