#pragma once

#include <QStringList>

namespace workset {

/// How a file's bytes become the text that is read, searched and shown.
enum class FileFormat {
    Text,
    WebPage,
    Pdf,
    /// Lines end in a lone CR, which ripgrep does not know.
    ClassicMacText,
};

/// Why a document gives no text.
enum class DocumentFault { NoProgram, Scan, Encrypted, Damaged, TooLarge, TooSlow, TooMany, NoRoom, Stopped, Died };

/// A code project's PDFs are mostly figures and fixtures. With more than this, none is read.
constexpr qsizetype mostPdfsBesideCode = 20;

/// Text that people write in paragraphs, by its name: Markdown, plain text, web pages, PDF and the like.
bool isProseName(const QString& path);
bool isHtmlName(const QString& path);
bool isMarkdownName(const QString& path);
/// Judges by all of a folder's paths: a build file, a site's own styles or scripts, or much source code.
bool isCodeProject(const QStringList& paths);
/// "a/page" for "a/page_files/x.js", where browsers put the parts of "a/page.html"; else nothing.
QString pageOfPart(const QString& path);
/// True for HTML with a template language's tags, unless a browser marked it as saved.
bool isHtmlTemplate(QByteArrayView head);

/// "it is encrypted", in English, for a model.
QString faultForModel(DocumentFault fault);
/// "2 encrypted PDFs", for the user.
QString faultForUser(DocumentFault fault, int count);

} // namespace workset
