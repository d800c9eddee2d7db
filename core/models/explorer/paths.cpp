#include "core/models/explorer/paths.h"

#include "core/models/explorer/lexicon.h"
#include "core/workspace/folders.h"

namespace workset::explorer {
namespace {

/// From 0 to 1: how surely a mention is of this file, whatever its stress.
double sureness(const QString& path, const QString& module, const QString& mention)
{
    const QString name = nameOf(path);
    if (nameOf(mention) == name) {
        const bool sameFolder = nameOf(folderOf(mention)) == nameOf(folderOf(path));
        return sameFolder ? 1 : !mention.contains(u'/') ? 0.7 : !path.contains(u'/') ? 0.5 : 0;
    }
    if (!module.contains(u'/') || mention.contains(u'.') ||
        !(u'/' + mention + u'/').contains(u'/' + module.section(u'/', -2) + u'/'))
        return 0;
    // A package is named on the way to each of its modules.
    return nameOf(module) == name.section(u'.', 0, 0) ? 1 : 0.3;
}

} // namespace

QString modulePath(const QString& path)
{
    static const QRegularExpression ending(R"((?:/(?:index|__init__|mod))?\.\w+$)");
    return QString(path).remove(ending);
}

QString sideFileGlobs()
{
    return "test,tests,doc,docs,examples,vendor,test_*,*{_test,.test,.spec,.min}.*,*.{md,rst,txt,json,lock,po,svg,map}";
}

double roleWeight(const QString& path)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression source(
        R"(\.(?:py|pyx|[cm]?[jt]sx?|vue|svelte|[ch](?:pp|xx)?|cc|hh|inl|go|rs|java|kts?|scala|cs|fs|rb|php|swift|mm?|dart|lua)"
        R"(|sh|sql|exs?|erl|hs|ml|clj|jl|r|pl|pm|zig|[yl]|qml)$)",
        anyCase);
    static const QRegularExpression test(
        R"((?:^|/)(?:_*(?:self)?test(?:s|ing|data)?_*|specs?|e2e|fixtures?|_*mocks?_*)/|(?:^|/)tests?[_.-]|[._-](?:tests?|spec)\.|(?-i:Tests?)\.)",
        anyCase);
    static const QRegularExpression aside(
        R"((?:^|/)(?:docs?|examples?|samples?|bench\w*|vendor|third.?party|c?extern(?:al)?|deps|generated|gen|scripts?|static)/)"
        R"(|\.(?:min|d|pb|generated|conf|config)\.|amalgamat|single_include|-\d+\.\d)",
        anyCase);
    static const QRegularExpression prose(R"(\.(?:md|rst|txt|adoc|po|lock|pdf)$|(?:^|/)(?:[A-Z]+$|ChangeLog|CHANGE))");
    double weight = path.contains(source) ? 1 : path.contains(prose) ? 0.3 : 0.55;
    if (path.contains(test) || path.contains(aside))
        weight *= 0.45;
    return weight;
}

const PathMention* mentionOf(const QString& path, const std::vector<PathMention>& mentions)
{
    const QString module = modulePath(path);
    const PathMention* best = nullptr;
    double most = 0;
    for (const PathMention& mention : mentions) {
        if (const double weight = sureness(path, module, mention.path) * mention.stress; weight > most) {
            best = &mention;
            most = weight;
        }
    }
    return best;
}

double mentionWeight(const QString& path, const std::vector<PathMention>& mentions)
{
    const PathMention* mention = mentionOf(path, mentions);
    return mention ? sureness(path, modulePath(path), mention->path) * mention->stress : 0;
}

PathWords::PathWords(const QString& path)
{
    const QString module = modulePath(path);
    const QStringList parts = partsOf(nameOf(module));
    m_wholeName = stemOf(parts.join(QString()));
    for (const QString& part : parts)
        m_name += stemOf(part);
    for (const QString& part : partsOf(folderOf(module)))
        m_folders += stemOf(part);
}

double PathWords::likeness(const Clue& clue) const
{
    double best = 0;
    for (const QString& stem : clue.stems) {
        if (stem == m_wholeName)
            return 1;
        if (m_name.contains(stem) || (stem.size() > 3 && m_wholeName.contains(stem)))
            best = std::max(best, 0.6);
        else if (m_folders.contains(stem))
            best = std::max(best, 0.4);
    }
    return best;
}

} // namespace workset::explorer
