#include "ui/start/start_page.h"

#include "core/base/tr.h"
#include "ui/kit/action_title.h"
#include "ui/kit/painting.h"
#include "ui/kit/wrapped_label.h"
#include "ui/start/start_tile.h"

#include <QAction>
#include <QApplication>
#include <QGridLayout>

namespace workset {
namespace {

constexpr int tileGap = 12;
constexpr int listRows = 5;

/// A heading over a grid of rows.
class ListCard : public QWidget {
public:
    explicit ListCard(const QString& heading) : rows(new QGridLayout)
    {
        auto* title = new WrappedLabel(heading, strongFont());
        title->setContentsMargins(10, 0, 0, 0);
        rows->setSpacing(0);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(5, 12, 5, 6);
        layout->setSpacing(4);
        layout->addWidget(title);
        layout->addLayout(rows);
        layout->addStretch();
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QGridLayout* const rows;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        fillRounded(painter, rect(), 8, theme().surface, theme().hairline);
    }
};

/// Covers the page while something is dragged over it.
class DropHint : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QColor veil = theme().tint(theme().accent, 0.1);
        veil.setAlphaF(0.94F);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(veil);
        painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
        painter.drawRoundedRect(rect().adjusted(12, 12, -12, -12), 12, 12);
        paintText(painter, rect(), Tr::tr("Drop it to open it"), figureFont(), theme().accent, Qt::AlignHCenter);
    }
};

StartTile* tileFor(QAction* action, StartTile::Look look, const QString& title, const QString& detail)
{
    auto* tile = new StartTile(look, title, detail, action->shortcut().toString(QKeySequence::NativeText));
    tile->setObjectName(action->objectName() + "Tile");
    QObject::connect(tile, &StartTile::clicked, action, &QAction::trigger);
    return tile;
}

QLayout* sideBySide(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(tileGap);
    for (QWidget* widget : widgets)
        row->addWidget(widget, 1);
    return row;
}

QLayout* masthead()
{
    QFont large = figureFont();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new WrappedLabel("Workset", large));
    words->addWidget(new WrappedLabel(Tr::tr("See what an LLM agent is given to see, and why."), QApplication::font(),
                                      &Theme::muted));
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/workset.svg").pixmap(QFontMetrics(large).height() * 7 / 4));
    auto* row = new QHBoxLayout;
    row->setSpacing(tileGap);
    row->addWidget(icon);
    row->addLayout(words, 1);
    return row;
}

QWidget* lessonsCard(const QList<QAction*>& lessons)
{
    auto* card = new ListCard(Tr::tr("Lessons"));
    const int rows = std::max(listRows, int(lessons.size() + 1) / 2);
    for (int i = 0; i < lessons.size(); ++i) {
        QAction* lesson = lessons[i];
        card->rows->addWidget(tileFor(lesson, StartTile::Row, titleOf(*lesson), lesson->statusTip()), i % rows,
                              i / rows);
    }
    return card;
}

} // namespace

StartPage::StartPage(const StartOffers& offers)
    : m_dropHint(new DropHint(this)), m_recentJob([this](const std::vector<RecentItem>& items) { fillRecent(items); })
{
    auto* column = new QWidget;
    column->setMaximumWidth(76 * fontMetrics().height());
    auto* rows = new QVBoxLayout(column);
    rows->setContentsMargins({});
    rows->setSpacing(tileGap);
    rows->addLayout(masthead());

    QList<QWidget*> leads{tileFor(offers.demo, StartTile::Lead, Tr::tr("Run the demo"),
                                  Tr::tr("Watch an agent hunt a bug in a small web shop, call by call. Then flip Eager "
                                         "/ JIT to see what changes. No key or network is needed."))};
    if (!offers.lessons.isEmpty()) {
        leads.append(
            new StartTile(StartTile::Lead, Tr::tr("Take the first lesson"),
                          Tr::tr("Predict what will happen, then see it measured. Every lesson drives the real "
                                 "engine, and can be shown to a class in full screen.")));
        leads.last()->setObjectName("firstLessonTile");
        connect(static_cast<StartTile*>(leads.last()), &StartTile::clicked, offers.lessons.first(), &QAction::trigger);
    }
    rows->addLayout(sideBySide(leads));
    rows->addLayout(sideBySide({tileFor(offers.folder, StartTile::Card, Tr::tr("Open a folder"),
                                        Tr::tr("Run an agent on your own code, or hunt by hand. It is only read.")),
                                tileFor(offers.log, StartTile::Card, Tr::tr("Open a log"),
                                        Tr::tr("A harness's session log, a HAR file or a saved trace.")),
                                tileFor(offers.sessions, StartTile::Card, Tr::tr("Find my sessions"),
                                        Tr::tr("Those of Claude Code, Codex, Gemini CLI, OpenCode and Cline.")),
                                tileFor(offers.record, StartTile::Card, Tr::tr("Record a harness"),
                                        Tr::tr("See its exact requests, through a proxy on this machine."))}));
    auto* lists = new QHBoxLayout;
    lists->setSpacing(tileGap);
    lists->addWidget(lessonsCard(offers.lessons), 2);
    lists->addWidget(recentCard(), 1);
    rows->addLayout(lists);
    auto* hint = new WrappedLabel(Tr::tr("You can also drop a folder, a log, a trace or a lesson on this window."),
                                  smallFont(), &Theme::muted);
    hint->setAlignment(Qt::AlignHCenter);
    rows->addWidget(hint);

    auto* page = new QWidget;
    auto* centred = new QGridLayout(page);
    centred->setContentsMargins(24, 12, 24, 6);
    centred->setSpacing(0);
    centred->addWidget(column, 1, 1);
    centred->setColumnStretch(1, 1000);
    for (const int edge : {0, 2}) {
        centred->setColumnStretch(edge, 1);
        centred->setRowStretch(edge, 2 + edge / 2);
    }
    setObjectName("startPage");
    setAccessibleName(Tr::tr("Start page"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(page);
    setFocusProxy(leads.first());
    m_dropHint->setObjectName("dropHint");
    m_dropHint->hide();
}

QWidget* StartPage::recentCard()
{
    auto* card = new ListCard(Tr::tr("Recent"));
    m_recent = card->rows;
    m_noRecent = new WrappedLabel(Tr::tr("Every run is saved as a trace, and will be listed here with the folders and "
                                         "logs that you open."),
                                  font(), &Theme::muted);
    m_noRecent->setObjectName("noRecent");
    m_noRecent->setContentsMargins(10, 4, 10, 0);
    m_recent->addWidget(m_noRecent, listRows, 0);
    return card;
}

void StartPage::showRecent(const QStringList& paths)
{
    m_noRecent->setVisible(paths.isEmpty());
    m_unreadRecent = paths;
    widget()->update();
}

/// A scroll area watches its widget.
bool StartPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && watched == widget() && m_unreadRecent) {
        m_recentJob.start([paths = *std::exchange(m_unreadRecent, std::nullopt)](const std::stop_token& stop) {
            return describeRecent(paths, listRows, stop);
        });
    }
    return QScrollArea::eventFilter(watched, event);
}

void StartPage::fillRecent(const std::vector<RecentItem>& items)
{
    qDeleteAll(findChildren<StartTile*>("recentTile"));
    m_noRecent->setVisible(items.empty());
    int row = 0;
    for (const RecentItem& item : items) {
        auto* tile = new StartTile(StartTile::Row, item.title, item.detail);
        tile->setObjectName("recentTile");
        tile->setToolTip(plainTip(item.path, item.title));
        connect(tile, &StartTile::clicked, this, [this, path = item.path] { emit pathChosen(path); });
        m_recent->addWidget(tile, row++, 0);
    }
}

void StartPage::setDropTarget(bool isDropTarget)
{
    m_dropHint->setGeometry(rect());
    m_dropHint->raise();
    m_dropHint->setVisible(isDropTarget);
}

} // namespace workset
