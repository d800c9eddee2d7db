#include "app/lab_options.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/lab/lab_text.h"
#include "ui/lab/chart_file.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

#include <unistd.h>

namespace workset {
namespace {

/// Erases a line of progress.
void clearProgress()
{
    if (isatty(STDERR_FILENO))
        std::fputs("\r\x1b[K", stderr);
}

/// One line that rewrites itself on a terminal, and a line now and then in a log. Quick work prints nothing.
class TerminalProgress {
public:
    TerminalProgress() { m_sinceShown.start(); }

    void show(const QString& what, qint64 done, qint64 total)
    {
        const std::scoped_lock lock(m_mutex);
        const bool isTerminal = isatty(STDERR_FILENO);
        if (m_sinceShown.elapsed() < (isTerminal ? 200 : 5000))
            return;
        m_sinceShown.restart();
        const QString count = total > 0 ? QString("[%1/%2] ").arg(formatCount(done), formatCount(total)) : QString();
        clearProgress();
        std::fputs((oneLine(count + what, 78) + (isTerminal ? u'\r' : u'\n')).toUtf8().constData(), stderr);
    }

private:
    std::mutex m_mutex;
    QElapsedTimer m_sinceShown;
};

bool agreesOnTerminal(const LabEstimate& estimate, const Setup& setup, bool isAgreed)
{
    clearProgress();
    printNote(describeEstimate(estimate, setup).join(u'\n'));
    if (setup.seat.leavesMachine)
        printNote(Tr::tr("What the runs preload and read will leave this machine for %1.").arg(setup.seat.endpoint));
    if (isAgreed)
        return true;
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO)) {
        printNote(Tr::tr("There is no terminal to ask on. Add --yes to agree."));
        return false;
    }
    printNote(Tr::tr("Go on? [y/N]"));
    return QStringList{"y", "yes"}.contains(QTextStream(stdin).readLine().trimmed().toLower());
}

QString tableText(const LabTable& table)
{
    constexpr int longestCell = 80;
    QStringList titles;
    QStringList bases;
    std::string alignments;
    for (const Quantity& column : table.columns) {
        titles.append(column.title);
        bases.append(column.basis ? nameOf(*column.basis) : QString());
        alignments += column.unit == LabUnit::Text ? 'l' : 'r';
    }
    QList<QStringList> lines{titles};
    if (!bases.join(QString()).isEmpty())
        lines.append(bases);
    for (const LabTable::Row& row : table.rows) {
        QStringList& cells = lines.emplace_back();
        for (size_t i = 0; i < std::min(table.columns.size(), row.cells.size()); ++i)
            cells.append(oneLine(formatCell(row.cells[i], table.columns[i]), longestCell));
    }
    // A few runs with many figures read better downwards.
    if (table.rows.size() <= 4 && table.columns.size() > 6 && alignments.front() == 'l') {
        QList<QStringList> turned(titles.size());
        for (qsizetype column = 0; column < titles.size(); ++column) {
            turned[column].append(titles[column]);
            for (const QStringList& cells : lines.last(qsizetype(table.rows.size())))
                turned[column].append(cells.value(column));
            turned[column].append(bases[column]);
        }
        lines = turned;
        alignments = 'l' + std::string(table.rows.size(), 'r') + 'l';
    }
    return table.title + u'\n' + formatTable(lines, alignments);
}

void printLabText(const LabResult& result, bool showsLongTables)
{
    constexpr size_t longTable = 40;
    QStringList parts{describeOrigin(result)};
    for (const LabTable& table : result.tables) {
        if (table.rows.empty())
            continue;
        const bool isShown = showsLongTables || &table == &result.tables.front() || table.rows.size() <= longTable;
        parts.append(isShown ? tableText(table)
                             : Tr::tr("%1: %Ln row(s), shown by --table %2.", nullptr, int(table.rows.size()))
                                   .arg(table.title, table.key));
    }
    parts << result.verdict << result.caveats.join(u'\n');
    parts.removeAll(QString());
    print(parts.join("\n\n"));
}

/// The first chart has the name that was given, and the others a number after it.
Result<> saveCharts(const LabResult& result, const QString& path)
{
    if (result.charts.empty())
        return Error{Tr::tr("This result has no chart to save.")};
    applyTheme(ThemeChoice::Light);
    for (size_t i = 0; i < result.charts.size(); ++i) {
        const QString file = i == 0 ? path : QString(path).insert(path.lastIndexOf(u'.'), QString("-%1").arg(i + 1));
        if (const Result<> saved = saveChart({result, i}, file); !saved)
            return saved;
        printNote(Tr::tr("Saved %1: %2").arg(file, result.charts[i].title));
    }
    return {};
}

} // namespace

void addLabOptions(CommandLine& line)
{
    line.add("json", {}, Tr::tr("Print JSON."));
    line.add("csv", {}, Tr::tr("Print the main table as CSV."));
    line.add("table", "KEY", Tr::tr("Print only this table."));
    line.add("chart", "FILE", Tr::tr("Save the chart as FILE.png or FILE.svg, and further ones as FILE-2 and so on."));
    line.add("traces", "DIR", Tr::tr("Keep the runs' traces here, and not in the cache folder."));
    line.add("yes", {}, Tr::tr("Agree to the estimated cost of a paid model, and to sending the workspace to it."));
}

Result<LabOptions> readLabOptions(const CommandLine& line, const QString& experiment)
{
    if (line.has("json") && line.has("csv"))
        return Error{Tr::tr("Give either --json or --csv, not both.")};
    if (const Result<> named = line.has("chart") ? checkChartName(line.text("chart")) : Result<>(); !named)
        return named.error();
    const QString folder = line.text("traces");
    if (line.has("traces") && (folder.isEmpty() || (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())))
        return Error{Tr::tr("--traces takes a folder, and “%1” is not one.").arg(folder)};
    return LabOptions{line.has("json")  ? LabOptions::AsJson
                      : line.has("csv") ? LabOptions::AsCsv
                                        : LabOptions::Text,
                      line.text("table"), line.text("chart"), folder.isEmpty() ? newLabFolder(experiment) : folder,
                      line.has("yes")};
}

Laboratory::Options LabOptions::laboratory() const
{
    return {.traceFolder = traceFolder,
            .observer = terminalObserver(),
            .progress = std::bind_front(&TerminalProgress::show, std::make_shared<TerminalProgress>())};
}

Result<Laboratory::Options> LabOptions::laboratory(const SetupOptions& options) const
{
    const Result<Seat> seat = options.seat();
    if (!seat)
        return seat.error();
    Laboratory::Options lab = laboratory();
    lab.setup = {.seat = *seat, .limits = options.limits, .access = options.access};
    lab.approve = [setup = lab.setup, yes = isAgreed](const LabEstimate& estimate) {
        return agreesOnTerminal(estimate, setup, yes);
    };
    return lab;
}

Exit LabOptions::report(const Result<LabResult>& result, const Json& json) const
{
    clearProgress();
    if (!result)
        return fail(result.error(), Exit::Failed);
    Exit status = result->isComplete ? Exit::Done : Exit::Failed;
    LabResult shown = *result;
    if (const auto chosen = std::ranges::find(result->tables, table, &LabTable::key); chosen != result->tables.end()) {
        shown.tables = {*chosen};
    } else if (!table.isEmpty()) {
        // The runs may have been paid for, so the result is printed all the same.
        QStringList keys;
        std::ranges::transform(result->tables, std::back_inserter(keys), &LabTable::key);
        status = fail({Tr::tr("There is no table “%1”. There are: %2.").arg(table, formatList(keys))});
    }
    if (format == AsJson)
        print(json.isNull() ? labJson(shown) : json);
    else if (format == Text)
        printLabText(shown, !table.isEmpty());
    else if (!shown.tables.empty())
        printBytes(labCsv(shown.tables.front()));
    for (const QString& warning : shown.warnings)
        printNote(Tr::tr("Warning: %1").arg(warning));
    if (!shown.isComplete)
        printNote(Tr::tr("The experiment stopped early, so this result is partial."));
    if (format == Text && QFileInfo::exists(traceFolder))
        printNote(Tr::tr("The traces are in %1").arg(traceFolder));
    if (const Result<> saved = chartFile.isEmpty() ? Result<>() : saveCharts(shown, chartFile); !saved)
        return fail(saved.error(), Exit::Failed);
    return status;
}

std::unique_ptr<QCoreApplication> makeCommandApplication(int& argc, char** argv)
{
    if (std::none_of(argv, argv + argc, [](QByteArrayView word) { return word.startsWith("--chart"); }))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Outside a login session there is none, and Qt would complain.
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        static const QTemporaryDir runtime;
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
    }
    // The arguments are the command's, and none of them is for Qt.
    static int nameOnly = 1;
    return std::make_unique<QApplication>(nameOnly, argv);
}

} // namespace workset
