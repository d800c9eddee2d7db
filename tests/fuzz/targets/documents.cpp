#include "core/base/text.h"
#include "core/notes/progress.h"
#include "core/notes/staleness.h"
#include "core/retrieval/catalogue/catalogue_entry.h"
#include "core/retrieval/index/chunker.h"
#include "core/retrieval/index/headings.h"
#include "core/retrieval/index/terms.h"
#include "core/retrieval/instructions/front_matter.h"
#include "core/retrieval/instructions/imports.h"
#include "core/tokens/tokenizer.h"
#include "core/workspace/description.h"
#include "core/workspace/glob.h"
#include "core/workspace/prose.h"
#include "core/workspace/secrets.h"
#include "core/workspace/web_page.h"
#include "tests/fuzz/targets/target.h"

// A workspace's files: encodings, front matter, imports, globs, headings, web pages, notes and tokens.
namespace workset::fuzz {
namespace {

bool checkFrontMatter(const QByteArray& text)
{
    const Result<FrontMatter> matter = FrontMatter::parse(text);
    if (!matter) {
        expect(matter.error().message.startsWith("line "), "a fault in front matter names its line");
        return false;
    }
    expect(text.contains('\r') || text.endsWith(matter->body()), "the body is the end of the file");
    for (const QString& key : QStringList{"paths", "globs", "tools"}) {
        const Result<GlobSet> globs = GlobSet::compile(matter->list(key), GlobSet::Reach::Folders);
        if (accepted(globs))
            globs->matches("src/api/routes.test.ts");
        allowsTool(matter->list(key), "read");
    }
    withArguments(matter->body(), matter->text("description"));
    return true;
}

void checkChunks(const QByteArray& text)
{
    const QList<QByteArrayView> lines = splitLines(text);
    expect(lines.size() == countLines(text), "lines are counted as they are split");
    for (const OutlineItem& section : outlineOfDocument(lines))
        expect(section.firstLine >= 1 && section.lastLine <= lines.size(), "a section lies in its document");
    int last = 0;
    for (const ChunkRange& range : chunkRangesOf("input.md", text)) {
        expect(range.firstLine > last && range.lastLine >= range.firstLine && range.lastLine <= lines.size(),
               "chunks are in order, apart, and within the file");
        expect(chunkText(lines, range).isValidUtf8(), "a chunk is cut between characters");
        last = range.lastLine;
    }
    termBagOf(text);
}

void checkTokens(const QByteArray& text)
{
    for (const Vocabulary vocabulary : {Vocabulary::O200k, Vocabulary::Cl100k}) {
        const std::vector<qsizetype> ends = tokenEnds(text, vocabulary);
        expect(std::ssize(ends) == countTokens(text, vocabulary), "tokens are counted as they are split");
        expect(std::ranges::is_sorted(ends) && (ends.empty() ? 0 : ends.back()) == text.size(),
               "tokens cover the text");
    }
}

bool runDocuments(const QByteArray& input)
{
    detectEncoding(input, true);
    countTokens(input, Vocabulary::O200k);
    const QByteArray text = decodeText(input);
    expect(text.isValidUtf8(), "decoded text is UTF-8");
    checkChunks(text);
    checkTokens(text);
    importsIn(text);
    holdsPrivateKey(text);
    expect(readableText(text).isValidUtf8(), "a page's text is UTF-8");

    const QString string = QString::fromUtf8(text);
    for (const QString& path : QStringList{"a.md", "a.py", "a.json", "a.csv"})
        expect(!describeText(path, string).contains(u'\n'), "a description is one line");
    proseLines(string);
    staleMarksIn(string);
    progressText(parseProgress(withoutStaleMarks(string)));
    return checkFrontMatter(text);
}

QByteArrayList documentSeeds()
{
    return filesIn(":/demos/research/saved-pages") + filesIn(":/demos/auth", {"*.md"}) +
           filesIn(":/demos/auth/src/utils");
}

} // namespace

Target documentsTarget()
{
    return {"documents",
            {"core/workspace", "core/retrieval/instructions", "core/retrieval/catalogue", "core/notes"},
            runDocuments,
            documentSeeds};
}

} // namespace workset::fuzz
