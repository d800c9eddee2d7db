#include "ui/dialogs/strategy/request_preview.h"

#include "core/agent/session.h"
#include "core/workspace/demos.h"
#include "ui/dialogs/token_row.h"
#include "ui/kit/glossary.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"
#include "ui/kit/window_bar.h"
#include "ui/kit/wrapped_label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>

namespace workset {
namespace {

/// A new session each time, since a run keeps what it made under the settings that it had.
Result<Snapshot> firstRequestOf(const Setup& setup, const std::optional<Workspace>& opened, const QString& task,
                                const std::stop_token& stop)
{
    const Result<Workspace> workspace = opened ? Result<Workspace>(*opened) : Workspace::open(demos().front().source);
    if (!workspace)
        return workspace.error();
    auto outcome = Session(*workspace, setup).preview(task, stop);
    if (const auto* refusal = std::get_if<Reason>(&outcome))
        return Error{describe(*refusal)};
    return std::get<Snapshot>(std::move(outcome));
}

constexpr int previewedBlockRole = Qt::UserRole + 40;

} // namespace

class RequestPreview::Bar : public QWidget {
public:
    explicit Bar(const std::optional<Snapshot>& snapshot) : m_snapshot(snapshot) { setFixedHeight(24); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (!m_snapshot)
            return;
        QPainter painter(this);
        const CallId call = m_snapshot->trace.calls.lastId();
        const auto tokens = double(std::max<Tokens>(1, m_snapshot->figures[call].window));
        WindowBar(*m_snapshot, call).paint(painter, rect(), {.pixelsPerToken = width() / tokens});
    }

private:
    const std::optional<Snapshot>& m_snapshot;
};

RequestPreview::RequestPreview()
    : m_total(new LineLabel(figureFont(), &Theme::text)), m_remarks(new WrappedLabel({}, smallFont(), &Theme::muted)),
      m_bar(new Bar(m_snapshot)), m_blocks(new RowList(2)), m_why(new LineLabel(smallFont(), &Theme::muted)),
      m_text(new QPlainTextEdit), m_job([this](const Result<Snapshot>& outcome) { present(outcome); })
{
    m_total->setObjectName("previewTotal");
    m_total->setToolTip(tipOn(Term::Window));
    m_remarks->setToolTip(tipOn(Term::WindowLimit, Term::Profile));
    m_bar->setAccessibleName(Tr::tr("The first request, by kind of block"));
    m_bar->setToolTip(plainTip(
        Tr::tr("The blocks listed below, in the order sent. The dashes under them are written to the cache.")));
    m_why->setToolTip(plainTip(Tr::tr("The block whose text is below, and why it is sent.")));
    m_text->setAccessibleName(Tr::tr("The block's text"));
    m_text->setPlaceholderText(Tr::tr("Select a block or a file to read it."));
    m_blocks->setPlaceholder(Tr::tr("The first request's blocks are listed here while the strategy is valid."));
    m_blocks->explainColumn(1, tipOn(Term::Token));
    m_blocks->setObjectName("previewBlocks");
    m_blocks->setAccessibleName(Tr::tr("What the first request holds"));
    m_blocks->setUniformRowHeights(true);
    m_blocks->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_blocks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->setObjectName("previewText");
    m_why->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setReadOnly(true);
    m_text->setFont(codeFont());
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(m_total);
    layout->addWidget(m_remarks);
    layout->addWidget(m_bar);
    layout->addWidget(m_blocks, 3);
    layout->addWidget(m_why);
    layout->addWidget(m_text, 3);
    connect(m_blocks, &QTreeWidget::currentItemChanged, this, &RequestPreview::showText);
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] { m_total->setText(Tr::tr("Assembling…")); });
}

void RequestPreview::assemble(Setup setup, const std::optional<Workspace>& workspace, const QString& task)
{
    Grants& grants = setup.access.grants;
    m_caveat = grants.embeddings || !grants.servers.empty()
                   ? u'\n' + Tr::tr("It leaves out your MCP servers and your embeddings endpoint.")
                   : QString();
    Grants harmless;
    harmless.outsideFiles = grants.outsideFiles;
    grants = harmless;
    setup.access.ask = Access().ask;
    m_job.start([=](const std::stop_token& stop) { return firstRequestOf(setup, workspace, task, stop); });
    m_patience.start(300);
}

void RequestPreview::clear(const QString& why)
{
    m_job.cancel();
    present(Error{why});
}

void RequestPreview::present(const Result<Snapshot>& outcome)
{
    m_patience.stop();
    m_snapshot.reset();
    m_total->setColour(outcome ? &Theme::text : &Theme::muted);
    if (outcome) {
        m_snapshot = *outcome;
        const CallId call = outcome->trace.calls.lastId();
        const CallFigures& figures = outcome->figures[call];
        const Profile& profile = outcome->profileOf(call);
        const QString source = outcome->trace.listings[outcome->trace.calls[call].listing].source.section(u'/', -1);
        m_total->setText(Tr::tr("%1 tokens").arg(formatCount(figures.window)));
        m_remarks->setText(Tr::tr("%1 of the window · %3 · profile %2 · %4 %5")
                               .arg(formatShare(double(figures.window) / double(profile.window.value_or(1))),
                                    profile.name, nameOf(figures.windowBasis), source, m_caveat));
    } else {
        m_total->setText(Tr::tr("No request"));
        m_remarks->setText(outcome.error().message);
    }
    const QString picked = m_blocks->currentItem() ? m_blocks->currentItem()->text(0) : QString();
    m_blocks->refill([this] { listBlocks(); });
    if (QTreeWidgetItem* again = m_blocks->findItems(picked, Qt::MatchExactly | Qt::MatchRecursive).value(0)) {
        if (again->parent())
            again->parent()->setExpanded(true);
        m_blocks->showRow(again, false);
    }
    showText();
    m_bar->update();
}

/// In the order sent. Neighbours of one kind share a row that unfolds.
void RequestPreview::listBlocks()
{
    if (!m_snapshot)
        return;
    const Trace& trace = m_snapshot->trace;
    const CallId call = trace.calls.lastId();
    const std::vector<Slot> window = trace.windowOf(call);
    const std::vector<Tokens> sizes = m_snapshot->sizesOf(call);
    const auto isMarked = [&](size_t slot) {
        return std::ranges::count(trace.calls[call].marks, qint32(slot), &PlacedMark::slot) > 0;
    };
    QTreeWidgetItem* top = m_blocks->invisibleRootItem();
    Tokens sent = 0;
    for (size_t first = 0, end = 0; first < window.size(); first = end) {
        const BlockKind kind = trace.blocks[window[first].block].kind;
        Tokens tokens = 0;
        do
            tokens += sizes[end++];
        while (end < window.size() && trace.blocks[window[end].block].kind == kind && !isMarked(end - 1));
        const bool isGroup = end - first > 1;
        QTreeWidgetItem* parent =
            isGroup ? addTokenRow(top, QString::fromUtf8("%1 · %2").arg(nameOf(kind), formatCount(qint64(end - first))),
                                  tokens, {.swatch = kind})
                    : top;
        for (size_t slot = first; slot < end; ++slot) {
            addTokenRow(parent, titleOf(trace.blocks[window[slot].block]), sizes[slot],
                        {.elidesMiddle = isGroup, .swatch = isGroup ? std::nullopt : std::optional(kind)})
                ->setData(0, previewedBlockRole, window[slot].block.value);
        }
        sent += tokens;
        if (isMarked(end - 1)) {
            addTokenRow(top, Tr::tr("cache mark at %1").arg(formatCount(sent)), 0,
                        {.ink = &Theme::muted, .isDivider = true})
                ->setFlags(Qt::ItemIsEnabled);
        }
    }
}

void RequestPreview::showText()
{
    constexpr qsizetype mostShown = 20'000;
    const QVariant picked = m_blocks->currentItem() ? m_blocks->currentItem()->data(0, previewedBlockRole) : QVariant();
    if (!m_snapshot) {
        m_why->setText({});
        return m_text->clear();
    }
    const CallId call = m_snapshot->trace.calls.lastId();
    const std::vector<Tokens> sizes = m_snapshot->sizesOf(call);
    const BlockId largest =
        m_snapshot->trace.windowOf(call)[size_t(std::ranges::max_element(sizes) - sizes.begin())].block;
    const Block& block = m_snapshot->trace.blocks[picked.isValid() ? BlockId{picked.toInt()} : largest];
    m_why->setText(QString::fromUtf8("%1 · %2").arg(oneLine(titleOf(block), 40), describe(block.why)));
    const QByteArray bytes = block.content.bytes();
    const QString cut = bytes.size() > mostShown ? u'\n' + Tr::tr("[Only the start is shown.]") : QString();
    const QString text = QString::fromUtf8(utf8Prefix(bytes, mostShown)) + cut;
    if (text != m_text->toPlainText())
        m_text->setPlainText(text);
}

} // namespace workset
