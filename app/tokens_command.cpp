#include "app/commands.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tokens/tokenizer.h"

#include <QtConcurrentMap>

namespace workset {
namespace {

Result<Tokens> countFile(const QString& path, Vocabulary vocabulary)
{
    constexpr qint64 mostBytes = 1'000'000'000;
    const Result<QByteArray> bytes = readBytes(path == "-" ? QString("/dev/stdin") : path, mostBytes);
    if (!bytes)
        return bytes.error();
    // UTF-8 is counted as it stands, since a carriage return costs what it costs.
    const TextEncoding encoding = detectEncoding(*bytes);
    if (bytes->isValidUtf8() && (encoding == TextEncoding::Utf8 || encoding == TextEncoding::Binary))
        return countTokens(*bytes, vocabulary);
    if (encoding == TextEncoding::Binary)
        return Error{Tr::tr("%1 is a binary file, not text.").arg(path)};
    return countTokens(toUtf8(*bytes), vocabulary);
}

} // namespace

Exit tokensCommand(const QStringList& arguments)
{
    CommandLine line("tokens [options] FILE...",
                     Tr::tr("Prints each file's exact count, then its path. - is standard input."));
    line.add("encoding", "NAME", Tr::tr("o200k_base (the default) or cl100k_base."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, std::numeric_limits<int>::max()))
        return *status;
    const std::optional<Vocabulary> vocabulary =
        line.has("encoding") ? fromKey<Vocabulary>(line.text("encoding").toStdString()) : Vocabulary::O200k;
    if (!vocabulary)
        return fail({Tr::tr("--encoding takes one of %1, not “%2”.")
                         .arg(formatList(allKeys<Vocabulary>()), line.text("encoding"))});

    const QStringList paths = line.positional();
    const auto counts = QtConcurrent::blockingMapped<QList<Result<Tokens>>>(
        paths, [&](const QString& path) { return countFile(path, *vocabulary); });
    Exit status = Exit::Done;
    Json files = Json::array();
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (!counts[i])
            status = fail(counts[i].error());
        else if (line.has("json"))
            files.append(Json::object({{"path", paths[i]}, {"tokens", *counts[i]}}));
        else
            print(QString::number(*counts[i]) + u' ' + paths[i]);
    }
    if (line.has("json"))
        print(Json::object({{"encoding", keyOf(*vocabulary)}, {"basis", "counted"}, {"files", files}}));
    return status;
}

} // namespace workset
