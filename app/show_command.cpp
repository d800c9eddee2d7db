#include "app/commands.h"
#include "core/analysis/request_json.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"

namespace workset {
namespace {

QString requestText(const Trace& trace, CallId call)
{
    QString text;
    for (const Slot& slot : trace.windowOf(call)) {
        const Block& block = trace.blocks[slot.block];
        if (slot.opens != Opens::Span) {
            const QString tool = block.origin.toolName;
            text += QString("── %1 · %2%3\n")
                        .arg(keyOf(slot.role), nameOf(block.kind), tool.isEmpty() ? tool : " · " + tool);
        }
        const bool isText = block.content.type() == ContentType::Text;
        text += isText ? QString::fromUtf8(block.content.bytes()) : u'[' + keyOf(block.content.type()) + u']';
        if (!text.endsWith(u'\n'))
            text += u'\n';
    }
    return text.trimmed();
}

} // namespace

Exit showCommand(const QStringList& arguments)
{
    CommandLine line(
        "show FILE --call N [options]",
        Tr::tr("Prints a call's request: the exact bytes if it went to an API, else its blocks in order."));
    line.add("call", "N", Tr::tr("The call's number, from 1."));
    line.add("session", "ID", Tr::tr("In a file with several sessions, the one to take. The default is the newest."));
    line.add("text", {}, Tr::tr("Print the blocks even where there are exact bytes."));
    line.add("json", {}, Tr::tr("Print JSON: the exact bytes, or else the request in a neutral form."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<Trace> trace = loadTrace(line.positional().first(), {.session = line.text("session")});
    if (!trace)
        return fail(trace.error());
    const std::optional<qint64> number = line.count("call");
    if (line.error())
        return fail(*line.error());
    if (!number || *number > trace->calls.size())
        return fail({Tr::tr("Choose a call with --call N. This trace has %Ln call(s).", nullptr, trace->calls.size())});

    const CallId call{qint32(*number - 1)};
    if (const QByteArray bytes = trace->wireBytesOf(call); !bytes.isEmpty() && !line.has("text"))
        printBytes(bytes);
    else if (line.has("json"))
        print(requestJson(*trace, call));
    else
        print(requestText(*trace, call));
    return Exit::Done;
}

} // namespace workset
