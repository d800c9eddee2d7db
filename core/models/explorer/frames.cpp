#include "core/models/explorer/frames.h"

#include <QRegularExpression>

namespace workset::explorer {
namespace {

const std::vector<QRegularExpression>& frameForms()
{
    static const auto forms = [] {
        const QString path = R"((?:\w:)?(?<path>)" + filePattern() + u')';
        const QString place = path + R"((?:\?[^:\s]*)?:(?<line>\d+))";
        const QStringList patterns{
            // gdb, the sanitizers and Valgrind
            R"(^\s*#\d+\s+(?:0x\w+ +)?(?:in )?(?<name>[^(]+?)(?: ?\(.*\))?(?: const)?(?: at)? )" + place,
            R"(^\s*#\d+\s+(?:0x\w+ +)?(?:in )?(?<name>[\w:~]+) ?\()",
            R"(^==\d+==\s+(?:at|by) 0x\w+: (?<name>[^(]+?)(?:\(.*\))? \()" + place,
            // A failed assert(), and a panic in Rust
            R"(^\S+: )" + place + R"(: (?<name>[^(]+?)(?:\(.*\))?: Assertion)", R"(\bpanicked at (?:'.*', )?)" + place,
            // Java, which names the package in place of the folder
            R"(^\s*at (?:[\w.@]*/+)?(?<package>(?:[a-z_]\w*\.)+)(?<name>[\w$.<>]+)\((?<path>\w+\.(?:java|kt|scala)):(?<line>\d+))",
            // Node and Chrome, with the files of Rust; Firefox and Safari
            R"(^\s*at (?:async |new )?(?:(?<name>[\w.$<>]+)(?: \[as \w+\])? ?\()?)" + place,
            R"(^\s*at (?:.*\()?(?:node:|internal/))", R"(^\s*(?<name>[\w.$<>*]*)(?:/<)*@)" + place,
            // The functions of Rust and of Go
            R"(^\s*\d+: +(?:0x\w+ - )?(?<name>[\w<].*::\S+?)(?:::h[\da-f]{16})?$)",
            R"(^(?:created by )?(?<name>[\w./-]+\.(?:\(\*?\w+(?:\[\.+\])?\)\.)?[\w.]+)\((?:[{}, .]|0x[\da-f]+\??)*0x[\da-f?{}, .]+\)$)",
            // Python behind a log's prefix
            R"(\sFile ")" + path + R"(", line (?<line>\d+), in (?<name>\w*))",
            // Python, pytest and IPython, with the files of Go and of compilers
            R"(^\s*(?:File "?)?)" + path +
                R"((?:(?:", line |:)(?<line>\d+)[:,]?(?: in (?<name>[\w.]*))?| in (?<bare>[\w.]*)))"};
        std::vector<QRegularExpression> compiled;
        for (const QString& pattern : patterns)
            compiled.emplace_back(pattern);
        return compiled;
    }();
    return forms;
}

/// "poll" for "a::Task<T>::poll::{{closure}}", and "Run" for "a/b.(*T).Run.func1".
QString functionIn(QString name)
{
    static const QRegularExpression noise(R"(<(?:[^<>]|(?R))*>|\{\{\w+\}\}|\.func[\d.]+$|lambda\$|\$\d+)");
    static const QRegularExpression last(R"((\w+)\W*$)");
    return last.match(name.remove(noise)).captured(1);
}

} // namespace

const QString& filePattern()
{
    static const QString pattern =
        R"((?<![\w./\\-])[\w./\\@~-]*\w\.(?:py[ix]?|[cm]?[jt]sx?|vue|svelte|[ch](?:pp|xx)?|cc|hh|go|rs|java|kt)"
        R"(|scala|cs|rb|php|swift|dart|lua|sh|sql|s?css|html|json|ya?ml|toml|ini|cfg|xml|md|rst|txt)\b(?![.(]\w))";
    return pattern;
}

QString tidyPath(QString path)
{
    static const QRegularExpression lead(R"(^[./~]*/)");
    static const QRegularExpression moduleVersion(R"(@v\d[^/]*)");
    return path.replace(u'\\', u'/').remove(lead).remove(moduleVersion);
}

std::optional<Frame> frameIn(const QString& line)
{
    static const QRegularExpression runtime(
        R"(/lib/python[\d.]+/(?!\w+-packages)|/rustc/|/go[\d.-]*/(?:libexec/)?src/(?![\w-]+\.\w+/))"
        R"(|[ (](?:node:|internal/\S+\.js)|/usr/include/|/sysdeps/|/libsanitizer/|\bat (?:java|jdk|sun|org\.junit)\.)"
        R"(|^\s*\d+: +(?:0x\w+ - )?<?(?:std|core|alloc)::|^(?:runtime|testing|reflect)\.|\b(?:__libc_|__GI_|__interceptor_))");
    // A URL's host would otherwise keep its path from starting.
    static const QRegularExpression host(R"(\b(?:https?|file|webpack)://[^/\s]*)");
    const QString local = QString(line).remove(host);
    for (const QRegularExpression& form : frameForms()) {
        if (const QRegularExpressionMatch match = form.match(local); match.hasMatch()) {
            return Frame{match.captured("package").replace(u'.', u'/') + tidyPath(match.captured("path")),
                         functionIn(match.captured("name") + match.captured("bare")), match.captured("line").toInt(),
                         local.contains(runtime)};
        }
    }
    return std::nullopt;
}

} // namespace workset::explorer
