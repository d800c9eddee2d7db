#include "ui/lab/table_view.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/lab/lab_text.h"
#include "ui/kit/column_help.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/painting.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollBar>

#include <QShortcut>
#include <numeric>

namespace workset {
namespace {

constexpr int tableMargin = 10;
constexpr int textIndent = 16;

/// Keeps a column of text clear of the numbers on its left.
class IndentingDelegate : public QAbstractItemDelegate {
public:
    explicit IndentingDelegate(QAbstractItemDelegate* inner) : QAbstractItemDelegate(inner), m_inner(inner) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return m_inner->sizeHint(option, index);
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem indented = option;
        if (index.column() > 0 && !(index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight))
            indented.rect.setLeft(option.rect.left() + textIndent);
        m_inner->paint(painter, indented, index);
    }

private:
    QAbstractItemDelegate* m_inner;
};

const LabTable::Cell& cellAt(const LabTable::Row& row, int column)
{
    static const LabTable::Cell missing;
    return column < std::ssize(row.cells) ? row.cells[size_t(column)] : missing;
}

} // namespace

LabTableView::LabTableView() : m_title(new LineLabel(strongFont(), &Theme::text)), m_list(new RowList)
{
    auto* save = new QPushButton(Tr::tr("Save CSV…"));
    save->setAutoDefault(false);
    save->setFont(smallFont());
    auto* top = new QHBoxLayout;
    top->addSpacing(4);
    top->addWidget(m_title, 1);
    top->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(tableMargin, tableMargin, tableMargin, tableMargin);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_list);

    m_list->setItemDelegate(new IndentingDelegate(m_list->itemDelegate()));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setHeaderHidden(false);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionsClickable(true);
    m_list->header()->setFixedHeight(2 * fontMetrics().height() + 8);
    connect(m_list->header(), &QHeaderView::sectionClicked, this, &LabTableView::sortBy);
    for (const auto& [keys, by] : {std::pair("Alt+Left", -1), std::pair("Alt+Right", 1), std::pair("Alt+Up", 0)}) {
        const auto sort = [this, by = by] {
            sortBy(std::max(0, std::min(m_sortColumn + by, m_list->columnCount() - 1)));
        };
        new QShortcut(QKeySequence(QLatin1String(keys)), m_list, this, sort, Qt::WidgetShortcut);
    }
    connect(m_list, &QTreeWidget::itemClicked, this, &LabTableView::open);
    connect(save, &QPushButton::clicked, this, [this] {
        chooseNewFile(this, "CSV (*.csv)", m_table.key + ".csv", [this](const QString& path) {
            if (const Result<> saved = writeFile(path, labCsv(m_table)); !saved)
                emit failed(saved.error().message);
        });
    });
}

void LabTableView::setTable(const LabTable& table)
{
    if (table == m_table)
        return;
    if (table.key != m_table.key || m_sortColumn >= std::ssize(table.columns))
        m_sortColumn = -1;
    m_table = table;
    m_title->setText(table.title);
    m_title->setToolTip(plainTip(Tr::tr("Point at a column's header for what it means.")));
    m_list->setObjectName(table.key);
    m_list->setAccessibleName(table.title);
    fill();
}

void LabTableView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    fillRounded(painter, rect(), 8, theme().surface, theme().hairline);
}

void LabTableView::resizeEvent(QResizeEvent*)
{
    fitColumns();
}

void LabTableView::keyPressEvent(QKeyEvent* event)
{
    if (m_list->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        open(m_list->currentItem());
    else
        QWidget::keyPressEvent(event);
}

void LabTableView::sortBy(int column)
{
    m_isDescending = column == m_sortColumn && !m_isDescending;
    m_sortColumn = column;
    fill();
}

void LabTableView::fill()
{
    std::vector<const LabTable::Row*> rows;
    for (const LabTable::Row& row : m_table.rows)
        rows.push_back(&row);
    if (m_sortColumn >= 0) {
        std::ranges::stable_sort(rows, [this](const LabTable::Row* one, const LabTable::Row* other) {
            const LabTable::Cell& a = cellAt(*one, m_sortColumn);
            const LabTable::Cell& b = cellAt(*other, m_sortColumn);
            // A missing value comes last either way.
            return a.index() != b.index() ? a.index() > b.index() : m_isDescending ? b < a : a < b;
        });
    }
    const int columns = int(m_table.columns.size());
    const QFontMetrics cellMetrics(strongFont());
    const QFontMetrics headMetrics(smallFont(QFont::Medium));
    m_list->setColumnCount(columns);
    m_widths.clear();
    m_list->refill([&] {
        for (const LabTable::Row* row : rows) {
            auto* item = new QTreeWidgetItem(m_list);
            item->setData(0, Qt::UserRole, row->trace);
        }
        for (int i = 0; i < columns; ++i) {
            const Quantity& column = m_table.columns[size_t(i)];
            const Qt::Alignment side = column.unit == LabUnit::Text ? Qt::AlignLeft : Qt::AlignRight;
            const QString arrow = i != m_sortColumn ? QString() : m_isDescending ? QString(u'↓') : QString(u'↑');
            const QString basis = column.basis ? nameOf(*column.basis) : QString();
            const int indent = i > 0 && side == Qt::AlignLeft ? textIndent : 0;
            const QString lead(qRound(indent / QFontMetricsF(smallFont()).horizontalAdvance(u' ')), u' ');
            m_list->headerItem()->setText(i,
                                          lead + column.title + u'\n' + lead + QString(basis + u' ' + arrow).trimmed());
            m_list->headerItem()->setTextAlignment(i, side);
            m_list->explainColumn(i, columnTip(column.key, column.title, column.basis, m_table.key));
            m_list->headerItem()->setToolTip(i, m_list->headerItem()->toolTip(i) + plainTip(Tr::tr("Click to sort.")));
            int width =
                std::max(headMetrics.horizontalAdvance(column.title), headMetrics.horizontalAdvance(basis) + 12);
            for (int r = 0; r < std::ssize(rows); ++r) {
                const LabTable::Row& row = *rows[size_t(r)];
                const QString text = oneLine(formatCell(cellAt(row, i), column), 300);
                const bool wins = std::ranges::count(row.wins, i) > 0;
                const bool isLink = i == 0 && !row.trace.isEmpty();
                RowList::setCell(m_list->topLevelItem(r), i, text,
                                 {.ink = wins     ? &Theme::good
                                         : isLink ? &Theme::accent
                                                  : &Theme::text,
                                  .strong = wins,
                                  .elidesMiddle = !text.contains(u' '),
                                  .sign = wins ? QString("★") : QString()});
                if (wins)
                    m_list->topLevelItem(r)->setToolTip(i, Tr::tr("%1: the best in this column").arg(text));
                m_list->topLevelItem(r)->setTextAlignment(i, side);
                width = std::max(width, cellMetrics.horizontalAdvance(wins ? "★ " + text : text));
            }
            m_widths.push_back(indent + width + 14);
        }
    });
    fitColumns();
}

void LabTableView::fitColumns()
{
    constexpr int mostRows = 20;
    const int line = fontMetrics().height();
    const int bar = m_list->verticalScrollBar()->sizeHint().width();
    const int room = width() - 2 * tableMargin - (std::ssize(m_table.rows) > mostRows ? bar : 0);
    std::vector<int> widths = m_widths;
    const auto spare = [&] { return room - std::reduce(widths.begin(), widths.end()); };
    // Text gives way, and numbers never do.
    for (size_t i = widths.size(); i-- > 0 && spare() < 0;) {
        if (m_table.columns[i].unit == LabUnit::Text)
            widths[i] = std::max(widths[i] + spare(), std::min(widths[i], 9 * line));
    }
    const int extra = widths.empty() ? 0 : std::clamp(spare() / int(widths.size()), 0, 5 * line);
    for (size_t i = 0; i < widths.size(); ++i)
        m_list->setColumnWidth(int(i), widths[i] + extra);
    const int rows = std::clamp(int(m_table.rows.size()), 1, mostRows);
    // Bars that come as needed keep each other on, once both have appeared.
    const auto policy = [](bool isNeeded) { return isNeeded ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff; };
    m_list->setHorizontalScrollBarPolicy(policy(spare() < 0));
    m_list->setVerticalScrollBarPolicy(policy(std::ssize(m_table.rows) > mostRows));
    m_list->setFixedHeight(m_list->header()->height() + rows * (line + 6) + 2 + (spare() < 0 ? bar : 0));
}

void LabTableView::open(const QTreeWidgetItem* row)
{
    if (const QString path = row ? row->data(0, Qt::UserRole).toString() : QString(); !path.isEmpty())
        emit traceRequested(path);
}

} // namespace workset
