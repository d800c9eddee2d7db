#include "ui/viewer/highlighter.h"

#include "core/base/tr.h"

#include <QProcess>

namespace workset {
namespace {

/// The lines worth sending. Minified code is left plain: it is slow to parse and nobody reads it.
std::vector<TextLine> codeLines(const TextDocument& document)
{
    constexpr int maxLines = 20'000;
    constexpr qsizetype maxLineSize = 4'000;

    const QByteArrayView head =
        QByteArrayView(document.text).first(std::min<qsizetype>(document.text.size(), HighlightRequest::maxSize - 1));
    std::vector<TextLine> lines;
    TextLine line;
    for (int count = 0; count < maxLines && line.next < head.size(); ++count) {
        line = lineAt(head, line.next, document.numberedLines);
        if (line.end - line.code <= maxLineSize && (line.number > 0 || !document.numberedLines))
            lines.push_back(line);
    }
    return lines;
}

QByteArray encodeRequest(const TextDocument& document, const std::vector<TextLine>& lines)
{
    constexpr qsizetype maxNameLength = 255;

    const QByteArray name = document.fileName.right(maxNameLength).toUtf8();
    QByteArray text;
    for (const TextLine& line : lines)
        text.append(document.text.constData() + line.code, line.end - line.code).append('\n');
    const HighlightRequest request{quint32(name.size()), quint32(text.size())};
    return QByteArray(reinterpret_cast<const char*>(&request), sizeof request) + name + text;
}

/// Nothing if a span is out of order or outside its line.
std::optional<SyntaxStyles> stylesOf(const std::vector<SyntaxSpan>& spans, const std::vector<TextLine>& lines)
{
    SyntaxStyles styles(lines.empty() ? 0 : size_t(lines.back().end));
    auto line = lines.begin();
    qsizetype sentAt = 0;
    for (const SyntaxSpan& span : spans) {
        for (; line != lines.end() && span.start > sentAt + line->end - line->code; ++line)
            sentAt += line->end - line->code + 1;
        if (line == lines.end() || span.start < sentAt || span.style > quint32(SyntaxStyle::Others))
            return std::nullopt;
        const qsizetype start = line->code + span.start - sentAt;
        if (start + span.size > line->end)
            return std::nullopt;
        std::fill_n(styles.data() + start, span.size, SyntaxStyle(span.style));
    }
    return styles;
}

} // namespace

Highlighter::Highlighter(QString program, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), m_program(std::move(program))
{
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(patience);
    connect(&m_deadline, &QTimer::timeout, this, [this] { fail(Tr::tr("%1 did not answer in time.").arg(m_program)); });
}

Highlighter::~Highlighter()
{
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect();
        process->kill();
        process->waitForFinished();
    }
}

Highlighter& Highlighter::shared()
{
    static QPointer<Highlighter> instance;
    if (!instance) {
        instance = new Highlighter(QCoreApplication::applicationDirPath() + "/workset-highlight",
                                   std::chrono::seconds(10), QCoreApplication::instance());
    }
    return *instance;
}

void Highlighter::request(QObject* asker, TextDocument document, Callback done)
{
    cancel(asker);
    m_waiting.push_back({asker, std::move(document), std::move(done)});
    QTimer::singleShot(0, this, &Highlighter::sendNext);
}

void Highlighter::cancel(const QObject* asker)
{
    std::erase_if(m_waiting, [&](const Job& job) { return job.asker == asker; });
    if (m_running && m_running->asker == asker)
        m_running->asker.clear();
}

void Highlighter::sendNext()
{
    std::erase_if(m_waiting, [](const Job& job) { return !job.asker; });
    if (m_running || m_waiting.empty())
        return;
    m_running = std::move(m_waiting.front());
    m_waiting.pop_front();
    if (m_failures >= maxFailures)
        return finish(Error{m_lastFailure});

    m_running->lines = codeLines(m_running->document);
    const QByteArray request = encodeRequest(m_running->document, m_running->lines);
    m_deadline.start();
    if (!m_process)
        startProcess();
    if (m_process) // A start can fail at once.
        m_process->write(request);
}

void Highlighter::startProcess()
{
    m_process = new QProcess(this);
    m_process->setStandardErrorFile(QProcess::nullDevice());
    connect(m_process, &QProcess::readyReadStandardOutput, this, &Highlighter::readReply);
    connect(m_process, &QProcess::finished, this, [this] { fail(Tr::tr("%1 stopped unexpectedly.").arg(m_program)); });
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail(Tr::tr("%1 could not be started: %2").arg(m_program, m_process->errorString()));
    });
    m_process->start(m_program, {});
}

void Highlighter::readReply()
{
    const auto refuse = [this] { fail(Tr::tr("%1 gave an answer that makes no sense.").arg(m_program)); };
    HighlightReply reply;
    if (m_process->peek(reinterpret_cast<char*>(&reply), sizeof reply) < qint64(sizeof reply))
        return;
    if (!m_running || reply.spanCount > HighlightRequest::maxSize)
        return refuse();
    const auto spansSize = qint64(reply.spanCount * sizeof(SyntaxSpan));
    if (m_process->bytesAvailable() < qint64(sizeof reply) + spansSize)
        return;

    std::vector<SyntaxSpan> spans(reply.spanCount);
    m_process->skip(sizeof reply);
    m_process->read(reinterpret_cast<char*>(spans.data()), spansSize);
    std::optional<SyntaxStyles> styles = stylesOf(spans, m_running->lines);
    if (!styles)
        return refuse();
    m_failures = 0;
    finish(*std::move(styles));
}

void Highlighter::fail(const QString& why)
{
    QProcess* process = std::exchange(m_process, nullptr);
    process->disconnect(this);
    // Deleting a process that still runs would wait for it.
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning)
        process->deleteLater();
    else
        process->kill();

    ++m_failures;
    m_lastFailure = why;
    if (m_running)
        finish(Error{why});
}

void Highlighter::finish(Result<SyntaxStyles> result)
{
    m_deadline.stop();
    const Job job = *std::exchange(m_running, std::nullopt);
    QTimer::singleShot(0, this, &Highlighter::sendNext);
    if (job.asker)
        job.done(std::move(result));
}

} // namespace workset
