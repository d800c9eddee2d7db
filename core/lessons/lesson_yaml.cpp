#include "core/lessons/lesson_yaml.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>
#include <yaml-cpp/yaml.h>

namespace workset {
namespace {

class YamlCopier {
public:
    YamlValue copy(const YAML::Node& node, int line, int depth)
    {
        // An alias can repeat a value without end.
        constexpr int mostValues = 100'000;
        constexpr int mostDepth = 40;
        constexpr size_t mostBytes = 8'000'000;
        YamlValue value{.line = line};
        m_bytes += node.Scalar().size();
        if (++m_values > mostValues || depth > mostDepth || m_bytes > mostBytes)
            fail(line, Tr::tr("This is nested too deeply, or repeats too much."));
        if (mistake)
            return value;
        if (node.IsScalar()) {
            value.kind = YamlValue::Text;
            value.text = QString::fromStdString(node.Scalar());
            value.isQuoted = node.Tag() == "!";
        } else if (node.IsSequence()) {
            value.kind = YamlValue::List;
            for (const YAML::Node& item : node)
                value.items.push_back(copy(item, item.IsNull() ? line : item.Mark().line + 1, depth + 1));
        } else if (node.IsMap()) {
            value.kind = YamlValue::Map;
            QSet<QString> keys;
            for (auto next = node.begin(); next != node.end() && !mistake; ++next) {
                const auto member = *next;
                m_bytes += member.first.Scalar().size();
                const int keyLine = member.first.Mark().line + 1;
                const QString key = QString::fromStdString(member.first.Scalar());
                if (keys.contains(key))
                    fail(keyLine, Tr::tr("“%1” is given twice.").arg(key));
                keys.insert(key);
                value.items.push_back(copy(member.second, keyLine, depth + 1));
                value.items.back().key = key;
            }
        }
        return value;
    }

    std::optional<LessonMistake> mistake;

private:
    void fail(int line, const QString& cause)
    {
        if (!mistake)
            mistake = {{}, line, cause};
    }

    int m_values = 0;
    size_t m_bytes = 0;
};

/// What pasting or a Chinese keyboard leaves behind looks right, and yaml-cpp trips over it only later.
std::optional<LessonMistake> lookAlikeIn(const QByteArray& utf8, int lastLine)
{
    static const QRegularExpression lookAlike(R"(^ *[\t\x{a0}\x{3000}]|^[ -]*[a-z_]+(\x{ff1a}|:[\x{a0}\x{3000}]))");
    const QStringList lines = QString::fromUtf8(utf8).split(u'\n');
    for (int line = std::min(lastLine, int(lines.size())); line > std::max(0, lastLine - 2); --line) {
        if (lines[line - 1].contains(lookAlike))
            return {{{}, line, Tr::tr("This line has a tab, a special space or a wide colon. YAML needs plain ones.")}};
    }
    return std::nullopt;
}

/// yaml-cpp reads the first document, and says nothing of any other.
std::optional<LessonMistake> secondDocumentIn(const QByteArray& utf8)
{
    static const QRegularExpression divider(R"(\A(?:---|\.\.\.)(?:\s|\z))");
    static const QRegularExpression content(R"(\A(?!%)\s*+[^#])");
    const QStringList lines = QString::fromUtf8(utf8).split(u'\n');
    bool hasBegun = false;
    int ended = 0;
    for (int i = 0; i < lines.size(); ++i) {
        if (lines[i].contains(divider))
            ended = hasBegun ? i + 1 : 0;
        else if (ended > 0 && lines[i].contains(content))
            return {{{}, ended, Tr::tr("This line ends the lesson, and more follows. Remove it, or split the file.")}};
        else
            hasBegun = hasBegun || lines[i].contains(content);
    }
    return std::nullopt;
}

} // namespace

QString LessonMistake::text() const
{
    return (line > 0 ? file + u':' + QString::number(line) : file) + ": " + cause;
}

const YamlValue* YamlValue::find(QStringView name) const
{
    const auto found = std::ranges::find_if(items, [&](const YamlValue& item) { return item.key == name; });
    return kind == Map && found != items.end() ? &*found : nullptr;
}

std::vector<const YamlValue*> YamlValue::asList() const
{
    if (kind != List)
        return {this};
    std::vector<const YamlValue*> list;
    for (const YamlValue& item : items)
        list.push_back(&item);
    return list;
}

Json YamlValue::toJson() const
{
    if (kind == Text) {
        const Result<Json> typed = Json::parse(text.toUtf8());
        return !isQuoted && typed && (typed->number() || typed->boolean()) ? *typed : Json(text);
    }
    Json json = kind == List ? Json::array() : kind == Map ? Json::object() : Json();
    for (const YamlValue& item : items)
        kind == List ? json.append(item.toJson()) : json.set(item.key.toStdString(), item.toJson());
    return json;
}

std::variant<YamlValue, LessonMistake> parseYaml(const QByteArray& utf8)
{
    try {
        YamlCopier copier;
        YamlValue root = copier.copy(YAML::Load(utf8.toStdString()), 1, 0);
        if (const std::optional<LessonMistake> mistake = copier.mistake ? copier.mistake : secondDocumentIn(utf8))
            return *mistake;
        return root;
    } catch (const YAML::Exception& fault) {
        if (const std::optional<LessonMistake> mistake = lookAlikeIn(utf8, fault.mark.line + 1))
            return *mistake;
        return LessonMistake{{},
                             fault.mark.line + 1,
                             Tr::tr("This is not YAML (%1). Indent with spaces. Put text that has a colon, starts with "
                                    "a sign or stands inside { } in quotes.")
                                 .arg(QString::fromStdString(fault.msg))};
    }
}

} // namespace workset
