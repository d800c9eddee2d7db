#include "ui/share/html_page.h"

#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/lab/lab_text.h"
#include "ui/share/page_words.h"
#include "ui/share/run_data.h"

#include <QCryptographicHash>

namespace workset {
namespace {

QByteArray joinedSources(const QByteArray& opening, const QStringList& names)
{
    QByteArray joined = opening;
    for (const QString& name : names)
        joined += resource("export/" + name);
    // A browser hashes line ends as it reads them, whatever a checkout made of them.
    return joined.replace("\r\n", "\n");
}

QByteArray policySourceOf(const QByteArray& source)
{
    return "'sha256-" + QCryptographicHash::hash(source, QCryptographicHash::Sha256).toBase64() + "'";
}

/// With no "<" in it, nothing can end the element that holds it.
QByteArray inertJson(const Json& json)
{
    return json.dump().replace('<', "\\u003c");
}

/// One pass, so that a value which holds a placeholder stays as it is.
QByteArray filledTemplate(const QHash<QByteArray, QByteArray>& values)
{
    const QByteArray form = resource("export/page.html");
    QByteArray filled;
    qsizetype from = 0;
    for (qsizetype open = form.indexOf("{{"); open >= 0; open = form.indexOf("{{", from)) {
        const qsizetype close = form.indexOf("}}", open);
        filled.append(form.sliced(from, open - from)).append(values.value(form.sliced(open + 2, close - open - 2)));
        from = close + 2;
    }
    return filled.append(form.sliced(from));
}

QByteArray wholePage(Json data, const QString& title, QStringList notices, const PageTexts& texts)
{
    const QByteArray style = joinedSources("\n", {"colours.css", "page.css"});
    const QByteArray script = joinedSources(
        "\n\"use strict\";\n", {"data.js", "elements.js", "map.js", "working_set.js", "reading.js", "main.js"});
    const QByteArray policy =
        "default-src 'none'; script-src " + policySourceOf(script) + "; style-src " + policySourceOf(style) +
        "; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
    notices.removeAll(QString());
    const Json wording = pageWording();
    for (const auto& [key, value] : wording.members())
        data.set(key, value);
    data.set("title", title).set("notices", notices).set("hasText", texts.areShown());
    return filledTemplate(
        {{"language", keyOf(WordingIn::current()).replace(u'_', u'-').toUtf8()},
         {"policy", policy},
         {"version", WORKSET_VERSION},
         {"title", title.toHtmlEscaped().toUtf8()},
         {"noscript", Tr::tr("This page draws a Workset trace with JavaScript. Save it and open it in a browser.")
                          .toHtmlEscaped()
                          .toUtf8()},
         {"style", style},
         {"script", script},
         {"page", inertJson(data)},
         {"texts", inertJson(texts.list())}});
}

Json comparisonData(const LabResult& comparison)
{
    const LabTable& table = comparison.tables.front();
    Json columns = Json::array();
    for (const Quantity& column : table.columns) {
        columns.append(Json::object({{"title", column.title},
                                     {"basis", column.basis ? nameOf(*column.basis) : QString()},
                                     {"isText", column.unit == LabUnit::Text}}));
    }
    Json rows = Json::array();
    for (const LabTable::Row& row : table.rows) {
        QStringList cells;
        for (size_t i = 0; i < table.columns.size(); ++i)
            cells.append(formatCell(row.cells[i], table.columns[i]));
        rows.append(Json::object({{"cells", cells}, {"wins", Json::array({row.wins.begin(), row.wins.end()})}}));
    }
    constexpr qsizetype mostWarnings = 4;
    return Json::object({{"verdict", comparison.verdict},
                         {"columns", columns},
                         {"rows", rows},
                         {"caveats", comparison.caveats},
                         {"warnings", comparison.warnings.mid(0, mostWarnings)}});
}

} // namespace

QByteArray tracePage(const Snapshot& snapshot, BranchId branch, Disclosure disclosure, const std::stop_token& stop)
{
    PageTexts texts(disclosure != Disclosure::SizesOnly);
    const QString task = texts.areShown() ? oneLine(snapshot.trace.task(), 200) : QString();
    Json data = Json::object();
    data.set("runs", Json::array({runData(snapshot, branch, texts, stop)}));
    return wholePage(std::move(data), task.isEmpty() ? Tr::tr("What an agent was given to see") : task,
                     {describeDisclosure(disclosure)}, texts);
}

QByteArray comparisonPage(const LabResult& comparison, Disclosure disclosure, const std::stop_token& stop)
{
    PageTexts texts(disclosure != Disclosure::SizesOnly);
    Json runs = Json::array();
    QStringList names;
    for (const LabMap& map : comparison.maps) {
        Json run = runData(map.snapshot, map.snapshot.trace.latestBranch(), texts, stop);
        run.set("name", map.name);
        runs.append(std::move(run));
        names.append(map.name);
    }
    Json data = Json::object({{"comparison", comparisonData(comparison)}});
    data.set("runs", std::move(runs));
    return wholePage(
        std::move(data), oneLine(Tr::tr("Comparison: %1").arg(formatList(names)), 200),
        {describeDisclosure(disclosure),
         comparison.isComplete ? QString() : Tr::tr("The experiment stopped early, so this result is partial.")},
        texts);
}

} // namespace workset
