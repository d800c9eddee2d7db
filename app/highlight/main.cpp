// workset-highlight: answers each request on standard input with spans on standard output, until the input ends.
#include "ui/viewer/highlight_protocol.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QCoreApplication>

#include <csignal>
#include <cstdio>
#include <vector>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace workset {
namespace {

using KSyntaxHighlighting::Theme;
static_assert(int(SyntaxStyle::String) == Theme::String && int(SyntaxStyle::Comment) == Theme::Comment &&
              int(SyntaxStyle::Others) == Theme::Others);

class SpanCollector : public KSyntaxHighlighting::AbstractHighlighter {
public:
    std::vector<SyntaxSpan> spansOf(const QString& fileName, const QByteArray& text)
    {
        setDefinition(m_repository.definitionForFileName(fileName));
        if (!definition().isValid())
            return {};
        KSyntaxHighlighting::State state;
        std::uint32_t start = 0;
        for (const QByteArray& bytes : text.split('\n')) {
            state = highlightLine(decodeLine(bytes, start), state);
            start += std::uint32_t(bytes.size()) + 1;
        }
        return std::exchange(m_spans, {});
    }

private:
    /// A line that does not survive decoding is read as Latin-1, so that the offsets stay true.
    QString decodeLine(const QByteArray& bytes, std::uint32_t offset)
    {
        QString line = QString::fromUtf8(bytes);
        const bool isUtf8 = line.toUtf8() == bytes;
        if (!isUtf8)
            line = QString::fromLatin1(bytes.constData(), bytes.size());
        m_offsets.assign(1, offset);
        for (const QChar unit : std::as_const(line)) {
            offset += !isUtf8 || unit.unicode() < 0x80 ? 1 : unit.unicode() < 0x800 || unit.isSurrogate() ? 2 : 3;
            m_offsets.push_back(offset);
        }
        return line;
    }

    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        if (length <= 0 || format.textStyle() == Theme::Normal)
            return;
        const std::uint32_t start = m_offsets.at(size_t(offset));
        m_spans.push_back({start, m_offsets.at(size_t(offset + length)) - start, std::uint32_t(format.textStyle())});
    }

    KSyntaxHighlighting::Repository m_repository;
    /// The byte offset in the text of each UTF-16 position in the current line.
    std::vector<std::uint32_t> m_offsets;
    std::vector<SyntaxSpan> m_spans;
};

bool readInto(QByteArray& bytes, std::uint32_t size)
{
    if (size > HighlightRequest::maxSize)
        return false;
    bytes.resize(int(size));
    return std::fread(bytes.data(), 1, size, stdin) == size;
}

int serve()
{
    SpanCollector collector;
    HighlightRequest request;
    while (std::fread(&request, sizeof request, 1, stdin) == 1) {
        QByteArray name;
        QByteArray text;
        if (!readInto(name, request.nameSize) || !readInto(text, request.textSize)) {
            std::fputs("workset-highlight: not a valid request; this program is for Workset to start\n", stderr);
            return 2;
        }
        const std::vector<SyntaxSpan> spans = collector.spansOf(QString::fromUtf8(name), text);
        const HighlightReply reply{std::uint32_t(spans.size())};
        std::fwrite(&reply, sizeof reply, 1, stdout);
        if (!spans.empty())
            std::fwrite(spans.data(), sizeof(SyntaxSpan), spans.size(), stdout);
        if (std::fflush(stdout) != 0)
            return 1;
    }
    return 0;
}

} // namespace
} // namespace workset

int main(int argc, char** argv)
{
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL); // Stuck in a pattern, it would never see its input end.
#endif
    const QCoreApplication application(argc, argv);
    return workset::serve();
}
