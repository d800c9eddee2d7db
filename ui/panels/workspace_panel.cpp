#include "ui/panels/workspace_panel.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QHeaderView>

#include <ranges>

namespace workset {
namespace {

/// A workspace up to this size is shown whole and unfolded.
constexpr size_t fewFiles = 40;
constexpr int mostRowsInFolder = 500;

QString describeCoverage(const FileCoverage& file)
{
    switch (file.visibility) {
    case Visibility::Unseen: return {};
    case Visibility::PathOnly: return Tr::tr("path only");
    case Visibility::SubagentOnly: return Tr::tr("subagent");
    case Visibility::Offloaded: return Tr::tr("offloaded");
    case Visibility::Lines: return Tr::tr("%Ln line(s)", nullptr, file.lineCount());
    case Visibility::Whole: return Tr::tr("whole");
    }
    return {};
}

std::span<const FileEntry> filesUnder(std::span<const FileEntry> sorted, const QString& folder)
{
    const auto first = std::ranges::lower_bound(sorted, folder, {}, &FileEntry::path);
    return {first, std::partition_point(first, sorted.end(),
                                        [&](const FileEntry& file) { return file.path.startsWith(folder); })};
}

QString pathOfRow(const QTreeWidgetItem* row)
{
    return row ? row->data(0, Qt::UserRole).toString() : QString();
}

} // namespace

WorkspacePanel::WorkspacePanel(Controller& controller)
    : Panel("workspace", Tr::tr("Workspace"),
            Tr::tr("How much of each file the model can see at the selected call. Selecting a file shows it to you, "
                   "not to the model.")),
      m_controller(controller), m_selection(controller.selection()),
      m_scope(new Segments(Segments::Quiet, {{Tr::tr("Seen"), Tr::tr("Files that the model has had lines of")},
                                             {Tr::tr("All"), Tr::tr("Every file that the model may read")}})),
      m_list(new RowList(3)), m_summary(new LineLabel(smallFont(), &Theme::muted)),
      m_job([this](const Coverage& coverage) {
          m_coverage = coverage;
          rebuild();
      })
{
    m_scope->setAccessibleName(Tr::tr("Files shown"));
    addToTitle(m_scope);
    m_list->setAccessibleName(windowTitle());
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(8);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 22);
    int widest = 0;
    for (const QString& state :
         {Tr::tr("offloaded"), Tr::tr("subagent"), Tr::tr("path only"), Tr::tr("%Ln line(s)", nullptr, 888)})
        widest = std::max(widest, QFontMetrics(smallFont()).horizontalAdvance(state));
    m_list->header()->resizeSection(2, widest + 10);
    for (const int column : {1, 2})
        m_list->explainColumn(
            column,
            plainTip(Tr::tr("How much of the file is in the window: all of it, some lines or only its path. Or it was "
                            "offloaded, or only a subagent read it. A folder counts its files, seen and in all.")));
    m_summary->setObjectName("workspaceSummary");
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(6, 0, 6, 0);
    footer->addWidget(m_summary);
    body().addWidget(m_list, 1);
    body().addLayout(footer);
    setFocusProxy(m_list);

    connect(&m_selection, &Selection::callChanged, this, &WorkspacePanel::refresh);
    connect(m_scope, &Segments::chosen, this, &WorkspacePanel::rebuild);
    connect(m_list, &RowList::itemExpanded, this, [this](QTreeWidgetItem* row) {
        m_opened[pathOfRow(row)] = true;
        if (row->childCount() == 0)
            addFolder(row, pathOfRow(row));
    });
    connect(m_list, &RowList::itemCollapsed, this,
            [this](const QTreeWidgetItem* row) { m_opened[pathOfRow(row)] = false; });
    connect(m_list, &RowList::currentItemChanged, this, &WorkspacePanel::open);
    connect(m_list, &RowList::itemClicked, this, &WorkspacePanel::open);
    rebuild();
}

void WorkspacePanel::refresh()
{
    const Trace& trace = m_selection.trace();
    const QString source = m_selection.sourceName();
    if (std::exchange(m_source, source) != source) {
        m_opened.clear();
        m_scope->setCurrent(m_selection.files().size() <= fewFiles ? AllFiles : SeenFiles);
    }
    m_job.start([trace, call = m_selection.call()](const std::stop_token&) {
        return call ? coverageAt(trace, call) : Coverage();
    });
}

void WorkspacePanel::rebuild()
{
    m_seen.clear();
    int inWindow = 0;
    for (auto file = m_coverage.cbegin(); file != m_coverage.cend(); ++file) {
        inWindow += file->visibility >= Visibility::Lines;
        if (file->visibility > Visibility::PathOnly)
            m_seen.push_back({file.key()});
    }
    std::ranges::sort(m_seen, {}, &FileEntry::path);
    const auto total = int(m_selection.files().size());
    m_summary->setText(
        total == 0 ? QString() : Tr::tr("%1 of %Ln file(s) in the window", nullptr, total).arg(formatCount(inWindow)));
    const std::optional<Workspace>& workspace = m_selection.run().workspace;
    const QString skipped = workspace ? workspace->skipped().describe() : QString();
    m_summary->setToolTip(plainTip(Tr::tr("Files of which the selected call holds at least one line.")) +
                          plainTip(skipped.isEmpty() ? skipped : Tr::tr("Hidden from the model: %1").arg(skipped)));
    m_list->setPlaceholder(
        m_selection.run().isRecording()
            ? Tr::tr("A recording does not list its folder. Files appear here once a call shows lines of them.")
        : total == 0 ? Tr::tr("Open a folder to list its files.")
                     : Tr::tr("The model has seen no file yet. All lists them."));
    m_list->refill([this] { addFolder(m_list->invisibleRootItem(), {}); });
}

void WorkspacePanel::addFolder(QTreeWidgetItem* parent, const QString& folder)
{
    const std::vector<FileEntry>& listed = m_scope->current() == SeenFiles ? m_seen : m_selection.files();
    for (std::span<const FileEntry> rest = filesUnder(listed, folder); !rest.empty();) {
        if (parent->childCount() == mostRowsInFolder) {
            RowList::setCell(new QTreeWidgetItem(parent), 0, Tr::tr("%Ln more file(s)", nullptr, int(rest.size())),
                             {.ink = &Theme::muted, .small = true});
            return;
        }
        const QString path = rest.front().path;
        const qsizetype slash = path.indexOf(u'/', folder.size());
        if (slash < 0) {
            parent->addChild(RowList::lazyRow(
                [this, path, start = folder.size()](QTreeWidgetItem* row) { fillFile(row, path, path.mid(start)); }));
            rest = rest.subspan(1);
            continue;
        }
        const QString child = path.left(slash + 1);
        rest = rest.subspan(std::max<size_t>(1, filesUnder(rest, child).size()));
        auto* row = new QTreeWidgetItem(parent);
        row->setData(0, Qt::UserRole, child);
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        RowList::setCell(row, 0, child.mid(folder.size()), {.ink = &Theme::muted, .elidesMiddle = true});
        if (m_opened.value(child, listed.size() <= fewFiles)) {
            addFolder(row, child);
            row->setExpanded(true);
            continue;
        }
        const size_t seen = filesUnder(m_seen, child).size();
        const QString count = formatShort(qint64(filesUnder(m_selection.files(), child).size()));
        RowList::setCell(row, 2, seen > 0 ? formatShort(qint64(seen)) + u'/' + count : count,
                         {.ink = &Theme::muted, .small = true});
        row->setTextAlignment(2, Qt::AlignRight);
    }
}

void WorkspacePanel::fillFile(QTreeWidgetItem* row, const QString& path, const QString& name) const
{
    const FileCoverage file = m_coverage.value(path);
    const Trace& trace = m_selection.trace();
    const bool isInWindow = file.visibility >= Visibility::Lines;
    row->setData(0, Qt::UserRole, path);
    RowList::setCell(row, 0, name,
                     {.ink = file.visibility > Visibility::PathOnly ? &Theme::text : &Theme::muted,
                      .strong = isInWindow,
                      .elidesMiddle = true});
    if (file.visibility > Visibility::PathOnly && trace.blocks.contains(file.block)) {
        const BlockKind kind = isInWindow                                 ? trace.blocks[file.block].kind
                               : file.visibility == Visibility::Offloaded ? BlockKind::Pointer
                                                                          : BlockKind::Summary;
        RowList::setCell(
            row, 1, {}, {.bar = kind, .share = file.totalLines > 0 ? double(file.lineCount()) / file.totalLines : 0.1});
    }
    RowList::setCell(row, 2, describeCoverage(file), {.ink = &Theme::muted, .small = true});
    row->setTextAlignment(2, Qt::AlignRight);
    QStringList ranges;
    for (const auto& [first, last] : file.ranges | std::views::take(12))
        ranges.append(first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last));
    row->setToolTip(
        0, ranges.isEmpty() ? path : Tr::tr("%1\n%2: lines %3").arg(path, describeCoverage(file), formatList(ranges)));
}

void WorkspacePanel::open(const QTreeWidgetItem* row)
{
    const QString path = pathOfRow(row);
    if (path.isEmpty() || path.endsWith(u'/'))
        return;
    const FileCoverage file = m_coverage.value(path);
    if (file.visibility >= Visibility::Lines && !m_controller.choices().byHand)
        m_selection.selectBlock(m_selection.call(), file.block);
    else
        m_controller.visit({path});
}

} // namespace workset
